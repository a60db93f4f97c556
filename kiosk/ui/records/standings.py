"""Draws the leaderboard and the daily challenge's list, on sheets of ruled paper."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kiosk.i18n import _
from kiosk.league.counting import League
from kiosk.league.people import Ranked
from kiosk.league.rating import PROVISIONAL_GAMES
from kiosk.league.standings import Standing
from kiosk.league.words import rating_figure
from kiosk.session.challenge import place_on
from kiosk.storage import Store
from kiosk.storage.journal.challenges import FirstTry
from kiosk.text.names import listed_name, portrait_of, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import FAINT_INK, HANDWRITING, INK, LABEL, PAPER, RED_INK, SMALL, Finish

_ASK_AGAIN = 5  # Seconds. The store tries again only when it is asked.
_HEAD = 32
_LINE = 48
_FOOT = 8
_MARGIN = 56
_NAME_WIDTH = 170  # The least room for a name.
_FIGURE_WIDTH = 92
_RULE = Finish((176, 198, 222, 255), 0)
_RED_RULE = Finish((226, 150, 146, 255), 0)
_PRESSED = Finish((255, 222, 64, 120), 5)
_MEDALS = (
    Finish((250, 208, 92, 255), 16, (176, 128, 30, 255), 1.5, sheen=36),
    Finish((222, 226, 232, 255), 16, (132, 138, 148, 255), 1.5, sheen=36),
    Finish((232, 170, 116, 255), 16, (150, 92, 44, 255), 1.5, sheen=36),
)

Board = Sequence[Ranked] | Sequence[Standing]  # By rating, with places; or the totals of a set of rules.
_Opener = Callable[[str, bool], object]  # Given a name, and whether its line is of the rating with real cards.
_WRITING = HANDWRITING.but(size=28)


def draw_counting(page: Page, sheet: Area, league: League) -> None:
    """Say on the sheet that the ratings are still being counted, or could not be."""
    if league.failed:
        words = _("The ratings could not be counted.\nThe box will try again in a minute.")
        page.text(words, sheet.inset(24), HANDWRITING)
        page.wake_at(page.now + _ASK_AGAIN)
    else:
        page.text(_("Counting…"), sheet, HANDWRITING)


class _Line(NamedTuple):
    row: Ranked | Standing
    number: int
    portrait: str


def lines_in(box: Area, foot: int = _FOOT) -> list[Area]:
    """Return the ruled lines that fit on a sheet, between its headings and its foot."""
    count = int(box.h - _HEAD - foot) // _LINE
    return [Area(box.x, box.y + _HEAD + index * _LINE, box.w, _LINE) for index in range(count)]


def draw_standings(
    page: Page, box: Area, standings: Board, store: Store, skip: int = 0, open_page: _Opener | None = None
) -> None:
    """Draw as many lines of a board as fit, after the first `skip`. A narrow sheet leaves out the last columns."""
    rows: Sequence[Ranked | Standing] = standings[skip : skip + len(lines_in(box))]
    lines = tuple(_Line(row, number, portrait_of(row.name, store)) for number, row in enumerate(rows, skip + 1))
    page.still("standings", (box, lines), lambda: _draw_sheet(page, box, lines, open_page))


def _draw_ruling(page: Page, box: Area, foot: int = _FOOT) -> list[Area]:
    """Rule the sheet. Return the area of its headings, followed by those of its lines."""
    lines = lines_in(box, foot)
    for y in (*(line.y for line in lines), lines[-1].bottom):
        page.panel(box._replace(y=y, h=1), _RULE)
    page.panel(Area(box.x + _MARGIN, box.y, 1, box.h), _RED_RULE)
    return [box._replace(y=box.y + 2, h=_HEAD - 2), *lines]


def _draw_place(page: Page, line: Area, place: int) -> None:
    margin = _margin_of(line)
    if place <= len(_MEDALS):
        page.panel(Area.around(margin.centre, 32, 32), _MEDALS[place - 1])
    page.text(str(place), margin, LABEL.but(INK if place <= len(_MEDALS) else FAINT_INK, 18))


def _margin_of(line: Area) -> Area:
    return Area.around((line.x + _MARGIN / 2, line.centre[1]), _MARGIN - 6, 32)


def _draw_sheet(page: Page, box: Area, lines: Sequence[_Line], open_page: _Opener | None) -> None:
    page.panel(box, PAPER)
    if not lines:
        _draw_invitation(page, box, _("Finish a game, and your name goes here."))
        return
    head, *ruled = _draw_ruling(page, box)
    titles = list(_figures(lines[0].row))
    style = SMALL.but(FAINT_INK)
    name, cells = _columns(head, len(titles))
    page.text(_("Player"), name, style, "left")
    for title, cell in zip(titles, cells, strict=False):
        page.text(title, cell, style)
    for line, place in zip(lines, ruled, strict=False):
        _draw_line(page, place, line, open_page)
    if isinstance(lines[0].row, Ranked) and box.bottom - ruled[-1].bottom > SMALL.size + _FOOT:
        rule = _("A place takes {count} rated games this season, and a win.").format(count=PROVISIONAL_GAMES)
        top = ruled[-1].bottom
        page.text(rule, Area(box.x + _MARGIN + 12, top, box.w - _MARGIN - 24, box.bottom - top), style, "left")


def _figures(row: Ranked | Standing) -> dict[str, str]:
    """Return a row's figures by their headings. The first is the one that the board is ordered by."""
    counts = {_("Wins"): str(row.wins), _("Games"): str(row.games)}
    made = {_("Bids made"): f"{row.bids_made:.0%}"}
    if isinstance(row, Ranked):
        return {_("Rating"): rating_figure(row.rating)} | counts | made
    return counts | {_("Average"): signed(round(row.average)), _("Best game"): signed(row.best)} | made


