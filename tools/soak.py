"""Plays a thousand games through the real screens on a virtual clock, and checks that nothing grows."""

import argparse
import logging
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.rig import rig  # isort: skip  # First: it imports pygame as the game does.

from kiosk.config import defaults
from kiosk.gallery.harness import play_on
from kiosk.hardware.devices import TRIM_EVERY
from kiosk.storage.disk.files import Disk
from kiosk.ui.art import Art
from kiosk.ui.idle import Rest
from kiosk.ui.paper.result import ResultScreen
from kiosk.ui.table.screen import TableScreen
from tools.driver import Driver
from tools.fake_pi import JACK, USB, FakePi

MOST_GROWTH = 5.0  # MiB.
PAGE = os.sysconf("SC_PAGE_SIZE") / 2**20  # MiB.
ROUND = 20  # Games. Every round has the same kinds of trouble, and ends in the same state.
# These are places of games in a round, counted from 0.
ANIMATED_GAME = 3
EXPERTS_GAME = 5
UNPLUG_AFTER = 10
PLUG_IN_AFTER = 12
# The guest taps these on the set-up screen, by the game's place in its round.
SET_UPS = {
    EXPERTS_GAME: ("harder-1", "harder-2"),
    7: ("people-3",),
    14: ("traditional", "whole"),
    16: ("people-4",),
}


class CountingDisk(Disk):
    """This disk counts the writes made to it."""

    writes = 0

    def write(self, path: Path, offset: int, data: bytes) -> None:
        self.writes += 1
        super().write(path, offset, data)


class LineCounter(logging.Handler):
    """This log handler only counts the lines."""

    lines = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.lines += 1


class Usage(NamedTuple):
    """A Usage is what this process holds at one moment."""

    megabytes: float  # Resident memory, less the pages of files.
    file_megabytes: float  # These are not judged, since the kernel maps and drops them as it pleases.
    files: int
    threads: int
    processes: int

    @staticmethod
    def now() -> "Usage":
        me = Path("/proc/self")
        tasks = list((me / "task").iterdir())
        children = sum(len((task / "children").read_text().split()) for task in tasks)
        resident, of_files = (int(pages) * PAGE for pages in (me / "statm").read_text().split()[1:3])
        return Usage(
            megabytes=round(resident - of_files, 1),
            file_megabytes=round(of_files, 1),
            files=len(list((me / "fd").iterdir())),
            threads=len(tasks),
            processes=children,
        )


def highest(usages: list[Usage]) -> Usage:
    """Return the highest reading of each field."""
    return Usage(*map(max, zip(*usages, strict=True)))


def play_game(box: Driver, number: int, random: Random) -> None:
    """Play one game, and change the language and the deck in the middle of it.

    In each round one game is animated, one has three people and two are for four. In one more, the experts' thinking
    process is killed.
    """
    place = number % ROUND
    box.host.choose("pace", "fast" if place == ANIMATED_GAME else "instant")
    experts = place == EXPERTS_GAME
    box.tap("new-game", *SET_UPS.get(place, ()), "start")
    assert box.host.top.match
    change_at = random.randrange(2, box.host.top.match.rules.deals)
    killed = not experts
    while not isinstance(top := box.host.top, ResultScreen):
        box.host.stir()  # On a busy machine, an expert's thinking takes minutes of the virtual clock.
        awaited = top.awaited if isinstance(top, TableScreen) else None
        if awaited and awaited.deal.number == change_at:
            change_at = 0
            box.tap("language", "menu", "looks")
            decks = [control.id for control in box.host.page.controls if control.id.startswith("deck-")]
            box.tap(random.choice(decks), "back")
        elif awaited and not killed and awaited.deal.number >= 8 and (pid := box.host.parts.thinker.pid):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
            killed = True
        elif experts and not awaited:
            time.sleep(0.001)
        play_on(box, patience=0.01 if experts else 0.2)
    box.wait(10)
    box.tap("home")


def unplug_or_plug(pi: FakePi, present: bool) -> None:
    """Plug in or pull out the buttons, the sound cards, the touchscreen and the backlight."""
    pi.gpio.fault = None if present else RuntimeError("the chip has gone")
    pi.set_sound_cards(*((USB, JACK) if present else ()))
    if present:
        pi.plug_touch()
        pi.plug_backlight()
    else:
        pi.unplug_touch()
        pi.remove("sys/class/backlight")
    pi.run_for(20)


def sleep_through_the_night(box: Driver, pi: FakePi, disk: CountingDisk) -> int:
    """Leave the box alone until it is dark and eight hours more, and return the number of writes it made."""
    while box.host.idle.rest < Rest.ATTRACT:
        box.wait(box.host.idle.wakes_at - box.now)
    box.store.check()
    before = disk.writes
    while box.host.idle.rest < Rest.DARK:
        box.wait(2)
    box.wait(8 * 3600)
    pi.run_for(60)
    box.store.check()
    written = disk.writes - before
    box.tap("new-game")  # This tap only wakes the box.
    return written


def settle(box: Driver, pi: FakePi) -> None:
    """Wait until the pictures are loaded, their thread has ended, and the box has trimmed its heap."""
    box.host.parts.art.wait()
    box.app.step()  # On a real box, a loaded picture wakes the loop for this step.
    time.sleep(0.1)
    pi.run_for(TRIM_EVERY)


def convert_classic_decks(art: Art) -> None:
    """Convert the classic decks before any reading is taken.

    A process does this once. Counted in an early reading, it would hide a process that leaks later.
    """
    art.decks("en")
    art.wait()
    for deck in art.decks("en"):
        art.deck_files(deck.id, "en")
    art.wait()


def soak(games: int) -> list[str]:
    """Play the games, print the readings, and return the faults found."""
    config = defaults()
    disk = CountingDisk()
    random = Random(0)
    log = LineCounter()
    logging.basicConfig(level=logging.INFO, handlers=[log])
    usages = []
    idle_writes = 0
    with rig(config._replace(display=config.display._replace(driver="framebuffer")), disk) as (box, pi):
        assert pi
        box.app.settle_in()
        convert_classic_decks(box.host.parts.art)
        for number in range(games):
            play_game(box, number, random)
            if number % ROUND in (UNPLUG_AFTER, PLUG_IN_AFTER):
                unplug_or_plug(pi, present=number % ROUND == PLUG_IN_AFTER)
            if number % ROUND == ROUND - 1:
                idle_writes += sleep_through_the_night(box, pi, disk)
                settle(box, pi)
                usages.append(Usage.now())
                print(f"{number + 1} games: {usages[-1]}", file=sys.stderr)
        counted = box.store.results.count
    early_rounds = max(2, len(usages) // 10)
    start = highest(usages[:early_rounds])
    end = highest(usages[early_rounds:])
    print(f"The most in the first {early_rounds * ROUND} games: {start}\nThe most after them: {end}")
    print(f"{counted} games counted, {log.lines} lines logged, {idle_writes} writes while idle")
    checks = {
        "memory grew": end.megabytes - start.megabytes >= MOST_GROWTH,
        "open files grew": end.files > start.files,
        "threads grew": end.threads > start.threads,
        "processes grew": end.processes > start.processes,
        "games were lost or doubled": counted != games,
        "the idle box wrote to the card": idle_writes > 0,
        "the log has more than a line a game": log.lines > games,
    }
    return [fault for fault, found in checks.items() if found]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    if games < 3 * ROUND:
        parser.error(f"--games must be at least {3 * ROUND}, to have some to compare with the first")
    faults = soak(games)
    print(f"FAILED: {', '.join(faults)}" if faults else "Nothing grew.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
