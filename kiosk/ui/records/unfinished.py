"""The games that were put aside, where their players find them again."""

from functools import partial

from kiosk.game import Match, Tally
from kiosk.i18n import _
from kiosk.ui import go
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.leaves import FOOT, Leaves
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.names import faces, rules_name
from kiosk.ui.records.slips import SLIPS, draw_players, draw_slip
from kiosk.ui.screen import Screen
from kiosk.ui.screens.dialogs import Confirm
from kiosk.ui.stage import Stage

_BIN = 52


class Unfinished(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._leaves = Leaves(len(SLIPS))

    def draw(self, page: Page) -> None:
        header(page, _("Unfinished games"), self.back, default=True)
        matches = self.parts.store.aside
        for match, row in zip(self._leaves.shown(matches), SLIPS, strict=False):
            self._draw_match(page, match, row)
        if self._leaves.count(matches) > 1:
            self._leaves.draw_pager(page, FOOT.inset(264, 0), matches)
        elif matches:
            page.text(_("Choose your game to carry on where you stopped."), FOOT, BODY)
        else:
            page.text(_("No game is waiting."), Box(100, 200, 600, 60), BODY.but(size=24))

    def _draw_match(self, page: Page, match: Match, row: Box) -> None:
        slip = row._replace(w=row.w - _BIN - 4)
        about = [_progress(match), rules_name(match.rules)]
        if isinstance(match.game, Tally):
            about.append(_("real cards"))
        resume = partial(go.resume, self.stage, match)
        draw_slip(page, f"resume-{match.id}", slip, " · ".join(about), _("Continue"), resume)
        draw_players(page, slip, faces(match.players, self.parts.store, you=False), match.sheet.totals, crowned=False)
        side = row._replace(x=row.right - _BIN, w=_BIN)
        button(page, f"discard-{match.id}", side, "", partial(self._ask_to_discard, match), icon="trash")

    def _ask_to_discard(self, match: Match) -> None:
        def body() -> str:
            names = ", ".join(face.name for face in faces(match.players, self.parts.store, you=False))
            return f"{names}\n{_progress(match)}\n" + _("Nobody will be able to finish it.")

        discard = partial(self.parts.store.discard, match.id)
        self.stage.push(Confirm(self.stage, lambda: _("Discard this game?"), body, lambda: _("Discard"), discard))


def _progress(match: Match) -> str:
    return _("Deal {number} of {deals}").format(number=len(match.sheet.lines) + 1, deals=match.rules.deals)
