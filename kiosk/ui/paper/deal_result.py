"""The screen that follows every deal."""

from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Outcome, Player, Points, Sheet
from kiosk.i18n import _, pgettext
from kiosk.pictures.surfaces import from_svg
from kiosk.session.phones import Pause
from kiosk.text.names import Face, faces, signed
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area, Point, between, ease_in_out, ease_out, mix, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BLUE_INK, CHOSEN, FAINT_INK, INK, PLAIN, PRIMARY, RED_INK, TITLE
from kiosk.ui.kit.widgets import CORNER, button
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.animation import Cue, Timeline, tick
from kiosk.ui.paper.arithmetic import absolute_sum, cards_each, figure, relative_step, verdict
from kiosk.ui.paper.score_grid import ScoreGrid, kind_of, recent
from kiosk.ui.paper.stationery import (
    BOLD_PRINT,
    FINE_RULING,
    PALE_HIGHLIGHTER,
    PRINT,
    rule_across,
    rule_down,
)
from kiosk.ui.screen import Host, Screen

_WORDS = 150  # The width of "pays 20" or "gets 20", in the middle of a column.
_COIN = """<circle cx="13" cy="13" r="12" fill="#f4c24a" stroke="#a87a1c" stroke-width="1.5"/>
<path d="M13 5.5L18.5 13L13 20.5L7.5 13Z" fill="#a87a1c"/>"""
_PAUSE = 0.2  # Seconds before the writing starts.
_VERDICT = 0.4  # Seconds for one player's verdict.
_PAYMENT = 0.6  # Seconds for one payment.
_WRITING = 1.0  # Seconds for the line on the sheet, and the scores.
_PAYMENTS_TOP = 266
_PAYMENT_HEIGHT = 28
_SCORES_TOP = 354


class Payment(NamedTuple):
    """The points that one seat pays another in the settling-up."""

    payer: int
    payee: int
    points: int


def payments(earned: Points) -> tuple[Payment, ...]:
    """Of each two seats, the one that earned less pays the difference. This adds up to the absolute points."""
    pairs = (sorted(pair, key=earned.__getitem__) for pair in combinations(range(len(earned)), 2))
    return tuple(Payment(low, high, earned[high] - earned[low]) for low, high in pairs if earned[low] != earned[high])


def draw_payment(page: Page, payment: Payment, start: Point, end: Point, you: int | None, done: float) -> None:
    """Draw a coin that leaves an arrow from the payer's column to the payee's. `you` is the seat called "You"."""
    way = 1 if end[0] > start[0] else -1
    pays = _("you pay {points}") if payment.payer == you else _("pays {points}")
    gets = _("you get {points}") if payment.payee == you else _("gets {points}")
    for words, at, ink, written in (
        (pays, start, RED_INK, span(done, 0, 0.25)),
        (gets, end, BLUE_INK, span(done, 0.75, 1)),
    ):
        pen.write(page, words.format(points=payment.points), Area.around(at, _WORDS, 26), 28, ink, done=written)
    tail = (start[0] + way * _WORDS / 2, start[1])
    tip = (end[0] - way * _WORDS / 2, end[1])
    if flown := ease_in_out(span(done, 0.15, 0.85)):
        coin = between(tail, tip, flown)
        stationery.wash(page, Area(min(tail[0], coin[0]), coin[1] - 1, abs(coin[0] - tail[0]), 2), (*FAINT_INK, 255))
        if flown == 1:
            page.picture(_arrowhead(page.pixels(14), way), (tip[0] - 5 * way, tip[1]))
        else:
            page.picture(_coin(page.pixels(26)), coin)


@lru_cache(maxsize=1)
def _coin(pixels: int) -> Surface:
    return from_svg(_COIN, (26, 26), (pixels, pixels))


@lru_cache(maxsize=2)
def _arrowhead(pixels: int, way: int) -> Surface:
    tip = 7 + 6 * way
    back = 7 - 5 * way
    line = f'stroke="{pen.svg_colour(FAINT_INK)}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    return from_svg(f'<path d="M{back} 1.5L{tip} 7L{back} 12.5" fill="none" {line}/>', (14, 14), (pixels, pixels))


