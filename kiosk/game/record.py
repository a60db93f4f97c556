"""The public game record: what `simulate --json` and `games --json` print."""

from typing import Any

from kiosk.game.cards import Hand
from kiosk.game.game import Game
from kiosk.game.match import Match
from kiosk.game.sheet import Line
from kiosk.game.tally import Tally

Record = dict[str, Any]


def match_record(match: Match) -> Record:
    game, rules = match.game, match.rules
    deals = _tally_deals(game) if isinstance(game, Tally) else _game_deals(game)
    for deal, terms in zip(deals, rules.schedule, strict=False):
        if terms.special:
            deal["kind"] = terms.special
        if terms.blind and (rules.traditional_sheet or rules.chosen_deals):
            deal["blind"] = True
    return {
        "id": match.id,
        "players": [{"name": player.name, "level": player.level} for player in match.players],
        "rules": list(rules.names),
        "marks": sorted(match.marks),
        "real_cards": isinstance(game, Tally),
        "deals": deals,
        "totals": list(match.sheet.totals),
    }


def _game_deals(game: Game) -> list[Record]:
    """Only the deals begun: the cards of later ones stay secret."""
    deals: list[Record] = [
        {
            "first": deal.first,
            "hands": [_codes(hand) for hand in hands],
            "bids": list(deal.bids),
            "plays": _codes(deal.plays),
            "taken": list(deal.taken),
        }
        for deal, hands in zip(game.deals, game.hands, strict=False)
    ]
    for deal, line in zip(deals, game.sheet.lines, strict=False):
        deal.update(_scores(line))
    return deals


def _tally_deals(tally: Tally) -> list[Record]:
    sheet = tally.sheet
    deals = [{"first": sheet.first_bidder(number), **_scores(line)} for number, line in enumerate(sheet.lines, 1)]
    if not tally.over:
        deals.append({"first": sheet.first_bidder(tally.number), "bids": list(tally.bids)})
    return deals


def _scores(line: Line) -> Record:
    return {name: list(getattr(line, name)) for name in ("bids", "taken", "relative", "absolute")}


def _codes(cards: Hand) -> list[str]:
    return [str(card) for card in cards]
