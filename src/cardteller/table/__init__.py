"""A game in play: moves, the clock, rewinds, the story so far, and the save."""
