"""The daily challenge: its own screen with today's best, and its table."""

from kiosk.game import Game, GameOver, Move
from kiosk.game.challenge import RULES, points_in
from kiosk.i18n import N_, _, ngettext
from kiosk.session.challenge import Challenge
from kiosk.session.days import begin_today
from kiosk.session.table import Moment
from kiosk.session.take_back import may_take_back_freely
from kiosk.text.names import MASTER_PORTRAIT, listed_name, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import Pager
from kiosk.ui.kit.theme import BODY, CHOSEN, CORAL, CREAM, GLASS, GOLD, LABEL, PRIMARY, SMALL
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.records.keyboard import NameEntry
from kiosk.ui.records.standings import draw_daily_board, lines_in
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table.apart import TableApart
from kiosk.ui.table.daily_result import DailyResult

_BOARD = Area(304, 66, 480, 336)
_ABOUT = Area(16, 66, 276, 336)
_FOOT = Area(16, 412, 768, 58)
_TAG = Area(648, 212, 144, 34)
_AFTER_A_MOVE = 1.0  # Seconds before the opponents start their own pause, for a slip to be taken back.


class DailyScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._name = ""
        self._pager = Pager(lines_in(_BOARD, foot=0))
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
        self._pager.draw_pager(page, _FOOT._replace(x=_BOARD.right - 212, w=212), board)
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
        beside, par = Area(row.x + 96, 164, row.w - 96, 46), self._challenge.par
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
        self._name, self.focus = name, None

    def _start(self) -> None:
        self.parts.store.note_name(self._name)
        self._challenge.work_out_par(self.parts.thinker)
        self.host.push(_DailyTable(self.host, self._challenge, self._name))
        self._name, self.focus = "", None  # The next guest must not play under it.


class _ChallengerName(NameEntry):
    """Without a name, anybody could rehearse the day's cards before the try that counts."""

    def objection(self) -> str:
        return super().objection() if self.text.strip() else self.advice()

    def advice(self) -> str:
        return "" if self.text.strip() else N_("The challenge needs a name. Any will do.")


class _DailyTable(TableApart):
    helps = False
    patience = 3.0  # Left alone, the try is lost.

    def __init__(self, host: Host, challenge: Challenge, name: str) -> None:
        self._challenge, self._name, self._counts = challenge, name, challenge.would_count(name)
        super().__init__(host, challenge.deal_for(name, host.parts.clock))
        self.way_out = N_("Give up this try") if self._counts else N_("End the practice")
        self.at_stake = N_("It will be listed as not finished, and no other try counts today.") if self._counts else ""

    def draw(self, page: Page) -> None:
        super().draw(page)
        if not self._counts:
            page.panel(_TAG, GLASS)
            page.text(_("Practice"), _TAG.inset(6, 2), LABEL.but(GOLD, 17))

    def _submit(self, move: Move) -> None:
        super()._submit(move)
        if may_take_back_freely(self.table.match, move.seat):
            self._choosing_until = self.host.now + _AFTER_A_MOVE * self.host.pace

    def _end(self, ending: Moment) -> None:
        game = self.table.match.game
        if isinstance(ending.event, GameOver) and isinstance(game, Game):
            self.host.replace(DailyResult(self.host, self._challenge, self._name, points_in(game), self._counts))
        else:
            super()._end(ending)
