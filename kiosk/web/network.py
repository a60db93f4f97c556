"""Finds the address at which phones can reach the box. It asks the kernel, and sends nothing."""

import fcntl
import socket
import struct
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple

_GET_FLAGS = 0x8913  # SIOCGIFFLAGS and SIOCGIFADDR.
_GET_ADDRESS = 0x8915
_LOOPBACK = 0x8
_POINT_TO_POINT = 0x10
_RUNNING = 0x40
_HOTSPOT = "10.42."  # Where NetworkManager puts a shared connection.


class Interface(NamedTuple):
    """An interface is a network device with its IPv4 address."""

    name: str
    address: str


def interfaces() -> list[Interface]:
    """Return the interfaces that are up and have an IPv4 address, other than loopback and tunnels."""
    found = []
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as kernel:
        for _, name in socket.if_nameindex():
            question = struct.pack("40s", name.encode())
            with suppress(OSError):
                (flags,) = struct.unpack_from("H", fcntl.ioctl(kernel, _GET_FLAGS, question), 16)
                if flags & _RUNNING and not flags & (_LOOPBACK | _POINT_TO_POINT):
                    found.append(Interface(name, socket.inet_ntoa(fcntl.ioctl(kernel, _GET_ADDRESS, question)[20:24])))
    return found


def address_for_phones(listening_on: str, found: Sequence[Interface]) -> str | None:
    """Return the address to put in the QR codes, or None if no phone could reach the box."""
    wanted = ip_address(listening_on)
    if wanted.is_unspecified:
        return min(found, key=_unlikeliness).address if found else None
    if wanted.is_loopback or any(interface.address == listening_on for interface in found):
        return listening_on
    return listening_on if _can_bind(listening_on) else None


def _unlikeliness(interface: Interface) -> tuple[bool, ...]:
    """Sort the box's own hotspot first, then Wi-Fi, then a cable, then whatever containers have added."""
    name, address = interface
    return address.startswith("169.254."), not address.startswith(_HOTSPOT), name[:2] != "wl", name[:1] != "e"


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
