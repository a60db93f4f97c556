"""The scenes of the games beyond the classic one: the special deals, and the game for four with its joker."""

from functools import cache, partial

from kiosk.gallery.harness import SOLO, Harness, Scene, make_move, played_game, slide_onto, steps, wait
from kiosk.gallery.scenes_table import (
    FRIENDS,
    RIVALS,
    Wanted,
    position,
    remark,
    seated,
    sit,
    uncover_hand,
    until_the_trick_is_taken,
)
from kiosk.game import JOKER, TRADITIONAL, Call, Dealt, Game, Level, Play, Player, Rules, SeatView, Special
from kiosk.storage import Store
from kiosk.ui.shell import TOAST

EVERY_RULE = Rules(short=True, paid_pass=True, hook=True, no_trump=True, misere=True, golden=True)
ONE_GUEST = (*SOLO, Player(level=Level.NOVICE))
FOUR_FRIENDS = (*FRIENDS, Player("Максимилиан"))
TWO_FRIENDS = (FRIENDS[0], ONE_GUEST[1], FRIENDS[2], ONE_GUEST[3])


def bidding_nine(view: SeatView) -> bool:
    return view.deal.size == 9 and view.deal.bids.count(None) == 1


def following_nine(view: SeatView) -> bool:
    return len(view.hand) == 9 and len(view.deal.plays) == 3 and 1 < len(view.legal_cards) < 9


def leading_joker(view: SeatView) -> bool:
    return JOKER in view.legal_cards and len(view.hand) > 5 and not view.deal.trick.cards


def following_joker(view: SeatView) -> bool:
    return JOKER in view.legal_cards and len(view.hand) > 5 and len(view.deal.trick.cards) == 2


def _in_a_misere(view: SeatView) -> bool:
    return view.deal.special is Special.MISERE and len(view.deal.tricks) > 5 and len(view.deal.trick.cards) == 3


def _joker_turned(view: SeatView) -> bool:
    return view.deal.turned == JOKER


def _blind(view: SeatView) -> bool:
    return view.deal.cards_hidden


def four(wanted: Wanted, seat: int) -> Game:
    """Return a position of the game for four, at a turn of the seat that is as wanted."""
    return position(wanted, seat, TRADITIONAL)


def forced_by_joker(seat: int) -> Game:
    """Return a game in which the seat must answer a joker that was led high, in its longest suit."""
    leader = (seat - 1) % TRADITIONAL.players
    game = four(leading_joker, leader)
    suits = [card.suit for card in game.view(seat).hand]
    return game.after(Play(leader, JOKER, Call(True, max(suits, key=suits.count))))


def _at(wanted: Wanted, seat: int, players: tuple[Player, ...], *then: Scene | str, **changes: bool) -> Scene:
    """Make a scene of the table for four, at a turn of the seat that is as wanted."""
    return steps(seated(wanted, seat, players, TRADITIONAL, **changes), *then, wait(0.5))


def _forced(seat: int, players: tuple[Player, ...], harness: Harness) -> None:
    """Show the hand of a seat that must answer a joker with its highest card."""
    sit(harness, forced_by_joker(seat), players, facing=True)
    if harness.has(f"spot-{seat}"):
        harness.hold(f"spot-{seat}")


def _calling_the_joker(wanted: Wanted, seat: int, harness: Harness, facing: bool = True) -> None:
    sit(harness, four(wanted, seat), FOUR_FRIENDS, facing=facing)
    slide_onto(harness, Play(seat, JOKER))
    harness.tap("picked")


def _trick(players: tuple[Player, ...], harness: Harness) -> None:
    """Show a whole trick with a joker in it."""
    screen = sit(harness, four(following_joker, 0), players, facing=True)
    make_move(harness, Play(0, JOKER, Call(high=True)))
    screen.table.submit(screen.table.view(1).legal_moves[0], screen.table.revision)
    until_the_trick_is_taken(harness)


def _remark(harness: Harness) -> None:
    remark(ONE_GUEST, 2, harness, TRADITIONAL)


def _unsaved(harness: Harness) -> None:
    sit(harness, four(following_nine, 0), ONE_GUEST)
    harness.lose_the_data_folder()
    harness.wait(0)
    harness.wait(TOAST)


def _announced(
    harness: Harness, rules: Rules, special: Special, players: tuple[Player, ...], seconds: float, **changes: bool
) -> None:
    """Show the notice with which the first deal of a special kind begins."""
    whole = played_game(0, rules)
    number = next(deal.number for deal in whole.deals if deal.special is special)
    screen = sit(harness, whole.before_deal(number), players, **changes)
    screen.playback.add([screen.table.moment(Dealt(number))])
    harness.wait(0)
    harness.wait(seconds)


