"""The narrator's desk: ideas on demand, which bind nobody until they are accepted."""
