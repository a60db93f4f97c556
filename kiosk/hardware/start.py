"""Imports pygame the quick way."""

import os
import sys
import warnings

# pygame imports these if they are installed. They cost 250 ms and 20 MiB, and the screen needs neither.
_UNWANTED = ("numpy", "pkg_resources")
# These are half of what is left. The mixer is imported later, off the drawing thread; the rest are never used.
_NOT_YET = ("mixer", "mixer_music", "font", "sysfont", "scrap", "sprite", "cursors", "threads", "fastevent")


def import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    hidden = [name for name in (*_UNWANTED, *(f"pygame.{name}" for name in _NOT_YET)) if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None makes an import fail.
    try:
        with warnings.catch_warnings(action="ignore"):  # About what is missing.
            import pygame.pkgdata  # Older pygame imports this, and with it pkg_resources, only as a window opens.
    finally:
        for name in hidden:
            del sys.modules[name]
    import pygame.font  # noqa: F401  # pygame gives this up together with `sysfont`, which it does not need.
