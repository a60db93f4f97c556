"""What players, levels, suits and rules are called on the screen."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple
from zlib import crc32

from kiosk.game import BACKYARD, TRADITIONAL, Level, Mark, Player, Rules, challenge, name_key
from kiosk.i18n import N_, _, catalog, language, ngettext, pgettext
from kiosk.pictures.catalog import AVATARS, LENT_PORTRAITS
from kiosk.spelling import UNWRITTEN, as_written, can_be_written
from kiosk.storage import Store
from kiosk.text.table import WORDING

MASTER_PORTRAIT = "master-0"  # The coach has this portrait.
OPPOSITE_SEATS = (0, 2)  # Where two people sit at a table for four.
_SPARE_PORTRAITS = ("cosmonaut", "student", *LENT_PORTRAITS)  # For a guest with no name, or whose own is taken.
_CHARACTERS = {  # By seat, as in assets/portraits.
    Level.NOVICE: (N_("Bunny"), N_("Duckling"), N_("Puppy"), N_("Mouse")),
    Level.STEADY: (N_("Bear"), N_("Hedgehog"), N_("Badger"), N_("Frog")),
    Level.EXPERT: (N_("Fox"), N_("Cat"), N_("Raccoon"), N_("Tiger")),
    Level.MASTER: (N_("Owl"), N_("Raven"), N_("Wolf"), N_("Lion")),
}
_LEVELS = {
    Level.NOVICE: N_("Novice"),
    Level.STEADY: N_("Steady"),
    Level.EXPERT: N_("Expert"),
    Level.MASTER: N_("Master"),
}
_HALF_HOURS = {  # By a game's length in half hours.
    2: N_("about an hour"),
    3: N_("about an hour and a half"),
    4: N_("about two hours"),
    5: N_("about two and a half hours"),
    6: N_("about three hours"),
}
_MARKS = {
    Mark.HINTS: N_("with hints"),
    Mark.TAKEOVER: N_("a seat changed hands"),
    Mark.TAKEBACK: N_("a move taken back"),
    Mark.OPEN_HANDS: N_("open hands"),
    Mark.RENAMED: N_("a name changed"),
    Mark.SEASON_ENDED: N_("its season ended"),
    Mark.LESSON: N_("a lesson"),
    Mark.SIMULATED: N_("simulated"),
}


class Face(NamedTuple):
    """A face is the name and the portrait that a player is shown with."""

    name: str
    portrait: str


def faces(players: tuple[Player, ...], store: Store, you: bool = True, in_language: str = "") -> tuple[Face, ...]:
    """Return each seat's face. A lone guest who gave no name is "You", or "Guest" if `you` is False."""
    _ = catalog(in_language or language()).gettext
    alone = sum(player.is_person for player in players) == 1
    names = {seat: store.names.shown_name(player.name) for seat, player in enumerate(players) if player.is_person}
    portraits = _distinct_portraits(names, store)

    def face(seat: int, player: Player) -> Face:
        if player.level:
            return animal_face((player.level, seat), in_language)
        number = _guest_number(seat, players)
        unnamed = (_("You") if you else _("Guest")) if alone else _("Guest {number}").format(number=number)
        return Face(names[seat] if _is_readable(names[seat]) else unnamed, portraits[seat])

    return tuple(face(seat, player) for seat, player in enumerate(players))


def _guest_number(seat: int, players: tuple[Player, ...]) -> int:
    """Return the number that a nameless guest is called by. It is only shown, and never stored.

    It is the seat's, so that it stays when another guest gives a name or leaves. But two people who face each other
    at a table for four are 1 and 2.
    """
    people = tuple(place for place, player in enumerate(players) if player.is_person)
    if len(players) == TRADITIONAL.players and people == OPPOSITE_SEATS:
        return people.index(seat) + 1
    return seat + 1


