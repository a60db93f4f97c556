"""Hands freed memory back to the system."""

import ctypes

_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", lambda _: None)  # Only glibc has it.


def trim() -> None:
    """Pictures of every size come and go, and glibc would keep the gaps that they leave."""
    _malloc_trim(0)
