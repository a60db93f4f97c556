"""Loggers that import `logging` only once there is something to say: that import is a twentieth of the launch."""

from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from logging import Logger

_to_stderr = False


def to_stderr() -> None:
    """Where systemd's journal picks them up."""
    global _to_stderr
    _to_stderr = True


def logger(name: str) -> "Logger":
    return cast("Logger", _Late(name))


class _Late:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, method: str) -> object:
        import logging

        if _to_stderr:
            logging.basicConfig(level=logging.INFO, format="updown: %(message)s")  # Only the first call counts.
        return getattr(logging.getLogger(self._name), method)
