"""How the sheet marks a deal that is out of the ordinary."""

from typing import NamedTuple

from kiosk.game import Rules, Special, Terms
from kiosk.i18n import _, pgettext
from kiosk.text.special_deals import WORDING
from kiosk.ui.kit.theme import Tint

BLIND_SHADE = (60, 56, 84, 30)
_SHADES = {Special.NO_TRUMP: (40, 130, 210, 30), Special.MISERE: (220, 60, 70, 24), Special.GOLDEN: (255, 200, 30, 56)}


class DealMark(NamedTuple):
    icon: str
    shade: Tint
    name: str  # As in the middle of a sentence.
    rule: str  # Its name and its rule, in a few words.


def kind_of(rules: Rules, terms: Terms) -> DealMark | None:
    if special := terms.special:
        names = {
            Special.NO_TRUMP: pgettext("legend", "no trump"),
            Special.MISERE: pgettext("legend", "misère"),
            Special.GOLDEN: pgettext("legend", "golden"),
        }
        return DealMark(special.value, _SHADES[special], names[special], _(WORDING[special].reminder))
    rule = _("Blind: bid first, points × 2") if rules.doubles(terms) else _("Blind: bid before you look")
    return DealMark("eye-off", BLIND_SHADE, pgettext("legend", "blind"), rule) if terms.blind else None
