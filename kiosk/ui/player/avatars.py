"""The choice of a person's portrait. All of them are free to everybody."""

from functools import partial

from kiosk.i18n import _
from kiosk.pictures.catalog import AVATARS
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import GOLD, INK
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.paper import stationery
from kiosk.ui.screen import Host, Screen

_CELLS = [cell for row in Area(10, 84, 780, 296).rows(2, 4) for cell in row.columns(len(AVATARS) // 2, 0)]
_SIDE = 116


class AvatarChoice(Screen):
    def __init__(self, host: Host, name: str) -> None:
        super().__init__(host)
        self._name = name

    def draw(self, page: Page) -> None:
        chosen = self.parts.store.avatar(self._name)
        header(page, _("Choose your portrait"), self.back, default=chosen not in AVATARS)
        for avatar, cell in zip(AVATARS, _CELLS, strict=True):
            (x, y), id = cell.centre, f"avatar-{avatar}"
            if avatar == chosen or page.pressed == id:
                stationery.disc(page, (x, y), _SIDE + 12)
            page.portrait(avatar, (x, y), _SIDE)
            if avatar == chosen:
                stationery.disc(page, (x + 42, y + 44), 36, GOLD)
                page.icon("check", (x + 42, y + 44), 20, INK)
            page.control(Control(id, cell, partial(self._choose, avatar), default=avatar == chosen))
        if chosen:
            button(
                page, "no-avatar", Area(280, 404, 240, 52), _("No portrait"), partial(self._choose, ""), icon="person"
            )

    def _choose(self, avatar: str) -> None:
        self.parts.store.choose_avatar(self._name, avatar)
        self.back()