def _on_trial(harness: Harness) -> None:
    harness.replace_parts(store=Store(None, on_trial=True))
    harness.tap("new-game", "people-4")


@cache
def _special_position(special: Special, moves: int, seat: int = 0) -> Game:
    """Return the game at the seat's first turn after so many moves of the first deal of this kind."""
    whole = played_game(0, EVERY_RULE)
    deal = next(deal for deal in whole.deals if deal.special is special)
    game = whole.before_deal(deal.number).replayed(deal.moves[:moves])
    while game.turn != seat:
        game = game.after(deal.moves[len(game.deal.moves)])
    return game


def _special_alone(special: Special, moves: int, harness: Harness) -> None:
    sit(harness, _special_position(special, moves))


def _special_friends(harness: Harness) -> None:
    sit(harness, _special_position(Special.GOLDEN, 10, 1), FRIENDS, facing=True)


_announced_in_classic = partial(_announced, rules=EVERY_RULE, players=RIVALS, seconds=3)
_announced_for_four = partial(_announced, rules=TRADITIONAL, special=Special.NO_TRUMP, seconds=1.2, facing=True)

SCENES: dict[str, Scene] = {
    "new-game-special": steps("new-game", "house-rules", "misere", "golden", "done"),
    **{f"table-special-{special}-announced": partial(_announced_in_classic, special=special) for special in Special},
    **{f"table-special-{special}": partial(_special_alone, special, 9) for special in Special},
    "table-special-no-trump-bidding": partial(_special_alone, Special.NO_TRUMP, 0),
    "friends-special": _special_friends,
    "new-game-four-on-trial": _on_trial,
    "new-game-four": steps("new-game", "people-4"),
    "new-game-four-alone": steps("new-game", "traditional"),
    "new-game-four-two": steps("new-game", "traditional", "people-2", "house-rules", "blind-deals", "misere", "done"),
    "new-game-four-rules": steps("new-game", "people-4", "house-rules"),
    "table-four-bidding": _at(bidding_nine, 0, ONE_GUEST),
    "table-four-blind": _at(_blind, 0, ONE_GUEST),
    "table-four-your-turn": _at(following_nine, 0, ONE_GUEST),
    "table-four-hint": _at(leading_joker, 0, ONE_GUEST, "hint"),
    "table-four-no-trump": _at(_joker_turned, 0, ONE_GUEST),
    "table-four-misere": _at(_in_a_misere, 0, ONE_GUEST),
    "table-four-announced": partial(_announced_for_four, players=ONE_GUEST),
    "table-four-joker-leads": _at(leading_joker, 0, ONE_GUEST, "card-JO", "card-JO"),
    "table-four-joker-follows": _at(following_joker, 0, ONE_GUEST, "card-JO", "card-JO"),
    "table-four-forced": partial(_forced, 0, ONE_GUEST),
    "table-four-trick": partial(_trick, ONE_GUEST),
    "table-four-remark": _remark,
    "table-four-unsaved": _unsaved,
    "friends-four": _at(following_nine, 2, FOUR_FRIENDS, facing=True),
    "friends-four-peek": _at(following_nine, 1, FOUR_FRIENDS, uncover_hand, facing=True),
    "friends-four-bid": _at(bidding_nine, 3, FOUR_FRIENDS, uncover_hand, facing=True),
    "friends-four-open": _at(following_nine, 0, FOUR_FRIENDS, facing=True, open_hands=True),
    "friends-four-two": _at(following_nine, 0, TWO_FRIENDS, facing=True),
    "friends-four-misere": _at(_in_a_misere, 2, TWO_FRIENDS, facing=True),
    "friends-four-no-trump": _at(_joker_turned, 0, TWO_FRIENDS, facing=True),
    "friends-four-announced": partial(_announced_for_four, players=TWO_FRIENDS),
    "friends-four-upright": _at(following_nine, 3, FOUR_FRIENDS),
    "friends-four-upright-hint": _at(following_nine, 1, FOUR_FRIENDS, "hint", open_hands=True),
    "friends-four-upright-peek": _at(bidding_nine, 2, FOUR_FRIENDS, uncover_hand),
    "friends-four-joker-leads": partial(_calling_the_joker, leading_joker, 1),
    "friends-four-joker-follows": partial(_calling_the_joker, following_joker, 2),
    "friends-four-joker-upright": partial(_calling_the_joker, following_joker, 3, facing=False),
    "friends-four-forced": partial(_forced, 2, FOUR_FRIENDS),
    "friends-four-trick": partial(_trick, FOUR_FRIENDS),
    "friends-four-last-trick": steps(partial(_trick, FOUR_FRIENDS), "last-trick"),
    "friends-four-players": _at(following_nine, 0, TWO_FRIENDS, "menu", "players"),
}
