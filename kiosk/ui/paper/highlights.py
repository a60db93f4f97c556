"""The moments of a finished game: for each player, the rarest thing that the sheet shows of them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Match, Outcome, Sheet, Special
from kiosk.i18n import _, ngettext
from kiosk.league.people import LADDER, Animal, People
from kiosk.pictures.surfaces import from_svg
from kiosk.text.names import animal_face, mark_names, rating_figure, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CREAM, GOLD, Type
from kiosk.ui.kit.widgets import caption
from kiosk.ui.paper.arithmetic import figure

_DEEP = -60  # A score from which a win is a comeback.
_GREAT_BID, _GOOD_BID = 5, 3
_RUN = 5  # Bids made in a row. Only the longest run at the table is named.
_HEIGHT = 38  # Of a ribbon: two lines, if the card is narrow.
_ROOM_FOR_A_STAR = 200


class RatingChange(NamedTuple):
    """As it is written."""

    rating: str
    by: str


def changes(people: People | None, match: Match) -> dict[int, RatingChange]:
    """By seat, for the named people of the game that finished last."""
    found = {}
    for seat, player in enumerate(match.players):
        person = people.person(player.name) if people else None
        if people and person and (before := people.rating_before(player.name, match.id)) is not None:
            rating = person.real_rating if people.games[-1].real_cards else person.rating
            found[seat] = RatingChange(rating_figure(rating), signed(rating.value - before))
    return found


def remark(people: People | None, match: Match) -> str:
    """Empty if there is nothing to say."""
    if match.marks:
        return _("Not rated: {reasons}").format(reasons=", ".join(mark_names(match.marks)[:2]))
    beaten: set[Animal] = set()
    for person in filter(None, (people.person(player.name) for player in match.players if people)):
        before = person._replace(games=tuple(one for one in person.games if one.game.id != match.id))
        beaten |= person.beaten - before.beaten
    names = ", ".join(animal_face(animal).name for animal in LADDER if animal in beaten)
    return _("Beaten for the first time: {names}").format(names=names) if names else ""


def highlights(sheet: Sheet) -> dict[int, str]:
    """By seat, for those with a feat to their name. No two are alike: the better placed has the first choice."""
    named: dict[int, str] = {}
    for seat in sorted(sheet.rules.seats, key=sheet.places.__getitem__):
        if words := next((words for words in _feats(sheet, seat) if words not in named.values()), None):
            named[seat] = words
    return named


def draw_highlights(page: Page, sheet: Sheet, cards: Mapping[int, Area]) -> None:
    """A ribbon across the foot of each player's card."""
    for seat, words in highlights(sheet).items():
        card = cards[seat]
        box, wide = Area(card.x - 3, card.bottom - 6, card.w + 6, _HEIGHT), card.w >= _ROOM_FOR_A_STAR
        page.picture(_ribbon(round(box.w), page.scale), box.centre)
        caption(page, box.inset(9, 0), words, Type("bold", 18 if wide else 16, CREAM), "star" if wide else "", GOLD)


@lru_cache(maxsize=2)
def _ribbon(width: int, scale: float) -> Surface:
    outline = f"M1 1H{width - 1}l-7 {_HEIGHT / 2 - 1}L{width - 1} {_HEIGHT - 1}H1l7 {1 - _HEIGHT / 2}Z"
    shape = f'<path d="{outline}" fill="#8e1c26" stroke="rgb{GOLD}" stroke-width="1.2" stroke-linejoin="round"/>'
    return from_svg(shape, (width, _HEIGHT), (round(width * scale), round(_HEIGHT * scale)))


def _feats(sheet: Sheet, seat: int) -> Iterator[str]:
    """The rarest first."""
    deals = list(zip(sheet.rules.schedule, sheet.lines, strict=False))
    outcomes = sheet.outcomes(seat)
    made = [(terms, line.taken[seat]) for terms, line in deals if line.outcome(seat) is Outcome.MADE]
    best = max((tricks for _terms, tricks in made), default=0)
    best_bid = _("Bid {tricks} and took {tricks}").format(tricks=best)
    run = _longest_run(sheet, seat)
    if set(outcomes) == {Outcome.MADE}:
        yield _("Every bid made")
    yield from _of_the_race(sheet, seat)
    if best >= _GREAT_BID:
        yield best_bid
    if any(terms.blind and tricks for terms, tricks in made):
        yield _("Made the blind bid")
    misere = [line.taken[seat] for terms, line in deals if terms.special is Special.MISERE]
    if misere and not any(misere):
        yield _("A clean misère")
    if run >= max(_RUN, *(_longest_run(sheet, other) for other in sheet.rules.seats)):
        yield ngettext("{count} made in a row", "{count} made in a row", run).format(count=run)
    if outcomes and Outcome.UNDER not in outcomes:
        yield _("Never fell short")
    if best >= _GOOD_BID:
        yield best_bid


def _longest_run(sheet: Sheet, seat: int) -> int:
    runs = groupby(sheet.outcomes(seat))
    return max((len(list(run)) for outcome, run in runs if outcome is Outcome.MADE), default=0)


def _of_the_race(sheet: Sheet, seat: int) -> Iterator[str]:
    if sheet.winners != (seat,):
        return
    race = [sheet.totals_after(number) for number in range(1, len(sheet.lines) + 1)]
    lowest = min((totals[seat] for totals in race if totals[seat] == min(totals)), default=0)
    behind = [totals[seat] < max(totals) for totals in race]
    if lowest <= _DEEP:
        yield _("A comeback from {score}").format(score=figure(lowest))
    if behind[-2:] == [True, False]:
        yield _("Won in the last deal")
    if not any(behind):
        yield _("Led all the way")
