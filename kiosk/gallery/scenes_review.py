"""Scenes of a game's review, of the daily challenge and of the joker's lesson."""

from concurrent.futures import Future
from functools import cache, partial

from kiosk.background import at_once
from kiosk.bots.verdict import Costs
from kiosk.gallery.harness import Harness, Scene, play_on, played_game, sample_match, steps, wait
from kiosk.gallery.inline import InlineThinker
from kiosk.gallery.scenes_table import lesson
from kiosk.game import CLASSIC, JOKER, TRADITIONAL, Bid, Level, Move, Play, Player, Rules, SeatView
from kiosk.session.challenge import begin_today
from kiosk.session.judge import Judge, VerdictRequest
from kiosk.storage.journal.challenges import FirstTry
from kiosk.ui import routes
from kiosk.ui.review.deals import ReviewScreen

_TRIES = (
    FirstTry(0, "Аня", 142, given_away=11),
    FirstTry(1, "Max", -12, given_away=4),
    FirstTry(2, "Александрина", 96, given_away=11),
    FirstTry(3, "Боря", 31),
    FirstTry(4, "WWWWWWWWWWWW", -118, given_away=126),
    FirstTry(5, "Olga", moves=""),
    FirstTry(6, "Тимур", 8, given_away=37),
    FirstTry(7, "Kate"),
)
_ALONE = (Player(), Player(level=Level.EXPERT), Player(level=Level.MASTER))
_FRIENDS = (Player("Александрина"), Player("Max"), Player("Константин М"))


def _note_tries(harness: Harness, tries: int) -> None:
    parts = harness.host.parts
    day = begin_today(parts.store, parts.clock, harness.host.now, parts.random)
    for first in _TRIES[:tries]:
        parts.store.daily.note_try(day, first)


def _board(harness: Harness, tries: int = 6, name: str = "") -> None:
    """Open the daily challenge with so many tries on its list, and choose `name` if one is given."""
    _note_tries(harness, tries)
    harness.tap("daily")
    if name:
        harness.store.names.note(name)
        harness.tap("name", "recent-0")


def _table(harness: Harness, name: str) -> None:
    _board(harness, name=name)
    harness.tap("start")
    harness.until(lambda: harness.has("bid-0"))


def _played_until(control: str, harness: Harness) -> None:
    """Play the daily challenge until this control is on the screen."""
    harness.host.choose("pace", "instant")
    _table(harness, "Константин М")
    while not harness.has(control):
        play_on(harness)
    harness.host.choose("pace", "normal")
    harness.wait(6)


def _poster(harness: Harness) -> None:
    _note_tries(harness, len(_TRIES))
    harness.host.open(routes.Attract())
    harness.wait(7)


@cache
def _costs(view: SeatView) -> Future[Costs | None]:
    return InlineThinker().ask_costs(view)


class _QuickCoach(InlineThinker):
    """A coach whose judgements are cached across scenes. It never finishes those after deal `last_deal`."""

    def __init__(self, last_deal: int) -> None:
        self._last_deal = last_deal

    def ask_costs(self, view: SeatView) -> Future[Costs | None]:
        return at_once(_costs(view).result) if view.deal.number <= self._last_deal else Future()


def overview(
    harness: Harness, players: tuple[Player, ...] = _ALONE, rules: Rules = CLASSIC, done: bool = True
) -> ReviewScreen:
    """Open the review of a sample game. Unless it is `done`, the coach has judged only eight deals."""
    harness.replace_parts(thinker=_QuickCoach(rules.deals if done else 8))
    harness.open(routes.Review(sample_match(played_game(0, rules), players)))
    assert isinstance(harness.host.top, ReviewScreen)
    return harness.host.top


def _overview_of_four(harness: Harness) -> None:
    overview(harness, (*_FRIENDS, Player("Оля")), Rules.from_names(["traditional", "one-way"], 4))


def _joker(harness: Harness) -> None:
    """Show a whole trick that the joker led, in a deal without bids."""
    deals = (deal for deal in played_game(0, TRADITIONAL).deals if not deal.terms.has_bids)
    deal, trick = next((deal, trick) for deal in deals for trick in deal.tricks if trick.cards[0] == JOKER)
    screen = overview(harness, (*_FRIENDS, Player("Оля")), TRADITIONAL, done=False)
    screen.open_deal(deal.number, deal.moves.index(trick.plays[-1]) + 1)
    harness.wait(0)


def _mistake(kind: type[Move], harness: Harness) -> None:
    """Show the game's costliest bid or card."""
    screen = overview(harness, _ALONE if kind is Bid else _FRIENDS)
    mistakes = VerdictRequest(Judge(harness.host.parts.thinker), played_game(0, CLASSIC), 0).verdict.mistakes
    worst = max((mistake for mistake in mistakes if isinstance(mistake.played, kind)), key=lambda mistake: mistake.cost)
    screen.open_deal(worst.deal, worst.place)
    harness.wait(0)


def _overview_with_special_deals(harness: Harness) -> None:
    overview(harness, _FRIENDS, Rules(no_trump=True, misere=True, golden=True))


def _retried(harness: Harness) -> None:
    overview(harness)
    harness.tap("deal-2", "retry")
    while not harness.has("once-more"):
        play_on(harness, patience=1)


SCENES: dict[str, Scene] = {
    "daily-empty": partial(_board, tries=0),
    "daily-board": _board,
    "daily-nameless": steps(_board, "name", "done"),
    "daily-first-try": partial(_board, tries=len(_TRIES), name="Константин М"),
    "daily-practice": partial(_board, name="Аня"),
    "daily-menu": steps(partial(_table, name="Лена"), "menu"),
    "daily-continue": partial(_board, name="Olga"),
    "table-daily-practice": partial(_table, name="Аня"),
    "daily-deal": partial(_played_until, "next-deal"),
    "daily-sheet": steps(partial(_played_until, "next-deal"), "sheet", wait(1)),
    "daily-result": partial(_played_until, "done"),
    "daily-poster": _poster,
    "lesson-joker-first": partial(lesson, routes.JokerLesson(), 1, "card-JO"),
    "lesson-joker-leading": partial(lesson, routes.JokerLesson(), 4, "try-it"),
    "lesson-joker-won": partial(lesson, routes.JokerLesson(), 4, "play"),
    "review-deals": overview,
    "review-whose": partial(overview, players=_FRIENDS),
    "review-short": partial(overview, rules=Rules(short=True)),
    "review-special": _overview_with_special_deals,
    "review-special-misere": steps(_overview_with_special_deals, "next", "deal-21", *["later"] * 5),
    "review-thinking": partial(overview, done=False),
    "review-four": _overview_of_four,
    "review-four-deal": steps(_overview_of_four, "deal-11", "later"),
    "review-four-joker": _joker,
    "review-finest": steps(overview, "finest"),
    "review-retry-mistake": steps(partial(_mistake, Play), "retry"),
    "review-dealt": steps(overview, "deal-5"),
    "review-bid": partial(_mistake, Bid),
    "review-card": partial(_mistake, Play),
    "review-trick": steps(overview, "deal-7", *["later"] * 9),
    "review-end": steps(overview, "deal-5", "earlier"),
    "review-retry": steps(overview, "deal-5", "retry", lambda harness: harness.until(lambda: harness.has("hint"))),
    "review-retried": _retried,
}
