"""Forwarder: use `stage.open` with a value from `kiosk.ui.routes`."""

from collections.abc import Callable

from kiosk.game import Match
from kiosk.ui import routes
from kiosk.ui.screen import Host

MODULES = ("kiosk.ui.router",)


def home(stage: Host) -> None:
    stage.open(routes.Home())


def menu(stage: Host) -> None:
    stage.open(routes.Menu())


def new_game(stage: Host, real_cards: bool = False) -> None:
    stage.open(routes.NewGame(real_cards))


def start(stage: Host, match: Match, phones: bool = False) -> None:
    stage.open(routes.Start(match, phones))


def resume(stage: Host, match: Match) -> None:
    stage.open(routes.Resume(match))


def lesson(stage: Host) -> None:
    stage.open(routes.Lesson())


def review(stage: Host, match: Match) -> None:
    stage.open(routes.Review(match))


def attract(stage: Host) -> None:
    stage.open(routes.Attract())


def still_playing(stage: Host) -> None:
    stage.open(routes.StillPlaying())


def notices(stage: Host) -> None:
    stage.open(routes.Notices())


def how_to_play(stage: Host) -> None:
    stage.open(routes.HowToPlay())


def looks(stage: Host) -> None:
    stage.open(routes.Looks())


def leaderboard(stage: Host) -> None:
    stage.open(routes.Leaderboard())


def unfinished(stage: Host) -> None:
    stage.open(routes.Unfinished())


def ask_name(stage: Host, name: str, done: Callable[[str], object], taken: tuple[str, ...] = ()) -> None:
    stage.open(routes.AskName(name, done, taken))


def phone_codes(stage: Host) -> None:
    stage.open(routes.PhoneCodes())


def owner(stage: Host) -> None:
    stage.open(routes.Owner())


def power(stage: Host) -> None:
    stage.open(routes.ShutDown())
