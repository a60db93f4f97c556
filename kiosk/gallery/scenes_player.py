"""A person's page, the ratings on the result, and seating the same company again."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from random import Random

from kiosk.gallery.harness import Harness, Scene, played_game, sample_match
from kiosk.gallery.scenes_records import WIDEST, use_store
from kiosk.game import Level, Mark, Match, Player, Rules, Sheet, Tally, with_item
from kiosk.storage import Store
from kiosk.ui import routes

_REGULARS = ("Аня", "Боря", "Marta", "Sam", "Вера", "Пётр", "Aigerim", "Tom")
_AVATARS = ("pilot", "captain", "singer", "student", "granny")
_LEVELS = (Level.NOVICE, Level.NOVICE, Level.STEADY, Level.STEADY)


def _regulars(harness: Harness, names: Sequence[str] = _REGULARS, games: int = 36) -> None:
    """The first of them comes most often, and mostly wins."""
    chance, days = Random(3), count()
    use_store(
        harness, Store(None, now=lambda: (datetime(2026, 5, 1, 19, 5) + timedelta(next(days) / 1.07)).isoformat())
    )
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


def _board(harness: Harness, *taps: str, names: Sequence[str] = _REGULARS) -> None:
    _regulars(harness, names)
    harness.tap("leaderboard", *taps)


def _page(*taps: str, names: Sequence[str] = _REGULARS, games: int = 36) -> Scene:
    def scene(harness: Harness) -> None:
        _regulars(harness, names, games)
        harness.host.open(routes.PlayerPage(names[0]))
        harness.tap(*taps)

    return scene


def _unrated(harness: Harness) -> None:
    harness.store.games.save(_last_game(_REGULARS).marked(Mark.HINTS))
    harness.host.open(routes.PlayerPage(_REGULARS[0]))


def _last_game(names: Sequence[str]) -> Match:
    """The first of them wins it."""
    game = played_game(0)
    seated = [Player(names[1]), Player(level=Level.EXPERT)]
    seated.insert(game.sheet.winners[0], Player(names[0]))
    return sample_match(game, tuple(seated), 1000)


def _result(harness: Harness, names: Sequence[str] = _REGULARS, marks: Sequence[Mark] = ()) -> None:
    _regulars(harness, names, 12)
    match = _last_game(names)._replace(marks=frozenset(marks), earlier=(-40, 95, -55))
    harness.store.games.save(match)
    harness.host.open(routes.Result(match))
    harness.wait(30)


def _result_of_six(harness: Harness) -> None:
    sheet = Sheet(Rules.traditional(6), 0)
    for number, terms in enumerate(sheet.rules.schedule):
        taken = with_item((0,) * 6, number * number % 6, terms.size)
        sheet = sheet.written(with_item(taken, number % 6, terms.size - 1) if terms.has_bids else (None,) * 6, taken)
    match = Match.of("f" * 16, tuple(map(Player, _REGULARS[:6])), Tally(sheet))._replace(
        earlier=(-1200, 95, 0, 2400, 7, 310)
    )
    harness.store.games.save(match)
    harness.host.open(routes.Result(match))
    harness.wait(30)


def _set_up(harness: Harness, names: Sequence[str] = _REGULARS) -> None:
    _regulars(harness, names, 4)
    harness.tap("new-game")


SCENES: dict[str, Scene] = {
    "player-board": _board,
    "player-board-real": lambda harness: _board(harness, "rules-after"),
    "player-board-worst": partial(_board, names=WIDEST),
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
    "player-result-unrated": partial(_result, names=WIDEST, marks=(Mark.HINTS, Mark.TAKEBACK)),
    "player-result-six": _result_of_six,
    "player-last-company": _set_up,
    "player-last-company-real": _page("tab-real", "play", games=5),
    "player-last-company-worst": partial(_set_up, names=WIDEST),
}
