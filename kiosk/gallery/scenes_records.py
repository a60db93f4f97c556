"""Scenes of the keyboard, the leaderboard, a person's page, past and unfinished games, and the choice of look."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from random import Random

from kiosk.gallery.harness import Harness, Scene, played_game, sample_match, steps
from kiosk.game import BACKYARD, CLASSIC, Level, Mark, Match, Player, Rules, Sheet, Tally, with_item
from kiosk.inputs import Action
from kiosk.league.checkpoints import rated_up_to_here
from kiosk.league.counting import League
from kiosk.storage import Finished, Store
from kiosk.storage.games import GameResults
from kiosk.ui import routes

NAMES = ("Ольга", "Marta", "Пётр", "Sam", "Женя", "Aigerim", "Tom", "Вера")
WIDEST = ("Щ" * 12, "W" * 12, "Ш" * 12)
_FIRST_EVENING = datetime(2026, 5, 1, 19, 5)
_LONGEST_RULES = Rules(short=True, paid_pass=True)
_FOR_FOUR = Rules(traditional_sheet=True, one_way=True, players=4)
_COMPUTERS = (Player(level=Level.EXPERT), Player(level=Level.NOVICE))
_REGULARS = ("Аня", "Боря", "Marta", "Sam", "Вера", "Пётр", "Aigerim", "Tom")
_AVATARS = ("pilot", "captain", "singer", "student", "granny")
_LEVELS = (Level.NOVICE, Level.NOVICE, Level.STEADY, Level.STEADY)


def use_store(harness: Harness, store: Store, league: type[League] = League) -> None:
    harness.store = store
    harness.replace_parts(store=store, league=league(store))
    harness.host.open(routes.Home())


def use_dated_store(harness: Harness, days_apart: float) -> None:
    """Give the box a new store, in which each game ends so many days after the one before."""
    times = (_FIRST_EVENING + timedelta(number * days_apart) for number in count())
    use_store(harness, Store(None, now=lambda: next(times).isoformat()))


def fill(harness: Harness, games: int = 24, names: Sequence[str] = NAMES) -> None:
    """Give the box some weeks of history."""
    moments = (_FIRST_EVENING + timedelta(days=int(n * 0.45 + n % 5 * 0.2), minutes=n * 7 % 180) for n in range(games))
    times = iter(sorted(moments))
    use_store(harness, Store(None, now=lambda: next(times).isoformat()))
    for number in range(games):
        people = [Player(names[(number + step) % len(names)] if number % 7 != 3 else "") for step in (0, 1, 3)]
        players = (*people[: 1 + number % 3], *_COMPUTERS)[:3]
        match = sample_match(played_game(number % 3, BACKYARD if number % 9 == 2 else CLASSIC), players, number + 1)
        marks = {1: Mark.HINTS, 6: Mark.TAKEOVER}.get(number % 10)
        harness.store.games.save(match.marked(marks) if marks else match)
        harness.store.names.note(people[0].name)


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
    harness.open(routes.AskName(name, harness.store.names.note, ("Sam",)))


def keyboard_by_buttons(harness: Harness) -> None:
    keyboard(harness, "Ол")
    harness.press(Action.MENU, Action.MENU, Action.LEFT)


def leaderboard_worst(harness: Harness) -> None:
    """Show the leaderboard with the widest names and the largest numbers."""
    store = Store(None, now=lambda: "2026-12-28T20:48:00")
    store.results.__class__ = _VeteranResults
    use_store(harness, store)
    for number in range(4):
        match = sample_match(played_game(0, _LONGEST_RULES), tuple(map(Player, WIDEST)), number)
        harness.store.games.save(match._replace(marks=frozenset((Mark.HINTS, Mark.TAKEOVER, Mark.LESSON))))
    harness.store.games.save(sample_match(played_game(), tuple(map(Player, WIDEST)), 4))
    harness.tap("leaderboard")


def unfinished(harness: Harness, names: Sequence[str] = NAMES, games: int = 3) -> None:
    """Put so many games aside, every third with real cards, and open their list."""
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


def _regulars(harness: Harness, names: Sequence[str] = _REGULARS, games: int = 36) -> None:
    """Save the games of some regular guests. The first of them comes most often, and mostly wins."""
    chance = Random(3)
    use_dated_store(harness, days_apart=1 / 1.07)
    for number in range(games):
        game = played_game(number % 3)
        others = [Player(name) for name in dict.fromkeys(chance.choices(names[1:], range(len(names) - 1, 0, -1), k=2))]
        real_cards = number % 9 == 4
        computer = Player() if real_cards else Player(level=_LEVELS[number * len(_LEVELS) // games])
        seated = [*others[: number % 4], computer, computer][:2]
        best_first = sorted(game.rules.seats, key=game.sheet.places.__getitem__)
        seated.insert(best_first[chance.choice((0, 0, 0, 1, 2))], Player(names[0]))
        match = sample_match(game, tuple(seated), number + 1)
        harness.store.games.save(match._replace(game=Tally(game.sheet)) if real_cards else match)
    for name, avatar in zip(names, _AVATARS, strict=False):
        harness.store.names.choose_avatar(name, avatar)


def _page(*taps: str, names: Sequence[str] = _REGULARS, games: int = 36) -> Scene:
    """Make a scene of the first regular's own page."""
    regulars = partial(_regulars, names=names, games=games)
    return steps(regulars, lambda harness: harness.host.open(routes.PlayerPage(names[0])), *taps)


def _show_result(harness: Harness, match: Match, *waits: float) -> None:
    """Save a finished match, open its result, and draw a frame after each of these waits."""
    harness.store.games.save(match)
    harness.host.open(routes.Result(match))
    for seconds in waits:
        harness.wait(seconds)


