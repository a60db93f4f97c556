"""What a finished game did to the ratings and to the ladder of the animals, or why it did nothing."""

from typing import NamedTuple

from kiosk.game import Match
from kiosk.i18n import _
from kiosk.league.people import LADDER, Animal, People
from kiosk.text.names import animal_face, mark_names, rating_figure, signed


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
