"""What the figures hold. Each stands upright, with the grip at the origin."""

from tools.art.curves import along, brush, spiral, star
from tools.art.pen import around, at, darker, dot, graded, group, lighter, line, mirrored, oval, oval_path, shape
from tools.art.traditional.materials import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    LEAF,
    NAVY,
    OLD_GOLD,
    ORANGE,
    RED,
    ROSE,
    SABLE,
    TEAL,
    WHITE,
    WOOD,
    ball,
    band,
    gem,
    gilt,
    pearl,
    pearls,
    solid,
    steel,
)


def _staff(top: float, colour: str = WOOD, width: float = 3.6) -> str:
    return band(f"M0 40L0 {top}", width, colour)


def _leaf(x: float, y: float, turn: float, scale: float = 1) -> str:
    blade = solid("M0 0C-7 -5 -5 -13 0 -18C5 -13 7 -5 0 0Z", LEAF, line("M0 0V-15", GREEN, 0.8), depth=2, edge=0.8)
    return at(x, y, blade, turn=turn, scale=scale)


def sword() -> str:
    return group(
        steel("M-5.4 -18L-4.6 -84L0 -97L4.6 -84L5.4 -18Z", line("M0 -20V-88", "#66799a", 1)),
        band("M0 -14L0 12", 4, RED),
        gilt("M-16 -22C-12 -17 -6 -21 0 -23C6 -21 12 -17 16 -22C18 -13 8 -14 0 -12C-8 -14 -18 -13 -16 -22Z"),
        at(0, -17.4, gem(BLUE, 2.4)),
        ball(0, 14, 4),
    )


def sceptre(jewel: str) -> str:
    petal = gilt("M1 -70C4 -80 13 -84 14 -76C14 -71 9 -70 9 -74C6 -74 5 -71 4 -67Z")
    return group(
        _staff(-66, GOLD, 4),
        along("M0 -16L0 -54", 8, line("M-1 -2L1 2", OLD_GOLD, 0.9)),
        mirrored(petal),
        gilt("M0 -95C8 -85 5 -78 2 -68L-2 -68C-5 -78 -8 -85 0 -95Z"),
        ball(0, -60, 6.4),
        at(0, -60, gem(jewel, 2.8)),
        pearls("M-5 -68L5 -68", 4),
        ball(0, -36, 3.6),
    )


def tsars_staff() -> str:
    rays = gilt(star(8, 16, 8.6))
    return group(
        _staff(-66, GOLD, 4),
        *(ball(0, y, 4) + at(0, y, gem(colour, 1.6)) for y, colour in ((-24, RED), (-40, GREEN), (-56, RED))),
        at(0, -76, rays, around(8, at(0, -16, pearl(1.7))), gem(RED, 5)),
    )


def orb() -> str:
    cross = gilt("M-1.8 -10V-15H-5.4V-18.4H-1.8V-22H1.8V-18.4H5.4V-15H1.8V-10Z")
    globe = solid(oval_path(0, 0, 11), BLUE, band("M-12 0Q0 5 12 0", 3), band("M0 -12L0 2", 3), depth=4)
    return cross + globe + pearls("M-8 1.2Q0 4 8 1.2", 5, 1.1)


def scimitar() -> str:
    blade = "M-3.6 -16C-2 -42 -4 -66 -16 -94C-2 -88 8 -76 10 -62C11 -48 6 -30 3.6 -16Z"
    return group(
        steel(blade, brush("M0 -18C3 -44 4 -64 -8 -84", "#66799a", 1.4)),
        band("M0 -14L0 12", 4, TEAL),
        gilt("M-13 -11C-15 -19 -6 -17 0 -21C6 -18 10 -17 13 -23C17 -14 6 -14 0 -11C-5 -15 -10 -15 -13 -11Z"),
        at(0, -16, gem(RED, 2.2)),
        ball(-1, 14, 4),
    )


