"""Guests' names: the owner may rename or hide any of them."""

from collections.abc import Callable
from functools import partial

from kiosk.game import name_key
from kiosk.i18n import N_, _
from kiosk.league.counting import Name
from kiosk.session.owner_changes import renaming
from kiosk.spelling import searchable
from kiosk.text.names import listed_name
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, PagedList
from kiosk.ui.kit.theme import BODY, CHOSEN, CREAM, GLASS, HEADING, MUTED, SMALL
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.text_entry import NameEntry

_ROWS = Area(16, 62, 768, 348).rows(6, 6)
_NOTE, _PAGER, _FIND = FOOT.columns(3, 16)


class _Keyboard(OwnerScreen, NameEntry):
    """The guests' keyboard for a name, which here closes with the owner's other screens."""

    prompt = N_("Name")
    for_a_guest = False

    def menu(self) -> None:
        NameEntry.menu(self)


class Names(OwnerScreen):
    """The list of guests' names, in which the owner can find, rename, join or hide them."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        # A rude name is most likely a recent one. The order is fixed now, so that hiding one moves nothing.
        self._recent = {name_key(name): place for place, name in enumerate(self.parts.store.names.recent)}
        self._list = PagedList(_ROWS, _PAGER)
        self._counting = False  # While the league is being counted, the list is read again on every update.
        self._find("")

    def update(self) -> None:
        if self._counting:
            self._reload()
        super().update()

    def draw_page(self, page: Page) -> None:
        header(page, _("Names"), self.back, default=True)
        for index, row in enumerate(self._list.rows(self._names)):
            self._draw_name(page, index, row.item, row.box)
        if not self._names:
            nobody = _("No such name.") if self._sought else _("No guest has given a name yet.")
            page.text(_("Counting…") if self._counting else nobody, Area(100, 200, 600, 60), BODY.but(size=24))
        if self._names:
            page.text(_("Guests do not see a hidden name. Its games are kept."), _NOTE, SMALL, "left")
        self._list.draw_pager(page, self._names)
        if self._sought:
            button(page, "find", _FIND, self._sought, partial(self._find, ""), icon="close", look=CHOSEN, size=18)
        elif self._list.page_count(self._names) > 1:
            button(page, "find", _FIND, _("Find a name"), partial(self._open_keyboard, "", self._find), size=18)

    def _draw_name(self, page: Page, index: int, name: Name, row: Area) -> None:
        label = row._replace(w=360)
        page.panel(label, GLASS)
        style = HEADING.but(MUTED if name.hidden else CREAM)
        page.text(listed_name(name.name), Area(row.x + 16, row.y, 296, row.h), style, "left")
        if name.hidden:
            page.icon("eye-off", (label.right - 26, row.centre[1]), 24, MUTED)
        rename, hide = row._replace(x=label.right + 6, w=row.w - label.w - 6).columns(2, 6)
        edit = partial(self._open_keyboard, name.name, partial(self._renamed, name.name))
        button(page, f"rename-{index}", rename, _("Rename"), edit, icon="pencil", size=18)
        toggle = partial(self._hide_or_show, name)
        if name.hidden:
            button(page, f"hide-{index}", hide, _("Show"), toggle, icon="eye", look=CHOSEN, size=18)
        else:
            button(page, f"hide-{index}", hide, _("Hide"), toggle, icon="eye-off", size=18)

    def _open_keyboard(self, text: str, done: Callable[[str], object]) -> None:
        self.host.push(_Keyboard(self.host, text, done))

    def _find(self, sought: str) -> None:
        self._sought = sought
        self._list.turn_to(0)
        self._reload()

    def _reload(self) -> None:
        self._counting = self.parts.league.counting
        names = self.parts.league.names()
        sought = searchable(self._sought)
        found = [name for name in names if sought in searchable(name.name)] if sought else names
        self._names = sorted(found, key=lambda name: self._recent.get(name_key(name.name), len(self._recent)))

    def _hide_or_show(self, name: Name) -> None:
        self.parts.store.names.hide(name.name, not name.hidden)
        self._reload()
        self.host.guard()

    def _renamed(self, old: str, typed: str) -> None:
        """Take a name from the keyboard. If it is somebody else's, ask before joining the two."""
        new, joins = renaming(old, typed, self.parts.store, self.parts.league)
        if not joins:
            self._rename(old, new)
            return

        def body() -> str:
            return _("The games of {old} will count for {new}.").format(old=old, new=new)

        join = partial(self._rename, old, new)
        self.ask(N_("Join two names?"), body, N_("Join"), join, for_good=True)

    def _rename(self, old: str, new: str) -> None:
        if new and new != old:
            self.parts.store.names.rename(old, new)
            self._recent[name_key(new)] = self._recent.get(name_key(old), 0)
            self._reload()
