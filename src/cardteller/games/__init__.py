"""A package for each game, behind one GameDefinition."""
