"""Who has played best this season, on each board."""

from functools import partial

from kiosk.game import CLASSIC
from kiosk.i18n import _
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.leaves import FOOT, Leaves
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GOLD, HANDWRITING, HEADING, PAPER
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.names import board_name
from kiosk.ui.records.past_games import PastGames, fetch
from kiosk.ui.records.season import ask_for_new_season
from kiosk.ui.records.standings import draw_standings, lines_in
from kiosk.ui.screen import Host, Screen

_RULES = Box(150, 57, 500, 48)
_SHEET = Box(16, 113, 768, 294)


class Leaderboard(Screen):
    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._board = 0
        self._leaves = Leaves(lines_in(_SHEET))
        self._newest_games = fetch(self.parts, 0)  # Ahead of time, so that "Past games" opens full.

    def draw(self, page: Page) -> None:
        store = self.parts.store
        counting = store.counting  # Asked first: the boards are empty until it ends.
        title = _("Leaderboard · season {number}").format(number=store.season) if store.season > 1 else _("Leaderboard")
        header(page, title, self.back, default=True)
        played = store.played_rules or (CLASSIC,)
        rules = played[self._board % len(played)]
        page.text(_("Rules: {rules}").format(rules=board_name(rules)), _RULES.inset(68, 4), HEADING.but(GOLD))
        if len(played) > 1:
            button(page, "rules-before", _RULES._replace(w=64), "", partial(self._step, -1), icon="back")
            after = _RULES._replace(x=_RULES.right - 64, w=64)
            button(page, "rules-after", after, "", partial(self._step, 1), icon="next")
        standings = store.leaderboard(rules)
        if counting:
            page.panel(_SHEET, PAPER)
            page.text(_("Counting…"), _SHEET, HANDWRITING)
        else:
            draw_standings(page, _SHEET, standings, self._leaves.skipped(standings))
        left, middle, right = FOOT.columns(3, 16)
        if self.parts.config.owner.guests_may_erase and standings:
            button(page, "new-season", left, _("New season"), partial(ask_for_new_season, self.stage), icon="flag")
        self._leaves.draw_pager(page, middle, standings)
        if store.count:
            button(page, "past-games", right, _("Past games"), self._open_past_games, icon="sheet")

    def _step(self, step: int) -> None:
        self._board += step
        self._leaves.turn_to(0)

    def _open_past_games(self) -> None:
        self.stage.push(PastGames(self.stage, self._newest_games))
