"""Up&Down-Trio: a tabletop card game for a Raspberry Pi with a touchscreen."""

__version__ = "1.2.0"
