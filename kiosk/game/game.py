"""A whole game: moves go in, events come out, and each event leads to the next state."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple, Protocol

from kiosk.game.cards import Card, Hand, in_deck_order
from kiosk.game.deal import Deal, Trick
from kiosk.game.moves import Bid, IllegalMove, Move, Play, Reason, event
from kiosk.game.rules import TRADITIONAL, Bids, Rules
from kiosk.game.sheet import Line, Sheet
from kiosk.game.view import SeatView

Hands = tuple[Hand, ...]  # By seat.


@event
class Dealt(NamedTuple):
    """A deal has been dealt, and waits for its first move."""

    number: int


@event
class HandsTurned(NamedTuple):
    """All have bid in the blind deal, and may look at their cards."""

    number: int
    bids: Bids


@event
class TrickTaken(NamedTuple):
    """A trick is complete, and its winner takes it."""

    trick: Trick


@event
class DealScored(NamedTuple):
    """A deal is over, and has its line on the score sheet."""

    number: int
    line: Line


@event
class GameOver(NamedTuple):
    """The last deal has been scored."""

    winners: tuple[int, ...]


# An accepted move is its own event. Every event is public: none names a card that is still hidden.
Event = Dealt | Bid | HandsTurned | Play | TrickTaken | DealScored | GameOver


class Shuffler(Protocol):
    """The part of `random.Random` that dealing needs."""

    def randrange(self, stop: int, /) -> int: ...

    def sample(self, population: Sequence[Card], k: int) -> list[Card]: ...


def _check_dealable(rules: Rules) -> None:
    if rules.traditional_sheet and rules.players != TRADITIONAL.players:
        raise ValueError("the box deals the traditional game for four; other companies need real cards")
    if not all(0 < size * rules.players <= len(rules.pack) for size in rules.hand_sizes):
        raise ValueError(f"{len(rules.pack)} cards cannot fill these hands; these rules need real cards")


def _check_cards(rules: Rules, deal: Deal, hands: Hands) -> None:
    """Raise ValueError unless these hands, and the deal's turned card, can have come from one pack."""
    dealt = set().union(*hands).intersection(deal.pack)
    if [len(hand) for hand in hands] != [deal.size] * deal.players or len(dealt) != deal.size * deal.players:
        raise ValueError(f"deal {deal.number} is not {deal.players} hands of {deal.size} different cards of its pack")
    if not rules.turns_card(deal.terms):
        possible = deal.turned is None
    elif deal.turned_in_hand:
        possible = deal.turned in hands[deal.dealer]
    else:
        possible = deal.turned in deal.pack and deal.turned not in dealt
    if not possible:
        raise ValueError(f"the turned card of deal {deal.number} cannot be {deal.turned}")


