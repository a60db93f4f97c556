"""Draws the prompts and controls of a turn, for a lone guest with a large hand and for several people with strips."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from kiosk.bots.advice import Hint
from kiosk.game import JOKER, Bid, Card, Dealt, Hand, HandsTurned, Move, Play, SeatView, TrickTaken
from kiosk.i18n import _
from kiosk.text import table
from kiosk.text.coach import short_advice, with_chance
from kiosk.ui.fingers import HiddenHand
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import NO_RING, Control, Page
from kiosk.ui.kit.panels import CARD_WIDTH
from kiosk.ui.kit.theme import ALERT, CREAM, INK, LIT_GLASS, PAPER, PLAIN, PRIMARY, Finish, Type
from kiosk.ui.kit.widgets import button
from kiosk.ui.table import layout
from kiosk.ui.table.cards import draw_cards
from kiosk.ui.table.hand import LargeHand
from kiosk.ui.table.hidden_hands import HiddenHands
from kiosk.ui.table.layout import Place
from kiosk.ui.table.marks import NEWS, REFUSAL, REQUEST, SOLO_PROMPT, draw_message, draw_prompt
from kiosk.ui.table.move_buttons import MoveChoice, draw_bid_panel, draw_following_calls, draw_leading_calls, once_more
from kiosk.ui.table.playback import TableFrame
from kiosk.ui.table.strip import Strip, draw_open_hand

_NOTE = Area(222, 264, 570, 46)  # A lone guest's hint or lesson.
_CALLS = Area(120, 314, 400, 50)  # Above their hand, while they call the joker.
_MARGIN = 16
_PRIVATE_HINT = LIT_GLASS._replace(radius=10)
_PRIVATE_REFUSAL = ALERT._replace(radius=10, shadow=0)


class Turn(NamedTuple):
    """Everything that is needed to draw the turn of a person at the screen."""

    view: SeatView
    hint: Hint | None
    refused: Move | None  # Their last try, if it was illegal.
    choose: Callable[[Move], object]
    note: str  # A lesson's words, shown in place of the prompt.
    picked: Move | None  # By a first touch. A large hand keeps its lifted card itself.
    pick: Callable[[Move], object]
    put_back: Callable[[], object] | None  # Set while the joker waits for its call: it returns to the hand.
    advised: Move | None = None  # The move that a lesson asks for. It is starred like a hint.

    @property
    def hinted(self) -> Move | None:
        return self.hint.move if self.hint else self.advised

    @property
    def choice(self) -> MoveChoice:
        """What the buttons show where nothing has to be hidden."""
        return MoveChoice(self.view, self.picked, self.hinted, self.choose, self.pick)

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
            doubled = frame.moment.sheet.rules.doubles(deal.terms)
            return _("Blind, for double points!") if doubled else _("The blind deal!")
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
    draw_prompt(page, _news(frame), NEWS)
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
        draw_prompt(page, turn.refusal, REFUSAL)
    elif turn.note:
        page.panel(_NOTE, PAPER)
        page.text(turn.note, _NOTE.inset(10, 1), Type("sans", 18, INK))
    elif turn.hint:
        page.panel(_NOTE, LIT_GLASS)
        page.text(with_chance(turn.hint, frame.names), _NOTE.inset(8, 1), Type("sans", 17, CREAM))
    else:
        draw_prompt(page, _solo_request(turn, hand), REQUEST)
    if view.deal.bidding:
        draw_bid_panel(page, frame.layout.choices, turn.choice)
    elif turn.put_back:
        hand.draw_set_aside(page, frame.hand(view.seat))
        _draw_solo_calls(page, frame, turn)
    else:
        hand.draw(page, view, frame.hand(view.seat), turn.hinted)


def _draw_solo_calls(page: Page, frame: TableFrame, turn: Turn) -> None:
    calls = _CALLS
    if frame.trick.cards:
        calls = _calls_left_of_the_joker(frame.hand(turn.view.seat))
        spot = frame.places[turn.view.seat].spot
        page.card(JOKER, spot.card, zoom=spot.size)
        draw_following_calls(page, calls, turn.choice)
    else:
        draw_leading_calls(page, (358, 183), turn.choice)
        page.card(JOKER, (536, 190), zoom=0.84)
    put_back = calls._replace(x=calls.right + _MARGIN, w=144)
    button(page, "put-back", put_back, _("Put it back"), turn.put_back, size=17)


def _calls_left_of_the_joker(hand: Hand) -> Area:
    """Return the calls' box. It keeps clear of the joker's place in the hand, so one tap too many calls nothing."""
    joker_x, _y = layout.slots(hand)[JOKER]
    right = min(_CALLS.right, joker_x - CARD_WIDTH / 2 - _MARGIN)
    left = max(_MARGIN, right - _CALLS.w)
    return _CALLS._replace(x=left, w=right - left)


def _solo_request(turn: Turn, hand: LargeHand) -> str:
    """Say what a lone guest should do next."""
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
    my_turn = turn is not None and turn.view.seat == seat
    return Strip.of(frame.places[view.seat], view, frame.hand(view.seat), my_turn)


def hidden_hand(frame: TableFrame, hidden_hands: HiddenHands, turn: Turn | None, seat: int) -> HiddenHand:
    """Describe where a seat's hidden hand is, and what may be tapped in it."""
    place = frame.places[seat]
    if hidden_hands.seat != seat:
        return _closed_hand(place)
    strip = shown_strip(frame, hidden_hands, turn)
    targets = [place.palm, *strip.cells.values()] if strip else []
    return _closed_hand(place)._replace(is_open=True, targets=tuple(map(place.box_on_screen, targets)))


