"""Notes a game's score before anything changes who plays it, or how, so that what was played is still rated."""

from collections.abc import Callable
from difflib import SequenceMatcher

from kiosk.bots import steady
from kiosk.game import Checkpoint, Deal, Game, Mark, Match, Player, Tally, name_key, with_item

# How many games, other than the one with this id, a name has played.
GamesPlayed = Callable[[str, str], int]

# A name with fewer games gets the whole of a game in which it is given late. A regular could claim only good games.
_NEWCOMERS_GAMES = 2
_MOST_CHECKPOINTS = 4  # Before the one that ends the rating. They must fit a slot of the ring.
_MOST_SLIPS = 2  # The letters that a correction may change.


def checkpoint_of(match: Match) -> Checkpoint:
    """Return how the game stands, with the deal in play as `steady` would finish it in every seat.

    All that deal's points count, or it would pay to leave a bad one. Its tricks count as far as it has been played,
    so that nobody is rated for the computer's skill.
    """
    game = match.game
    tricks = sum(match.rules.hand_sizes[: len(game.sheet.lines)])
    if isinstance(game, Game) and not game.over:
        tricks += round(game.deal.size * _share_played(game.deal))
        number = game.deal.number
        while game.turn is not None and game.deal.number == number:
            view = game.view(game.turn)
            game = game.after(steady.choose(view) if len(view.legal_moves) > 1 else view.legal_moves[0])
    points = tuple(sum(line.relative[seat] for line in game.sheet.lines) for seat in match.rules.seats)
    return Checkpoint(match.players, points, tricks)


def rated_up_to_here(match: Match, why: Mark) -> Match:
    """Return the match with a mark. If it was still rated, what has been played so far goes on counting."""
    return (_with_checkpoint(match) if match.still_rated else match).marked(why)


def with_players(match: Match, players: tuple[Player, ...], games_played: GamesPlayed) -> Match:
    """Return the match after its people have been given these names. No result changes hands, or is dropped."""
    checkpoint_needed = False
    for seat in match.people:
        old = match.players[seat].name
        new = players[seat].name
        if not is_free_to_rename(match, seat, new, games_played):
            checkpoint_needed = True
            if _has_moved(match, seat):
                match = rated_up_to_here(match, Mark.RENAMED)
        elif name_key(old) != name_key(new) and _is_claimed_late(match, new, games_played):
            checkpoint_needed = True
            match = _respelt(match, seat, "")
        else:
            match = _respelt(match, seat, new)
    if checkpoint_needed and match.still_rated:
        full = len(match.checkpoints) >= _MOST_CHECKPOINTS
        match = rated_up_to_here(match, Mark.RENAMED) if full else _with_checkpoint(match)
    return match._replace(players=players)


def is_free_to_rename(match: Match, seat: int, name: str, games_played: GamesPlayed) -> bool:
    """Whether a new name takes nothing from anybody: the seat has none, or one that was typed by mistake."""
    old = match.players[seat].name
    if not old or name_key(old) == name_key(name):
        return True
    if games_played(old, match.id):
        return False
    return not _has_moved(match, seat) or _spelt_alike(old.casefold(), name.casefold())


def _is_claimed_late(match: Match, name: str, games_played: GamesPlayed) -> bool:
    """Whether a regular is named when the cards have been seen. A sheet for real cards is taken on trust anyway."""
    return bool(name) and isinstance(match.game, Game) and games_played(name, match.id) >= _NEWCOMERS_GAMES


def _respelt(match: Match, seat: int, name: str) -> Match:
    """Return the match as if this seat's person had had this name from the start."""

    def mended(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return with_item(players, seat, Player(name)) if players[seat] == match.players[seat] else players

    checkpoints = tuple(one._replace(players=mended(one.players)) for one in match.checkpoints)
    return match._replace(players=mended(match.players), checkpoints=checkpoints)


def _with_checkpoint(match: Match) -> Match:
    return match._replace(checkpoints=(*match.checkpoints, checkpoint_of(match)))


def _share_played(deal: Deal) -> float:
    """Return how much of a deal has been played, from 0 to 1. Its bids count for half, and its cards for half."""
    cards = len(deal.plays) / (deal.size * deal.players)
    bids = 1 - deal.bids.count(None) / deal.players
    return (bids + cards) / 2 if deal.terms.has_bids else cards


def _has_moved(match: Match, seat: int) -> bool:
    """Whether the sheet has a line, or this seat has moved in the first deal that the box dealt."""
    game = match.game
    if game.sheet.lines or isinstance(game, Tally):
        return bool(game.sheet.lines)
    return any(move.seat == seat for move in game.deal.moves)


def _spelt_alike(one: str, other: str) -> bool:
    """Whether at least half of the longer name is in both, and they differ by no more than `_MOST_SLIPS` letters."""
    shared = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return max(len(one), len(other)) - shared <= min(_MOST_SLIPS, shared)
