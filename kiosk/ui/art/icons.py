"""One-colour icons, drawn from assets/icons/icons.svg at the size asked for."""

from functools import cache, lru_cache

from pygame import Surface

from kiosk.pictures.surfaces import Colour, from_svg
from kiosk.resources import resource

_PEN = 'fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'


@cache
def shapes() -> dict[str, str]:
    """Return each icon's SVG elements on a 24x24 grid, by name. The file holds one <symbol> a line."""
    lines = resource("assets/icons/icons.svg").read_text(encoding="utf-8").splitlines()
    symbols = (line.removeprefix('<symbol id="').partition('">') for line in lines if line.startswith("<symbol"))
    return {name: body.removesuffix("</symbol>") for name, _, body in symbols}


@lru_cache(maxsize=192)
def icon(name: str, pixels: int, colour: Colour) -> Surface:
    """Return a square icon. Do not draw on it: it is shared."""
    body = f"<g {_PEN}>{shapes()[name]}</g>".replace("currentColor", "#{:02x}{:02x}{:02x}".format(*colour))
    return from_svg(body, (24, 24), (max(1, pixels), max(1, pixels)))