@cache
def _closed_hand(place: Place) -> HiddenHand:
    name = place.box_on_screen(place.plate)
    return HiddenHand(name=name, centre=place.on_screen(place.hand.centre), is_open=False, targets=())


def draw_shared(
    page: Page, frame: TableFrame, hidden_hands: HiddenHands, turn: Turn | None, hidden: tuple[int, ...]
) -> None:
    """Draw the table of several people. `hidden` lists the seats whose hands are hidden."""
    strip = shown_strip(frame, hidden_hands, turn)
    if turn is None:
        page.still("news", frame.scene, lambda: draw_message(page, layout.NEWS, _news(frame), NEWS))
        if strip is None:
            page.control(_carry_on(layout.NEWS))
    draw_cards(page, frame)
    choosing = turn.view.seat if turn and not turn.put_back else None  # Who picks a bid or a card.
    focused = None
    if strip and strip.view.seat != choosing:
        with page.turned(strip.place.turn, strip.place.anchor):
            draw_open_hand(page, strip.place, frame.hand(strip.view.seat))
        focused = hidden_hands.seat
    elif turn and not strip and not turn.picked:
        focused = choosing
    # The name plates come before the bids, so that the first `ok` on a turn looks at the cards.
    plates = (frame.places, hidden_hands, hidden, focused)
    page.still("spots", plates, partial(_declare_plates, page, *plates))
    if turn is None:
        return
    place = frame.places[turn.view.seat]
    with page.turned(place.turn, place.anchor):
        if turn.put_back:
            _draw_calls(page, frame, hidden_hands, turn)
        elif strip and strip.view.seat == choosing:
            _draw_open_turn(page, frame, strip, hidden_hands, turn)
        else:
            _draw_closed_turn(page, frame, hidden_hands, turn)


def _declare_plates(
    page: Page,
    places: tuple[Place, ...],
    hidden_hands: HiddenHands,
    hidden: tuple[int, ...],
    focused: int | None,
) -> None:
    """Let each hidden hand be opened by its name plate. The plate of the seat `focused` has the focus."""
    for seat in hidden:
        place = places[seat]
        with page.turned(place.turn, place.anchor):
            act = partial(hidden_hands.toggle, seat)
            follow = partial(hidden_hands.follow, seat)
            page.control(Control(f"spot-{seat}", place.plate, act, seat == focused, follow))


def _draw_calls(page: Page, frame: TableFrame, hidden_hands: HiddenHands, turn: Turn) -> None:
    """Draw the joker's calls. It has been shown to everybody by now, but its hand and its hint have not."""
    choice = turn.choice if frame.open_hands else turn.choice._replace(starred=None)
    place = frame.places[turn.view.seat]
    if frame.trick.cards:
        draw_following_calls(page, place.prompt, choice)
    else:
        draw_leading_calls(page, place.unturned(layout.MIDDLE), choice)
        draw_message(page, place.prompt, _(table.ASK_FOR_CALL), REQUEST)
    if turn.put_back and hidden_hands.seat != turn.view.seat:
        # It lies where the card was played, so that one tap too many calls nothing.
        _draw_card_button(page, "put-back", place.hand, JOKER, _("Put it back"), turn.put_back)


