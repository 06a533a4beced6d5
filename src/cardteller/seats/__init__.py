"""AI players and Narrators: they read a view and choose among offers, as a human does."""
