"""The narrator's desk: ideas and rulings on demand, which bind nobody until they are accepted."""
