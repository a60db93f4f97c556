"""The deal's terms on the table: its trump, and a special deal's rule."""

from kiosk.game import Special, Suit
from kiosk.i18n import _, pgettext
from kiosk.text.special_deals import WORDING
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CORAL, GOLD, INK, PAPER, Colour, Finish, Type
from kiosk.ui.kit.widgets import caption

_TRUMP, _NO_TRUMP = Area(342, 10, 116, 38), Area(322, 10, 136, 38)
_REMINDER = Area.around((400, 75), 228, 32)
_PLACARD = Area(222, 58, 356, 96)  # Above the pack.
_COLOURS: dict[Special, Colour] = {Special.NO_TRUMP: (176, 214, 246), Special.MISERE: CORAL, Special.GOLDEN: GOLD}


def _sign(colour: Colour, radius: float) -> Finish:
    return Finish((*colour, 255), radius, shadow=2)


def draw_trump(page: Page, trump: Suit | None) -> None:
    if trump:
        page.panel(_TRUMP, _sign((250, 245, 230), 19))
        caption(page, _TRUMP.inset(6, 2), _("Trump"), Type("bold", 19, INK), trump, (200, 28, 40))
    else:
        page.panel(_NO_TRUMP, _sign(_COLOURS[Special.NO_TRUMP], 19))
        caption(page, _NO_TRUMP.inset(6, 2), pgettext("sign", "No trump"), Type("bold", 18, INK), Special.NO_TRUMP)


def draw_announcement(page: Page, special: Special) -> None:
    wording = WORDING[special]
    page.panel(_PLACARD, PAPER._replace(fill=(*_COLOURS[special], 255), radius=14))
    caption(page, _PLACARD._replace(h=46).inset(8, 5), _(wording.title), Type("serif", 28, INK), special)
    page.text(_(wording.rule), Area(_PLACARD.x + 14, _PLACARD.y + 42, _PLACARD.w - 28, 48), Type("sans", 19, INK))


def draw_reminder(page: Page, special: Special) -> None:
    """Where the sum of the bids would be."""
    page.panel(_REMINDER, _sign(_COLOURS[special], 16))
    caption(page, _REMINDER.inset(6, 3), _(WORDING[special].reminder), Type("bold", 18, INK), special)
