"""The score sheet, the results and the scorekeeper, with the widest names and the worst scores there can be."""

from functools import partial

from kiosk.game import BACKYARD, CLASSIC, Bids, Game, Match, Player, Rules, Sheet, Tally, with_item
from kiosk.inputs import Phase
from kiosk.ui import routes
from kiosk.ui.gallery.studio import SOLO, Scene, Studio, played_game
from kiosk.ui.paper.deal_result import DealResult
from kiosk.ui.paper.result import Result
from kiosk.ui.paper.sheet_screen import SheetScreen
from kiosk.ui.screen import Screen

Players = tuple[Player, ...]

FRIENDS = (Player("Ольга"), Player("Max"), Player("Катя"))
WIDE = (Player("Щ" * 12), Player("W" * 12), Player("Ж" * 12))
GUESTS = (Player(), Player(), Player())
HOUSE = Rules(short=True, paid_pass=True, hook=True)


def sheet_after(deals: int, rules: Rules = CLASSIC) -> Sheet:
    sheet = played_game(0, rules).sheet
    return sheet._replace(lines=sheet.lines[:deals])


def rout(deals: int = CLASSIC.deals) -> Sheet:
    """Everyone bids every trick, and the first seat takes them all."""
    sheet = Sheet(CLASSIC, 0)
    for size in CLASSIC.hand_sizes[:deals]:
        sheet = sheet.written((size, size, size), (size, 0, 0))
    return sheet


def all_level() -> Sheet:
    """Each seat gains the same in one deal, and in all the others everyone falls one trick short."""
    sheet = Sheet(CLASSIC, 0).written((1, 1, 1), (1, 0, 0)).written((0, 0, 2), (0, 0, 2))
    for size in CLASSIC.hand_sizes[2:-1]:
        sheet = sheet.written((size, 2, 1), (size - 1, 1, 0))
    return sheet.written((1, 1, 1), (0, 1, 0))


def _show(studio: Studio, screen: Screen, seconds: float = 10) -> None:
    studio.stage.push(screen)
    studio.wait(0)
    studio.wait(seconds)


def sheet(studio: Studio, deals: int = 16, rules: Rules = CLASSIC, players: Players = SOLO) -> None:
    _show(studio, SheetScreen(studio.stage, sheet_after(deals, rules), players))


def sheet_of_rout(studio: Studio) -> None:
    _show(studio, SheetScreen(studio.stage, rout(), WIDE))


def touched(scene: Scene, x: float, y: float, studio: Studio) -> None:
    scene(studio)
    studio.touch(Phase.DOWN, (x, y))
    studio.touch(Phase.UP, (x, y))


def tapped(scene: Scene, ids: str, studio: Studio, seconds: float = 10) -> None:
    scene(studio)
    studio.tap(*ids.split())
    studio.wait(seconds)


def deal(studio: Studio, number: int, seconds: float = 10, players: Players = SOLO) -> None:
    _show(studio, DealResult(studio.stage, sheet_after(number), players), seconds)


def deal_of_rout(studio: Studio) -> None:
    _show(studio, DealResult(studio.stage, rout(9), WIDE))


def _deal_of_misere(studio: Studio) -> None:
    _show(studio, DealResult(studio.stage, sheet_after(13, Rules(short=True, misere=True, golden=True)), SOLO))


def result(studio: Studio, game: Game | Tally, players: Players, seconds: float = 10) -> None:
    match = Match.of("0" * 16, players, game)
    studio.stage.parts.store.save(match)
    studio.stage.reset(Result(studio.stage, match))
    studio.wait(0)
    studio.wait(seconds)


def solo_result(studio: Studio, place: int, seconds: float = 10) -> None:
    game = played_game(0)
    result(studio, game, with_item((SOLO[1],) * 3, game.sheet.places.index(place), Player()), seconds)


def shared_first(studio: Studio) -> None:
    sheet = Sheet(HOUSE, 0)
    for size in HOUSE.hand_sizes:
        sheet = sheet.written((0, 0, size - 1), (0, 0, size))
    result(studio, Tally(sheet), FRIENDS)


def not_saved(studio: Studio) -> None:
    studio.lose_the_data_folder()
    solo_result(studio, place=2)


def keeper(
    studio: Studio, deals: int, bids: Bids = CLASSIC.no_bids, rules: Rules = CLASSIC, players: Players = FRIENDS
) -> None:
    studio.stage.open(routes.Start(Match.of("0" * 16, players, Tally(sheet_after(deals, rules), bids))))
    studio.wait(0)


_bids_made = partial(keeper, deals=4, bids=(2, 1, 2))
_hook = partial(keeper, deals=7, rules=BACKYARD, players=WIDE)

SCENES: dict[str, Scene] = {
    "sheet": sheet,
    "sheet-empty": partial(sheet, deals=0),
    "sheet-explained": partial(touched, partial(sheet, deals=11, players=FRIENDS), 450, 185),
    "sheet-short": partial(sheet, deals=7, rules=HOUSE, players=FRIENDS),
    "sheet-widest": sheet_of_rout,
    "sheet-widest-explained": partial(touched, sheet_of_rout, 700, 290),
    "sheet-race": partial(tapped, sheet, "turn-over"),
    "sheet-race-early": partial(tapped, partial(sheet, deals=4, rules=HOUSE), "turn-over"),
    "sheet-race-widest": partial(tapped, sheet_of_rout, "turn-over"),
    "deal-result": partial(deal, number=6),
    "deal-result-writing": partial(deal, number=8, seconds=2.7, players=FRIENDS),
    "deal-result-formula": partial(tapped, deal_of_rout, "formula"),
    "deal-result-misere": _deal_of_misere,
    "deal-result-first": partial(deal, number=1),
    "deal-result-last": partial(deal, number=16, players=GUESTS),
    "deal-result-widest": deal_of_rout,
    "result-won": partial(solo_result, place=1),
    "result-celebration": partial(solo_result, place=1, seconds=1.75),
    "result-lost": partial(solo_result, place=3),
    "result-not-saved": not_saved,
    "result-shared": shared_first,
    "result-all-level": lambda studio: result(studio, Tally(all_level()), GUESTS),
    "result-widest": lambda studio: result(studio, Tally(rout()), WIDE),
    "scorekeeper-start": partial(keeper, deals=0, players=GUESTS),
    "scorekeeper-blind": partial(tapped, partial(keeper, deals=8), "bid-3"),
    "scorekeeper-tricks": partial(tapped, _bids_made, "took-2"),
    "scorekeeper-writing": partial(tapped, _bids_made, "took-2 took-1", seconds=0.7),
    "scorekeeper-too-many": partial(tapped, _bids_made, "took-4 took-3"),
    "scorekeeper-widest": _hook,
    "scorekeeper-hook": partial(tapped, _hook, "bid-3 bid-3 bid-2"),
    "scorekeeper-last": partial(tapped, partial(keeper, deals=15, bids=(1, 0, 0)), "took-1 took-0"),
    "scorekeeper-correction": partial(tapped, _bids_made, "correct earlier bid-0-plus"),
    "scorekeeper-correction-refused": partial(tapped, _hook, "correct took-1-plus"),
}
