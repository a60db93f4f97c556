"""Imports pygame without the heavy libraries that it would bring along."""

import os
import sys
import warnings

# pygame imports these if they are installed. They cost 250 ms and 20 MiB, and the screen needs neither.
_UNWANTED = ("numpy", "pkg_resources")


def import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    hidden = [name for name in _UNWANTED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None makes an import fail.
    try:
        with warnings.catch_warnings(action="ignore"):  # About what is missing.
            import pygame.pkgdata  # noqa: F401  # Older pygame imports this, and pkg_resources, only as a window opens.
    finally:
        for name in hidden:
            del sys.modules[name]
