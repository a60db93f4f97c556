"""The screen that keeps the score for two to six people who play with real cards."""

from collections.abc import Callable
from functools import partial

from kiosk.game import IllegalMove, Match, Sheet, Tally
from kiosk.i18n import N_, _
from kiosk.inputs import Phase
from kiosk.session.scorekeeping import Scorekeeping
from kiosk.text.names import Face, faces, rules_name
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import (
    ALERT,
    BODY,
    CHOSEN,
    CORAL,
    FAINT_INK,
    GLASS,
    GOLD,
    HEADING,
    PLAIN,
    PRIMARY,
    SMALL,
    TITLE,
    Finish,
)
from kiosk.ui.kit.widgets import CORNER, ButtonSpec, button, buttons, caption
from kiosk.ui.paper import arithmetic
from kiosk.ui.paper.animation import Cue, Timeline
from kiosk.ui.paper.arithmetic import cards_each
from kiosk.ui.paper.correction import Correction
from kiosk.ui.paper.score_grid import Field, ScoreGrid, kind_of, recent
from kiosk.ui.paper.stationery import HIGHLIGHTER
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.dialogs import Confirm
from kiosk.ui.screens.text_entry import ask_seat_name

_WRITING = 1.3  # Seconds in which the pencil writes a line's points.
_FACTS = Area(6, 250, 788, 46)
_PROMPT = Area(6, 302, 788, 36)
_KEYS = Area(6, 343, 788, 68)
_TOOLS = Area(6, 422, 788, 52)
_WIDEST_KEY = 120
_FACT = GLASS._replace(radius=10)
_UNUSUAL = _FACT._replace(edge=(*GOLD, 255), edge_width=2)
_ASKED = HIGHLIGHTER._replace(edge=(176, 120, 10, 255), edge_width=2)


