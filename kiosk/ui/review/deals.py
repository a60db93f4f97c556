"""The first screen of a finished game's review: the verdict on one person's play, and a tile for each deal."""

from functools import partial
from math import ceil

from kiosk.bots.verdict import JudgedMove, Verdict, lead, was_bad_luck
from kiosk.game import Bid, Game, Match, Play
from kiosk.i18n import _, ngettext
from kiosk.session.judge import Progress, VerdictRequest
from kiosk.text.names import MASTER_PORTRAIT, Face, faces, signed
from kiosk.text.table import CALLS
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.pager import ListRow, PagedList
from kiosk.ui.kit.theme import BODY, CHOSEN, GLASS, GREEN_INK, HEADING, INK, PAPER, RED_INK
from kiosk.ui.kit.widgets import button, header, options
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import outcome_words
from kiosk.ui.paper.stationery import BOLD_PRINT, PRINT
from kiosk.ui.review.deal import DealReview, praise
from kiosk.ui.review.open_hands import draw_alarm
from kiosk.ui.screen import Host, Screen

_SEATS = Area(70, 5, 660, 48)
_VERDICT = Area(10, 62, 780, 142)
_FOUND = _VERDICT._replace(w=190)
_FINEST = _VERDICT._replace(x=210, w=310)
_CAUSES = _VERDICT._replace(x=530, w=260)
_TILES = Area(10, 218, 780, 254)
_PAGER = Area(294, 424, 212, 48)
_MOST_COLUMNS = 8
_MARKED_DEALS = 3
_PAPER_TITLE = BOLD_PRINT.but(size=18)


class ReviewScreen(Screen):
    """The screen with the verdict on a game, and a tile for each deal. A touch on a tile opens that deal."""

    def __init__(self, host: Host, match: Match, you: bool) -> None:
        """With `you`, a lone guest who gave no name is called "You" and not "Guest"."""
        super().__init__(host)
        if not isinstance(match.game, Game):
            raise TypeError("a game with real cards cannot be reviewed")
        self._game = match.game
        self._players = match.players
        self._you = you
        self._seats = match.people or match.rules.seats
        self._judge = host.runner.judge_of(match)
        self._request = VerdictRequest(self._judge, self._game, self._seats[0])
        self._tiles = PagedList(_tiles(match.rules.deals), _PAGER)

    def draw(self, page: Page) -> None:
        request = self._request
        verdict = request.verdict
        named = faces(self._players, self.parts.store, self._you)
        key = (request.seat, request.progress(), len(verdict.moves), self._tiles.wanted_page, named)
        page.use_pack(self._game.rules.pack)
        page.still("review", key, partial(self._draw_all, page, verdict, named))

    def back(self) -> None:
        self._request.cancel()
        super().back()

    def _draw_all(self, page: Page, verdict: Verdict, named: tuple[Face, ...]) -> None:
        several = len(self._seats) > 1
        header(page, "" if several else _("Review"), self.back)
        if several:
            labels = [(seat, named[seat].name) for seat in self._seats]
            options(page, "seat", _SEATS, labels, self._request.seat, self._review_seat)
        if self._request.progress() is Progress.DONE:
            _draw_found(page, verdict)
            self._draw_finest(page, verdict.finest)
            _draw_causes(page, self._game, self._request.seat, verdict)
        else:
            _draw_waiting(page, self._request, verdict)
        numbers = range(1, self._game.rules.deals + 1)
        self._tiles.draw(page, numbers, partial(self._draw_deal, verdict, _costliest_deals(verdict)))

    def _draw_finest(self, page: Page, finest: JudgedMove | None) -> None:
        _draw_titled_paper(page, _FINEST, _("Finest move"))
        if finest is None:
            pen.write(page, _("Next time!"), _FINEST.inset(10, 0).moved(0, 12), 36)
            return
        centre = (_FINEST.x + 48, _FINEST.y + 86)
        if isinstance(finest.played, Bid):
            page.text(_("bid"), Area.around((centre[0], centre[1] - 36), 76, 20), PRINT)
            pen.write(page, str(finest.played.tricks), Area.around((centre[0], centre[1] + 8), 60, 60), 48)
            pen.ring(page, (centre[0], centre[1] + 8), 62)
        else:
            page.card(finest.played.card, centre, 0.6)
        beside = Area(_FINEST.x + 94, _FINEST.y + 38, _FINEST.w - 102, 32)
        title = _("Deal {number}").format(number=finest.deal)
        if isinstance(finest.played, Play) and finest.played.call:
            title = f"{title}: {_(CALLS[finest.played.call])}"
        pen.write(page, title, beside, 28, align="left")
        page.text(praise(finest), beside._replace(y=beside.bottom, h=66), PRINT.but(INK, 17), "left")
        page.control(Control("finest", _FINEST, partial(self.open_deal, finest.deal, finest.place)))

    def _draw_deal(self, verdict: Verdict, costliest: list[int], page: Page, tile: ListRow[int]) -> None:
        number = tile.item
        line = self._game.sheet.lines[number - 1]
        seat = self._request.seat
        is_default = number == (costliest[0] if costliest else 1)
        button(page, f"deal-{number}", tile.box, "", partial(self.open_deal, number), look=CHOSEN, default=is_default)
        title, tricks, points, remark = tile.box.inset(2, 4).rows(4, 0)
        page.text(_("Deal {number}").format(number=number), title, BOLD_PRINT)
        outcome = line.outcome(seat)
        ink = pen.OUTCOME_INKS[outcome] if outcome else INK
        pen.write(page, outcome_words(line.bids[seat], line.taken[seat]), tricks.inset(3, 0), 22, ink)
        pen.write(page, signed(line.absolute[seat]), points, 28, pen.ink_for(line.absolute[seat]))
        if self._request.progress(number) is not Progress.DONE:
            return
        if count := len(verdict.of_deal(number).mistakes):
            words = ngettext("{count} mistake", "{count} mistakes", count).format(count=count)
            page.text(words, remark, PRINT.but(RED_INK))
        elif was_bad_luck(self._game, seat, number, verdict):
            page.text(_("bad luck"), remark, PRINT)
        if number in costliest:
            draw_alarm(page, (tile.box.right - 8, tile.box.y))

    def _review_seat(self, seat: int) -> None:
        self._request.cancel()
        self._request = VerdictRequest(self._judge, self._game, seat)

    def open_deal(self, number: int, place: int | None = None) -> None:
        """Show a deal, at the move with this place in it if one is given."""
        self.host.push(DealReview(self.host, self._players, self._request, number, self._you, place))


