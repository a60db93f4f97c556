"""The games that were put aside, where their players find them again."""

from collections.abc import Sequence
from functools import partial

from kiosk.game import Match, Tally
from kiosk.i18n import N_, _
from kiosk.storage import Store
from kiosk.text.names import faces, rules_name
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, ListRow, PagedList
from kiosk.ui.kit.theme import BODY
from kiosk.ui.kit.widgets import Act, button, header
from kiosk.ui.records.past_games import GAME_ROWS, draw_game_row, draw_players
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.dialogs import Confirm

_DISCARD_WIDTH = 52


class UnfinishedScreen(Screen):
    """Lists the games that were put aside, to continue or to discard. The owner's lists are its subclasses."""

    question = Confirm  # The kind of dialog that asks before a game is discarded.

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._list = PagedList(GAME_ROWS, FOOT.inset(264, 0))

    @property
    def may_discard(self) -> bool:
        return self.parts.config.owner.guests_may_erase

    def draw(self, page: Page) -> None:
        advice = _("Choose your game to carry on where you stopped.")
        self.draw_list(page, _("Unfinished games"), self.parts.store.games.unfinished, _("Continue"), advice)

    def draw_list(self, page: Page, title: str, matches: Sequence[Match], verb: str, advice: str) -> None:
        header(page, title, self.back, default=True)
        self._list.draw(page, matches, partial(self._draw_match, verb=verb))
        if not matches:
            page.text(_("No game is waiting."), Area(100, 200, 600, 60), BODY.but(size=24))
        elif self._list.page_count(matches) == 1:
            page.text(advice, FOOT, BODY)

    def pick(self, match: Match) -> None:
        self.host.open(routes.Resume(match))

    def _draw_match(self, page: Page, row: ListRow[Match], verb: str) -> None:
        match = row.item
        box = row.box._replace(w=row.box.w - _DISCARD_WIDTH - 4) if self.may_discard else row.box
        draw_unfinished(page, f"resume-{match.id}", box, match, self.parts.store, verb, partial(self.pick, match))
        if self.may_discard:
            side = row.box._replace(x=row.box.right - _DISCARD_WIDTH, w=_DISCARD_WIDTH)
            button(page, f"discard-{match.id}", side, "", partial(self._ask_to_discard, match), icon="trash")

    def _ask_to_discard(self, match: Match) -> None:
        def body() -> str:
            outcome = _("Nobody will be able to finish it.")
            if match.rating_at_stake or match.checkpoints:
                outcome = _("Nobody can finish it, but it is still rated.")
            return f"{whose_and_how_far(match, self.parts.store)}\n{outcome}"

        discard = partial(self.parts.store.games.discard, match.id)
        title = N_("Discard this game?")
        self.host.push(self.question(self.host, title, body, N_("Discard"), discard, for_good=True))


def draw_unfinished(page: Page, id: str, box: Area, match: Match, store: Store, remark: str, act: Act) -> None:
    about = [_progress(match), rules_name(match.rules, in_full=True)]
    if isinstance(match.game, Tally):
        about.append(_("real cards"))
    draw_game_row(page, id, box, " · ".join(about), remark, act)
    draw_players(page, box, faces(match.players, store, you=False), match.sheet.totals, crowned=False)


def whose_and_how_far(match: Match, store: Store) -> str:
    names = ", ".join(face.name for face in faces(match.players, store, you=False))
    return f"{names}\n{_progress(match)}"


def _progress(match: Match) -> str:
    return _("Deal {number} of {deals}").format(number=len(match.sheet.lines) + 1, deals=match.rules.deals)
