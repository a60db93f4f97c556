"""The twelve animals, with a mark on each that a person has beaten. Any of them can be challenged."""

from collections.abc import Callable
from functools import partial

from kiosk.game import Level
from kiosk.league.people import LADDER, Animal, Person
from kiosk.text.names import animal_face, level_name
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import GREEN_INK, INK, Finish
from kiosk.ui.paper import stationery
from kiosk.ui.paper.stationery import BOLD_PRINT, HIGHLIGHTER, PRINT

_HEAD, _SIDE = 30, 58
_FADED = Finish((252, 247, 233, 165), _SIDE / 2)


def draw_ladder(page: Page, sheet: Area, person: Person, challenge: Callable[[Animal], object]) -> None:
    beaten, next_one = person.beaten, person.next_animal
    stationery.rule_across(page, sheet.x, sheet.right, sheet.y + _HEAD)
    for level, column in zip(Level, sheet.columns(len(Level), 0), strict=True):
        page.text(level_name(level), column._replace(h=_HEAD), BOLD_PRINT)
        if column.x > sheet.x:
            stationery.rule_down(page, column.x, sheet.y, sheet.bottom)
        animals = [animal for animal in LADDER if animal.level is level]
        cells = column._replace(y=column.y + _HEAD + 2, h=column.h - _HEAD - 4).rows(len(animals), 0)
        for animal, cell in zip(animals, cells, strict=True):
            face, (x, y) = animal_face(animal), (cell.centre[0], cell.y + 33)
            if animal == next_one or page.pressed == face.portrait:
                page.panel(cell.inset(5, 1), HIGHLIGHTER)
            page.portrait(face.portrait, (x, y), _SIDE)
            if animal in beaten:
                stationery.disc(page, (x + 28, y + 15), 30, GREEN_INK)
                page.icon("check", (x + 28, y + 15), 17, (255, 255, 255))
            elif animal == next_one:
                page.icon("play", (x - 44, y), 18, INK)
            else:
                page.panel(Area.around((x, y), _SIDE, _SIDE), _FADED)
            name = Area(cell.x + 6, cell.y + 63, cell.w - 12, 20)
            page.text(face.name, name, BOLD_PRINT if animal == next_one else PRINT)
            page.control(Control(face.portrait, cell, partial(challenge, animal)))
