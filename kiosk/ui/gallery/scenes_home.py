"""The first screen, setting up a game, and what the owner is told."""

from kiosk.game import MAX_NAME_LENGTH, Player
from kiosk.ui import routes
from kiosk.ui.gallery.studio import Scene, Studio, played_game, sample_match, tapping


def home_with_games(studio: Studio) -> None:
    studio.store.save(sample_match(played_game(1).rewound(40), number=1))
    studio.store.save(sample_match(played_game(2).rewound(200), number=2))


def _home_with_long_names(studio: Studio) -> None:
    players = tuple(Player(letter * MAX_NAME_LENGTH) for letter in "WШM")
    studio.store.save(sample_match(played_game(2).rewound(200), players))


def home_with_trouble(studio: Studio) -> None:
    studio.lose_the_data_folder()
    studio.stage.open(routes.Home())
    studio.wait(0)


def notices(studio: Studio) -> None:
    home_with_trouble(studio)
    studio.tap("notices")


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
