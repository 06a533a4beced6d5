"""The corpus, and the index over it and the users' own books."""
