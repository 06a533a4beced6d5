"""What the story has established, and how it gets back into a prompt."""
