"""Runs a lesson: a page with an idea, a deal at the table that uses it, and so on until the pupil has won."""

from collections.abc import Callable
from functools import partial
from math import inf

from kiosk.game import Bid, Game, GameOver, Level, Match, Move, Player, with_item
from kiosk.i18n import N_, _
from kiosk.session.table import Table, new_match
from kiosk.text.names import faces
from kiosk.ui import routes
from kiosk.ui.help.lessons import PUPIL, Course, TaughtDeal, note_for
from kiosk.ui.help.pictures import NEXT, PREVIOUS, draw_dots, draw_help_page, draw_words
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GOLD, INK, PRIMARY
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.animation import CONFETTI_SECONDS, Timeline, draw_confetti
from kiosk.ui.paper.arithmetic import figure
from kiosk.ui.paper.highlights import draw_highlights
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table.deal_end import DealEnd
from kiosk.ui.table.drivers import Driver
from kiosk.ui.table.playback import TableFrame
from kiosk.ui.table.screen import TableScreen

_RIVALS_PAUSE = 0.4  # Seconds before a rival's card.
_WINNERS_CARD = Area(270, 150, 260, 130)


def begin_lesson(host: Host, course: Course) -> None:
    """Open the lesson over the present screen. It is not saved, and leaves the guests' own game as it is."""
    lesson = LessonGame(host, course, leave=partial(host.pop_to, host.screens[-1]))
    host.push(TableScreen(host, lesson, fresh=True))
    lesson.show_idea(0)


class _ScriptedTable(Table):
    """A table that takes only the moves of a game that has been played already, so every note stays true."""

    def __init__(self, played: Game, refuse: Callable[[], object]) -> None:
        rivals = (Player(level=Level.NOVICE),) * played.rules.players
        super().__init__(new_match(with_item(rivals, PUPIL, Player()), played.rewound()), save=lambda match: None)
        self._moves = played.moves
        self._refuse = refuse

    @property
    def next_move(self) -> Move | None:
        return None if self.match.over else self._moves[self._game.revision]

    def submit(self, move: Move, revision: int) -> bool:
        if move == self.next_move:
            return super().submit(move, revision)
        self._refuse()
        return False


class LessonGame(Driver):
    """The driver of a lesson's table: it makes the rivals' moves, and tells the pupil theirs."""

    table: _ScriptedTable
    offers_help = False
    animals_talk = False
    patience = 3.0
    way_out = N_("End the lesson")

    def __init__(self, host: Host, course: Course, leave: Callable[[], object]) -> None:
        super().__init__(host, _ScriptedTable(course.played(), self._refuse))
        self.trump_from = course.trump_from
        self.bids_from = course.bids_from
        self._course = course
        self._leave = leave
        self._moves_at = inf

    @property
    def note(self) -> str:
        move = self.table.next_move
        return _(words) if move and (words := note_for(self._taught, move)) else ""

    @property
    def advised(self) -> Move | None:
        return self.table.next_move

    def advance(self, at_rest_since: float) -> bool:
        """Make the script's next move unless it is the pupil's to make. A bid comes at once, a card after a pause."""
        move = self.table.next_move
        self._moves_at = inf
        if isinstance(move, Bid) and not (move.seat == PUPIL and self._taught.bid_note):
            return self.table.submit(move, self.table.revision)
        if move is None or move.seat == PUPIL or at_rest_since == inf:
            return False
        self._moves_at = at_rest_since + _RIVALS_PAUSE * self.host.pace
        return self.host.now >= self._moves_at and self.table.submit(move, self.table.revision)

    def draw(self, page: Page) -> None:
        page.wake_at(self._moves_at)

    def show_result(self, ending: TableFrame) -> None:
        done = len(ending.moment.sheet.lines)
        if isinstance(ending.event, GameOver):
            self.host.replace(LessonWon(self.host, self._course, self.table.match))
            return
        if done < len(self._course.deals):
            self.show_idea(done)  # It waits beneath the result.
        self.host.push(DealEnd(self.host, ending, self.table.match, self._course.deals[done - 1].afterword))

    def show_idea(self, index: int) -> None:
        self.host.push(IdeaScreen(self.host, self._course, index, self._leave))

    @property
    def _taught(self) -> TaughtDeal:
        return self._course.deals[len(self.table.match.sheet.lines)]

    def _refuse(self) -> None:
        self.host.cue("refusal")
        self.host.toast(_("In the lesson, choose the one with the star."))


class IdeaScreen(Screen):
    """The page with the idea of the deal that comes next."""

    patience = LessonGame.patience

    def __init__(self, host: Host, course: Course, index: int, leave: Callable[[], object]) -> None:
        super().__init__(host)
        self._course = course
        self._index = index
        self._leave = leave

    def draw(self, page: Page) -> None:
        draw_help_page(page, self._course.deals[self._index].page, self.back)
        draw_dots(page, self._index, len(self._course.deals))
        button(page, "try-it", NEXT, _("Try it"), self.host.pop, icon="play", look=PRIMARY, default=True)

    def back(self) -> None:
        self._leave()


class LessonWon(Screen):
    """The last page of a lesson, which crowns the pupil and offers a real game."""

    def __init__(self, host: Host, course: Course, match: Match) -> None:
        super().__init__(host)
        self._course = course
        self._match = match
        self._confetti = Timeline(host, CONFETTI_SECONDS)
        host.cue("win")

    def draw(self, page: Page) -> None:
        page.still("lesson-won", None, lambda: self._draw_still(page))
        if not self._confetti.ended:
            draw_confetti(page, (400, 130), self._confetti.time(page))

    def _draw_still(self, page: Page) -> None:
        header(page, _("You win!"), self.back)
        sheet = self._match.sheet
        card = _WINNERS_CARD
        middle = card.centre[0]
        stationery.paper(page, card)
        stationery.disc(page, (middle, card.y), 122)
        page.portrait(faces(self._match.players, self.parts.store)[PUPIL].portrait, (middle, card.y), 112)
        page.icon("crown", (middle, card.y - 76), 38, GOLD)
        score = _("Score: {points}").format(points=figure(sheet.totals[PUPIL]))
        pen.write(page, score, Area(card.x, card.y + 66, card.w, 52), 48, INK)
        draw_highlights(page, sheet, {PUPIL: card})
        draw_words(page, self._course.last_words)
        button(page, "once-more", PREVIOUS, _("Once more"), self._repeat, icon="restart")
        button(page, "play", NEXT, _("Play"), self._play, icon="play", look=PRIMARY, default=True)

    def _repeat(self) -> None:
        self.host.pop()
        begin_lesson(self.host, self._course)

    def _play(self) -> None:
        self.host.pop()
        if not self._course.rules.traditional_sheet:  # The joker's lesson was opened from a new game's set-up.
            self.host.open(routes.NewGame())