class DealResultScreen(Screen):
    """Shows what each player earned, then the settling-up, and then writes the deal's line on the sheet."""

    pause = Pause.NONE

    def __init__(
        self,
        host: Host,
        sheet: Sheet,
        players: tuple[Player, ...],
        wait: float | None = None,
        afterword: str = "",
    ) -> None:
        """With `wait`, it closes by itself that many seconds after the writing ends."""
        super().__init__(host)
        self._sheet = sheet
        self._players = players
        self._wait = wait
        self._afterword = afterword
        self._number = len(sheet.lines)
        self._line = sheet.lines[-1]
        rows = 1 if afterword else 2  # The lesson needs the room.
        self._grid = ScoreGrid(recent(sheet.rules, self._number, rows), 63, 29, foot=288 - 29 * rows, size=24)
        self._payments = payments(self._line.relative)
        self._seats = sheet.rules.seats
        self._settling = _PAUSE + len(self._seats) * _VERDICT + 0.4  # When the payments begin.
        self._settled = self._settling + len(self._payments) * _PAYMENT
        self._timeline = Timeline(host, self._settled + _WRITING, self._cues())
        self._closes_at: float | None = None
        self._formula = False  # It stands in place of the payments.

    def update(self) -> None:
        self._timeline.sound()
        if self._wait is not None and self._timeline.ended:
            if self._closes_at is None:
                self._closes_at = self.host.now + self._wait
            if self.host.now >= self._closes_at:
                self.host.pop()

    def draw(self, page: Page) -> None:
        named = faces(self._players, self.parts.store)
        time = self._timeline.time(page)
        page.cloth()
        page.still("deal-result", (named, self._formula), lambda: self._draw_still(page, named))
        for seat in self._seats:
            written = span(time - _PAUSE - seat * _VERDICT, 0, _VERDICT)
            page.still(f"earned-{seat}", written, partial(self._draw_earned, page, seat, written))
            counted = (
                1
                if self._timeline.ended
                else ease_out(span(tick(time, seat, len(self._seats)) - self._settled, 0, _WRITING))
            )
            page.still(f"score-{seat}", counted, partial(self._draw_score, page, seat, counted))
        if self._formula:
            page.still("formula", None, lambda: self._draw_formula(page))
        elif time >= self._settling - _PAUSE:
            page.still("settling", None, lambda: self._draw_rule(page))
            self._draw_payments(page, named, time - self._settling)
        self._grid.draw_writing(page, self._sheet, span(time, self._settled, self._settled + _WRITING))
        if self._closes_at is not None:
            page.wake_at(self._closes_at)

    def skip(self) -> None:
        self._timeline.skip()

    def covered(self) -> None:
        self._timeline.abandon()
        self._closes_at = None  # Whoever comes back from the sheet or the menu gets the whole wait again.

    def _cues(self) -> list[Cue]:
        cues = [Cue(_PAUSE + seat * _VERDICT, "pencil") for seat in self._seats]
        for seat in self._seats:
            if self._players[seat].is_person:
                outcome = self._line.outcome(seat)
                went_well = outcome is Outcome.MADE if outcome else self._line.absolute[seat] >= 0
                cues.append(
                    Cue(_PAUSE + (seat + 0.5) * _VERDICT, "made" if went_well else "failed", even_if_skipped=True)
                )
        return [*cues, Cue(self._settled, "pencil")]

    def _cell(self, seat: int, y: float, height: float) -> Area:
        return self._grid.column(seat).inset(6, 0)._replace(y=y, h=height)

    def _draw_still(self, page: Page, named: tuple[Face, ...]) -> None:
        sheet = self._sheet
        grid = self._grid
        title = _("Deal {number} of {deals}").format(number=self._number, deals=sheet.rules.deals)
        page.text(self._with_kind(title, self._number), Area(76, 8, 480, 42), TITLE, "left")
        grid.draw_form(page, sheet.rules, named)
        top = grid.rows.bottom
        box = grid.box
        for seat in self._seats:
            page.panel(grid.entry(self._number, seat).inset(3, 2).moved(0.5, 0.5), PALE_HIGHLIGHTER)
            rule_down(page, grid.column(seat).x, top, top + 56, FINE_RULING)
            rule_down(
                page, grid.column(seat).x, _SCORES_TOP if self._formula else _PAYMENTS_TOP, box.bottom, FINE_RULING
            )
        grid.draw_lines(page, sheet, self._number - 1)
        for y in (top + 56, _SCORES_TOP):
            rule_across(page, box.x, box.right, y)
        page.text(pgettext("column", "earned"), Area(box.x, top + 16, 84, 24), BOLD_PRINT)
        page.text(pgettext("column", "score"), Area(box.x, _SCORES_TOP + 16, 84, 24), BOLD_PRINT)
        onward = Area(270, 419, 524, 55)
        button(page, "next-deal", onward, self._onward(), self.back, icon="play", look=PRIMARY, default=True, size=22)
        button(page, "menu", CORNER, "", self.menu, icon="menu")
        look = CHOSEN if self._formula else PLAIN
        button(page, "formula", Area(566, 5, 164, 48), _("Formula"), self._turn_formula, icon="pencil", look=look)
        button(page, "sheet", Area(6, 419, 254, 55), _("Score sheet"), self._open_sheet, icon="sheet")

    def _draw_earned(self, page: Page, seat: int, written: float) -> None:
        line = self._line
        cell = self._cell(seat, self._grid.rows.bottom, 56)
        words = verdict(line.bids[seat], line.taken[seat])
        ink = pen.OUTCOME_INKS.get(line.outcome(seat), INK)
        pen.write(page, words, cell._replace(w=130), 28, ink, done=span(written, 0, 0.7))
        points = line.relative[seat]
        box = Area(cell.x + 132, cell.y, cell.w - 134, cell.h)
        pen.write(page, signed(points), box, 50, pen.ink_for(points), done=span(written, 0.7, 1))

    def _draw_rule(self, page: Page) -> None:
        top = self._grid.rows.bottom + 61
        box = Area(14, top, 772, _PAYMENTS_TOP - top)
        rule = _("Settling up: whoever earned less pays the difference")
        if not self._payments:
            rule = _("Everyone earned the same, so nobody pays")
        page.text(_(self._afterword) if self._afterword else rule, box, PRINT.but(INK, 19))

    def _draw_payments(self, page: Page, named: tuple[Face, ...], time: float) -> None:
        you = next((seat for seat in self._seats if named[seat].name == _("You")), None)
        for index, payment in enumerate(self._payments):
            y = _PAYMENTS_TOP + 2 + _PAYMENT_HEIGHT * (index + (len(self._seats) - len(self._payments)) / 2)
            start, end = (self._cell(seat, y, _PAYMENT_HEIGHT).centre for seat in (payment.payer, payment.payee))
            done = 1 if self._timeline.ended else span(time - index * _PAYMENT, 0, _PAYMENT)
            page.still(f"payment-{index}", (you, done), partial(draw_payment, page, payment, start, end, you, done))

    def _draw_formula(self, page: Page) -> None:
        top = self._grid.rows.bottom + 56
        upper, lower = Area(14, top + 4, 772, _SCORES_TOP - top - 8).rows(2, 0)
        page.text(_("Absolute points: twice one’s own, less the other two"), lower._replace(h=22), PRINT)
        for seat in self._seats:
            step = relative_step(self._line, seat)
            page.text(step.name, self._cell(seat, upper.y, 22), PRINT)
            pen.write(page, step.sum, self._cell(seat, upper.y + 20, 34), 26)
            pen.write(page, absolute_sum(self._line.relative, seat), self._cell(seat, lower.y + 20, 34), 26)

    def _draw_score(self, page: Page, seat: int, counted: float) -> None:
        total = self._sheet.totals[seat]
        gain = self._line.absolute[seat]
        cell = self._cell(seat, _SCORES_TOP, 56)
        pen.write(page, figure(round(mix(total - gain, total, counted))), cell.inset(56, 0), 44, INK)
        if counted > 0:
            pen.write(page, f"({signed(gain)})", Area(cell.right - 62, cell.y, 62, cell.h), 24, pen.ink_for(gain))
        if counted == 1 and seat in self._sheet.winners and len(self._sheet.winners) < len(self._seats):
            page.icon("crown", (cell.centre[0] - 26 - 10 * len(figure(total)), cell.centre[1]), 26, (190, 138, 22))

    def _onward(self) -> str:
        rules = self._sheet.rules
        number = self._number + 1
        if self._sheet.over:
            return _("Who won?")
        return self._with_kind(_("Next deal: {cards}").format(cards=cards_each(rules.hand_size(number))), number)

    def _with_kind(self, words: str, number: int) -> str:
        kind = kind_of(self._sheet.rules, self._sheet.rules.terms(number))
        return f"{words}, {kind.name}" if kind else words

    def _turn_formula(self) -> None:
        self._formula = not self._formula
        self._closes_at = None

    def _open_sheet(self) -> None:
        self.host.open(routes.ScoreSheet(self._sheet, self._players))
