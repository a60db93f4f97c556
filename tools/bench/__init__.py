"""`make bench` measures speed and memory, and shows each figure beside a baseline from the same run."""

from importlib import import_module

from tools.bench.row import Row


def measured(part: str) -> list[Row]:
    """Run one part and return its rows. A part is a module here with a `measure()` that yields them."""
    return list(import_module(f"tools.bench.{part}").measure())
