"""The review of a finished game, and a deal tried again. The findings are made up, to spare a whole review's work."""

from concurrent.futures import Future
from functools import partial

from kiosk.background import at_once
from kiosk.bots.advice import Contrast, Mistake, Review, Why
from kiosk.bots.inline import InlineThinker
from kiosk.bots.questions import decisions
from kiosk.game import CLASSIC, Bid, Game, Level, Player, Rules
from kiosk.ui import routes
from kiosk.ui.gallery.guest import play_on
from kiosk.ui.gallery.studio import Scene, Studio, played_game, sample_match

_ALONE = (Player(), Player(level=Level.EXPERT), Player(level=Level.MASTER))
_FRIENDS = (Player("Александрина"), Player("Max"), Player("Константин М"))


class _QuickCoach(InlineThinker):
    """Blames the bid and the first free card of deal 8."""

    def ask_review(self, game: Game, seat: int, *, deal: int | None = None) -> Future[Review | None]:
        mistakes = []
        for revision, view, played in list(decisions(game, seat, 8))[:2]:
            better = view.legal_moves[(view.legal_moves.index(played) + 1) % len(view.legal_moves)]
            why, whose = (Why.LESS_OVER, seat) if isinstance(played, Bid) else (Why.LEAVES_SHORT, (seat + 2) % 3)
            chances = sorted((0.23, 0.61), reverse=whose != seat)
            mistakes.append(Mistake(revision, played, better, 21.4, why, contrast=Contrast(played, whose, *chances)))
        return at_once(lambda: Review(tuple(mistakes)))


def overview(studio: Studio, players: tuple[Player, ...] = _ALONE, rules: Rules = CLASSIC) -> None:
    studio.stage.parts = studio.stage.parts._replace(thinker=_QuickCoach())
    studio.stage.open(routes.Review(sample_match(played_game(0, rules), players)))
    studio.wait(0)


def mistake(in_the_bid: bool, studio: Studio) -> None:
    overview(studio, _ALONE if in_the_bid else _FRIENDS)
    studio.tap("deal-8", *(() if in_the_bid else ("mistake",)))


def _then(*taps: str) -> Scene:
    def scene(studio: Studio) -> None:
        overview(studio)
        studio.tap(*taps)

    return scene


def _special(studio: Studio, *taps: str) -> None:
    overview(studio, _FRIENDS, Rules(no_trump=True, misere=True, golden=True))
    studio.tap(*taps)


def _retry(studio: Studio) -> None:
    _then("deal-5", "retry")(studio)
    studio.until(lambda: studio.has("hint"))


def _retried(studio: Studio) -> None:
    _then("deal-2", "retry")(studio)
    while not studio.has("once-more"):
        play_on(studio, patience=1)


SCENES: dict[str, Scene] = {
    "review-deals": overview,
    "review-whose": partial(overview, players=_FRIENDS),
    "review-short": partial(overview, rules=Rules(short=True)),
    "review-special": _special,
    "review-special-misere": lambda studio: _special(studio, "deal-21", *["later"] * 5),
    "review-dealt": _then("deal-9"),
    "review-bid": partial(mistake, True),
    "review-card": partial(mistake, False),
    "review-trick": _then("deal-7", *["later"] * 9),
    "review-end": _then("deal-7", "earlier"),
    "review-retry": _retry,
    "review-retried": _retried,
}
