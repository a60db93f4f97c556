#!/usr/bin/python3 -I
"""Reads one line of JSON from the game, sets up the Wi-Fi or lists the networks in range, and answers in one line.

This runs as root, so it trusts nothing in the line. No answer and no log holds any part of it.
"""

import fcntl
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

PROFILE = Path("/run/NetworkManager/system-connections/updown.nmconnection")
FIREWALL = Path(__file__).with_name("hotspot.nft")
LONGEST_LINE = 4096
MOST_NETWORKS = 30  # With the longest names, so many still fit in a line.
GAME_PORTS = range(1024, 65536)  # The system's own services, such as SSH, listen below these.
NO_PORT = 0
PATIENCE = 60  # Seconds.


class Wifi(NamedTuple):
    """A network to join, or to make as a hotspot whose guests may reach one port."""

    hotspot: bool
    name: bytes
    password: str | None
    country: str
    port: int


class Scan(NamedTuple):
    """A request for the networks in range."""

    country: str


class Network(NamedTuple):
    """A network in range."""

    name: str  # Its bytes in hex, for they need not be text.
    signal: int  # From 1 to 100.
    security: str  # open, password or unsupported.


class Unusable(Exception):
    """The request cannot be carried out, for the reason in the message."""


def parse(line: bytes) -> Wifi | Scan | None:
    """None is for off."""
    try:
        asked = json.loads(line)
        if asked["mode"] == "off":
            return None
        if asked["mode"] == "scan":
            return Scan(parse_country(asked))
        return parse_settings(asked)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unusable("these are not Wi-Fi settings") from None


def parse_settings(asked: dict[str, Any]) -> Wifi:
    hotspot = {"join": False, "hotspot": True}[asked["mode"]]
    name = (asked["name"] or "").encode(errors="surrogateescape")
    password = asked["password"]
    if not 1 <= len(name) <= 32:
        raise Unusable("the network's name must have 1 to 32 bytes")
    if password is not None and not re.fullmatch("[ -~]{8,63}|[0-9a-fA-F]{64}", password):
        raise Unusable("the password must have 8 to 63 ASCII characters")
    port = int(asked["port"]) if asked.get("port") in GAME_PORTS else NO_PORT
    return Wifi(hotspot, name, password, parse_country(asked), port)


def parse_country(asked: dict[str, Any]) -> str:
    country = asked["country"] or ""
    if not re.fullmatch("[A-Z]{2}", country):
        raise Unusable("the country must be two capital letters")
    return country


def keyfile(wifi: Wifi) -> str:
    """See nm-settings-keyfile(5). Zero retries means for ever: the café's router may come up after the box."""
    lines = [f"# {wifi.country}", "[connection]", "id=updown", "type=wifi", "autoconnect-retries=0", "auth-retries=0"]
    lines += ["[match]", "interface-name=wl*;"]  # The firewall knows the radio by this name.
    lines += ["[wifi]", "ssid=" + "".join(f"{byte};" for byte in wifi.name), "powersave=2"]
    if wifi.hotspot:
        lines += ["mode=ap", "band=bg", "channel=6", "ap-isolation=1"]
    else:
        lines += ["mode=infrastructure", "hidden=true"]
    if wifi.password is not None:
        escaped = wifi.password.replace("\\", r"\\").replace(" ", r"\s")
        lines += ["[wifi-security]", "key-mgmt=wpa-psk", f"psk={escaped}"]
        if wifi.hotspot:  # Unnamed, the group's cipher would be TKIP. A Pi's radio has faults with PMF, which 1 is off.
            lines += ["proto=rsn;", "pairwise=ccmp;", "group=ccmp;", "pmf=1"]
    if wifi.hotspot:
        lines += ["[ipv4]", "method=shared", "address1=10.42.0.1/24", "[ipv6]", "method=disabled"]
    return "\n".join([*lines, ""])


def run(*command: str, stdin: str = "") -> str:
    """Returns what the command printed. Its complaints go to the log."""
    done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        raise Unusable(f"`{' '.join(command)}` did not succeed")
    return done.stdout


