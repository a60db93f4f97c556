"""What stands in for the ratings until they are counted."""

from kiosk.i18n import _
from kiosk.storage import Store
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import HANDWRITING

_ASK_AGAIN = 5  # Seconds. The store tries again only when it is asked.


def draw_counting(page: Page, sheet: Area, store: Store) -> None:
    if store.people_failed:
        words = _("The ratings could not be counted.\nThe box will try again in a minute.")
        page.text(words, sheet.inset(24), HANDWRITING)
        page.wake_at(page.now + _ASK_AGAIN)
    else:
        page.text(_("Counting…"), sheet, HANDWRITING)
