"""The file that updates the game on a card. See docs/developing.md for its format."""
