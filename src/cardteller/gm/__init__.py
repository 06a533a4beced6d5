"""Game mastering that belongs to no one rulebook."""
