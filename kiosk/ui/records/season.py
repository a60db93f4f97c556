"""The question before a new season, which the owner's menu and the leaderboard share."""

from collections.abc import Callable

from kiosk.i18n import _
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import Confirm


def ask_for_new_season(host: Host, confirm: Callable[..., Confirm] = Confirm) -> None:
    store = host.parts.store

    def begin() -> None:
        store.new_season()
        host.toast(_("Season {number} has begun.").format(number=store.season))

    def body() -> str:
        return _("The leaderboard starts again from nothing. Ratings and past games are kept.")

    host.push(confirm(host, lambda: _("Start a new season?"), body, lambda: _("New season"), begin, for_good=True))
