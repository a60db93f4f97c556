"""What the box and the phones share at the table: the order of a hand, and the reasons for refusing a move."""

from kiosk.game import Hand, IllegalMove, Move, Reason, SeatView, Suit
from kiosk.i18n import N_, _

# Whole sentences, because a Russian suit's name changes with its place in one.
FOLLOW = {
    Suit.CLUBS: N_("Follow clubs"),
    Suit.DIAMONDS: N_("Follow diamonds"),
    Suit.HEARTS: N_("Follow hearts"),
    Suit.SPADES: N_("Follow spades"),
}
MUST_TRUMP = {
    Suit.CLUBS: N_("No clubs: you must trump"),
    Suit.HEARTS: N_("No hearts: you must trump"),
    Suit.SPADES: N_("No spades: you must trump"),
}
# For the suit at the right end of a hand: the other suit of its colour, between the two of the other colour.
_BESIDE = {
    Suit.DIAMONDS: (Suit.CLUBS, Suit.HEARTS, Suit.SPADES),
    Suit.HEARTS: (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES),
    Suit.CLUBS: (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS),
    Suit.SPADES: (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS),
}


def hand_order(held: Hand, dealt: Hand, trump: Suit | None) -> Hand:
    """Sort `held` with trumps at the right and colours alternating. The order goes by `dealt`, so play keeps it."""
    present = {card.suit for card in dealt}
    last = trump or Suit.DIAMONDS
    first_other, partner, second_other = _BESIDE[last]
    if not {first_other, second_other} <= present:
        suits = [partner, first_other, second_other, last]
    elif trump or partner in present:
        suits = [first_other, partner, second_other, last]
    else:
        suits = [first_other, last, second_other]
    return tuple(sorted(held, key=lambda card: (suits.index(card.suit), card.rank)))


def hand_in_order(view: SeatView) -> Hand:
    """Return the seat's cards in the order in which they are shown."""
    return hand_order(view.hand, view.hand + view.deal.played_by(view.seat), view.deal.trump)


def refusal(view: SeatView, move: Move) -> str | None:
    """Say why the move is not allowed, or return None if it is."""
    try:
        view.check(move)
    except IllegalMove as illegal:
        if illegal.led is not None:
            return _((FOLLOW if illegal.reason is Reason.FOLLOW_SUIT else MUST_TRUMP)[illegal.led])
        if illegal.reason is Reason.HOOK:
            return _("Hook: the bids may not add up to {tricks}").format(tricks=view.deal.size)
        return _("First make your bid") if illegal.reason is Reason.STILL_BIDDING else _("Wait for your turn")
    return None
