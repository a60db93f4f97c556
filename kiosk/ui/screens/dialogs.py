"""Small questions and messages over another screen."""

from collections.abc import Callable

from kiosk.i18n import _
from kiosk.session.phones import Pause
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import ALERT, BODY, DANGER, DIALOG, LABEL, PLAIN, PRIMARY, TITLE
from kiosk.ui.kit.widgets import button, caption
from kiosk.ui.screen import Host, Screen

# Words that follow a change of language: an English message marked with `N_`, or a function that translates.
Wording = str | Callable[[], str]

PANEL = Area(140, 104, 520, 272)
BUTTONS = Area(164, 296, 472, 58)
_WARNING = Area(200, 60, 400, 70)  # A tab behind the top of the panel.


def said(wording: Wording) -> str:
    """Return the words in the screen's present language."""
    return wording() if callable(wording) else _(wording)


def draw_dialog(page: Page, title: str, body: str) -> None:
    page.panel(PANEL, DIALOG)
    page.text(title, Area(164, 122, 472, 44), TITLE)
    page.text(body, Area(164, 170, 472, 116), BODY)


class Dialog(Screen):
    """A panel over another screen. The Menu button closes it, as Back does."""

    overlay = True

    def menu(self) -> None:
        self.back()


class Confirm(Dialog):
    """A dialog that asks before an action, with No as the default. An action `for_good` is shown in red."""

    def __init__(
        self,
        host: Host,
        title: Wording,
        body: Wording,
        yes: Wording,
        act: Callable[[], object],
        for_good: bool = False,
    ) -> None:
        super().__init__(host)
        self._title = title
        self._body = body
        self._yes = yes
        self._act = act
        self.for_good = for_good

    def draw(self, page: Page) -> None:
        if self.for_good:
            page.panel(_WARNING, ALERT)
            caption(page, _WARNING._replace(h=PANEL.y - _WARNING.y), _("This cannot be undone"), LABEL, "warning")
        draw_dialog(page, said(self._title), said(self._body))
        no, yes = BUTTONS.columns(2, 16)
        button(page, "no", no, _("No"), self.back, look=PRIMARY, default=True)
        button(page, "yes", yes, said(self._yes), self._agree, look=DANGER if self.for_good else PLAIN)

    def _agree(self) -> None:
        self.host.pop()
        self._act()


class Message(Dialog):
    """A dialog that says something and has only an OK button."""

    def __init__(self, host: Host, title: Wording, body: Wording) -> None:
        super().__init__(host)
        self._title = title
        self._body = body

    def draw(self, page: Page) -> None:
        draw_dialog(page, said(self._title), said(self._body))
        button(page, "ok", BUTTONS.inset(120, 0), _("OK"), self.back, look=PRIMARY, default=True)


class StillPlayingDialog(Screen):
    """The question that an idle game asks before it is put aside. `Idle` closes it at any touch or press."""

    overlay = True
    pause = Pause.ASKING

    def draw(self, page: Page) -> None:
        body = _("If nobody answers, the game is put aside. You will find it under “Unfinished games”.")
        draw_dialog(page, _("Still playing?"), body)
        button(page, "yes", BUTTONS.inset(100, 0), _("Yes, playing"), self.back, look=PRIMARY, default=True)
