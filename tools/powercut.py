"""Pull the plug on `updown simulate` again and again, on a real ext4 disk, and check what survived.

    sudo python -m tools.powercut --cuts 200

A cut drops all that the kernel has not synced. Torn and reordered writes are the business of
tests/storage/test_power_cuts.py.
"""

import argparse
import json
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from kiosk.game.record import Record
from tools.scratch_card import Card, scratch_card

UPDOWN = (sys.executable, "-m", "kiosk")


class Survivors:
    """This remembers the games that were announced or seen, which must be there after every later cut."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.announced: list[Record] = []
        self.unfinished: Record | None = None
        self.warnings: list[str] = []  # These tell of missing games, which no cut may cause.

    def faults(self) -> list[str]:
        """Read the data folder after a cut, and return what is wrong with it."""
        games = self._read()
        current = self._read("--current")
        kept = {game["id"]: game for game in (*games, *current)}
        faults = [] if len(kept) == len(games) + len(current) else ["a game is kept twice"]
        if len({game["id"] for game in self.announced}) != len(self.announced):
            faults.append("a game was announced twice")
        faults += [
            f"game {game['id']} was announced, and is lost or changed"
            for game in self.announced
            if kept.get(game["id"], {}).get("deals") != game["deals"]
        ]
        if self.unfinished and not _carries_on(self.unfinished, kept.get(self.unfinished["id"])):
            faults.append(f"the unfinished game {self.unfinished['id']} was not carried on")
        self.unfinished = current[0] if current else None
        faults = faults + self.warnings
        self.warnings = []
        return faults

    def _read(self, *flags: str) -> list[Record]:
        if not self.data.exists():  # The power went before the folder was made.
            return []
        command = [*UPDOWN, "games", "--json", "--data-dir", str(self.data), *flags]
        ran = subprocess.run(command, capture_output=True, check=True)
        self.warnings += [line for line in ran.stderr.decode().splitlines() if "missing" in line]
        return [json.loads(line) for line in ran.stdout.splitlines()]


def _carries_on(before: Record, after: Record | None) -> bool:
    """Return whether `after` has all the hands and plays of `before`."""
    return (
        after is not None
        and len(after["deals"]) >= len(before["deals"])
        and all(
            old["hands"] == new["hands"] and old["plays"] == new["plays"][: len(old["plays"])]
            for old, new in zip(before["deals"], after["deals"], strict=False)
        )
    )


def play_until_cut(card: Card, data: Path, seconds: float) -> list[Record]:
    """Let games be played for `seconds`, cut the power, and return the games announced before the cut."""
    with tempfile.TemporaryFile() as output:
        command = [*UPDOWN, "simulate", "--games", "9999", "--json", "--data-dir", str(data)]
        writer = subprocess.Popen(command, stdout=output)
        try:
            time.sleep(seconds)
            if writer.poll() is not None:
                sys.exit(f"powercut: the writer ended by itself, with status {writer.returncode}")
            writer.send_signal(signal.SIGSTOP)
            card.lose_power()
        finally:
            writer.kill()
            writer.wait()
        card.unmount()
        card.mount()
        output.seek(0)
        return [json.loads(line) for line in output if line.endswith(b"\n")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cuts", type=int, default=200)
    parser.add_argument("--within", type=float, default=1.5, help="cut at a random moment within this many seconds")
    options = parser.parse_args()
    moments = random.Random(0)
    survived = 0
    in_play = 0
    try:
        with scratch_card() as card:
            survivors = Survivors(card.root / "data")
            for cut in range(1, options.cuts + 1):
                survivors.announced += play_until_cut(card, survivors.data, moments.uniform(0, options.within))
                faults = survivors.faults()
                for fault in faults:
                    print(f"cut {cut}: {fault}")
                if not faults:
                    survived += 1
                if survivors.unfinished is not None:
                    in_play += 1
    except OSError as error:
        sys.exit(f"powercut: {error} (it needs root and a loop device)")
    print(
        f"survived {survived} of {options.cuts} cuts; {in_play} in mid-game; {len(survivors.announced)} games announced"
    )
    return 0 if survived == options.cuts and survivors.announced else 1


if __name__ == "__main__":
    sys.exit(main())
