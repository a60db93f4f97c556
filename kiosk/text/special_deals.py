"""What guests are told of each special deal, in the same words on the box and on a phone."""

from typing import NamedTuple

from kiosk.game import Special
from kiosk.i18n import N_


class Wording(NamedTuple):
    """This is what is said of one kind of special deal, in English. Translate it with `_` where it is shown."""

    title: str
    rule: str  # Announced when the deal comes.
    reminder: str  # In sight while it is played.


WORDING = {
    Special.NO_TRUMP: Wording(
        N_("No trump"),
        N_("No suit is trump: the highest card of the suit led wins."),
        N_("No trump in this deal"),
    ),
    Special.MISERE: Wording(
        N_("Misère"), N_("No bids. Take as few tricks as you can: each costs 10 points."), N_("Misère: −10 a trick")
    ),
    Special.GOLDEN: Wording(
        N_("Golden"), N_("No bids. Take as many tricks as you can: each earns 20 points."), N_("Golden: +20 a trick")
    ),
}
