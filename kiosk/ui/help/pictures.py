"""Draws the pages of the lessons and of "How to play". The engine works out every example, so none can be wrong."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.game import (
    CLASSIC,
    JOKER,
    TRADITIONAL,
    Card,
    Hand,
    Play,
    Rules,
    Special,
    Suit,
    Terms,
    Trick,
    absolute_points,
    outcome,
)
from kiosk.i18n import _, ngettext
from kiosk.pictures.catalog import DEFAULT_PORTRAIT
from kiosk.text.names import signed
from kiosk.text.table import CALLS
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CREAM, GLASS, GOLD, INK, LABEL, MINT, SMALL, Colour, Finish, Type
from kiosk.ui.kit.widgets import Act, header
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import absolute_terms, figure, outcome_words
from kiosk.ui.paper.stationery import PRINT

PREVIOUS = Area(14, 420, 190, 54)
NEXT = Area(596, 420, 190, 54)
_WORDS = Area(14, 328, 772, 80)
_THIS_PAGE = Finish((*GOLD, 255), 8)
_OTHER_PAGE = Finish((*CREAM, 0), 5, (*CREAM, 220), 1.5)
_BUBBLE = Finish((252, 247, 233, 255), 20, shadow=4)
_BADGE_SIDE = 30
_PICTURE = Area(14, 60, 772, 256)
_ORDINARY_DEAL = CLASSIC.terms(1)
_TRUMP = CLASSIC.trump(_ORDINARY_DEAL, turned=None)
_LEFT, _RIGHT = _PICTURE.columns(2, 10)
_THIRDS = _PICTURE.columns(3, 10)


def _cards(codes: str) -> Hand:
    return tuple(Card.parse(code) for code in codes.split())


def _spread(centre: Point, count: int, step: float) -> list[Point]:
    """Return `count` points in a row, `step` apart, around `centre`."""
    return [(centre[0] + step * (index - (count - 1) / 2), centre[1]) for index in range(count)]


def _draw_label(page: Page, text: str, centre: Point, width: float, colour: Colour = LABEL.colour) -> None:
    page.text(text, Area.around(centre, width, 26), LABEL.but(colour))


def _draw_badge(page: Page, icon: str, centre: Point, colour: Colour) -> None:
    page.panel(Area.around(centre, _BADGE_SIDE, _BADGE_SIDE), Finish((*colour, 255), 15, shadow=3))
    page.icon(icon, centre, 20, INK)


def _draw_frame(page: Page, box: Area, title: str) -> None:
    page.panel(box, GLASS)
    page.text(title, Area(box.x + 8, box.y + 6, box.w - 16, 30), LABEL.but(GOLD))


def _draw_piles(page: Page, count: int, centre: Point, step: float = 62) -> None:
    """Draw taken tricks, each as a little pile of three cards."""
    for x, y in _spread(centre, count, step):
        for depth in (1, 0, -1):
            page.card(None, (x + 2 * depth, y + 2 * depth), zoom=0.48)


def _draw_legal_cards(page: Page, box: Area, led: Card, hand: Hand, trump: Suit | None) -> None:
    """Draw a lead and a hand, with the cards that may be played lifted and ticked."""
    y = box.y + 148
    legal = Trick(0, (led,), trump, CLASSIC.players).legal_cards(hand)
    page.card(led, (box.x + 58, y), zoom=0.88)
    page.text(_("first card"), Area.around((box.x + 62, box.bottom - 20), 116, 22), LABEL.but(size=18))
    page.text(_("your cards"), Area.around((box.x + 250, box.bottom - 20), 220, 22), LABEL.but(size=18))
    for card, (x, _y) in zip(hand, _spread((box.x + 250, y), len(hand), 46), strict=True):
        page.card(card, (x, y - 18 if card in legal else y), zoom=0.88)
        if card in legal:
            _draw_badge(page, "check", (x - 22, y - 92), MINT)


def _draw_trick(page: Page, box: Area, codes: str, trump: Suit | None, step: float = 112) -> list[Point]:
    """Draw the cards of a trick with a crown on the one that takes it, and return their places."""
    plays = [Play.parse(seat, code) for seat, code in enumerate(codes.split())]
    whole = Trick(0, (), trump, len(plays))
    for play in plays:
        whole = whole.after(play.card, play.call)
    places = _spread((box.centre[0], box.y + 146), len(plays), step)
    for play, (x, y) in zip(plays, places, strict=True):
        wins = play.seat == whole.winner
        page.card(play.card, (x, y - 14 if wins else y), zoom=0.88)
        if wins:
            _draw_badge(page, "crown", (x, y - 86), GOLD)
    page.text(_("first card"), Area.around((places[0][0], box.bottom - 20), 116, 22), LABEL.but(size=18))
    return places


class HelpPage(NamedTuple):
    """A picture with a title and two lines of words, which are translated as they are drawn."""

    title: str
    words: str
    picture: Callable[[Page], None]


def draw_help_page(page: Page, shown: HelpPage, back: Act) -> None:
    header(page, _(shown.title), back)
    page.still("help-picture", shown, lambda: shown.picture(page))
    draw_words(page, shown.words)


def draw_words(page: Page, words: str) -> None:
    stationery.paper(page, _WORDS)
    page.text(_(words), _WORDS.inset(10, 12), Type("sans", 21, INK))


def draw_dots(page: Page, shown: int, count: int) -> None:
    """Draw a dot for each page, with a large one for the page on show."""
    for index, centre in enumerate(_spread((400, NEXT.centre[1]), count, 26)):
        if index == shown:
            page.panel(Area.around(centre, 16, 16), _THIS_PAGE)
        else:
            page.panel(Area.around(centre, 10, 10), _OTHER_PAGE)


def what_a_trick_is(page: Page) -> None:
    table = Area(14, 60, 470, 256)
    pile = Area(540, 60, 246, 256)
    _draw_frame(page, table, _("One card from each player"))
    places = _draw_trick(page, table, "9C AC TC", _TRUMP, step=146)
    portraits = ("novice-1", DEFAULT_PORTRAIT, "novice-2")
    for portrait, (x, y) in zip(portraits, places, strict=True):
        page.portrait(portrait, (x + 44, y + 38), 56)
    page.icon("next", (512, 188), 40, GOLD)
    _draw_frame(page, pile, _("One trick"))
    x = pile.centre[0]
    for card, place in zip(_cards("9C TC AC"), _spread((x, 200), 3, 30), strict=True):
        page.card(card, place, zoom=0.88)
    page.portrait(DEFAULT_PORTRAIT, (x + 72, 244), 56)


def order_of_cards(page: Page) -> None:
    names = {"9H": _("nine"), "TH": _("ten"), "JH": _("jack"), "QH": _("queen"), "KH": _("king"), "AH": _("ace")}
    for index, (code, name) in enumerate(names.items()):
        x = 90 + 124 * index
        y = 204 - 13 * index
        page.card(Card.parse(code), (x, y))
        _draw_label(page, name, (x, y + 90), 120)
    _draw_label(page, _("lowest"), (90, 112), 130, GOLD)
    _draw_label(page, _("highest"), (710, 262), 130, GOLD)


def following_suit(page: Page) -> None:
    _draw_frame(page, _LEFT, _("The four suits"))
    names = {"AC": _("clubs"), "AD": _("diamonds"), "AH": _("hearts"), "AS": _("spades")}
    for (code, name), (x, y) in zip(names.items(), _spread((_LEFT.centre[0], 196), 4, 92), strict=True):
        page.card(Card.parse(code), (x, y), zoom=0.8)
        page.text(name, Area.around((x, y + 78), 90, 22), LABEL.but(size=18))
    _draw_frame(page, _RIGHT, _("On a heart, play a heart"))
    _draw_legal_cards(page, _RIGHT, Card.parse("KH"), _cards("AC 9H QH JS"), _TRUMP)


def trumping(page: Page) -> None:
    _draw_frame(page, _LEFT, _("A trump takes the trick"))
    _draw_trick(page, _LEFT, "AC KC 9D", _TRUMP)
    _draw_frame(page, _RIGHT, _("Can't follow suit? You must trump"))
    _draw_legal_cards(page, _RIGHT, Card.parse("KH"), _cards("AC TS QS JD"), _TRUMP)


def free_choices(page: Page) -> None:
    _draw_frame(page, _LEFT, _("No such suit, no trump? Any card"))
    _draw_legal_cards(page, _LEFT, Card.parse("KH"), _cards("9C AC TS QS"), _TRUMP)
    _draw_frame(page, _RIGHT, _("You never have to beat it"))
    _draw_legal_cards(page, _RIGHT, Card.parse("KH"), _cards("QC 9H AH JD"), _TRUMP)


def joker_trick(codes: str, page: Page) -> None:
    page.use_pack(TRADITIONAL.pack)
    page.panel(_PICTURE, GLASS)
    places = _draw_trick(page, _PICTURE, codes, Suit.HEARTS, step=150)
    for (x, _y), code in zip(places, codes.split(), strict=True):
        if call := Play.parse(0, code).call:
            bubble = Area.around((x, 86), 250, 36)
            page.panel(bubble, _BUBBLE)
            page.text(_(CALLS[call]), bubble.inset(8, 2), Type("bold", 22, INK))


def traditional_game(page: Page) -> None:
    page.use_pack(TRADITIONAL.pack)
    pack = Area(14, 60, 536, 256)
    turned = Area(560, 60, 226, 256)
    _draw_frame(page, pack, _("From the 6 up, and a joker"))
    row = _cards("6H 7H 8H 9H TH JH QH KH AH")
    for card, place in zip(row, _spread((226, 190), len(row), 38), strict=True):
        page.card(card, place, zoom=0.88)
    page.card(JOKER, (488, 190), zoom=0.88)
    _draw_label(page, _("The joker wins or loses a trick, as you call it"), (pack.centre[0], 290), pack.w - 16)
    _draw_frame(page, turned, _("The turned card"))
    page.card(None, (turned.centre[0] - 28, 190), zoom=0.88)
    page.card(Card.parse("8C"), (turned.centre[0] + 28, 190), zoom=0.88)
    _draw_label(page, _("shows the trump"), (turned.centre[0], 290), turned.w - 16)


def points_for_a_bid(page: Page) -> None:
    _draw_earnings(page, _THIRDS[0], bid=2, taken=2, rule=_("10 for each trick"))
    _draw_earnings(page, _THIRDS[1], bid=2, taken=3, rule=_("only 1 per trick taken"))
    _draw_earnings(page, _THIRDS[2], bid=2, taken=1, rule=_("−10 for each trick short"))


def points_for_a_pass(page: Page) -> None:
    _draw_earnings(page, _LEFT, bid=0, taken=0, rule=_("no tricks, no points"))
    _draw_earnings(page, _RIGHT, bid=1, taken=1, rule=_("so bid 1 or more if you can win a trick"))


def _draw_earnings(page: Page, box: Area, bid: int, taken: int, rule: str) -> None:
    _draw_frame(page, box, _("Bid {bid}, took {taken}").format(bid=bid, taken=taken))
    _draw_piles(page, taken, (box.centre[0], box.y + 78))
    points = CLASSIC.relative_points(bid, taken, _ORDINARY_DEAL)
    _draw_points(page, box, outcome_words(bid, taken), pen.OUTCOME_INKS[outcome(bid, taken)], points, rule)


def _draw_points(page: Page, frame: Area, above: str, ink: Colour, points: int, below: str) -> None:
    """Draw a note in the lower half of a frame: the points, with handwriting above them and print below."""
    note = Area(frame.x + 12, frame.y + 126, frame.w - 24, 118)
    stationery.paper(page, note)
    pen.write(page, above, note._replace(y=note.y + 4, h=36), 28, ink)
    pen.write(page, signed(points), note._replace(y=note.y + 40, h=48), 56, pen.ink_for(points))
    page.text(below, Area(note.x + 2, note.y + 90, note.w - 4, 22), PRINT)


def settling_up(page: Page) -> None:
    relative = (10, 30, 0)
    paper = Area(60, 70, 680, 236)
    stationery.paper(page, paper)
    stationery.tape(page, (400, paper.y))
    stationery.rule_down(page, paper.x + 80, paper.y, paper.bottom, stationery.MARGIN_RULING)
    page.text(_("Relative points"), Area(paper.x + 86, paper.y + 16, 180, 24), PRINT.but(size=18))
    page.text(_("Absolute points"), Area(paper.right - 190, paper.y + 16, 180, 24), PRINT.but(size=18))
    for seat, points in zip(CLASSIC.seats, absolute_points(relative), strict=True):
        y = paper.y + 46 + 62 * seat
        stationery.rule_across(page, paper.x, paper.right, y)
        page.portrait(f"novice-{seat}", (paper.x + 40, y + 31), 52)
        pen.write(page, figure(relative[seat]), Area(paper.x + 86, y, 180, 62), 40)
        pen.write(page, f"{absolute_terms(relative, seat)} =", Area(paper.x + 270, y, 240, 62), 28, INK)
        pen.write(page, signed(points), Area(paper.right - 190, y, 180, 62), 56, pen.ink_for(points))


def up_and_down(page: Page) -> None:
    sizes = CLASSIC.hand_sizes
    for number, (x, y) in enumerate(_spread((400, 252), len(sizes), 47), 1):
        blind = number == CLASSIC.blind_deal
        size = sizes[number - 1]
        for height in reversed(range(size)):
            page.card(None, (x, y - 18 * height), zoom=0.4, dimmed=blind)
        _draw_label(page, str(size), (x, 300), 40, GOLD if blind else CREAM)
        if blind:
            _draw_badge(page, "eye-off", (x, y - 18 * size - 26), GOLD)
            page.text(_("the blind deal"), Area(x + 24, y - 18 * size - 42, 200, 26), LABEL.but(GOLD), "left")


def house_rules(page: Page) -> None:
    sizes = Rules(short=True).hand_sizes
    paid = Rules(paid_pass=True).relative_points(0, 0, _ORDINARY_DEAL)
    passed = _("Bid {bid}, took {taken}").format(bid=0, taken=0)
    examples = (
        (_("Short game"), " ".join(map(str, sizes)), _("Ten deals, up to five cards and down again.")),
        (_("Paid pass"), f"{passed}: {signed(paid)}", _("A made bid of 0 scores 5, not nothing.")),
        (_("Hook"), _("1 + 0 + 2 = 3? No!"), _("The last bidder may not make the bids add up to the tricks.")),
    )
    for (name, example, words), box in zip(examples, _THIRDS, strict=True):
        _draw_frame(page, box, name)
        note = Area(box.x + 12, box.y + 130, box.w - 24, 44)
        stationery.paper(page, note)
        pen.write(page, example, note.inset(6, 0), 28)
        page.text(words, Area(box.x + 12, box.y + 181, box.w - 24, 68), BODY.but(size=18))
    short, passing, hook = ((box.centre[0], box.y + 80) for box in _THIRDS)
    for size, (x, y) in zip(sizes, _spread(short, len(sizes), 23), strict=True):
        for height in reversed(range(size)):
            page.card(None, (x, y + 24 - 12 * height), zoom=0.2)
    for card, place in zip(_cards("9C 9H 9S"), _spread(passing, 3, 58), strict=True):
        page.card(card, place, zoom=0.52)
    _draw_piles(page, 3, hook)


def no_trump(page: Page) -> None:
    _draw_frame(page, _LEFT, _("None of that suit? Play any card"))
    _draw_legal_cards(page, _LEFT, Card.parse("KH"), _cards("AC TS QS JD"), trump=None)
    _draw_frame(page, _RIGHT, _("A diamond beats no other suit"))
    _draw_trick(page, _RIGHT, "TC KC AD", trump=None)


def without_bids(special: Special, page: Page) -> None:
    """Draw how the eight tricks of a deal with no bids might be shared, and what they score."""
    terms = Terms(8, special=special)
    for taken, box in zip((0, 3, 5), _THIRDS, strict=True):
        points = CLASSIC.relative_points(None, taken, terms)
        _draw_frame(page, box, ngettext("{count} trick", "{count} tricks", taken).format(count=taken))
        _draw_piles(page, taken, (box.centre[0], box.y + 78), step=44)
        _draw_points(page, box, f"{taken} × {_factor(terms.points_a_trick)} =", INK, points, _("Points"))


def _factor(points: int) -> str:
    """Return a number as it is written after a multiplication sign: in brackets if it is negative."""
    return f"({figure(points)})" if points < 0 else figure(points)


def fair_play(page: Page) -> None:
    for portrait, x, side in (("expert-0", 100, 1), ("master-0", 700, -1)):
        for index, place in enumerate(_spread((x + side * 6, 226), 3, 30)):
            page.card(None, place, zoom=0.64, angle=10 - 10 * index)
        page.portrait(portrait, (x, 122), 104)
        _draw_badge(page, "eye-off", (x + side * 46, 90), GOLD)
        page.text(_("plays for itself"), Area.around((x, 296), 180, 22), SMALL.but(size=18))
    hand = _cards("QC KH AS KD")
    for index, (card, place) in enumerate(zip(hand, _spread((400, 180), len(hand), 62), strict=True)):
        middle = index - 1.5
        page.card(card, (place[0], place[1] + 4 * middle * middle), angle=-middle * 8)
    _draw_badge(page, "lock", (400, 84), GOLD)
    _draw_label(page, _("Only you see these"), (400, 296), 340, GOLD)
