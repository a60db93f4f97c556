"""How much a stranger, or a seated phone, may ask of the server. See docs/phone-protocol.md."""

from typing import NamedTuple


class Rate(NamedTuple):
    """A rate allows `at_once` in a burst, and after that `a_second` each second."""

    a_second: float
    at_once: float


MESSAGE_BYTES = 512
HEADER_LINE_BYTES = 2048
READ_BYTES = 8192  # No browser sends more in one go.

CONNECTIONS_A_SEAT = 8  # A browser keeps up to six for its plain requests.

# The most connections without a seat, from one address and in all. A seated phone counts against neither.
CONNECTIONS_AN_ADDRESS = 32
CONNECTIONS = 256
ADDRESSES_REMEMBERED = 1024

# Each address has these for its connections without a seat, and each seat has its own.
NEW_CONNECTIONS = Rate(10, 100)
REQUESTS = Rate(30, 300)
BYTES = Rate(24_000, 240_000)
MESSAGES = Rate(30, 100)
NAMES = Rate(0.2, 5)  # Each is written to the SD card.

STRANGER_SECONDS = 10.0  # To finish a request, or to prove a seat.
BEAT_SECONDS = 5.0  # A seated phone is asked this often whether it is there,
SILENCE_SECONDS = 15.0  # and is dropped after this long without an answer.


class Allowance:
    """An allowance is what is left of one rate. It refills as time passes."""

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._left = rate.at_once
        self._since = now

    def spend(self, now: float, amount: float = 1) -> bool:
        """Take this much from the allowance. If so much is not left, take nothing and return False."""
        self._left = min(self._rate.at_once, self._left + (now - self._since) * self._rate.a_second)
        self._since = now
        if self._left < amount:
            return False
        self._left -= amount
        return True


class Budget:
    """A budget is all the allowances of one address, or of one seat."""

    def __init__(self, now: float) -> None:
        self.connections = Allowance(NEW_CONNECTIONS, now)
        self.requests = Allowance(REQUESTS, now)
        self.bytes = Allowance(BYTES, now)
        self.messages = Allowance(MESSAGES, now)
        self.names = Allowance(NAMES, now)
