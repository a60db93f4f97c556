"""Forwarder: use `stage.open` with `routes.Start` or `routes.Resume`."""

from kiosk.game import Match
from kiosk.ui import routes
from kiosk.ui.screen import Host


def seat_guests(stage: Host, match: Match, fresh: bool) -> None:
    stage.parts.store.save(match)
    stage.open(routes.Start(match) if fresh else routes.Resume(match))
