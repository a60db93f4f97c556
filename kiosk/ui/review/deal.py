"""Shows one deal of a finished game move by move, with all hands open and the coach's comments."""

from concurrent.futures import Future
from functools import partial

from kiosk.bots.advice import Hint
from kiosk.bots.verdict import JudgedMove, was_bad_luck
from kiosk.game import Deal, Move, Player
from kiosk.i18n import _, ngettext
from kiosk.session.judge import Progress, VerdictRequest
from kiosk.text.coach import explain, move_name
from kiosk.text.names import Face, faces
from kiosk.text.table import TRUMP_IS, WORDING
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import ALERT, BODY, CORAL, CREAM, GLASS, GOLD, LABEL, PRIMARY, SMALL, Finish, Type
from kiosk.ui.kit.widgets import CORNER, button
from kiosk.ui.review.open_hands import Position, draw_open_hands
from kiosk.ui.review.retry import retry_screen
from kiosk.ui.screen import Host, Screen

_TRACK = Area(400, 10, 326, 38)
_ROUND_GAP = 0.6  # Between two rounds of moves on the track, as a share of the room for a dot.
_REMARK = Area(6, 357, 788, 58)
_BUTTONS = Area(6, 420, 788, 54)


class DealReview(Screen):
    """The screen that steps through one deal."""

    patience = 2.0

    def __init__(
        self,
        host: Host,
        players: tuple[Player, ...],
        request: VerdictRequest,
        number: int,
        you: bool,
        place: int | None,
    ) -> None:
        """Open deal `number` at its move `place`, counted from 1.

        If `place` is None, open it at the costliest mistake, or before the first move if there is no mistake.
        """
        super().__init__(host)
        self._players = players
        self._request = request
        self._you = you
        self._deal = request.game.deals[number - 1]
        worst = max(self._mistakes.values(), key=lambda mistake: mistake.cost, default=None)
        self._shown = place or (worst.place if worst else 0)  # How many moves have been made.
        self._reasons: dict[int, Future[Hint | None]] = {}  # By a mistake's place.

    @property
    def _mistakes(self) -> dict[int, JudgedMove]:
        """The deal's known mistakes, by their place."""
        return {mistake.place: mistake for mistake in self._request.verdict.of_deal(self._deal.number).mistakes}

    def update(self) -> None:
        mistake = self._mistakes.get(self._shown)
        if mistake and self._shown not in self._reasons:
            view, played = mistake.decision
            self._reasons[self._shown] = self.parts.thinker.ask_reason(view, mistake.best, played)

    def draw(self, page: Page) -> None:
        mistakes = self._mistakes
        named = faces(self._players, self.parts.store, self._you)
        remark = self._remark(mistakes, named)
        key = (self._shown, tuple(mistakes), remark, named)
        page.still("deal-review", key, partial(self._draw_all, page, mistakes, remark, named))

    def _draw_all(self, page: Page, mistakes: dict[int, JudgedMove], remark: str, named: tuple[Face, ...]) -> None:
        position = self._position()
        mistake = mistakes.get(self._shown)
        title = _("Deal {number} of {deals}").format(number=self._deal.number, deals=self._request.game.rules.deals)
        page.cloth()
        button(page, "back", CORNER, "", self.back, icon="back")
        page.text(title, Area(72, 7, 320, 24), Type("serif", 21, CREAM), "left")
        page.text(_kind_and_trump(self._deal), Area(72, 32, 320, 20), SMALL, "left")
        self._draw_track(page, mistakes)
        draw_open_hands(page, position, named, self._request.seat, list(mistakes.values()))
        page.panel(_REMARK, ALERT if mistake else GLASS)
        upper, lower = _REMARK.inset(8, 4).rows(2, 0)
        page.text(
            _better_move_words(mistake) if mistake else _move_words(position.move, named), upper, LABEL.but(size=18)
        )
        page.text(remark, lower, BODY.but(size=17))
        self._draw_buttons(page, sorted(mistakes))

    def _draw_track(self, page: Page, mistakes: dict[int, JudgedMove]) -> None:
        """Draw a dot for each move, grouped by round. A mistake is a tall one."""
        count = len(self._deal.moves)
        players = self._deal.players
        steps = count + _ROUND_GAP * (count // players - 1)
        pitch = min(10, (_TRACK.w - 20) / steps)
        track = _TRACK._replace(x=_TRACK.right - steps * pitch - 20, w=steps * pitch + 20)
        dot = round(0.7 * pitch)
        page.panel(track, GLASS)
        for index in range(count):
            centre = (track.x + 10 + pitch * (index + 0.5 + _ROUND_GAP * (index // players)), track.centre[1])
            if index + 1 in mistakes:
                page.panel(Area.around(centre, dot, 22), Finish((*CORAL, 255), 3))
            else:
                tint = (*GOLD, 255) if index < self._shown else (*CREAM, 80)
                page.panel(Area.around(centre, dot, dot), Finish(tint, 3))

    def _draw_buttons(self, page: Page, mistakes: list[int]) -> None:
        shown = self._shown
        last = len(self._deal.moves)
        row = _BUTTONS
        # At either end a step goes round, so that the focus never slips onto another button.
        earlier = partial(self._show, shown - 1 if shown > 0 else last)
        later = partial(self._show, shown + 1 if shown < last else 0)
        button(page, "earlier", row._replace(w=90), "", earlier, icon="back")
        label = _("Next move") if shown < last else _("From the start")
        icon = "next" if shown < last else "restart"
        button(page, "later", row._replace(x=104, w=196), label, later, icon=icon, look=PRIMARY, default=True, size=19)
        others = [place for place in mistakes if place > shown] + [place for place in mistakes if place < shown]
        jump = partial(self._show, others[0]) if others else None
        button(page, "mistake", row._replace(x=308, w=206), _("Next mistake"), jump, icon="flag", size=19)
        label = _("Try again from here") if shown in mistakes else _("Try this deal again")
        retry = partial(self._retry, shown - 1 if shown in mistakes else 0)
        button(page, "retry", row._replace(x=522, w=272), label, retry, icon="cards", size=19)

    def _position(self) -> Position:
        game = self._request.game
        number = self._deal.number
        deal = game.before_deal(number).deal
        moves = self._deal.moves[: self._shown]
        for move in moves:
            deal = deal.after(move)
        line = game.sheet.lines[number - 1] if deal.over else None
        return Position(deal, moves[-1] if moves else None, game.hands[number - 1], line)

    def _remark(self, mistakes: dict[int, JudgedMove], named: tuple[Face, ...]) -> str:
        """Return what the coach says of the move on show or, if it was no choice of the guest's, of the deal."""
        if self._shown in mistakes:
            asked = self._reasons.get(self._shown)
            if not (asked and asked.done()):
                return "…"
            reason = asked.result()
            return explain(reason, [face.name for face in named]) if reason else _("The coach is away")
        choices = self._request.verdict.of_deal(self._deal.number).choices
        choice = next((choice for choice in choices if choice.place == self._shown), None)
        if choice is None:
            return self._summary(len(mistakes))
        return _better_move_words(choice) if choice.cost else _("Well played: {how}.").format(how=praise(choice))

    def _summary(self, mistakes: int) -> str:
        request = self._request
        number = self._deal.number
        progress = request.progress(number)
        if progress is not Progress.DONE:
            return _("The coach is thinking…") if progress is Progress.THINKING else _("The coach is away")
        if mistakes:
            return ngettext(
                "The coach found {count} mistake, judging by what could be seen at the time.",
                "The coach found {count} mistakes, judging by what could be seen at the time.",
                mistakes,
            ).format(count=mistakes)
        if was_bad_luck(request.game, request.seat, number, request.verdict):
            return _("Bad luck: there was no mistake, judging by what could be seen at the time.")
        return _("The coach found no clear mistake here.")

    def _show(self, moves: int) -> None:
        self._shown = moves

    def _retry(self, kept: int) -> None:
        request = self._request
        self.host.push(retry_screen(self.host, self._players, request.game, request.seat, self._deal.number, kept))


def praise(found: JudgedMove) -> str:
    """Say by how much a best move beat the likeliest wrong one."""
    words = ngettext("{count} point better than {move}", "{count} points better than {move}", found.saving)
    return words.format(count=found.saving, move=move_name(found.temptation))


def _better_move_words(wrong: JudgedMove) -> str:
    words = ngettext("Better: {move}, by about {count} point.", "Better: {move}, by about {count} points.", wrong.cost)
    return words.format(move=move_name(wrong.best), count=wrong.cost)


def _kind_and_trump(deal: Deal) -> str:
    """Say what kind of deal it is, and name the trump unless that kind settles it."""
    terms = [_(WORDING[deal.special].reminder)] if deal.special else []
    if deal.turned or not deal.special:
        terms.append(_(TRUMP_IS[deal.trump]) if deal.trump else _("No trump"))
    if deal.blind:
        terms.append(_("blind"))
    return " · ".join(terms)


def _move_words(move: Move | None, named: tuple[Face, ...]) -> str:
    return f"{named[move.seat].name}: {move_name(move)}" if move else _("The cards as they were dealt")
