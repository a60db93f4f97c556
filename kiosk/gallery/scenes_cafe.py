"""What makes the box one café's: its first start, its clock, its name and its logo."""

from functools import cache, partial
from pathlib import Path

from kiosk.gallery import scenes_paper
from kiosk.gallery.harness import Harness, Scene, unlogged
from kiosk.gallery.scenes_owner import first_visit, menu
from kiosk.gallery.scenes_records import fill
from kiosk.i18n import _
from kiosk.resources import resource
from kiosk.storage.clock import TimeSource
from kiosk.ui import routes
from kiosk.ui.art import Art

_MORNING = ("digit-9", "digit-1", "digit-5")
_NAME, _LONG_NAME = "The Hedgehog", "Кофейня «Шесть шишек» на Большой Широкой"


class _ArtWithLogo(Art):
    def logo_file(self) -> Path:
        return resource("assets/portraits/steady-1.webp")


@cache
def _art_with_logo() -> Art:
    return _ArtWithLogo(None, None, None)


def in_a_cafe(name: str | None, scene: Scene, logo: bool = True) -> Scene:
    def staged(harness: Harness) -> None:
        harness.host.configure({"cafe.name": name})
        if logo:
            harness.host.parts = harness.host.parts._replace(art=_art_with_logo())
        scene(harness)

    return staged


def _attract(harness: Harness, poster: int = 0) -> None:
    fill(harness, games=6)
    harness.host.open(routes.Attract())
    harness.wait(1 + 6 * poster)


def _attract_late_in_a_deal(harness: Harness) -> None:
    harness.host.open(routes.Attract())
    harness.wait(7)
    harness.until(lambda: any(words.text == _("Up&Down") for words in harness.host.page.words), step=2)


def welcome(harness: Harness) -> None:
    harness.host.open(routes.Welcome())


def _welcome_done(harness: Harness) -> None:
    harness.machine.time_source = TimeSource.OWNER
    first_visit(harness, "2580", "2580")


def _clock_kept_by(source: TimeSource) -> Scene:
    return menu("clock", before=lambda harness: setattr(harness.machine, "time_source", source))


def _refusing(harness: Harness) -> None:
    def refuse(seconds: float) -> None:
        raise OSError("the battery clock cannot be written")

    harness.host.parts = harness.host.parts._replace(clock=harness.host.parts.clock._replace(set=refuse))


def _clock_refused(harness: Harness) -> None:
    with unlogged():
        menu("clock", "day-later", *_MORNING, "enter", before=_refusing)(harness)


SCENES: dict[str, Scene] = {
    "welcome": welcome,
    "welcome-done": in_a_cafe(_LONG_NAME, _welcome_done),
    "cafe-home": in_a_cafe(_NAME, lambda harness: None),
    "cafe-attract": in_a_cafe(_LONG_NAME, _attract),
    "cafe-attract-leaderboard": in_a_cafe(_NAME, partial(_attract, poster=1)),
    "cafe-attract-table": in_a_cafe(_LONG_NAME, _attract_late_in_a_deal),
    "cafe-sheet": in_a_cafe(_LONG_NAME, scenes_paper.SCENES["sheet"]),
    "cafe-result": in_a_cafe(_NAME, scenes_paper.SCENES["result-shared"]),
    "cafe-result-all-level": in_a_cafe(_NAME, scenes_paper.SCENES["result-all-level"]),
    "owner-clock": menu("clock"),
    "owner-clock-earlier": menu("clock", *_MORNING),
    "owner-clock-set": _clock_kept_by(TimeSource.OWNER),
    "owner-clock-network": _clock_kept_by(TimeSource.NETWORK),
    "owner-clock-refused": _clock_refused,
}
