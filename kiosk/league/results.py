"""What the results are made from, and the words that the page and the tables share."""

from typing import NamedTuple

from kiosk.game import Mark, Rules
from kiosk.i18n import _
from kiosk.league.people import Animal, People
from kiosk.league.summaries import Summary
from kiosk.storage import Missing
from kiosk.text.names import animal_face, level_name, mark_names, rules_name


class League(NamedTuple):
    """All that is given out. It holds no settings, so no secret can slip into a file."""

    people: People
    season: int
    missing: Missing
    cafe: str | None
    logo: bytes | None  # A PNG.
    time: str | None  # ISO 8601, if the clock can be trusted.

    def names_in(self, game: Summary) -> list[str]:
        """By seat. A hidden name reads like none."""
        return [
            f"{animal_face(Animal(player.level, seat)).name} ({level_name(player.level).lower()})"
            if player.level
            else self.people.shown_name(player.name) or _("Guest")
            for seat, player in enumerate(game.players)
        ]


def rules_of(game: Summary) -> str:
    if game.chosen_deals:
        return _("Chosen deals")
    try:
        return rules_name(Rules.from_names(game.rules, len(game.players)))
    except ValueError:  # A later version's.
        return " · ".join(game.rules)


def remarks_on(game: Summary) -> list[str]:
    marks = frozenset(mark for mark in Mark if mark in game.marks)
    return [*[_("voided")] * game.void, *[_("real cards")] * game.real_cards, *mark_names(marks)]
