"""What the result screen says besides the scores: the new ratings, each player's feat, and the trophies won."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Mark, Match, Player, Sheet, Tally
from kiosk.game.feats import Feat, FeatKind, best_feats
from kiosk.i18n import _, ngettext
from kiosk.league.people import LADDER, Animal, People
from kiosk.pictures.catalog import Mood
from kiosk.pictures.surfaces import from_svg
from kiosk.text.names import animal_face, listed_name, mark_names, signed
from kiosk.ui.kit.geometry import Area, Point, mix, overshoot, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CREAM, GOLD, Colour, Finish, Type
from kiosk.ui.kit.widgets import caption
from kiosk.ui.paper.arithmetic import figure
from kiosk.ui.paper.stationery import forget_words_under

CEREMONY_SECONDS = 3.2

_BANNER = Area(8, 108, 784, 218)
_BANNER_FINISH = Finish((112, 22, 32, 255), 18, (*GOLD, 255), 2.5, shadow=12, sheen=70)
_CUP_SIDE = 132
_CUP_STEP = 170
_RISE = 0.45  # Seconds in which a cup springs up. Each starts when the one before is half way.
_CUP = """
<defs><linearGradient id="gold" gradientUnits="userSpaceOnUse" x1="20" y1="0" x2="80" y2="0">
<stop offset="0" stop-color="#d99a26"/><stop offset=".3" stop-color="#ffe9a3"/>
<stop offset=".6" stop-color="#f4c24e"/><stop offset="1" stop-color="#b97a16"/></linearGradient></defs>
<g fill="none" stroke-linecap="round">
<path d="M23 16H9C6 34 15 47 30 50M77 16H91C94 34 85 47 70 50" stroke="#7c4e0c" stroke-width="7.5"/>
<path d="M23 16H9C6 34 15 47 30 50M77 16H91C94 34 85 47 70 50" stroke="#f0bb48" stroke-width="4.5"/></g>
<g fill="url(#gold)" stroke="#7c4e0c" stroke-width="1.5" stroke-linejoin="round">
<path d="M45 64C46 74 44 79 35 84H65C56 79 54 74 55 64Z"/>
<path d="M21 8H79C81 42 72 63 50 67C28 63 19 42 21 8Z"/>
<rect x="18" y="3" width="64" height="7" rx="3.5"/></g>
<rect x="27" y="83" width="46" height="14" rx="2.5" fill="#4a2a18" stroke="#2c170b" stroke-width="1.5"/>
<rect x="38" y="87" width="24" height="6" rx="1" fill="url(#gold)"/>
"""
_RIBBON_HEIGHT = 38  # Two lines, if the card is narrow.
_LEAST_WIDTH_FOR_A_STAR = 200
_LATE_NAME_TRICKS = 3  # Guests are told that a name came late only if so many tricks had been played by then.
_CRIMSON: Colour = (142, 28, 38)


def new_rating(people: People | None, match: Match, seat: int) -> str:
    """Give a seat's rating, and what this game did to it. Return "" if it has none, or it is not counted yet."""
    name = match.players[seat].name
    person = people.person(name) if people else None
    gain = people.gain_from(name, match.id) if people and person else None
    if person is None or gain is None:
        return ""
    rating = person.real_rating if isinstance(match.game, Tally) else person.rating
    words = _("Rating {rating} · new") if rating.provisional else _("Rating {rating} ({by})")
    return words.format(rating=rating.value, by=signed(gain))


def rating_note(people: People | None, match: Match) -> str:
    """Say why the game is not wholly rated, or why a win has not raised a rating. Otherwise return ""."""
    if not match.still_rated:
        marks = match.marks or frozenset([Mark.OPEN_HANDS])
        reasons = ", ".join(mark_names(marks)[:2])
        words = _("Rated in part: {reasons}") if match.checkpoints else _("Not rated: {reasons}")
        return words.format(reasons=reasons)
    if any(checkpoint.tricks >= _LATE_NAME_TRICKS for checkpoint in match.checkpoints):
        return _("Rated in part: {reasons}").format(reasons=_("a name given late"))
    names = [match.players[seat].name for seat in match.sheet.winners]
    gains = [gain for name in names if people and (gain := people.gain_from(name, match.id)) is not None]
    if any(gain < 0 for gain in gains):
        return _("The rating fell: it expected a bigger lead")
    if Player() in match.players and 0 in gains:
        return _("No rise in rating: nameless seats cannot lift it")
    return ""


