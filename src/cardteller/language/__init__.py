"""All that reads English: sentences, words, names and pronouns."""
