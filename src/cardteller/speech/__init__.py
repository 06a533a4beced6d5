"""From sound to words. No audio is ever written to disk."""
