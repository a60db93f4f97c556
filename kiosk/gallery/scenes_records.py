"""The keyboard, the leaderboard, past and unfinished games, and the choice of look."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cached_property, partial

from kiosk.gallery.harness import Harness, Scene, played_game, sample_match, tapping
from kiosk.game import BACKYARD, CLASSIC, Level, Mark, Player, Rules, Tally
from kiosk.inputs import Action
from kiosk.league.counting import League
from kiosk.league.people import People
from kiosk.storage import Finished, Store
from kiosk.storage.games import GameResults
from kiosk.storage.journal.boards import board_of
from kiosk.storage.journal.state import JournalState
from kiosk.ui import routes

NAMES = ("Ольга", "Marta", "Пётр", "Sam", "Женя", "Aigerim", "Tom", "Вера")
WIDEST = ("Щ" * 12, "W" * 12, "Ш" * 12)
_LONGEST_RULES = Rules(short=True, paid_pass=True)
_COMPUTERS = (Player(level=Level.EXPERT), Player(level=Level.NOVICE))


def use_store(harness: Harness, store: Store, league: type[League] = League) -> None:
    harness.store = store
    harness.host.parts = harness.host.parts._replace(store=store, league=league(store))
    harness.host.open(routes.Home())


def fill(harness: Harness, games: int = 24, names: Sequence[str] = NAMES) -> None:
    """Give the box some weeks of history."""
    start = datetime(2026, 5, 1, 19, 5)
    moments = (start + timedelta(days=int(n * 0.45 + n % 5 * 0.2), minutes=n * 7 % 180) for n in range(games))
    times = iter(sorted(moments))
    use_store(harness, Store(None, now=lambda: next(times).isoformat()))
    for number in range(games):
        people = [Player(names[(number + step) % len(names)] if number % 7 != 3 else "") for step in (0, 1, 3)]
        players = (*people[: 1 + number % 3], *_COMPUTERS)[:3]
        match = sample_match(played_game(number % 3, BACKYARD if number % 9 == 2 else CLASSIC), players, number + 1)
        marks = {1: Mark.HINTS, 6: Mark.TAKEOVER}.get(number % 10)
        harness.store.games.save(match.marked(marks) if marks else match)
        harness.store.names.note(people[0].name)


class _VeteranLeague(League):
    """A league with the widest names and figures."""

    @cached_property
    def people(self) -> People:
        ledger = JournalState()
        ledger.names = {str(number): WIDEST[number % 3] + " " * (number // 3) for number in range(6)}
        rows = {key: [100_000, 99_999, -1280, -128_000_000, 1, 1] for key in ledger.names}
        ledger.boards = {board_of(rules): rows for rules in (_LONGEST_RULES, Rules(True, True, True))}
        return People((), ledger)


class _VeteranResults(GameResults):
    """Results that pretend to 100,000 games."""

    count = 100_000
    season = 128

    def finished(self, skip: int, limit: int) -> tuple[Finished, ...]:
        games = super().finished(self.count - limit, limit)
        for game in games:
            game.number += self.count - skip - limit
        return games


def keyboard(harness: Harness, name: str = "") -> None:
    for recent in NAMES:
        harness.store.names.note(recent)
    harness.host.open(routes.AskName(name, harness.store.names.note, ("Sam",)))
    harness.wait(0)


def keyboard_by_buttons(harness: Harness) -> None:
    keyboard(harness, "Ол")
    harness.press(Action.MENU, Action.MENU, Action.LEFT)


def keyboard_signs(harness: Harness) -> None:
    keyboard(harness, WIDEST[0])
    harness.tap("alphabet-signs")


def keyboard_refusal(harness: Harness) -> None:
    keyboard(harness, "sam")
    harness.tap("done")


def leaderboard(harness: Harness) -> None:
    fill(harness)
    harness.tap("leaderboard")


def leaderboard_last_leaf(harness: Harness) -> None:
    leaderboard(harness)
    harness.tap("next")


def leaderboard_worst(harness: Harness) -> None:
    store = Store(None, now=lambda: "2026-12-28T20:48:00")
    store.results.__class__ = _VeteranResults
    use_store(harness, store, _VeteranLeague)
    for number in range(4):
        match = sample_match(played_game(0, _LONGEST_RULES), tuple(map(Player, WIDEST)), number)
        harness.store.games.save(match._replace(marks=frozenset((Mark.HINTS, Mark.TAKEOVER, Mark.LESSON))))
    harness.tap("leaderboard")


def past_games(harness: Harness) -> None:
    fill(harness, 13)
    harness.tap("leaderboard", "past-games")


def past_games_worst(harness: Harness) -> None:
    leaderboard_worst(harness)
    harness.tap("past-games")


def unfinished(harness: Harness, names: Sequence[str] = NAMES, games: int = 3) -> None:
    for number in range(games):
        people = [Player(names[(number * 2 + step) % len(names)]) for step in range(3)]
        game = played_game(number % 3).rewound(60 + number * 35)
        match = sample_match(game, (*people[: 1 + number % 3], *_COMPUTERS)[:3], number)
        harness.store.games.save(match._replace(game=Tally(game.sheet)) if number % 3 == 2 else match)
    harness.store.games.put_aside()
    harness.host.open(routes.Unfinished())


def unfinished_discard(harness: Harness) -> None:
    harness.host.configure({"owner.guests_may_erase": True})
    unfinished(harness, WIDEST)
    harness.tap(f"discard-{harness.store.games.unfinished[0].id}")


SCENES: dict[str, Scene] = {
    "keyboard": keyboard,
    "keyboard-by-buttons": keyboard_by_buttons,
    "keyboard-signs": keyboard_signs,
    "keyboard-refusal": keyboard_refusal,
    "records-leaderboard": leaderboard,
    "records-leaderboard-last": leaderboard_last_leaf,
    "records-leaderboard-empty": tapping("leaderboard"),
    "records-leaderboard-worst": leaderboard_worst,
    "records-past": past_games,
    "records-past-worst": past_games_worst,
    "records-unfinished": unfinished,
    "records-unfinished-empty": partial(unfinished, games=0),
    "records-unfinished-worst": partial(unfinished, names=WIDEST, games=6),
    "records-unfinished-discard": unfinished_discard,
    "looks-deck": tapping("looks"),
    "looks-back": tapping("looks", "kind-back", "back-khokhloma"),
    "looks-table": tapping("looks", "kind-table", "table-walnut"),
}
