"""Draws the prompts and controls of a turn, for a lone guest with a large hand and for several people with strips."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.bots.advice import Hint
from kiosk.game import JOKER, Bid, Card, Dealt, HandsTurned, Move, Play, SeatView, TrickTaken
from kiosk.i18n import _
from kiosk.text import table
from kiosk.text.coach import short_advice, with_chance
from kiosk.ui.fingers import HiddenHand
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import NO_RING, Control, Page
from kiosk.ui.kit.theme import ALERT, CREAM, INK, LIT_GLASS, PAPER, PLAIN, PRIMARY, Type
from kiosk.ui.kit.widgets import button
from kiosk.ui.table import layout
from kiosk.ui.table.bidding import draw_bid_panel, once_more
from kiosk.ui.table.cloth import draw_cards
from kiosk.ui.table.hand import LargeHand
from kiosk.ui.table.joker import Calling
from kiosk.ui.table.marks import SOLO_PROMPT, Tone, draw_message, draw_prompt
from kiosk.ui.table.playback import TableFrame
from kiosk.ui.table.strip import HiddenHands, Strip

_NOTE = Area(222, 264, 570, 46)  # A lone guest's hint or lesson.
_CALLS = Area(120, 314, 400, 50)  # Above their hand, while they call the joker.
_PUT_BACK = Area(536, 314, 144, 50)
_PRIVATE = Type("sans", 16, CREAM)
_PRIVATE_HINT = LIT_GLASS._replace(radius=10)
_PRIVATE_REFUSAL = ALERT._replace(radius=10, shadow=0)


class Turn(NamedTuple):
    """A turn is all that is needed to draw the choice of the person at the screen who is to move."""

    view: SeatView
    hint: Hint | None
    refused: Move | None  # Their last try, if it was illegal.
    choose: Callable[[Move], object]
    note: str
    picked: Move | None  # By a first touch. A large hand keeps its lifted card itself.
    pick: Callable[[Move], object]
    put_back: Callable[[], object] | None  # Set while the joker waits for its call: it returns to the hand.
    advised: Move | None = None  # The move that a lesson asks for. It is starred like a hint.

    @property
    def hinted(self) -> Move | None:
        return self.hint.move if self.hint else self.advised

    @property
    def refusal(self) -> str | None:
        return why_not(self.view, self.refused) if self.refused else None


def why_not(view: SeatView, move: Move) -> str | None:
    """Say why a card or a bid may not be picked. The joker is picked before it has a call."""
    return None if isinstance(move, Play) and move.card in view.legal_cards else table.refusal(view, move)


def _news(frame: TableFrame) -> str:
    """Say what is going on, in words that anybody at the table may read."""
    event = frame.event
    deal = frame.deal
    seat = frame.lit
    if isinstance(event, Dealt):
        if deal.blind:
            return (
                _("Blind, for double points!") if frame.moment.sheet.rules.doubles(deal.terms) else _("The blind deal!")
            )
        return "" if deal.special else _("Dealing…")
    if isinstance(event, HandsTurned):
        return _("Cards up!")
    if seat is None:
        return ""
    name = frame.faces[seat].name
    mine = seat == frame.solo
    if isinstance(event, TrickTaken):
        return _("Your trick") if mine else _("{name} takes the trick").format(name=name)
    if mine or (event is None and not deal.bidding and deal.cards_left(seat) == 1):
        return ""
    bidding = deal.bidding or isinstance(event, Bid)
    return (_("{name} bids") if bidding else _("{name} plays")).format(name=name)


def _draw_waiting(page: Page, frame: TableFrame) -> None:
    draw_prompt(page, SOLO_PROMPT, _news(frame))
    page.control(_carry_on(Area.around(SOLO_PROMPT, 300, 48)))


def draw_solo(page: Page, frame: TableFrame, hand: LargeHand, turn: Turn | None) -> None:
    """Draw a lone guest's table. `turn` is None while they wait."""
    if turn is None:
        page.still("waiting", frame.scene, lambda: _draw_waiting(page, frame))
        draw_cards(page, frame, hand.released_at)
        return
    view = turn.view
    draw_cards(page, frame, hand=view.deal.bidding)
    if turn.refusal and not hand.lifted:
        draw_prompt(page, SOLO_PROMPT, turn.refusal, Tone.REFUSAL)
    elif turn.note:
        page.panel(_NOTE, PAPER)
        page.text(turn.note, _NOTE.inset(10, 1), Type("sans", 18, INK))
    elif turn.hint:
        page.panel(_NOTE, LIT_GLASS)
        page.text(with_chance(turn.hint, frame.names), _NOTE.inset(8, 1), Type("sans", 17, CREAM))
    else:
        draw_prompt(page, SOLO_PROMPT, _solo_call(turn, hand), Tone.CALL)
    if view.deal.bidding:
        draw_bid_panel(page, frame.layout.choices, view, turn.choose, turn.hinted, turn.picked, turn.pick)
    elif turn.put_back:
        hand.draw_set_aside(page, frame.hand(view.seat))
        _draw_solo_calls(page, frame, turn)
    else:
        hand.draw(page, view, frame.hand(view.seat), turn.hinted)


