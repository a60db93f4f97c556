"""The ideas behind a bid: which cards it counts on, and what the others' bids leave for them."""

from collections.abc import Iterator

from kiosk.bots.advice import Idea, Why
from kiosk.bots.ideas import WEAK_TRUMP, Outlook
from kiosk.game import JOKER, SUITS, Bid, Rank

_LIKELY = 0.6  # A bid that is made so often may be called likely.
_LONG_TRUMPS = 3


def for_bid(outlook: Outlook, bid: Bid, expected: float, chance: float) -> Iterator[Why]:
    """Yield the ideas for a bid. The search expects `expected` tricks after it, and makes it with `chance`."""
    view = outlook.view
    deal = view.deal
    if deal.cards_hidden:
        fair = abs(bid.tricks - deal.size / deal.players) < 1
        yield Why(Idea.FAIR_SHARE if fair else Idea.BLIND_GUESS, bid, number=deal.size)
        return
    hooked = view.rules.hooked_bid(deal.size, deal.bids)
    if hooked is not None and hooked == round(expected):
        idea = Idea.HOOKED if bid.tricks else Idea.PASS_HOOKED
        yield Why(idea, bid, outlook.by_promise()[: max(1, bid.tricks)], trump=outlook.trump, number=hooked)
    yield from _for_tricks(outlook, bid) if bid.tricks else _for_pass(outlook, bid, chance)


def beside(outlook: Outlook, bid: Bid, advised: Bid) -> Why:
    """Say what sets a bid apart from the advised one: the card that only the higher of them counts on."""
    if abs(bid.tricks - advised.tricks) > 1 or outlook.view.deal.cards_hidden:
        return Why(Idea.BEST_ON_AVERAGE, bid)
    doubtful = outlook.by_promise()[min(bid.tricks, advised.tricks)]
    return Why(Idea.ONE_MORE if bid.tricks > advised.tricks else Idea.ONE_FEWER, bid, (doubtful,))


def _for_tricks(outlook: Outlook, bid: Bid) -> Iterator[Why]:
    deal = outlook.view.deal
    ranked = outlook.by_promise()
    counted = ranked[: bid.tricks]
    plain = [card for card in counted if card != JOKER]
    uncounted = [card for card in ranked[bid.tricks :] if outlook.is_strong(card)]
    joker = (JOKER,) if JOKER in ranked else ()
    sure = outlook.sure_trumps() + len(joker)
    claimed = sum(tricks or 0 for tricks in deal.bids)
    why = Why(Idea.BEST_CARDS, bid, counted, trump=outlook.trump)
    if sure == bid.tricks:
        enough = outlook.trumps[:sure] if not joker and not _is_beatable(outlook, sure) else outlook.trumps
        yield why._replace(idea=Idea.SURE_TRICKS, cards=(*joker, *(enough if outlook.sure_trumps() else ())))
    leaves_out_a_winner = any(card.suit is outlook.trump or not outlook.above(card) for card in uncounted)
    if claimed and leaves_out_a_winner and claimed + bid.tricks >= deal.size:
        yield why._replace(idea=Idea.SCARCE_TRICKS, number=claimed)
    if 0 < sure < bid.tricks:
        yield why._replace(idea=Idea.SURE_AND_MORE, number=sure)
    if len(plain) == bid.tricks == 1 and plain[0].suit is outlook.trump and 0 < len(outlook.above(plain[0])) < 3:
        yield why._replace(idea=Idea.HIGH_TRUMP, number=len(outlook.above(plain[0])))
    if outlook.view.seat == deal.dealer and claimed + bid.tricks <= deal.size:
        yield why._replace(idea=Idea.SPARE_TRICKS, number=deal.size - claimed)
    if outlook.view.seat == deal.first and any(card.suit is not outlook.trump for card in plain):
        yield why._replace(idea=Idea.FIRST_LEAD)
    missing = [suit for suit in SUITS if not outlook.held(suit)]
    if missing and deal.size > 3 and any(card.suit is outlook.trump for card in plain):
        yield why._replace(idea=Idea.SHORT_SUIT, suit=missing[0])
    if len(outlook.trumps) >= _LONG_TRUMPS and set(counted) < set(outlook.trumps):
        yield why._replace(idea=Idea.LONG_TRUMPS, cards=outlook.trumps)
    lone = [suit for suit in SUITS if suit is not outlook.trump and len(outlook.held(suit)) == 1]
    if lone and deal.size > 4 and any(card.suit is outlook.trump and outlook.above(card) for card in plain):
        yield why._replace(idea=Idea.LONE_CARD, suit=lone[0])
    if uncounted and len(counted) < 3 and (not plain or outlook.outranks(plain[-1], uncounted[0])):
        yield why._replace(idea=Idea.CAUTIOUS, cards=(*counted, uncounted[0]))
    if uncounted and bid.tricks == 1:
        yield why._replace(idea=Idea.TWO_CHANCES, cards=(*counted, uncounted[0]))
    yield why


def _is_beatable(outlook: Outlook, count: int) -> bool:
    """Whether any unseen card beats one of the hand's `count` best trumps."""
    return outlook.joker_is_out or any(outlook.above(card) for card in outlook.trumps[:count])


def _for_pass(outlook: Outlook, bid: Bid, chance: float) -> Iterator[Why]:
    view = outlook.view
    if JOKER in view.hand:
        yield Why(Idea.PASS_JOKER, bid)
        return
    best = outlook.hand[0]
    highest = max(outlook.hand, key=lambda card: card.rank)
    higher = len(outlook.above(best))
    claimed = sum(tricks or 0 for tricks in view.deal.bids)
    leads = view.seat == view.deal.first
    why = Why(Idea.PASS_IS_CHEAP, bid, (best,))
    if chance >= _LIKELY and not outlook.trumps and highest.rank <= Rank.QUEEN:
        yield Why(Idea.PASS_NO_TRUMPS if outlook.trump else Idea.PASS_LOW_CARDS, bid, (highest,))
    if chance >= _LIKELY and claimed >= view.deal.size:
        yield why._replace(idea=Idea.PASS_SCARCE, number=claimed)
    if outlook.trumps and higher >= WEAK_TRUMP and chance >= 1 - _LIKELY:
        yield why._replace(idea=Idea.PASS_WEAK_TRUMP, number=higher)
    # A guard is a low card of the best card's suit, which can be played in its place.
    guards = [card for card in outlook.held(best.suit)[1:] if len(outlook.below(card)) <= 1 < len(outlook.above(card))]
    if guards and best.suit is not outlook.trump:
        yield why._replace(idea=Idea.PASS_GUARDED, cards=(best, guards[-1]))
    if not outlook.trumps and not leads and view.deal.size <= 3:
        yield why._replace(idea=Idea.PASS_NOT_LED, suit=best.suit)
    if not outlook.trumps and outlook.trump:
        yield why._replace(idea=Idea.PASS_TRUMPED)
    if not outlook.sure_trumps():
        yield why
