"""Scenes of the first screen's honours, the seasons, voiding a game, and the results on a stick."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from random import Random

from kiosk.gallery.harness import (
    Harness,
    Scene,
    played_game,
    sample_match,
    steps,
    unlogged,
)
from kiosk.gallery.scenes_owner import menu
from kiosk.gallery.scenes_records import NAMES, WIDEST, fill, use_dated_store
from kiosk.gallery.scenes_stick import plug_in
from kiosk.game import Level, Player
from kiosk.session.challenge import begin_today
from kiosk.storage.journal.challenges import FirstTry

_GAMES = (1, 14, 12, 14)  # In each season.
_AVATARS = ("singer", "dancer", "captain", "student")


def _league(harness: Harness, names: Sequence[str] = NAMES[:4]) -> None:
    """Give the box three ended seasons and a running one, played by these guests."""
    chance = Random(1)
    numbers = count(1)
    use_dated_store(harness, days_apart=2)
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


def _home(harness: Harness, names: Sequence[str] = NAMES[:4], leader: str | None = None, waiting: int = 0) -> None:
    """Show the first screen of a box with a champion.

    `leader` leads the daily challenge: a regular if it is None, and nobody if it is "". `waiting` games are unfinished.
    """
    _league(harness, names)
    parts = harness.host.parts
    day = begin_today(harness.store, parts.clock, harness.host.now, parts.random)
    name = names[1] if leader is None else leader
    if name:
        harness.store.daily.note_try(day, FirstTry(1, name, points=40, given_away=6))
    for number in range(waiting):
        company = Player(names[0]), Player("Newcomer"), Player(level=Level.STEADY)
        harness.store.games.save(sample_match(played_game().rewound(40), company, 1000 + number))
    if waiting == 1:
        harness.store.games.put_aside()
    _people = parts.league.people  # Asking for this starts the league's count.
    harness.wait(0)


def _unplugged(harness: Harness) -> None:
    menu("results", before=lambda harness: plug_in(harness).rmdir())(harness)
    with unlogged():
        harness.tap("write")


def _left_games(harness: Harness) -> None:
    for number, name in enumerate((*NAMES[:4], WIDEST[0])):
        company = Player(name), Player(level=Level.STEADY), Player()
        harness.store.games.save(sample_match(played_game().rewound(40 + 30 * number), company, number))
    harness.store.games.put_aside()


_voiding_left = partial(menu, "void-left", "left-1", before=_left_games)
_voiding = partial(menu, "void", "game-5", before=partial(fill, games=6))

SCENES: dict[str, Scene] = {
    "league-today": steps(_home, "leader"),
    "league-home": _home,
    "league-home-worst": partial(_home, names=WIDEST),
    "league-home-champion": partial(_home, leader=""),
    "league-home-new-face": partial(_home, leader="Rude", waiting=1),
    "league-home-continue": partial(_home, waiting=2),
    "league-season-end": menu("season", before=_league),
    "league-season-end-worst": menu("season", before=partial(_league, names=WIDEST)),
    "league-season-ended": menu("season", "yes", before=_league),
    "league-season-reopen": menu("season", "yes", "reopen", before=_league),
    "league-champions": steps(_league, "leaderboard", "seasons"),
    "league-champions-worst": steps(partial(_league, names=WIDEST), "leaderboard", "seasons"),
    "league-final-table": steps(_league, "leaderboard", "seasons", "season-2"),
    "league-void-none": menu("void"),
    "league-void-asks": _voiding(),
    "league-void-done": _voiding("yes"),
    "league-void-undo": _voiding("yes", "game-5"),
    "league-void-left-none": menu("void-left"),
    "league-void-left-asks": _voiding_left(),
    "league-void-left-done": _voiding_left("yes"),
    "league-void-left-undo": _voiding_left("yes", "left-1"),
    "league-results": menu("results", before=plug_in),
    "league-results-written": menu("results", "write", before=plug_in),
    "league-results-failed": _unplugged,
}
