"""What guests are told at the table and of each special deal, in the same words on the box and on a phone."""

from typing import NamedTuple

from kiosk.game import (
    Call,
    Deal,
    Event,
    Hand,
    IllegalMove,
    Line,
    Move,
    Outcome,
    Reason,
    Rules,
    SeatView,
    Special,
    Suit,
    TrickTaken,
)
from kiosk.i18n import N_, _, ngettext
from kiosk.pictures.catalog import Mood

# Whole sentences, because a Russian suit's name changes with its place in one.
TRUMP_IS = {
    Suit.CLUBS: N_("Clubs are trump"),
    Suit.DIAMONDS: N_("Diamonds are trump"),
    Suit.HEARTS: N_("Hearts are trump"),
    Suit.SPADES: N_("Spades are trump"),
}
FOLLOW = {
    Suit.CLUBS: N_("Follow clubs"),
    Suit.DIAMONDS: N_("Follow diamonds"),
    Suit.HEARTS: N_("Follow hearts"),
    Suit.SPADES: N_("Follow spades"),
}
MUST_TRUMP = {
    Suit.CLUBS: N_("No clubs: you must trump"),
    Suit.DIAMONDS: N_("No diamonds: you must trump"),
    Suit.HEARTS: N_("No hearts: you must trump"),
    Suit.SPADES: N_("No spades: you must trump"),
}
MUST_PLAY_HIGHEST = {
    Suit.CLUBS: N_("The joker wants your highest club"),
    Suit.DIAMONDS: N_("The joker wants your highest diamond"),
    Suit.HEARTS: N_("The joker wants your highest heart"),
    Suit.SPADES: N_("The joker wants your highest spade"),
}
CALLS = {  # What the joker's holder says on playing it.
    Call(high=True): N_("I take it"),
    Call(high=False): N_("I throw it off"),
    Call(True, Suit.CLUBS): N_("Highest clubs!"),
    Call(True, Suit.DIAMONDS): N_("Highest diamonds!"),
    Call(True, Suit.HEARTS): N_("Highest hearts!"),
    Call(True, Suit.SPADES): N_("Highest spades!"),
    Call(False, Suit.CLUBS): N_("As the lowest club"),
    Call(False, Suit.DIAMONDS): N_("As the lowest diamond"),
    Call(False, Suit.HEARTS): N_("As the lowest heart"),
    Call(False, Suit.SPADES): N_("As the lowest spade"),
}
ASK_FOR_CALL = N_("Call the joker")
# The headings of a leading joker's two rows of suits.
LEAD_HIGH = N_("I take it: play your highest")
LEAD_LOW = N_("I give it away, as the lowest")
_BY_SUIT_LED = {Reason.FOLLOW_SUIT: FOLLOW, Reason.MUST_TRUMP: MUST_TRUMP, Reason.MUST_PLAY_HIGHEST: MUST_PLAY_HIGHEST}
# By the suit at the right end of a hand, the order of the three suits to its left. The colours alternate.
_SUITS_LEFT_OF = {
    Suit.DIAMONDS: (Suit.CLUBS, Suit.HEARTS, Suit.SPADES),
    Suit.HEARTS: (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES),
    Suit.CLUBS: (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS),
    Suit.SPADES: (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS),
}


class Wording(NamedTuple):
    """The English words for one kind of special deal. Translate them with `_` where they are shown."""

    title: str
    rule: str  # Announced when the deal comes.
    reminder: str  # In sight while it is played.


WORDING = {
    Special.NO_TRUMP: Wording(
        N_("No trump"),
        N_("No suit is trump: the highest card of the suit led wins."),
        N_("No trump in this deal"),
    ),
    Special.MISERE: Wording(
        N_("Misère"), N_("No bids. Take as few tricks as you can: each costs 10 points."), N_("Misère: −10 a trick")
    ),
    Special.GOLDEN: Wording(
        N_("Golden"), N_("No bids. Take as many tricks as you can: each earns 20 points."), N_("Golden: +20 a trick")
    ),
}


