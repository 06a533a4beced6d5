"""Scores the product on files of cases, through the code that play uses."""
