"""Draws the leaderboard and the daily challenge's list, on sheets of ruled paper."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from kiosk.i18n import _
from kiosk.league.counting import League
from kiosk.league.pool import Ranked, Rating
from kiosk.league.rating import PROVISIONAL_GAMES
from kiosk.session.challenge import place_on
from kiosk.storage import Store
from kiosk.storage.journal.challenges import FirstTry
from kiosk.text.names import Face, listed_name, portrait_of, portraits_of, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import FAINT_INK, GREEN_INK, HANDWRITING, INK, LABEL, PAPER, RED_INK, SMALL, Colour, Finish

_ASK_AGAIN = 5  # Seconds between redraws after a failed count, since only asking makes the league try again.
_HEADING_HEIGHT = 32
_LINE_HEIGHT = 48
_FOOT_HEIGHT = 8
_MARGIN = 56
_TAG_WIDTH = 58
_ROOM_FOR_A_PORTRAIT = 220
_FIGURE_WIDTH = 92
_RULE = Finish((176, 198, 222, 255), 0)
_RED_RULE = Finish((226, 150, 146, 255), 0)
_PRESSED = Finish((255, 222, 64, 120), 5)
_MEDALS = (
    Finish((250, 208, 92, 255), 16, (176, 128, 30, 255), 1.5, sheen=36),
    Finish((222, 226, 232, 255), 16, (132, 138, 148, 255), 1.5, sheen=36),
    Finish((232, 170, 116, 255), 16, (150, 92, 44, 255), 1.5, sheen=36),
)

_NEW_TAG = Finish((214, 238, 208, 255), 11)

Board = Sequence[Ranked]
_Opener = Callable[[str, bool], object]  # Given a name, and whether its line is of the rating with real cards.
NameFilter = Callable[[str], bool]  # Says whether a name may be shown.
_WRITING = HANDWRITING.but(size=28)


def draw_counting(page: Page, sheet: Area, league: League) -> None:
    """Say on the sheet that the ratings are still being counted, or could not be."""
    if league.failed:
        words = _("The ratings could not be counted.\nThe box will try again in a minute.")
        page.text(words, sheet.inset(24), HANDWRITING)
        page.wake_at(page.now + _ASK_AGAIN)
    else:
        page.text(_("Counting…"), sheet, HANDWRITING)


def rating_ink(rating: Rating) -> Colour:
    return GREEN_INK if rating.provisional else INK


def draw_new_tag(page: Page, box: Area, words: str) -> None:
    """Draw the green tag of a rating that is still provisional."""
    page.panel(box, _NEW_TAG)
    page.text(words, box.inset(3, 0), LABEL.but(GREEN_INK, 16))


def _any_name(_name: str) -> bool:
    return True


def faces_on_a_list(names: Sequence[str], store: Store, may_show: NameFilter) -> list[Face]:
    """Return each line's face. A name that may not be shown is left out, and its portrait is unlike all the others."""
    named_first = sorted(names, key=lambda name: not may_show(name))
    distinct = dict(zip(named_first, portraits_of(named_first, store), strict=True))
    return [
        Face(listed_name(name), portrait_of(name, store)) if may_show(name) else Face("", distinct[name])
        for name in names
    ]


def _draw_face(page: Page, box: Area, face: Face) -> None:
    if box.w >= _ROOM_FOR_A_PORTRAIT:
        page.portrait(face.portrait, (box.x + 18, box.centre[1] + 1), 42)
        box = box._replace(x=box.x + 48, w=box.w - 48)
    page.text(face.name or _("A new face"), box, _WRITING if face.name else _WRITING.but(FAINT_INK, 24), "left")


class _Line(NamedTuple):
    """One person's line on the leaderboard."""

    row: Ranked
    number: int  # Counted from 1 through the whole board.
    face: Face


def lines_in(box: Area, foot: int = _FOOT_HEIGHT) -> list[Area]:
    """Return the ruled lines that fit on a sheet, between its headings and its foot."""
    fitting = int(box.h - _HEADING_HEIGHT - foot) // _LINE_HEIGHT
    return [
        Area(box.x, box.y + _HEADING_HEIGHT + index * _LINE_HEIGHT, box.w, _LINE_HEIGHT) for index in range(fitting)
    ]


def draw_standings(
    page: Page,
    box: Area,
    board: Board,
    store: Store,
    skip: int = 0,
    open_page: _Opener | None = None,
    may_show: NameFilter = _any_name,
) -> None:
    """Draw as many lines of a board as fit, after the first `skip`."""
    rows = board[skip : skip + len(lines_in(box))]
    named = faces_on_a_list([row.name for row in rows], store, may_show)
    lines = tuple(map(_Line, rows, count(skip + 1), named))
    page.still("standings", (box, lines), lambda: _draw_sheet(page, box, lines, open_page))


def _draw_ruling(page: Page, box: Area, foot: int = _FOOT_HEIGHT) -> list[Area]:
    """Rule the sheet, and return its lines."""
    lines = lines_in(box, foot)
    for y in (*(line.y for line in lines), lines[-1].bottom):
        page.panel(box._replace(y=y, h=1), _RULE)
    page.panel(Area(box.x + _MARGIN, box.y, 1, box.h), _RED_RULE)
    return lines