def _draw_solo_calls(page: Page, frame: TableFrame, turn: Turn) -> None:
    calling = Calling(turn.view.seat, turn.hinted, turn.choose)
    if frame.trick.cards:
        spot = frame.places[calling.seat].spot
        page.card(JOKER, spot.card, zoom=spot.size)
        calling.draw_following(page, _CALLS)
    else:
        calling.draw_leading(page, (358, 183))
        page.card(JOKER, (536, 190), zoom=0.84)
    button(page, "put-back", _PUT_BACK, _("Put it back"), turn.put_back, size=17)


def _solo_call(turn: Turn, hand: LargeHand) -> str:
    view = turn.view
    if turn.put_back:
        return _(table.ASK_FOR_CALL)
    if view.deal.bidding:
        return _("Bid without seeing your cards") if view.deal.blind else _("How many tricks will you take?")
    if len(view.legal_cards) == 1:
        return table.forced_by_joker(view) or _("Only one card will do: tap it")
    if hand.lifted:
        return _("Once more to play it")
    return _("Your turn: pick a card") if view.deal.trick.cards else _("Your lead: pick a card")


def _carry_on(box: Area) -> Control:
    """Return a control that holds the focus while there is nothing to decide, so that `ok` only hurries the game."""
    return Control("carry-on", box, lambda: None, default=True, ring=NO_RING)


def shown_strip(frame: TableFrame, hidden_hands: HiddenHands, turn: Turn | None) -> Strip | None:
    """Return the hidden hand that is being looked at, or else the mover's hand if it needs no hiding."""
    turn = None if turn and turn.put_back else turn  # While the joker is called, a hand can only be looked at.
    public = turn is not None and frame.nothing_to_hide
    seat = turn.view.seat if turn and public else hidden_hands.seat
    view = None if seat is None or isinstance(frame.event, Dealt) else frame.moment.views[seat]
    if view is None or not (view.hand or public):
        return None
    mine = turn if turn and turn.view.seat == seat else None
    return Strip.of(frame.places[view.seat], view, frame.hand(view.seat), mine is not None, bool(mine and mine.hinted))


def hidden_hand(frame: TableFrame, hidden_hands: HiddenHands, turn: Turn | None, seat: int) -> HiddenHand:
    """Describe where a seat's hidden hand is, and what may be tapped in it."""
    place = frame.places[seat]
    strip = shown_strip(frame, hidden_hands, turn) if hidden_hands.seat == seat else None
    targets = [place.palm, *strip.cells.values()] if strip else []
    return HiddenHand(
        name=place.box_on_screen(place.plate),
        centre=place.on_screen(place.hand.centre),
        is_open=hidden_hands.seat == seat,
        targets=tuple(map(place.box_on_screen, targets)),
    )


