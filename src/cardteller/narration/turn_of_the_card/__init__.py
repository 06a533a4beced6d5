"""Narrating Turn of the Card."""
