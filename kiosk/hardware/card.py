"""The services of the ready-made card. A box set up by the installer has none, nor has a desktop."""

import os
import socket
from pathlib import Path

FOLDER = Path("/run/updown-card")
_PATIENCE = 600.0  # Seconds. Unpacking an update onto a slow card takes minutes.
_LONGEST_ANSWER = 4096


def card_level() -> int:
    """Which services the card has: 0 where there is no card."""
    level = os.environ.get("UPDOWN_CARD", "")
    return int(level) if level.isdecimal() else 0


def ask_card(service: Path, line: str) -> str:
    """Sends one line to a service's socket, and waits for one back: so not in the drawing thread. Raises OSError."""
    if "\n" in line:
        raise ValueError("a request to the card is a single line")
    with socket.socket(socket.AF_UNIX) as channel:
        channel.settimeout(_PATIENCE)
        channel.connect(str(service))
        channel.sendall(line.encode() + b"\n")
        with channel.makefile(encoding="utf-8", errors="replace") as answers:
            answer = answers.readline(_LONGEST_ANSWER)
    if not answer.strip():
        raise ConnectionError(f"{service.name} gave no answer")
    return answer.strip()
