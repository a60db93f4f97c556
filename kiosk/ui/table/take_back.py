"""Taking a move back on the box: the button, and the question that it may raise."""

from functools import partial

from kiosk.game import Play
from kiosk.i18n import _
from kiosk.session.phones import Pause
from kiosk.session.table import Table, TakeBack, latest_take_back
from kiosk.text.names import faces
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, DIALOG, GOLD, PRIMARY, TITLE, Type
from kiosk.ui.kit.widgets import button
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table import layout

_ID = "take-back"
_ROOM_FOR_LABEL = 90  # A button that is no wider has only its icon.
_ROOM_FOR_BOTH = 140  # One that is at least this wide has the icon and the label.
_PANEL = Area(168, 96, 464, 288)  # It fits the screen when turned, too.
_MOVE = Area(186, 160, 88, 136)
_BUTTONS = Area(188, 306, 424, 58)


class TakeBackButton:
    """This button takes back the last move that anybody at the screen made."""

    def __init__(self, host: Host, table: Table, only_free: bool) -> None:
        """With `only_free`, a move can be taken back only if nothing has been learnt since it was made."""
        self._host = host
        self._table = table
        self._only_free = only_free
        self._told = table.wish  # The last take-back whose outcome has been announced.

    @property
    def held(self) -> bool:
        return self._host.pressed == _ID

    def draw(self, page: Page, box: Area) -> None:
        """Draw the button with as much of its icon and label as fits."""

        def draw() -> None:
            act = self._ask if self._latest() else None
            label = _("Take back") if box.w > _ROOM_FOR_LABEL else ""
            icon = "" if _ROOM_FOR_LABEL < box.w < _ROOM_FOR_BOTH else "undo"
            button(page, _ID, box, label, act, icon=icon, size=16)

        page.still(_ID, (self._table.match, box), draw)

    def update(self, places: tuple[layout.Place, ...]) -> None:
        """Open the question if somebody has asked for a take-back, and tell the company how the last one ended."""
        host = self._host
        wish = self._table.wish
        match = self._table.match
        if self._table.question:
            host.push(TakeBackQuestion(host, self._table, places))
        elif wish and wish is not self._told and wish.refused_by != wish.seat and len(match.people) > 1:
            done = wish.refused_by is None
            news = _("{name} takes a move back") if done else _("{name} says no: the move stands")
            seat = wish.seat if wish.refused_by is None else wish.refused_by
            name = faces(match.players, host.parts.store)[seat].name
            mover = self._table.turn
            host.toast(news.format(name=name), low=mover is not None and places[mover].at_the_top)
        self._told = wish

    def _latest(self) -> TakeBack | None:
        return latest_take_back(self._table.match, self._table.seats_at_screen, self._only_free)

    def _ask(self) -> None:
        if wish := self._latest():
            self._table.take_back(wish.seat, wish.revision)
            self._host.guard()


class TakeBackQuestion(Screen):
    """This dialog asks each person at the screen to allow a take-back, and then waits for those on phones."""

    overlay = True
    pause = Pause.NONE

    def __init__(self, host: Host, table: Table, places: tuple[layout.Place, ...]) -> None:
        super().__init__(host)
        self._table = table
        self._places = places

    def update(self) -> None:
        if self._table.question is None:
            self.host.pop()

    def draw(self, page: Page) -> None:
        if wish := self._table.question:
            seat = self._deciding(wish)
            with page.turned(self._places[wish.seat if seat is None else seat].turn, _PANEL.centre):
                self._draw_question(page, wish, seat)

    def _draw_question(self, page: Page, wish: TakeBack, seat: int | None) -> None:
        names = [face.name for face in faces(self._table.match.players, self.parts.store, you=False)]
        body = _("Play goes back to this move. The game is rated as it stands now, and no further.")
        if seat != wish.seat:
            body = _("{name} asks to take a move back.").format(name=names[wish.seat]) + "\n" + body
        page.panel(_PANEL, DIALOG)
        page.text(_title(wish, seat, names), Area(182, 112, 436, 44), TITLE)
        page.text(body, Area(284, 160, 334, 136), BODY, "left")
        if isinstance(wish.move, Play):
            page.card(wish.move.card, _MOVE.centre, 0.72)
        else:
            page.text(_("Bid: {bid}").format(bid=wish.move.tricks), _MOVE, Type("bold", 23, GOLD))
        if seat is None:
            button(page, "no", _BUTTONS.inset(120, 0), _("Cancel"), self.back, default=True)
        else:
            no, yes = _BUTTONS.columns(2, 16)
            button(page, "no", no, _("No"), self.back, default=True)
            label = _("Take back") if seat == wish.seat else _("Allow")
            button(page, "yes", yes, label, partial(self._answer, True), look=PRIMARY)

    def back(self) -> None:
        self._answer(False)

    def menu(self) -> None:
        self.back()

    def _deciding(self, wish: TakeBack) -> int | None:
        """Return the next seat at the screen that has yet to answer."""
        return next((seat for seat in wish.waiting if not self._table.match.phones[seat]), None)

    def _answer(self, agrees: bool) -> None:
        if wish := self._table.question:
            seat = self._deciding(wish)
            self._table.answer(wish.seat if seat is None else seat, agrees, wish.seat, wish.revision)
            self.focus = None
            self.host.guard()  # A double tap must not answer for the next person too.


def _title(wish: TakeBack, deciding: int | None, names: list[str]) -> str:
    if deciding is None:
        return _("Waiting for {names}").format(names=", ".join(names[seat] for seat in wish.waiting))
    if deciding == wish.seat:
        return _("Take your move back?")
    return _("{name}, do you agree?").format(name=names[deciding])