def _draw_closed_turn(page: Page, frame: TableFrame, hidden_hands: HiddenHands, turn: Turn) -> None:
    """Draw a turn whose hand is closed. Everybody sees it, so it has no hint, picked card or refused card."""
    place = frame.places[turn.view.seat]
    Strip.of(place, turn.view, hand=(), my_turn=True).draw(page, turn.choice._replace(starred=None))
    draw_message(page, place.prompt, _closed_request(frame, hidden_hands, turn), REQUEST)
    if isinstance(turn.picked, Play):
        # Face down, on a button as large as the hand, so that a touch betrays no card.
        _draw_card_button(page, "picked", place.hand, None, _("Play this card"), partial(turn.choose, turn.picked))


def _closed_request(frame: TableFrame, hidden_hands: HiddenHands, turn: Turn) -> str:
    """Say what the person whose hand is closed should do next."""
    name = frame.faces[turn.view.seat].name
    if isinstance(turn.picked, Bid):
        return once_more(turn.picked)
    if turn.picked:
        return _("Or hold your name to pick another")
    if turn.refusal and isinstance(turn.refused, Bid):
        return turn.refusal
    if turn.hinted:
        return _("{name}: hold your name to see the hint").format(name=name)
    if turn.view.seat in hidden_hands.practised:
        return _("{name}: hold your name").format(name=name)
    return _("{name}: hold your name, and cover the cards with your palm").format(name=name)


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
    """Draw a turn whose hand is in sight. A move under a sliding finger is shown as if it had been touched."""
    under_finger = strip.move_at(hidden_hands.finger) if hidden_hands.finger else None
    if isinstance(under_finger, Play) and turn.view.deal.bidding:
        under_finger = None
    refusal = why_not(turn.view, under_finger) if under_finger else turn.refusal
    picked = None if refusal else under_finger or turn.picked
    if not frame.nothing_to_hide:
        _draw_private_turn(page, frame, strip, hidden_hands, turn, refusal, picked)
        return
    advice = with_chance(turn.hint, frame.names) if turn.hint else ""
    text = refusal or advice or table.forced_by_joker(turn.view) or _open_request(frame, hidden_hands, turn, picked)
    draw_message(page, strip.place.advice if turn.hinted else strip.place.prompt, text, REQUEST)
    strip.draw(page, turn.choice._replace(picked=picked))


def _draw_private_turn(
    page: Page,
    frame: TableFrame,
    strip: Strip,
    hidden_hands: HiddenHands,
    turn: Turn,
    refusal: str | None,
    picked: Move | None,
) -> None:
    """Draw an open hidden hand. Its hint, and the reason why a card is refused, stay under the palm."""
    place = strip.place
    hint = turn.hint
    finger = hidden_hands.finger
    tried = turn.picked or turn.refused  # The prompt must not tell a legal card from an illegal one.
    on_note = finger is not None and place.note.holds(place.unturned(finger))
    reading = hint is not None and (hidden_hands.reading or on_note)
    if hint and not tried:
        request = _("Slide onto your move, or onto the hint") if finger else _("Pick your move, or the hint")
    else:
        request = _open_request(frame, hidden_hands, turn, tried if isinstance(tried, Play) else picked)
    draw_message(page, place.beside_palm, request, REQUEST)
    starred = turn.hinted if isinstance(turn.hinted, Play) else None  # The bids lie outside the palm.
    shown = strip.without_cards() if reading else strip
    shown.draw(page, turn.choice._replace(picked=picked, starred=starred))
    box = place.palm if reading else place.note
    if refusal and not reading:
        _draw_private_note(page, box, refusal, _PRIVATE_REFUSAL)
    elif hint:
        _draw_private_note(page, box, with_chance(hint, frame.names) if reading else short_advice(hint), _PRIVATE_HINT)
    elif forced := table.forced_by_joker(turn.view):
        _draw_private_note(page, box, forced, _PRIVATE_HINT)
    if hint:
        page.control(Control("why", box, hidden_hands.toggle_reading, default=reading))


def _draw_private_note(page: Page, box: Area, text: str, finish: Finish) -> None:
    page.panel(box, finish)
    page.text(text, box.inset(6, 1), Type("sans", 16, CREAM))


def _open_request(frame: TableFrame, hidden_hands: HiddenHands, turn: Turn, picked: Move | None) -> str:
    """Say what the person whose hand is open should do next."""
    bidding = turn.view.deal.bidding
    if hidden_hands.finger:
        return _("Slide onto a number and let go") if bidding else _("Slide onto a card and let go")
    if picked:
        return once_more(picked)
    request = _("{name}: your bid") if bidding else _("{name}: pick a card")
    return request.format(name=frame.faces[turn.view.seat].name)
