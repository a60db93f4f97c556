"""The pictures that came from a stick, each of which the owner can remove."""

from concurrent.futures import Future
from functools import partial

from pygame import Surface

from kiosk.config.places import brought_pictures
from kiosk.game import Card
from kiosk.i18n import _
from kiosk.pictures import brought
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, Pager
from kiosk.ui.kit.widgets import header
from kiosk.ui.owner.stick.pictures import in_pixels, title_of
from kiosk.ui.owner.stick.screen import PREVIEW, ROWS, Row, draw_hint, draw_row
from kiosk.ui.owner.visit import OwnerConfirm, OwnerScreen
from kiosk.ui.screen import Host

_SMALL_CARD = (47, 68)


class BroughtPictures(OwnerScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager(len(ROWS))
        self.pictures: list[tuple[str, str]] = []
        self._listing: Future[list[tuple[str, str]]] | None = self.parts.machine.in_background(self._list)

    def update(self) -> None:
        if self._listing and self._listing.done():
            if self._listing.exception():
                self.host.toast(_("That did not work"))
            else:
                self.pictures = self._listing.result()
            self._listing = None
            self.host.guard()
        super().update()

    def draw_page(self, page: Page) -> None:
        header(page, _("Remove pictures"), self.back, default=True)
        for (kind, id), box in zip(self._pager.shown(self.pictures), ROWS, strict=False):
            ask, preview = partial(self._ask, kind, id), self._preview(page, kind, id)
            row = Row("warning" * (not preview), title_of(kind, id), _("Touch it to remove it."), ask, preview, "trash")
            draw_row(page, f"remove-{kind}-{id}", box, row)
        self._pager.draw_pager(page, FOOT.inset(264, 0), self.pictures)
        if not (self._listing or self.pictures):
            words = _("Pictures that you bring in from a stick will be listed here.")
            draw_hint(page, Row("palette", _("There is nothing to remove"), words))

    def _preview(self, page: Page, kind: str, id: str) -> Surface | None:
        art, wide, card = self.parts.art, in_pixels(PREVIEW, page), in_pixels(_SMALL_CARD, page)
        if id not in art.owners(kind):
            return None
        if kind == "deck":
            return art.face(id, "en", Card.parse("QH"), card)
        return art.back(id, card) if kind == "back" else art.table(id, wide) if kind == "table" else art.logo(wide)

    def _list(self, without: tuple[str, str] | None = None) -> list[tuple[str, str]]:
        if (data := self.parts.store.folder) is None:
            return []
        if without:
            brought.remove(*without, brought_pictures(data))
            self.parts.art.look_again()
        return brought.listed(brought_pictures(data))

    def _ask(self, kind: str, id: str) -> None:
        def remove() -> None:
            self._listing = self.parts.machine.in_background(partial(self._list, (kind, id)))

        title, body = lambda: _("Remove this picture?"), partial(title_of, kind, id)
        self.host.push(OwnerConfirm(self.host, title, body, lambda: _("Remove"), remove, for_good=True))