def halberd() -> str:
    axe = "M2 -70C8 -70 12 -73 14 -79C22 -70 22 -56 14 -47C12 -54 8 -57 2 -57Z"
    return group(
        _staff(-70),
        steel(axe, dot(12, -63, 2, NAVY)),
        steel("M-2 -68Q-9 -68 -15 -58Q-8 -62 -2 -59Z"),
        steel("M0 -98L4.4 -79L2 -72V-54H-2V-72L-4.4 -79Z"),
        solid(
            "M-3 -51C-6 -46 -6 -40 -6.4 -36H6.4C6 -40 6 -46 3 -51Z",
            RED,
            line("M-3 -36L-2 -48M0 -36V-48M3 -36L2 -48", INK, 0.5),
            depth=2,
        ),
        ball(0, -52, 3.4),
    )


def bardiche() -> str:
    blade = "M-1 -97C16 -88 23 -60 4 -32L2 -38C9 -46 8 -56 1 -58V-70C7 -74 5 -88 -1 -97Z"
    holes = along("M7 -82Q13 -66 9.6 -50", 6, dot(0, 0, 0.9, NAVY))
    return group(_staff(-72, RED), steel(blade, holes), band("M-1.6 -68H2M-1.6 -60H2M-1.6 -36H2", 2.6))


def rose() -> str:
    petal = "M0 0C-11 -4 -8 -14 0 -12.6C8 -14 11 -4 0 0Z"
    bloom = group(
        around(5, solid(petal, RED, depth=2, edge=0.8)),
        at(0, 0, around(5, solid(petal, "#e8485a", depth=2), start=36), scale=0.68),
        dot(0, 0, 4.4, ROSE, INK, 0.6),
        brush(spiral(4), darker(RED), 1),
    )
    bud = solid("M0 0C-6 -3 -4 -10 0 -13C4 -10 6 -3 0 0Z", RED, brush("M-2 -9Q2 -6 1 0", INK, 0.8), depth=2)
    stems = band("M1 16C-2 -10 3 -30 0 -52M1 -24Q10 -30 13 -38", 1.5, GREEN)
    return group(
        stems,
        _leaf(0, -18, -50),
        _leaf(1, -32, -38, 0.8),
        at(13, -37, bud, turn=20, scale=0.8),
        at(0, -60, bloom, scale=1.15),
    )


def lily() -> str:
    def petal(d: str) -> str:
        return solid(d, WHITE, depth=2, edge=0.9)

    stamens = group(
        *(line(f"M0 -14L{x} {y}", OLD_GOLD, 0.7) + dot(x, y, 1.4, ORANGE) for x, y in ((-5, -25), (0, -28), (5, -25)))
    )
    bloom = group(
        petal("M0 -6C-9 -16 -6 -28 0 -35C6 -28 9 -16 0 -6Z"),
        stamens,
        mirrored(petal("M0 2C0 -12 3 -24 12 -25C18 -25 20 -18 17 -13C14 -19 7 -16 2 2Z")),
        petal("M0 3C-2 -6 -7 -12 -5 -17Q0 -21 5 -17C7 -12 2 -6 0 3Z"),
    )
    return group(band("M1 16C-1 -10 1 -30 0 -48", 1.6, GREEN), _leaf(0, -16, 32), _leaf(0, -26, -34), at(0, -46, bloom))


def peacock_fan() -> str:
    eye = oval(0, -30, 4, 5.2, GOLD) + oval(0, -29.4, 2.8, 3.6, "#30b8c0") + oval(0, -28.8, 1.7, 2.2, NAVY)
    feather = solid(
        "M0 0C-4 -12 -10 -30 -4 -37Q0 -41 4 -37C10 -30 4 -12 0 0Z",
        GREEN,
        line("M0 0V-26", GOLD, 0.6),
        eye,
        depth=2,
        edge=0.8,
    )
    spread = group(
        *(
            at(0, 0, feather, turn=turn, scale=scale)
            for turn, scale in ((-38, 0.74), (38, 0.74), (-19, 0.98), (19, 0.98), (0, 1.2))
        )
    )
    return group(
        band("M0 16L0 -30", 2.6),
        at(0, -30, spread),
        gilt("M-8 -38Q0 -44 8 -38Q6 -28 0 -24Q-6 -28 -8 -38Z"),
        at(0, -34, gem(RED, 2.2)),
    )


