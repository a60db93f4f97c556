"""Small questions and messages over another screen."""

from collections.abc import Callable

from kiosk.i18n import _
from kiosk.session.phones import Pause
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, DANGER, DIALOG, PRIMARY, TITLE
from kiosk.ui.kit.widgets import button
from kiosk.ui.screen import Host, Screen

Wording = Callable[[], str]  # Asked on every frame, so that it follows a change of language.

PANEL = Box(140, 104, 520, 272)
BUTTONS = Box(164, 296, 472, 58)


def draw_dialog(page: Page, title: str, body: str) -> None:
    page.panel(PANEL, DIALOG)
    page.text(title, Box(164, 122, 472, 44), TITLE)
    page.text(body, Box(164, 170, 472, 116), BODY)


class Confirm(Screen):
    """Asks before something that cannot be undone. The default is no."""

    overlay = True

    def __init__(self, stage: Host, title: Wording, body: Wording, yes: Wording, act: Callable[[], object]) -> None:
        super().__init__(stage)
        self._title, self._body, self._yes, self._act = title, body, yes, act

    def draw(self, page: Page) -> None:
        draw_dialog(page, self._title(), self._body())
        no, yes = BUTTONS.columns(2, 16)
        button(page, "no", no, _("No"), self.back, look=PRIMARY, default=True)
        button(page, "yes", yes, self._yes(), self._agree, look=DANGER)

    def menu(self) -> None:
        self.back()

    def _agree(self) -> None:
        self.stage.pop()
        self._act()


class Message(Screen):
    overlay = True

    def __init__(self, stage: Host, title: Wording, body: Wording) -> None:
        super().__init__(stage)
        self._title, self._body = title, body

    def draw(self, page: Page) -> None:
        draw_dialog(page, self._title(), self._body())
        button(page, "ok", BUTTONS.inset(120, 0), _("OK"), self.back, look=PRIMARY, default=True)

    def menu(self) -> None:
        self.back()


class StillPlaying(Screen):
    """Any touch or press closes it: see `Idle`."""

    overlay = True
    pause = Pause.ASKING

    def draw(self, page: Page) -> None:
        body = _("If nobody answers, the game is put aside. You will find it under “Unfinished games”.")
        draw_dialog(page, _("Still playing?"), body)
        button(page, "yes", BUTTONS.inset(100, 0), _("Yes, playing"), self.back, look=PRIMARY, default=True)
