"""Cardteller: the cards decide, the model describes."""