def animal_face(animal: tuple[Level, int], in_language: str = "") -> Face:
    """Return the name and portrait of the computer player with this level and seat."""
    level, seat = animal
    return Face(catalog(in_language or language()).gettext(_CHARACTERS[level][seat]), f"{level}-{seat}")


def portrait_of(name: str, store: Store) -> str:
    return portrait_for(name, store.names.avatar(name))


def portrait_for(name: str, chosen: str) -> str:
    """Return the portrait that a named person has chosen. Until they choose, one follows from their name."""
    if chosen in AVATARS:
        return chosen
    return LENT_PORTRAITS[crc32(name_key(name).encode()) % len(LENT_PORTRAITS)]


def portraits_of(names: Sequence[str], store: Store) -> list[str]:
    """Return the portraits of people who are shown together, with no two alike unless they were chosen."""
    return [portrait for _place, portrait in sorted(_distinct_portraits(dict(enumerate(names)), store).items())]


def _distinct_portraits(names: Mapping[int, str], store: Store) -> dict[int, str]:
    """Return a portrait for each seat's name. One that was not chosen is replaced if another seat has it."""
    chosen = {seat: store.names.avatar(name) for seat, name in names.items() if name}
    portraits = {seat: avatar for seat, avatar in chosen.items() if avatar in AVATARS}
    for seat, name in names.items():
        if name and seat not in portraits and (own := portrait_for(name, "")) not in portraits.values():
            portraits[seat] = own
    for seat in sorted(names.keys() - portraits.keys()):
        portraits[seat] = next(spare for spare in _SPARE_PORTRAITS if spare not in portraits.values())
    return portraits


def listed_name(name: str) -> str:
    """Return a name for a list. One that the box's fonts cannot write at all is put after the word "Guest"."""
    return name if _is_readable(name) else f"{_('Guest')} {as_written(name)}"


def _is_readable(name: str) -> bool:
    """Whether the box's fonts can write at least one of the name's characters, spaces aside."""
    return bool(as_written(name).strip(" " if can_be_written(name) else f" {UNWRITTEN}"))


def mark_names(marks: frozenset[Mark]) -> list[str]:
    return [_(word) for mark, word in _MARKS.items() if mark in marks]


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def rules_name(rules: Rules, in_full: bool = False) -> str:
    """Name a set of rules. With `in_full`, each kind of special deal is named."""
    if rules == challenge.RULES:
        return _("Daily challenge")
    if rules.traditional_sheet:
        return pgettext("rules", "Traditional")
    if not rules.names:
        return pgettext("rules", "Classic")
    parts = [pgettext("rules", "Short")] if rules.short else []
    if (rules.paid_pass, rules.hook) == (BACKYARD.paid_pass, BACKYARD.hook):
        parts.append(_("Backyard"))
    elif rules.paid_pass or rules.hook:
        parts.append(_("Paid pass") if rules.paid_pass else _("Hook"))
    if in_full:
        parts += [_(WORDING[special].title) for special in rules.specials]
    elif rules.specials:
        parts.append(pgettext("rules", "Special") if len(parts) > 1 else _("Special deals"))
    return " · ".join(parts)


def time_words(minutes: int) -> str:
    """Say how long a game takes, as a player would: "about two hours"."""
    if minutes <= 50:
        return ngettext("about {count} minute", "about {count} minutes", minutes).format(count=minutes)
    if words := _HALF_HOURS.get(round(minutes / 30)):
        return _(words)
    hours = round(minutes / 60)
    return ngettext("about {count} hour", "about {count} hours", hours).format(count=hours)


def deals_words(deals: int) -> str:
    return ngettext("{count} deal", "{count} deals", deals).format(count=deals)


def date_words(when: date) -> str:
    return _("{when:%d %b %Y}").format(when=when)


def date_and_time_words(when: datetime) -> str:
    return _("{when:%d %b %Y, %H:%M}").format(when=when)


def signed(points: int) -> str:
    """Write points as +50, 0 or −40, with a real minus sign."""
    return f"{points:+}".replace("-", "−") if points else "0"