class Game(NamedTuple):
    """A game that the box deals: all its cards, its score sheet, and the moves so far."""

    # Every deal is shuffled before the game starts, so pulling the plug can never bring new cards.
    hands: tuple[Hands, ...]  # By deal.
    turned: tuple[Card | None, ...]  # By deal.
    sheet: Sheet
    deals: tuple[Deal, ...] = ()  # Those begun so far.

    @staticmethod
    def start(
        rules: Rules, opener: int, hands: Iterable[Iterable[Iterable[Card]]], turned: Iterable[Card | None] = ()
    ) -> "Game":
        """A game with the given cards for each deal, waiting for its first move.

        Only rules that turn a card need `turned`.
        """
        _check_dealable(rules)
        dealt = tuple(tuple(in_deck_order(hand) for hand in deal) for deal in hands)
        game = Game(dealt, tuple(turned) or (None,) * len(dealt), Sheet(rules, opener))
        if opener not in rules.seats:
            raise ValueError(f"{opener!r} is not a seat")
        for by_deal in (game.hands, game.turned):
            if len(by_deal) != rules.deals:
                raise ValueError(f"these rules need {rules.deals} deals, not {len(by_deal)}")
        for number, deal_hands in enumerate(dealt, 1):
            _check_cards(rules, game._new_deal(number), deal_hands)
        return game.apply(Dealt(1))

    @staticmethod
    def shuffled(rules: Rules, shuffler: Shuffler) -> "Game":
        """A game with a first bidder drawn by lot, and a fresh shuffle for each deal."""
        _check_dealable(rules)
        sheet = Sheet(rules, shuffler.randrange(rules.players))
        hands = []
        turned: list[Card | None] = []
        for number, terms in enumerate(rules.schedule, 1):
            drawn = shuffler.sample(rules.pack, terms.size * rules.players)
            hands.append([drawn[seat :: rules.players] for seat in rules.seats])
            if rules.turns_card(terms):
                # The next card is turned. When there is none, one of the dealer's is shown.
                stock = [card for card in rules.pack if card not in drawn]
                turned.append(shuffler.sample(stock or hands[-1][sheet.dealer(number)], 1)[0])
            else:
                turned.append(None)
        return Game.start(rules, sheet.opener, hands, turned)

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def deal(self) -> Deal:
        """The deal on the table; the last one once the game is over."""
        return self.deals[-1]

    @property
    def over(self) -> bool:
        return self.sheet.over

    @property
    def turn(self) -> int | None:
        return self.deal.turn

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for deal in self.deals for move in deal.moves)

    @property
    def revision(self) -> int:
        """How many moves have been made."""
        return sum(deal.players - deal.bids.count(None) + len(deal.plays) for deal in self.deals)

    def view(self, seat: int) -> SeatView:
        """All that a seat may know now."""
        deal = self.deal
        dealt = () if deal.cards_hidden else self.hands[deal.number - 1][seat]
        hand = tuple(card for card in dealt if card not in deal.plays)
        return SeatView(seat, self.rules, deal, hand, self.sheet.totals)

    def steps(self, move: Move) -> tuple[tuple[Event, "Game"], ...]:
        """Check a move; return each event that it causes, with the state just after that event."""
        if move.seat not in self.deal.seats:
            raise IllegalMove(Reason.OUT_OF_TURN)
        self.view(move.seat).check(move)
        steps: list[tuple[Event, Game]] = []
        game = self
        event: Event | None = move
        while event is not None:
            game = game.apply(event)
            steps.append((event, game))
            event = game._consequence_of(event)
        return tuple(steps)

    def after(self, move: Move) -> "Game":
        """The game after a move and all that it causes. A move that is not allowed raises IllegalMove."""
        _last_event, game = self.steps(move)[-1]
        return game

    def apply(self, event: Event) -> "Game":
        """The state just after one event, which is not checked."""
        match event:
            case Dealt(number):
                return self._replace(deals=(*self.deals, self._new_deal(number)))
            case Bid() | Play():
                return self._replace(deals=(*self.deals[:-1], self.deal.after(event)))
            case DealScored(_, line):
                return self._replace(sheet=self.sheet._replace(lines=(*self.sheet.lines, line)))
        return self  # The other events only announce what these have done.

    def replayed(self, moves: Iterable[Move]) -> "Game":
        return reduce(Game.after, moves, self)

    def rewound(self, revision: int = 0) -> "Game":
        """This game as it stood after its first `revision` moves."""
        return self.before_deal(1).replayed(self.moves[:revision])

    def before_deal(self, number: int) -> "Game":
        """This game as it stood when that deal had just been dealt."""
        sheet = self.sheet._replace(lines=self.sheet.lines[: number - 1])
        return self._replace(sheet=sheet, deals=self.deals[: number - 1]).apply(Dealt(number))

    def _new_deal(self, number: int) -> Deal:
        return Deal.start(self.rules, number, self.sheet.first_bidder(number), self.turned[number - 1])

    def _consequence_of(self, event: Event) -> Event | None:
        """The event that follows by itself from the one just applied, or None if nothing does."""
        deal = self.deal
        match event:
            case Bid() if deal.blind and not deal.bidding:
                return HandsTurned(deal.number, deal.bids)
            case Play() if not deal.trick.cards:
                return TrickTaken(deal.tricks[-1])
            case TrickTaken() if deal.over:
                return DealScored(deal.number, self.sheet.written(deal.bids, deal.taken).lines[-1])
            case DealScored():
                return GameOver(self.sheet.winners) if self.over else Dealt(deal.number + 1)
        return None
