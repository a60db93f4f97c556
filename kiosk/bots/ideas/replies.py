"""The ideas behind a card that is played to somebody else's lead."""

from collections.abc import Iterator

from kiosk.bots.advice import Goal, Idea, Why
from kiosk.bots.ideas import AVOIDING, Outlook
from kiosk.bots.knowledge import need
from kiosk.game import JOKER, Play


def for_reply(outlook: Outlook, play: Play, goal: Goal) -> Iterator[Why]:
    tops = play.call.high if play.call else outlook.tops(play.card)
    yield from _at_a_rival(outlook, play, tops)
    if play.call:
        yield from _high_joker(outlook, play) if tops else _low_joker(outlook, play, goal)
        return
    if goal is Goal.MORE and not tops and outlook.joker_covers(play.card):
        yield Why(Idea.JOKER_COVERS, play)
    if JOKER in outlook.view.hand and len(outlook.legal) == 1:
        takes = goal not in AVOIDING and outlook.is_sure(play.card)
        yield Why(Idea.WIN_CHEAPLY, play, (JOKER,)) if takes else Why(Idea.KEEP_JOKER, play)
    if goal in AVOIDING:
        yield from _winning_unwillingly(outlook, play, goal) if tops else _ducking(outlook, play)
    else:
        yield from _winning(outlook, play, goal) if tops else _losing_unwillingly(outlook, play, goal)
    if goal is Goal.MORE and (low := outlook.kept_loser(play.card, outlook.legal)):
        yield Why(Idea.WIN_FIRST if tops else Idea.KEEP_LOW_CARD, play, (low,))
    if JOKER in outlook.view.hand:
        yield Why(Idea.KEEP_JOKER, play)


def _at_a_rival(outlook: Outlook, play: Play, tops: bool) -> Iterator[Why]:
    view = outlook.view
    seat = outlook.trick.winner
    if not view.terms.has_bids or play.call:
        return
    if tops and need(view, seat) > 0:
        yield Why(Idea.TAKE_AWAY, play, seat=seat)
    if not tops and need(view, seat) == 0:
        yield Why(Idea.PUT_OVER, play, seat=seat)


def _high_joker(outlook: Outlook, play: Play) -> Iterator[Why]:
    if not any(map(outlook.is_sure, outlook.legal)):
        yield Why(Idea.JOKER_TAKES, play)
    else:
        yield Why(Idea.JOKER_SAVES, play, outlook.legal[:1])


def _low_joker(outlook: Outlook, play: Play, goal: Goal) -> Iterator[Why]:
    if outlook.legal and all(map(outlook.tops, outlook.legal)):
        yield Why(Idea.JOKER_DUCKS, play, outlook.legal[-1:])
    if outlook.legal:
        yield Why(Idea.JOKER_WAITS, play, outlook.legal[-1:] if goal in AVOIDING else outlook.legal[:1])
    else:
        yield Why(Idea.STAY_UNDER, play)


def _winning(outlook: Outlook, play: Play, goal: Goal) -> Iterator[Why]:
    card = play.card
    higher = [other for other in outlook.legal if outlook.outranks(other, card)]
    lower = [other for other in outlook.legal if outlook.outranks(card, other) and outlook.tops(other)]
    threats = outlook.threats(card)
    if lower and len(outlook.threats(lower[-1])) > len(threats):
        yield Why(Idea.PLAY_HIGH, play, (lower[-1],))
    if lower and not threats and goal in (Goal.MORE, Goal.COVERED):
        yield Why(Idea.WIN_HIGH, play, (lower[-1],))
    if higher:
        yield Why(Idea.WIN_CHEAPLY if outlook.is_sure(card) else Idea.TRY_CHEAPLY, play, (higher[0],))
    if not threats:
        yield Why(Idea.SURE_WIN if outlook.is_sure(card) else Idea.ONLY_JOKER_BEATS, play)
    elif card.suit is not outlook.trick.led:
        yield Why(Idea.TRUMP_IT, play, suit=outlook.trick.led)
    elif not outlook.above(card):
        yield Why(Idea.TOP_OF_SUIT, play, suit=card.suit)
    else:
        yield Why(Idea.GO_OVER, play, (outlook.best_on_table,))


