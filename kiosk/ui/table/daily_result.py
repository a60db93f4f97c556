"""The end of a try at the daily challenge: each deal beside the master's, and what that comes to."""

from collections.abc import Sequence

from kiosk.game.challenge import RULES, SEAT, players_with
from kiosk.i18n import _, pgettext
from kiosk.session.challenge import Challenge, place_on
from kiosk.text.names import MASTER_PORTRAIT, Face, faces, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import HEADING, INK, PRIMARY
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import cards_each
from kiosk.ui.records.standings import lead_ink
from kiosk.ui.screen import Host, Screen

_SHEET = Area(40, 76, 720, 276)
_DEALS = Area(262, 84, 368, 40)
_TOTAL = Area(634, 84, 118, 40)


class DailyResult(Screen):
    def __init__(self, host: Host, challenge: Challenge, name: str, points: tuple[int, ...], counts: bool) -> None:
        super().__init__(host)
        self._challenge, self._name, self._points, self._counts = challenge, name, points, counts
        host.cue("made" if challenge.par and sum(points) >= sum(challenge.par) else "pencil")

    def draw(self, page: Page) -> None:
        par = self._challenge.par
        header(page, self._title(), self.back)
        stationery.paper(page, _SHEET)
        stationery.tape(page, (_SHEET.centre[0], _SHEET.y - 3))
        for size, cell in zip(RULES.hand_sizes, _DEALS.columns(RULES.deals, 0), strict=True):
            page.text(cards_each(size), cell, stationery.PRINT)
        page.text(pgettext("column", "score"), _TOTAL, stationery.BOLD_PRINT)
        stationery.rule_down(page, _TOTAL.x - 2, _SHEET.y, _SHEET.bottom, stationery.MARGIN_RULING)
        _draw_line(page, 124, faces(players_with(self._name), self.parts.store)[SEAT], self._points)
        _draw_line(page, 194, Face(_("Master"), MASTER_PORTRAIT), par)
        self._draw_leads(page, 264, par)
        page.text(self._standing(), Area(24, 360, 752, 52), HEADING)
        board = Area(230, 419, 340, 55)
        button(page, "done", board, _("Today's best"), self.back, icon="trophy", look=PRIMARY, default=True, size=22)

    def _draw_leads(self, page: Page, y: float, par: Sequence[int]) -> None:
        stationery.rule_across(page, _SHEET.x, _SHEET.right, y, stationery.HEAVY_RULING)
        page.text(_("Against the master"), Area(56, y, 200, 88), stationery.BOLD_PRINT.but(size=20), "left")
        leads = [own - masters for own, masters in zip(self._points, par, strict=False)]
        for lead, cell in zip(leads, _DEALS._replace(y=y, h=88).columns(RULES.deals, 0), strict=False):
            pen.write(page, signed(lead), cell, 28, lead_ink(lead))
        if leads:
            total = _TOTAL._replace(y=y + 10, h=68)
            page.panel(total.inset(3, 0), stationery.PALE_HIGHLIGHTER)
            pen.write(page, signed(sum(leads)), total.inset(6, 0), 56, lead_ink(sum(leads)))

    def _title(self) -> str:
        if not self._challenge.par:
            return _("Daily challenge")
        lead = sum(self._points) - sum(self._challenge.par)
        titles = {1: _("You beat the master!"), 0: _("Level with the master!"), -1: _("The master did better")}
        return titles[(lead > 0) - (lead < 0)]

    def _standing(self) -> str:
        if not self._counts:
            return _("This was practice: only a name's first try counts.")
        board = self._challenge.board
        if self._challenge.first_try(self._name) not in board:  # The name is hidden.
            return _("New cards come tomorrow.")
        words = _("Place {place} of {count} today. New cards come tomorrow.")
        return words.format(place=place_on(board, sum(self._points)), count=len(board))


def _draw_line(page: Page, y: float, face: Face, points: Sequence[int]) -> None:
    stationery.rule_across(page, _SHEET.x, _SHEET.right, y)
    page.portrait(face.portrait, (80, y + 35), 52)
    pen.write(page, face.name, Area(114, y, 150, 70), 30, INK, "left")
    for made, cell in zip(points, _DEALS._replace(y=y, h=70).columns(RULES.deals, 0), strict=False):
        pen.write(page, signed(made), cell, 34, pen.ink_for(made))
    pen.write(page, signed(sum(points)) if points else "…", _TOTAL._replace(y=y, h=70), 40, INK)