def wait_until(condition: Callable[[], bool], otherwise: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise Unusable(otherwise)
        time.sleep(0.5)


def radio_states() -> set[str]:
    """NetworkManager's word for the state of each Wi-Fi device."""
    devices = run("nmcli", "--get-values", "TYPE,STATE", "device").splitlines()
    return {device.removeprefix("wifi:") for device in devices if device.startswith("wifi:")}


def present_profile() -> str:
    return PROFILE.read_text() if PROFILE.exists() else ""


def disconnect() -> None:
    """Removes the profile, and returns once the radio has left its network."""
    PROFILE.unlink(missing_ok=True)
    run("nmcli", "connection", "reload")
    wait_until(lambda: radio_states() <= {"disconnected", "unavailable", "unmanaged"}, "the radio is still in use")


def connect(profile: str) -> None:
    PROFILE.parent.mkdir(parents=True, exist_ok=True)
    PROFILE.write_text(profile)
    run("nmcli", "connection", "reload")
    run("nmcli", "--get-values", "connection.id", "connection", "show", "updown")


def switch_on(country: str) -> None:
    run("iw", "reg", "set", country)
    run("rfkill", "unblock", "wifi")
    run("nmcli", "radio", "wifi", "on")


def switch_off() -> None:
    run("nmcli", "radio", "wifi", "off")


def set_firewall(wifi: Wifi) -> None:
    if wifi.hotspot:
        run("nft", "--file", "-", stdin=f"define game_port = {wifi.port}\n{FIREWALL.read_text()}")
    else:  # This fails where there has been no hotspot.
        subprocess.run(["nft", "delete", "table", "inet", "updown_hotspot"], capture_output=True, check=False)


def apply(wifi: Wifi | None) -> None:
    """Puts the settings in force. The same settings again leave the connection as it is.

    A hotspot starts only after its firewall, and the firewall goes only after the hotspot.
    """
    if wifi is None:
        switch_off()
        disconnect()
        return
    if present_profile() != keyfile(wifi):
        disconnect()  # A profile that merely changed would stay connected as it was.
    set_firewall(wifi)
    switch_on(wifi.country)
    connect(keyfile(wifi))


def scan(country: str) -> list[Network]:
    """Lists the networks in range, and leaves the radio as it was. A hotspot cannot listen, so it pauses."""
    profile = present_profile()
    hotspot = "mode=ap" in profile.splitlines()
    try:
        if hotspot:
            disconnect()
        switch_on(country)
        wait_until(lambda: bool(radio_states() - {"unavailable", "unmanaged"}), "no radio is ready")
        fields = "SSID-HEX,SIGNAL,SECURITY,WPA-FLAGS,RSN-FLAGS"
        return networks_in(run("nmcli", "--get-values", fields, "device", "wifi", "list", "--rescan", "yes"))
    finally:
        if hotspot:
            connect(profile)
        elif not profile:
            switch_off()


def networks_in(listing: str) -> list[Network]:
    """Reads nmcli's list of access points. Each name comes once, the strongest first."""
    by_name: dict[str, Network] = {}
    heard = [network_in(line) for line in listing.splitlines() if line]
    for network in sorted(heard, key=lambda network: network.signal, reverse=True):
        # A hidden network's name is empty or all zeros. One that is only being tried is listed with no signal.
        if network.name.strip("0") and network.signal:
            known = by_name.get(network.name)
            if known is None or known.security == "unsupported":
                by_name[network.name] = network
    return sorted(by_name.values(), key=lambda network: network.signal, reverse=True)[:MOST_NETWORKS]


def network_in(line: str) -> Network:
    name, signal, protection, flags = line.split(":", 3)
    if "psk" in re.split("[ :]", flags):
        security = "password"
    elif protection in ("", "OWE-TM"):  # The second is an open network that offers encryption besides.
        security = "open"
    else:
        security = "unsupported"
    return Network(name.lower(), int(signal), security)


def answer(request: Wifi | Scan | None) -> str:
    if isinstance(request, Scan):
        return "ok " + json.dumps([network._asdict() for network in scan(request.country)])
    apply(request)
    return "ok"


def main() -> None:
    os.umask(0o077)  # NetworkManager ignores a profile that others can read.
    os.environ["LC_ALL"] = "C.UTF-8"  # nmcli's words are read here.
    try:
        request = parse(sys.stdin.buffer.readline(LONGEST_LINE))
        with Path(__file__).open() as one_at_a_time:
            fcntl.flock(one_at_a_time, fcntl.LOCK_EX)
            print(answer(request))
    except (Unusable, OSError) as cause:
        print("The Wi-Fi request has failed:", cause, file=sys.stderr)
        print("failed", cause)


if __name__ == "__main__":
    main()
