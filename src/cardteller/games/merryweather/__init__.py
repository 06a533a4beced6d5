"""Merryweather: four friends, a deck of playing cards and a year in a town gone strange."""
