"""Scenes of the score sheet, the results and real cards for two to six, with the widest names and worst scores."""

from functools import partial
from random import Random

from kiosk.gallery.harness import SOLO, Harness, Scene, opening, played_game, steps, wait
from kiosk.game import BACKYARD, CLASSIC, Bids, Game, Match, Player, Rules, Sheet, Special, Tally, with_item
from kiosk.inputs import Phase
from kiosk.ui import routes
from kiosk.ui.paper.result import ResultScreen

Players = tuple[Player, ...]

FRIENDS = (Player("Ольга"), Player("Max"), Player("Катя"))
WIDE = (Player("Щ" * 12), Player("W" * 12), Player("Ж" * 12))
GUESTS = (Player(), Player(), Player())
SHORT_BACKYARD = Rules(short=True, paid_pass=True, hook=True)
COMPANY = (*FRIENDS, Player("Александрина"), Player("Maximilianus"), Player())
SPECIAL = Rules.from_names(Special, CLASSIC.players)
TWO = Rules.traditional(2)
FOUR = Rules.traditional(4)
FIVE = Rules.traditional(5)
SIX = Rules.traditional(6)


def sheet_after(deals: int, rules: Rules = CLASSIC) -> Sheet:
    sheet = played_game(0, rules).sheet
    return sheet._replace(lines=sheet.lines[:deals])


def rout(deals: int = CLASSIC.deals) -> Sheet:
    """Return a sheet on which everyone bids every trick, and the first seat takes them all."""
    sheet = Sheet(CLASSIC, 0)
    for size in CLASSIC.hand_sizes[:deals]:
        sheet = sheet.written((size, size, size), (size, 0, 0))
    return sheet


def all_level() -> Sheet:
    """Return the sheet of a game that ends with all three seats level."""
    sheet = Sheet(CLASSIC, 0).written((1, 1, 1), (1, 0, 0)).written((0, 0, 2), (0, 0, 2))
    for size in CLASSIC.hand_sizes[2:-1]:
        sheet = sheet.written((size, 2, 1), (size - 1, 1, 0))
    return sheet.written((1, 1, 1), (0, 1, 0))


def _show_sheet(harness: Harness, sheet: Sheet, players: Players) -> None:
    harness.open(routes.ScoreSheet(sheet, players))
    harness.wait(10)


def sheet(harness: Harness, deals: int = 16, rules: Rules = CLASSIC, players: Players = SOLO) -> None:
    _show_sheet(harness, sheet_after(deals, rules), players)


def sheet_of_rout(harness: Harness) -> None:
    _show_sheet(harness, rout(), WIDE)


def _touch(x: float, y: float) -> Scene:
    return steps(lambda harness: harness.touch(Phase.DOWN, (x, y)), lambda harness: harness.touch(Phase.UP, (x, y)))


def _settled(*sequence: Scene | str) -> Scene:
    """Take these steps, and then wait until nothing moves any more."""
    return steps(*sequence, wait(10))


def result(harness: Harness, game: Game | Tally, players: Players, seconds: float = 10) -> None:
    match = Match.of("0" * 16, players, game)
    harness.host.parts.store.games.save(match)
    harness.host.reset(ResultScreen(harness.host, match))
    harness.wait(0)
    harness.wait(seconds)


def solo_result(harness: Harness, place: int, seconds: float = 10) -> None:
    """Show the result of a game against two animals, in which the guest has this place."""
    game = played_game(0)
    result(harness, game, with_item((SOLO[1],) * 3, game.sheet.places.index(place), Player()), seconds)


def shared_first(harness: Harness) -> None:
    sheet = Sheet(SHORT_BACKYARD, 0)
    for size in SHORT_BACKYARD.hand_sizes:
        sheet = sheet.written((0, 0, size - 1), (0, 0, size))
    result(harness, Tally(sheet), FRIENDS)


def not_saved(harness: Harness) -> None:
    harness.lose_the_data_folder()
    solo_result(harness, place=2)


def scorekeeper(
    harness: Harness, deals: int, bids: Bids = CLASSIC.no_bids, rules: Rules = CLASSIC, players: Players = FRIENDS
) -> None:
    harness.open(routes.Start(Match.of("0" * 16, players, Tally(sheet_after(deals, rules), bids))))


_bids_made = partial(scorekeeper, deals=4, bids=(2, 1, 2))
_with_the_hook = partial(scorekeeper, deals=7, rules=BACKYARD, players=WIDE)


def real_cards_game(rules: Rules, deals: int | None = None) -> Tally:
    """Return a believable game with real cards, after so many deals or after all of them."""
    chance = Random(rules.players)
    tally = Tally(Sheet(rules, 0))
    for terms in rules.schedule[:deals]:
        winners = chance.choices(rules.seats, k=terms.size)
        while (seat := tally.bidder) is not None:
            hope = winners.count(seat) + chance.uniform(-0.9, 0.9)
            _distance, nearest = min((abs(bid - hope), bid) for bid in rules.legal_bids(terms.size, tally.bids))
            tally = tally.with_bid(nearest)
        tally = tally.with_tricks(tuple(map(winners.count, rules.seats)))
    return tally


