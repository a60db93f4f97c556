"""Real cards for two to six, and sheets with special deals."""

from functools import partial
from random import Random

from kiosk.gallery.harness import Harness, Scene
from kiosk.gallery.scenes_paper import FRIENDS, result, tapped, touched
from kiosk.game import CLASSIC, Match, Player, Rules, Sheet, Special, Tally
from kiosk.ui import routes

COMPANY = (*FRIENDS, Player("Александрина"), Player("Maximilianus"), Player())
SPECIAL = Rules.from_names(Special, CLASSIC.players)
TWO, THREE, FOUR, FIVE, SIX = map(Rules.traditional, range(2, 7))


def kept(rules: Rules, deals: int | None = None) -> Tally:
    """A believable game with real cards, after so many deals or all."""
    chance, tally = Random(rules.players), Tally(Sheet(rules, 0))
    for terms in rules.schedule[:deals]:
        winners = chance.choices(rules.seats, k=terms.size)
        while (seat := tally.bidder) is not None:
            hope = winners.count(seat) + chance.uniform(-0.9, 0.9)
            tally = tally.with_bid(min((abs(bid - hope), bid) for bid in rules.legal_bids(terms.size, tally.bids))[1])
        tally = tally.with_tricks(tuple(map(winners.count, rules.seats)))
    return tally


def _set_up(harness: Harness) -> None:
    harness.host.open(routes.NewGame(real_cards=True))
    harness.wait(0)


def _sheet(rules: Rules, deals: int | None, harness: Harness) -> None:
    harness.host.open(routes.ScoreSheet(kept(rules, deals).sheet, COMPANY[: rules.players]))
    harness.wait(0)
    harness.wait(10)


def keeper(rules: Rules, deals: int, harness: Harness) -> None:
    harness.host.open(routes.Start(Match.of("0" * 16, COMPANY[: rules.players], kept(rules, deals))))
    harness.wait(0)


def ended(rules: Rules, harness: Harness) -> None:
    result(harness, kept(rules), COMPANY[: rules.players])


def _past_games(harness: Harness) -> None:
    for rules in (TWO, FOUR, FIVE, SIX):
        harness.store.games.save(Match.of(f"{rules.players:016x}", COMPANY[: rules.players], kept(rules)))
    harness.host.open(routes.Leaderboard())
    harness.wait(0)
    harness.tap("past-games")


SCENES: dict[str, Scene] = {
    "company-set-up": _set_up,
    "company-set-up-six": partial(tapped, _set_up, "people-6 dealer-4 misere"),
    "company-sheet-special": partial(_sheet, SPECIAL._replace(paid_pass=True), None),
    "company-sheet-four": partial(touched, partial(_sheet, FOUR, 30), 450, 125),
    "company-sheet-six": partial(_sheet, SIX, None),
    "company-race-six": partial(tapped, partial(_sheet, SIX, None), "turn-over"),
    "company-sheet-classic": partial(_sheet, SPECIAL._replace(players=4, short=True, hook=True), 9),
    "company-keeper-two": partial(keeper, TWO, 26),
    "company-keeper-five": partial(tapped, partial(keeper, FIVE, 28), "took-2"),
    "company-keeper-six": partial(tapped, partial(keeper, SIX, 23), "bid-1 bid-0"),
    "company-correction-six": partial(tapped, partial(keeper, SIX, 23), "correct"),
    "company-result-two": partial(ended, TWO),
    "company-result-six": partial(ended, SIX),
    "company-past-games": _past_games,
    "company-past-sheet": partial(tapped, _past_games, "game-4"),
}
