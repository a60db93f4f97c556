"""The pieces that the pictures of the rules are made of."""

from kiosk.game import CLASSIC, Card, Hand, Suit, Trick
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GLASS, GOLD, INK, LABEL, MINT, Colour, Finish, Type

_BUBBLE = Finish((252, 247, 233, 255), 20, shadow=4)
_BADGE_SIDE = 30


def cards(codes: str) -> Hand:
    return tuple(Card.parse(code) for code in codes.split())


def spread(centre: Point, count: int, step: float) -> list[Point]:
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
    """Taken tricks, each a little pile of three cards."""
    for x, y in spread(centre, count, step):
        for depth in (1, 0, -1):
            page.card(None, (x + 2 * depth, y + 2 * depth), zoom=0.48)


def answer(page: Page, box: Area, led: Card, hand: Hand, captions: tuple[str, str], trump: Suit | None) -> None:
    """A lead and a hand, with the cards that may answer it lifted and ticked."""
    y = box.y + 148
    legal = Trick(0, (led,), trump, CLASSIC.players).legal_cards(hand)
    page.card(led, (box.x + 58, y), zoom=0.88)
    page.text(captions[0], Area.around((box.x + 58, box.bottom - 20), 108, 22), LABEL.but(size=18))
    page.text(captions[1], Area.around((box.x + 250, box.bottom - 20), 220, 22), LABEL.but(size=18))
    for card, (x, _) in zip(hand, spread((box.x + 250, y), len(hand), 46), strict=True):
        page.card(card, (x, y - 18 * (card in legal)), zoom=0.88)
        if card in legal:
            badge(page, "check", (x - 22, y - 92), MINT)


def trick(page: Page, box: Area, played: Hand, first: str, trump: Suit | None) -> None:
    """Three cards, with a crown on the one that takes them."""
    winner = Trick(0, played, trump, len(played)).winner
    places = spread((box.centre[0], box.y + 146), len(played), 112)
    for index, (card, (x, y)) in enumerate(zip(played, places, strict=True)):
        page.card(card, (x, y - 14 * (index == winner)), zoom=0.88)
        if index == winner:
            badge(page, "crown", (x, y - 86), GOLD)
    page.text(first, Area.around((places[0][0], box.bottom - 20), 108, 22), LABEL.but(size=18))
