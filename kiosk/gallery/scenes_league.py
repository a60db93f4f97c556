"""Earlier seasons, voiding a game, and the results on a stick."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from random import Random

from kiosk.gallery.harness import Harness, Scene, played_game, sample_match, unlogged
from kiosk.gallery.scenes_owner import menu
from kiosk.gallery.scenes_records import NAMES, WIDEST, fill, use_store
from kiosk.gallery.scenes_stick import plug_in
from kiosk.game import Level, Player
from kiosk.storage import Store

_GAMES = (1, 14, 12, 14)  # In each season.
_AVATARS = ("singer", "dancer", "captain", "student")


def _league(harness: Harness, names: Sequence[str] = NAMES[:4]) -> None:
    chance = Random(1)
    numbers = count(1)
    days = count()
    use_store(harness, Store(None, now=lambda: (datetime(2026, 5, 1, 19, 5) + timedelta(next(days) * 2)).isoformat()))
    for season, games in enumerate(_GAMES):
        if season:
            harness.store.results.new_season()
        for number in range(games):
            players = [Player(name) for name in chance.sample(names, 3)]
            if number % 4 == 3:
                players[1] = Player(level=Level.STEADY)
            harness.store.games.save(sample_match(played_game(number % 3), tuple(players), next(numbers)))
    for name, avatar in zip(names, _AVATARS, strict=False):
        harness.store.names.choose_avatar(name, avatar)


def _board(*ids: str, names: Sequence[str] = NAMES[:4]) -> Scene:
    def scene(harness: Harness) -> None:
        _league(harness, names)
        harness.tap("leaderboard", *ids)

    return scene


def _unplugged(harness: Harness) -> None:
    menu("results", before=lambda harness: plug_in(harness).rmdir())(harness)
    with unlogged():
        harness.tap("write")


_voiding = partial(menu, "void", "game-5", before=partial(fill, games=6))

SCENES: dict[str, Scene] = {
    "league-among-people": _board("rules-after"),
    "league-champions": _board("seasons"),
    "league-champions-worst": _board("seasons", names=WIDEST),
    "league-final-table": _board("seasons", "season-2"),
    "league-void-none": menu("void"),
    "league-void-asks": _voiding(),
    "league-void-done": _voiding("yes"),
    "league-void-undo": _voiding("yes", "game-5"),
    "league-results": menu("results", before=plug_in),
    "league-results-written": menu("results", "write", before=plug_in),
    "league-results-failed": _unplugged,
}
