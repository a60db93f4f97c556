"""After every deal: its line is written on the sheet, and the points count up."""

from functools import partial

from kiosk.game import SEATS, Outcome, Player, Sheet
from kiosk.i18n import _, pgettext
from kiosk.session.phones import Pause
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Box, ease_out, mix, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import INK, PRIMARY, TITLE
from kiosk.ui.kit.widgets import CORNER, button
from kiosk.ui.names import Face, faces, signed
from kiosk.ui.paper import pen
from kiosk.ui.paper.arithmetic import absolute_terms, cards_each, figure, verdict
from kiosk.ui.paper.ledger import FIELDS, RELATIVE, Ledger, recent
from kiosk.ui.paper.stationery import BOLD_PRINT, FINE_RULING, PALE_HIGHLIGHTER, PRINT, RULING, rule_across, rule_down
from kiosk.ui.paper.timeline import Cue, Timeline, tick
from kiosk.ui.screen import Host, Screen

_PAUSE, _ENTRY, _COUNT = 0.2, 0.7, 0.6  # Seconds: before the pencil starts, for one player's entry, for counting up.
_WRITTEN = _PAUSE + len(SEATS) * _ENTRY
_VERDICT = _ENTRY * RELATIVE / len(FIELDS)  # How far into an entry its tricks have been written and marked.


class DealResult(Screen):
    pause = Pause.NONE

    def __init__(self, stage: Host, sheet: Sheet, players: tuple[Player, ...], wait: float | None = None) -> None:
        """With `wait`, it closes by itself that many seconds after the writing ends."""
        super().__init__(stage)
        self._sheet, self._players, self._wait = sheet, players, wait
        self._number = len(sheet.lines)
        self._ledger = Ledger(recent(sheet.rules, self._number, 4), head=63, pitch=29, foot=172, size=24)
        self._timeline = Timeline(stage, _WRITTEN + _COUNT, self._cues())
        self._closes_at: float | None = None

    def update(self) -> None:
        self._timeline.sound()
        if self._wait is not None and self._timeline.ended:
            if self._closes_at is None:
                self._closes_at = self.stage.now + self._wait
            if self.stage.now >= self._closes_at:
                self.stage.pop()

    def draw(self, page: Page) -> None:
        named, time = faces(self._players, self.parts.store), self._timeline.time(page)
        page.cloth()
        page.still("deal-result", named, lambda: self._draw_still(page, named))
        for seat in SEATS:
            since = time - _PAUSE - seat * _ENTRY
            spelled, counting = span(since, _VERDICT, _ENTRY), tick(time, seat) - _WRITTEN
            key = (seat, spelled, 1 if self._timeline.ended else ease_out(span(counting, 0, _COUNT)), counting >= 0)
            page.still(f"points-{seat}", key, partial(self._draw_points, page, *key))
        self._ledger.draw_writing(page, self._sheet, span(time, _PAUSE, _WRITTEN))
        if self._closes_at is not None:
            page.wake_at(self._closes_at)

    def skip(self) -> None:
        self._timeline.skip()

    def covered(self) -> None:
        self._timeline.abandon()
        self._closes_at = None  # Whoever comes back from the sheet or the menu gets the whole wait again.

    def _cues(self) -> list[Cue]:
        cues = [Cue(_PAUSE + seat * _ENTRY, "pencil") for seat in SEATS]
        for seat in SEATS:
            if self._players[seat].is_person:
                made = self._sheet.lines[-1].outcome(seat) is Outcome.MADE
                cues.append(Cue(_PAUSE + seat * _ENTRY + _VERDICT, "made" if made else "failed", news=True))
        return cues

    def _draw_still(self, page: Page, named: tuple[Face, ...]) -> None:
        sheet, ledger = self._sheet, self._ledger
        title = _("Deal {number} of {deals}").format(number=self._number, deals=sheet.rules.deals)
        page.text(title, Box(130, 8, 540, 42), TITLE)
        ledger.draw_form(page, sheet.rules, named)
        for seat in SEATS:
            page.panel(ledger.entry(self._number, seat).inset(3, 2).moved(0.5, 0.5), PALE_HIGHLIGHTER)
        ledger.draw_lines(page, sheet, self._number - 1)
        top, box = ledger.rows.bottom, ledger.box
        for seat in SEATS:
            rule_down(page, ledger.column(seat).x, top, box.bottom, FINE_RULING)
        rule_across(page, box.x, box.right, top + 124, RULING)
        page.text(pgettext("column", "points"), Box(box.x, top + 82, 82, 24), PRINT)
        page.text(pgettext("column", "score"), Box(box.x, top + 136, 82, 24), BOLD_PRINT)
        onward = Box(270, 419, 524, 55)
        button(page, "next-deal", onward, self._onward(), self.back, icon="play", look=PRIMARY, default=True, size=22)
        button(page, "menu", CORNER, "", self.menu, icon="menu")
        button(page, "sheet", Box(6, 419, 254, 55), _("Score sheet"), self._open_sheet, icon="sheet")

    def _draw_points(self, page: Page, seat: int, spelled: float, counted: float, summing: bool) -> None:
        line, total = self._sheet.lines[-1], self._sheet.totals[seat]
        gain = line.absolute[seat]
        row = self._ledger.column(seat).inset(6, 0)._replace(y=self._ledger.rows.bottom, h=40)
        words, ink = verdict(line.bids[seat], line.taken[seat]), pen.OUTCOME_INKS.get(line.outcome(seat), INK)
        pen.write(page, words, row.moved(0, 3), 28, ink, done=spelled)
        if summing:
            pen.write(page, f"{absolute_terms(line.relative, seat)} =", row.moved(0, 34), 24)
            pen.write(page, signed(round(gain * counted)), row.moved(0, 73), 56, pen.ink_for(gain))
        pen.write(page, figure(round(mix(total - gain, total, counted))), row.moved(0, 128), 40, INK)
        if counted == 1 and seat in self._sheet.winners and len(self._sheet.winners) < len(SEATS):
            page.icon("crown", (row.centre[0] - 26 - 9 * len(figure(total)), row.y + 147), 26, (190, 138, 22))

    def _onward(self) -> str:
        rules, number = self._sheet.rules, self._number + 1
        if self._sheet.over:
            return _("Who won?")
        label = _("Next deal: {cards}, blind") if number == rules.blind_deal else _("Next deal: {cards}")
        return label.format(cards=cards_each(rules.hand_size(number)))

    def _open_sheet(self) -> None:
        self.stage.open(routes.ScoreSheet(self._sheet, self._players))
