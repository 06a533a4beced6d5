"""Printable pages, each a self-contained HTML document."""
