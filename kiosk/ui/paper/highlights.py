"""What the result screen says besides the scores: each player's feat, new ratings, and what was not rated."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Mark, Match, Player, Sheet
from kiosk.game.feats import Feat, FeatKind, best_feats
from kiosk.i18n import _, ngettext
from kiosk.league.people import People
from kiosk.league.pool import Rating
from kiosk.pictures.surfaces import from_svg
from kiosk.text.names import mark_names, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CREAM, GOLD, Colour, Type
from kiosk.ui.kit.widgets import caption
from kiosk.ui.paper.arithmetic import figure

_HEIGHT = 38  # Of a ribbon: two lines, if the card is narrow.
_ROOM_FOR_A_STAR = 200
_TRICKS_WORTH_TELLING = 3  # A name that is typed during the first deals is in time, as far as guests can tell.
_CRIMSON: Colour = (142, 28, 38)


class RatingChange(NamedTuple):
    """A person's new rating, and in words how much it changed by."""

    rating: Rating
    by: str


def changes(people: People | None, match: Match) -> dict[int, RatingChange]:
    """Return, by seat, what the game that finished last did to each named person's rating."""
    found = {}
    for seat, player in enumerate(match.players):
        person = people.person(player.name) if people else None
        if people and person and (gain := people.gain_from(player.name, match.id)) is not None:
            rating = person.real_rating if people.games[-1].real_cards else person.rating
            found[seat] = RatingChange(rating, signed(gain))
    return found


def rating_note(people: People | None, match: Match) -> str:
    """Say why the game is not wholly rated, or why a win has not raised a rating. Otherwise return ""."""
    if not match.still_rated:
        reasons = ", ".join(mark_names(match.marks or frozenset([Mark.OPEN_HANDS]))[:2])
        words = _("Rated in part: {reasons}") if match.checkpoints else _("Not rated: {reasons}")
        return words.format(reasons=reasons)
    if any(checkpoint.tricks >= _TRICKS_WORTH_TELLING for checkpoint in match.checkpoints):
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
        box = Area(card.x - 3, card.bottom - 6, card.w + 6, _HEIGHT)
        wide = card.w >= _ROOM_FOR_A_STAR
        draw_ribbon(page, box, _CRIMSON)
        caption(page, box.inset(9, 0), words, Type("bold", 18 if wide else 16, CREAM), "star" if wide else "", GOLD)


def draw_ribbon(page: Page, box: Area, colour: Colour) -> None:
    page.picture(_ribbon(round(box.w), round(box.h), colour, page.scale), box.centre)


@lru_cache(maxsize=6)
def _ribbon(width: int, height: int, colour: Colour, scale: float) -> Surface:
    outline = f"M1 1H{width - 1}l-7 {height / 2 - 1}L{width - 1} {height - 1}H1l7 {1 - height / 2}Z"
    shape = f'<path d="{outline}" fill="rgb{colour}" stroke="rgb{GOLD}" stroke-width="1.2" stroke-linejoin="round"/>'
    return from_svg(shape, (width, height), (round(width * scale), round(height * scale)))
