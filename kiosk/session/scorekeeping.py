"""Keeping the score of a game with real cards, and correcting the game that finished last. Each change is saved."""

from kiosk.game import CLASSIC, IllegalMove, Match, Player, Reason, Sheet, Tally, clean_name, seat_after, with_item
from kiosk.league.checkpoints import GamesPlayed, is_free_to_rename, with_players
from kiosk.storage import Store


class Scorekeeping:
    """This keeps the score of a game with real cards, whose bids and tricks are entered one player at a time.

    `match` is what has been saved. After the last deal it stays one line behind `tally` until `finish`, because
    saving a game that is over counts it, and the players may still want to undo that line.
    """

    def __init__(self, store: Store, match: Match, may_undo_earlier_lines: bool) -> None:
        if not isinstance(match.game, Tally):
            raise TypeError("score is kept only for games with real cards")
        self.match = match
        self.tally = _with_line_if_complete(match.game)
        self._store = store
        self._protected_lines = 0 if may_undo_earlier_lines else len(match.sheet.lines)

    @property
    def asked_seat(self) -> int:
        """The seat whose bid, or whose number of tricks, is to be entered next."""
        if self.tally.bidder is not None:
            return self.tally.bidder
        return self.tally.bidding_order[len(self.tally.took)]

    @property
    def allowed_answers(self) -> tuple[int, ...]:
        tally = self.tally
        if tally.bidder is not None:
            return tally.rules.legal_bids(tally.size, tally.bids)
        return tuple(range(tally.size - sum(tally.took) + 1))

    @property
    def likeliest_answer(self) -> int:
        """The lowest bid allowed or, for tricks, the answer that is nearest to the seat's bid."""
        if self.tally.bidder is not None:
            return self.allowed_answers[0]
        return min(self.tally.bids[self.asked_seat] or 0, self.allowed_answers[-1])

    @property
    def may_undo(self) -> bool:
        return self.tally.has_entries or len(self.tally.sheet.lines) > self._protected_lines

    @property
    def may_change_dealer(self) -> bool:
        return not self.match.begun

    def enter_bid(self, tricks: int) -> None:
        """Enter the asked seat's bid. Raises IllegalMove if the rules forbid it."""
        self._keep(self.tally.with_bid(tricks))

    def enter_tricks(self, tricks: int) -> None:
        """Enter the tricks that the asked seat took. Raises IllegalMove if so many are not left."""
        if tricks not in self.allowed_answers:
            raise IllegalMove(Reason.TRICKS_DO_NOT_ADD_UP)
        self._keep(_with_line_if_complete(self.tally._replace(took=(*self.tally.took, tricks))))

    def undo(self) -> None:
        """Take back the last entry, even if it completed a line."""
        tally = self.tally if self.tally.has_entries else _with_last_line_reopened(self.tally)
        self._keep(tally._replace(took=tally.took[:-1]) if tally.took else tally.without_last_bid())

    def change_dealer(self) -> None:
        """Pass the first deal to the next player."""
        sheet = self.tally.sheet
        self._keep(Tally(sheet._replace(opener=seat_after(sheet.opener, 1, sheet.rules.players))))

    def correct(self, sheet: Sheet) -> None:
        self._keep(self.tally._replace(sheet=sheet))

    def rename(self, seat: int, name: str, games_played: GamesPlayed) -> None:
        self._store.names.note(name)
        self._save(_renamed(self.match, seat, name, games_played))

    def finish(self) -> None:
        """Count the game, now that the players agree with its last line."""
        self._save(self.match._replace(game=self.tally))

    def end_early(self) -> None:
        """Count the game with the lines that are written. The entries of the deal in play are dropped."""
        self.tally = Tally(self.tally.sheet.ended_early())
        self.finish()

    def _keep(self, tally: Tally) -> None:
        """Take this as the tally, and save it. The last line of the game is saved only by `finish`."""
        self.tally = tally
        self._save(self.match._replace(game=_with_last_line_reopened(tally) if tally.over else tally))

    def _save(self, match: Match) -> None:
        self.match = match
        self._store.games.save(match)


class FinishedGame:
    """This is a game that has just been counted. Its names and sheet may be corrected until another game ends."""

    def __init__(self, store: Store, match: Match) -> None:
        self.match = match
        self.amendable = True
        self._store = store

    def refresh(self) -> None:
        """Take up what has happened to the stored game meanwhile: it may have been corrected or voided."""
        stored = self._store.results.amendable(self.match.id)
        self.amendable = stored is not None
        if stored and stored.sheet != self.match.sheet:
            self.match = self.match._replace(game=stored.game)

    def rename(self, seat: int, name: str, games_played: GamesPlayed) -> bool:
        """Name a seat, or correct its spelling. Return False for a name that would take the result from its player."""
        if not name or seat not in self.match.people or not is_free_to_rename(self.match, seat, name, games_played):
            return False
        self._store.names.note(name)
        self._amend(_renamed(self.match, seat, name, games_played))
        return True

    def correct(self, sheet: Sheet) -> None:
        """Replace the sheet of a game with real cards."""
        self._amend(self.match._replace(game=Tally(sheet)))

    def _amend(self, match: Match) -> None:
        self._store.games.save(match)
        # If a backup has been merged meanwhile, the store keeps the game as it was.
        self.amendable = self._store.results.amendable(match.id) is not None
        if self.amendable:
            self.match = match


def _renamed(match: Match, seat: int, name: str, games_played: GamesPlayed) -> Match:
    return with_players(match, with_item(match.players, seat, Player(clean_name(name))), games_played)


def _tricks_known(tally: Tally) -> bool:
    """Whether only one player has yet to give their tricks or, with over three players, all are accounted for."""
    unasked = tally.rules.players - len(tally.took)
    none_left = sum(tally.took) == tally.size
    return unasked == 1 or (tally.rules.players > CLASSIC.players and none_left)


def _with_line_if_complete(tally: Tally) -> Tally:
    """Return the tally with the deal written on the sheet, if everybody's tricks are known."""
    if not _tricks_known(tally):
        return tally
    left = tally.size - sum(tally.took)
    took = dict(zip(tally.bidding_order, (*tally.took, left), strict=False))
    return tally.with_tricks(tuple(took.get(seat, 0) for seat in tally.rules.seats))


def _with_last_line_reopened(tally: Tally) -> Tally:
    """Undo `_with_line_if_complete`: the last line leaves the sheet, and its entries are back."""
    *earlier, last = tally.sheet.lines
    before = Tally(tally.sheet._replace(lines=tuple(earlier)), last.bids)
    for seat in before.bidding_order:
        if _tricks_known(before):
            break
        before = before._replace(took=(*before.took, last.taken[seat]))
    return before
