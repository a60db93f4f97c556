"""Puts the coach's reasons into words. The typefaces have no suit symbols, so cards are named in words too."""

from collections.abc import Callable, Sequence
from itertools import groupby

from kiosk.bots.advice import Goal, Hint, Why
from kiosk.game import JOKER, Bid, Card, Hand, Move, Play, Rank, Suit
from kiosk.i18n import N_, _, language, ngettext, pgettext
from kiosk.text.ideas import GOALS, PURPOSES, SENTENCES, SHORTER

COACH_AWAY = N_("The coach is away just now. Try again in a minute.")
# By language, the characters that fit wherever a hint is shown, and on the review's one line.
_HINT_ROOM = {"en": 136, "ru": 122}
_LINE_ROOM = {"en": 104, "ru": 90}
_TINY_CHANCE = 0.005  # A smaller chance would be rounded to 0 %.
_MOST_NAMED = 2  # A longer list of cards is summed up.
_GOALS_TO_MENTION = (Goal.LIKELY_OVER, Goal.BOUND_OVER)  # Otherwise a hint would seem to forget the bid.
_CASES = ("", "gen", "dat", "acc", "ins", "prep")


class _Noun:
    """Words that a sentence may ask for in any grammatical case, as in {card:acc}."""

    def __init__(self, in_case: Callable[[str], str]) -> None:
        self._in_case = in_case

    def __format__(self, case: str) -> str:
        return self._in_case(case)


def explain(hint: Hint, names: Sequence[str]) -> str:
    """Give the reason for a move in one sentence, for one line of a review. `names` are the players', by seat."""
    return _first_that_fits(_wordings(hint.why, names, must_have_goal=False), _LINE_ROOM)


def in_full(hint: Hint, names: Sequence[str]) -> str:
    """Give the reason and, if another move is about as good, what that one is for."""
    reason = _first_that_fits(_wordings(hint.why, names, must_have_goal=False), _HINT_ROOM)
    close = hint.close
    if close is None:
        return reason
    move = _name_beside(close.move, hint.why)
    purpose = _purpose(close, names)
    if not purpose and isinstance(close.move, Play) and close.move.card in hint.why.cards:
        return reason  # It has just said to keep that card.
    if not purpose or purpose == _purpose(hint.why, names):
        as_good = _capitalised(_("{move} is as good.").format(move=move))
        return _first_that_fits([f"{reason} {as_good}", reason], _HINT_ROOM)
    other = _("Or {move}, {purpose}.").format(move=move, purpose=purpose)
    openings = _wordings(hint.why, names, must_have_goal=hint.why.goal in _GOALS_TO_MENTION)
    return _first_that_fits([*(f"{opening} {other}" for opening in openings), reason], _HINT_ROOM)


def with_chance(hint: Hint, names: Sequence[str]) -> str:
    """Return all that a hint says: its reasons and, if there is room, the chance of making the bid."""
    reasons = in_full(hint, names)
    return _first_that_fits([f"{reasons} {chance_sentence(hint)}".strip(), reasons], _HINT_ROOM)


def short_advice(hint: Hint) -> str:
    """Return a hint for a small space: the move and its chance. A hinted card has a star, so it may go unnamed."""
    move = hint.move
    if isinstance(move, Play) and move.call:
        return _capitalised(move_name(move))
    if isinstance(move, Play) and hint.chance is not None:
        return chance_sentence(hint)
    return f"{_capitalised(move_name(move))}. {chance_sentence(hint)}".strip()


def chance_sentence(hint: Hint) -> str:
    """Give the chance of making the bid, or "" in a deal without bids."""
    if hint.chance is None:
        return ""
    figure = str(percent(hint.chance))
    # A chance that is close to 0 or 1 is only an estimate, so it is shown as a bound and not as a certainty.
    if 0 < hint.chance < _TINY_CHANCE:
        figure = "<1"
    elif 1 - _TINY_CHANCE < hint.chance < 1:
        figure = ">99"
    return _("Chance of making the bid: {percent}%").format(percent=figure)


def move_name(move: Move) -> str:
    """Name a move for the middle of a sentence: "the ace of hearts", "a bid of 2". A call is in its button's words."""
    if isinstance(move, Bid):
        return _("a bid of {tricks}").format(tricks=move.tricks)
    if move.call is None:
        return format(_card(move.card))
    if move.call.suit is None:
        return _("the joker (“I take it”)") if move.call.high else _("the joker (“I throw it off”)")
    call = _("the joker (“I take it”, {suit})") if move.call.high else _("the joker (“I give it away”, {suit})")
    return call.format(suit=_suit(move.call.suit))


def percent(chance: float) -> int:
    """Return a chance in percent. Only a certainty is given as 0 or 100."""
    return min(99, max(1, round(chance * 100))) if 0 < chance < 1 else round(chance * 100)


def _wordings(why: Why, names: Sequence[str], must_have_goal: bool) -> list[str]:
    """List the sentences for a reason, the longest first. Each comes with the player's goal, and then without."""
    ideas = [_filled(SENTENCES[why.idea], why, names)]
    if purpose := _purpose(why, names):
        ideas.append(f"{move_name(why.move)}, {purpose}")
    elif why.idea in SHORTER:
        ideas.append(_filled(SENTENCES[SHORTER[why.idea]], why, names))
    wordings = []
    for idea in ideas:
        if why.goal:
            wordings.append(f"{_goal(why.goal, why.need)}: {idea}.")
        if not must_have_goal:
            wordings.append(f"{_capitalised(idea)}.")
    return wordings


