"""Forwarder: use `kiosk.web.listener`."""

import asyncio

from kiosk.web import listener
from kiosk.web.limits import Budget
from kiosk.web.listener import Clock
from kiosk.web.listener import Listener as Door

__all__ = ["Clock", "Door", "Visit"]


class Visit(listener.Visit):
    def __init__(self, door: Door, address: str, budget: Budget, inner: asyncio.Protocol) -> None:
        super().__init__(door, address, budget, inner)