def _company_sheet(rules: Rules, deals: int | None, harness: Harness) -> None:
    _show_sheet(harness, real_cards_game(rules, deals).sheet, COMPANY[: rules.players])


def company_scorekeeper(rules: Rules, deals: int, harness: Harness) -> None:
    harness.open(routes.Start(Match.of("0" * 16, COMPANY[: rules.players], real_cards_game(rules, deals))))


def company_result(rules: Rules, harness: Harness) -> None:
    result(harness, real_cards_game(rules), COMPANY[: rules.players])


def _past_games(harness: Harness) -> None:
    for rules in (TWO, FOUR, FIVE, SIX):
        harness.store.games.save(Match.of(f"{rules.players:016x}", COMPANY[: rules.players], real_cards_game(rules)))
    harness.open(routes.Leaderboard())
    harness.tap("past-games")


_set_up = opening(routes.NewGame(real_cards=True))

SCENES: dict[str, Scene] = {
    "sheet": sheet,
    "sheet-empty": partial(sheet, deals=0),
    "sheet-explained": steps(partial(sheet, deals=11, players=FRIENDS), _touch(450, 185)),
    "sheet-short": partial(sheet, deals=7, rules=SHORT_BACKYARD, players=FRIENDS),
    "sheet-four": partial(sheet, deals=23, rules=FOUR, players=COMPANY[:4]),
    "sheet-widest": sheet_of_rout,
    "sheet-widest-explained": steps(sheet_of_rout, _touch(700, 290)),
    "sheet-race": _settled(sheet, "turn-over"),
    "sheet-race-early": _settled(partial(sheet, deals=4, rules=SHORT_BACKYARD), "turn-over"),
    "sheet-race-widest": _settled(sheet_of_rout, "turn-over"),
    "result-won": partial(solo_result, place=1),
    "result-celebration": partial(solo_result, place=1, seconds=1.75),
    "result-lost": partial(solo_result, place=3),
    "result-not-saved": not_saved,
    "result-shared": shared_first,
    "result-all-level": lambda harness: result(harness, Tally(all_level()), GUESTS),
    "result-four": lambda harness: result(harness, played_game(0, FOUR), (*SOLO, SOLO[1])),
    "result-widest": lambda harness: result(harness, Tally(rout()), WIDE),
    "scorekeeper-start": partial(scorekeeper, deals=0, players=GUESTS),
    "scorekeeper-blind": _settled(partial(scorekeeper, deals=8), "bid-3"),
    "scorekeeper-tricks": _settled(_bids_made, "took-2"),
    "scorekeeper-writing": steps(_bids_made, "took-2", "took-1", wait(0.7)),
    "scorekeeper-too-many": _settled(_bids_made, "took-4", "took-3"),
    "scorekeeper-widest": _with_the_hook,
    "scorekeeper-hook": _settled(_with_the_hook, "bid-3", "bid-3", "bid-2"),
    "scorekeeper-last": _settled(partial(scorekeeper, deals=15, bids=(1, 0, 0)), "took-1", "took-0"),
    "scorekeeper-correction": _settled(_bids_made, "correct", "earlier", "bid-0-plus"),
    "scorekeeper-correction-refused": _settled(_with_the_hook, "correct", "took-1-plus"),
    "scorekeeper-end-asks": _settled(_bids_made, "end"),
    "scorekeeper-ended-early": _settled(_bids_made, "end", "yes"),
    "scorekeeper-one-deal": _settled(partial(scorekeeper, deals=1), "end", "yes", "sheet"),
    "scorekeeper-one-deal-race": _settled(partial(scorekeeper, deals=1), "end", "yes", "sheet", "turn-over"),
    "company-set-up": _set_up,
    "company-set-up-six": _settled(_set_up, "people-6", "dealer-4", "misere"),
    "company-set-up-one-way": _settled(_set_up, "people-4", "one-way", "no-trump", "blind-deals", "misere", "golden"),
    "company-sheet-special": partial(_company_sheet, SPECIAL._replace(paid_pass=True), None),
    "company-sheet-four": steps(partial(_company_sheet, FOUR, 30), _touch(450, 125)),
    "company-sheet-six": partial(_company_sheet, SIX, None),
    "company-race-six": _settled(partial(_company_sheet, SIX, None), "turn-over"),
    "company-sheet-classic": partial(_company_sheet, SPECIAL._replace(players=4, short=True, hook=True), 9),
    "company-keeper-two": partial(company_scorekeeper, TWO, 26),
    "company-keeper-five": _settled(partial(company_scorekeeper, FIVE, 28), "took-2"),
    "company-keeper-six": _settled(partial(company_scorekeeper, SIX, 23), "bid-1", "bid-0"),
    "company-correction-six": _settled(partial(company_scorekeeper, SIX, 23), "correct"),
    "company-result-two": partial(company_result, TWO),
    "company-result-six": partial(company_result, SIX),
    "company-past-games": _past_games,
    "company-past-sheet": _settled(_past_games, "game-4"),
}