def _losing_unwillingly(outlook: Outlook, play: Play, goal: Goal) -> Iterator[Why]:
    card = play.card
    can_win = any(map(outlook.tops, outlook.legal)) or JOKER in outlook.view.hand
    higher = [other for other in outlook.legal if outlook.outranks(other, card)]
    lower = [other for other in outlook.legal if outlook.outranks(card, other)]
    hopes = outlook.hopes_without(card) if goal in (Goal.MORE, Goal.ALL) else ()
    if lower and goal is Goal.MORE and outlook.is_spare(card):
        yield Why(Idea.SHED_SPARE, play, hopes)
    rest = outlook.hopes_after(card)
    if higher and not can_win and higher[0] in (hopes or rest):
        yield Why(Idea.GIVE_CHEAPLY, play, (higher[0],))
    if can_win and hopes and not set(hopes) & set(outlook.view.legal_cards):
        yield Why(Idea.RELY, play, hopes)
    if can_win and higher:
        yield Why(Idea.WAIT, play, (higher[0],))
    if card.suit not in (outlook.trick.led, outlook.trump):
        yield from _discarding_a_loser(outlook, play)
    if can_win:
        return
    best = next((other for other in outlook.hand if outlook.can_win_later(other, card)), None)
    if rest:
        yield Why(Idea.LOST_ANYWAY, play, hopes or rest[:2])
    elif best and not outlook.outranks(card, best):
        yield Why(Idea.LONG_SHOT, play, (best,))
    else:
        yield Why(Idea.CANNOT_WIN, play)


def _discarding_a_loser(outlook: Outlook, play: Play) -> Iterator[Why]:
    """Yield the ideas for throwing a card of another suit while tricks are still wanted."""
    suit = play.card.suit
    if not outlook.anybody_may_have(suit):
        yield Why(Idea.DEAD_SUIT, play, suit=suit)
    for card in outlook.hand:
        top, *guards = outlook.held(card.suit)
        if card == top and card.suit is not suit and 0 < len(outlook.above(top)) == len(guards) <= 2:
            yield Why(Idea.KEEP_GUARD, play, (top,))


def _ducking(outlook: Outlook, play: Play) -> Iterator[Why]:
    card = play.card
    trick = outlook.trick
    winners = [other for other in outlook.legal if outlook.tops(other)]
    losers = [other for other in outlook.legal if other not in winners]
    sheds = any(outlook.outranks(card, other) for other in losers)
    is_discard = card.suit not in (trick.led, outlook.trump)
    rest = [other for other in outlook.hand if other != card]
    joker_is_gone = not outlook.joker_is_out and JOKER not in outlook.view.hand
    if rest and joker_is_gone and not any(other.suit is outlook.trump or outlook.below(other) for other in rest):
        suit = rest[0].suit
        is_dead = all(other.suit is suit for other in rest) and not outlook.anybody_may_have(suit)
        yield Why(Idea.OUT_OF_REACH, play, suit=suit) if is_dead else Why(Idea.SAFE_HOME, play)
    if is_discard and outlook.below(card) and not any(outlook.outranks(other, card) for other in losers):
        yield Why(Idea.DISCARD, play)
    if is_discard and len(outlook.held(card.suit)) == 1 and outlook.below(card):
        yield Why(Idea.DISCARD_LAST, play, suit=card.suit)
    if is_discard and sheds and outlook.below(card):
        yield Why(Idea.DISCARD, play)
    if not is_discard and (sheds or (outlook.below(card) and not winners)):
        yield Why(Idea.SHED_UNDER, play, (outlook.best_on_table,))
    if winners:
        yield Why(Idea.DUCK, play, (winners[0],))
    dangers = [other for other in rest if other.suit is outlook.trump or outlook.below(other)]
    if dangers and dangers[0] not in outlook.legal and need(outlook.view, outlook.view.seat) == 0:
        yield Why(Idea.DANGER_LEFT, play, (dangers[0],))
        return
    yield Why(Idea.STAY_UNDER, play)


def _winning_unwillingly(outlook: Outlook, play: Play, goal: Goal) -> Iterator[Why]:
    card = play.card
    if goal is Goal.COVERED and card.suit is outlook.trump:
        yield from _winning(outlook, play, goal)
        return
    if all(map(outlook.tops, outlook.legal)) and JOKER not in outlook.view.hand:
        is_highest = not any(outlook.outranks(other, card) for other in outlook.legal)
        is_lowest = not any(outlook.outranks(card, other) for other in outlook.legal)
        if is_highest and all(map(outlook.is_sure, outlook.legal)):
            yield Why(Idea.MUST_WIN, play)
        if is_lowest and outlook.threats(card):
            yield Why(Idea.HOPE_TO_LOSE, play)
        if is_highest:
            yield Why(Idea.CANNOT_DUCK, play)
    if low := outlook.kept_loser(card, outlook.legal):
        yield Why(Idea.KEEP_LOW_CARD, play, (low,))