def _columns(line: Area, wanted: int) -> tuple[Area, list[Area]]:
    count = max(1, min(wanted, int(line.w - _MARGIN - _NAME_WIDTH - 20) // _FIGURE_WIDTH))
    figures = Area(line.right - 22 - count * _FIGURE_WIDTH, line.y, count * _FIGURE_WIDTH, line.h)
    left = line.x + _MARGIN + 12
    return line._replace(x=left, w=figures.x - left), figures.columns(count, 0)


def _draw_line(page: Page, box: Area, line: _Line, open_page: _Opener | None) -> None:
    row = line.row
    id = f"player-{line.number}"
    figures = list(_figures(row).values())
    name, cells = _columns(box, len(figures))
    margin = _margin_of(box)
    if row.name and open_page:
        if page.pressed == id:
            page.panel(box.inset(2), _PRESSED)
        page.icon("next", (box.right - 16, box.centre[1]), 16, FAINT_INK)
        page.control(Control(id, box, partial(open_page, row.name, isinstance(row, Ranked) and row.real_cards)))
    if not row.name:  # The line that adds up all unnamed guests.
        page.icon("people", margin.centre, 24, FAINT_INK)
    elif isinstance(row, Ranked):
        if row.placed:
            _draw_place(page, box, line.number)
        else:
            progress = f"{row.games}/{PROVISIONAL_GAMES}" if row.games < PROVISIONAL_GAMES else "–"
            page.text(progress, margin, SMALL.but(FAINT_INK))
        page.portrait(line.portrait, (name.x + 18, name.centre[1] + 1), 42)
        name = name._replace(x=name.x + 48, w=name.w - 48)
    elif line.portrait:
        page.portrait(line.portrait, (margin.centre[0], margin.centre[1] + 1), 42)
    style = HANDWRITING.but(size=28) if row.name else HANDWRITING.but(FAINT_INK, 28)
    page.text(listed_name(row.name) if row.name else _("Unnamed guests"), name, style, "left")
    for index, (figure, cell) in enumerate(zip(figures, cells, strict=False)):
        page.text(figure, cell, style.but(RED_INK) if row.name and index == 0 else style)


def _draw_invitation(page: Page, box: Area, advice: str) -> None:
    x, y = box.centre
    page.icon("trophy", (x, y - 58), 72, (190, 142, 44))
    page.text(_("Nobody yet. Be the first!"), Area.around((x, y + 22), box.w - 32, 52), HANDWRITING.but(size=42))
    page.text(advice, Area.around((x, y + 72), box.w - 32, 44), SMALL.but(FAINT_INK, 19))


def draw_daily_board(page: Page, box: Area, board: list[FirstTry], skip: int = 0) -> None:
    """Draw today's best in the daily challenge: as many lines as fit, after the first `skip`."""
    page.still("daily-board", (box, tuple(board), skip), lambda: _draw_daily_sheet(page, box, board, skip))


def _draw_daily_sheet(page: Page, box: Area, board: list[FirstTry], skip: int) -> None:
    page.panel(box, PAPER)
    if not board:
        _draw_invitation(page, box, _("Today's best go here."))
        return
    head, *lines = _draw_ruling(page, box, foot=0)
    for title, cell in zip((_("Player"), _("Given away"), _("At the table")), _daily_cells(head), strict=True):
        page.text(title, cell, SMALL.but(FAINT_INK), "left" if cell.x < box.x + 80 else "centre")
    for first, line in zip(board[skip:], lines, strict=False):
        name, score, points = _daily_cells(line)
        page.text(listed_name(first.name), name, _WRITING, "left")
        if first.points is None:
            page.text(_("not finished"), score._replace(w=points.right - score.x), _WRITING.but(FAINT_INK, 24))
            continue
        page.text(signed(first.points), points, _WRITING.but(FAINT_INK, 24))
        if first.given_away is None:
            page.text("…" if first.moves else "—", score, _WRITING.but(FAINT_INK))
        else:
            _draw_place(page, line, place_on(board, first))
            page.text(str(first.given_away), score, _WRITING.but(RED_INK))


def _daily_cells(line: Area) -> tuple[Area, Area, Area]:
    points = line._replace(x=line.right - 112, w=104)
    score = line._replace(x=points.x - 108, w=108)
    return line._replace(x=line.x + 68, w=score.x - line.x - 68), score, points
