"""Lets connections in, counts what they send and puts them out, all before aiohttp spends anything on them."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from kiosk.web import limits
from kiosk.web.limits import Budget

_BUSY = b"HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Length: 0\r\nRetry-After: 5\r\n\r\n"

Clock = Callable[[], float]


class Visit(asyncio.Protocol):
    """One connection. What passes its limits goes on to `inner`."""

    def __init__(self, listener: "Listener", address: str, budget: Budget, inner: asyncio.Protocol) -> None:
        self.address = address
        self.budget = budget
        self.seated = False
        self.deadline = listener.clock() + limits.STRANGER_SECONDS
        self._listener = listener
        self._inner = inner
        self._transport: asyncio.Transport | None = None

    def seat(self, budget: Budget) -> None:
        """From now on nothing that others do from this address counts against it."""
        self.seated, self.budget = True, budget
        self.heard()
        fellows = [visit for visit in self._listener.visits if visit.budget is budget and visit is not self]
        if len(fellows) >= limits.CONNECTIONS_A_SEAT:
            fellows[0].drop()

    def heard(self) -> None:
        """A whole request or message has come. Mere bytes buy no time."""
        self.deadline = self._listener.clock() + (limits.SILENCE_SECONDS if self.seated else limits.STRANGER_SECONDS)

    def drop(self) -> None:
        self._listener.visits.pop(self, None)
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._inner.connection_made(transport)
        if self not in self._listener.visits:
            self.drop()

    def data_received(self, data: bytes) -> None:
        if len(data) <= limits.READ_BYTES and self.budget.bytes.spend(self._listener.clock(), len(data)):
            self._inner.data_received(data)
        else:
            self.drop()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._listener.visits.pop(self, None)
        self._inner.connection_lost(exc)


class Listener:
    def __init__(self, speak_http: Callable[[], asyncio.Protocol], clock: Clock) -> None:
        self.clock = clock
        self.visits: dict[Visit, None] = {}  # Oldest first.
        self._speak_http = speak_http
        self._budgets: dict[str, Budget] = {}  # The longest unheard of first.
        self._opening: set[asyncio.Task[None]] = set()
        self._socket: socket.socket | None = None

    @property
    def port(self) -> int | None:
        """None until it is open."""
        return int(self._socket.getsockname()[1]) if self._socket else None

    def open(self, address: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        listening = socket.create_server((address, port), family=family, backlog=512, dualstack_ipv6=address == "::")
        listening.setblocking(False)
        asyncio.get_running_loop().add_reader(listening, self._accept, listening)
        self._socket = listening

    def sweep(self) -> None:
        now = self.clock()
        for visit in [visit for visit in self.visits if now >= visit.deadline]:
            visit.drop()

    def close(self) -> None:
        if self._socket:
            asyncio.get_running_loop().remove_reader(self._socket)
            self._socket.close()
            self._socket = None
        for visit in list(self.visits):
            visit.drop()

    def _accept(self, listening: socket.socket) -> None:
        """One to each turn of the loop, so that seated phones are served between any two."""
        try:
            connection, (address, *_) = listening.accept()
        except OSError:
            return
        connection.setblocking(False)
        budget = self._budget_of(address)
        if budget.connections.spend(self.clock()) and self._make_room(address):
            visit = Visit(self, address, budget, self._speak_http())
            self.visits[visit] = None
            task = asyncio.create_task(self._connect(visit, connection))
            self._opening.add(task)
            task.add_done_callback(self._opening.discard)
        else:
            with connection, suppress(OSError):
                connection.send(_BUSY)

    async def _connect(self, visit: Visit, connection: socket.socket) -> None:
        try:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await asyncio.get_running_loop().connect_accepted_socket(lambda: visit, connection)
        except OSError:
            visit.drop()
            connection.close()

    def _budget_of(self, address: str) -> Budget:
        budget = self._budgets.pop(address) if address in self._budgets else Budget(self.clock())
        self._budgets[address] = budget
        if len(self._budgets) > limits.ADDRESSES_REMEMBERED:
            del self._budgets[next(iter(self._budgets))]
        return budget

    def _make_room(self, address: str) -> bool:
        """A full house loses the oldest connection of its greediest address, so a newcomer still gets in."""
        strangers = [visit for visit in self.visits if not visit.seated]
        counts = Counter(visit.address for visit in strangers)
        if counts[address] >= limits.CONNECTIONS_AN_ADDRESS:
            return False
        if len(strangers) >= limits.CONNECTIONS:
            max(strangers, key=lambda visit: counts[visit.address]).drop()
        return True
