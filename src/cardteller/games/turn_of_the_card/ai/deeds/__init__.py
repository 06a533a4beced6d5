"""The Narrator's ruling on each kind of deed: it happens, it can't, or it needs the cards."""
