"""The end of a deal, on the table: each seat shows what it earned, and then the points fly between the portraits."""

from functools import lru_cache, partial
from math import cos, inf, sin, tau
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Match, Outcome
from kiosk.i18n import _
from kiosk.pictures.catalog import Mood
from kiosk.pictures.surfaces import from_svg
from kiosk.session.phones import Pause
from kiosk.text.names import Face, faces, signed
from kiosk.text.table import mood_after
from kiosk.ui import routes
from kiosk.ui.kit.geometry import HEIGHT, Area, Point, between, ease_in_out, ease_out, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CREAM, FAINT_INK, GLASS, GOLD, GREEN_INK, INK, PAPER, PRIMARY, RED_INK, Colour, Type
from kiosk.ui.kit.widgets import CORNER, button, caption
from kiosk.ui.paper import pen
from kiosk.ui.paper.animation import Cue, Timeline
from kiosk.ui.paper.arithmetic import cards_each, outcome_words
from kiosk.ui.paper.highlights import draw_ribbon
from kiosk.ui.paper.score_grid import kind_of
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table.cloth import draw_bare_table
from kiosk.ui.table.layout import MIDDLE
from kiosk.ui.table.playback import TableFrame

# Seconds, at the normal pace.
_BETWEEN_SEATS = 0.22  # From one seat's result being revealed to the next one's.
_CHEER = 0.55  # Stars fly out of the portrait of whoever made their bid for this long.
_FIRST_COIN = 1.15
_BETWEEN_COINS = 0.3
_COIN_FLIGHT = 0.7
_PHONES_READING = 6.0  # People on phones do not touch the box, so the next deal then comes by itself.

_CARD_HEIGHT = 168
_PORTRAIT = 72
_STARS = 8
_COIN_SIDE = 46
_COIN = """<circle cx="23" cy="23" r="21.5" fill="#f8d06a" stroke="#96691a" stroke-width="2"/>
<circle cx="23" cy="23" r="18" fill="none" stroke="#d2a032" stroke-width="1.2"/>"""
_RIBBONS: dict[Outcome | None, Colour] = {**pen.OUTCOME_INKS, None: FAINT_INK}
_LONE_GUEST = Area(296, 304, 208, _CARD_HEIGHT)  # Where their hand was.
_RULE = Area(260, 62, 280, 56)
_RECEIPTS_Y = 146
_RECEIPT_WIDTH = 120
_AFTERWORD = Area(224, 178, 352, 118)


class _Flight(NamedTuple):
    """One payment, shown as a flying coin. A payer or payee of None is the middle of the table."""

    payer: int | None
    payee: int | None
    points: int
    starts: float

    @property
    def lands(self) -> float:
        return self.starts + _COIN_FLIGHT


def _seat_card(frame: TableFrame, seat: int) -> Area:
    """Return the seat's name plate, grown towards the middle of the table, as if the seat were upright."""
    if seat == frame.solo:
        return _LONE_GUEST
    place = frame.places[seat]
    card = place.plate._replace(h=_CARD_HEIGHT)
    at_its_own_edge = place.turn or card.bottom > HEIGHT
    return card._replace(y=place.plate.bottom - card.h) if at_its_own_edge else card


def _portrait_centre(card: Area) -> Point:
    return card.x + _PORTRAIT / 2 + 8, card.y + _PORTRAIT / 2 + 23


