"""The desk for Merryweather."""
