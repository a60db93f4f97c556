"""The special deals at the table."""

from functools import cache, partial

from kiosk.gallery.harness import Harness, Scene, played_game, tapping
from kiosk.gallery.scenes_table import FRIENDS, sit
from kiosk.game import Dealt, Game, Rules, Special

EVERY_RULE = Rules(short=True, paid_pass=True, hook=True, no_trump=True, misere=True, golden=True)


@cache
def _position(special: Special, moves: int, seat: int = 0) -> Game:
    """The seat's first turn after so many moves of the first deal of its kind."""
    whole = played_game(0, EVERY_RULE)
    deal = next(deal for deal in whole.deals if deal.special is special)
    game = whole.before_deal(deal.number).replayed(deal.moves[:moves])
    while game.turn != seat:
        game = game.after(deal.moves[len(game.deal.moves)])
    return game


def _announced(special: Special, harness: Harness) -> None:
    whole = played_game(0, EVERY_RULE)
    number = _position(special, 0).deal.number
    screen = sit(harness, whole.before_deal(number))
    screen.playback.add([screen.table.moment(Dealt(number))])
    harness.wait(0)
    harness.wait(3)


def _alone(special: Special, moves: int, harness: Harness) -> None:
    sit(harness, _position(special, moves))


def _friends(harness: Harness) -> None:
    sit(harness, _position(Special.GOLDEN, 10, 1), FRIENDS, facing=True)


SCENES: dict[str, Scene] = {
    "new-game-special": tapping("new-game", "house-rules", "misere", "golden", "done"),
    **{f"table-special-{special}-announced": partial(_announced, special) for special in Special},
    **{f"table-special-{special}": partial(_alone, special, 9) for special in Special},
    "table-special-no-trump-bidding": partial(_alone, Special.NO_TRUMP, 0),
    "friends-special": _friends,
}
