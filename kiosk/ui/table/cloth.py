"""Draws what every table has: the cloth, the signs for the deal, its trump and its bids, and the seats."""

from typing import NamedTuple

from kiosk.game import Card, Deal, Dealt, Rules, Special, Suit
from kiosk.i18n import _, ngettext, pgettext
from kiosk.text.names import Face, rules_name
from kiosk.text.table import WORDING, meaning_of_bids, special_icon, trump_icon
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_WIDTH
from kiosk.ui.kit.theme import CORAL, CREAM, GLASS, GOLD, INK, PAPER, SMALL, Colour, Finish, Type
from kiosk.ui.kit.widgets import caption
from kiosk.ui.table.layout import Layout
from kiosk.ui.table.marks import IVORY, draw_medallion, suit_colour
from kiosk.ui.table.playback import TableFrame
from kiosk.ui.table.seats import draw_seats

_FIELD = Finish((255, 255, 255, 9), 80, (*GOLD, 90), 1.5)
_SPECIAL_COLOURS: dict[Special, Colour] = {
    Special.NO_TRUMP: (176, 214, 246),
    Special.MISERE: CORAL,
    Special.GOLDEN: GOLD,
}
_DEAL = Type("serif", 21, CREAM)
_ROOM_FOR_RULES = 200  # A narrower heading does not name them.
_ONE_LINE = 40  # A sign that is lower than this has its words on one line.


class _Trump(NamedTuple):
    """What the trump's sign shows."""

    suit: Suit | None
    icon: str
    turned: Card | None  # The card that was turned for it, until that is played.
    holder: Face | None  # The dealer, if that card is in their hand.

    @property
    def label(self) -> str:
        return _("Trump") if self.suit else pgettext("sign", "No trump")

    @property
    def ink(self) -> Colour:
        return suit_colour(self.suit) if self.suit else INK


def _sign(colour: Colour, radius: float) -> Finish:
    return Finish((*colour, 255), radius, shadow=2)


def draw_bare_table(page: Page, frame: TableFrame) -> None:
    """Draw the cloth and the deal's heading."""
    page.cloth()
    table = frame.layout
    deal = frame.deal
    rules = frame.moment.sheet.rules
    if field := table.field:
        page.still("field", field, lambda: page.panel(field, _FIELD))
    page.still("heading", (deal.number, rules, table), lambda: _draw_heading(page, table.heading, deal, rules))


def draw_cloth(page: Page, frame: TableFrame) -> None:
    """Draw everything that lies under the cards in play."""
    draw_bare_table(page, frame)
    deal = frame.deal
    rules = frame.moment.sheet.rules
    page.use_pack(rules.pack)
    # After a change of deck or language, a card must not be played in the old one's picture.
    page.still("deck", None, lambda: page.art.prepare(page.deck, page.look.language, page.card_size(), rules.pack))
    table = frame.layout
    dealing = isinstance(frame.event, Dealt)
    trump_waits = dealing and (deal.turned or deal.special)  # For the card to be turned, or the rule to be read.
    if frame.shows_trump and not trump_waits:
        turned = None if deal.turned in deal.plays else deal.turned
        holder = frame.faces[deal.dealer] if deal.turned_in_hand else None
        trump = _Trump(deal.trump, trump_icon(deal.trump, rules), turned, holder)
        page.still("trump", (table.trump, trump), lambda: _draw_trump(page, table.trump, trump))
    if frame.shows_bids:
        key = (deal.terms, deal.bids, dealing, table)
        page.still("stakes", key, lambda: _draw_stakes(page, table, deal, rules, dealing))
    draw_seats(page, frame)


def _draw_heading(page: Page, box: Area, deal: Deal, rules: Rules) -> None:
    title = _("Deal {number} of {deals}").format(number=deal.number, deals=rules.deals)
    notes = [ngettext("{count} card", "{count} cards", deal.size).format(count=deal.size)]
    if deal.blind:
        notes.append(_("blind"))
    first_line = box._replace(h=24)
    second_line = Area(box.x, box.y + 25, box.w, 20)
    page.text(title, first_line, _DEAL, "left")
    if box.w < _ROOM_FOR_RULES:
        page.text(", ".join(notes), second_line, SMALL, "left")
        return
    page.text(", ".join(notes), Area(box.x + page.width_of(title, _DEAL) + 10, box.y + 2, 130, 22), SMALL, "left")
    named = rules._replace(short=False) if rules.specials else rules  # No room for "short" beside special deals.
    page.text(rules_name(named), second_line if deal.trump else second_line._replace(w=box.w - 18), SMALL, "left")


def _draw_trump(page: Page, box: Area, trump: _Trump) -> None:
    """Draw the trump's sign in the form that suits the shape of its box."""
    if box.h < _ONE_LINE:
        _draw_trump_in_the_toolbar(page, box, trump)
    elif box.h > box.w:
        _draw_trump_on_the_cloth(page, box, trump)
    else:
        _draw_trump_on_a_plate(page, box, trump)


