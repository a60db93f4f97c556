"""Draws one game as a row of a list: a line about it, and the players with their scores."""

from kiosk.text.names import Face, signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import BODY, CORAL, CREAM, GOLD, HEADING, MUTED, PLAIN, SMALL, Finish
from kiosk.ui.kit.widgets import Act

GAME_ROWS = Area(16, 62, 768, 348).rows(4, 4)
_WITH_PORTRAIT = 160  # In a narrower cell the name needs its room.


def draw_game_row(page: Page, id: str, box: Area, about: str, remark: str, act: Act) -> None:
    """Draw a row that can be touched, with `about` at its top left and `remark` at its top right."""
    page.panel(box, PLAIN.pressed if page.pressed == id else PLAIN.finish)
    line = Area(box.x + 14, box.y + 4, box.w - 50, 22)
    taken = page.width_of(remark, SMALL) + 2
    page.text(about, line._replace(w=line.w - taken - 8), SMALL.but(CREAM if page.pressed == id else MUTED), "left")
    if remark:
        page.text(remark, line._replace(x=line.right - taken, w=taken), SMALL.but(GOLD), "right")
    page.icon("next", (box.right - 20, line.centre[1] + 1), 18, GOLD)
    page.control(Control(id, box, act))


def draw_players(page: Page, row: Area, faces: tuple[Face, ...], totals: tuple[int, ...], crowned: bool) -> None:
    for face, total, cell in zip(faces, totals, player_cells(row, len(faces)), strict=True):
        draw_player(page, cell, face, signed(total), crowned and total == max(totals))


def player_cells(row: Area, count: int) -> list[Area]:
    return Area(row.x + 10, row.y + 29, row.w - 12, 48).columns(count, 0)


def draw_player(page: Page, cell: Area, face: Face, figure: str, crowned: bool) -> None:
    colour = GOLD if crowned else CREAM
    indent = 4
    if cell.w >= _WITH_PORTRAIT:
        page.portrait(face.portrait, (cell.x + 20, cell.centre[1]), 40)
        indent = 46
    name = Area(cell.x + indent, cell.y, cell.w - indent, 23)
    page.text(face.name, name, BODY.but(colour, 18), "left")
    score = name._replace(y=name.bottom, h=25)
    style = HEADING.but(colour)
    page.text(figure, score, style, "left")
    if crowned:
        page.icon("crown", (score.x + page.width_of(figure, style) + 18, score.centre[1] - 1), 22, GOLD)


def strike_out(page: Page, row: Area) -> None:
    page.panel(Area(row.x + 8, row.y + 52, row.w - 16, 2), Finish((*CORAL, 255), 1))
