"""Which leaderboard a game counts on. The boards are a fixed set, however the rules are mixed."""

from contextlib import suppress

from kiosk.game import CLASSIC, Rules, Special
from kiosk.storage.disk.lines import MALFORMED, Data
from kiosk.storage.journal.codec import decode_rules

SPECIAL, TRADITIONAL, CHOSEN = "special", "traditional", "chosen"
# The boards that many rules share, and the rules that stand for each.
_SHARED = {SPECIAL: Rules.from_names(Special, CLASSIC.players), TRADITIONAL: Rules.traditional(4)}


def board_of(rules: Rules) -> str:
    """Three players with no special deals have a board for their house rules, named by them with commas."""
    if rules.chosen_deals:
        return CHOSEN
    if rules.traditional_sheet:
        return TRADITIONAL
    return ",".join(rules.names) if rules == Rules(rules.short, rules.paid_pass, rules.hook) else SPECIAL


def board_of_stored(game: Data) -> str:
    """Rules that this version does not know get a board of their own."""
    with suppress(*MALFORMED):
        return board_of(decode_rules(game))
    return ",".join(game["rules"]) or CHOSEN


def rules_of(board: str) -> Rules | None:
    """Rules that count on this board. None if it is kept but not shown."""
    with suppress(ValueError):
        rules = _SHARED.get(board) or Rules.from_names(filter(None, board.split(",")), CLASSIC.players)
        if board_of(rules) == board:
            return rules
    return None
