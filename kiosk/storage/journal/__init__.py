"""The journal's volumes and rings, and the games, names and settings that their lines add up to."""
