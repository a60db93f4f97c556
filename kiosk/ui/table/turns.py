"""How people at the screen make their moves: one guest with a large hand, or several with strips."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.game import Dealt, Move, SeatView
from kiosk.i18n import _
from kiosk.ui.kit.geometry import Box, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import CREAM, INK, LIT_GLASS, PAPER, Type
from kiosk.ui.table import words
from kiosk.ui.table.bidding import draw_bid_panel, draw_bids_so_far
from kiosk.ui.table.cloth import draw_cards
from kiosk.ui.table.coach import Coach
from kiosk.ui.table.hand import LargeHand
from kiosk.ui.table.peeks import Peeks
from kiosk.ui.table.prompt import SOLO_PROMPT, Tone, draw_prompt
from kiosk.ui.table.strip import Strip
from kiosk.ui.table.tableau import Tableau

_ADVICE = Box(220, 255, 572, 52)
_NOTE = Box(220, 254, 572, 54)
_SHARED_PROMPT: Point = (400, 296)


class Turn(NamedTuple):
    """A person at the screen is to move."""

    view: SeatView
    coach: Coach
    refused: Move | None  # Their last try, if it was illegal.
    choose: Callable[[Move], object]
    note: str

    @property
    def hinted(self) -> Move | None:
        return self.coach.hint.move if self.coach.hint else None

    @property
    def refusal(self) -> str | None:
        return words.refusal(self.view, self.refused) if self.refused else None


def hint_box(tableau: Tableau, turn: Turn) -> Box:
    """Clear of wherever the mover's strip will open."""
    if tableau.solo is not None:
        return Box(672, 257, 120, 48)
    return Box(6, 420, 100, 52) if tableau.places[turn.view.seat].turn == 90 else Box(672, 420, 120, 52)


def _draw_waiting(page: Page, tableau: Tableau) -> None:
    if tableau.deal.bidding and not isinstance(tableau.event, Dealt):
        draw_bids_so_far(page, tableau.deal, (400, 140))
    draw_prompt(page, SOLO_PROMPT, words.news(tableau))
    page.control(_carry_on(SOLO_PROMPT))


def draw_solo(page: Page, tableau: Tableau, hand: LargeHand, turn: Turn | None) -> None:
    if turn is None:
        page.still("waiting", tableau.scene, lambda: _draw_waiting(page, tableau))
        draw_cards(page, tableau, hand.released_at)
        return
    view = turn.view
    draw_cards(page, tableau, hand=view.deal.bidding)
    if turn.refusal and not hand.lifted:
        draw_prompt(page, SOLO_PROMPT, turn.refusal, Tone.REFUSAL)
    elif turn.note:
        page.panel(_NOTE, PAPER)
        page.text(turn.note, _NOTE.inset(10, 4), Type("sans", 18, INK))
    elif turn.coach.hint:
        page.panel(_ADVICE, LIT_GLASS)
        page.text(words.advice(turn.coach.hint, tableau.faces), _ADVICE.inset(8, 4), Type("sans", 17, CREAM))
    else:
        draw_prompt(page, SOLO_PROMPT, _solo_call(view, hand), Tone.CALL)
    if view.deal.bidding:
        draw_bid_panel(page, view, turn.choose, turn.hinted)
    else:
        hand.draw(page, view, tableau.hand(view.seat), turn.hinted)


def _solo_call(view: SeatView, hand: LargeHand) -> str:
    if view.deal.bidding:
        return _("Bid without seeing your cards") if view.deal.blind else _("How many tricks will you take?")
    if hand.lifted:
        return _("Once more to play it")
    return _("Your turn: pick a card") if view.deal.trick.cards else _("Your lead: pick a card")


def _carry_on(centre: Point) -> Control:
    """Holds the focus while there is nothing to decide, so that `ok` only hurries things along."""
    return Control("carry-on", Box.around(centre, 300, 48), lambda: None, default=True)


def shown_strip(tableau: Tableau, peeks: Peeks, turn: Turn | None) -> Strip | None:
    """The hand being peeked at; else that of whoever is to move, if there is nothing in it to hide."""
    public = turn is not None and (tableau.open_hands or tableau.deal.cards_hidden)
    seat = turn.view.seat if turn and public else peeks.seat
    view = None if seat is None or isinstance(tableau.event, Dealt) else tableau.moment.views[seat]
    if view is None or not (view.hand or public):
        return None
    mine = turn if turn and turn.view.seat == seat else None
    return Strip.of(
        tableau.places[view.seat], view, tableau.hand(view.seat), mine is not None, bool(mine and mine.hinted)
    )


def draw_shared(page: Page, tableau: Tableau, peeks: Peeks, turn: Turn | None, spots: tuple[int, ...]) -> None:
    strip = shown_strip(tableau, peeks, turn)
    mine = turn if turn and strip and turn.view.seat == strip.view.seat else None
    if tableau.deal.bidding and not isinstance(tableau.event, Dealt):
        page.still("bids", tableau.deal, lambda: draw_bids_so_far(page, tableau.deal, (400, 106)))
    if strip is None and turn is None:
        page.still("news", tableau.scene, lambda: draw_prompt(page, _SHARED_PROMPT, words.news(tableau)))
    elif strip is None and turn:
        _draw_call(page, tableau, turn)
    draw_cards(page, tableau)
    if strip:
        _draw_strip(page, tableau, strip, peeks, mine)
    elif turn is None:
        page.control(_carry_on(_SHARED_PROMPT))
    for seat in spots:
        place = tableau.places[seat]
        default = mine is None and seat == (peeks.seat if strip else turn and turn.view.seat)
        with page.turned(place.turn, place.anchor):
            act, follow = partial(peeks.toggle, seat), partial(peeks.follow, seat)
            page.control(Control(f"spot-{seat}", place.plate, act, default, follow))


def _draw_call(page: Page, tableau: Tableau, turn: Turn) -> None:
    place, name = tableau.places[turn.view.seat], tableau.faces[turn.view.seat].name
    centre = (place.anchor[0], place.anchor[1] - 137) if place.turn else _SHARED_PROMPT
    # The reason for a refusal would tell the others what the hand holds, so it is given only in the strip.
    call = _("{name}: hold your name to see the hint") if turn.coach.hint else _("{name}: hold your name")
    with page.turned(place.turn, place.anchor):
        draw_prompt(page, centre, call.format(name=name), Tone.CALL)


def _draw_strip(page: Page, tableau: Tableau, strip: Strip, peeks: Peeks, turn: Turn | None) -> None:
    name = tableau.faces[strip.view.seat].name
    if turn is None:
        strip.draw(page, name, None, None, None, peeks.point)
        return
    pointing = strip.move_at(peeks.finger) if peeks.finger else peeks.pointing
    refusal = words.refusal(turn.view, pointing) if pointing else turn.refusal
    if refusal or turn.coach.hint:
        text = refusal or (words.advice(turn.coach.hint, tableau.faces) if turn.coach.hint else "")
    elif peeks.finger:
        text = _("Slide onto a number and let go") if turn.view.deal.bidding else _("Slide onto a card and let go")
    else:
        text = (_("{name}: your bid") if turn.view.deal.bidding else _("{name}: pick a card")).format(name=name)
    strip.draw(page, text, None if refusal else pointing, turn.hinted, turn.choose, peeks.point)
