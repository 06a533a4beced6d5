"""Turn of the Card."""
