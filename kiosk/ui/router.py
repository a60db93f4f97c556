"""Which screen each route shows. Only this module knows them all."""

from kiosk.game import Mark, Match
from kiosk.ui import routes
from kiosk.ui.help.how_to_play import HowToPlay
from kiosk.ui.owner import pin
from kiosk.ui.owner.menu import ask_for_the_pin
from kiosk.ui.owner.power import ask_to_shut_down
from kiosk.ui.owner.welcome import Welcome
from kiosk.ui.paper.deal_result import DealResult
from kiosk.ui.paper.result import Result
from kiosk.ui.paper.scorekeeper import Scorekeeper
from kiosk.ui.paper.sheet_screen import SheetScreen
from kiosk.ui.player.page import PlayerPage
from kiosk.ui.records.keyboard import NameEntry
from kiosk.ui.records.leaderboard import Leaderboard
from kiosk.ui.records.unfinished import Unfinished
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import StillPlaying
from kiosk.ui.screens.home import Home
from kiosk.ui.screens.looks import Looks
from kiosk.ui.screens.menu import Menu
from kiosk.ui.screens.new_game import NewGame
from kiosk.ui.screens.notices import Notices
from kiosk.ui.screens.phones import PhoneCodes
from kiosk.ui.screens.real_cards import RealCards
from kiosk.ui.shell import Routes
from kiosk.ui.table.attract import Attract
from kiosk.ui.table.daily import Daily
from kiosk.ui.table.lesson import LessonScreen, guided_game
from kiosk.ui.table.review import ReviewScreen
from kiosk.ui.table.screen import TableScreen


def _go_home(stage: Host, route: routes.Home) -> None:
    """The welcome page stands in for the first screen until the PIN is chosen."""
    welcoming = any(isinstance(screen, Welcome) for screen in stage.screens)
    stage.reset(Welcome(stage) if welcoming and pin.is_due(stage.parts) else Home(stage))


def _start(stage: Host, route: routes.Start) -> None:
    _show_game(stage, stage.runner.start(route.match), fresh=True)
    if route.phones and stage.parts.phones:
        stage.open(routes.PhoneCodes())


def _show_game(stage: Host, match: Match, fresh: bool) -> None:
    if table := stage.runner.table:
        stage.reset((LessonScreen if Mark.LESSON in match.marks else TableScreen)(stage, table, fresh))
    else:
        stage.reset(Scorekeeper(stage, match))


ROUTES: Routes = {
    routes.Home: _go_home,
    routes.Start: _start,
    routes.Resume: lambda stage, to: _show_game(stage, stage.runner.resume(to.match), fresh=False),
    routes.Lesson: lambda stage, to: stage.open(routes.Start(guided_game(stage.parts.random))),
    routes.Result: lambda stage, to: stage.reset(Result(stage, to.match)),
    routes.DealResult: lambda stage, to: stage.push(DealResult(stage, to.sheet, to.players, to.wait, to.pupil)),
    routes.ScoreSheet: lambda stage, to: stage.push(
        SheetScreen(stage, to.sheet, to.players, to.you, to.review, to.correct)
    ),
    routes.Review: lambda stage, to: stage.push(ReviewScreen(stage, to.match, to.you)),
    routes.NewGame: lambda stage, to: stage.push((RealCards if to.real_cards else NewGame)(stage, company=to.company)),
    routes.AskName: lambda stage, to: stage.push(NameEntry(stage, to.name, to.done, to.taken)),
    routes.Daily: lambda stage, to: stage.push(Daily(stage)),
    routes.Menu: lambda stage, to: stage.push(Menu(stage)),
    routes.HowToPlay: lambda stage, to: stage.push(HowToPlay(stage)),
    routes.Looks: lambda stage, to: stage.push(Looks(stage)),
    routes.Leaderboard: lambda stage, to: stage.push(Leaderboard(stage)),
    routes.PlayerPage: lambda stage, to: stage.push(PlayerPage(stage, to.name, to.real_cards)),
    routes.Unfinished: lambda stage, to: stage.push(Unfinished(stage)),
    routes.PhoneCodes: lambda stage, to: stage.push(PhoneCodes(stage)),
    routes.Notices: lambda stage, to: stage.push(Notices(stage)),
    routes.StillPlaying: lambda stage, to: stage.push(StillPlaying(stage)),
    routes.Attract: lambda stage, to: stage.push(Attract(stage)),
    routes.Owner: lambda stage, to: ask_for_the_pin(stage),
    routes.Welcome: lambda stage, to: stage.reset(Welcome(stage)),
    routes.ShutDown: lambda stage, to: ask_to_shut_down(stage),
}
