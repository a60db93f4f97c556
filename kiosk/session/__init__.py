"""A game's life, and every rule that a screen would otherwise hold: take-backs, settings, the PIN and more."""
