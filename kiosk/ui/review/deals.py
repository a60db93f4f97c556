"""The first screen of a finished game's review."""

from functools import partial
from math import ceil

from kiosk.game import Game, Match
from kiosk.i18n import _, ngettext
from kiosk.text.names import MASTER_PORTRAIT, Face, faces, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CHOSEN, GLASS, HEADING, INK
from kiosk.ui.kit.widgets import button, header, options
from kiosk.ui.paper import pen
from kiosk.ui.paper.stationery import BOLD_PRINT
from kiosk.ui.review.deal import DealReview, draw_alarm
from kiosk.ui.review.findings import Findings, Progress
from kiosk.ui.screen import Host, Screen

_COACH = Area(14, 62, 772, 76)
_SEATS = Area(14, 146, 772, 48)
_BOTTOM = 468


class ReviewScreen(Screen):
    """This screen lists a game's deals, and marks those with the costliest mistakes. Each can be opened."""

    def __init__(self, host: Host, match: Match, you: bool) -> None:
        """With `you`, a lone guest who gave no name is called "You" and not "Guest"."""
        super().__init__(host)
        if not isinstance(match.game, Game):
            raise TypeError("a game with real cards cannot be reviewed")
        self._players = match.players
        self._you = you
        self._seats = match.people or match.rules.seats
        self._by_seat = {seat: Findings(self.parts.thinker, match.game, seat) for seat in self._seats}
        self._findings = self._by_seat[self._seats[0]]
        self._findings.ask()

    def draw(self, page: Page) -> None:
        findings = self._findings
        named = faces(self._players, self.parts.store, self._you)
        costs = tuple(
            max((mistake.cost for mistake in findings.in_deal(deal.number).values()), default=0.0)
            for deal in findings.game.deals
        )
        key = (findings.seat, findings.progress(), costs, named)
        page.still("review", key, partial(self._draw_all, page, costs, named))

    def back(self) -> None:
        self._findings.stop()
        super().back()

    def _draw_all(self, page: Page, costs: tuple[float, ...], named: tuple[Face, ...]) -> None:
        header(page, _("Review"), self.back)
        title, body = _coach_says(self._findings.progress(), any(costs))
        page.panel(_COACH, GLASS)
        page.portrait(MASTER_PORTRAIT, (_COACH.x + 42, _COACH.centre[1]), 60)
        page.text(title, Area(_COACH.x + 86, _COACH.y + 9, 676, 30), HEADING, "left")
        page.text(body, Area(_COACH.x + 86, _COACH.y + 40, 676, 26), BODY.but(size=18), "left")
        top = _COACH.bottom
        if len(self._seats) > 1:
            labels = [(seat, named[seat].name) for seat in self._seats]
            options(page, "seat", _SEATS, labels, self._findings.seat, self._turn_to)
            top = _SEATS.bottom
        for number, box in enumerate(_tiles(top + 14, len(costs)), 1):
            self._draw_deal(page, number, box, default=number - 1 == costs.index(max(costs)))
            if costs[number - 1]:
                draw_alarm(page, (box.right - 8, box.y + 4))

    def _draw_deal(self, page: Page, number: int, box: Area, default: bool) -> None:
        line = self._findings.game.sheet.lines[number - 1]
        seat = self._findings.seat
        button(page, f"deal-{number}", box, "", partial(self._open, number), look=CHOSEN, default=default)
        title, tricks, points = box.inset(3, 5).rows(3, 0)
        page.text(_("Deal {number}").format(number=number), title, BOLD_PRINT)
        bid = line.bids[seat]
        taken = line.taken[seat]
        outcome = line.outcome(seat)
        size = 26 if box.h > 100 else 22
        if outcome:
            words = _("{taken} of {bid}").format(taken=taken, bid=bid)
            pen.write(page, words, tricks, size, pen.OUTCOME_INKS[outcome])
        else:
            pen.write(page, ngettext("{count} trick", "{count} tricks", taken).format(count=taken), tricks, size, INK)
        pen.write(page, signed(line.absolute[seat]), points, size + 2, pen.ink_for(line.absolute[seat]))

    def _turn_to(self, seat: int) -> None:
        self._findings.stop()
        self._findings = self._by_seat[seat]
        self._findings.ask()

    def _open(self, number: int) -> None:
        self.focus = f"deal-{number}"
        self.host.push(DealReview(self.host, self._players, self._findings, number, self._you))


def _coach_says(progress: Progress, found: bool) -> tuple[str, str]:
    invitation = _("Touch a deal to go through it with all hands open.")
    if found:
        return _("The costliest mistakes are in the marked deals"), invitation
    if progress is Progress.DONE:
        return _("Well played: no move was clearly wrong"), invitation
    return (_("The coach is thinking…") if progress is Progress.THINKING else _("The coach is away")), invitation


def _tiles(top: float, count: int) -> list[Area]:
    """Return a tile for each deal: in two rows, or in three for a long game."""
    rows = 2 if count <= 18 else 3
    area = Area(14, top, 772, _BOTTOM - top)
    return [box for row in area.rows(rows, 12) for box in row.columns(ceil(count / rows))][:count]