def _draw_titled_paper(page: Page, box: Area, title: str) -> None:
    page.panel(box, PAPER)
    page.text(title, box.inset(10, 8)._replace(h=26), _PAPER_TITLE)


def _draw_found(page: Page, verdict: Verdict) -> None:
    """Draw how often the best move was found."""
    _draw_titled_paper(page, _FOUND, _("Best move found"))
    found = len(verdict.found)
    count = len(verdict.choices)
    row = _FOUND.inset(10, 0)
    pen.write(page, f"{found * 100 // count}%" if count else "—", row._replace(y=_FOUND.y + 38, h=64), 64, GREEN_INK)
    words = ngettext("in {found} of {count} choice", "in {found} of {count} choices", count)
    page.text(words.format(found=found, count=count), row._replace(y=_FOUND.y + 106, h=26), PRINT.but(INK, 17))


def _draw_causes(page: Page, game: Game, seat: int, verdict: Verdict) -> None:
    """Draw the result as a sum: what the best moves would have made of the cards, less what was given away."""
    page.panel(_CAUSES, PAPER)
    result = lead(game, seat, game.sheet.totals)
    cards, play, total = _CAUSES.inset(14, 5).rows(3, 0)
    _draw_term(page, cards, _("Luck of the cards"), result + verdict.given_away)
    _draw_term(page, play, _("Given away in play"), -verdict.given_away)
    stationery.rule_across(page, total.x, total.right, total.y, stationery.HEAVY_RULING)
    _draw_term(page, total, _("Against the others' average") if game.rules.traditional_sheet else _("Result"), result)


def _draw_term(page: Page, row: Area, title: str, points: int) -> None:
    page.text(title, row._replace(w=row.w - 70), BOLD_PRINT.but(size=17), "left")
    pen.write(page, signed(points), row._replace(x=row.right - 70, w=70), 34, pen.ink_for(points), "right")


def _draw_waiting(page: Page, request: VerdictRequest, verdict: Verdict) -> None:
    thinking = request.progress() is Progress.THINKING
    page.panel(_VERDICT, GLASS)
    page.portrait(MASTER_PORTRAIT, (_VERDICT.x + 70, _VERDICT.centre[1]), 96)
    title, count, invitation = Area(_VERDICT.x + 140, _VERDICT.y + 20, 620, 102).rows(3, 0)
    page.text(_("The coach is thinking…") if thinking else _("The coach is away"), title, HEADING, "left")
    words = _("Moves weighed: {done} of {count}").format(done=len(verdict.moves), count=request.moves_to_judge)
    page.text(words, count, BODY, "left")
    page.text(_("Touch a deal to go through it with all hands open."), invitation, BODY, "left")


def _costliest_deals(verdict: Verdict) -> list[int]:
    """Return the few deals with the worst mistakes, the worst first."""
    worst_first = sorted(verdict.mistakes, key=lambda mistake: -mistake.cost)
    return list(dict.fromkeys(mistake.deal for mistake in worst_first))[:_MARKED_DEALS]


def _tiles(deals: int) -> list[Area]:
    """Return the places of one page's deals, in two rows. A long game leaves room for a pager."""
    area = _TILES if deals <= 2 * _MOST_COLUMNS else _TILES._replace(h=_PAGER.y - _TILES.y - 6)
    return [box for row in area.rows(2, 10) for box in row.columns(min(_MOST_COLUMNS, ceil(deals / 2)), 5)]
