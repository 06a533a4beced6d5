"""Chat models, and the embedded llama.cpp runtime."""
