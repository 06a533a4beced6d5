"""The AI Narrator and AI players of Turn of the Card."""