def firebird_feather() -> str:
    flame = "M0 -14C-8 -24 -17 -44 -13 -62C-10 -74 0 -78 3 -92C8 -80 17 -70 15 -54C14 -38 6 -26 0 -14Z"
    barbs = group(*(at(0, y, mirrored(brush("M0 0Q9 -5 14 -18", RED, 2.2))) for y in range(-14, -66, -7)))
    eye = oval(1, -61, 7.6, 10, GOLD, INK, 0.6) + oval(1, -60, 5, 6.8, TEAL) + oval(1, -59, 2.6, 3.6, NAVY)
    glow = graded(flame, "#ffd84a", ORANGE, "#ffd84a")
    return group(solid(flame, ORANGE, glow, barbs, depth=2), band("M0 16Q-1 -20 1 -50", 1.4), eye)


def falcon() -> str:
    """Return a falcon perched on the fist, looking left."""
    spots = group(
        *(
            brush(f"M{x} {y}L{x + 0.4} {y + 3.4}", SABLE, 1.3)
            for x, y in ((-8, -42), (-5, -38), (-8, -34), (-4, -30), (-6, -26), (-1, -23))
        )
    )
    quills = brush("M0 -42Q2 -26 14 -12M4 -44Q7 -28 16 -14M8 -42Q12 -30 17 -18", lighter(WOOD), 1)
    return group(
        solid("M4 -22L14 4L22 0L13 -24Z", SABLE, line("M8 -8L18 -12M10 -2L21 -6", lighter(WOOD), 1.4), depth=2),
        band("M-3 -20V-13M2 -20V-13", 1.6),
        solid(
            "M-9 -56C-8 -65 4 -66 6 -56C7 -50 13 -44 12 -30L7 -17C-2 -14 -12 -26 -11 -40Q-11 -46 -8 -50Z",
            "#f8ecd4",
            spots,
            shape("M-12 -57L-4 -57L-3 -48Q2 -52 8 -46V-68H-12Z", SABLE),
            depth=3,
        ),
        solid("M3 -48C14 -48 17 -30 18 -9C6 -16 -8 -38 3 -48Z", WOOD, quills, depth=3),
        shape("M-8 -58C-13 -58 -15 -54 -13.4 -50.6Q-11 -54 -7.6 -53Z", GOLD, INK, 0.7),
        dot(-4, -57, 1.9, GOLD),
        dot(-4.2, -57, 1.2, INK),
    )


def lute() -> str:
    """Return a lute held by the neck, with the bowl below and to the left when turned."""
    bowl = "M0 14C8 22 19 34 19 48C19 70 -19 70 -19 48C-19 34 -8 22 0 14Z"
    rosette = at(0, 38, dot(0, 0, 6.4, INK, RED, 1.2), around(6, dot(0, 2.8, 2.4, "none", GOLD, 0.5)))
    pegs = mirrored(*(band(f"M3 {y}H7.6", 1.6, WHITE) for y in (-36, -42, -48)))
    return group(
        solid(bowl, "#eeb866", line(bowl, WOOD, 4), rosette, depth=3),
        pegs,
        solid("M-3.6 24L-3 -30L-4.4 -33L-3.4 -53H3.4L4.4 -33L3 -30L3.6 24Z", SABLE, depth=2),
        along("M0 -28L0 20", 9, line("M0 -3V3", GOLD, 0.6)),
        line("M-1.8 -32V54M0 -32V54M1.8 -32V54", WHITE, 0.35),
        band("M-6 54H6", 2, SABLE),
    )
