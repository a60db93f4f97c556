"""Forwarder: use `logging.getLogger` and `logging.basicConfig`."""

import logging


def to_stderr() -> None:
    logging.basicConfig(level=logging.INFO, format="updown: %(message)s")


def logger(name: str) -> logging.Logger:
    return logging.getLogger(name)
