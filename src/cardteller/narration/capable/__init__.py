"""The tier for capable models: more to read, more to write, and checks by the model."""
