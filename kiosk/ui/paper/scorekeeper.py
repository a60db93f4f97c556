"""Keeps the sheet for two to six people who play with real cards."""

from collections.abc import Callable
from functools import partial

from kiosk.game import Match, Sheet, Tally, seat_after
from kiosk.i18n import _
from kiosk.inputs import Phase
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
from kiosk.ui.kit.widgets import CORNER, button, caption
from kiosk.ui.paper import arithmetic
from kiosk.ui.paper.animation import Cue, Timeline
from kiosk.ui.paper.arithmetic import cards_each
from kiosk.ui.paper.correction import Correction
from kiosk.ui.paper.score_grid import BID, RELATIVE, TAKEN, ScoreGrid, kind_of, recent
from kiosk.ui.paper.stationery import HIGHLIGHTER
from kiosk.ui.records.keyboard import ask_to_rename
from kiosk.ui.screen import Host, Screen

_WRITING = 1.3  # Seconds.
_FACTS = Area(6, 250, 788, 46)
_PROMPT = Area(6, 302, 788, 36)
_KEYS = Area(6, 343, 788, 68)
_TOOLS = Area(6, 422, 788, 52)
_WIDEST_KEY = 120
_FACT = GLASS._replace(radius=10)
_UNUSUAL = _FACT._replace(edge=(*GOLD, 255), edge_width=2)
_ASKED = HIGHLIGHTER._replace(edge=(176, 120, 10, 255), edge_width=2)


