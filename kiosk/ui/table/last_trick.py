"""The last trick, seen again."""

from kiosk.game import Player, Trick
from kiosk.i18n import _
from kiosk.text.names import faces
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, DIALOG, GOLD, PRIMARY, TITLE
from kiosk.ui.kit.widgets import button
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table.layout import Place, by_seat
from kiosk.ui.table.trick import draw_lying

_PLACES = tuple(Place((x, y + 100), (x, y), 1) for x, y in ((400, 222), (256, 202), (544, 202)))


class LastTrick(Screen):
    overlay = True

    def __init__(self, host: Host, trick: Trick, deal: int, players: tuple[Player, ...], bottom: int) -> None:
        super().__init__(host)
        self._deal = deal
        self._trick, self._players, self._places = trick, players, by_seat(_PLACES, bottom)

    def draw(self, page: Page) -> None:
        page.panel(Area(170, 62, 460, 366), DIALOG)
        page.text(_("Deal {number}: the last trick").format(number=self._deal), Area(190, 74, 420, 40), TITLE)
        draw_lying(page, self._trick, self._places)
        for seat, face in enumerate(faces(self._players, self.parts.store)):
            style = BODY._replace(face="bold", colour=GOLD) if seat == self._trick.winner else BODY
            page.text(face.name, Area.around(self._places[seat].anchor, 138, 24), style)
        button(page, "ok", Area(310, 354, 180, 56), _("OK"), self.back, look=PRIMARY, default=True)
