"""A pretend guest, who plays through the screen's own controls: for pictures, tests and measurements."""

from kiosk.bots import choose
from kiosk.game import Bid, Level, Move
from kiosk.inputs import Phase
from kiosk.ui.gallery.studio import Studio
from kiosk.ui.table.screen import TableScreen


def control_of(move: Move) -> str:
    return f"bid-{move.tricks}" if isinstance(move, Bid) else f"card-{move.card}"


def make_move(studio: Studio, move: Move) -> None:
    """In two touches: a tap or a slide from one's name picks the move, and a tap makes it."""
    control = control_of(move)
    if studio.has(control):
        studio.tap(control, control)
    else:
        slide_onto(studio, move)
        studio.tap("picked")


def slide_onto(studio: Studio, move: Move) -> None:
    studio.hold(f"spot-{move.seat}")
    target = studio.centre_of(control_of(move))
    studio.touch(Phase.MOVE, target)
    studio.touch(Phase.UP, target)


def play_on(studio: Studio, patience: float = 0.25) -> None:
    """Do the next thing that the game needs from its people, or else wait for `patience` seconds."""
    top = studio.stage.top
    if studio.has("next-deal"):
        studio.tap("next-deal")
    elif isinstance(top, TableScreen) and top.awaited:
        make_move(studio, choose(top.awaited, Level.STEADY, 0))
    else:
        studio.wait(patience)
