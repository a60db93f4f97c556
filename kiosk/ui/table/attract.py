"""What the idle box shows: a few posters, and then a deal among computer players that is silent and never saved."""

from collections.abc import Callable
from functools import partial
from math import cos, radians, sin

from kiosk.bots import choose
from kiosk.game import CLASSIC, Card, Dealt, Game, Level, Player
from kiosk.i18n import LANGUAGES, N_, _, catalog
from kiosk.league.pool import Ranked
from kiosk.session.challenge import todays_list
from kiosk.session.opponents import Opponents
from kiosk.session.table import new_match, unsaved_table
from kiosk.storage.journal.challenges import FirstTry
from kiosk.text.names import faces
from kiosk.ui.cafe import draw_sign, has_sign
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import BODY, GOLD, INK, PRIMARY, TITLE, Type
from kiosk.ui.kit.widgets import caption
from kiosk.ui.records.standings import draw_daily_board, draw_standings
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table import layout
from kiosk.ui.table.cards import draw_cards
from kiosk.ui.table.cloth import draw_cloth
from kiosk.ui.table.playback import Playback, TableFrame

_PLAYERS = (Player(level=Level.STEADY), Player(level=Level.NOVICE), Player(level=Level.STEADY))
_INVITATION = N_("Touch to play")
_SIGN = Area(468, 3, 262, 56)
_SHEET = Area(16, 62, 768, 346)  # It holds six lines, and under them the note on how to earn a place.
_FOOT = Area(16, 416, 768, 56)
_POSTER_SECONDS = 6.0
_DEAL_NUMBERS = range(6, 12)  # The deals that are played: those with enough cards to fill the screen.
_SPREAD = ("9C", "JC", "KC", "TH", "QH", "AD", "KS", "QS", "JD", "QD", "KD")
_FEW_CARDS = 3  # A hand of at most this many leaves room for words on both sides.


class AttractScreen(Screen):
    """This screen invites passers-by to play. Any touch closes it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._posters: list[tuple[float, Callable[[Page], None]]] = []  # Those yet to show, each with its end.
        self._start_a_game()
        self._put_up_posters()

    def update(self) -> None:
        now = self.host.now
        pace = max(1.0, self.host.pace)
        self._posters = [(until, poster) for until, poster in self._posters if now < until]
        while not self._posters and (ending := self._playback.advance(now, pace)):
            self._put_up_posters()
            if ending.deal.number >= _DEAL_NUMBERS[-1]:
                self._start_a_game()
        self._opponents.advance(now, pace, self._playback.at_rest_since)

    def draw(self, page: Page) -> None:
        if self._posters:
            until, poster = self._posters[0]
            page.cloth()
            poster(page)
            self._draw_invitation(page, _FOOT)
            page.wake_at(until)
        else:
            self._draw_table(page)

    def _put_up_posters(self) -> None:
        """Queue the posters that are shown in turn before each deal."""
        store = self.parts.store
        board = todays_list(store, self.parts.clock, self.host.now)
        posters: list[Callable[[Page], None]] = [self._draw_title]
        if any(first.points is not None for first in board):
            posters.append(partial(self._draw_todays_best, board))
        if self._standings():
            posters.append(self._draw_leaderboard)
        self._posters = [(self.host.now + turn * _POSTER_SECONDS, poster) for turn, poster in enumerate(posters, 1)]

    def _draw_title(self, page: Page) -> None:
        cafe = self.parts.config.cafe.name
        top = 66 if has_sign(page, cafe) else 40
        draw_sign(page, cafe, Area(80, 4, 640, 60))
        page.text(_("Up&Down"), Area(20, top, 760, 80), Type("serif", 70, GOLD))
        page.text(_("Bid your tricks. Take exactly that many."), Area(20, top + 80, 760, 34), BODY.but(size=26))
        page.still("spread", None, lambda: _draw_spread(page))

    def _draw_todays_best(self, board: list[FirstTry], page: Page) -> None:
        self._draw_heading(page, _("Daily challenge: today's best"))
        draw_daily_board(page, _SHEET.inset(90, 0), board, self.parts.store, may_show=self._is_regular)

    def _draw_leaderboard(self, page: Page) -> None:
        self._draw_heading(page, _("Leaderboard"))
        draw_standings(page, _SHEET, self._standings(), self.parts.store, may_show=self._is_regular)

    def _draw_heading(self, page: Page, words: str) -> None:
        cafe = self.parts.config.cafe.name
        title = Area(16, 8, 440, 42) if has_sign(page, cafe) else Area(130, 8, 540, 42)
        page.text(words, title, TITLE.but(GOLD))
        draw_sign(page, cafe, _SIGN, "right")

    def _draw_table(self, page: Page) -> None:
        playback = self._playback
        names = faces(_PLAYERS, self.parts.store)
        frame = TableFrame(playback.t, playback.before, playback.moment, layout.alone(CLASSIC.players, 0), names, 0)
        draw_cloth(page, frame)
        draw_sign(page, self.parts.config.cafe.name, _SIGN, "right")
        if not frame.deal.bidding and frame.before.deal.cards_left(0) <= _FEW_CARDS:
            page.text(_("Up&Down"), Area(12, 340, 222, 124), Type("serif", 42, GOLD))
            page.text(_("Bid your tricks. Take exactly that many."), Area(570, 340, 214, 124), BODY.but(size=24))
        self._draw_invitation(page, Area(226, 267, 566, 52))
        draw_cards(page, frame)
        page.wake_at(min(playback.wakes_at, self._opponents.wakes_at))

    def _draw_invitation(self, page: Page, box: Area) -> None:
        page.panel(box, PRIMARY.finish)
        both = "  ·  ".join(catalog(language).gettext(_INVITATION) for language in LANGUAGES)
        caption(page, box.inset(10, 4), both, Type("bold", 24, INK), "hand")
        page.control(Control("wake", box, self.back, default=True))

    def _is_regular(self, name: str) -> bool:
        people = self.parts.league.people
        return people is not None and people.is_regular(name)

    def _standings(self) -> tuple[Ranked, ...]:
        """Return the board of games played on the box or, if that is empty, the board for real cards."""
        people = self.parts.league.people
        return (people.board() or people.board(real_cards=True)) if people else ()

    def _start_a_game(self) -> None:
        """Start a new game, and play it unseen up to the first deal that is shown."""
        game = Game.shuffled(CLASSIC, self.parts.random)
        while game.turn is not None and game.deal.number < _DEAL_NUMBERS[0]:
            game = game.after(choose(game.view(game.turn), Level.NOVICE, 0))
        table = unsaved_table(new_match(_PLAYERS, game))
        self._playback = Playback(table.moment(Dealt(_DEAL_NUMBERS[0])), self.host.now, cue=lambda name: None)
        self._opponents = Opponents(table, self.parts.thinker, self.parts.random)
        table.listen(self._playback.add)


def _draw_spread(page: Page) -> None:
    for index, code in enumerate(_SPREAD):
        angle = 4 * (index - len(_SPREAD) // 2)
        centre = 400 + 900 * sin(radians(angle)), 1162 - 900 * cos(radians(angle))
        page.card(Card.parse(code), centre, angle=-angle)
