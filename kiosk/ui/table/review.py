"""After a game: the decisions that cost the most, each replayed on the table with the better move."""

from concurrent.futures import Future
from functools import partial

from kiosk.bots.advice import Mistake, Review
from kiosk.bots.words import explain
from kiosk.game import Bid, Game, Match, Play
from kiosk.i18n import _, ngettext
from kiosk.session.table import Table
from kiosk.ui.kit.cardstock import CARD_HEIGHT
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CREAM, GLASS, LIT_GLASS, PRIMARY, TITLE, Type
from kiosk.ui.kit.widgets import CORNER, button, header
from kiosk.ui.names import faces
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table import layout
from kiosk.ui.table.bidding import draw_bids_so_far
from kiosk.ui.table.cloth import draw_cards, draw_cloth
from kiosk.ui.table.marks import frame, tag
from kiosk.ui.table.playback import Playback
from kiosk.ui.table.tableau import Tableau

_VERDICT = Box(220, 250, 572, 54)


class ReviewScreen(Screen):
    """Asks whose game to look at, waits for the coach, and then hands over to `MistakeScreen`."""

    def __init__(self, stage: Host, match: Match) -> None:
        super().__init__(stage)
        if not isinstance(match.game, Game):
            raise TypeError("a game with real cards cannot be reviewed")
        self._match, self._game = match._replace(phones=("", "", "")), match.game
        self._answer: Future[Review | None] | None = None
        if len(match.people) == 1:
            self._ask(match.people[0])

    def update(self) -> None:
        if self._answer and self._answer.done() and (review := self._answer.result()) and review.mistakes:
            self.stage.replace(MistakeScreen(self.stage, self._match, self._game, review.mistakes))

    def draw(self, page: Page) -> None:
        header(page, _("Review"), self.back, default=True)
        page.panel(Box(120, 110, 560, 260), GLASS)
        page.portrait("master-0", (400, 110), 88)
        if self._answer is None:
            self._draw_choice(page)
            return
        if not self._answer.done():
            title, body = _("The coach is thinking…"), _("Every move is judged by what you could see at the time.")
        elif self._answer.result() is None:
            title, body = _("The coach is away"), _("Try again in a minute.")
        else:
            title, body = _("Well played"), _("No move was clearly wrong. There is nothing to blame but the cards.")
        page.text(title, Box(140, 180, 520, 44), TITLE)
        page.text(body, Box(170, 232, 460, 90), BODY.but(size=21))

    def back(self) -> None:
        if self._answer:
            self._answer.cancel()
        super().back()

    def _draw_choice(self, page: Page) -> None:
        page.text(_("Whose game?"), Box(140, 180, 520, 44), TITLE)
        people, names = self._match.people, faces(self._match.players, self.parts.store)
        for seat, box in zip(people, Box(140, 262, 520, 64).columns(len(people)), strict=True):
            button(page, f"seat-{seat}", box, names[seat].name, partial(self._ask, seat))

    def _ask(self, seat: int) -> None:
        self._answer = self.parts.thinker.ask_review(self._game, seat)


class MistakeScreen(Screen):
    def __init__(self, stage: Host, match: Match, game: Game, mistakes: tuple[Mistake, ...]) -> None:
        super().__init__(stage)
        self._match, self._game, self._mistakes = match, game, mistakes
        self._replay(0)

    def update(self) -> None:
        self._playback.advance(self.stage.now, self.stage.pace)

    def skip(self) -> None:
        self._playback.skip()

    def draw(self, page: Page) -> None:
        playback, mistake = self._playback, self._mistakes[self._index]
        seat, names = mistake.played.seat, faces(self._match.players, self.parts.store)
        tableau = Tableau(playback.t, playback.before, playback.moment, layout.by_seat(layout.SOLO, seat), names, seat)
        draw_cloth(page, tableau)
        if tableau.deal.bidding:
            draw_bids_so_far(page, tableau.deal, (400, 140))
        marking = playback.resting and isinstance(mistake.played, Play)
        draw_cards(page, tableau, hand=not marking)
        if marking:
            _draw_marked_hand(page, tableau, mistake)
        if playback.resting:
            page.panel(_VERDICT, LIT_GLASS)
            page.text(f"{_verdict(mistake)}\n{explain(mistake.hint)}", _VERDICT.inset(8, 4), Type("sans", 17, CREAM))
        button(page, "back", CORNER, "", self.back, icon="back")
        page.text(f"{self._index + 1} / {len(self._mistakes)}", Box(480, 10, 90, 38), BODY)
        last = self._index == len(self._mistakes) - 1
        act = self.back if last else partial(self._replay, self._index + 1)
        button(page, "next", Box(580, 5, 150, 48), _("Done") if last else _("Next"), act, look=PRIMARY, default=True)
        page.wake_at(playback.wakes_at)

    def _replay(self, index: int) -> None:
        """Wind back to the start of the trick or bidding, and play up to the decision."""
        self._index, revision = index, self._mistakes[index].revision
        position = self._game.rewound(revision)
        deal = position.deal
        start = revision - (len(deal.moves) if deal.bidding else len(deal.trick.cards))
        table = Table(self._match._replace(game=self._game.rewound(start)), save=lambda match: None)
        self._playback = Playback(table.moment(), self.stage.now, self.stage.cue)
        table.listen(self._playback.add)
        for move in self._game.moves[start:revision]:
            table.submit(move, table.revision)
        self.stage.guard()


def _draw_marked_hand(page: Page, tableau: Tableau, mistake: Mistake) -> None:
    seat = mistake.played.seat
    for card, (x, y) in layout.slots(tableau.hand(seat)).items():
        better, played = mistake.better == Play(seat, card), mistake.played == Play(seat, card)
        if better:
            y -= 14
            frame(page, (x, y))
        page.card(card, (x, y), dimmed=not (better or played))
        if better or played:
            tag(page, (x, y + CARD_HEIGHT / 2 - 18), _("better") if better else _("played"), bright=better)


def _verdict(mistake: Mistake) -> str:
    count = max(1, round(mistake.cost))
    if isinstance(mistake.played, Bid) and isinstance(mistake.better, Bid):
        return ngettext(
            "Bidding {better} instead of {played} was worth about {count} point.",
            "Bidding {better} instead of {played} was worth about {count} points.",
            count,
        ).format(better=mistake.better.tricks, played=mistake.played.tricks, count=count)
    return ngettext(
        "The raised card was worth about {count} point more.",
        "The raised card was worth about {count} points more.",
        count,
    ).format(count=count)
