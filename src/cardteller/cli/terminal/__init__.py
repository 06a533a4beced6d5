"""The interactive terminal. It knows offers, views and history, and never which game."""
