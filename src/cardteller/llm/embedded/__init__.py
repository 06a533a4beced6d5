"""The embedded llama.cpp server, and the handling that only it needs."""
