"""A pretend guest, who plays through the screen's own controls: for pictures, tests and measurements."""

from kiosk.bots import choose
from kiosk.gallery.harness import Harness
from kiosk.game import Bid, Level, Move
from kiosk.inputs import Phase
from kiosk.ui.table.screen import TableScreen


def control_of(move: Move) -> str:
    return f"bid-{move.tricks}" if isinstance(move, Bid) else f"card-{move.card}"


def make_move(harness: Harness, move: Move) -> None:
    """In two touches: a tap or a slide from one's name picks the move, and a tap makes it."""
    control = control_of(move)
    if harness.has(control):
        harness.tap(control, control)
    else:
        slide_onto(harness, move)
        harness.tap("picked")


def slide_onto(harness: Harness, move: Move) -> None:
    harness.hold(f"spot-{move.seat}")
    target = harness.centre_of(control_of(move))
    harness.touch(Phase.MOVE, target)
    harness.touch(Phase.UP, target)


def play_on(harness: Harness, patience: float = 0.25) -> None:
    """Do the next thing that the game needs from its people, or else wait for `patience` seconds."""
    top = harness.host.top
    if harness.has("next-deal"):
        harness.tap("next-deal")
    elif isinstance(top, TableScreen) and top.awaited:
        make_move(harness, choose(top.awaited, Level.STEADY, 0))
    else:
        harness.wait(patience)
