"""The ideas behind the first card of a trick."""

from collections.abc import Iterator

from kiosk.bots.advice import Goal, Idea, Why
from kiosk.bots.ideas import AVOIDING, Outlook
from kiosk.bots.knowledge import need, others
from kiosk.game import JOKER, SUITS, Play, Suit

_LONG_SUIT = 3


def for_lead(outlook: Outlook, play: Play, goal: Goal) -> Iterator[Why]:
    if play.call and play.call.suit:
        yield from _high_joker(outlook, play, play.call.suit) if play.call.high else _low_joker(outlook, play)
        return
    if goal is Goal.MORE and outlook.joker_covers(play.card) and outlook.above(play.card):
        yield Why(Idea.JOKER_COVERS, play)
    yield from _at_a_rival(outlook, play, goal)
    if goal in AVOIDING:
        yield from _to_lose(outlook, play)
    else:
        yield from _to_win(outlook, play)
        yield from _to_prepare(outlook, play, goal)
    if goal is Goal.MORE:
        yield from _to_take_no_extra(outlook, play)
    if goal is Goal.COVERED and play.card.suit is outlook.trump:
        yield from _to_win(outlook, play)
    if JOKER in outlook.view.hand:
        yield Why(Idea.KEEP_JOKER, play)


def _high_joker(outlook: Outlook, play: Play, suit: Suit) -> Iterator[Why]:
    if outlook.anybody_may_have(suit):
        if blocked := [card for card in outlook.held(suit)[:2] if 0 < len(outlook.above(card)) <= 2]:
            yield Why(Idea.JOKER_CLEARS, play, (blocked[0],), suit)
        if suit is outlook.trump:
            yield Why(Idea.JOKER_DRAWS, play, suit=suit)
    yield Why(Idea.JOKER_LEADS, play, suit=suit)


def _low_joker(outlook: Outlook, play: Play) -> Iterator[Why]:
    if play.call and outlook.anybody_may_have(play.call.suit):
        yield Why(Idea.JOKER_EXITS, play, suit=play.call.suit)


def _at_a_rival(outlook: Outlook, play: Play, goal: Goal) -> Iterator[Why]:
    view = outlook.view
    card = play.card
    if not view.terms.has_bids:
        return
    for seat in others(view):
        must_trump = seat in outlook.shown_out_of(card.suit) and outlook.may_have(seat, outlook.trump)
        is_low = outlook.may_have(seat, card.suit) and len(outlook.above(card)) > len(outlook.below(card))
        if need(view, seat) == 0 and (must_trump or is_low):
            yield Why(Idea.LEAD_TO_PUT_OVER, play, seat=seat)
    needy = [seat for seat in others(view) if need(view, seat) > 0]
    if not needy or outlook.above(card):
        return
    neediest = max(needy, key=lambda seat: need(view, seat))
    if len(needy) == 1 and card.suit is outlook.trump and outlook.may_have(neediest, card.suit):
        yield Why(Idea.PULL_THEIR_TRUMPS, play, seat=neediest)
    if goal is Goal.ENOUGH:
        yield Why(Idea.LEAD_TO_DENY, play, seat=neediest, number=need(view, neediest))


def _to_win(outlook: Outlook, play: Play) -> Iterator[Why]:
    card = play.card
    if outlook.above(card) and outlook.threats(card):
        return
    if card.suit is outlook.trump and not outlook.above(card) and outlook.anybody_may_have(card.suit):
        if tops := [top for top in outlook.hand if top.suit is not card.suit and not outlook.above(top)]:
            yield Why(Idea.CLEAR_THE_WAY, play, (tops[0],))
        elif lows := [low for low in outlook.trumps if outlook.above(low)]:
            yield Why(Idea.CLEAR_THE_WAY, play, (lows[0],))
        yield Why(Idea.DRAW_TRUMPS, play)
    if outlook.trump is None and len([top for top in outlook.held(card.suit) if not outlook.above(top)]) > 1:
        yield Why(Idea.RUN_SUIT, play, suit=card.suit)
    if not outlook.threats(card):
        yield Why(Idea.CASH_SURE if outlook.is_sure(card) else Idea.ONLY_JOKER_BEATS, play)
    elif len(outlook.below(card)) >= len(others(outlook.view)) and not outlook.shown_out_of(card.suit):
        yield Why(Idea.CASH, play, suit=card.suit)
    else:
        yield from _forcing(outlook, play, Idea.FORCE_TRUMP)
        yield Why(Idea.TOP_OF_SUIT, play, suit=card.suit)


