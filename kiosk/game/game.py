"""A whole game: moves go in, events come out, and the state is a fold of those events."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple, Protocol

from kiosk.game.cards import Card, Hand, in_deck_order
from kiosk.game.deal import Deal
from kiosk.game.events import DealScored, Dealt, Event, GameOver, HandsTurned, TrickTaken
from kiosk.game.moves import Bid, IllegalMove, Move, Play, Reason
from kiosk.game.rules import Rules
from kiosk.game.sheet import Sheet
from kiosk.game.view import SeatView

Hands = tuple[Hand, ...]  # By seat.


class Shuffler(Protocol):
    """The part of `random.Random` that dealing needs."""

    def randrange(self, stop: int, /) -> int: ...

    def sample(self, population: Sequence[Card], k: int) -> list[Card]: ...


def _check_dealable(rules: Rules) -> None:
    if rules.traditional_sheet:
        raise ValueError("the traditional sheet needs real cards")
    if not all(0 < size * rules.players <= len(rules.pack) for size in rules.hand_sizes):
        raise ValueError(f"{len(rules.pack)} cards cannot fill these hands; these rules need real cards")


class Game(NamedTuple):
    """A game that the box deals: all its cards, its score sheet, and the moves so far."""

    # Every deal is shuffled before the game starts, so pulling the plug can never bring new cards.
    hands: tuple[Hands, ...]
    sheet: Sheet
    deals: tuple[Deal, ...] = ()  # Those begun so far.

    @staticmethod
    def start(rules: Rules, opener: int, hands: Iterable[Iterable[Iterable[Card]]]) -> "Game":
        """A game with the given cards for each deal, waiting for its first move."""
        _check_dealable(rules)
        dealt = tuple(tuple(in_deck_order(hand) for hand in deal) for deal in hands)
        if opener not in rules.seats:
            raise ValueError(f"{opener!r} is not a seat")
        if len(dealt) != rules.deals:
            raise ValueError(f"these rules need {rules.deals} deals, not {len(dealt)}")
        for number, (deal, size) in enumerate(zip(dealt, rules.hand_sizes, strict=True), 1):
            if [len(hand) for hand in deal] != [size] * rules.players or len(
                set().union(*deal)
            ) != size * rules.players:
                raise ValueError(f"deal {number} is not {rules.players} hands of {size} different cards")
        return Game(dealt, Sheet(rules, opener)).apply(Dealt(1))

    @staticmethod
    def shuffled(rules: Rules, shuffler: Shuffler) -> "Game":
        _check_dealable(rules)
        opener = shuffler.randrange(rules.players)
        packs = [shuffler.sample(rules.pack, size * rules.players) for size in rules.hand_sizes]
        return Game.start(rules, opener, ([pack[seat :: rules.players] for seat in rules.seats] for pack in packs))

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
        return self.steps(move)[-1][1]

    def apply(self, event: Event) -> "Game":
        match event:
            case Dealt(number):
                deal = Deal.start(self.rules, number, self.sheet.first_bidder(number))
                return self._replace(deals=(*self.deals, deal))
            case Bid(seat, tricks):
                return Game(self.hands, self.sheet, (*self.deals[:-1], self.deal.with_bid(seat, tricks)))
            case Play(_, card):
                return Game(self.hands, self.sheet, (*self.deals[:-1], self.deal.with_card(card)))
            case DealScored(_, line):
                return self._replace(sheet=self.sheet._replace(lines=(*self.sheet.lines, line)))
        return self  # The other events only announce what these have done.

    def replayed(self, moves: Iterable[Move]) -> "Game":
        return reduce(Game.after, moves, self)

    def rewound(self, revision: int = 0) -> "Game":
        """This game as it stood after its first `revision` moves."""
        return Game.start(self.rules, self.sheet.opener, self.hands).replayed(self.moves[:revision])

    def before_deal(self, number: int) -> "Game":
        """This game as it stood when that deal had just been dealt."""
        sheet = self.sheet._replace(lines=self.sheet.lines[: number - 1])
        return Game(self.hands, sheet, self.deals[: number - 1]).apply(Dealt(number))

    def _consequence_of(self, event: Event) -> Event | None:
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