def _unrated(harness: Harness) -> None:
    harness.store.games.save(_last_game(_REGULARS).marked(Mark.HINTS))
    harness.host.open(routes.PlayerPage(_REGULARS[0]))


def _last_game(names: Sequence[str]) -> Match:
    """Return a finished game that the first of these guests has won."""
    game = played_game(0)
    seated = [Player(names[1]), Player(level=Level.EXPERT)]
    seated.insert(game.sheet.winners[0], Player(names[0]))
    return sample_match(game, tuple(seated), 1000)


def _result(harness: Harness, names: Sequence[str] = _REGULARS, marks: Sequence[Mark] = ()) -> None:
    _regulars(harness, names, 12)
    match = _last_game(names)._replace(marks=frozenset(marks), earlier=(-40, 95, -55))
    _show_result(harness, match, 30, 30)


def _trophies(harness: Harness, rules: Rules = CLASSIC, seconds: float = 1, name: str = _REGULARS[0]) -> None:
    """Show a first win against the novices, so many seconds into the ceremony of the trophies."""
    game = played_game(0, rules)
    seated = with_item((Player(level=Level.NOVICE),) * rules.players, game.sheet.winners[0], Player(name))
    match = sample_match(game, seated)
    _show_result(harness, match, 2.6, seconds)


def _result_explained(harness: Harness, others: Player, marks: Sequence[Mark] = (), earlier: int = 12) -> None:
    """Show a win against two players like `others`, by a guest who has beaten masters in `earlier` games."""
    game = played_game(0)
    winner = game.sheet.winners[0]
    for number in range(earlier):
        players = with_item((Player(level=Level.MASTER),) * 3, winner, Player(_REGULARS[0]))
        harness.store.games.save(sample_match(game, players, number))
    match = sample_match(game, with_item((others,) * 3, winner, Player(_REGULARS[0])), 1000)
    for mark in marks:
        match = rated_up_to_here(match, mark)
    _show_result(harness, match, 30, 30)


def _result_of_six(harness: Harness) -> None:
    sheet = Sheet(Rules.traditional(6), 0)
    for number, terms in enumerate(sheet.rules.schedule):
        taken = with_item((0,) * 6, number * number % 6, terms.size)
        sheet = sheet.written(with_item(taken, number % 6, terms.size - 1) if terms.has_bids else (None,) * 6, taken)
    match = Match.of("f" * 16, tuple(map(Player, _REGULARS[:6])), Tally(sheet))._replace(
        earlier=(-1200, 95, 0, 2400, 7, 310)
    )
    _show_result(harness, match, 30)


SCENES: dict[str, Scene] = {
    "keyboard": keyboard,
    "keyboard-by-buttons": keyboard_by_buttons,
    "keyboard-signs": steps(partial(keyboard, name=WIDEST[0]), "alphabet-signs"),
    "keyboard-refusal": steps(partial(keyboard, name="sam"), "done"),
    "records-leaderboard": steps(fill, "leaderboard"),
    "records-leaderboard-last": steps(fill, "leaderboard", "next"),
    "records-leaderboard-empty": steps("leaderboard"),
    "records-leaderboard-worst": leaderboard_worst,
    "records-past": steps(partial(fill, games=13), "leaderboard", "past-games"),
    "records-past-worst": steps(leaderboard_worst, "past-games"),
    "records-unfinished": unfinished,
    "records-unfinished-empty": partial(unfinished, games=0),
    "records-unfinished-worst": partial(unfinished, names=WIDEST, games=6),
    "records-unfinished-discard": unfinished_discard,
    "looks-deck": steps("looks"),
    "looks-back": steps("looks", "kind-back", "back-khokhloma"),
    "looks-table": steps("looks", "kind-table", "table-walnut"),
    "player-board": steps(_regulars, "leaderboard"),
    "player-board-real": steps(_regulars, "leaderboard", "board-real"),
    "player-board-worst": steps(partial(_regulars, names=WIDEST), "leaderboard"),
    "player-page": _page(),
    "player-page-new": _page("tab-rivals", games=1),
    "player-page-real": _page("tab-real"),
    "player-page-unrated": _unrated,
    "player-rivals": _page("tab-rivals"),
    "player-rivals-worst": _page("tab-rivals", names=WIDEST),
    "player-animals": _page("tab-animals"),
    "player-avatars": _page("avatar", games=1),
    "player-games": _page("past-games"),
    "player-challenge": _page("tab-animals", "play", games=4),
    "player-result": _result,
    "player-trophy": _trophies,
    "player-trophy-after": partial(_trophies, seconds=30),
    "player-trophy-four": partial(_trophies, rules=_FOR_FOUR, name=WIDEST[1]),
    "player-trophy-four-after": partial(_trophies, rules=_FOR_FOUR, seconds=30),
    "player-result-unrated": partial(_result, names=WIDEST, marks=(Mark.HINTS, Mark.TAKEBACK)),
    "player-result-in-part": partial(_result_explained, others=Player(level=Level.MASTER), marks=[Mark.HINTS]),
    "player-result-fell": partial(_result_explained, others=Player(level=Level.NOVICE)),
    "player-result-nameless": partial(_result_explained, others=Player(), earlier=0),
    "player-result-six": _result_of_six,
    "player-last-company": steps(partial(_regulars, games=4), "new-game"),
    "player-last-company-real": _page("tab-real", "play", games=5),
    "player-last-company-worst": steps(partial(_regulars, names=WIDEST, games=4), "new-game"),
}