def draw_shared(
    page: Page, frame: TableFrame, hidden_hands: HiddenHands, turn: Turn | None, hidden: tuple[int, ...]
) -> None:
    """Draw the table of several people. `hidden` lists the seats whose hands are hidden."""
    strip = shown_strip(frame, hidden_hands, turn)
    mine = strip if turn and strip and turn.view.seat == strip.view.seat and not turn.put_back else None
    if turn is None:
        page.still("news", frame.scene, lambda: draw_message(page, layout.NEWS, _news(frame), Tone.NEWS))
        if strip is None:
            page.control(_carry_on(layout.NEWS))
    draw_cards(page, frame)
    if strip and not mine:
        strip.draw(page, "", None, None, None, hidden_hands.point)
    # Before the bids, so that the first `ok` on a turn looks at the cards.
    looker = None
    if strip and not mine:
        looker = hidden_hands.seat
    elif turn and not strip and not turn.picked and not turn.put_back:
        looker = turn.view.seat
    spots = (frame.places, hidden_hands, hidden, looker)
    page.still("spots", spots, partial(_declare_spots, page, *spots))
    if turn and mine:
        _draw_open_turn(page, frame, mine, hidden_hands, turn)
    elif turn and turn.put_back:
        _draw_calls(page, frame, turn, looking=hidden_hands.seat == turn.view.seat)
    elif turn:
        _draw_closed_turn(page, frame, hidden_hands, turn)


def _declare_spots(
    page: Page, places: tuple[layout.Place, ...], hidden_hands: HiddenHands, hidden: tuple[int, ...], looker: int | None
) -> None:
    """Let each hidden hand be opened by its name plate. The `looker`'s has the focus."""
    for seat in hidden:
        place = places[seat]
        with page.turned(place.turn, place.anchor):
            act = partial(hidden_hands.toggle, seat)
            follow = partial(hidden_hands.follow, seat)
            page.control(Control(f"spot-{seat}", place.plate, act, seat == looker, follow))


def _draw_calls(page: Page, frame: TableFrame, turn: Turn, looking: bool) -> None:
    """Draw the joker's calls. It has been shown to everybody by now, but its hand and its hint have not."""
    calling = Calling(turn.view.seat, turn.hinted if frame.open_hands else None, turn.choose)
    place = frame.places[calling.seat]
    with page.turned(place.turn, place.anchor):
        if frame.trick.cards:
            calling.draw_following(page, place.prompt)
        else:
            calling.draw_leading(page, place.unturned(layout.MIDDLE))
            draw_message(page, place.prompt, _(table.ASK_FOR_CALL), Tone.CALL)
        if turn.put_back and not looking:  # Where the card was played, so that one tap too many calls nothing.
            _draw_card_button(page, "put-back", place.hand, JOKER, _("Put it back"), turn.put_back)


def _draw_closed_turn(page: Page, frame: TableFrame, hidden_hands: HiddenHands, turn: Turn) -> None:
    """Draw a turn whose hand is closed. Everybody sees it, so it has no hint, picked card or refused card."""
    seat = turn.view.seat
    place = frame.places[seat]
    name = frame.faces[seat].name
    if isinstance(turn.picked, Bid):
        call = once_more(turn.picked)
    elif turn.picked:
        call = _("Or hold your name to pick another")
    elif turn.refusal and isinstance(turn.refused, Bid):
        call = turn.refusal
    elif turn.hinted:
        call = _("{name}: hold your name to see the hint").format(name=name)
    elif seat in hidden_hands.practised:
        call = _("{name}: hold your name").format(name=name)
    else:
        call = _("{name}: hold your name, and cover the cards with your palm").format(name=name)
    Strip.of(place, turn.view, (), True, False).draw(page, "", turn.picked, None, turn.choose, turn.pick)
    with page.turned(place.turn, place.anchor):
        draw_message(page, place.prompt, call, Tone.CALL)
        if isinstance(turn.picked, Play):
            # Face down, on a button as large as the hand, so that a touch betrays no card.
            _draw_card_button(page, "picked", place.hand, None, _("Play this card"), partial(turn.choose, turn.picked))


