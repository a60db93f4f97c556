"""Scenes of the owner's menu, and of the PIN in front of it."""

from concurrent.futures import Future
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.gallery.harness import Harness, Scene, opening, played_game, sample_match, steps, unlogged, wait
from kiosk.gallery.scenes_records import NAMES, WIDEST, fill, unfinished, use_store
from kiosk.hardware.findings import Finding
from kiosk.i18n import _
from kiosk.inputs import Action, Phase
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.owner.menu import GROUPS, OwnerMenu


class _SlowCard(Store):
    def flush(self, timeout: float | None = None) -> bool:
        return False


def type_pin(harness: Harness, digits: str) -> None:
    harness.tap(*(f"digit-{digit}" for digit in digits), "enter")


def gate(harness: Harness, wrong_tries: int = 0) -> None:
    """Give the box the PIN 2580, get it wrong so many times, and open the screen that asks for it."""
    harness.host.parts.settings.pin.choose("2580")
    for _try in range(wrong_tries):
        harness.host.parts.settings.pin.attempt("1111")
    harness.host.open(routes.Owner())


def first_visit(harness: Harness, *pins: str) -> None:
    """Open the choice of a PIN from the welcome page, and type each of these."""
    harness.host.open(routes.Welcome())
    harness.tap("pin")
    for digits in pins:
        type_pin(harness, digits)


def way_to(*ids: str) -> tuple[str, ...]:
    """Return these taps in the owner's menu, after a tap on the group that holds the first of them."""
    groups = [group for group, entries in GROUPS.items() if ids and any(entry.id == ids[0] for entry in entries)]
    return *groups, *ids


def menu(*ids: str, before: Scene = lambda harness: None) -> Scene:
    """Make a scene of these taps in the owner's menu. `before` prepares the box."""
    return steps(before, lambda harness: harness.host.push(OwnerMenu(harness.host)), *way_to(*ids))


def _without_a_speaker(harness: Harness) -> None:
    harness.machine.found = (
        Finding(_("Sound"), False, _("There is no sound card."), _("Plug in a USB speaker.")),
        Finding(_("Screen"), True, "kmsdrm, DSI-1, 800×480"),
        Finding(_("Touch"), True, "10-0038 generic ft5x06"),
    )


def _with_failed_games(harness: Harness) -> None:
    unfinished(harness, games=2)
    for match in tuple(harness.store.games.unfinished):
        harness.store.games.give_up(match.id)
    harness.store.dismiss_notices()


def _in_a_window(harness: Harness) -> None:
    harness.machine.on_console = False


def _refusing(harness: Harness) -> None:
    refusal = Future[None]()
    refusal.set_exception(OSError("Call failed: Access denied"))
    harness.machine.request_power = lambda what: refusal  # type: ignore[method-assign]


def _slow_card(harness: Harness) -> None:
    use_store(harness, _SlowCard(None))


def _named(harness: Harness) -> None:
    for name in (*NAMES, *WIDEST[:2]):
        harness.store.names.note(name)


def _testing_buttons(harness: Harness) -> None:
    menu("buttons")(harness)
    harness.press(Action.OK, Action.MENU, Action.OK)
    harness.key(Action.BACK, Phase.DOWN)


def _testing_touch(harness: Harness) -> None:
    menu("touch")(harness)
    harness.hold("pad")
    for step in range(40):
        harness.touch(Phase.MOVE, (40 + step * 14, 440 - step * step * 0.18))


def stick(*ids: str, before: Scene = lambda harness: None) -> Scene:
    """Make a scene with a stick that holds five backups, of two boxes, and a file that is only named like one."""

    def scene(harness: Harness) -> None:
        with TemporaryDirectory() as name, unlogged():
            folder = Path(name)
            harness.machine.stick = folder
            times = (f"2026-05-{day:02}T22:{day + 10}:00" for day in cycle(range(1, 29)))
            here = Store(None, now=partial(next, times))
            there = Store(None, now=partial(next, times))
            here.name_box("7F3A")
            there.name_box("C219")
            for number, store in enumerate((there, here, there, here, there), 1):
                for game in range(3):
                    store.games.save(sample_match(played_game(), number=number * 3 + game))
                store.backups.start_backup(folder / f"updown-{number:03}.backup").result()
            (folder / "old.backup").write_text("Not one.")
            use_store(harness, here)
            menu("stick", *ids, before=before)(harness)

    return scene


SCENES: dict[str, Scene] = {
    "owner-waiting-games": menu("waiting", before=partial(unfinished, names=WIDEST)),
    "owner-pin": steps(gate, "digit-2", "digit-5", "digit-8"),
    "owner-pin-wrong": steps(gate, partial(type_pin, digits="1234")),
    "owner-pin-wait": partial(gate, wrong_tries=6),
    "owner-pin-none": opening(routes.Owner()),
    "owner-pin-first": first_visit,
    "owner-pin-again": lambda harness: first_visit(harness, "2580"),
    "owner-pin-differs": lambda harness: first_visit(harness, "2580", "2508"),
    "owner-menu": menu(),
    "owner-menu-fault": menu(before=_without_a_speaker),
    "owner-menu-window": menu(before=_in_a_window),
    **{f"owner-menu-{id}": menu(id) for id in GROUPS},
    "owner-leave": menu("leave", before=_in_a_window),
    "owner-checkup": menu("checkup", before=_without_a_speaker),
    "owner-checkup-failed": menu("checkup", before=_with_failed_games),
    "owner-failed-games": menu("checkup", "failed-games", before=_with_failed_games),
    "owner-test-buttons": _testing_buttons,
    "owner-test-touch": _testing_touch,
    "owner-test-speaker": menu("speaker"),
    "owner-test-colours": menu("colours"),
    "owner-days": menu("days", before=partial(fill, games=40)),
    "owner-days-empty": menu("days"),
    "owner-names": menu("names", "hide-1", before=_named),
    "owner-names-empty": menu("names"),
    "owner-names-rename": menu("names", "rename-2", before=_named),
    "owner-season": menu("season"),
    "owner-power": menu("shut-down"),
    "owner-power-saving": menu("restart", "yes", before=_slow_card),
    "owner-power-unsaved": steps(menu("shut-down", "yes", before=_slow_card), wait(31)),
    "owner-power-off": menu("shut-down", "yes"),
    "owner-power-refused": menu("shut-down", "yes", before=_refusing),
}
