"""Imports pygame without the heavy libraries that it would bring along."""

import os
import sys
import warnings
from contextlib import suppress

# pygame imports these if they are installed. They cost 250 ms and 20 MiB, and the screen needs neither.
_UNWANTED = ("numpy", "pkg_resources")
# It imports these too, and with them the libraries for every format of music. The first picture is silent.
_MIXER = ("pygame.mixer", "pygame.mixer_music")


def import_pygame() -> None:
    """Import pygame without numpy, pkg_resources or its mixer. Call it before anything else imports pygame."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    hidden = [name for name in (*_UNWANTED, *_MIXER) if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None makes an import fail.
    try:
        with warnings.catch_warnings(action="ignore"):  # About what is missing.
            import pygame.pkgdata  # noqa: F401  # Older pygame imports this, and pkg_resources, only as a window opens.
    finally:
        for name in hidden:
            del sys.modules[name]


def import_mixer() -> None:
    """Import the mixer that `import_pygame` left out. That holds up every thread, so do it before play begins."""
    with suppress(ImportError):  # The speaker tells of that.
        import pygame.mixer  # noqa: F401
