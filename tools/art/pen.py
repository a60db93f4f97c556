"""SVG elements as strings. Join them with + or group()."""

import zlib

import pygame

from kiosk.resources import font_file


def _tag(name: str, content: str = "", **attributes: object) -> str:
    def shown(value: object) -> object:
        return round(value, 2) if isinstance(value, float) else value

    pairs = "".join(f' {key.replace("_", "-")}="{shown(value)}"' for key, value in attributes.items())
    return f"<{name}{pairs}>{content}</{name}>"


def _id(content: str) -> str:
    return f"i{zlib.crc32(content.encode()):x}"


def document(body: str, width: float, height: float) -> str:
    blurs = "".join(
        f'<filter id="blur{radius}" x="-60%" y="-60%" width="220%" height="220%" color-interpolation-filters="sRGB">'
        f'<feGaussianBlur stdDeviation="{radius}"/></filter>'
        for radius in (1, 2, 4)
    )
    return _tag(
        "svg",
        blurs + body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def shape(d: str, fill: str, stroke: str = "none", width: float = 1) -> str:
    return _tag("path", d=d, fill=fill, stroke=stroke, stroke_width=width)


def line(d: str, colour: str, width: float = 1) -> str:
    return shape(d, "none", colour, width)


def oval_path(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ry = ry or rx
    arc = f"A{rx:.2f} {ry:.2f} 0 1 1"
    return f"M{x - rx:.2f} {y:.2f}{arc} {x + rx:.2f} {y:.2f}{arc} {x - rx:.2f} {y:.2f}Z"


def dot(x: float, y: float, radius: float, fill: str, stroke: str = "none", width: float = 1) -> str:
    return _tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, stroke_width=width)


def oval(x: float, y: float, rx: float, ry: float, fill: str, stroke: str = "none", width: float = 1) -> str:
    return shape(oval_path(x, y, rx, ry), fill, stroke, width)


def box_path(x: float, y: float, w: float, h: float, r: float = 0) -> str:
    arc = f"a{r} {r} 0 0 1"
    across, down = w - 2 * r, h - 2 * r
    return f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"


def box(x: float, y: float, w: float, h: float, fill: str, r: float = 0) -> str:
    return shape(box_path(x, y, w, h, r), fill)


def text(words: str, face: str, size: float, fill: str, weight: float = 0) -> str:
    """Return words in the "bold" or "serif" face, centred on x=0 and standing on y=0. `weight` thickens it."""
    # Measured here because rsvg-convert misplaces centred text that is also squeezed.
    pygame.font.init()
    width = pygame.font.Font(str(font_file(face)), 1000).size(words)[0] * size / 1000
    font = {"font_family": {"bold": "PT Sans", "serif": "PT Serif"}[face], "font_weight": "bold", "font_size": size}
    return _tag("text", words, x=-width / 2, fill=fill, stroke=fill, stroke_width=weight, **font)


def group(*parts: str) -> str:
    return "".join(parts)


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, wide: float = 1) -> str:
    """Moves parts drawn about the origin. `wide=-1` makes them face the other way."""
    move = f"translate({x:.2f} {y:.2f}) rotate({turn:.1f}) scale({scale * wide:.3f} {scale:.3f})"
    return _tag("g", group(*parts), transform=move)


def mirrored(*parts: str, axis: float = 0) -> str:
    """The parts and their reflection."""
    return group(*parts) + at(2 * axis, 0, *parts, wide=-1)


def around(count: int, *parts: str, start: float = 0) -> str:
    """Return copies of the parts, turned about the origin."""
    return group(*(at(0, 0, *parts, turn=start + 360 * step / count) for step in range(count)))


def faint(opacity: float, *parts: str) -> str:
    return _tag("g", group(*parts), opacity=opacity)


def blurred(radius: int, opacity: float, *parts: str) -> str:
    """Return the parts out of focus. `radius` is 1, 2 or 4."""
    return _tag("g", group(*parts), filter=f"url(#blur{radius})", opacity=opacity)


def inside(d: str, *parts: str) -> str:
    return _tag("clipPath", _tag("path", d=d), id=_id(d)) + _tag("g", group(*parts), clip_path=f"url(#{_id(d)})")


def papered(d: str, tile: str, width: float, height: float, turn: float = 0) -> str:
    """Fills a shape with a repeating tile."""
    name = _id(f"{tile}{width}{height}{turn}")
    placing = {"patternUnits": "userSpaceOnUse", "patternTransform": f"rotate({turn})"}
    return _tag("pattern", tile, id=name, width=width, height=height, **placing) + shape(d, f"url(#{name})")


def graded(d: str, *colours: str, towards: tuple[float, float] | None = (0, 1)) -> str:
    """Fills a shape with a gradient: along `towards`, or outwards from the middle if that is None."""
    last = len(colours) - 1
    stops = group(*(_tag("stop", offset=step / last, stop_color=colour) for step, colour in enumerate(colours)))
    name = _id(f"{stops}{towards}")
    if towards is None:
        gradient = _tag("radialGradient", stops, id=name, r=0.7)
    else:
        gradient = _tag("linearGradient", stops, id=name, x2=towards[0], y2=towards[1])
    return gradient + shape(d, f"url(#{name})")


def mix(colour: str, other: str, share: float) -> str:
    """Return `colour` moved `share` of the way to `other`; both are #rrggbb."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def darker(colour: str, share: float = 0.4) -> str:
    return mix(colour, "#200a14", share)


def lighter(colour: str, share: float = 0.4) -> str:
    return mix(colour, "#fffaf0", share)
