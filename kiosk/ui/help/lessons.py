"""What the two lessons teach: each is a few deals, with one idea to a deal and every move written out."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from kiosk.game import CLASSIC, Bid, Card, Deal, Game, Move, Play, Rules, Sheet, Terms
from kiosk.i18n import N_
from kiosk.ui.help import pictures
from kiosk.ui.help.pictures import HelpPage

PUPIL = 0  # Duckling, Puppy and Mouse sit after the pupil, in that order.
_FIRST_BIDDER = 2  # The seat that bids first in a lesson's first deal.


class TaughtDeal(NamedTuple):
    """One idea of a lesson: a page that shows it, and a deal in which the pupil uses it."""

    page: HelpPage
    bids: tuple[int, ...]  # By seat.
    plays: str  # In the order played. The hands follow from them.
    notes: Mapping[str, str]  # What the pupil is told before playing each card, by its code.
    afterword: str  # Shown while the deal is scored.
    bid_note: str = ""  # Without one, the pupil's bid is made for them.
    turned: Card | None = None


class Course(NamedTuple):
    """A whole lesson, which the pupil wins."""

    rules: Rules  # The deals below take the place of their schedule.
    deals: tuple[TaughtDeal, ...]
    last_words: str
    trump_from: int = 1  # The deal that explains the trump.
    bids_from: int = 1  # The deal that explains the bids.

    def played(self) -> Game:
        """Return the lesson's game, played to its end."""
        sizes = (len(taught.plays.split()) // self.rules.players for taught in self.deals)
        sheet = Sheet(self.rules._replace(chosen_deals=tuple(map(Terms, sizes))), _FIRST_BIDDER)
        deals = [_played(sheet, number, taught) for number, taught in enumerate(self.deals, 1)]
        hands = [map(deal.played_by, deal.seats) for deal in deals]
        game = Game.start(sheet.rules, _FIRST_BIDDER, hands, [deal.turned for deal in deals])
        return game.replayed(move for deal in deals for move in deal.moves)


def _played(sheet: Sheet, number: int, taught: TaughtDeal) -> Deal:
    deal = Deal.start(sheet.rules, number, sheet.first_bidder(number), taught.turned)._replace(bids=taught.bids)
    for code in taught.plays.split():
        deal = deal.after(Play.parse(deal.trick.turn, code))
    return deal


def note_for(taught: TaughtDeal, move: Move) -> str:
    return taught.bid_note if isinstance(move, Bid) else taught.notes.get(move.code, "")


_TRICK = TaughtDeal(
    HelpPage(
        N_("What is a trick?"),
        N_(
            "Each player puts down one card. The best, here the ace (A),\n"
            "takes all three. Those three cards are called a trick."
        ),
        pictures.what_a_trick_is,
    ),
    bids=(1, 1, 1),
    plays="TS AS 9S",
    notes={
        "AS": N_(
            "“0/1” says that you have 0 tricks and need 1. Puppy went first (“led”). Touch your only card to play it."
        )
    },
    afterword=N_(
        "You got your trick: +10. The others missed theirs: −10. You are 20 ahead of each, so each pays you 20."
    ),
)
_ORDER = TaughtDeal(
    HelpPage(
        N_("Which card is best?"),
        N_("The higher card takes the trick.\nThe 9 is the lowest, and the ace is the highest."),
        pictures.order_of_cards,
    ),
    bids=(1, 1, 1),
    plays="AH QH JH  TH KH 9H",
    notes={
        "AH": N_("You need 1 trick, so play your higher card, the ace. Touch it once to pick it, and again to play it.")
    },
    afterword=N_(
        "Whoever takes a trick starts the next one. So your last card, the 10, went by itself, and lost to the king."
    ),
)
_SUITS = TaughtDeal(
    HelpPage(
        N_("Follow suit"),
        N_(
            "The symbol on a card is its suit. Play the first card's suit if you can.\n"
            "A card of another suit cannot win. (One exception comes next.)"
        ),
        pictures.following_suit,
    ),
    bids=(2, 1, 1),
    plays="QC AH KC  AS 9S TS",
    notes={
        "KC": N_(
            "You need 2 tricks. The first card is a club, so play your club. Puppy had none, so that ace cannot win."
        )
    },
    afterword=N_("Two tricks: +20. That is 30 ahead of each of the others."),
)
_TRUMPS = TaughtDeal(
    HelpPage(
        N_("Diamonds are trumps"),
        N_("The exception: diamonds beat all other suits, and are called trumps.\nOf two trumps, the higher wins."),
        pictures.trumping,
    ),
    bids=(1, 1, 1),
    plays="AS 9D KS  TH QH JH",
    notes={"9D": N_("The first card is a spade. You have none, so you must play your trump: the 9 of diamonds.")},
    afterword=N_("The smallest trump beat an ace!"),
)
_BID = TaughtDeal(
    HelpPage(
        N_("Your bid"),
        N_(
            "From now on you set your own goal: how many tricks will you take?\n"
            "That is your bid. Take exactly that many, no more and no fewer."
        ),
        pictures.points_for_a_bid,
    ),
    bids=(1, 1, 1),
    bid_note=N_(
        "Your ace of trumps is sure to take a trick, and your other cards should lose. Touch the 1 twice to bid it."
    ),
    plays="AD 9D TD  9H KH TH  AC QC JC",
    notes={
        "AD": N_("Take your trick: play the ace of trumps."),
        "9H": N_("You have your trick, and one more would spoil the bid. Now try to lose: play the 9."),
    },
    afterword=N_("You took exactly your bid and earned 10. Duckling took one too many, and earned only 2."),
)
_PASS = TaughtDeal(
    HelpPage(
        N_("A bid of 0 earns nothing"),
        N_(
            "With weak cards, bid 0: a pass. You still play, and try to take nothing.\n"
            "Even when that works, you earn no points."
        ),
        pictures.points_for_a_pass,
    ),
    bids=(0, 1, 0),
    bid_note=N_("Your 9 will not take a trick, and bidding 1 would cost you 10. Bid 0."),
    plays="AH TH 9H",
    notes={"9H": N_("Play your 9, and let Duckling's ace take the trick.")},
    afterword=N_("A pass earns 0, so you pay Duckling the difference. Bidding 1 would have cost you more."),
)
BASICS = Course(
    CLASSIC,
    (_TRICK, _ORDER, _SUITS, _TRUMPS, _BID, _PASS),
    N_(
        "A real game is 16 deals, from 1 card up to 8 and down again.\n"
        "The highest score wins, and a “Hint” button is there to help."
    ),
    trump_from=4,
    bids_from=5,
)

_TAKING = TaughtDeal(
    HelpPage(
        N_("The joker takes the trick"),
        N_(
            "You may play the joker even if you could follow suit. You choose\n"
            "what it does: to win the trick, choose “I take it”."
        ),
        partial(pictures.joker_trick, "AS JO+ AH 6S"),
    ),
    turned=Card.parse("6H"),
    bids=(1, 1, 1, 0),
    plays="AC KC JO+ AH",
    notes={
        "JO+": N_(
            "In this game a turned card shows the trump: now hearts. "
            "You need 1 trick: play the joker, and choose “I take it”."
        )
    },
    afterword=N_("Not even the ace of trumps beats the joker."),
)
_THROWING = TaughtDeal(
    HelpPage(
        N_("Or it loses the trick"),
        N_("When you do not want the trick, choose “I throw it off”.\nThe joker is then lower than any card."),
        partial(pictures.joker_trick, "8S JO- 6S 7C"),
    ),
    turned=Card.parse("7D"),
    bids=(1, 1, 0, 0),
    plays="8C JO- QC 9C  KS 6S 9S AD",
    notes={"JO-": N_("You bid 1, and your ace of trumps will take that trick later. Throw the joker off.")},
    afterword=N_("Exactly 1 trick: the joker kept you from going over."),
)
_DRAWING = TaughtDeal(
    HelpPage(
        N_("It draws the highest cards"),
        N_(
            "When the joker goes first, you name a suit. If you choose “I take it”,\n"
            "everyone must give up their highest card of that suit."
        ),
        partial(pictures.joker_trick, "JO+S AS QS KS"),
    ),
    turned=Card.parse("9S"),
    bids=(2, 1, 0, 0),
    plays="JO+H AH 9H TH  KH 6H 8C 7H",
    notes={
        "JO+H": N_(
            "You bid 2, but the ace of hearts would beat your king. "
            "Draw it out: play the joker, and choose hearts under “I take it”."
        )
    },
    afterword=N_("With the ace gone, your king took the second trick."),
)
_GIVING = TaughtDeal(
    HelpPage(
        N_("Or it gives the trick away"),
        N_(
            "It can also go first as the lowest card of the suit that you name.\n"
            "Then any card of that suit beats it, and so does a trump."
        ),
        partial(pictures.joker_trick, "JO-S 6S TS 8S"),
    ),
    turned=Card.parse("8D"),
    bids=(1, 0, 1, 0),
    plays="9S TS JS AS  JO-C 6C KC 8C",
    notes={
        "AS": N_("You bid 1. Take it with your ace."),
        "JO-C": N_("You want no more tricks. Play the joker, and choose clubs under “I give it away”."),
    },
    afterword=N_("The joker lost, and your bid is made."),
)
THE_JOKER = Course(
    Rules(traditional_sheet=True, paid_pass=True, players=4),
    (_TAKING, _THROWING, _DRAWING, _GIVING),
    N_(
        "The joker wins or loses as you tell it.\n"
        "The card that is turned up shows the trump. If it is the joker, there is none."
    ),
)
