"""What the games share: cards, chance, offers, events and the Game protocol. No I/O."""
