"""The pages of "How to play". Every example is worked out by the engine, so none can disagree with the game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.game import CLASSIC, Card, Hand, Rules, Special, Suit, Terms, Trick, absolute_points, outcome
from kiosk.i18n import N_, _, ngettext
from kiosk.text.names import signed
from kiosk.text.special_deals import WORDING
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CREAM, GLASS, GOLD, INK, LABEL, MINT, SMALL, Colour, Finish, Type
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import absolute_terms, figure, verdict
from kiosk.ui.paper.stationery import PRINT

_BUBBLE = Finish((252, 247, 233, 255), 20, shadow=4)
_BADGE_SIDE = 30
PICTURE = Area(14, 60, 772, 256)
_ORDINARY = CLASSIC.terms(1)
_TRUMP = CLASSIC.trump(_ORDINARY, turned=None)
_HALVES = PICTURE.columns(2, 10)
_THIRDS = PICTURE.columns(3, 10)


def cards(codes: str) -> Hand:
    return tuple(Card.parse(code) for code in codes.split())


def spread(centre: Point, count: int, step: float) -> list[Point]:
    """Return `count` points in a row, `step` apart, around `centre`."""
    return [(centre[0] + step * (index - (count - 1) / 2), centre[1]) for index in range(count)]


def label(page: Page, text: str, centre: Point, width: float, colour: Colour = LABEL.colour) -> None:
    page.text(text, Area.around(centre, width, 26), LABEL.but(colour))


def badge(page: Page, icon: str, centre: Point, colour: Colour) -> None:
    page.panel(Area.around(centre, _BADGE_SIDE, _BADGE_SIDE), Finish((*colour, 255), 15, shadow=3))
    page.icon(icon, centre, 20, INK)


def frame(page: Page, box: Area, title: str) -> None:
    page.panel(box, GLASS)
    page.text(title, Area(box.x + 8, box.y + 6, box.w - 16, 30), LABEL.but(GOLD))


def bubble(page: Page, text: str, box: Area, tail: Point) -> None:
    page.panel(Area.around(tail, 12, 12), _BUBBLE)
    page.panel(box, _BUBBLE)
    page.text(text, box.inset(8, 2), Type("bold", 22, INK))


def tricks(page: Page, count: int, centre: Point, step: float = 62) -> None:
    """Draw taken tricks, each as a little pile of three cards."""
    for x, y in spread(centre, count, step):
        for depth in (1, 0, -1):
            page.card(None, (x + 2 * depth, y + 2 * depth), zoom=0.48)


def answer(page: Page, box: Area, led: Card, hand: Hand, trump: Suit | None) -> None:
    """Draw a lead and a hand, with the cards that may be played lifted and ticked."""
    y = box.y + 148
    legal = Trick(0, (led,), trump, CLASSIC.players).legal_cards(hand)
    page.card(led, (box.x + 58, y), zoom=0.88)
    page.text(_("led"), Area.around((box.x + 58, box.bottom - 20), 108, 22), LABEL.but(size=18))
    page.text(_("your hand"), Area.around((box.x + 250, box.bottom - 20), 220, 22), LABEL.but(size=18))
    for card, (x, _y) in zip(hand, spread((box.x + 250, y), len(hand), 46), strict=True):
        page.card(card, (x, y - 18 if card in legal else y), zoom=0.88)
        if card in legal:
            badge(page, "check", (x - 22, y - 92), MINT)


def trick(page: Page, box: Area, played: Hand, trump: Suit | None) -> None:
    """Draw the cards of a trick, with a crown on the one that takes it."""
    winner = Trick(0, played, trump, len(played)).winner
    places = spread((box.centre[0], box.y + 146), len(played), 112)
    for index, (card, (x, y)) in enumerate(zip(played, places, strict=True)):
        page.card(card, (x, y - 14 if index == winner else y), zoom=0.88)
        if index == winner:
            badge(page, "crown", (x, y - 86), GOLD)
    page.text(_("led"), Area.around((places[0][0], box.bottom - 20), 108, 22), LABEL.but(size=18))


class HelpPage(NamedTuple):
    """One page of "How to play". Its title and words are translated as they are drawn."""

    title: str
    words: str
    picture: Callable[[Page], None]


def _aim(page: Page) -> None:
    trumps = [card for card in CLASSIC.pack if card.suit is _TRUMP]
    for index, (x, y) in enumerate(spread((400, 164), len(trumps), 104)):
        middle = index - (len(trumps) - 1) / 2
        page.card(trumps[index], (x, y + 3 * middle * middle), angle=-middle * 3.2)
    label(page, _("lowest"), (134, 284), 130)
    label(page, _("Diamonds are always trump"), (400, 276), 340, GOLD)
    label(page, _("highest"), (666, 284), 130)


def _bidding(page: Page) -> None:
    hand = cards("9C JH TS AS AD")
    winners = cards("AS AD")
    for card, (x, y) in zip(hand, spread((256, 228), len(hand), 82), strict=True):
        page.card(card, (x, y - 50 if card in winners else y))
        if card in winners:
            badge(page, "star", (x, y - 134), GOLD)
    page.text(_("Two likely winners"), Area(30, 76, 272, 28), LABEL.but(GOLD), "right")
    page.portrait("guest-0", (590, 226), 104)
    bubble(page, _("I bid 2"), Area(590, 90, 170, 60), (640, 164))


def _following(page: Page) -> None:
    frame(page, _HALVES[0], _("Follow the suit led"))
    answer(page, _HALVES[0], Card.parse("KH"), cards("AC 9H QH JD"), _TRUMP)
    frame(page, _HALVES[1], _("None of that suit? Play a trump"))
    answer(page, _HALVES[1], Card.parse("KH"), cards("AC TS QS JD"), _TRUMP)


def _taking(page: Page) -> None:
    frame(page, _HALVES[0], _("The highest card of the suit led"))
    trick(page, _HALVES[0], cards("TS KS AH"), _TRUMP)
    frame(page, _HALVES[1], _("But any trump beats it"))
    trick(page, _HALVES[1], cards("AC KC 9D"), _TRUMP)


def _relative(page: Page) -> None:
    bid = 2
    rules = (_("10 for each trick"), _("only 1 for each trick"), _("−10 for each trick short"))
    for taken, rule, box in zip((2, 3, 1), rules, _THIRDS, strict=True):
        x = box.centre[0]
        result = outcome(bid, taken)
        points = CLASSIC.relative_points(bid, taken, _ORDINARY)
        frame(page, box, _("Bid {bid}, took {taken}").format(bid=bid, taken=taken))
        tricks(page, taken, (x, box.y + 78))
        note = Area(box.x + 12, box.y + 126, box.w - 24, 118)
        stationery.paper(page, note)
        pen.mark(page, result, (note.x + 20, note.y + 21), 16)
        pen.write(
            page, verdict(bid, taken), Area(note.x + 34, note.y + 4, note.w - 68, 36), 28, pen.OUTCOME_INKS[result]
        )
        pen.write(page, figure(points), note._replace(y=note.y + 40, h=48), 56, pen.ink_for(points))
        page.text(rule, Area(note.x + 2, note.y + 90, note.w - 4, 22), PRINT)


def _absolute(page: Page) -> None:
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
        page.portrait(f"guest-{seat}", (paper.x + 40, y + 31), 52)
        pen.write(page, figure(relative[seat]), Area(paper.x + 86, y, 180, 62), 40)
        pen.write(page, f"{absolute_terms(relative, seat)} =", Area(paper.x + 270, y, 240, 62), 28, INK)
        pen.write(page, signed(points), Area(paper.right - 190, y, 180, 62), 56, pen.ink_for(points))


def _up_and_down(page: Page) -> None:
    sizes = CLASSIC.hand_sizes
    for number, (x, y) in enumerate(spread((400, 252), len(sizes), 47), 1):
        blind = number == CLASSIC.blind_deal
        size = sizes[number - 1]
        for height in reversed(range(size)):
            page.card(None, (x, y - 18 * height), zoom=0.4, dimmed=blind)
        label(page, str(size), (x, 300), 40, GOLD if blind else CREAM)
        if blind:
            badge(page, "eye-off", (x, y - 18 * size - 26), GOLD)
            page.text(_("the blind deal"), Area(x + 24, y - 18 * size - 42, 200, 26), LABEL.but(GOLD), "left")


def _house_rules(page: Page) -> None:
    sizes = Rules(short=True).hand_sizes
    paid = Rules(paid_pass=True).relative_points(0, 0, _ORDINARY)
    passed = _("Bid {bid}, took {taken}").format(bid=0, taken=0)
    examples = (
        (_("Short game"), " ".join(map(str, sizes)), _("Ten deals, up to five cards and down again.")),
        (_("Paid pass"), f"{passed}: {signed(paid)}", _("A made bid of 0 scores 5, not nothing.")),
        (_("Hook"), "1 + 0 + 2 ≠ 3", _("The last bidder may not make the bids add up to the tricks.")),
    )
    for (name, example, words), box in zip(examples, _THIRDS, strict=True):
        frame(page, box, name)
        note = Area(box.x + 12, box.y + 130, box.w - 24, 44)
        stationery.paper(page, note)
        pen.write(page, example, note.inset(6, 0), 28)
        page.text(words, Area(box.x + 12, box.y + 181, box.w - 24, 68), BODY.but(size=18))
    short, passing, hook = ((box.centre[0], box.y + 80) for box in _THIRDS)
    for size, (x, y) in zip(sizes, spread(short, len(sizes), 23), strict=True):
        for height in reversed(range(size)):
            page.card(None, (x, y + 24 - 12 * height), zoom=0.2)
    for card, place in zip(cards("9C 9H 9S"), spread(passing, 3, 58), strict=True):
        page.card(card, place, zoom=0.52)
    tricks(page, 3, hook)


def _no_trump(page: Page) -> None:
    frame(page, _HALVES[0], _("None of that suit? Play any card"))
    answer(page, _HALVES[0], Card.parse("KH"), cards("AC TS QS JD"), trump=None)
    frame(page, _HALVES[1], _("A diamond beats no other suit"))
    trick(page, _HALVES[1], cards("TC KC AD"), trump=None)


def _without_bids(special: Special, page: Page) -> None:
    """Draw how the eight tricks of a deal with no bids might be shared, and what they score."""
    terms = Terms(8, special=special)
    for taken, box in zip((0, 3, 5), _THIRDS, strict=True):
        points = CLASSIC.relative_points(None, taken, terms)
        frame(page, box, ngettext("{count} trick", "{count} tricks", taken).format(count=taken))
        tricks(page, taken, (box.centre[0], box.y + 78), step=44)
        note = Area(box.x + 12, box.y + 126, box.w - 24, 118)
        stationery.paper(page, note)
        pen.write(page, f"{taken} × {_factor(terms.points_a_trick)} =", note._replace(y=note.y + 4, h=36), 28, INK)
        pen.write(page, signed(points), note._replace(y=note.y + 40, h=48), 56, pen.ink_for(points))
        page.text(_("Relative points"), Area(note.x + 2, note.y + 90, note.w - 4, 22), PRINT)


def _factor(points: int) -> str:
    return f"({figure(points)})" if points < 0 else figure(points)


def _fair_play(page: Page) -> None:
    for portrait, x, side in (("expert-0", 100, 1), ("master-0", 700, -1)):
        for index, place in enumerate(spread((x + side * 6, 226), 3, 30)):
            page.card(None, place, zoom=0.64, angle=10 - 10 * index)
        page.portrait(portrait, (x, 122), 104)
        badge(page, "eye-off", (x + side * 46, 90), GOLD)
        page.text(_("plays for itself"), Area.around((x, 296), 180, 22), SMALL.but(size=18))
    hand = cards("QC KH AS KD")
    for index, (card, place) in enumerate(zip(hand, spread((400, 180), len(hand), 62), strict=True)):
        middle = index - 1.5
        page.card(card, (place[0], place[1] + 4 * middle * middle), angle=-middle * 8)
    badge(page, "lock", (400, 84), GOLD)
    label(page, _("Only you see these"), (400, 296), 340, GOLD)


HELP_PAGES = (
    HelpPage(
        N_("Three players, 24 cards"),
        N_(
            "Everyone plays one card, and the best takes all three: a trick.\n"
            "Promise your tricks, then take exactly that many."
        ),
        _aim,
    ),
    HelpPage(
        N_("Make your bid"),
        N_(
            "Look at your cards and say how many tricks you will take.\nYou may bid 0. The bids may add up to anything."
        ),
        _bidding,
    ),
    HelpPage(
        N_("Which card may I play?"),
        N_(
            "The first bidder leads any card. With neither that suit nor a trump, play any card.\n"
            "You never have to beat the trick."
        ),
        _following,
    ),
    HelpPage(
        N_("Who takes the trick?"),
        N_(
            "The highest trump takes it, or else the highest card of the suit led.\nWhoever takes the trick leads next."
        ),
        _taking,
    ),
    HelpPage(
        N_("Relative points"),
        N_("Only an exact bid pays well: a trick too many loses nearly all of it.\nA made bid of 0 scores 0."),
        _relative,
    ),
    HelpPage(
        N_("Absolute points"),
        N_(
            "All settle up: of each two, whoever earned less pays the difference.\n"
            "Your score gets twice your points less the others'. The highest wins."
        ),
        _absolute,
    ),
    HelpPage(
        N_("Up, then down"),
        N_(
            "A game is 16 deals: from one card up to eight, and down again.\n"
            "In the ninth, everyone bids before seeing their cards."
        ),
        _up_and_down,
    ),
    HelpPage(
        N_("House rules"),
        N_("They are off unless you choose them for a new game.\n“Backyard” is paid pass and hook together."),
        _house_rules,
    ),
    HelpPage(
        WORDING[Special.NO_TRUMP].title,
        N_("A house rule: three more deals at the end, in which no suit is trump.\nBids and points are as usual."),
        _no_trump,
    ),
    HelpPage(
        WORDING[Special.MISERE].title,
        N_(
            "A house rule: three more deals at the end, with no bids.\n"
            "Diamonds are trump. Each trick costs 10, so take as few as you can."
        ),
        partial(_without_bids, Special.MISERE),
    ),
    HelpPage(
        WORDING[Special.GOLDEN].title,
        N_(
            "A house rule: three more deals at the end, with no bids.\n"
            "Diamonds are trump. Each trick earns 20, so take as many as you can."
        ),
        partial(_without_bids, Special.GOLDEN),
    ),
    HelpPage(
        N_("Fair play"),
        N_("Computer players never see your cards.\nThey share nothing with each other, and never team up."),
        _fair_play,
    ),
)
