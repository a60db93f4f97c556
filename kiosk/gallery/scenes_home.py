"""Scenes of the first screen, setting up a game, "How to play" and the codes for phones."""

from collections.abc import Collection

import segno

from kiosk.config import Password, WifiSettings
from kiosk.gallery.harness import Harness, Scene, opening, played_game, sample_match, steps
from kiosk.game import CLASSIC, MAX_NAME_LENGTH, TRADITIONAL, Level, Player, Rules
from kiosk.i18n import _
from kiosk.session.phones import Invitation
from kiosk.ui import routes
from kiosk.ui.help.how_to_play import HELP_PAGES

TRIO = (Player("Ольга"), Player("Maximilian W"), Player())
HOTSPOT = WifiSettings("hotspot", "Up&Down", Password("three of hearts"), "GB")


class FakePhones:
    """A stand-in for the phones' server, whose codes lead nowhere."""

    def __init__(self) -> None:
        self.in_touch: set[int] = set()
        self.invited: Collection[int] = ()
        self.offline = False

    @property
    def problem(self) -> str | None:
        return _("Phones cannot join: the box is not on a network.") if self.offline else None

    def connected(self, seat: int) -> bool:
        return seat in self.in_touch

    def invite(self, seats: Collection[int]) -> None:
        self.invited = seats

    def invitation(self, seat: int) -> Invitation | None:
        if self.offline or seat not in self.invited:
            return None
        url = f"http://10.42.0.1:8080/#only-a-picture-of-seat-{seat}"
        return Invitation(url, tuple("".join(map(str, row)) for row in segno.make_qr(url, error="l", mask=2).matrix))


def show_codes(
    harness: Harness, players: tuple[Player, ...] = TRIO, phones: tuple[str, ...] = ("", "", ""), rules: Rules = CLASSIC
) -> FakePhones:
    """Open the screen of the phones' codes. `phones` has, by seat, the hash of a joined phone's secret, or ""."""
    fake = FakePhones()
    harness.replace_parts(phones=fake)
    match = sample_match(played_game(0, rules).rewound(), players)._replace(phones=phones)
    harness.host.open(routes.Start(match, phones=True))
    return fake


def _joined(harness: Harness) -> None:
    show_codes(harness, phones=("a" * 64, "b" * 64, "")).in_touch.add(0)


def _four_codes(harness: Harness) -> None:
    show_codes(harness, (*TRIO, Player("Максимилиан")), ("a" * 64, "b" * 64, "", ""), TRADITIONAL).in_touch.add(0)


def _no_network(harness: Harness) -> None:
    show_codes(harness, (Player(), Player(), Player(level=Level.STEADY))).offline = True


def hotspot(harness: Harness, wifi: WifiSettings = HOTSPOT) -> None:
    harness.replace_parts(hotspot=wifi)
    show_codes(harness)


def _longest_hotspot(harness: Harness) -> None:
    hotspot(
        harness, HOTSPOT._replace(name="Кафе «Ромашка» 2-й", password=Password('W1l0O;I:\\"#,m' * 4 + "MWMWMWMWMWM"))
    )


def _home_with_games(harness: Harness) -> None:
    harness.store.games.save(sample_match(played_game(1).rewound(40), number=1))
    harness.store.games.save(sample_match(played_game(2).rewound(200), number=2))


def _home_with_long_names(harness: Harness) -> None:
    players = tuple(Player(letter * MAX_NAME_LENGTH) for letter in "WШM")
    harness.store.games.save(sample_match(played_game(2).rewound(200), players))


_how_to_play = opening(routes.HowToPlay())
_home_with_trouble = steps(Harness.lose_the_data_folder, opening(routes.Home()))

SCENES: dict[str, Scene] = {
    "phones": show_codes,
    "phones-joined": _joined,
    "phones-four": _four_codes,
    "phones-no-network": _no_network,
    "phones-hotspot": hotspot,
    "phones-hotspot-longest": _longest_hotspot,
    "phones-hotspot-seats": steps(hotspot, "joined"),
    **{f"how-to-play-{index + 1}": steps(_how_to_play, *["next"] * index) for index in range(len(HELP_PAGES))},
    "home": steps(),
    "home-continue": _home_with_games,
    "home-continue-long-names": _home_with_long_names,
    "home-menu": steps("menu"),
    "home-trouble": _home_with_trouble,
    "home-notices": steps(_home_with_trouble, "notices"),
    "new-game": steps("new-game"),
    "new-game-friends": steps("new-game", "people-2", "harder-2", "harder-2", "backyard", "short-True"),
    "new-game-house-rules": steps("new-game", "house-rules", "hook"),
    "new-game-real-cards": steps("scorekeeper"),
}
