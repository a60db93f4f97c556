"""Defines a line of the benchmark's table."""

from typing import NamedTuple


class Row(NamedTuple):
    """A Row is one measured figure, with its baseline and its goal if it has them."""

    what: str
    figure: float
    unit: str
    baseline_name: str = ""
    baseline: float | None = None  # In the same unit, from the same run.
    goal: float | None = None  # The most that figure / baseline may be; with no baseline, the most for the figure.

    @property
    def ratio(self) -> float | None:
        return self.figure / self.baseline if self.baseline else None

    @property
    def met(self) -> bool | None:
        if self.goal is None:
            return None
        return (self.figure if self.ratio is None else self.ratio) <= self.goal
