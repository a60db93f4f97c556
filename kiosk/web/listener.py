"""Finds the address at which phones can reach the box, and accepts their connections.

The address is asked of the kernel, with nothing sent. A connection past a limit is closed before aiohttp sees it.
"""

import asyncio
import fcntl
import socket
import struct
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple, cast

from kiosk.web import limits
from kiosk.web.limits import Budget

_GET_FLAGS = 0x8913  # SIOCGIFFLAGS.
_GET_ADDRESS = 0x8915  # SIOCGIFADDR.
_LOOPBACK = 0x8
_POINT_TO_POINT = 0x10
_RUNNING = 0x40
_HOTSPOT = "10.42."  # Where NetworkManager puts a shared connection.
_BUSY = b"HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Length: 0\r\nRetry-After: 5\r\n\r\n"

Clock = Callable[[], float]


class Interface(NamedTuple):
    """An interface is a network device with its IPv4 address."""

    name: str
    address: str


def interfaces() -> list[Interface]:
    """Return the interfaces that are up and have an IPv4 address, other than loopback and tunnels."""
    found = []
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as kernel:
        for _, name in socket.if_nameindex():
            question = struct.pack("40s", name.encode())  # The kernel's `struct ifreq`, which it fills in.
            with suppress(OSError):
                (flags,) = struct.unpack_from("16xH", fcntl.ioctl(kernel, _GET_FLAGS, question))
                if flags & _RUNNING and not flags & (_LOOPBACK | _POINT_TO_POINT):
                    (address,) = struct.unpack_from("20x4s", fcntl.ioctl(kernel, _GET_ADDRESS, question))
                    found.append(Interface(name, socket.inet_ntoa(address)))
    return found


def address_for_phones(listening_on: str, found: Sequence[Interface]) -> str | None:
    """Return the address to put in the QR codes, or None if no phone could reach the box."""
    wanted = ip_address(listening_on)
    if wanted.is_unspecified:
        return min(found, key=_preference_order).address if found else None
    if wanted.is_loopback or any(interface.address == listening_on for interface in found):
        return listening_on
    return listening_on if _can_bind(listening_on) else None


def _preference_order(interface: Interface) -> tuple[bool, ...]:
    """Sort the box's own hotspot first, then Wi-Fi, then a cable, then whatever containers have added."""
    name, address = interface
    self_assigned = address.startswith("169.254.")  # No network gave it, so it comes last of all.
    hotspot = address.startswith(_HOTSPOT)
    wifi = name.startswith("wl")
    cable = name.startswith("e")
    return self_assigned, not hotspot, not wifi, not cable


def _can_bind(address: str) -> bool:
    """Whether the box has this address. It may be IPv6 or a second one, which `interfaces` does not list."""
    with suppress(OSError), socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as probe:
        probe.bind((address, 0))
        return True
    return False


def host_header(address: str, port: int) -> str:
    """Write an address and a port as a browser does in its Host header."""
    if ":" in address:
        address = str(IPv6Address(address).ipv4_mapped or f"[{address}]")
    return address if port == 80 else f"{address}:{port}"


class Connection(asyncio.Protocol):
    """This is one open connection. Whatever arrives within its limits is passed on to `inner`."""

    def __init__(self, listener: "Listener", address: str, budget: Budget, inner: asyncio.Protocol) -> None:
        self.address = address
        self.budget = budget
        self.seated = False
        self.deadline = listener.clock() + limits.STRANGER_SECONDS
        self._listener = listener
        self._inner = inner
        self._transport: asyncio.Transport | None = None

    def seat(self, budget: Budget) -> None:
        """Count this connection against its seat's budget from now on, and no longer against its address's."""
        self.seated = True
        self.budget = budget
        self.heard()
        others = [other for other in self._listener.connections if other.budget is budget and other is not self]
        if len(others) >= limits.CONNECTIONS_A_SEAT:
            others[0].drop()

    def heard(self) -> None:
        """Extend the deadline, since a whole request or message has come."""
        self.deadline = self._listener.clock() + (limits.SILENCE_SECONDS if self.seated else limits.STRANGER_SECONDS)

    def drop(self) -> None:
        self._listener.connections.pop(self, None)
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._inner.connection_made(transport)
        if self not in self._listener.connections:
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
        self._listener.connections.pop(self, None)
        self._inner.connection_lost(exc)


class Listener:
    """The listener owns the server's socket and all its open connections."""

    def __init__(self, speak_http: Callable[[], asyncio.Protocol], clock: Clock) -> None:
        self.clock = clock
        self.connections: dict[Connection, None] = {}  # Oldest first.
        self._speak_http = speak_http
        self._budgets: dict[str, Budget] = {}  # By address, the least recently heard first.
        self._opening: set[asyncio.Task[None]] = set()
        self._socket: socket.socket | None = None

    @property
    def port(self) -> int | None:
        """The port that it listens on, or None until it is open."""
        return int(self._socket.getsockname()[1]) if self._socket else None

    def open(self, address: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        listening = socket.create_server((address, port), family=family, backlog=512, dualstack_ipv6=address == "::")
        listening.setblocking(False)
        asyncio.get_running_loop().add_reader(listening, self._accept, listening)
        self._socket = listening

    def sweep(self) -> None:
        """Close the connections whose deadline has passed."""
        now = self.clock()
        for connection in [connection for connection in self.connections if now >= connection.deadline]:
            connection.drop()

    def close(self) -> None:
        if self._socket:
            asyncio.get_running_loop().remove_reader(self._socket)
            self._socket.close()
            self._socket = None
        for connection in list(self.connections):
            connection.drop()

    def _accept(self, listening: socket.socket) -> None:
        """Accept one connection. Only one is taken in each turn of the loop, so seated phones are served between."""
        try:
            accepted, (address, *_) = listening.accept()
        except OSError:
            return
        accepted.setblocking(False)
        budget = self._budget_of(address)
        if budget.connections.spend(self.clock()) and self._make_room(address):
            connection = Connection(self, address, budget, self._speak_http())
            self.connections[connection] = None
            task = asyncio.create_task(self._connect(connection, accepted))
            self._opening.add(task)
            task.add_done_callback(self._opening.discard)
        else:
            with accepted, suppress(OSError):
                accepted.send(_BUSY)

    async def _connect(self, connection: Connection, accepted: socket.socket) -> None:
        try:
            accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, accepted)
        except OSError:
            connection.drop()
            accepted.close()

    def _budget_of(self, address: str) -> Budget:
        budget = self._budgets.pop(address) if address in self._budgets else Budget(self.clock())
        self._budgets[address] = budget
        if len(self._budgets) > limits.ADDRESSES_REMEMBERED:
            del self._budgets[next(iter(self._budgets))]
        return budget

    def _make_room(self, address: str) -> bool:
        """Whether this address may connect. A full server drops the oldest connection of its busiest address."""
        strangers = [connection for connection in self.connections if not connection.seated]
        counts = Counter(connection.address for connection in strangers)
        if counts[address] >= limits.CONNECTIONS_AN_ADDRESS:
            return False
        if len(strangers) >= limits.CONNECTIONS:
            max(strangers, key=lambda connection: counts[connection.address]).drop()
        return True
