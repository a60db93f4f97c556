"""Changes a name in a game with real cards, while it is played or once it has ended."""

from collections.abc import Callable

from kiosk.game import Match, Player, with_item
from kiosk.ui import routes
from kiosk.ui.screen import Host


def ask_to_rename(host: Host, match: Match, seat: int, done: Callable[[Match], object]) -> None:
    def named(name: str) -> None:
        if name or not match.over:  # A finished game keeps a name until it is given another.
            host.parts.store.note_name(name)
            done(match._replace(players=with_item(match.players, seat, Player(name))))

    names = tuple(player.name for player in match.players)
    host.open(routes.AskName(names[seat], named, with_item(names, seat, "")))
