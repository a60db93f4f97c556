"""The list of finished games, newest first, and the row in which any list draws a game."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from kiosk.game import Sheet
from kiosk.i18n import N_, _
from kiosk.session.scorekeeping import FinishedGame
from kiosk.storage import Finished
from kiosk.text.names import Face, date_and_time_words, faces, mark_names, rules_name, signed
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.pager import FOOT, PagedList
from kiosk.ui.kit.theme import BODY, CORAL, CREAM, GOLD, HEADING, MUTED, PLAIN, SMALL, Finish
from kiosk.ui.kit.widgets import Act, button, header
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host, Screen

GAME_ROWS = Area(16, 62, 768, 348).rows(4, 4)
_WITH_PORTRAIT = 160  # A narrower cell shows a name without its portrait.
_MESSAGE = Area(100, 200, 600, 60)
_LEAP = 100  # The games that the two outer buttons skip.


def draw_game_row(page: Page, id: str, box: Area, about: str, remark: str, act: Act) -> None:
    """Draw a row that can be touched, with `about` at its top left and `remark` at its top right."""
    page.panel(box, PLAIN.pressed if page.pressed == id else PLAIN.finish)
    line = Area(box.x + 14, box.y + 4, box.w - 50, 22)
    width = page.width_of(remark, SMALL) + 2
    page.text(about, line._replace(w=line.w - width - 8), SMALL.but(CREAM if page.pressed == id else MUTED), "left")
    if remark:
        page.text(remark, line._replace(x=line.right - width, w=width), SMALL.but(GOLD), "right")
    page.icon("next", (box.right - 20, line.centre[1] + 1), 18, GOLD)
    page.control(Control(id, box, act))


def draw_players(page: Page, row: Area, faces: tuple[Face, ...], totals: tuple[int, ...], crowned: bool) -> None:
    """Draw each player's face and total across a game's row. If `crowned`, the best total gets a crown."""
    for face, total, cell in zip(faces, totals, player_cells(row, len(faces)), strict=True):
        draw_player(page, cell, face, signed(total), crowned and total == max(totals))


def player_cells(row: Area, count: int) -> list[Area]:
    return Area(row.x + 10, row.y + 29, row.w - 12, 48).columns(count, 0)


def draw_player(page: Page, cell: Area, face: Face, figure: str, crowned: bool) -> None:
    colour = GOLD if crowned else CREAM
    indent = 4
    if cell.w >= _WITH_PORTRAIT:
        page.portrait(face.portrait, (cell.x + 20, cell.centre[1]), 40)
        indent = 46
    name = Area(cell.x + indent, cell.y, cell.w - indent, 23)
    page.text(face.name, name, BODY.but(colour, 18), "left")
    score = name._replace(y=name.bottom, h=25)
    style = HEADING.but(colour)
    page.text(figure, score, style, "left")
    if crowned:
        page.icon("crown", (score.x + page.width_of(figure, style) + 18, score.centre[1] - 1), 22, GOLD)


def strike_out(page: Page, row: Area) -> None:
    page.panel(Area(row.x + 8, row.y + 52, row.w - 16, 2), Finish((*CORAL, 255), 1))


class Fetch(NamedTuple):
    """One page of past games, which is being read from the disk in the background."""

    page_number: int
    job: Future[tuple[Finished, ...]]


def fetch(parts: Parts, page_number: int, numbers: Sequence[int] | None = None) -> Fetch:
    """Start reading a page of all the games, or of those with these numbers."""
    store = parts.store
    skip = page_number * len(GAME_ROWS)

    def read() -> tuple[Finished, ...]:
        if numbers is None:
            return store.results.finished(skip, len(GAME_ROWS))
        wanted = numbers[skip : skip + len(GAME_ROWS)]
        return tuple(game for number in wanted for game in store.results.finished(store.results.count - number, 1))

    return Fetch(page_number, parts.machine.in_background(read))


class PastGames(Screen):
    """Lists finished games, newest first. A page stays on the screen until the next one has been read."""

    title = N_("Past games")

    def __init__(self, host: Host, first: Fetch, numbers: Sequence[int] | None = None) -> None:
        super().__init__(host)
        self._numbers = numbers
        self._all = range(self.parts.store.results.count) if numbers is None else numbers
        self._list = PagedList(GAME_ROWS, FOOT.inset(234, 0))
        self._games: tuple[Finished, ...] | None = None
        self._reading: Fetch | None = first

    def update(self) -> None:
        if self._reading and self._reading.job.done():
            job = self._reading.job
            self._games = () if job.exception() else job.result()
            self._list.turn_to(self._reading.page_number)
            self._reading = None

    def draw(self, page: Page) -> None:
        header(page, _(self.title), self.back, default=True)
        page.still("past-games", self._games, partial(self._draw_games, page))
        self._list.draw_pager(page, self._all, self._turn_to)
        if len(self._all) > _LEAP:
            self._draw_leaps(page)

    def _draw_leaps(self, page: Page) -> None:
        leap = _LEAP // len(GAME_ROWS)
        shown = self._list.shown_page(self._all)
        newer = partial(self._turn_to, shown - leap) if shown > 0 else None
        older = partial(self._turn_to, shown + leap) if shown < self._list.page_count(self._all) - 1 else None
        side = FOOT._replace(w=190)
        button(page, "newer", side, _("{count} newer").format(count=_LEAP), newer)
        button(page, "older", side._replace(x=FOOT.right - side.w), _("{count} older").format(count=_LEAP), older)

    def _draw_games(self, page: Page) -> None:
        if self._games is None and self.parts.league.counting:
            page.text(_("Counting…"), _MESSAGE, BODY)
        elif self._games == ():
            none = _("These games cannot be read just now.") if self._all else _("No game has been finished yet.")
            page.text(none, _MESSAGE, BODY)
        for game, box in zip(self._games or (), GAME_ROWS, strict=False):
            draw_game_row(page, f"game-{game.number}", box, _about(game), _remarks(game), partial(self.pick, game))
            draw_players(page, box, faces(game.players, self.parts.store, you=False), game.totals, not game.void)
            if game.void:
                strike_out(page, box)

    def read_again(self) -> None:
        """Clear the open page and read it again, because one of its games has changed."""
        self._games = None
        self._reading = fetch(self.parts, self._list.shown_page(self._all), self._numbers)

    def _turn_to(self, page_number: int) -> None:
        page_number = max(0, min(page_number, self._list.page_count(self._all) - 1))
        if self._reading is None or self._reading.page_number != page_number:
            self._reading = fetch(self.parts, page_number, self._numbers)

    def pick(self, game: Finished) -> None:
        """Open the sheet of a game that was touched. The owner's list does something else with it."""
        review = None if game.real_cards else lambda: self.host.open(routes.Review(game.match, you=False))
        may_correct = game.real_cards and self.parts.store.results.amendable(game.id)
        correct = partial(self._correct, game) if may_correct else None
        # Once the game's result has been closed, its players are taken to have left, and every line needs the PIN.
        has_left = not any(screen.match and screen.match.id == game.id for screen in self.host.screens)
        locked = len(game.sheet.lines) if has_left else self.host.runner.locked_lines(self.parts.config)
        self.host.open(
            routes.ScoreSheet(game.sheet, game.players, you=False, review=review, correct=correct, locked_lines=locked)
        )

    def _correct(self, game: Finished, sheet: Sheet) -> None:
        FinishedGame(self.parts.store, game.match).correct(sheet)
        self.read_again()


def _about(game: Finished) -> str:
    when = [date_and_time_words(game.when)] if game.when else []
    return " · ".join((_("No. {number}").format(number=game.number), *when, rules_name(game.rules, in_full=True)))


def _remarks(game: Finished) -> str:
    if game.void:
        return _("voided")
    marks = mark_names(game.marks)
    if game.ended_early:
        marks.append(_("ended early"))
    return " · ".join([_("real cards"), *marks] if game.real_cards else marks)
