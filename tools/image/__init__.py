"""Builds the card that an owner flashes. See docs/card.md."""