def _headings_of(sheet: Area) -> Area:
    return sheet._replace(y=sheet.y + 2, h=_HEADING_HEIGHT - 2)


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
    ruled = _draw_ruling(page, box)
    style = SMALL.but(FAINT_INK)
    name, cells = _columns(_headings_of(box))
    page.text(_("The season's rated games"), name, style, "left")
    for title, cell in zip((_("Rating"), _("Wins"), _("Games"), _("Bids made")), cells, strict=True):
        page.text(title, cell, style)
    for line, place in zip(lines, ruled, strict=False):
        _draw_line(page, place, line, open_page)
    rule = _("A place takes {count} rated games this season, and a win.").format(count=PROVISIONAL_GAMES)
    top = ruled[-1].bottom
    page.text(rule, Area(box.x + _MARGIN + 12, top, box.w - _MARGIN - 24, box.bottom - top), style, "left")


def _columns(line: Area) -> tuple[Area, list[Area]]:
    """Return the room for the name, and the cells of the four figures."""
    figures = line._replace(x=line.right - 22 - 4 * _FIGURE_WIDTH, w=4 * _FIGURE_WIDTH)
    left = line.x + _MARGIN + 12
    return line._replace(x=left, w=figures.x - left), figures.columns(4, 0)


def _draw_line(page: Page, box: Area, line: _Line, open_page: _Opener | None) -> None:
    row = line.row
    id = f"player-{line.number}"
    name, (rating, *cells) = _columns(box)
    if open_page:
        if page.pressed == id:
            page.panel(box.inset(2), _PRESSED)
        page.icon("next", (box.right - 16, box.centre[1]), 16, FAINT_INK)
        page.control(Control(id, box, partial(open_page, row.name, row.real_cards)))
    if row.placed:
        _draw_place(page, box, line.number)
    else:
        progress = f"{row.games}/{PROVISIONAL_GAMES}" if row.games < PROVISIONAL_GAMES else "–"
        page.text(progress, _margin_of(box), SMALL.but(FAINT_INK))
    _draw_face(page, name._replace(w=name.w - _TAG_WIDTH + 10), line.face)
    if row.rating.provisional:
        draw_new_tag(page, Area(rating.x + 12 - _TAG_WIDTH, box.centre[1] - 11, _TAG_WIDTH, 22), _("new"))
    page.text(str(row.rating.value), rating, _WRITING.but(rating_ink(row.rating)))
    for figure, cell in zip((str(row.wins), str(row.games), f"{row.bids_made:.0%}"), cells, strict=True):
        page.text(figure, cell, _WRITING)


def _draw_invitation(page: Page, box: Area, advice: str) -> None:
    x, y = box.centre
    page.icon("trophy", (x, y - 58), 72, (190, 142, 44))
    page.text(_("Nobody yet. Be the first!"), Area.around((x, y + 22), box.w - 32, 52), HANDWRITING.but(size=42))
    page.text(advice, Area.around((x, y + 72), box.w - 32, 44), SMALL.but(FAINT_INK, 19))


def draw_daily_board(
    page: Page, box: Area, board: list[FirstTry], store: Store, skip: int = 0, may_show: NameFilter = _any_name
) -> None:
    """Draw today's best in the daily challenge: as many lines as fit, after the first `skip`."""
    shown = board[skip : skip + len(lines_in(box, foot=0))]
    named = dict(zip(shown, faces_on_a_list([first.name for first in shown], store, may_show), strict=True))
    key = box, tuple(board), tuple(named.items())
    page.still("daily-board", key, lambda: _draw_daily_sheet(page, box, board, named))


def _draw_daily_sheet(page: Page, box: Area, board: list[FirstTry], named: Mapping[FirstTry, Face]) -> None:
    page.panel(box, PAPER)
    if not board:
        _draw_invitation(page, box, _("Today's best go here."))
        return
    lines = _draw_ruling(page, box, foot=0)
    name, given_away, points = _daily_cells(_headings_of(box))
    page.text(_("Player"), name, SMALL.but(FAINT_INK), "left")
    page.text(_("Given away"), given_away, SMALL.but(FAINT_INK))
    page.text(_("At the table"), points, SMALL.but(FAINT_INK))
    for (first, face), line in zip(named.items(), lines, strict=False):
        name, given_away, points = _daily_cells(line)
        _draw_face(page, name, face)
        if first.points is None:
            page.text(
                _("not finished"), given_away._replace(w=points.right - given_away.x), _WRITING.but(FAINT_INK, 24)
            )
            continue
        page.text(signed(first.points), points, _WRITING.but(FAINT_INK, 24))
        if first.given_away is None:
            page.text("…" if first.moves else "—", given_away, _WRITING.but(FAINT_INK))
        else:
            _draw_place(page, line, place_on(board, first))
            page.text(str(first.given_away), given_away, _WRITING.but(RED_INK))


def _daily_cells(line: Area) -> tuple[Area, Area, Area]:
    """Return the cells for the name, the points given away, and the points at the table."""
    points = line._replace(x=line.right - 112, w=104)
    given_away = line._replace(x=points.x - 108, w=108)
    return line._replace(x=line.x + 68, w=given_away.x - line.x - 68), given_away, points
