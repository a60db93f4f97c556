"""Up&Down-Trio: a three-player card game for a Raspberry Pi touchscreen."""

__version__ = "1.1.0"
