"""Today's best in the daily challenge, on the leaderboard's ruled paper."""

from collections.abc import Sequence

from kiosk.i18n import _
from kiosk.session.challenge import Challenge, place_on
from kiosk.storage.journal.challenges import FirstTry
from kiosk.text.names import listed_name, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import FAINT_INK, GREEN_INK, HANDWRITING, PAPER, RED_INK, SMALL, Colour
from kiosk.ui.records.standings import draw_invitation, draw_place, draw_ruling

_WRITING = HANDWRITING.but(size=28)


def draw_daily_board(page: Page, box: Area, challenge: Challenge, skip: int = 0) -> None:
    """As many lines as fit, after the first `skip`."""
    board, par = challenge.board, challenge.par
    page.still("daily-board", (box, tuple(board), par, skip), lambda: _draw_sheet(page, box, board, par, skip))


def lead_ink(lead: int) -> Colour:
    """For points above or below the master's."""
    return RED_INK if lead < 0 else GREEN_INK


def _draw_sheet(page: Page, box: Area, board: list[FirstTry], par: Sequence[int], skip: int) -> None:
    page.panel(box, PAPER)
    if not board:
        draw_invitation(page, box, _("Today's best go here."))
        return
    head, *lines = draw_ruling(page, box, foot=0)
    for title, cell in zip((_("Player"), _("Score"), _("Against the master")), _cells(head), strict=True):
        page.text(title, cell, SMALL.but(FAINT_INK), "left" if cell.x < box.x + 80 else "centre")
    for first, line in zip(board[skip:], lines, strict=False):
        name, score, lead = _cells(line)
        page.text(listed_name(first.name), name, _WRITING, "left")
        if first.points is None:
            page.text(_("not finished"), score._replace(w=lead.right - score.x), _WRITING.but(FAINT_INK, 24))
            continue
        draw_place(page, line, place_on(board, first.points))
        page.text(signed(first.points), score, _WRITING)
        if par:
            page.text(signed(first.points - sum(par)), lead, _WRITING.but(lead_ink(first.points - sum(par))))


def _cells(line: Area) -> tuple[Area, Area, Area]:
    lead = line._replace(x=line.right - 162, w=154)
    score = line._replace(x=lead.x - 68, w=68)
    return line._replace(x=line.x + 68, w=score.x - line.x - 68), score, lead