def _to_prepare(outlook: Outlook, play: Play, goal: Goal) -> Iterator[Why]:
    """Yield the ideas for a lead that may lose this trick, but helps to win a later one."""
    view = outlook.view
    card = play.card
    suit = outlook.held(card.suit)
    higher = outlook.above(card)
    is_trump = card.suit is outlook.trump
    kept = outlook.kept_winner(card)
    second_best = [other for other in suit if other != card and outlook.above(other) == higher[-1:]]
    if (
        higher
        and second_best
        and outlook.can_win_later(second_best[0], card)
        and not outlook.may_be_trumped_later(card.suit)
    ):
        yield Why(Idea.DRIVE_OUT, play, (second_best[0], higher[-1]))
    if len(suit) == 1 and outlook.trumps and not is_trump and len(outlook.above(card) + outlook.below(card)) > 1:
        yield Why(Idea.EMPTY_SUIT, play, suit=card.suit)
    yield from _forcing(outlook, play, Idea.FORCE_TRUMP)
    if is_trump and higher and len(outlook.hand) > 1 and outlook.anybody_may_have(card.suit):
        best_left = next(other for other in outlook.hand if other != card)
        if best_left in outlook.hopes_after(card):
            yield Why(Idea.SPEND_TRUMP, play, (best_left,))
    longest = max(len(outlook.held(other)) for other in SUITS)
    if outlook.trump is None and higher and len(suit) == longest >= _LONG_SUIT and outlook.can_win_later(suit[0], card):
        yield Why(Idea.LONG_SUIT, play, suit=card.suit, number=longest)
    if kept and len(higher) == 1 and not is_trump and goal is Goal.MORE and need(view, view.seat) == 1:
        yield Why(Idea.TRY_FIRST, play, (kept,))
    if len(higher) == 1 and len(outlook.out) > len(view.hand) * len(others(view)) and view.deal.turned not in higher:
        yield Why(Idea.ONE_ABOVE, play, higher)
    if kept and outlook.threats(card) and higher and outlook.can_win_later(kept, card):
        yield Why(Idea.GIVE_UP_LEAD, play, (kept,))
    is_best = JOKER not in outlook.view.hand and outlook.power(card) == outlook.power(outlook.hand[0])
    if is_best and higher:
        yield Why(Idea.TRY, play)


def _forcing(outlook: Outlook, play: Play, idea: Idea) -> Iterator[Why]:
    """Yield this idea for each rival who lacks the suit led and may have to trump it."""
    for seat in outlook.shown_out_of(play.card.suit):
        if outlook.may_have(seat, outlook.trump):
            yield Why(idea, play, suit=play.card.suit, seat=seat)


def _to_take_no_extra(outlook: Outlook, play: Play) -> Iterator[Why]:
    card = play.card
    if outlook.is_spare(card) and outlook.above(card):
        yield Why(Idea.SHED_SPARE, play, outlook.hopes_without(card))
    if low := outlook.kept_loser(card, outlook.hand):
        yield Why(Idea.KEEP_LOW_CARD if outlook.above(card) else Idea.WIN_FIRST, play, (low,))


def _to_lose(outlook: Outlook, play: Play) -> Iterator[Why]:
    card = play.card
    higher = outlook.above(card)
    lower = outlook.below(card)
    beatable = any(other.suit is card.suit for other in outlook.threats(card))
    if beatable and not lower:
        yield Why(Idea.LEAD_LOWEST, play, suit=card.suit)
    yield from _forcing(outlook, play, Idea.HOPE_FOR_TRUMP)
    if beatable and len(outlook.held(card.suit)) == 1 and not outlook.trumps and len(outlook.hand) > 2:
        yield Why(Idea.LEAD_LAST, play, suit=card.suit)
    if beatable and len(higher) > len(lower):
        yield Why(Idea.LEAD_LOW, play, suit=card.suit)
    if beatable and lower:
        yield Why(Idea.SHED_EARLY, play, (max(other for other in outlook.threats(card) if other in higher),))
    if low := outlook.kept_loser(card, outlook.hand):
        must_win = card.suit is outlook.trump and outlook.is_sure(card)
        yield Why(Idea.TAKE_IT_NOW if must_win else Idea.KEEP_LOW_CARD, play, (low,))
