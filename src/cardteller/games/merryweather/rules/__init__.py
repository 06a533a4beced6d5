"""The rules of Merryweather."""