def _goal(goal: Goal, need: int) -> str:
    if goal is Goal.MORE:
        return ngettext("You need {count} more trick", "You need {count} more tricks", need).format(count=need)
    return _(GOALS[goal])


def _first_that_fits(wordings: Sequence[str], room: dict[str, int]) -> str:
    """Return the first wording within the language's number of characters, or else the last."""
    return next((text for text in wordings if len(text) <= room[language()]), wordings[-1])


def _purpose(why: Why, names: Sequence[str]) -> str:
    """Say in a few words what a move is for, or return "" if its idea cannot be put so briefly."""
    return _filled(PURPOSES[why.idea], why, names) if why.idea in PURPOSES else ""


def _name_beside(move: Move, why: Why) -> str:
    """Name a second move, to follow a reason. If all their cards are of one suit, the rank is enough."""
    if isinstance(move, Bid) or isinstance(why.move, Bid) or move.call:
        return move_name(move)
    same_suit = all(card.suit is move.card.suit for card in (why.move.card, *why.cards))
    return format(_rank(move.card.rank)) if same_suit else move_name(move)


def _filled(template: str, why: Why, names: Sequence[str]) -> str:
    """Translate one of the templates in `kiosk.text.ideas`, and fill in the reason's cards, numbers and name."""
    move = why.move
    played = move.card if isinstance(move, Play) else None
    fields: dict[str, object] = {
        "card": _card(move.card) if isinstance(move, Play) and not move.call else _declined(move_name(move)),
        "bid": move.tricks if isinstance(move, Bid) else None,
        "count": why.number,
        "tricks": ngettext("{count} trick", "{count} tricks", why.number).format(count=why.number),
        "suit": why.suit and _suit(why.suit),
        "name": None if why.seat is None else names[why.seat],
    }
    if why.cards:
        fields["other"] = _card(why.cards[0], beside=played)
        fields["last"] = _card(why.cards[-1], beside=played)
        fields["cards"] = _cards(why.cards, why.trump)
        fields["all_but_last"] = _cards(why.cards[:-1], why.trump)
    return _(template).format(**fields)


def _declined(forms: str) -> _Noun:
    """Read a translated noun. One that changes with its case lists its forms between bars, in `_CASES` order."""
    by_case = dict(zip(_CASES, forms.split("|"), strict=False))
    return _Noun(lambda case: by_case.get(case, by_case[""]))


def _suit(suit: Suit) -> _Noun:
    names = {
        Suit.CLUBS: pgettext("declined", "clubs"),
        Suit.DIAMONDS: pgettext("declined", "diamonds"),
        Suit.HEARTS: pgettext("declined", "hearts"),
        Suit.SPADES: pgettext("declined", "spades"),
    }
    return _declined(names[suit])


def _rank(rank: Rank) -> _Noun:
    names = {
        Rank.SIX: pgettext("declined", "the six"),
        Rank.SEVEN: pgettext("declined", "the seven"),
        Rank.EIGHT: pgettext("declined", "the eight"),
        Rank.NINE: pgettext("declined", "the nine"),
        Rank.TEN: pgettext("declined", "the ten"),
        Rank.JACK: pgettext("declined", "the jack"),
        Rank.QUEEN: pgettext("declined", "the queen"),
        Rank.KING: pgettext("declined", "the king"),
        Rank.ACE: pgettext("declined", "the ace"),
        Rank.JOKER: pgettext("declined", "the joker"),
    }
    return _declined(names[rank])


def _card(card: Card, beside: Card | None = None) -> _Noun:
    """Name a card. Beside another card of its suit, the rank is enough."""
    if beside and beside.suit is card.suit:
        return _rank(card.rank)
    return _Noun(lambda case: _of_one_suit((card,), case))


def _of_one_suit(cards: Hand, case: str) -> str:
    ranks = _joined([format(_rank(card.rank), case) for card in cards])
    return ranks if cards == (JOKER,) else _("{rank} of {suit}").format(rank=ranks, suit=_suit(cards[0].suit))


def _cards(cards: Hand, trump: Suit | None) -> _Noun:
    """Name some cards one by one or, if they are many, by kind: "3 trumps and the ace of clubs"."""

    def kind(card: Card) -> int:
        """Number the kinds in the order in which they are named: the joker, trumps, other aces, and the rest."""
        if card == JOKER:
            return 0
        if card.suit is trump:
            return 1
        return 2 if card.rank is Rank.ACE else 3

    def named(group: Hand, case: str) -> list[str]:
        count = len(group)
        if len(cards) <= _MOST_NAMED or count == 1:
            return [_of_one_suit(tuple(run), case) for _suit, run in groupby(group, lambda card: card.suit)]
        if group[0].suit is trump:
            return [ngettext("{count} trump", "{count} trumps", count).format(count=count)]
        if group[0].rank is Rank.ACE:
            return [ngettext("{count} ace", "{count} aces", count).format(count=count)]
        return [ngettext("{count} side card", "{count} side cards", count).format(count=count)]

    by_kind = [tuple(group) for _kind, group in groupby(sorted(cards, key=kind), kind)]
    groups = by_kind if len(cards) > _MOST_NAMED else [cards]
    return _Noun(lambda case: _joined([words for group in groups for words in named(group, case)]))


def _joined(parts: Sequence[str]) -> str:
    if len(parts) == 1:
        return parts[0]
    return _("{first} and {last}").format(first=", ".join(parts[:-1]), last=parts[-1])


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
