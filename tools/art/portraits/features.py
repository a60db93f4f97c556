"""The eyes, mouths and clothes that the animals share, in each mood."""

from kiosk.pictures.catalog import Mood
from tools.art.curves import brush
from tools.art.pen import at, blurred, darker, dot, faint, group, inside, line, mirrored, oval, oval_path, shape
from tools.art.traditional.materials import INK, WHITE, solid

PINK = "#f4a0a4"
THROAT = "#701424"
TONGUE = "#f4707c"


def both_sides(half: str) -> str:
    """Closes the right half of an outline, made of C and L commands from top to bottom, with its reflection."""
    steps = half.replace("C", " C ").replace("L", " L ").removeprefix("M").split()
    numbers = [float(step) for step in steps if step not in "CL"]
    points = list(zip(numbers[::2], numbers[1::2], strict=True))[-2::-1]
    back = ""
    for command in reversed([step for step in steps if step in "CL"]):
        taken = 3 if command == "C" else 1
        back += command + " ".join(f"{-x} {y}" for x, y in points[:taken])
        points = points[taken:]
    return half + back + "Z"


def when_calm(mood: Mood, *parts: str) -> str:
    """Return parts that only a calm face has, such as its usual brows."""
    return group(*parts) if mood is Mood.CALM else ""


def laughing_eye(radius: float, colour: str = INK) -> str:
    reach = radius + 1.6
    return line(f"M{-reach} 2Q0 {-reach - 1.6} {reach} 2", colour, 2.5)


def tearful_eye(radius: float, iris: str) -> str:
    """Return a wide eye under a worried brow, with its outer corner to the right."""
    wide = radius + 1.3
    brow = f"M{-wide} {-wide - 6}Q0 {-wide - 1} {wide + 3} {-wide + 0.6}"
    return group(
        oval(0, 0, wide, wide * 1.08, WHITE, INK, 0.9),
        dot(-0.5, -0.3, radius * 0.86, iris),
        dot(-0.5, -0.3, radius * 0.62, "#120a0c"),
        dot(-1.4, -1.5, radius * 0.3, WHITE),
        faint(0.6, brush(brow, WHITE, 4.6)),
        brush(brow, INK, 2.8),
    )


def tear(x: float, y: float) -> str:
    return at(
        x, y, shape("M0 0C7 8 4.4 12 0 12C-4.4 12 -7 8 0 0Z", "#84d4ff", "#1c5c9c", 0.8), oval(-1.4, 8, 0.9, 1.7, WHITE)
    )


def mouth(mood: Mood, y: float, width: float = 1) -> str:
    """Return a laughing or a wailing mouth whose upper lip is at `y`."""
    laughing = "M-10 -2Q0 2.4 10 -2C9 13 -9 13 -10 -2Z"
    wailing = "M-8.4 8C-8 -2 8 -2 8.4 8Q0 5 -8.4 8Z"
    outline = laughing if mood is Mood.PLEASED else wailing
    return at(
        0, y, shape(outline, THROAT), inside(outline, oval(0, 8.6, 5.4, 4, TONGUE)), line(outline, INK, 1.2), wide=width
    )


def eyes(mood: Mood, x: float, y: float, radius: float, iris: str = "#4c2810", lid: str = "", slant: float = 0) -> str:
    """Return both eyes. `lid` is the colour of the lids, if they are half closed when calm."""
    if mood is Mood.PLEASED:
        return mirrored(at(x, y, laughing_eye(radius))) + blush(x + 6, y + 10)
    if mood is Mood.DISMAYED:
        return mirrored(at(x, y, tearful_eye(radius, iris))) + tear(x + radius + 1, y + radius)
    ball = oval_path(0, 0, radius, radius * 1.1)
    hood = at(0, 0, shape(f"M-9 -9H9V{-radius * 0.35}H-9Z", lid, INK, 1.4), turn=slant) if lid else ""
    eye = shape(ball, iris) + inside(ball, dot(0, 0, radius * 0.62, "#120a0c"), hood) + line(ball, INK, 0.9)
    glints = group(
        *(dot(side * x - radius * 0.3, y - (0 if lid else radius * 0.4), radius * 0.27, WHITE) for side in (-1, 1))
    )
    return mirrored(at(x, y, eye)) + glints


def muzzle(mood: Mood, y: float, size: float, colour: str = "#241418") -> str:
    """Return the nose at `y`, and the mouth under it."""
    smile = when_calm(mood, mirrored(line("M0 3V6Q4 10.4 8 6", INK, 1.1)))
    open_mouth = ""
    if mood is not Mood.CALM:
        y = min(y - 1, 10.6)  # A long nose lifts to make room.
        open_mouth = mouth(mood, y + 4 * size + 1.4)
    return open_mouth + at(
        0,
        y,
        smile,
        shape("M-4.6 -2Q0 -4.4 4.6 -2Q4.6 2 0 3.8Q-4.6 2 -4.6 -2Z", colour, INK, 0.7),
        faint(0.6, oval(-1, -1.5, 1.7, 0.7, WHITE)),
        scale=size,
    )


def blush(x: float, y: float) -> str:
    return blurred(2, 0.55, mirrored(dot(x, y, 4.6, "#f46c70")))


def jumper(colour: str, *pattern: str) -> str:
    return solid("M-42 56C-40 32 -24 24 0 22C24 24 40 32 42 56Z", colour, *pattern)


def jacket(colour: str, *pattern: str) -> str:
    lapels = mirrored(solid("M13 22L22 27L19 34L22 37L3 56Z", darker(colour, 0.15), depth=2))
    return jumper(colour, *pattern) + solid("M-13 22H13L3 56H-3Z", WHITE, depth=2) + lapels


def bow_tie(colour: str, y: float = 32) -> str:
    return at(
        0,
        y,
        mirrored(solid("M0 0L11 -6Q14 0 11 6Z", colour, dot(8, -1, 1, WHITE), depth=2)),
        solid(oval_path(0, 0, 2.8), colour, depth=2),
    )
