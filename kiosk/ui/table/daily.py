"""The daily challenge's screens: today's best, the table for a try, and that try's result."""

from kiosk.game import Game, GameOver
from kiosk.game.challenge import RULES, SEAT, players_with
from kiosk.i18n import N_, _, ngettext
from kiosk.session.challenge import Challenge, begin_today, place_on
from kiosk.session.judge import Progress
from kiosk.text.names import MASTER_PORTRAIT, faces, listed_name, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import PagedList
from kiosk.ui.kit.theme import (
    BODY,
    CHOSEN,
    CORAL,
    FAINT_INK,
    GLASS,
    GOLD,
    GREEN_INK,
    HEADING,
    INK,
    LABEL,
    PRIMARY,
    RED_INK,
)
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import cards_each
from kiosk.ui.records.standings import draw_daily_board, lines_in
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.text_entry import NameEntry
from kiosk.ui.table.drivers import UnsavedGame
from kiosk.ui.table.playback import TableFrame
from kiosk.ui.table.screen import TableScreen

_SHEET = Area(40, 76, 720, 276)
_DEALS = Area(262, 92, 368, 40)
_TOTAL = Area(634, 92, 118, 40)
_BOARD = Area(304, 66, 480, 336)
_ABOUT = Area(16, 66, 276, 336)
_FOOT = Area(16, 412, 768, 58)
_PRACTICE_TAG = Area(648, 212, 144, 34)


class DailyResult(Screen):
    """This screen shows the points that a try lost against the best moves in each deal, and the guest's place."""

    def __init__(self, host: Host, challenge: Challenge, name: str, game: Game, counts: bool) -> None:
        super().__init__(host)
        self._challenge = challenge
        self._name = name
        self._request = challenge.verdict_on(game)
        self._counts = counts
        host.cue("pencil")

    def update(self) -> None:
        self._challenge.collect_scores()

    def draw(self, page: Page) -> None:
        header(page, self._title(), self.back)
        stationery.paper(page, _SHEET)
        stationery.tape(page, (_SHEET.centre[0], _SHEET.y - 3))
        face = faces(players_with(self._name), self.parts.store)[SEAT]
        page.portrait(face.portrait, (78, 112), 48)
        pen.write(page, face.name, Area(110, 88, 150, 48), 30, INK, "left")
        for size, cell in zip(RULES.hand_sizes, _DEALS.columns(RULES.deals, 0), strict=True):
            page.text(cards_each(size), cell, stationery.PRINT)
        page.text(_("in all"), _TOTAL, stationery.BOLD_PRINT)
        stationery.rule_down(page, _TOTAL.x - 2, _SHEET.y, _SHEET.bottom, stationery.MARGIN_RULING)
        self._draw_given_away(page)
        self._draw_table_points(page)
        page.text(self._standing(), Area(24, 360, 752, 52), HEADING)
        board = Area(230, 419, 340, 55)
        button(page, "done", board, _("Today's best"), self.back, icon="trophy", look=PRIMARY, default=True, size=22)

    def _draw_given_away(self, page: Page) -> None:
        request = self._request
        verdict = request.verdict
        cells, total = _draw_row(page, 146, 112, _("Given away"), _("against the best moves"))
        page.panel(total.inset(4, 18), stationery.PALE_HIGHLIGHTER)
        for number, cell in enumerate(cells, 1):
            _write_cost(page, verdict.of_deal(number).given_away, request.progress(number), cell, 40)
        _write_cost(page, verdict.given_away, request.progress(), total, 60)

    def _draw_table_points(self, page: Page) -> None:
        sheet = self._request.game.sheet
        cells, total = _draw_row(page, 258, 94, _("At the table"), _("only breaks a tie"))
        for line, cell in zip(sheet.lines, cells, strict=True):
            pen.write(page, signed(line.absolute[SEAT]), cell, 28, FAINT_INK)
        pen.write(page, signed(sheet.totals[SEAT]), total, 34, INK)

    def _title(self) -> str:
        if self._request.progress() is not Progress.DONE:
            return _("Daily challenge")
        verdict = self._request.verdict
        if not verdict.given_away:
            return _("Flawless!")
        return _("Best moves found: {found} of {count}").format(found=len(verdict.found), count=len(verdict.choices))

    def _standing(self) -> str:
        if not self._counts:
            return _("This was practice: only a name's first try counts.")
        board = self._challenge.board
        first = self._challenge.first_try(self._name)
        if self._request.progress() is Progress.AWAY:
            return _("The coach is away. Your try is kept, and will be scored later.")
        if first is None or first not in board:  # The name is hidden.
            return _("New cards come tomorrow.")
        if first.given_away is None:
            return _("The coach is thinking…")
        words = _("Place {place} of {count} today. New cards come tomorrow.")
        return words.format(place=place_on(board, first), count=len(board))


def _draw_row(page: Page, y: float, height: float, title: str, note: str) -> tuple[list[Area], Area]:
    """Draw a row's rule and heading. Return the cells for the deals, and that for the total."""
    middle = y + height / 2
    stationery.rule_across(page, _SHEET.x, _SHEET.right, y)
    page.text(title, Area(56, middle - 28, 204, 30), stationery.BOLD_PRINT.but(size=22), "left")
    page.text(note, Area(56, middle + 2, 204, 24), stationery.PRINT, "left")
    return list(_DEALS._replace(y=y, h=height).columns(RULES.deals, 0)), _TOTAL._replace(y=y, h=height)


