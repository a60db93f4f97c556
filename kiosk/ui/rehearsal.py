"""Draws the screens of a made-up game where nobody sees them, so that their panels, icons and type are ready."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from kiosk.game import CLASSIC, Game, Level, Match, Player, Sheet, Tally
from kiosk.session.table import Moment, Table
from kiosk.ui.help.how_to_play import HowToPlay
from kiosk.ui.kit.geometry import SCREEN
from kiosk.ui.kit.page import Page
from kiosk.ui.names import faces
from kiosk.ui.paper.deal_result import DealResult
from kiosk.ui.paper.result import Result, draw_place
from kiosk.ui.paper.sheet_screen import SheetScreen
from kiosk.ui.screens import looks
from kiosk.ui.screens.home import Home
from kiosk.ui.screens.menu import Menu
from kiosk.ui.screens.new_game import NewGame
from kiosk.ui.stage import Stage
from kiosk.ui.table import layout
from kiosk.ui.table.bidding import draw_bid_panel
from kiosk.ui.table.cloth import draw_cloth
from kiosk.ui.table.hand import LargeHand
from kiosk.ui.table.screen import TableScreen
from kiosk.ui.table.tableau import Tableau
from kiosk.ui.table.turns import draw_solo

Scene = Callable[[Page], None]

_PLAYERS = (Player(), Player(level=Level.STEADY), Player(level=Level.STEADY))
_AT_A_TIME = 6


class _Script(Page):
    """Notes down what is slow to make, so that a scene can be made a little at a time."""

    def __init__(self, like: Page) -> None:
        super().__init__(like.size, like.art, like.look, like.now, stills={})
        self.lines: list[Scene] = []

    def panel(self, *what: Any) -> None:
        self.lines.append(lambda page: page.panel(*what))

    def icon(self, *what: Any) -> None:
        self.lines.append(lambda page: page.icon(*what))

    def card(self, *what: Any, **how: Any) -> None:
        self.lines.append(lambda page: page.card(*what, **how))

    def text(self, *what: Any, **how: Any) -> None:
        self.lines.append(lambda page: page.text(*what, **how))


def rehearse(stage: Stage) -> Iterator[None]:
    for scene in _scenes(stage):
        script = _Script(stage.page)
        scene(script)
        yield
        for first in range(0, len(script.lines), _AT_A_TIME):
            page = Page(script.size, script.art, script.look, stage.now, stills={})
            for line in script.lines[first : first + _AT_A_TIME]:
                line(page)
            yield


def _scenes(stage: Stage) -> Iterator[Scene]:
    """In the order in which a guest meets them. No screen is updated, so nothing sounds, thinks or is saved."""
    yield looks.draw_preview  # Only orders its large pictures.
    yield Home(stage).draw
    yield NewGame(stage, real_cards=False).draw
    yield from _first_deal(stage)
    sheet = _full_sheet()
    yield DealResult(stage, sheet._replace(lines=sheet.lines[:1]), _PLAYERS).draw
    yield Menu(stage).draw
    yield HowToPlay(stage).draw
    yield SheetScreen(stage, sheet, _PLAYERS).draw
    yield from (partial(draw_place, card=SCREEN, place=place) for place in (1, 2, 3))
    yield Result(stage, Match("", _PLAYERS, Tally(sheet))).draw
    yield looks.draw_preview


def _first_deal(stage: Stage) -> Iterator[Scene]:
    table = Table(Match("", _PLAYERS, Game.shuffled(CLASSIC, Random(0))), save=lambda match: None)
    moments = [table.moment()]
    yield partial(_draw_moment, stage, moments[0])
    yield TableScreen(stage, table, fresh=True).draw
    table.listen(moments.extend)
    while not table.match.sheet.lines and table.turn is not None:
        view = table.view(table.turn)
        if view.deal.bidding:
            yield partial(draw_bid_panel, view=view, choose=lambda move: None, hinted=None)
        table.submit(view.legal_moves[-1], table.revision)
        yield partial(_draw_moment, stage, next(moment for moment in reversed(moments) if not moment.sheet.lines))


def _draw_moment(stage: Stage, moment: Moment, page: Page) -> None:
    tableau = Tableau(1, moment, moment, layout.SOLO, faces(_PLAYERS, stage.parts.store), 0)
    draw_cloth(page, tableau)
    draw_solo(page, tableau, LargeHand(stage, lambda move: None), None)


def _full_sheet() -> Sheet:
    """One player makes every bid, one goes over and one under."""
    sheet = Sheet(CLASSIC, 0)
    for size in CLASSIC.hand_sizes:
        sheet = sheet.written(bids=(size - 1, 0, 1), taken=(size - 1, 1, 0))
    return sheet
