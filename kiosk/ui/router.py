"""Which screen each route shows. Only this module knows them all."""

from collections.abc import Callable, Mapping
from typing import Any

from kiosk.game import Match
from kiosk.ui import routes
from kiosk.ui.help.how_to_play import HowToPlayScreen
from kiosk.ui.help.lesson import begin_lesson
from kiosk.ui.help.lessons import BASICS, THE_JOKER
from kiosk.ui.owner.menu import ask_for_the_pin
from kiosk.ui.owner.pin_entry import PinEntry
from kiosk.ui.owner.power import ask_to_shut_down
from kiosk.ui.owner.welcome import WelcomeScreen
from kiosk.ui.paper.result import ResultScreen
from kiosk.ui.paper.scorekeeper import Scorekeeper
from kiosk.ui.paper.sheet_screen import SheetScreen
from kiosk.ui.player.page import PlayerScreen
from kiosk.ui.records.leaderboard import LeaderboardScreen
from kiosk.ui.records.unfinished import UnfinishedScreen
from kiosk.ui.review.deals import ReviewScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import StillPlayingDialog
from kiosk.ui.screens.home import HomeScreen, NoticesScreen
from kiosk.ui.screens.looks import LooksScreen
from kiosk.ui.screens.menu import MenuScreen
from kiosk.ui.screens.new_game import NewGameScreen
from kiosk.ui.screens.phones import PhoneCodesScreen
from kiosk.ui.screens.real_cards import RealCards
from kiosk.ui.screens.text_entry import NameEntry
from kiosk.ui.table.attract import AttractScreen
from kiosk.ui.table.daily import DailyScreen
from kiosk.ui.table.drivers import SavedGame
from kiosk.ui.table.screen import TableScreen


def open_route(host: Host, route: routes.Route) -> None:
    ROUTES[type(route)](host, route)


def _go_home(host: Host, route: routes.Home) -> None:
    """Show the first screen. An owner who is on the welcome page stays there until the PIN is chosen."""
    welcoming = any(isinstance(screen, WelcomeScreen) for screen in host.screens)
    host.reset(WelcomeScreen(host) if welcoming and host.parts.pin_is_due else HomeScreen(host))


def _start(host: Host, route: routes.Start) -> None:
    _show_game(host, host.runner.start(route.match), fresh=True)
    if route.phones and host.parts.phones:
        host.open(routes.PhoneCodes())


def _show_game(host: Host, match: Match, fresh: bool) -> None:
    if table := host.runner.table:
        host.reset(TableScreen(host, SavedGame(host, table), fresh))
    else:
        host.reset(Scorekeeper(host, match))


ROUTES: Mapping[type[routes.Route], Callable[[Host, Any], None]] = {
    routes.Home: _go_home,
    routes.Start: _start,
    routes.Resume: lambda host, to: _show_game(host, host.runner.resume(to.match), fresh=False),
    routes.Lesson: lambda host, to: begin_lesson(host, BASICS),
    routes.JokerLesson: lambda host, to: begin_lesson(host, THE_JOKER),
    routes.Result: lambda host, to: host.reset(ResultScreen(host, to.match)),
    routes.ScoreSheet: lambda host, to: host.push(SheetScreen(host, to)),
    routes.Review: lambda host, to: host.push(ReviewScreen(host, to.match, to.you)),
    routes.NewGame: lambda host, to: host.push(
        (RealCards if to.real_cards else NewGameScreen)(host, company=to.company)
    ),
    routes.AskName: lambda host, to: host.push(NameEntry(host, to.name, to.done, to.taken)),
    routes.AskPin: lambda host, to: host.push(PinEntry(host, to.admit)),
    routes.Daily: lambda host, to: host.push(DailyScreen(host)),
    routes.Menu: lambda host, to: host.push(MenuScreen(host)),
    routes.HowToPlay: lambda host, to: host.push(HowToPlayScreen(host)),
    routes.Looks: lambda host, to: host.push(LooksScreen(host)),
    routes.Leaderboard: lambda host, to: host.push(LeaderboardScreen(host, to.today)),
    routes.PlayerPage: lambda host, to: host.push(PlayerScreen(host, to.name, to.real_cards)),
    routes.Unfinished: lambda host, to: host.push(UnfinishedScreen(host)),
    routes.PhoneCodes: lambda host, to: host.push(PhoneCodesScreen(host)),
    routes.Notices: lambda host, to: host.push(NoticesScreen(host)),
    routes.StillPlaying: lambda host, to: host.push(StillPlayingDialog(host)),
    routes.Attract: lambda host, to: host.push(AttractScreen(host)),
    routes.Owner: lambda host, to: ask_for_the_pin(host),
    routes.Welcome: lambda host, to: host.reset(WelcomeScreen(host)),
    routes.ShutDown: lambda host, to: ask_to_shut_down(host),
}
