"""The public game record: what `simulate --json` and `games --json` print."""

from typing import Any

from kiosk.game.deal import Deal
from kiosk.game.game import Game, Hands
from kiosk.game.match import Match
from kiosk.game.moves import Play
from kiosk.game.rules import Rules
from kiosk.game.sheet import Line, Tally

Record = dict[str, Any]


def match_record(match: Match) -> Record:
    """A match as JSON data, finished or not."""
    game = match.game
    rules = match.rules
    deals = _tally_deals(game) if isinstance(game, Tally) else _game_deals(game)
    for deal, terms in zip(deals, rules.schedule, strict=False):
        if terms.special:
            deal["kind"] = terms.special
        if terms.blind and (rules.traditional_sheet or rules.chosen_deals):
            deal["blind"] = True
    record: Record = {
        "id": match.id,
        "players": [{"name": player.name, "level": player.level} for player in match.players],
        "rules": list(rules.names),
        "marks": sorted(match.marks),
        "real_cards": isinstance(game, Tally),
        "deals": deals,
        "totals": list(match.sheet.totals),
    }
    return record | {"ended_early": True} if rules.last_deal else record


def _game_deals(game: Game) -> list[Record]:
    """The deals that have begun. The cards of later ones stay secret."""
    records = [_deal_record(deal, hands, game.rules) for deal, hands in zip(game.deals, game.hands, strict=False)]
    for record, line in zip(records, game.sheet.lines, strict=False):
        record.update(_scores(line))
    return records


def _deal_record(deal: Deal, hands: Hands, rules: Rules) -> Record:
    record: Record = {
        "first": deal.first,
        "hands": [[str(card) for card in hand] for hand in hands],
        "bids": list(deal.bids),
        "plays": [move.code for move in deal.moves if isinstance(move, Play)],
        "taken": list(deal.taken),
    }
    if rules.traditional_sheet:
        record["turned"] = str(deal.turned) if deal.turned else None
    return record


def _tally_deals(tally: Tally) -> list[Record]:
    sheet = tally.sheet
    deals = [{"first": sheet.first_bidder(number), **_scores(line)} for number, line in enumerate(sheet.lines, 1)]
    if not tally.over:
        deals.append({"first": sheet.first_bidder(tally.number), "bids": list(tally.bids)})
    return deals


def _scores(line: Line) -> Record:
    return {name: list(getattr(line, name)) for name in ("bids", "taken", "relative", "absolute")}