class Scorekeeper(Screen):
    patience = 6  # A deal with real cards goes by without a touch.
    match: Match

    def __init__(self, host: Host, match: Match) -> None:
        if not isinstance(match.game, Tally):
            raise TypeError("the scorekeeper keeps only games with real cards")
        super().__init__(host)
        self.match = match
        # Once it is over, it is a line ahead of `match` until the players agree with it.
        self._tally = _written(match.game)
        # Whoever takes up a game may be a stranger to it, so Undo does not rub out the lines that it came with.
        self._kept_lines = 0 if self.parts.config.owner.guests_may_erase else len(match.sheet.lines)
        self._refusal: Callable[[], str] | None = None
        self._writing = Timeline(host, 0)

    def update(self) -> None:
        self._writing.sound()

    def draw(self, page: Page) -> None:
        named, sheet = self._faces(), self._tally.sheet
        deals = recent(sheet.rules, self._tally.number, 4)
        ledger = ScoreGrid(deals, head=63, pitch=29, foot=4, size=24).ruled_for(sheet.rules)
        time = self._writing.time(page)
        settled = len(sheet.lines) - (not self._writing.ended)
        key = self._tally, self._refusal, settled, named
        page.cloth()
        page.still("scorekeeper", key, lambda: self._draw_still(page, ledger, named, settled))
        if not self._writing.ended:
            ledger.draw_writing(page, sheet, time / _WRITING, RELATIVE)

    def skip(self) -> None:
        self._writing.skip()

    def covered(self) -> None:
        self._writing.abandon()

    def back(self) -> None:
        self.menu()

    def _faces(self) -> tuple[Face, ...]:
        return faces(self.match.players, self.parts.store, you=False)

    def _asked(self) -> tuple[int, int]:
        """The seat and the field that the next key fills."""
        if self._tally.bidder is not None:
            return self._tally.bidder, BID
        return self._tally.bidding_order[len(self._tally.took)], TAKEN

    def _draw_still(self, page: Page, ledger: ScoreGrid, named: tuple[Face, ...], settled: int) -> None:
        tally = self._tally
        title = _("Deal {number} of {deals}").format(number=tally.number, deals=tally.rules.deals)
        page.text(title, Area(130, 3, 540, 32), TITLE)
        page.text(_("Rules: {rules}").format(rules=rules_name(tally.rules)), Area(130, 35, 540, 20), SMALL)
        ledger.draw_form(page, tally.rules, named)
        ledger.draw_lines(page, tally.sheet, settled)
        if tally.over:
            self._draw_last_word(page)
        else:
            self._draw_entries(page, ledger)
            self._draw_facts(page, named)
            self._draw_question(page, named)
        self._draw_tools(page, ledger)
        for seat in tally.rules.seats:
            head = ledger.column(seat)._replace(h=ledger.head)
            page.icon("pencil", (head.right - 9, head.y + 9), 13, FAINT_INK)
            page.control(Control(f"name-{seat}", head, partial(ask_to_rename, self.host, self.match, seat, self._save)))

    def _draw_entries(self, page: Page, ledger: ScoreGrid) -> None:
        tally = self._tally
        page.panel(ledger.cell(tally.number, *self._asked()).inset(2).moved(0.5, 0.5), _ASKED)
        for seat, bid in enumerate(tally.bids):
            if bid is not None:
                ledger.write(page, tally.number, seat, BID, bid)
        for seat, tricks in zip(tally.bidding_order, tally.took, strict=False):
            ledger.write(page, tally.number, seat, TAKEN, tricks)

    def _draw_facts(self, page: Page, named: tuple[Face, ...]) -> None:
        if self._refusal:
            page.panel(_FACTS, ALERT)
            caption(page, _FACTS.inset(10, 2), self._refusal(), BODY, "warning", CORAL)
            return
        tally = self._tally
        kind, cards = kind_of(tally.rules, tally.terms), cards_each(tally.size)
        dealer, size, first = _FACTS.columns(3, 6)
        name = named[tally.sheet.dealer(tally.number)].name
        if tally.sheet.lines or tally.has_entries:
            _draw_fact(page, dealer, _FACT, "person", _("Dealer"), name)
        else:
            look = PLAIN.pressed if page.pressed == "dealer" else PLAIN.finish
            _draw_fact(page, dealer, look, "hand", _("Dealer: touch to change"), name)
            page.control(Control("dealer", dealer.inset(0, -1), self._change_dealer))
        if kind:
            _draw_fact(page, size, _UNUSUAL, kind.icon, kind.rule, cards)
        else:
            _draw_fact(page, size, _FACT, "cards", _("To each player"), cards)
        label = _("First to bid") if tally.terms.has_bids else _("First to lead")
        _draw_fact(page, first, _FACT, "flag", label, named[tally.bidding_order[0]].name)

    def _draw_question(self, page: Page, named: tuple[Face, ...]) -> None:
        tally, (seat, field) = self._tally, self._asked()
        if field == BID:
            question, allowed = _("{name}: your bid?"), tally.rules.legal_bids(tally.size, tally.bids)
            likely, enter, id = allowed[0], self._bid, "bid"
        else:
            question, allowed = _("{name}: how many tricks?"), tuple(range(tally.size - sum(tally.took) + 1))
            likely, enter, id = min(tally.bids[seat] or 0, allowed[-1]), self._take, "took"
        words = question.format(name=named[seat].name)
        style = TITLE.but(GOLD)
        width = min(page.width_of(words, style) + 2, _PROMPT.w - 46)
        left = _PROMPT.centre[0] - (width + 46) / 2
        page.portrait(named[seat].portrait, (left + 18, _PROMPT.centre[1]), 36)
        page.text(words, _PROMPT._replace(x=left + 46, w=width), style, "left")
        count = tally.size + 1
        keys = Area.around(_KEYS.centre, min(_KEYS.w, count * _WIDEST_KEY), _KEYS.h).columns(count, 6)
        for number, box in enumerate(keys):
            # Bids are gold and tricks are white, so that the eye notices when the question changes.
            look = (PRIMARY if field == BID else CHOSEN) if number in allowed else PLAIN
            act = partial(enter, number)
            button(page, f"{id}-{number}", box, str(number), act, look=look, default=number == likely, size=32)
            if number not in allowed:
                page.icon("close", (box.right - 14, box.y + 14), 14, CORAL)

    def _draw_last_word(self, page: Page) -> None:
        page.text(_("That was the last deal. Is the sheet right?"), Area(6, 262, 788, 56), TITLE.but(GOLD))
        box = Area(200, 332, 400, 72)
        button(page, "count", box, _("Yes: who won?"), self._count, icon="trophy", look=PRIMARY, default=True, size=28)

    def _draw_tools(self, page: Page, ledger: ScoreGrid) -> None:
        lines = len(self._tally.sheet.lines)
        entered = lines > self._kept_lines or self._tally.has_entries
        undo, correct, sheet = _TOOLS.columns(3, 6)
        button(page, "undo", undo, _("Undo"), self._undo if entered else None, icon="backspace")
        correct_last = partial(self._open_correction, lines)
        button(page, "correct", correct, _("Correct a line"), correct_last if lines else None, icon="pencil")
        button(page, "sheet", sheet, _("Score sheet"), self._open_sheet, icon="sheet")
        button(page, "menu", CORNER, "", self.menu, icon="menu")
        if lines:
            page.control(Control("lines", ledger.rows, correct_last, follow=partial(self._touch_line, ledger)))

    def _touch_line(self, ledger: ScoreGrid, phase: Phase, point: Point) -> None:
        number = ledger.number_at(point[1])
        if phase is Phase.UP and ledger.rows.holds(point) and number <= len(self._tally.sheet.lines):
            self._open_correction(number)

    def _bid(self, tricks: int) -> None:
        tally, seat = self._tally, self._asked()[0]
        if tricks == tally.rules.hooked_bid(tally.size, tally.bids):
            self._refuse(lambda: arithmetic.hooked(self._faces()[seat].name, tricks, tally.size))
        else:
            self._keep(tally.with_bid(tricks))
            self.host.cue("bid")

    def _take(self, tricks: int) -> None:
        tally = self._tally._replace(took=(*self._tally.took, tricks))
        if sum(tally.took) > tally.size:
            self._refuse(partial(arithmetic.tricks_do_not_add_up, tally.took, tally.size))
        elif not _tricks_known(tally):
            self._keep(tally)
            self.host.cue("tap")
        else:
            self._keep(_written(tally))
            self._writing = Timeline(self.host, _WRITING, [Cue(0, "pencil", news=True)])

    def _undo(self) -> None:
        tally = self._tally if self._tally.has_entries else _reopened(self._tally)
        self._keep(tally._replace(took=tally.took[:-1]) if tally.took else tally.without_last_bid())
        self.host.cue("tap")

    def _refuse(self, why: Callable[[], str]) -> None:
        self._refusal = why
        self.host.cue("refusal")

    def _keep(self, tally: Tally) -> None:
        self._tally, self._refusal = tally, None
        # A new question starts from its likeliest answer.
        self.focus = self.focus if self.focus in ("undo", "dealer") else None
        self._writing.abandon()
        # Saving a game that is over would count it, and then its last line could not be put right.
        self._save(self.match._replace(game=_reopened(tally) if tally.over else tally))
        self.host.guard()

    def _save(self, match: Match) -> None:
        self.match = match
        self.parts.store.save(match)

    def _change_dealer(self) -> None:
        sheet = self._tally.sheet
        self._keep(Tally(sheet._replace(opener=seat_after(sheet.opener, 1, sheet.rules.players))))
        self.host.cue("tap")

    def _count(self) -> None:
        self._save(self.match._replace(game=self._tally))
        self.host.open(routes.Result(self.match))

    def _open_correction(self, number: int) -> None:
        self.host.push(Correction(self.host, self._tally.sheet, self.match.players, number, self._correct))

    def _correct(self, sheet: Sheet) -> None:
        self._keep(self._tally._replace(sheet=sheet))

    def _open_sheet(self) -> None:
        self.host.open(routes.ScoreSheet(self._tally.sheet, self.match.players, you=False))


