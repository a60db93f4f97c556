"""Shows one deal of a finished game move by move, with all hands open and the coach's comments."""

from functools import partial
from typing import NamedTuple

from kiosk.bots.advice import Mistake
from kiosk.bots.thinking import decisions
from kiosk.game import Bid, Card, Deal, Hand, Line, Move, Play, Player, Trick, clockwise_from, seat_after
from kiosk.i18n import _, ngettext
from kiosk.text.coach import explain, move_name
from kiosk.text.names import Face, faces, signed
from kiosk.text.special_deals import WORDING
from kiosk.text.table import hand_order
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH
from kiosk.ui.kit.theme import (
    ALERT,
    BODY,
    CORAL,
    CREAM,
    GLASS,
    GOLD,
    INK,
    LABEL,
    LIT_GLASS,
    MUTED,
    PRIMARY,
    SMALL,
    TITLE,
    Colour,
    Finish,
    Type,
)
from kiosk.ui.kit.widgets import CORNER, button
from kiosk.ui.paper.arithmetic import verdict
from kiosk.ui.review.findings import Findings, Progress
from kiosk.ui.review.retry import retry_screen
from kiosk.ui.screen import Host, Screen

_ROWS = Area(6, 59, 788, 294)
_SIZE = 0.6
_CARD = CARD_WIDTH * _SIZE, CARD_HEIGHT * _SIZE
_FIRST_CARD = 218  # The middles of cards.
_PITCH = 61
_TRICK = 738
_GAP = Finish((244, 236, 216, 16), 5, (244, 236, 216, 56))
_ALARM = Finish((190, 32, 36, 255), 13, (*CREAM, 255), 1.5)
_TRACK = Area(400, 10, 326, 38)
_REMARK = Area(6, 357, 788, 58)
_BUTTONS = Area(6, 420, 788, 54)


class Position(NamedTuple):
    """A position is a deal just after one of its moves, with all the hands."""

    deal: Deal  # Just after `move`.
    move: Move | None
    hands: tuple[Hand, ...]  # As dealt.
    line: Line | None  # Once the deal is over.

    @property
    def trick(self) -> Trick:
        """The trick on show. A finished one stays until the next lead."""
        return self.deal.trick if self.deal.trick.cards or not self.deal.tricks else self.deal.tricks[-1]


def draw_open_hands(page: Page, position: Position, named: tuple[Face, ...], own: int, mistakes: list[Mistake]) -> None:
    """Draw a row for each seat, with the seat `own` at the bottom."""
    page.use_pack(position.deal.pack)
    players = position.deal.players
    seats = clockwise_from(seat_after(own, 1, players), players)
    for seat, row in zip(seats, _ROWS.rows(players, 3), strict=True):
        moved = position.move is not None and position.move.seat == seat
        page.panel(row, LIT_GLASS if moved else GLASS)
        _draw_player(page, row, named[seat], position, seat)
        if position.line:
            _draw_score(page, row, position.line, seat)
        else:
            _draw_hand(page, row, position, seat, mistakes)
        wrong = moved and any(mistake.played == position.move for mistake in mistakes)
        _draw_move(page, (_TRICK, row.centre[1]), position, seat, wrong)


def draw_alarm(page: Page, centre: Point) -> None:
    """Draw the mark of a mistake."""
    box = Area.around(centre, 26, 26)
    page.panel(box, _ALARM)
    page.text("!", box, LABEL.but(size=18))


def _draw_player(page: Page, row: Area, face: Face, position: Position, seat: int) -> None:
    bid = position.deal.bids[seat]
    taken = position.deal.taken[seat]
    page.text(face.name, Area(row.x + 10, row.y + 6, 168, 26), LABEL, "left")
    page.portrait(face.portrait, (row.x + 34, row.y + 62), 50)
    facts = [] if bid is None else [_("Bid: {bid}").format(bid=bid)]
    facts += [] if position.deal.bidding else [_("Taken: {tricks}").format(tricks=taken)]
    for index, fact in enumerate(facts):
        page.text(fact, Area(row.x + 68, row.y + 38 + 24 * index, 110, 24), SMALL.but(size=18), "left")


