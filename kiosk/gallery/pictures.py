"""Collects the scenes of this package's `scenes_*` modules, and photographs them."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from kiosk import i18n
from kiosk.gallery import (
    scenes_backup,
    scenes_cafe,
    scenes_company,
    scenes_daily,
    scenes_help,
    scenes_home,
    scenes_league,
    scenes_owner,
    scenes_paper,
    scenes_phones,
    scenes_player,
    scenes_records,
    scenes_review,
    scenes_settings,
    scenes_special,
    scenes_stick,
    scenes_table,
    scenes_update,
)
from kiosk.gallery.contact_sheet import contact_sheet
from kiosk.gallery.harness import Harness, Scene, shared_art


def scenes() -> dict[str, Scene]:
    modules = (
        scenes_backup,
        scenes_cafe,
        scenes_company,
        scenes_daily,
        scenes_help,
        scenes_home,
        scenes_league,
        scenes_owner,
        scenes_paper,
        scenes_phones,
        scenes_player,
        scenes_records,
        scenes_review,
        scenes_settings,
        scenes_special,
        scenes_stick,
        scenes_table,
        scenes_update,
    )
    return {name: scene for module in modules for name, scene in module.SCENES.items()}


def staged(scene: Scene, language: str, size: tuple[int, int] = (800, 480)) -> Harness:
    harness = Harness(language, size)
    scene(harness)
    harness.wait(0)
    return harness


def pictures(language: str, size: tuple[int, int], only: str = "") -> Iterator[tuple[str, pygame.Surface]]:
    for name, scene in scenes().items():
        if only in name:
            yield name, staged(scene, language, size).canvas
    if only in "contact-sheet":
        i18n.set_language(language)
        yield "contact-sheet", contact_sheet(shared_art(), language)


def save(picture: pygame.Surface, path: Path) -> None:
    with path.open("wb") as file:  # Opened here, so that a bad folder is an OSError that names it.
        pygame.image.save(picture, file, "png")
