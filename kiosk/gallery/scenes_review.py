"""Scenes of a game's review and of the daily challenge. The findings and the par are made up, to save time."""

from concurrent.futures import Future
from functools import partial

from kiosk.background import at_once
from kiosk.bots.advice import Contrast, Mistake, Review, Why
from kiosk.bots.thinking import decisions
from kiosk.gallery.harness import Harness, Scene, play_on, played_game, sample_match
from kiosk.gallery.inline import InlineThinker
from kiosk.game import CLASSIC, Bid, Game, Level, Player, Rules
from kiosk.session.challenge import begin_today
from kiosk.storage.journal.challenges import FirstTry
from kiosk.ui import routes

_NAMES = ("Аня", "Max", "Александрина", "Боря", "WWWWWWWWWWWW", "Olga", "Тимур", "Kate")
_POINTS = (142, 96, 96, 31, -118, None, 8, None)
_ALONE = (Player(), Player(level=Level.EXPERT), Player(level=Level.MASTER))
_FRIENDS = (Player("Александрина"), Player("Max"), Player("Константин М"))


def _morning(harness: Harness, tries: int) -> None:
    parts = harness.host.parts
    day = begin_today(parts.store, parts.clock, harness.host.now, parts.random)
    parts.store.daily.note_par(day, (20, -12, 49, 30))
    for began, (name, points) in enumerate(zip(_NAMES[:tries], _POINTS, strict=False)):
        parts.store.daily.note_try(day, FirstTry(began, name, points))


def _board(harness: Harness, tries: int = 6, name: str = "") -> None:
    _morning(harness, tries)
    harness.tap("daily")
    if name:
        harness.store.names.note(name)
        harness.tap("name", "recent-0")


def _nameless(harness: Harness) -> None:
    _board(harness)
    harness.tap("name", "done")


def _table(harness: Harness, name: str, *taps: str) -> None:
    _board(harness, name=name)
    harness.tap("start")
    harness.until(lambda: harness.has("bid-0"))
    harness.tap(*taps)


def _played_until(control: str, harness: Harness) -> None:
    harness.host.choose("pace", "instant")
    _table(harness, "Константин М")
    while not harness.has(control):
        play_on(harness)
    harness.host.choose("pace", "normal")
    harness.wait(6)


def _sheet(harness: Harness) -> None:
    _played_until("next-deal", harness)
    harness.tap("sheet")


def _poster(harness: Harness) -> None:
    _morning(harness, len(_NAMES))
    harness.host.open(routes.Attract())
    harness.wait(7)


class _QuickCoach(InlineThinker):
    """Blames the bid and the first free card of deal 8."""

    def ask_review(self, game: Game, seat: int, deal: int | None) -> Future[Review | None]:
        mistakes = []
        for revision, view, played in list(decisions(game, seat, 8))[:2]:
            better = view.legal_moves[(view.legal_moves.index(played) + 1) % len(view.legal_moves)]
            why, whose = (Why.LESS_OVER, seat) if isinstance(played, Bid) else (Why.LEAVES_SHORT, (seat + 2) % 3)
            chances = sorted((0.23, 0.61), reverse=whose != seat)
            mistakes.append(Mistake(revision, played, better, 21.4, why, contrast=Contrast(played, whose, *chances)))
        return at_once(lambda: Review(tuple(mistakes)))


def overview(harness: Harness, players: tuple[Player, ...] = _ALONE, rules: Rules = CLASSIC) -> None:
    harness.host.parts = harness.host.parts._replace(thinker=_QuickCoach())
    harness.host.open(routes.Review(sample_match(played_game(0, rules), players)))
    harness.wait(0)


def mistake(in_the_bid: bool, harness: Harness) -> None:
    overview(harness, _ALONE if in_the_bid else _FRIENDS)
    harness.tap("deal-8", *(() if in_the_bid else ("mistake",)))


def _then(*taps: str) -> Scene:
    def scene(harness: Harness) -> None:
        overview(harness)
        harness.tap(*taps)

    return scene


def _special(harness: Harness, *taps: str) -> None:
    overview(harness, _FRIENDS, Rules(no_trump=True, misere=True, golden=True))
    harness.tap(*taps)


def _retry(harness: Harness) -> None:
    _then("deal-5", "retry")(harness)
    harness.until(lambda: harness.has("hint"))


def _retried(harness: Harness) -> None:
    _then("deal-2", "retry")(harness)
    while not harness.has("once-more"):
        play_on(harness, patience=1)


SCENES: dict[str, Scene] = {
    "daily-empty": partial(_board, tries=0),
    "daily-board": _board,
    "daily-nameless": _nameless,
    "daily-first-try": partial(_board, tries=len(_NAMES), name="Константин М"),
    "daily-practice": partial(_board, name="Аня"),
    "daily-give-up": lambda harness: _table(harness, "Лена", "menu"),
    "daily-give-up-asks": lambda harness: _table(harness, "Лена", "menu", "home"),
    "table-daily-practice": partial(_table, name="Аня"),
    "daily-deal": partial(_played_until, "next-deal"),
    "daily-sheet": _sheet,
    "daily-result": partial(_played_until, "done"),
    "daily-poster": _poster,
    "review-deals": overview,
    "review-whose": partial(overview, players=_FRIENDS),
    "review-short": partial(overview, rules=Rules(short=True)),
    "review-special": _special,
    "review-special-misere": lambda harness: _special(harness, "deal-21", *["later"] * 5),
    "review-dealt": _then("deal-9"),
    "review-bid": partial(mistake, True),
    "review-card": partial(mistake, False),
    "review-trick": _then("deal-7", *["later"] * 9),
    "review-end": _then("deal-7", "earlier"),
    "review-retry": _retry,
    "review-retried": _retried,
}
