"""What makes the box one café's: its first start, its clock, its name and its logo."""

from kiosk.storage.clock import Source
from kiosk.ui.gallery.scenes_owner import menu
from kiosk.ui.gallery.studio import Scene, Studio, unlogged

_MORNING = ("digit-9", "digit-1", "digit-5")


def _clock_kept_by(source: Source) -> Scene:
    return menu("clock", before=lambda studio: setattr(studio.machine, "time_source", source))


def _refusing(studio: Studio) -> None:
    def refuse(seconds: float) -> None:
        raise OSError("the battery clock cannot be written")

    studio.stage.parts = studio.stage.parts._replace(clock=studio.stage.parts.clock._replace(set=refuse))


def clock_refused(studio: Studio) -> None:
    with unlogged():
        menu("clock", "day-later", *_MORNING, "enter", before=_refusing)(studio)


SCENES: dict[str, Scene] = {
    "owner-clock": menu("clock"),
    "owner-clock-earlier": menu("clock", *_MORNING),
    "owner-clock-set": _clock_kept_by(Source.OWNER),
    "owner-clock-network": _clock_kept_by(Source.NETWORK),
    "owner-clock-refused": clock_refused,
}