def special_icon(special: Special, rules: Rules) -> str:
    """Return the icon of a special deal. No trump is a crossed diamond only where diamonds are otherwise trump."""
    return "no-suit" if special is Special.NO_TRUMP and rules.traditional_sheet else special.value


def trump_icon(trump: Suit | None, rules: Rules) -> str:
    """Return the icon of a deal's trump suit, or of its having none."""
    return trump or special_icon(Special.NO_TRUMP, rules)


def hand_order(held: Hand, dealt: Hand, trump: Suit | None) -> Hand:
    """Sort `held` with colours alternating, and trumps and then the joker at the right.

    The order of the suits depends on the cards that were `dealt`, so it does not change during play.
    """
    present = {card.suit for card in dealt}
    last = trump or Suit.DIAMONDS
    first_other, partner, second_other = _SUITS_LEFT_OF[last]
    if not {first_other, second_other} <= present:
        suits = [partner, first_other, second_other, last]  # This puts the other colour between partner and last.
    elif trump or partner in present:
        suits = [first_other, partner, second_other, last]
    else:
        suits = [first_other, last, second_other]  # With no trump and no hearts, diamonds go between the black suits.
    suits.append(Suit.JOKER)
    return tuple(sorted(held, key=lambda card: (suits.index(card.suit), card.rank)))


def hand_in_order(view: SeatView) -> Hand:
    """Return the seat's cards in the order in which they are shown."""
    return hand_order(view.hand, view.hand + view.deal.played_by(view.seat), view.deal.trump)


def mood(event: Event | None, deal: Deal, seat: int) -> Mood:
    """Return what an animal's face shows: pleasure at a trick that it wanted, and dismay once its bid is lost."""
    bid = deal.bids[seat]
    taken = deal.taken[seat]
    tricks_left = deal.size - len(deal.tricks)
    if bid is not None and not taken <= bid <= taken + tricks_left:
        return Mood.DISMAYED
    if isinstance(event, TrickTaken) and event.trick.winner == seat:
        return Mood.DISMAYED if deal.terms.tricks_cost else Mood.PLEASED
    return Mood.CALM


def mood_after(line: Line, seat: int) -> Mood:
    """Return what an animal's face shows at a deal's end: pleasure at a made bid or, without bids, at no loss."""
    outcome = line.outcome(seat)
    went_well = outcome is Outcome.MADE if outcome else line.absolute[seat] >= 0
    return Mood.PLEASED if went_well else Mood.DISMAYED


def meaning_of_bids(deal: Deal) -> str:
    """Say how the tricks on offer compare with the sum of the bids."""
    spare = deal.size - sum(bid or 0 for bid in deal.bids)
    if spare > 0:
        return ngettext("{count} trick to spare", "{count} tricks to spare", spare).format(count=spare)
    if spare < 0:
        return ngettext("{count} trick too few", "{count} tricks too few", -spare).format(count=-spare)
    return _("just enough tricks")


def forced_by_joker(view: SeatView) -> str:
    """If a joker that was led high demands one card of this hand, say so."""
    trick = view.deal.trick
    demanded = trick.demands_highest and any(card.suit is trick.led for card in view.legal_cards)
    return _(MUST_PLAY_HIGHEST[trick.led]) if trick.led and demanded else ""


def refusal(view: SeatView, move: Move) -> str | None:
    """Say why the move is not allowed, or return None if it is."""
    try:
        view.check(move)
    except IllegalMove as illegal:
        if illegal.led is not None:
            return _(_BY_SUIT_LED[illegal.reason][illegal.led])
        if illegal.reason is Reason.WRONG_CALL:
            return _(ASK_FOR_CALL)
        if illegal.reason is Reason.HOOK:
            return _("Hook: the bids may not add up to {tricks}").format(tricks=view.deal.size)
        return _("First make your bid") if illegal.reason is Reason.STILL_BIDDING else _("Wait for your turn")
    return None