def _draw_card_button(page: Page, id: str, box: Area, card: Card | None, label: str, act: Callable[[], object]) -> None:
    look = PLAIN if card else PRIMARY
    button(page, id, box, "", act, look=look, default=card is None)
    if box.w > 2 * box.h:
        centre = (box.x + 44, box.centre[1])
        words = Area(box.x + 80, box.y + 8, box.w - 88, box.h - 16)
    else:
        centre = (box.centre[0], box.y + 48)
        words = Area(box.x + 4, box.y + 92, box.w - 8, box.h - 96)
    page.card(card, centre, zoom=0.56)
    page.text(label, words, Type("bold", 22, look.colour))


def _draw_open_turn(page: Page, frame: TableFrame, strip: Strip, hidden_hands: HiddenHands, turn: Turn) -> None:
    under_finger = strip.move_at(hidden_hands.finger) if hidden_hands.finger else None
    if isinstance(under_finger, Play) and turn.view.deal.bidding:
        under_finger = None
    refusal = why_not(turn.view, under_finger) if under_finger else turn.refusal
    pointing = None if refusal else under_finger or turn.picked
    if not frame.nothing_to_hide:
        _draw_hidden_turn(page, frame, strip, hidden_hands, turn, refusal, pointing)
        return
    advice = with_chance(turn.hint, frame.names) if turn.hint else ""
    text = refusal or advice or table.forced_by_joker(turn.view) or _call(frame, hidden_hands, turn, pointing)
    strip.draw(page, text, pointing, turn.hinted, turn.choose, turn.pick)


def _draw_hidden_turn(
    page: Page,
    frame: TableFrame,
    strip: Strip,
    hidden_hands: HiddenHands,
    turn: Turn,
    refusal: str | None,
    pointing: Move | None,
) -> None:
    """Draw an open hidden hand. Its hint, and the reason why a card is refused, stay under the palm."""
    place = strip.place
    hint = turn.hint
    tried = turn.picked or turn.refused  # The prompt must not tell a legal card from an illegal one.
    on_note = hidden_hands.finger is not None and place.note.holds(place.unturned(hidden_hands.finger))
    reading = hint is not None and (hidden_hands.reading or on_note)
    if hint and not tried:
        call = _("Slide onto your move, or onto the hint") if hidden_hands.finger else _("Pick your move, or the hint")
    else:
        call = _call(frame, hidden_hands, turn, tried if isinstance(tried, Play) else pointing)
    starred = turn.hinted if isinstance(turn.hinted, Play) else None  # The bids lie outside the palm.
    shown = strip.without_cards() if reading else strip
    shown._replace(caption=place.beside_palm).draw(page, call, pointing, starred, turn.choose, turn.pick)
    box = place.palm if reading else place.note
    with page.turned(place.turn, place.anchor):
        if refusal and not reading:
            page.panel(box, _PRIVATE_REFUSAL)
            page.text(refusal, box.inset(6, 1), _PRIVATE)
        elif hint:
            page.panel(box, _PRIVATE_HINT)
            text = with_chance(hint, frame.names) if reading else short_advice(hint)
            page.text(text, box.inset(6, 1), _PRIVATE)
        elif forced := table.forced_by_joker(turn.view):
            page.panel(box, _PRIVATE_HINT)
            page.text(forced, box.inset(6, 1), _PRIVATE)
        if hint:
            page.control(Control("why", box, hidden_hands.toggle_reading, default=reading))


def _call(frame: TableFrame, hidden_hands: HiddenHands, turn: Turn, pointing: Move | None) -> str:
    """Say what the person whose hand is open should do next."""
    bidding = turn.view.deal.bidding
    if hidden_hands.finger:
        return _("Slide onto a number and let go") if bidding else _("Slide onto a card and let go")
    if pointing:
        return once_more(pointing) if isinstance(pointing, Bid) else _("Once more to play it")
    call = _("{name}: your bid") if bidding else _("{name}: pick a card")
    return call.format(name=frame.faces[turn.view.seat].name)