def _draw_hand(page: Page, row: Area, position: Position, seat: int, mistakes: list[Mistake]) -> None:
    """Draw a hand with gaps for the played cards, so that every card keeps its place."""
    dealt = hand_order(position.hands[seat], position.hands[seat], position.deal.trump)
    places = {Play(seat, card): (_FIRST_CARD + index * _PITCH, row.centre[1]) for index, card in enumerate(dealt)}
    for play, centre in places.items():
        if play.card in position.deal.plays:
            page.panel(Area.around(centre, *_CARD), _GAP)
        else:
            page.card(play.card, centre, _SIZE)
            if any(mistake.played == play for mistake in mistakes):
                draw_alarm(page, (centre[0] + 14, centre[1] + 28))
    for mistake in mistakes:
        if mistake.played == position.move and isinstance(mistake.better, Play) and mistake.better in places:
            _draw_marked(page, mistake.better.card, places[mistake.better], GOLD, _("better"))


def _draw_score(page: Page, row: Area, line: Line, seat: int) -> None:
    bid = line.bids[seat]
    points = line.absolute[seat]
    if bid is not None:
        page.text(verdict(bid, line.taken[seat]), Area(230, row.y, 270, row.h), TITLE, "left")
    page.text(signed(points), Area(500, row.y, 130, row.h), Type("serif", 40, CORAL if points < 0 else CREAM), "right")


def _draw_move(page: Page, centre: Point, position: Position, seat: int, wrong: bool) -> None:
    """Draw the seat's card in the trick or, before the first lead, its bid."""
    trick = position.trick
    bid = position.deal.bids[seat]
    card = trick.card_of(seat)
    if card and wrong:
        _draw_marked(page, card, centre, CORAL, _("mistake"))
    elif card and trick.complete and trick.winner == seat:
        _draw_marked(page, card, centre, CREAM, _("wins"))
    elif card:
        page.card(card, centre, _SIZE)
        if trick.leader == seat:
            _draw_label(page, centre, MUTED, _("led"))
    elif isinstance(position.move, Bid) and bid is not None:
        box = Area.around(centre, 64, 64)
        page.panel(box, Finish((*(CORAL if wrong else CREAM), 255), 32))
        page.text(str(bid), box, Type("serif", 36, INK))
        if wrong:
            _draw_label(page, centre, CORAL, _("mistake"))


def _draw_marked(page: Page, card: Card, centre: Point, colour: Colour, label: str) -> None:
    page.panel(Area.around(centre, _CARD[0] + 8, _CARD[1] + 8), Finish((*colour, 255), 8))
    page.card(card, centre, _SIZE)
    _draw_label(page, centre, colour, label)


def _draw_label(page: Page, card: Point, colour: Colour, label: str) -> None:
    style = Type("bold", 16, INK)
    box = Area.around((card[0], card[1] + 35), page.width_of(label, style) + 16, 22)
    page.panel(box, Finish((*colour, 255), 11, (*INK, 255)))
    page.text(label, box, style)


