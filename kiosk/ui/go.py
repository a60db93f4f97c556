"""The ways from one screen to another.

Screens lead to each other in circles, and the first picture should wait for none but its own,
so each is imported when it is first wanted.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kiosk.game import Match, Tally
from kiosk.i18n import _
from kiosk.storage import MAX_ASIDE

if TYPE_CHECKING:
    from kiosk.ui.stage import Stage

# Importing these brings in every screen, those that guests reach first coming first.
MODULES = (
    "kiosk.ui.screens.new_game",
    "kiosk.ui.table.guests",
    "kiosk.ui.screens.menu",
    "kiosk.ui.paper.scorekeeper",
    "kiosk.ui.help.how_to_play",
    "kiosk.ui.screens.looks",
    "kiosk.ui.screens.notices",
    "kiosk.ui.screens.phones",
    "kiosk.ui.records.keyboard",
    "kiosk.ui.records.leaderboard",
    "kiosk.ui.records.unfinished",
    "kiosk.ui.table.attract",
    "kiosk.ui.table.review",
    "kiosk.ui.owner.menu",
)


def home(stage: "Stage") -> None:
    from kiosk.ui.screens.home import Home

    stage.reset(Home(stage))


def menu(stage: "Stage") -> None:
    from kiosk.ui.screens.menu import Menu

    stage.push(Menu(stage))


def new_game(stage: "Stage", real_cards: bool = False) -> None:
    from kiosk.ui.screens.new_game import NewGame

    stage.push(NewGame(stage, real_cards))


def start(stage: "Stage", match: Match, phones: bool = False) -> None:
    """Begin a new game, with the codes for phones on top if asked. An unfinished one is put aside."""
    from kiosk.ui.screens.dialogs import Confirm

    store = stage.parts.store

    def begin() -> None:
        store.save(match)
        _open(stage, match, fresh=True)
        if phones:
            phone_codes(stage)

    if store.current and len(store.aside) >= MAX_ASIDE:
        title, body = lambda: _("Start a new game?"), lambda: _("The oldest unfinished game will leave the list.")
        stage.push(Confirm(stage, title, body, lambda: _("Start"), begin))
    else:
        begin()


def resume(stage: "Stage", match: Match) -> None:
    """Go back to the game on the table, or to one that was put aside."""
    store = stage.parts.store
    if store.current is None or store.current.id != match.id:
        match = store.take_up(match.id)
    store.resuming(match.id)
    stage.resuming = match.id
    _open(stage, match, fresh=False)


def _open(stage: "Stage", match: Match, fresh: bool) -> None:
    if isinstance(match.game, Tally):
        from kiosk.ui.paper.scorekeeper import Scorekeeper

        stage.reset(Scorekeeper(stage, match))
    else:
        from kiosk.ui.table.guests import seat_guests

        seat_guests(stage, match, fresh)


def lesson(stage: "Stage") -> None:
    from kiosk.ui.table.lesson import begin_lesson

    begin_lesson(stage)


def review(stage: "Stage", match: Match) -> None:
    from kiosk.ui.table.review import ReviewScreen

    stage.push(ReviewScreen(stage, match))


def attract(stage: "Stage") -> None:
    from kiosk.ui.table.attract import Attract

    stage.push(Attract(stage))


def still_playing(stage: "Stage") -> None:
    from kiosk.ui.screens.dialogs import StillPlaying

    stage.push(StillPlaying(stage))


def notices(stage: "Stage") -> None:
    from kiosk.ui.screens.notices import Notices

    stage.push(Notices(stage))


def how_to_play(stage: "Stage") -> None:
    from kiosk.ui.help.how_to_play import HowToPlay

    stage.push(HowToPlay(stage))


def looks(stage: "Stage") -> None:
    from kiosk.ui.screens.looks import Looks

    stage.push(Looks(stage))


def leaderboard(stage: "Stage") -> None:
    from kiosk.ui.records.leaderboard import Leaderboard

    stage.push(Leaderboard(stage))


def unfinished(stage: "Stage") -> None:
    from kiosk.ui.records.unfinished import Unfinished

    stage.push(Unfinished(stage))


def ask_name(stage: "Stage", name: str, done: Callable[[str], object], taken: tuple[str, ...] = ()) -> None:
    """`done` is given the new name once the keyboard has closed. `taken` are the other seats' names."""
    from kiosk.ui.records.keyboard import NameEntry

    stage.push(NameEntry(stage, name, done, taken))


def phone_codes(stage: "Stage") -> None:
    from kiosk.ui.screens.phones import PhoneCodes

    stage.push(PhoneCodes(stage))


def owner(stage: "Stage") -> None:
    from kiosk.ui.owner.gate import open_gate

    open_gate(stage)


def power(stage: "Stage") -> None:
    from kiosk.ui.owner.power import ask_to_shut_down

    ask_to_shut_down(stage)
