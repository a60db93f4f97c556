"""Scenes of the table: alone, in company, in the lesson, and left idle."""

from collections.abc import Callable
from functools import cache, partial

from kiosk.gallery.harness import (
    SOLO,
    Harness,
    Scene,
    control_of,
    make_move,
    play_on,
    played_game,
    sample_match,
    slide_onto,
    steps,
    table_screen,
    wait,
)
from kiosk.game import BACKYARD, CLASSIC, TRADITIONAL, Bid, Game, Level, Match, Player, Rules, SeatView, TrickTaken
from kiosk.i18n import _
from kiosk.inputs import Action, Phase
from kiosk.ui import routes
from kiosk.ui.help.lessons import BASICS
from kiosk.ui.table.reactions import reaction
from kiosk.ui.table.screen import TableScreen

FRIENDS = (Player("Ольга"), Player("Max"), Player("Александра"))
RIVALS = (Player(), Player(level=Level.EXPERT), Player(level=Level.MASTER))

Wanted = Callable[[SeatView], object]  # Whether a position suits a scene.


@cache
def position(wanted: Wanted, seat: int = 0, rules: Rules = CLASSIC) -> Game:
    """Return the first position, in some sample games, where it is the seat's turn and its view is as wanted."""
    for seed in range(32):
        whole = played_game(seed, rules)
        game = whole.rewound()
        for move in whole.moves:
            if game.turn == seat and wanted(game.view(seat)):
                return game
            game = game.after(move)
    raise LookupError("no sample game has such a position")


def bidding(view: SeatView) -> bool:
    return view.deal.number == 8 and view.deal.bids.count(None) == 1


def bidding_few(view: SeatView) -> bool:
    return view.deal.number == 3 and view.deal.bids.count(None) == 1


def bidding_blind(view: SeatView) -> bool:
    return view.deal.cards_hidden


def following(view: SeatView) -> bool:
    return view.deal.number == 8 and len(view.deal.plays) == 2 and 1 < len(view.legal_cards) < len(view.hand)


def trumping(view: SeatView) -> bool:
    """Whether the seat has none of the suit led and must trump, after the first trick and with five cards or more."""
    led = view.deal.trick.cards[:1]
    barred = bool(led) and len(view.legal_cards) < len(view.hand) and view.legal_cards[0].suit is not led[0].suit
    return barred and len(view.hand) > 4 and bool(view.deal.tricks)


def forced(view: SeatView) -> bool:
    return len(view.legal_cards) == 1 and len(view.hand) > 4


def _one_card(view: SeatView) -> bool:
    return view.deal.size == 1 and view.deal.bids.count(None) == 1


def _hopeless_bids() -> Game:
    """Return a position late in a deal of eight, with a bid of 8 out of reach, a pass, and a bid of 2 overrun."""
    game = position(lambda view: view.deal.number == 8 and not view.deal.moves, played_game().deals[7].first)
    while game.turn is not None and not (game.turn == 0 and len(game.deal.tricks) >= 5):
        view = game.view(game.turn)
        game = game.after(Bid(view.seat, (8, 0, 2)[view.seat]) if view.deal.bidding else view.legal_moves[-1])
    return game


def sit(harness: Harness, game: Game, players: tuple[Player, ...] = RIVALS, **changes: bool) -> TableScreen:
    """Resume this game at the table. `changes` are fields of the Match, such as `facing`."""
    match: Match = sample_match(game, players)._replace(**changes)  # type: ignore[arg-type]
    harness.store.games.save(match)
    harness.open(routes.Resume(match))
    return table_screen(harness)


def seated(
    wanted: Wanted, seat: int = 0, players: tuple[Player, ...] = RIVALS, rules: Rules = CLASSIC, **changes: bool
) -> Scene:
    """Make a scene of the table, at a turn of the seat that is as wanted."""
    return lambda harness: sit(harness, position(wanted, seat, rules), players, **changes)


def _alone(wanted: Wanted, *then: Scene | str) -> Scene:
    return steps(seated(wanted), *then, wait(0.5))


def _friends(wanted: Wanted, seat: int, *then: Scene | str, **changes: bool) -> Scene:
    return steps(seated(wanted, seat, FRIENDS, CLASSIC, **changes), *then)


def _movers_view(harness: Harness) -> SeatView:
    """Return the view of the seat whose turn it is."""
    table = table_screen(harness).table
    assert table.turn is not None
    return table.view(table.turn)


def _lift_a_card(harness: Harness) -> None:
    harness.tap(control_of(_movers_view(harness).legal_moves[-1]))


def _barred_card(view: SeatView) -> str:
    """Return the id of a card that may not be played."""
    return next(f"card-{card}" for card in view.hand if card not in view.legal_cards)


def uncover_hand(harness: Harness) -> None:
    """Keep a finger on the place of the seat whose turn it is, which shows its cards."""
    harness.hold(f"spot-{_movers_view(harness).seat}")