def _draw_fact(page: Page, box: Area, finish: Finish, icon: str, label: str, value: str) -> None:
    page.panel(box, finish)
    page.icon(icon, (box.x + 20, box.centre[1]), 24, GOLD)
    page.text(
        label, Area(box.x + 40, box.y + 3, box.w - 44, 19), SMALL.but(GOLD) if finish is _UNUSUAL else SMALL, "left"
    )
    page.text(value, Area(box.x + 40, box.y + 21, box.w - 44, 22), HEADING.but(size=20), "left")


def _tricks_known(tally: Tally) -> bool:
    """The last player has the rest. Nor is a large company asked one by one for tricks that are all gone."""
    unasked = tally.rules.players - len(tally.took)
    return unasked == 1 or (tally.rules.players > 3 and sum(tally.took) == tally.size)


def _written(tally: Tally) -> Tally:
    """With the deal's line on the sheet, if its tricks are all known."""
    if not _tricks_known(tally):
        return tally
    took = dict(zip(tally.bidding_order, (*tally.took, tally.size - sum(tally.took)), strict=False))
    return tally.with_tricks(tuple(took.get(seat, 0) for seat in tally.rules.seats))


def _reopened(tally: Tally) -> Tally:
    """The reverse of `_written`: the last line is only entered again."""
    *earlier, last = tally.sheet.lines
    before = Tally(tally.sheet._replace(lines=tuple(earlier)), last.bids)
    while not _tricks_known(before):
        before = before._replace(took=(*before.took, last.taken[before.bidding_order[len(before.took)]]))
    return before