class Scorekeeper(Screen):
    """The screen that asks each player for their bid and then their tricks, under the last lines of the sheet."""

    patience = 6  # The idle timers wait so many times longer, as a deal with real cards goes by without a touch.
    match: Match

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host)
        self.match = match
        # Anybody may continue this game, so the owner decides whether Undo reaches the lines written earlier.
        self._keeping = Scorekeeping(self.parts.store, match, self.parts.config.owner.guests_may_erase)
        self._refusal: Callable[[], str] | None = None
        self._writing = Timeline(host, 0)

    @property
    def _tally(self) -> Tally:
        return self._keeping.tally

    def update(self) -> None:
        self._writing.sound()

    def draw(self, page: Page) -> None:
        sheet = self._tally.sheet
        deals = recent(sheet.rules, self._tally.number, 4)
        grid = ScoreGrid(deals, head=63, pitch=29, foot=4, size=24).ruled_for(sheet.rules)
        time = self._writing.time(page)
        settled = len(sheet.lines) if self._writing.ended else len(sheet.lines) - 1
        key = self._tally, self._refusal, settled, self.match.players
        page.cloth()
        page.still("scorekeeper", key, lambda: self._draw_still(page, grid, settled))
        if not self._writing.ended:
            grid.draw_writing(page, sheet, time / _WRITING)

    def skip(self) -> None:
        self._writing.skip()

    def covered(self) -> None:
        self._writing.abandon()

    def back(self) -> None:
        self.menu()

    def _faces(self) -> tuple[Face, ...]:
        return faces(self.match.players, self.parts.store, you=False)

    @property
    def _asked_field(self) -> Field:
        return Field.TAKEN if self._keeping.tally.bidder is None else Field.BID

    def _draw_still(self, page: Page, grid: ScoreGrid, settled: int) -> None:
        """Draw all but the line that is being written. The first `settled` lines are complete."""
        named = self._faces()
        tally = self._tally
        title = _("Deal {number} of {deals}").format(number=tally.number, deals=tally.rules.deals)
        page.text(title, Area(130, 3, 540, 32), TITLE)
        page.text(_("Rules: {rules}").format(rules=rules_name(tally.rules)), Area(130, 35, 540, 20), SMALL)
        grid.draw_form(page, tally.rules, named)
        grid.draw_lines(page, tally.sheet, settled)
        if tally.over:
            self._draw_last_question(page)
        else:
            self._draw_entries(page, grid)
            self._draw_facts(page, named)
            self._draw_question(page, named)
            self._draw_keys(page)
        self._draw_tools(page, grid)
        names = [player.name for player in self.match.players]
        for seat in tally.rules.seats:
            head = grid.column(seat)._replace(h=grid.head)
            page.icon("pencil", (head.right - 9, head.y + 9), 13, FAINT_INK)
            page.control(Control(f"name-{seat}", head, partial(ask_seat_name, self.host, names, seat, self._rename)))

    def _draw_entries(self, page: Page, grid: ScoreGrid) -> None:
        """Draw the bids and tricks entered so far in this deal, and highlight the cell that is asked for."""
        tally = self._tally
        asked = grid.cell(tally.number, self._keeping.asked_seat, self._asked_field)
        page.panel(asked.inset(2).moved(0.5, 0.5), _ASKED)
        for seat, bid in enumerate(tally.bids):
            if bid is not None:
                grid.write(page, tally.number, seat, Field.BID, bid)
        for seat, tricks in zip(tally.bidding_order, tally.took, strict=False):
            grid.write(page, tally.number, seat, Field.TAKEN, tricks)

    def _draw_facts(self, page: Page, named: tuple[Face, ...]) -> None:
        """Draw the dealer, the number of cards and the state of the bidding, or else why an entry was refused."""
        if self._refusal:
            page.panel(_FACTS, ALERT)
            caption(page, _FACTS.inset(10, 2), self._refusal(), BODY, "warning", CORAL)
            return
        tally = self._tally
        kind = kind_of(tally.rules, tally.terms)
        cards = cards_each(tally.size)
        dealer, size, first = _FACTS.columns(3, 6)
        name = named[tally.sheet.dealer(tally.number)].name
        if not self._keeping.may_change_dealer:
            _draw_fact(page, dealer, _FACT, "person", _("Dealer"), name)
        else:
            look = PLAIN.pressed if page.pressed == "dealer" else PLAIN.finish
            _draw_fact(page, dealer, look, "hand", _("Dealer: touch to change"), name)
            page.control(Control("dealer", dealer.inset(0, -1), self._change_dealer))
        if kind:
            _draw_fact(page, size, _UNUSUAL, kind.icon, kind.rule, cards)
        else:
            _draw_fact(page, size, _FACT, "cards", _("To each player"), cards)
        if bids := [bid for bid in tally.bids if bid is not None]:
            label = _("Tricks bid so far") if tally.bidder is not None else _("All the bids")
            words = _("{bids} of {tricks}").format(bids=sum(bids), tricks=tally.size)
            _draw_fact(page, first, _FACT, "plus", label, words)
        else:
            label = _("First to bid") if tally.terms.has_bids else _("First to lead")
            _draw_fact(page, first, _FACT, "flag", label, named[tally.bidding_order[0]].name)

    def _draw_question(self, page: Page, named: tuple[Face, ...]) -> None:
        seat = self._keeping.asked_seat
        question = _("{name}: your bid?") if self._asked_field is Field.BID else _("{name}: how many tricks?")
        words = question.format(name=named[seat].name)
        style = TITLE.but(GOLD)
        width = min(page.width_of(words, style) + 2, _PROMPT.w - 46)
        left = _PROMPT.centre[0] - (width + 46) / 2
        page.portrait(named[seat].portrait, (left + 18, _PROMPT.centre[1]), 36)
        page.text(words, _PROMPT._replace(x=left + 46, w=width), style, "left")

    def _draw_keys(self, page: Page) -> None:
        bidding = self._asked_field is Field.BID
        enter = self._enter_bid if bidding else self._enter_tricks
        id = "bid" if bidding else "took"
        allowed = self._keeping.allowed_answers
        likely = self._keeping.likeliest_answer
        count = self._tally.size + 1
        keys = Area.around(_KEYS.centre, min(_KEYS.w, count * _WIDEST_KEY), _KEYS.h).columns(count, 6)
        for number, box in enumerate(keys):
            # Bids are gold and tricks are white, so that the eye notices when the question changes.
            look = (PRIMARY if bidding else CHOSEN) if number in allowed else PLAIN
            act = partial(enter, number)
            button(page, f"{id}-{number}", box, str(number), act, look=look, default=number == likely, size=32)
            if number not in allowed:
                page.icon("close", (box.right - 14, box.y + 14), 14, CORAL)

    def _draw_last_question(self, page: Page) -> None:
        page.text(_("That was the last deal. Is the sheet right?"), Area(6, 262, 788, 56), TITLE.but(GOLD))
        box = Area(200, 332, 400, 72)
        button(page, "count", box, _("Yes: who won?"), self._finish, icon="trophy", look=PRIMARY, default=True, size=28)

    def _draw_tools(self, page: Page, grid: ScoreGrid) -> None:
        lines = len(self._tally.sheet.lines)
        correct_last = partial(self._open_correction, lines)
        pencil = "lock" if 0 < lines <= self.host.runner.locked_lines(self.parts.config) else "pencil"
        tools = (
            ButtonSpec("undo", _("Undo"), "backspace", self._undo if self._keeping.may_undo else None),
            ButtonSpec("correct", _("Correct a line"), pencil, correct_last if lines else None),
            ButtonSpec("sheet", _("Score sheet"), "sheet", self._open_sheet),
            ButtonSpec("end", _("End the game"), "flag", self._ask_to_end if lines and not self._tally.over else None),
        )
        buttons(page, tools, _TOOLS.columns(len(tools), 6), size=18)
        button(page, "menu", CORNER, "", self.menu, icon="menu")
        if lines:
            page.control(Control("lines", grid.rows, correct_last, follow=partial(self._touch_line, grid)))

    def _touch_line(self, grid: ScoreGrid, phase: Phase, point: Point) -> None:
        number = grid.number_at(point[1])
        if phase is Phase.UP and grid.rows.holds(point) and number <= len(self._tally.sheet.lines):
            self._open_correction(number)

    def _enter_bid(self, tricks: int) -> None:
        seat = self._keeping.asked_seat
        try:
            self._keeping.enter_bid(tricks)
        except IllegalMove:
            self._refuse(lambda: arithmetic.hooked(self._faces()[seat].name, tricks, self._tally.size))
        else:
            self._show_change()
            self.host.cue("bid")

    def _enter_tricks(self, tricks: int) -> None:
        before = self._tally
        try:
            self._keeping.enter_tricks(tricks)
        except IllegalMove:
            self._refuse(partial(arithmetic.tricks_do_not_add_up, (*before.took, tricks), before.size))
            return
        self._show_change()
        if self._tally.sheet == before.sheet:
            self.host.cue("tap")
        else:
            self._writing = Timeline(self.host, _WRITING, [Cue(0, "pencil", even_if_skipped=True)])

    def _undo(self) -> None:
        self._keeping.undo()
        self._show_change()
        self.host.cue("tap")

    def _refuse(self, why: Callable[[], str]) -> None:
        self._refusal = why
        self.host.cue("refusal")

    def _show_change(self) -> None:
        self.match = self._keeping.match
        self._refusal = None
        if self.focus not in ("undo", "dealer"):
            self.focus = None  # A new question starts from its likeliest answer.
        self._writing.abandon()
        self.host.guard()

    def _rename(self, seat: int, name: str) -> None:
        self._keeping.rename(seat, name, self.parts.league.games_played)
        self.match = self._keeping.match

    def _change_dealer(self) -> None:
        self._keeping.change_dealer()
        self._show_change()
        self.host.cue("tap")

    def _finish(self) -> None:
        self._keeping.finish()
        self.host.open(routes.Result(self._keeping.match))

    def _ask_to_end(self) -> None:
        title = N_("End the game now?")
        yes = N_("End the game")
        self.host.push(Confirm(self.host, title, self._outcome_so_far, yes, self._end_early, for_good=True))

    def _outcome_so_far(self) -> str:
        sheet = self._tally.sheet
        names = ", ".join(self._faces()[seat].name for seat in sheet.winners)
        played = _("Deals played: {count} of {deals}.").format(count=len(sheet.lines), deals=sheet.rules.deals)
        winner = _("The winner: {name}.").format(name=names) if len(sheet.winners) == 1 else _("First place is shared!")
        dropped = [_("The deal in play will not count.")] if self._tally.has_entries else []
        return "\n".join((played, winner, *dropped))

    def _end_early(self) -> None:
        self._keeping.end_early()
        self.host.open(routes.Result(self._keeping.match))

    def _open_correction(self, number: int) -> None:
        locked = self.host.runner.locked_lines(self.parts.config)
        Correction(self.host, self._tally.sheet, self.match.players, self._correct, locked).open_at(number)

    def _correct(self, sheet: Sheet) -> None:
        self._keeping.correct(sheet)
        self._show_change()

    def _open_sheet(self) -> None:
        self.host.open(routes.ScoreSheet(self._tally.sheet, self.match.players, you=False))


def _draw_fact(page: Page, box: Area, finish: Finish, icon: str, label: str, value: str) -> None:
    page.panel(box, finish)
    page.icon(icon, (box.x + 20, box.centre[1]), 24, GOLD)
    style = SMALL.but(GOLD) if finish is _UNUSUAL else SMALL
    page.text(label, Area(box.x + 40, box.y + 3, box.w - 44, 19), style, "left")
    page.text(value, Area(box.x + 40, box.y + 21, box.w - 44, 22), HEADING.but(size=20), "left")
