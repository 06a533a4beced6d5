"""The browser table: it draws a view and collects a move."""
