"""The daily challenge's screens: today's best, the table for a try, and that try's result."""

from collections.abc import Sequence

from kiosk.game import Game, GameOver
from kiosk.game.challenge import RULES, SEAT, players_with, points_in
from kiosk.i18n import N_, _, ngettext, pgettext
from kiosk.session.challenge import Challenge, begin_today, place_on
from kiosk.session.table import Moment
from kiosk.text.names import MASTER_PORTRAIT, Face, faces, listed_name, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import PagedList
from kiosk.ui.kit.theme import BODY, CHOSEN, CORAL, CREAM, GLASS, GOLD, HEADING, INK, LABEL, PRIMARY, SMALL
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import cards_each
from kiosk.ui.records.keyboard import NameEntry
from kiosk.ui.records.standings import draw_daily_board, lead_ink, lines_in
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table.drivers import UnsavedGame
from kiosk.ui.table.screen import TableScreen

_SHEET = Area(40, 76, 720, 276)
_DEALS = Area(262, 84, 368, 40)
_TOTAL = Area(634, 84, 118, 40)
_BOARD = Area(304, 66, 480, 336)
_ABOUT = Area(16, 66, 276, 336)
_FOOT = Area(16, 412, 768, 58)
_TAG = Area(648, 212, 144, 34)


class DailyResult(Screen):
    """This screen sets each deal of a finished try beside the master's, and gives the guest's place."""

    def __init__(self, host: Host, challenge: Challenge, name: str, points: tuple[int, ...], counts: bool) -> None:
        super().__init__(host)
        self._challenge = challenge
        self._name = name
        self._points = points
        self._counts = counts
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
        if lead == 0:
            return _("Level with the master!")
        return _("You beat the master!") if lead > 0 else _("The master did better")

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


class DailyScreen(Screen):
    """This screen lists today's best tries, and starts a new one."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._name = ""
        self._pager = PagedList(lines_in(_BOARD, foot=0), _FOOT._replace(x=_BOARD.right - 212, w=212))
        self._challenge = Challenge(self.parts.store, "")

    def update(self) -> None:
        parts = self.parts
        if (day := begin_today(parts.store, parts.clock, self.host.now, parts.random)) != self._challenge.day:
            self._challenge = Challenge(parts.store, day)
            self._challenge.work_out_par(parts.thinker)

    def draw(self, page: Page) -> None:
        header(page, _("Daily challenge"), self.back)
        board = self._challenge.board
        draw_daily_board(page, _BOARD, self._challenge, self._pager.skipped(board))
        self._draw_about(page)
        self._pager.draw_pager(page, board)
        start = _FOOT._replace(w=_ABOUT.w)
        if self._name:
            label = _("Start") if self._challenge.would_count(self._name) else _("Practise")
            button(page, "start", start, label, self._start, icon="play", look=PRIMARY, default=True, size=26)
            name = _FOOT._replace(x=_BOARD.x, w=256)
            button(page, "name", name, listed_name(self._name), self._ask_name, icon="pencil", look=CHOSEN)
        else:
            button(page, "name", start, _("Play"), self._ask_name, icon="play", look=PRIMARY, default=True, size=26)

    def _draw_about(self, page: Page) -> None:
        page.panel(_ABOUT, GLASS)
        row = _ABOUT.inset(14, 0)
        about = ngettext(
            "{count} deal, about three minutes. Everyone gets the same cards.",
            "{count} deals, about three minutes. Everyone gets the same cards.",
            RULES.deals,
        )
        page.text(about.format(count=RULES.deals), row._replace(y=76, h=78), BODY)
        page.portrait(MASTER_PORTRAIT, (row.x + 44, 212), 88)
        beside = Area(row.x + 96, 164, row.w - 96, 46)
        par = self._challenge.par
        if self._challenge.par_failed and not par:
            page.text(_("The master's score is not known yet."), beside._replace(h=96), SMALL.but(size=18))
        else:
            page.text(_("With these cards the master made"), beside, SMALL.but(size=17))
            page.text(signed(sum(par)) if par else "…", beside._replace(y=208, h=54), LABEL.but(GOLD, 44))
        trouble = self.parts.store.health.trouble
        words = _("Scores are not being saved just now.") if trouble else self._terms()
        page.text(words, row._replace(y=274, h=118), BODY.but(CORAL if trouble else GOLD if self._name else CREAM, 18))

    def _terms(self) -> str:
        if not self._name:
            return _("Can you do better? Each name has one try that counts.")
        if self._challenge.would_count(self._name):
            return _("This try counts, even if you leave it unfinished. There are no hints.")
        if self._challenge.first_try(self._name):
            return _("This name has had its try today. Any more are practice, and do not count.")
        return _("Today's list is full, so this try is practice.")

    def _ask_name(self) -> None:
        self.host.push(_ChallengerName(self.host, "", self._named))

    def _named(self, name: str) -> None:
        self._name = name
        self.focus = None

    def _start(self) -> None:
        self.parts.store.names.note(self._name)
        self._challenge.work_out_par(self.parts.thinker)
        self.host.push(TableScreen(self.host, _DailyTry(self.host, self._challenge, self._name), fresh=True))
        self._name = ""  # The next guest must not play under it.
        self.focus = None


class _ChallengerName(NameEntry):
    """This screen insists on a name, or anybody could rehearse the day's cards before the try that counts."""

    def objection(self) -> str:
        return super().objection() if self.text.strip() else self.advice()

    def advice(self) -> str:
        return "" if self.text.strip() else N_("The challenge needs a name. Any will do.")


class _DailyTry(UnsavedGame):
    """This drives one guest's try at the daily challenge."""

    offers_help = False
    patience = 3.0  # Left alone, the try is lost.

    def __init__(self, host: Host, challenge: Challenge, name: str) -> None:
        self._challenge = challenge
        self._name = name
        self._counts = challenge.would_count(name)
        super().__init__(host, challenge.deal_for(name, host.parts.clock))
        self.way_out = N_("Give up this try") if self._counts else N_("End the practice")
        self.at_stake = N_("It will be listed as not finished, and no other try counts today.") if self._counts else ""

    def draw(self, page: Page) -> None:
        super().draw(page)
        if not self._counts:
            page.panel(_TAG, GLASS)
            page.text(_("Practice"), _TAG.inset(6, 2), LABEL.but(GOLD, 17))

    def show_result(self, ending: Moment) -> None:
        game = self.table.match.game
        if isinstance(ending.event, GameOver) and isinstance(game, Game):
            self.host.replace(DailyResult(self.host, self._challenge, self._name, points_in(game), self._counts))
        else:
            super().show_result(ending)
