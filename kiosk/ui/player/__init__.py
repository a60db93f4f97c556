"""A named person's own page."""
