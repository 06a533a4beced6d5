"""From what is said round a table to notes on its story, and to the AI's answers."""
