"""The first screen, setting up a game, and what the owner is told."""

from kiosk.gallery.harness import Harness, Scene, played_game, sample_match, tapping
from kiosk.game import MAX_NAME_LENGTH, Player
from kiosk.ui import routes


def home_with_games(harness: Harness) -> None:
    harness.store.games.save(sample_match(played_game(1).rewound(40), number=1))
    harness.store.games.save(sample_match(played_game(2).rewound(200), number=2))


def _home_with_long_names(harness: Harness) -> None:
    players = tuple(Player(letter * MAX_NAME_LENGTH) for letter in "WШM")
    harness.store.games.save(sample_match(played_game(2).rewound(200), players))


def home_with_trouble(harness: Harness) -> None:
    harness.lose_the_data_folder()
    harness.host.open(routes.Home())
    harness.wait(0)


def notices(harness: Harness) -> None:
    home_with_trouble(harness)
    harness.tap("notices")


SCENES: dict[str, Scene] = {
    "home": tapping(),
    "home-continue": home_with_games,
    "home-continue-long-names": _home_with_long_names,
    "home-menu": tapping("menu"),
    "home-trouble": home_with_trouble,
    "home-notices": notices,
    "new-game": tapping("new-game"),
    "new-game-friends": tapping("new-game", "people-2", "harder-2", "harder-2", "backyard", "short-True"),
    "new-game-house-rules": tapping("new-game", "house-rules", "hook"),
    "new-game-real-cards": tapping("scorekeeper"),
}
