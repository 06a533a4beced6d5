"""Places, people, things, facts and clocks: what is so, and how it may change."""
