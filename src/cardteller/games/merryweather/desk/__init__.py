"""Merryweather at the narrator's desk."""
