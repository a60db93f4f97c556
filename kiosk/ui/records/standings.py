"""The leaderboard's sheet of ruled paper."""

from collections.abc import Sequence

from kiosk.i18n import _
from kiosk.storage import Standing
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import FAINT_INK, HANDWRITING, INK, LABEL, PAPER, RED_INK, SMALL, Finish
from kiosk.ui.names import listed_name, signed

_HEAD, _LINE, _FOOT = 38, 41, 8
_MARGIN = 56
_NAME, _FIGURE = 170, 96  # The least room for a name, and the room for a figure.
_RULE = Finish((176, 198, 222, 255), 0)
_RED_RULE = Finish((226, 150, 146, 255), 0)
_MEDALS = (
    Finish((250, 208, 92, 255), 16, (176, 128, 30, 255), 1.5, sheen=36),
    Finish((222, 226, 232, 255), 16, (132, 138, 148, 255), 1.5, sheen=36),
    Finish((232, 170, 116, 255), 16, (150, 92, 44, 255), 1.5, sheen=36),
)


def lines_in(box: Box) -> int:
    return int(box.h - _HEAD - _FOOT) // _LINE


def draw_standings(page: Page, box: Box, standings: Sequence[Standing], skip: int = 0) -> None:
    """As many lines as fit, after the first `skip`. A narrow sheet leaves out the last columns."""
    shown = tuple(standings[skip : skip + lines_in(box)])
    page.still("standings", (box, shown, skip), lambda: _draw_sheet(page, box, shown, skip))


def draw_ruling(page: Page, box: Box) -> list[Box]:
    """Returns the head, and then the lines."""
    lines = [Box(box.x, box.y + _HEAD + index * _LINE + 1, box.w, _LINE) for index in range(lines_in(box))]
    for line in lines:
        page.panel(line._replace(y=line.y - 1, h=1), _RULE)
    page.panel(Box(box.x + _MARGIN, box.y, 1, box.h), _RED_RULE)
    return [box._replace(y=box.y + 2, h=_HEAD - 2), *lines]


def draw_place(page: Page, line: Box, place: int) -> None:
    margin = Box.around((line.x + _MARGIN / 2, line.centre[1]), _MARGIN - 6, 32)
    if place <= len(_MEDALS):
        page.panel(Box.around(margin.centre, 32, 32), _MEDALS[place - 1])
    page.text(str(place), margin, LABEL.but(INK if place <= len(_MEDALS) else FAINT_INK, 18))


def _draw_sheet(page: Page, box: Box, standings: Sequence[Standing], skip: int) -> None:
    page.panel(box, PAPER)
    if not standings:
        draw_invitation(page, box, _("Finish a game, and your name goes here."))
        return
    head, *lines = draw_ruling(page, box)
    name, cells = _columns(head)
    style = SMALL.but(FAINT_INK)
    page.text(_("Player"), name, style, "left")
    titles = _("Wins"), _("Games"), _("Average"), _("Best game"), _("Bids made")
    for title, cell in zip(titles, cells, strict=False):
        page.text(title, cell, style)
    for index, standing in enumerate(standings):
        _draw_line(page, lines[index], standing, skip + index + 1)


def _columns(line: Box) -> tuple[Box, list[Box]]:
    count = max(1, min(5, int(line.w - _MARGIN - _NAME - 20) // _FIGURE))
    figures = Box(line.right - 8 - count * _FIGURE, line.y, count * _FIGURE, line.h)
    left = line.x + _MARGIN + 12
    return line._replace(x=left, w=figures.x - left), figures.columns(count, 0)


def _draw_line(page: Page, line: Box, standing: Standing, place: int) -> None:
    name, cells = _columns(line)
    style = HANDWRITING.but(size=28) if standing.name else HANDWRITING.but(FAINT_INK, 28)
    if not standing.name:  # Many people in one line, so it takes no place.
        page.icon("people", (line.x + _MARGIN / 2, line.centre[1]), 24, FAINT_INK)
    else:
        draw_place(page, line, place)
    page.text(listed_name(standing.name) if standing.name else _("Unnamed guests"), name, style, "left")
    page.text(str(standing.wins), cells[0], style.but(RED_INK) if standing.name else style)
    figures = str(standing.games), signed(round(standing.average)), signed(standing.best), f"{standing.bids_made:.0%}"
    for figure, cell in zip(figures, cells[1:], strict=False):
        page.text(figure, cell, style)


def draw_invitation(page: Page, box: Box, advice: str) -> None:
    x, y = box.centre
    page.icon("trophy", (x, y - 58), 72, (190, 142, 44))
    page.text(_("Nobody yet. Be the first!"), Box.around((x, y + 22), box.w - 32, 52), HANDWRITING.but(size=42))
    page.text(advice, Box.around((x, y + 72), box.w - 32, 44), SMALL.but(FAINT_INK, 19))
