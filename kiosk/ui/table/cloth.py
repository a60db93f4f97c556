"""Draws what every table has: the cloth, the signs for the deal and its trump, the seats and the cards."""

from kiosk.game import Bid, Card, Deal, Dealt, Hand, HandsTurned, Play, Rules, Special, Suit
from kiosk.i18n import _, ngettext, pgettext
from kiosk.text.names import rules_name
from kiosk.text.special_deals import WORDING
from kiosk.ui.kit.geometry import Area, Point, between, ease_in_out, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CORAL, CREAM, GOLD, INK, PAPER, SMALL, Colour, Finish, Type
from kiosk.ui.kit.widgets import caption
from kiosk.ui.table import layout
from kiosk.ui.table.bidding import draw_sum_of_bids
from kiosk.ui.table.cards import draw_dealing, draw_trick, draw_turning_over
from kiosk.ui.table.playback import PLAY_FLIGHT, TableFrame, sorted_hand
from kiosk.ui.table.seats import draw_seats

_TRUMP = Area(342, 10, 116, 38)
_NO_TRUMP = Area(322, 10, 136, 38)
_REMINDER = Area.around((400, 75), 228, 32)
_PLACARD = Area(222, 58, 356, 96)  # Above the pack.
_SPECIAL_COLOURS: dict[Special, Colour] = {
    Special.NO_TRUMP: (176, 214, 246),
    Special.MISERE: CORAL,
    Special.GOLDEN: GOLD,
}
_DEAL = Type("serif", 21, CREAM)
_SLIDE = 0.3  # The share of a ripple for which each card moves.


def _sign(colour: Colour, radius: float) -> Finish:
    return Finish((*colour, 255), radius, shadow=2)


def draw_trump(page: Page, trump: Suit | None) -> None:
    if trump:
        page.panel(_TRUMP, _sign((250, 245, 230), 19))
        caption(page, _TRUMP.inset(6, 2), _("Trump"), Type("bold", 19, INK), trump, (200, 28, 40))
    else:
        page.panel(_NO_TRUMP, _sign(_SPECIAL_COLOURS[Special.NO_TRUMP], 19))
        caption(page, _NO_TRUMP.inset(6, 2), pgettext("sign", "No trump"), Type("bold", 18, INK), Special.NO_TRUMP)


def draw_announcement(page: Page, special: Special) -> None:
    """Draw a special deal's rule in full, while its cards are dealt."""
    wording = WORDING[special]
    page.panel(_PLACARD, PAPER._replace(fill=(*_SPECIAL_COLOURS[special], 255), radius=14))
    caption(page, _PLACARD._replace(h=46).inset(8, 5), _(wording.title), Type("serif", 28, INK), special)
    page.text(_(wording.rule), Area(_PLACARD.x + 14, _PLACARD.y + 42, _PLACARD.w - 28, 48), Type("sans", 19, INK))


def draw_reminder(page: Page, special: Special) -> None:
    """Draw a special deal's rule in short, where the sum of the bids would be."""
    page.panel(_REMINDER, _sign(_SPECIAL_COLOURS[special], 16))
    caption(page, _REMINDER.inset(6, 3), _(WORDING[special].reminder), Type("bold", 18, INK), special)


def draw_cloth(page: Page, frame: TableFrame) -> None:
    """Draw everything that lies under the cards in play."""
    page.cloth()
    deal = frame.deal
    rules = frame.moment.sheet.rules
    page.use_pack(rules.pack)
    # After a change of deck or language, a card must not be played in the old one's picture.
    page.still("deck", None, lambda: page.art.prepare(page.deck, page.look.language, page.card_size(), rules.pack))
    page.still("heading", (deal.number, rules), lambda: _draw_heading(page, deal, rules))
    dealing = isinstance(frame.event, Dealt)
    page.still("stakes", (deal.terms, deal.bids, dealing), lambda: _draw_rule_or_bids(page, deal, dealing))
    draw_seats(page, frame)


def draw_cards(page: Page, frame: TableFrame, released_at: Point | None = None, hand: bool = True) -> None:
    """Draw the trick, the moving cards and, unless `hand` is False, the large hand."""
    if isinstance(frame.event, Dealt):
        draw_dealing(page, frame)
        return
    if hand and frame.solo is not None:
        _draw_hand(page, frame, frame.solo)
    draw_trick(page, frame, released_at)


def _draw_heading(page: Page, deal: Deal, rules: Rules) -> None:
    title = _("Deal {number} of {deals}").format(number=deal.number, deals=rules.deals)
    notes = [ngettext("{count} card", "{count} cards", deal.size).format(count=deal.size)]
    if deal.blind:
        notes.append(_("blind"))
    page.text(title, Area(72, 7, 262, 24), _DEAL, "left")
    page.text(", ".join(notes), Area(72 + page.width_of(title, _DEAL) + 10, 9, 130, 22), SMALL, "left")
    named = rules._replace(short=False) if rules.specials else rules  # There is no room for both.
    page.text(rules_name(named), Area(72, 32, 266 if deal.trump else 248, 20), SMALL, "left")
    draw_trump(page, deal.trump)


def _draw_rule_or_bids(page: Page, deal: Deal, dealing: bool) -> None:
    if deal.special and dealing:
        draw_announcement(page, deal.special)
    elif deal.special and not deal.terms.has_bids:
        draw_reminder(page, deal.special)
    else:
        draw_sum_of_bids(page, deal)


def _draw_hand(page: Page, frame: TableFrame, seat: int) -> None:
    event = frame.event
    deal = frame.deal
    if deal.cards_hidden or (deal.blind and isinstance(event, Bid)):
        for index in range(deal.size):
            page.card(None, layout.hand_slot(index, deal.size))
    elif isinstance(event, HandsTurned):
        draw_turning_over(page, frame, seat)
    elif isinstance(event, Play) and event.seat == seat:
        _draw_closing_up(page, sorted_hand(frame.before, seat), event.card, span(frame.t, 0, PLAY_FLIGHT))
    else:
        view = frame.moment.views[seat]
        page.still("hand", (deal.number, view and view.hand), lambda: _draw_resting(page, frame, seat))


def _draw_closing_up(page: Page, held: Hand, played: Card, progress: float) -> None:
    """Draw the large hand as it closes the gap that a played card left. The nearest cards move first."""
    kept = tuple(card for card in held if card != played)
    gap = held.index(played) if played in held else 0
    ripple = max(gap, len(kept) - gap) - 1
    for index, card in enumerate(kept):
        place = index if index < gap else index + 1
        start = (1 - _SLIDE) * (abs(place - gap) - 1) / max(ripple, 1)
        closed = ease_in_out(span(progress, start, start + _SLIDE if ripple else 1))
        page.card(card, between(layout.hand_slot(place, len(held)), layout.hand_slot(index, len(kept)), closed))


def _draw_resting(page: Page, frame: TableFrame, seat: int) -> None:
    for card, slot in layout.slots(frame.hand(seat)).items():
        page.card(card, slot)