def _peek(harness: Harness) -> None:
    """Uncover the hand, and slide the finger onto one of its moves."""
    uncover_hand(harness)
    harness.touch(Phase.MOVE, harness.centre_of(control_of(_movers_view(harness).legal_moves[-2])))


def _peek_at_a_barred_card(harness: Harness) -> None:
    uncover_hand(harness)
    harness.touch(Phase.MOVE, harness.centre_of(_barred_card(_movers_view(harness))))


def _read_why(harness: Harness) -> None:
    harness.tap("hint", "yes")
    _peek(harness)
    harness.touch(Phase.MOVE, harness.centre_of("why"))


def until_the_trick_is_taken(harness: Harness) -> None:
    playback = table_screen(harness).playback
    harness.until(lambda: isinstance(playback.moment.event, TrickTaken))


def _dealing(harness: Harness) -> None:
    harness.open(routes.Start(sample_match(played_game().rewound(), SOLO)))
    harness.wait(0.8)


def _hooked(harness: Harness) -> None:
    view = sit(harness, position(bidding_few, 0, BACKYARD)).table.view(0)
    harness.tap(f"bid-{BACKYARD.hooked_bid(view.deal.size, view.deal.bids) or 0}")


def _friends_picked(harness: Harness) -> None:
    slide_onto(harness, sit(harness, position(following, 1), FRIENDS, facing=True).table.view(1).legal_moves[-1])


def _two_friends(harness: Harness) -> None:
    sit(harness, _hopeless_bids(), (Player("Анна-Вероника"), FRIENDS[1], RIVALS[2]), facing=True)


def _waiting_by_keys(harness: Harness) -> None:
    sit(harness, position(following, 1))
    harness.host.keys_in_use = True
    harness.wait(0)


def deal_end(
    harness: Harness,
    number: int,
    players: tuple[Player, ...] = RIVALS,
    rules: Rules = CLASSIC,
    seconds: float = 3,
    **changes: bool,
) -> None:
    """Play the last card of that deal, and let so many seconds of its scoring pass."""
    game = played_game(0, rules)
    sit(harness, game.before_deal(number).replayed(game.deals[number - 1].moves[:-1]), players, **changes)
    while not harness.has("next-deal"):
        play_on(harness)
    harness.wait(seconds)


def follow_the_lesson(harness: Harness) -> None:
    """Do what the lesson asks for next, or else wait a little."""
    top = harness.host.top
    if harness.has("try-it"):
        harness.tap("try-it")
    elif isinstance(top, TableScreen) and top.awaited and top.driver.advised:
        make_move(harness, top.driver.advised)
    else:
        play_on(harness, patience=1)


def lesson(route: routes.Route, deal: int, control: str, harness: Harness) -> None:
    """Follow a lesson until this control appears, in this deal or on the page that introduces it."""
    harness.open(route)
    current_deal = 1
    while not (current_deal == deal and harness.has(control)):
        was_scoring = harness.has("next-deal")
        follow_the_lesson(harness)
        if was_scoring and harness.has("try-it"):
            current_deal += 1
    harness.wait(3)


def _calling_in_the_lesson(harness: Harness) -> None:
    lesson(routes.JokerLesson(), 3, "card-JO", harness)
    while not harness.has("call-+H"):
        harness.tap("card-JO")


def remark(players: tuple[Player, ...], seat: int, harness: Harness, rules: Rules = CLASSIC) -> None:
    """Have the animal in that seat make a blind bid that it remarks on."""
    table = sit(harness, position(bidding_blind, seat, rules), players).table
    deal = table.moment().deal
    match = table.match
    bids = (Bid(seat, tricks) for tricks in range(deal.size + 1))
    spoken = (bid for bid in bids if reaction(bid, deal.after(bid), match.sheet, players, match.id, ()))
    table.submit(next(spoken), table.revision)
    harness.wait(0)
    harness.wait(0.3)


def _still_playing(harness: Harness) -> None:
    sit(harness, position(following))
    harness.wait(harness.host.idle.wakes_at - harness.host.now)


def _attract(shown: str, harness: Harness) -> None:
    """Leave the box alone until the attract screen shows these words."""
    if shown == "Leaderboard":
        harness.store.games.save(sample_match(played_game(), FRIENDS))
    while not harness.host.idle.asleep:
        harness.wait(harness.host.idle.wakes_at - harness.host.now)
    harness.until(lambda: any(words.text == _(shown) for words in harness.host.page.words), step=0.1)


def _friends_take_back(harness: Harness, on_phones: tuple[int, ...] = (), **changes: bool) -> None:
    players = (Player("Максимилиан"), Player("Владислава"), FRIENDS[2])
    table = sit(harness, position(following), players, **changes).table
    for seat in on_phones:
        table.set_phone(seat, f"{seat}" * 64)
    table.take_back(0, table.revision)
    harness.wait(0)


