"""The AI at a Merryweather table, as a player and as the Narrator."""
