"""Merryweather."""
