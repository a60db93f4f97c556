"""The sizes of picture that the box takes, and the refusal of one that it does not."""

MOST_PIXELS = 50_000_000  # Some kinds of file differ; see photos.py.
LONGEST_SIDE = 30_000
SHORTEST_SIDE = 32


class Refusal(Exception):
    """Why a file gives no picture: one of owner.REASONS."""

    def __init__(self, reason: str, detail: str = "") -> None:
        self.reason, self.detail = reason, detail
