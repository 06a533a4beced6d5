"""The rules of Turn of the Card."""