def _write_cost(page: Page, cost: int, progress: Progress, cell: Area, size: int) -> None:
    if progress is Progress.DONE:
        pen.write(page, str(cost), cell, size, RED_INK if cost else GREEN_INK)
    else:
        pen.write(page, "…", cell, size, FAINT_INK)


class DailyScreen(Screen):
    """This screen lists today's best tries, and starts a new one."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._name = ""
        self._pager = PagedList(lines_in(_BOARD, foot=0), _FOOT._replace(x=_BOARD.right - 212, w=212))
        self._challenge = Challenge(self.parts.store, self.parts.thinker, "")

    def update(self) -> None:
        parts = self.parts
        if (day := begin_today(parts.store, parts.clock, self.host.now, parts.random)) != self._challenge.day:
            self._challenge = Challenge(parts.store, parts.thinker, day)
            self._challenge.ask_for_scores()
        self._challenge.collect_scores()

    def draw(self, page: Page) -> None:
        header(page, _("Daily challenge"), self.back)
        board = self._challenge.board
        draw_daily_board(page, _BOARD, board, self.parts.store, self._pager.skipped(board))
        self._draw_explanation(page)
        self._pager.draw_pager(page, board)
        start = _FOOT._replace(w=_ABOUT.w)
        if self._name:
            label = self._start_label()
            button(page, "start", start, label, self._start, icon="play", look=PRIMARY, default=True, size=26)
            name = _FOOT._replace(x=_BOARD.x, w=256)
            button(page, "name", name, listed_name(self._name), self._ask_name, icon="pencil", look=CHOSEN)
        else:
            button(page, "name", start, _("Play"), self._ask_name, icon="play", look=PRIMARY, default=True, size=26)

    def _draw_explanation(self, page: Page) -> None:
        page.panel(_ABOUT, GLASS)
        row = _ABOUT.inset(14, 0)
        about = ngettext(
            "{count} deal, about three minutes. Everyone gets the same cards.",
            "{count} deals, about three minutes. Everyone gets the same cards.",
            RULES.deals,
        )
        page.text(about.format(count=RULES.deals), row._replace(y=76, h=78), BODY)
        page.portrait(MASTER_PORTRAIT, (row.centre[0], 190), 64)
        aim = _("The coach weighs every move. Whoever gives away the fewest points wins.")
        page.text(aim, row._replace(y=226, h=74), BODY.but(size=18))
        trouble = self.parts.store.health.trouble
        words = _("Scores are not being saved just now.") if trouble else self._whether_it_counts()
        page.text(words, row._replace(y=306, h=90), BODY.but(CORAL if trouble else GOLD, 18))

    def _start_label(self) -> str:
        if not self._challenge.would_count(self._name):
            return _("Practise")
        return _("Continue") if self._challenge.first_try(self._name) else _("Start")

    def _whether_it_counts(self) -> str:
        if not self._name:
            return _("Each name has one try that counts. To finish yours, give the same name.")
        tried = self._challenge.first_try(self._name)
        if self._challenge.would_count(self._name):
            return _("This try goes on where it was left.") if tried else _("This try counts. There are no hints.")
        if tried:
            return _("This name has had its try today. Any more are practice, and do not count.")
        return _("Today's list is full, so this try is practice.")

    def _ask_name(self) -> None:
        self.host.push(_ChallengerName(self.host, "", self._set_name))

    def _set_name(self, name: str) -> None:
        self._name = name
        self.focus = None

    def _start(self) -> None:
        self.parts.store.names.note(self._name)
        driver = _DailyTry(self.host, self._challenge, self._name)
        self.host.push(TableScreen(self.host, driver, fresh=not driver.table.revision))
        self._name = ""  # The next guest must not play under it.
        self.focus = None


class _ChallengerName(NameEntry):
    """This screen insists on a name, or anybody could rehearse the day's cards before the try that counts."""

    def objection(self) -> str:
        return super().objection() if self.text.strip() else self.advice()

    def advice(self) -> str:
        return "" if self.text.strip() else N_("The challenge needs a name. Any will do.")


class _DailyTry(UnsavedGame):
    """The driver of one guest's try at the daily challenge."""

    offers_help = False
    patience = 3.0

    def __init__(self, host: Host, challenge: Challenge, name: str) -> None:
        self._challenge = challenge
        self._name = name
        self._counts = challenge.would_count(name)
        super().__init__(host, challenge.deal_for(name, host.parts.clock))
        self.way_out = N_("Finish later") if self._counts else N_("End the practice")

    def draw(self, page: Page) -> None:
        super().draw(page)
        if not self._counts:
            page.panel(_PRACTICE_TAG, GLASS)
            page.text(_("Practice"), _PRACTICE_TAG.inset(6, 2), LABEL.but(GOLD, 17))

    def show_result(self, ending: TableFrame) -> None:
        game = self.table.match.game
        if isinstance(ending.event, GameOver) and isinstance(game, Game):
            self.host.replace(DailyResult(self.host, self._challenge, self._name, game, self._counts))
        else:
            super().show_result(ending)
