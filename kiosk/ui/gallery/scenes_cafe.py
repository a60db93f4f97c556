"""What makes the box one café's: its first start, its clock, its name and its logo."""

from functools import cache, partial
from pathlib import Path

from kiosk.i18n import _
from kiosk.resources import resource
from kiosk.storage.clock import Source
from kiosk.ui import routes
from kiosk.ui.art import Art
from kiosk.ui.gallery import scenes_paper
from kiosk.ui.gallery.scenes_owner import first_visit, menu
from kiosk.ui.gallery.scenes_records import fill
from kiosk.ui.gallery.studio import Scene, Studio, unlogged

_MORNING = ("digit-9", "digit-1", "digit-5")
_NAME, _LONG_NAME = "The Hedgehog", "Кофейня «Шесть шишек» на Большой Широкой"


class _ArtWithLogo(Art):
    def logo_file(self) -> Path:
        return resource("assets/portraits/steady-1.webp")


@cache
def _art_with_logo() -> Art:
    return _ArtWithLogo(None, None, None)


def in_a_cafe(name: str | None, scene: Scene, logo: bool = True) -> Scene:
    def staged(studio: Studio) -> None:
        studio.stage.configure({"cafe.name": name})
        if logo:
            studio.stage.parts = studio.stage.parts._replace(art=_art_with_logo())
        scene(studio)

    return staged


def _attract(studio: Studio, poster: int = 0) -> None:
    fill(studio, games=6)
    studio.stage.open(routes.Attract())
    studio.wait(1 + 6 * poster)


def _attract_late_in_a_deal(studio: Studio) -> None:
    studio.stage.open(routes.Attract())
    studio.wait(7)
    studio.until(lambda: any(words.text == _("Up&Down") for words in studio.stage.page.words), step=2)


def welcome(studio: Studio) -> None:
    studio.stage.open(routes.Welcome())


def _welcome_done(studio: Studio) -> None:
    studio.machine.time_source = Source.OWNER
    first_visit(studio, "2580", "2580")


def _clock_kept_by(source: Source) -> Scene:
    return menu("clock", before=lambda studio: setattr(studio.machine, "time_source", source))


def _refusing(studio: Studio) -> None:
    def refuse(seconds: float) -> None:
        raise OSError("the battery clock cannot be written")

    studio.stage.parts = studio.stage.parts._replace(clock=studio.stage.parts.clock._replace(set=refuse))


def _clock_refused(studio: Studio) -> None:
    with unlogged():
        menu("clock", "day-later", *_MORNING, "enter", before=_refusing)(studio)


SCENES: dict[str, Scene] = {
    "welcome": welcome,
    "welcome-done": in_a_cafe(_LONG_NAME, _welcome_done),
    "cafe-home": in_a_cafe(_NAME, lambda studio: None),
    "cafe-attract": in_a_cafe(_LONG_NAME, _attract),
    "cafe-attract-leaderboard": in_a_cafe(_NAME, partial(_attract, poster=1)),
    "cafe-attract-table": in_a_cafe(_LONG_NAME, _attract_late_in_a_deal),
    "cafe-sheet": in_a_cafe(_LONG_NAME, scenes_paper.SCENES["sheet"]),
    "cafe-result": in_a_cafe(_NAME, scenes_paper.SCENES["result-shared"]),
    "cafe-result-all-level": in_a_cafe(_NAME, scenes_paper.SCENES["result-all-level"]),
    "owner-clock": menu("clock"),
    "owner-clock-earlier": menu("clock", *_MORNING),
    "owner-clock-set": _clock_kept_by(Source.OWNER),
    "owner-clock-network": _clock_kept_by(Source.NETWORK),
    "owner-clock-refused": _clock_refused,
}
