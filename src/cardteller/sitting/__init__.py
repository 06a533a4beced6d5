"""Runs a table: humans' moves in, AI work out, and idle work between."""