_with_one_animal = seated(following, 0, (*FRIENDS[:2], RIVALS[2]))

SCENES: dict[str, Scene] = {
    "table-dealing": _dealing,
    "table-bidding": _alone(bidding),
    "table-bidding-few": _alone(bidding_few),
    "table-bidding-blind": _alone(bidding_blind),
    "table-bidding-hint": _alone(bidding, "hint"),
    "table-bid-picked": _alone(_one_card, "bid-1"),
    "table-far-off": lambda harness: sit(harness, _hopeless_bids()),
    "table-waiting-keys": _waiting_by_keys,
    "table-hook": _hooked,
    "table-your-turn": _alone(following),
    "table-forced": _alone(forced),
    "table-lifted": _alone(following, _lift_a_card),
    "table-keys": _alone(following, lambda harness: harness.press(Action.OK)),
    "table-hint": _alone(following, "hint"),
    "table-refused": steps(seated(trumping), lambda harness: harness.tap(_barred_card(_movers_view(harness)))),
    "table-trick": steps(seated(following), _lift_a_card, _lift_a_card, until_the_trick_is_taken),
    "table-last-trick": _alone(trumping, "last-trick"),
    "table-take-back": _alone(trumping, "take-back"),
    "table-menu": _alone(following, "menu"),
    "table-remark": partial(remark, RIVALS, 1),
    "friends-remark": partial(remark, (RIVALS[2], Player(), Player()), 0),
    "friends-hidden": _friends(following, 1),
    "friends-peek": _friends(following, 1, _peek),
    "friends-hint-asks": _friends(following, 0, "hint"),
    "friends-peek-hint": _friends(following, 0, "hint", "yes", _peek),
    "friends-peek-why": _friends(following, 1, _read_why),
    "friends-peek-refused": _friends(trumping, 2, _peek_at_a_barred_card),
    "friends-flat-why": _friends(following, 1, _read_why, facing=True),
    "friends-bid": _friends(bidding, 2, _peek),
    "friends-blind": _friends(bidding_blind, 0),
    "friends-open": _friends(following, 2, open_hands=True),
    "friends-flat": _friends(following, 1, facing=True),
    "friends-flat-peek": _friends(following, 2, _peek, facing=True),
    "friends-flat-bid": _friends(bidding, 1, _peek, facing=True),
    "friends-flat-open": _friends(following, 1, facing=True, open_hands=True),
    "friends-flat-hint": _friends(bidding, 2, "hint", "yes", _peek, facing=True),
    "friends-flat-one-card": _friends(_one_card, 0, _peek, facing=True),
    "friends-flat-picked": _friends_picked,
    "friends-flat-two": _two_friends,
    "friends-take-back": _friends_take_back,
    "friends-take-back-flat": partial(_friends_take_back, facing=True),
    "friends-take-back-phones": partial(_friends_take_back, on_phones=(1, 2)),
    "friends-players": steps(_with_one_animal, "menu", "players"),
    "friends-takeover": steps(_with_one_animal, "menu", "players", "swap-1"),
    "deal-end": partial(deal_end, number=6),
    "deal-end-cheer": partial(deal_end, number=6, seconds=0.5),
    "deal-end-coins": partial(deal_end, number=8, players=FRIENDS, seconds=1.6, facing=True),
    "deal-end-last": partial(deal_end, number=16, players=FRIENDS),
    "deal-end-misere": partial(deal_end, number=13, rules=Rules(short=True, misere=True, golden=True)),
    "deal-end-two": partial(deal_end, number=8, players=(*FRIENDS[1:], RIVALS[2]), facing=True),
    "deal-end-four": partial(deal_end, number=9, players=(*RIVALS, RIVALS[1]), rules=TRADITIONAL),
    "deal-end-four-flat": partial(deal_end, number=20, players=(*FRIENDS, Player()), rules=TRADITIONAL, facing=True),
    "lesson-joker-playing": partial(lesson, routes.JokerLesson(), 2, "card-JO"),
    "lesson-joker-calling": _calling_in_the_lesson,
    **{f"lesson-idea-{n}": partial(lesson, routes.Lesson(), n, "try-it") for n in range(1, len(BASICS.deals) + 1)},
    "lesson-playing": partial(lesson, routes.Lesson(), 1, "card-AS"),
    "lesson-result": partial(lesson, routes.Lesson(), 1, "next-deal"),
    "lesson-following": partial(lesson, routes.Lesson(), 3, "card-KC"),
    "lesson-bidding": partial(lesson, routes.Lesson(), 5, "bid-1"),
    "lesson-won": partial(lesson, routes.Lesson(), 6, "play"),
    "lesson-joker-idea": partial(lesson, routes.JokerLesson(), 1, "try-it"),
    "idle-still-playing": _still_playing,
    "idle-attract": partial(_attract, "led"),
    "idle-leaderboard": partial(_attract, "Leaderboard"),
}
