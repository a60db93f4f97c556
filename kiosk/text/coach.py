"""Puts the coach's reasons into sentences. The typefaces have no suit symbols, so cards are named in words."""

from collections.abc import Sequence

from kiosk.bots.advice import Hint, Mistake, Why
from kiosk.game import Bid, Move, Play, Rank, Suit
from kiosk.i18n import N_, _, ngettext

COACH_AWAY = N_("The coach is away just now. Try again in a minute.")
_SENTENCES = {
    Why.ONLY_MOVE: N_("The rules leave no other move."),
    Why.ALL_ALIKE: N_("These cards are equal now: play any of them."),
    Why.ABOUT_AS_GOOD: N_("A close call: it is about as good as {rival}."),
    Why.LESS_SHORT: N_("Less risk of falling short: {this}%, against {that}% {with_rival}."),
    Why.LESS_OVER: N_("Less risk of going over: {this}%, against {that}% {with_rival}."),
    Why.PAYS_MORE: N_("Worth the risk: it pays {this} when made, against {that} {with_rival}."),
    Why.MORE_TRICKS: N_("It takes more tricks on average than {rival}."),
    Why.FEWER_TRICKS: N_("It takes fewer tricks on average than {rival}."),
    Why.GIVES_MORE: N_("{name} has to take more tricks on average than {with_rival}."),
    Why.LEAVES_SHORT: N_("It leaves {name} short more often: {this}%, against {that}% {with_rival}."),
    Why.PUSHES_OVER: N_("It pushes {name} over more often: {this}%, against {that}% {with_rival}."),
    Why.LEAVES_FEWER: N_("{name} gets fewer tricks on average than {with_rival}."),
}
# Russian declines the rank, so each has its phrase with the preposition too.
_RANKS = {
    Rank.NINE: (N_("the nine {suit}"), N_("with the nine {suit}")),
    Rank.TEN: (N_("the ten {suit}"), N_("with the ten {suit}")),
    Rank.JACK: (N_("the jack {suit}"), N_("with the jack {suit}")),
    Rank.QUEEN: (N_("the queen {suit}"), N_("with the queen {suit}")),
    Rank.KING: (N_("the king {suit}"), N_("with the king {suit}")),
    Rank.ACE: (N_("the ace {suit}"), N_("with the ace {suit}")),
}
_BID = (N_("a bid of {tricks}"), N_("with a bid of {tricks}"))
_SUITS = {
    Suit.CLUBS: N_("of clubs"),
    Suit.DIAMONDS: N_("of diamonds"),
    Suit.HEARTS: N_("of hearts"),
    Suit.SPADES: N_("of spades"),
}


def explain(advice: Hint | Mistake, names: Sequence[str]) -> str:
    """Give the reason in one sentence of at most 90 characters. `names` are the players', by seat."""
    why = advice.why
    contrast = advice.contrast
    if why in (Why.ONLY_MOVE, Why.ALL_ALIKE):
        return _(_SENTENCES[why])
    if contrast is None:
        return _("It scores best over the hands the others may hold.")
    rival, with_rival = _phrases(contrast.rival)
    if why is Why.BEST_ON_AVERAGE:
        return ngettext(
            "On average it scores {count} point more than {rival}.",
            "On average it scores {count} points more than {rival}.",
            advice.figure,
        ).format(count=advice.figure, rival=rival)
    this, that = map(round if why is Why.PAYS_MORE else percent, (contrast.after_move, contrast.after_rival))
    name = names[contrast.seat]
    return _(_SENTENCES[why]).format(name=name, this=this, that=that, rival=rival, with_rival=with_rival)


def with_chance(hint: Hint, names: Sequence[str]) -> str:
    """Return all that a hint says: its reason, and the chance of making the bid."""
    return f"{explain(hint, names)} {chance_sentence(hint)}".strip()


def short_advice(hint: Hint) -> str:
    """Return a hint in two lines, without its reason. A hinted card has a star, so it need not be named."""
    if isinstance(hint.move, Play) and hint.chance is not None:
        return chance_sentence(hint)
    return f"{move_name(hint.move).capitalize()}. {chance_sentence(hint)}".strip()


def chance_sentence(hint: Hint) -> str:
    """Give the chance of making the bid, or "" in a deal without bids."""
    if hint.chance is None:
        return ""
    return _("Chance of making the bid: {percent}%").format(percent=percent(hint.chance))


def move_name(move: Move) -> str:
    """Name a move for the middle of a sentence: "the ace of hearts", "a bid of 2"."""
    return _phrases(move)[0]


def percent(chance: float) -> int:
    """Return a chance in percent. Only a certainty is given as 0 or 100."""
    return min(99, max(1, round(chance * 100))) if 0 < chance < 1 else round(chance * 100)


def _phrases(move: Move) -> list[str]:
    if isinstance(move, Bid):
        return [_(phrase).format(tricks=move.tricks) for phrase in _BID]
    return [_(phrase).format(suit=_(_SUITS[move.card.suit])) for phrase in _RANKS[move.card.rank]]