class DealEnd(Screen):
    """This screen shows a deal's scores at the seats, and animates the payments. A touch skips the animation."""

    pause = Pause.NONE

    def __init__(self, host: Host, frame: TableFrame, match: Match, afterword: str) -> None:
        """`afterword` is what a lesson says of the deal, untranslated."""
        super().__init__(host)
        self._frame = frame
        self._players = match.players
        self._on_phones = any(match.phones)
        self._afterword = afterword
        self._sheet = frame.moment.sheet
        self._line = self._sheet.lines[-1]
        self._settles_up = not self._sheet.rules.traditional_sheet
        self._flights = [
            _Flight(*payment, starts=_FIRST_COIN + index * _BETWEEN_COINS)
            for index, payment in enumerate(self._sheet.payments(frame.deal.number))
        ]
        self._length = max((flight.lands for flight in self._flights), default=_FIRST_COIN)
        self._timeline = Timeline(host, self._length, self._cues())
        self._closes_at = inf

    def update(self) -> None:
        self._timeline.sound()
        if self._on_phones and self._timeline.ended:
            self._closes_at = min(self._closes_at, self.host.now + _PHONES_READING)
            if self.host.now >= self._closes_at:
                self.host.pop()

    def draw(self, page: Page) -> None:
        time = self._timeline.time(page)
        draw_bare_table(page, self._frame)
        page.still("deal-end", None, lambda: self._draw_buttons_and_explanation(page))
        for seat in self._sheet.rules.seats:
            self._draw_seat(page, seat, time)
        for index, flight in enumerate(self._flights):
            if self._settles_up and self._frame.solo is not None and time >= flight.starts:
                page.still(f"receipt-{index}", None, partial(self._draw_receipt, page, index))
        for flight in self._flights:
            if flight.starts < time < flight.lands:
                self._draw_coin(page, flight, ease_in_out(span(time, flight.starts, flight.lands)))
        page.wake_at(self._closes_at)

    def skip(self) -> None:
        self._timeline.skip()

    def covered(self) -> None:
        self._timeline.abandon()
        self._closes_at = inf  # Whoever comes back from the sheet or the menu gets the whole wait again.

    def _cues(self) -> list[Cue]:
        cues = [Cue(flight.starts + _COIN_FLIGHT * 0.9, "bid") for flight in self._flights]
        for seat, player in enumerate(self._players):
            if player.is_person:
                sound = "made" if mood_after(self._line, seat) is Mood.PLEASED else "failed"
                cues.append(Cue(seat * _BETWEEN_SEATS, sound, even_if_skipped=True))
        return cues

    def _draw_seat(self, page: Page, seat: int, time: float) -> None:
        since = time - seat * _BETWEEN_SEATS
        paid = sum(flight.points for flight in self._flights if flight.payer == seat and flight.starts < time)
        got = sum(flight.points for flight in self._flights if flight.payee == seat and flight.lands <= time)
        settled = time >= self._length
        shown = (since >= 0, got - paid, settled)
        page.still(f"seat-{seat}", shown, partial(self._draw_standing, page, seat, *shown))
        if self._line.outcome(seat) is Outcome.MADE and 0 < since < _CHEER and not settled:
            place = self._frame.places[seat]
            with page.turned(place.turn, place.anchor):
                _draw_stars(page, _portrait_centre(_seat_card(self._frame, seat)), since / _CHEER)

    def _draw_standing(self, page: Page, seat: int, revealed: bool, gain: int, settled: bool) -> None:
        """Draw the seat's card. Until it is `revealed`, it does not show how the deal went."""
        face = faces(self._players, self.parts.store)[seat]
        place = self._frame.places[seat]
        card = _seat_card(self._frame, seat)
        mood = mood_after(self._line, seat) if revealed else Mood.CALM
        with page.turned(place.turn, place.anchor):
            page.still(f"card-{seat}", face, partial(_draw_blank_card, page, card, face.name))
            if revealed:
                page.still(f"earned-{seat}", None, partial(self._draw_earned, page, seat, card))
            page.portrait(face.portrait, _portrait_centre(card), _PORTRAIT, mood)
            self._draw_score(page, seat, face, card, gain, settled)

    def _draw_earned(self, page: Page, seat: int, card: Area) -> None:
        line = self._line
        points = line.relative[seat]
        outcome = line.outcome(seat)
        beside_portrait = Area(card.x + _PORTRAIT + 10, card.y + 34, card.w - _PORTRAIT - 14, 50)
        page.text(signed(points), beside_portrait, Type("serif", 40, pen.ink_for(points)))
        ribbon = Area(card.x - 2, card.y + 97, card.w + 4, 29)
        draw_ribbon(page, ribbon, _RIBBONS[outcome])
        words = outcome_words(line.bids[seat], line.taken[seat])
        star = "star" if outcome is Outcome.MADE else ""
        caption(page, ribbon.inset(10, 2), words, Type("bold", 20, CREAM), star, GOLD)

    def _draw_score(self, page: Page, seat: int, face: Face, card: Area, gain: int, settled: bool) -> None:
        """Draw what the seat has paid or been paid so far, and its score with that."""
        sheet = self._sheet
        total = sheet.totals[seat] - self._line.absolute[seat] + gain
        foot = Area(card.x + 4, card.y + 126, card.w - 8, 40)
        if self._settles_up:
            payment, foot = foot.rows(2, 0)
            if gain or settled:
                words = _payment_words(gain, you=face.name == _("You"))
                page.text(words, payment, Type("bold", 18, RED_INK if gain < 0 else GREEN_INK))
        leads = settled and seat in sheet.winners and len(sheet.winners) < len(self._players)
        score = _("Score: {points}").format(points=signed(total))
        style = Type("bold", 18 if self._settles_up else 22, INK)
        caption(page, foot, score, style, "crown" if leads else "", (190, 138, 22))

    def _draw_coin(self, page: Page, flight: _Flight, flown: float) -> None:
        centre = between(self._coin_end(flight.payer), self._coin_end(flight.payee), flown)
        page.picture(_coin(page.pixels(_COIN_SIDE)), centre)
        page.text(str(flight.points), Area.around(centre, _COIN_SIDE - 8, 26), Type("bold", 21, INK))

    def _coin_end(self, seat: int | None) -> Point:
        """Return where a seat's coins come from and go to."""
        if seat is None:
            return MIDDLE
        place = self._frame.places[seat]
        return place.on_screen(_portrait_centre(_seat_card(self._frame, seat)))

    def _draw_buttons_and_explanation(self, page: Page) -> None:
        """Draw the buttons: on either side of a lone guest, or else in the middle, within everybody's reach."""
        if self._frame.solo is None:
            onward = Area(236, 180, 328, 64)
            sheet = Area(300, 251, 200, 50)
        else:
            onward = Area(520, 396, 272, 76)
            sheet = Area(8, 396, 272, 76)
            self._draw_explanation(page)
        button(page, "next-deal", onward, self._next_button_label(), self.back, look=PRIMARY, default=True, size=22)
        open_sheet = partial(self.host.open, routes.ScoreSheet(self._sheet, self._players))
        button(page, "sheet", sheet, _("Score sheet"), open_sheet, icon="sheet")
        button(page, "menu", CORNER, "", self.menu, icon="menu")

    def _draw_explanation(self, page: Page) -> None:
        if self._afterword:
            page.panel(_AFTERWORD, PAPER)
            page.text(_(self._afterword), _AFTERWORD.inset(12, 6), Type("sans", 21, INK))
        if self._settles_up:
            rule = _("Whoever earned less pays the difference")
            nobody_pays = _("Everyone earned the same, so nobody pays")
            page.text(rule if self._flights else nobody_pays, _RULE, Type("serif", 21, CREAM))

    def _draw_receipt(self, page: Page, index: int) -> None:
        """Draw who paid whom in one payment. It stays, for whoever missed the coin."""
        flight = self._flights[index]
        named = faces(self._players, self.parts.store)
        x = MIDDLE[0] + _RECEIPT_WIDTH * (index - (len(self._flights) - 1) / 2)
        page.panel(Area.around((x, _RECEIPTS_Y), _RECEIPT_WIDTH - 5, 44), GLASS._replace(radius=22))
        for seat, across in ((flight.payer, -36), (flight.payee, 36)):
            if seat is not None:
                page.portrait(named[seat].portrait, (x + across, _RECEIPTS_Y), 36)
        page.text(str(flight.points), Area.around((x, _RECEIPTS_Y - 9), 36, 22), Type("bold", 19, GOLD))
        page.icon("play", (x, _RECEIPTS_Y + 11), 15, GOLD)

    def _next_button_label(self) -> str:
        if self._sheet.over:
            return _("Who won?")
        rules = self._sheet.rules
        terms = rules.terms(len(self._sheet.lines) + 1)
        words = _("Next deal: {cards}").format(cards=cards_each(terms.size)).replace(": ", ":\n")
        kind = kind_of(rules, terms)
        return f"{words}, {kind.name}" if kind else words


def _payment_words(gain: int, you: bool) -> str:
    if gain > 0:
        return (_("you get {points}") if you else _("gets {points}")).format(points=gain)
    if gain < 0:
        return (_("you pay {points}") if you else _("pays {points}")).format(points=-gain)
    return _("all square")


def _draw_blank_card(page: Page, card: Area, name: str) -> None:
    page.panel(card, PAPER)
    page.text(name, Area(card.x + 6, card.y + 2, card.w - 12, 22), Type("bold", 19, INK))


def _draw_stars(page: Page, centre: Point, progress: float) -> None:
    """Draw a ring of stars that flies out of a portrait and shrinks away."""
    radius = _PORTRAIT / 2 + 30 * ease_out(progress)
    side = 22 if progress < 0.7 else 12
    for index in range(_STARS):
        angle = tau * (index + progress) / _STARS
        page.icon("star", (centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)), side, (240, 170, 30))


@lru_cache(maxsize=1)
def _coin(pixels: int) -> Surface:
    return from_svg(_COIN, (_COIN_SIDE, _COIN_SIDE), (pixels, pixels))
