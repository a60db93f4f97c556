#!/usr/bin/python3 -I
"""Reads the game's Wi-Fi settings as one line of JSON, hands them to NetworkManager, and answers in one line.

This runs as root, so it trusts nothing in the line. No answer and no log holds any part of it.
"""

import fcntl
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

PROFILE = Path("/run/NetworkManager/system-connections/updown.nmconnection")
LONGEST_LINE = 4096


class Wifi(NamedTuple):
    hotspot: bool
    name: bytes
    password: str | None
    country: str


class Unusable(Exception):
    pass


def parse(line: bytes) -> Wifi | None:
    """None is for off."""
    try:
        asked = json.loads(line)
        if asked["mode"] == "off":
            return None
        hotspot = {"join": False, "hotspot": True}[asked["mode"]]
        name, password, country = (asked["name"] or "").encode(), asked["password"], asked["country"] or ""
        if not 1 <= len(name) <= 32:
            raise Unusable("the network's name must have 1 to 32 bytes")
        if password is not None and not re.fullmatch("[ -~]{8,63}|[0-9a-fA-F]{64}", password):
            raise Unusable("the password must have 8 to 63 ASCII characters")
        if not re.fullmatch("[A-Z]{2}", country):
            raise Unusable("the country must be two capital letters")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unusable("these are not Wi-Fi settings") from None
    return Wifi(hotspot, name, password, country)


def keyfile(wifi: Wifi) -> str:
    """See nm-settings-keyfile(5). Zero retries means for ever: the café's router may come up after the box."""
    lines = [f"# {wifi.country}", "[connection]", "id=updown", "type=wifi", "autoconnect-retries=0", "auth-retries=0"]
    lines += ["[wifi]", "ssid=" + "".join(f"{byte};" for byte in wifi.name), "powersave=2"]
    lines += ["mode=ap", "band=bg", "channel=6"] if wifi.hotspot else ["mode=infrastructure", "hidden=true"]
    if wifi.password is not None:
        escaped = wifi.password.replace("\\", r"\\").replace(" ", r"\s")
        lines += ["[wifi-security]", "key-mgmt=wpa-psk", f"psk={escaped}"]
        if wifi.hotspot:  # Unnamed, the group's cipher would be TKIP. A Pi's radio has faults with PMF, which 1 is off.
            lines += ["proto=rsn;", "pairwise=ccmp;", "group=ccmp;", "pmf=1"]
    if wifi.hotspot:
        lines += ["[ipv4]", "method=shared", "address1=10.42.0.1/24", "[ipv6]", "method=disabled"]
    return "\n".join([*lines, ""])


def run(*command: str) -> None:
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False).returncode:
        raise Unusable(f"`{' '.join(command)}` did not succeed")


def apply(wifi: Wifi | None) -> None:
    """The same settings again leave the connection as it is."""
    if PROFILE.exists() and not (wifi and PROFILE.read_text() == keyfile(wifi)):
        PROFILE.unlink()  # A profile that merely changed would stay connected as it was.
        run("nmcli", "connection", "reload")
    if wifi is None:
        run("nmcli", "radio", "wifi", "off")
    else:
        run("iw", "reg", "set", wifi.country)
        run("rfkill", "unblock", "wifi")
        run("nmcli", "radio", "wifi", "on")
        PROFILE.parent.mkdir(parents=True, exist_ok=True)
        PROFILE.write_text(keyfile(wifi))
        run("nmcli", "connection", "reload")
        run("nmcli", "--get-values", "connection.id", "connection", "show", "updown")


def main() -> None:
    os.umask(0o077)  # NetworkManager ignores a profile that others can read.
    try:
        wifi = parse(sys.stdin.buffer.readline(LONGEST_LINE))
        with Path(__file__).open() as one_at_a_time:
            fcntl.flock(one_at_a_time, fcntl.LOCK_EX)
            apply(wifi)
    except (Unusable, OSError) as cause:
        print("Wi-Fi is not set up:", cause, file=sys.stderr)
        print("failed", cause)
    else:
        print("ok")


if __name__ == "__main__":
    main()
