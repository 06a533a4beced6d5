"""Merryweather's AI, as a player and as the Narrator."""
