"""What all decks share. A card is drawn on a 196x286 grid: two units to a pixel of the 800x480 screen."""

from kiosk.game.cards import Rank, Suit
from kiosk.ui.art.stand_ins import INDICES
from tools.art.curves import star
from tools.art.pen import at, box_path, document, dot, group, inside, line, mirrored, shape, text

WIDTH, HEIGHT = 196, 286
OUTLINE = box_path(0, 0, WIDTH, HEIGHT, 14)
JOKER_NAMES = {"en": "JOKER", "ru": "ДЖОКЕР"}

# Each is 100 tall, about the origin.
PIPS = {
    Suit.CLUBS: "M0 -51C25 -51 31 -22 11 -9Q6 -4 5 1Q10 -2 14 -6C30 -18 52 -8 52 12C52 38 18 43 4 16"
    "C4 33 8 42 17 50L-17 50C-8 42 -4 33 -4 16C-18 43 -52 38 -52 12C-52 -8 -30 -18 -14 -6Q-10 -2 -5 1"
    "Q-6 -4 -11 -9C-31 -22 -25 -51 0 -51Z",
    Suit.DIAMONDS: "M0 -52Q17 -22 40 0Q17 22 0 52Q-17 22 -40 0Q-17 -22 0 -52Z",
    Suit.HEARTS: "M0 48C-12 25 -47 6 -47 -21C-47 -36 -37 -46 -24 -46C-12 -46 -3 -38 0 -26"
    "C3 -38 12 -46 24 -46C37 -46 47 -36 47 -21C47 6 12 25 0 48Z",
    Suit.SPADES: "M0 -53C10 -30 41 -13 41 11C41 35 13 39 4 20C5 34 9 43 19 50L-19 50"
    "C-9 43 -5 34 -4 20C-13 39 -41 35 -41 11C-41 -13 -10 -30 0 -53Z",
}


def is_red(suit: Suit) -> bool:
    return suit in (Suit.DIAMONDS, Suit.HEARTS)


def index(rank: Rank, language: str, face: str, size: float, ink: str, width: float) -> str:
    """The rank, standing on y=0 about x=0, squeezed if need be to about `width`."""
    mark, weight = INDICES[language][rank], size / 55
    if mark == "10":
        digits = at(-0.25 * size, 0, text("1", face, size, ink, weight * 1.4), wide=0.86)
        digits += at(0.23 * size, 0, text("0", face, size, ink, weight * 1.4))
        return at(0, 0, digits, wide=min(1, width / size))
    if mark in "QД" or (mark, face) == ("J", "serif"):  # These hang below the line.
        return at(0, -0.08 * size, text(mark, face, size * 0.89, ink, weight))
    return at(0, 0, text(mark, face, size, ink, weight), wide=min(1, width / size / 0.66))


def pip(suit: Suit, x: float, y: float, height: float, fill: str, turn: float = 0) -> str:
    return at(x, y, shape(PIPS[suit], fill), scale=height / 100, turn=turn)


def joker_index(x: float, star_y: float, cap_y: float, width: float, ink: str) -> str:
    """Return a star where other cards have their rank, over a jester's cap where they have their suit."""
    horn = shape("M0 30C0 -30 46 -34 45 6C36 -6 28 6 30 30Z", ink) + dot(43, 14, 8, ink)
    cap = mirrored(horn) + shape("M-16 30Q-14 -16 0 -36Q14 -16 16 30Z", ink) + dot(0, -40, 8, ink)
    brim = line("M-28 40H28", ink, 10)
    five_points = shape(star(5, 51, 22), ink, ink, 4)
    return at(x, star_y, five_points, scale=width / 100) + at(x, cap_y, cap, brim, scale=width / 104)


def both_ways(*parts: str) -> str:
    """The parts, and the same again upside down."""
    return group(*parts) + at(WIDTH, HEIGHT, *parts, turn=180)


def card(paper: str, *parts: str) -> str:
    return document(inside(OUTLINE, shape(OUTLINE, paper), *parts, line(OUTLINE, "#8c826e", 3)), WIDTH, HEIGHT)