def highlights(sheet: Sheet) -> dict[int, str]:
    """Return the words for each seat's ribbon. A seat with no feat has none."""
    return {seat: _feat_words(feat) for seat, feat in best_feats(sheet).items()}


def _feat_words(feat: Feat) -> str:
    number = feat.number
    wording = {
        FeatKind.EVERY_BID_MADE: _("Every bid made"),
        FeatKind.COMEBACK: _("A comeback from {score}").format(score=figure(number)),
        FeatKind.WON_IN_THE_LAST_DEAL: _("Won in the last deal"),
        FeatKind.LED_ALL_THE_WAY: _("Led all the way"),
        FeatKind.BIG_BID: _("Bid {tricks}, took {tricks}").format(tricks=number),
        FeatKind.BLIND_BID: _("Made the blind bid"),
        FeatKind.CLEAN_MISERE: _("A clean misère"),
        FeatKind.RUN: ngettext("{count} made in a row", "{count} made in a row", number).format(count=number),
        FeatKind.NEVER_SHORT: _("Never fell short"),
    }
    return wording[feat.kind]


def draw_highlights(page: Page, sheet: Sheet, cards: Mapping[int, Area]) -> None:
    """Draw a ribbon with a feat across the foot of each player's card."""
    feats = highlights(sheet)
    for seat in feats.keys() & cards.keys():
        words = feats[seat]
        card = cards[seat]
        box = Area(card.x - 3, card.bottom - 6, card.w + 6, _RIBBON_HEIGHT)
        wide = card.w >= _LEAST_WIDTH_FOR_A_STAR
        draw_ribbon(page, box, _CRIMSON)
        caption(page, box.inset(9, 0), words, Type("bold", 18 if wide else 16, CREAM), "star" if wide else "", GOLD)


def draw_ribbon(page: Page, box: Area, colour: Colour) -> None:
    page.picture(_ribbon(round(box.w), round(box.h), colour, page.scale), box.centre)


@lru_cache(maxsize=6)
def _ribbon(width: int, height: int, colour: Colour, scale: float) -> Surface:
    outline = f"M1 1H{width - 1}l-7 {height / 2 - 1}L{width - 1} {height - 1}H1l7 {1 - height / 2}Z"
    shape = f'<path d="{outline}" fill="rgb{colour}" stroke="rgb{GOLD}" stroke-width="1.2" stroke-linejoin="round"/>'
    return from_svg(shape, (width, height), (round(width * scale), round(height * scale)))


class Trophies(NamedTuple):
    """The animals that one game's winners have beaten for the first time, and those winners' names."""

    names: tuple[str, ...]
    animals: tuple[Animal, ...]


def trophies_of(people: People | None, match_id: str, players: tuple[Player, ...]) -> Trophies | None:
    """Return what this game has added to its winners' trophies, or None if it has added nothing."""
    names = []
    beaten: set[Animal] = set()
    for person in filter(None, (people.person(player.name) for player in players if people)):
        if new := person.first_beaten_in(match_id):
            names.append(person.name)
            beaten |= new
    return Trophies(tuple(names), tuple(animal for animal in LADDER if animal in beaten)) if names else None


def draw_cup(page: Page, centre: Point, side: float) -> None:
    page.picture(_cup(page.pixels(side)), centre)


def draw_ceremony(page: Page, trophies: Trophies, time: float) -> None:
    """Draw a banner over the podium, on which a cup springs up for each animal."""
    forget_words_under(page, _BANNER)
    page.panel(_BANNER, _BANNER_FINISH)
    count = len(trophies.animals)
    title = ngettext("{names}: a new trophy!", "{names}: new trophies!", count)
    names = ", ".join(map(listed_name, trophies.names))
    page.text(title.format(names=names), Area(24, _BANNER.y + 6, 752, 42), Type("serif", 32, GOLD))
    for index, animal in enumerate(trophies.animals):
        risen = span(time, index * _RISE / 2, index * _RISE / 2 + _RISE)
        if risen > 0:
            face = animal_face(animal)
            x = _BANNER.centre[0] + _CUP_STEP * (index - (count - 1) / 2)
            y = _BANNER.y + mix(146, 118, overshoot(risen))
            draw_cup(page, (x, y), _CUP_SIDE)
            page.portrait(face.portrait, (x, y - 20), 58, Mood.DISMAYED)
            page.text(face.name, Area.around((x, _BANNER.bottom - 19), _CUP_STEP, 26), Type("bold", 20, CREAM))


@lru_cache(maxsize=4)
def _cup(pixels: int) -> Surface:
    return from_svg(_CUP, (100, 100), (pixels, pixels))