def _draw_trump_in_the_toolbar(page: Page, box: Area, trump: _Trump) -> None:
    if trump.suit:
        box = box._replace(x=box.x + 20, w=box.w - 20)
        page.panel(box, _sign(IVORY[:3], 19))
        caption(page, box.inset(6, 2), trump.label, Type("bold", 19, INK), trump.icon, trump.ink)
    else:
        page.panel(box, _sign(_SPECIAL_COLOURS[Special.NO_TRUMP], 19))
        caption(page, box.inset(6, 2), trump.label, Type("bold", 18, INK), trump.icon)


def _draw_trump_on_the_cloth(page: Page, box: Area, trump: _Trump) -> None:
    """Draw the trump for several people. The card lies askew, so that nobody takes it for a card of the trick."""
    x, y = box.centre
    if trump.turned:
        _draw_turned_card(page, Area.around((x - 12, y - 22), 62, 92), trump, angle=8)
        draw_medallion(page, (x + 18, y + 20), 56, trump.icon, trump.ink)
        words = Area(box.x, y + 50, box.w, 22)
    else:
        draw_medallion(page, (x, y - 12), 72, trump.icon, trump.ink)
        words = Area(box.x, y + 28, box.w, 22)
    page.text(trump.label, words, Type("bold", 19, CREAM))


def _draw_trump_on_a_plate(page: Page, box: Area, trump: _Trump) -> None:
    """Draw the trump for a lone guest: the turned card, and beside it the suit, large on a light plate."""
    page.panel(box, _sign(IVORY[:3] if trump.suit else _SPECIAL_COLOURS[Special.NO_TRUMP], 14))
    if trump.turned:
        card = Area(box.x + 5, box.y + 8, 55, box.h - 16)
        _draw_turned_card(page, card, trump, angle=0)
        box = box._replace(x=card.right, w=box.right - card.right)
    words = Area(box.x, box.bottom - 42, box.w - 2, 40)
    if trump.suit:
        page.icon(trump.icon, (words.centre[0], box.y + 36), 54, trump.ink)
    else:
        page.icon(trump.icon, (words.centre[0], box.y + 30), 44, trump.ink)
    page.text(trump.label, words, Type("bold", 16 if trump.turned else 19, INK))


def _draw_turned_card(page: Page, box: Area, trump: _Trump, angle: float) -> None:
    page.card(trump.turned, box.centre, zoom=box.w / CARD_WIDTH, angle=angle)
    if trump.holder:
        page.portrait(trump.holder.portrait, (box.x + 12, box.bottom - 4), 28)


def _draw_stakes(page: Page, table: Layout, deal: Deal, rules: Rules, dealing: bool) -> None:
    """Draw what the deal is played for: a special deal's rule, or the sum of the bids."""
    if deal.special and dealing:
        _draw_announcement(page, table.placard, deal.special, rules)
    elif deal.special and not deal.terms.has_bids:
        _draw_reminder(page, table.stakes, deal.special)
    elif not dealing:
        _draw_sum_of_bids(page, table.stakes, deal)


def _draw_announcement(page: Page, box: Area, special: Special, rules: Rules) -> None:
    """Draw a special deal's rule in full, while its cards are dealt."""
    wording = WORDING[special]
    icon = special_icon(special, rules)
    page.panel(box, PAPER._replace(fill=(*_SPECIAL_COLOURS[special], 255), radius=14))
    caption(page, box._replace(h=46).inset(8, 5), _(wording.title), Type("serif", 28, INK), icon)
    page.text(_(wording.rule), Area(box.x + 14, box.y + 42, box.w - 28, 48), Type("sans", 19, INK))


def _draw_reminder(page: Page, box: Area, special: Special) -> None:
    """Draw a special deal's rule in short, where the sum of the bids would be."""
    one_line = box.h < _ONE_LINE
    box = Area.around(box.centre, min(box.w, 228), min(box.h, 76))
    page.panel(box, _sign(_SPECIAL_COLOURS[special], 16))
    caption(page, box.inset(6, 2), _(WORDING[special].reminder), Type("bold", 18, INK), special if one_line else "")


def _draw_sum_of_bids(page: Page, box: Area, deal: Deal) -> None:
    """Draw the sum of the bids against the tricks on offer and, once all have bid, what that means."""
    total = sum(bid or 0 for bid in deal.bids)
    figures = _("Bids: {bids} of {count}").format(bids=total, count=deal.size)
    meaning = _("tricks so far") if deal.bidding else meaning_of_bids(deal)
    bold = Type("bold", 22, CREAM)
    plain = Type("sans", 18, GOLD)
    if box.h > box.w:  # Printed on the cloth.
        page.text(figures.replace(": ", "\n"), box._replace(h=60), bold)
        page.text(meaning, box._replace(y=box.y + 62, h=box.h - 62), plain, top=True)
        return
    if box.h < _ONE_LINE:
        width = page.width_of(figures, bold) + 2
        box = Area.around(box.centre, min(box.w, width + page.width_of(meaning, plain) + 44), box.h)
        first = Area(box.x + 14, box.y + 2, width, box.h - 4)
        second = Area(first.right + 8, first.y, box.w - width - 32, first.h)
    else:
        first, second = box.inset(6, 2).rows(2, 0)
    page.panel(box, GLASS._replace(radius=16))
    page.text(figures, first, bold)
    page.text(meaning, second, plain)
