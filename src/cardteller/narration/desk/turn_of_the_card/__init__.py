"""The desk for Turn of the Card."""
