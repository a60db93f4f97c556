"""Sets each portrait in a gilt ring."""

from collections.abc import Callable

from kiosk.pictures.catalog import Mood
from tools.art.pen import (
    around,
    at,
    darker,
    document,
    dot,
    faint,
    graded,
    inside,
    lighter,
    line,
    mix,
    oval_path,
    shape,
)
from tools.art.portraits import lent, people
from tools.art.portraits.amateurs import badger, bear, duckling, frog, hedgehog, mouse, puppy, rabbit
from tools.art.portraits.sharps import cat, fox, lion, owl, raccoon, raven, tiger, wolf

_ANIMALS: dict[str, tuple[Callable[[Mood], str], str]] = {
    "novice-0": (rabbit, "#78c088"),
    "novice-1": (duckling, "#68b8e0"),
    "novice-2": (puppy, "#f4cc68"),
    "novice-3": (mouse, "#b898e0"),
    "steady-0": (bear, "#8cc0c0"),
    "steady-1": (hedgehog, "#f0a868"),
    "steady-2": (badger, "#88a860"),
    "steady-3": (frog, "#70b0d8"),
    "expert-0": (fox, "#3c88a8"),
    "expert-1": (cat, "#f0b0b0"),
    "expert-2": (raccoon, "#50a898"),
    "expert-3": (tiger, "#487848"),
    "master-0": (owl, "#6c58a8"),
    "master-1": (raven, "#e8b048"),
    "master-2": (wolf, "#b03844"),
    "master-3": (lion, "#2c6888"),
}
_PEOPLE: dict[str, tuple[Callable[[], str], str]] = {
    "captain": (people.captain, "#48a8c8"),
    "beauty": (people.beauty, "#88c8b8"),
    "cosmonaut": (people.cosmonaut, "#283878"),
    "pilot": (people.pilot, "#90c8f0"),
    "chef": (people.chef, "#58a060"),
    "granny": (people.granny, "#f4d478"),
    "pirate": (people.pirate, "#e8a050"),
    "singer": (people.singer, "#f088a0"),
    "wizard": (people.wizard, "#9870c0"),
    "dancer": (people.dancer, "#c04860"),
    "student": (people.student, "#38a8a0"),
    "tomboy": (people.tomboy, "#b8d878"),
    "sailor": (lent.sailor, "#68b8e0"),
    "jester": (lent.jester, "#f4d478"),
    "detective": (lent.detective, "#5c7898"),
    "skier": (lent.skier, "#b8e0f0"),
    "painter": (lent.painter, "#f0b878"),
    "magician": (lent.magician, "#b080d0"),
    "rider": (lent.rider, "#e88858"),
    "explorer": (lent.explorer, "#4880c0"),
    "scholar": (lent.scholar, "#a8d088"),
    "archer": (lent.archer, "#e8d8a8"),
    "knight": (lent.knight, "#b84050"),
    "gardener": (lent.gardener, "#48a070"),
}


def _wall(disc: str, colour: str, mood: Mood) -> str:
    """Return the ground behind a portrait. Sunbeams and rain make a mood plain even in a small portrait."""
    weather = ""
    if mood is Mood.PLEASED:
        weather = faint(0.8, around(12, shape("M0 0L-7 -52H7Z", "#fff0a0")))
    if mood is Mood.DISMAYED:
        colour = mix(colour, "#485878", 0.75)
        rain = "".join(f"M{x} {y + x * 7 % 13}l-2 7" for x in range(-44, 50, 9) for y in range(-50, 30, 17))
        weather = faint(0.6, line(rain, "#d0e4ff", 1))
    return graded(disc, lighter(colour, 0.45), colour, darker(colour, 0.2), towards=None) + weather


def draw(name: str, mood: Mood) -> str:
    if name in _ANIMALS:
        animal, wall = _ANIMALS[name]
        sitter = animal(mood)
    else:
        person, wall = _PEOPLE[name]
        sitter = person()
    disc = oval_path(0, 0, 49)
    rim = dot(0, 0, 48.2, "none", "#e8bc5c", 3) + dot(0, 0, 46.6, "none", darker(wall, 0.6), 0.6)
    tilt = {Mood.CALM: 0, Mood.PLEASED: -6, Mood.DISMAYED: 4}[mood]
    picture = inside(disc, _wall(disc, wall, mood), at(0, 1, sitter, scale=1.04, turn=tilt))
    return document(at(50, 50, picture, rim), 100, 100)