class DealReview(Screen):
    """This screen steps through one deal. It opens at the first known mistake, or else before the first move."""

    patience = 2.0

    def __init__(self, host: Host, players: tuple[Player, ...], findings: Findings, number: int, you: bool) -> None:
        super().__init__(host)
        self._players = players
        self._findings = findings
        self._you = you
        self._deal = findings.game.deals[number - 1]
        self._shown = min(findings.in_deal(number), default=0)  # How many moves have been made.
        self._judged = any(decisions(findings.game, findings.seat, number))
        findings.ask(number)

    def draw(self, page: Page) -> None:
        findings = self._findings
        number = self._deal.number
        mistakes = findings.in_deal(number)
        named = faces(self._players, self.parts.store, self._you)
        key = (self._shown, tuple(mistakes.items()), findings.progress(number), named)
        page.still("deal-review", key, partial(self._draw_all, page, mistakes, named))

    def back(self) -> None:
        self._findings.stop(self._deal.number)
        super().back()

    def _draw_all(self, page: Page, mistakes: dict[int, Mistake], named: tuple[Face, ...]) -> None:
        position = self._position()
        mistake = mistakes.get(self._shown)
        title = _("Deal {number} of {deals}").format(number=self._deal.number, deals=self._findings.game.rules.deals)
        page.cloth()
        button(page, "back", CORNER, "", self.back, icon="back")
        page.text(title, Area(72, 7, 320, 24), Type("serif", 21, CREAM), "left")
        page.text(_terms(self._deal), Area(72, 32, 320, 20), SMALL, "left")
        self._draw_track(page, mistakes)
        draw_open_hands(page, position, named, self._findings.seat, list(mistakes.values()))
        if mistake:
            first = _verdict(mistake)
            second = explain(mistake, [face.name for face in named])
        else:
            first = _event(position.move, named)
            second = self._coach_says(len(mistakes))
        page.panel(_REMARK, ALERT if mistake else GLASS)
        upper, lower = _REMARK.inset(8, 4).rows(2, 0)
        page.text(first, upper, LABEL.but(size=18))
        page.text(second, lower, BODY.but(size=17))
        self._draw_buttons(page, sorted(mistakes))

    def _draw_track(self, page: Page, mistakes: dict[int, Mistake]) -> None:
        """Draw a dot for each move, grouped by round. A mistake is a tall one."""
        count = len(self._deal.moves)
        players = self._deal.players
        width = 10 * count + 6 * (count // players) + 14
        page.panel(_TRACK._replace(x=_TRACK.right - width, w=width), GLASS)
        for index in range(count):
            centre = (_TRACK.right - width + 15 + 10 * index + 6 * (index // players), _TRACK.centre[1])
            if index + 1 in mistakes:
                page.panel(Area.around(centre, 7, 22), Finish((*CORAL, 255), 3))
            else:
                page.panel(Area.around(centre, 7, 7), Finish((*GOLD, 255) if index < self._shown else (*CREAM, 80), 3))

    def _draw_buttons(self, page: Page, mistakes: list[int]) -> None:
        shown = self._shown
        last = len(self._deal.moves)
        row = _BUTTONS
        # At either end a step goes round, so that the focus never slips onto another button.
        earlier, later = (partial(self._show, (shown + step) % (last + 1)) for step in (-1, 1))
        button(page, "earlier", row._replace(w=90), "", earlier, icon="back")
        label, icon = (_("Next move"), "next") if shown < last else (_("From the start"), "restart")
        button(page, "later", row._replace(x=104, w=196), label, later, icon=icon, look=PRIMARY, default=True, size=19)
        others = [place for place in mistakes if place > shown] + [place for place in mistakes if place < shown]
        jump = partial(self._show, others[0]) if others else None
        button(page, "mistake", row._replace(x=308, w=206), _("Next mistake"), jump, icon="flag", size=19)
        button(page, "retry", row._replace(x=522, w=272), _("Try this deal again"), self._retry, icon="cards", size=19)

    def _position(self) -> Position:
        game = self._findings.game
        number = self._deal.number
        deal = game.before_deal(number).deal
        moves = self._deal.moves[: self._shown]
        for move in moves:
            deal = deal.after(move)
        line = game.sheet.lines[number - 1] if deal.over else None
        return Position(deal, moves[-1] if moves else None, game.hands[number - 1], line)

    def _coach_says(self, count: int) -> str:
        progress = self._findings.progress(self._deal.number)
        if not self._judged:
            return _("The coach has nothing to judge here.")
        if progress is Progress.THINKING:
            return _("The coach is thinking…")
        if count:
            return ngettext(
                "The coach found {count} mistake, judging by what could be seen at the time.",
                "The coach found {count} mistakes, judging by what could be seen at the time.",
                count,
            ).format(count=count)
        return _("The coach found no clear mistake here.") if progress is Progress.DONE else _("The coach is away")

    def _show(self, moves: int) -> None:
        self._shown = moves

    def _retry(self) -> None:
        findings = self._findings
        self.host.push(retry_screen(self.host, self._players, findings.game, findings.seat, self._deal.number))


def _terms(deal: Deal) -> str:
    notes = [_(WORDING[deal.special].reminder) if deal.special else _("Diamonds are trump")]
    return " · ".join([*notes, _("blind")] if deal.blind else notes)


def _event(move: Move | None, named: tuple[Face, ...]) -> str:
    return f"{named[move.seat].name}: {move_name(move)}" if move else _("The cards as they were dealt")


def _verdict(mistake: Mistake) -> str:
    count = max(1, round(mistake.cost))
    return ngettext(
        "Better: {move}, by about {count} point.", "Better: {move}, by about {count} points.", count
    ).format(move=move_name(mistake.better), count=count)
