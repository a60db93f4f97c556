"""What the journal's lines mean: the games, the names and the settings that they add up to."""
