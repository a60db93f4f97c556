"""The idle box shows itself off: computer players play a real game, in silence and off the record."""

from kiosk.game import CLASSIC, Dealt, Game, GameOver, Level, Player
from kiosk.i18n import LANGUAGES, N_, _, catalog
from kiosk.session.opponents import Opponents
from kiosk.session.table import Table, new_match
from kiosk.storage import Standing
from kiosk.ui.cafe import draw_sign, has_sign
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import GOLD, INK, PRIMARY, TITLE, Type
from kiosk.ui.kit.widgets import caption
from kiosk.ui.names import faces
from kiosk.ui.records.standings import draw_standings
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table import layout
from kiosk.ui.table.bidding import draw_bids_so_far
from kiosk.ui.table.cloth import draw_cards, draw_cloth
from kiosk.ui.table.playback import Playback
from kiosk.ui.table.tableau import Tableau

_PLAYERS = (Player(level=Level.STEADY), Player(level=Level.NOVICE), Player(level=Level.STEADY))
_INVITATION = N_("Touch to play")
_SIGN = Box(468, 3, 262, 56)
_LEADERBOARD_SECONDS = 8.0


class Attract(Screen):
    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._deal()
        self._leaderboard_until = stage.now

    def update(self) -> None:
        now, pace = self.stage.now, max(1.0, self.stage.pace)
        while now >= self._leaderboard_until and (ending := self._playback.advance(now, pace)):
            if isinstance(ending.event, GameOver):
                self._deal()
            elif self._standings():
                self._leaderboard_until = now + _LEADERBOARD_SECONDS
        self._opponents.advance(now, pace, self._playback.at_rest_since)

    def draw(self, page: Page) -> None:
        cafe = self.parts.config.cafe.name
        if page.now < self._leaderboard_until:
            page.cloth()
            title = Box(16, 8, 440, 42) if has_sign(page, cafe) else Box(130, 8, 540, 42)
            page.text(_("Leaderboard"), title, TITLE.but(GOLD))
            draw_sign(page, cafe, _SIGN, "right")
            draw_standings(page, Box(16, 62, 768, 330), self._standings())
            self._draw_invitation(page, Box(100, 406, 600, 58))
            page.wake_at(self._leaderboard_until)
            return
        playback, names = self._playback, faces(_PLAYERS, self.parts.store)
        tableau = Tableau(playback.t, playback.before, playback.moment, layout.SOLO, names, 0)
        draw_cloth(page, tableau)
        draw_sign(page, cafe, _SIGN, "right")
        if tableau.deal.bidding and tableau.lit is not None:
            draw_bids_so_far(page, tableau.deal, (400, 140))
        self._draw_invitation(page, Box(224, 258, 568, 54))
        draw_cards(page, tableau)
        page.wake_at(min(playback.wakes_at, self._opponents.wakes_at))

    def _draw_invitation(self, page: Page, box: Box) -> None:
        page.panel(box, PRIMARY.finish)
        both = "  ·  ".join(catalog(language).gettext(_INVITATION) for language in LANGUAGES)
        caption(page, box.inset(10, 4), both, Type("bold", 24, INK), "hand")
        page.control(Control("wake", box, self.back, default=True))

    def _standings(self) -> tuple[Standing, ...]:
        """Those of the classic game, or else of whatever this café plays."""
        store = self.parts.store
        return next(filter(None, map(store.leaderboard, (CLASSIC, *store.played_rules))), ())

    def _deal(self) -> None:
        table = Table(new_match(_PLAYERS, Game.shuffled(CLASSIC, self.parts.random)), save=lambda match: None)
        self._playback = Playback(table.moment(Dealt(1)), self.stage.now, cue=lambda name: None)
        self._opponents = Opponents(table, self.parts.thinker, self.parts.random)
        table.listen(self._playback.add)
