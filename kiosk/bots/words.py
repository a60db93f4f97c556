"""The coach's reasons as sentences, in the language of the screen."""

from kiosk.bots.advice import Hint, Mistake, Why
from kiosk.i18n import N_, _, ngettext

_SENTENCES = {
    Why.ONLY_MOVE: N_("The rules leave no other move."),
    Why.BEST_ON_AVERAGE: N_("It scores best over the hands the others may hold."),
    Why.BLIND_CAUTION: N_("Bid under a third when blind: falling short is costly."),
    Why.WEAK_HAND: N_("With no trump and no ace, promise nothing."),
    Why.PASS_IS_SAFE: N_("You lack the top trump, and a pass cannot fall short."),
    Why.FIRST_LEAD: N_("You lead first, so you choose the suit."),
    Why.ALL_ALIKE: N_("These cards are equal now: play any of them."),
    Why.EXTRA_POINT: N_("You are over already, so each further trick is a point."),
    Why.CANNOT_LOSE: N_("Whatever you play, this trick is yours."),
    Why.DENIES_TRICK: N_("It takes a trick that an opponent needs."),
    Why.DUCKS: N_("You need no more tricks, and this card cannot win."),
    Why.SHEDS_HIGH: N_("You need no more tricks: shed your highest losing card."),
    Why.FORCES_OVER: N_("It leaves an opponent with one trick too many."),
    Why.BID_IS_COVERED: N_("Your top trumps cover the bid, so this card can go."),
    Why.SAVES_HIGH: N_("You cannot win this trick, so give it your lowest card."),
    Why.CANNOT_WIN: N_("You cannot win this trick; the other cards suit you better."),
    Why.ONLY_TRUMP_BEATS: N_("Only a trump can beat this card."),
    Why.DRAWS_TRUMPS: N_("It draws a trump from everyone who has one."),
    Why.KEEPS_STRONGER: N_("It keeps a stronger card for a later trick."),
}


def explain(advice: Hint | Mistake) -> str:
    """One sentence of at most 70 characters."""
    if advice.why in _SENTENCES:
        return _(_SENTENCES[advice.why])
    return _counted(advice.figure)[advice.why].format(n=advice.figure)


def _counted(n: int) -> dict[Why, str]:
    return {
        Why.SURE_TRUMPS: ngettext("Your top trump is {n} sure trick.", "Your top trumps are {n} sure tricks.", n),
        Why.OTHERS_BID_HIGH: ngettext(
            "Go carefully: {n} trick is already claimed.", "Go carefully: {n} tricks are already claimed.", n
        ),
        Why.TRUMPS_AND_ACES: ngettext(
            "Trumps and aces give you {n} strong card.", "Trumps and aces give you {n} strong cards.", n
        ),
        Why.TRUMPS: ngettext("You have {n} trump to win with.", "You have {n} trumps to win with.", n),
        Why.ACES: ngettext("No trumps, but you have {n} ace.", "No trumps, but you have {n} aces.", n),
        Why.TAKES_NEEDED: ngettext(
            "It is sure to win, and you still need {n} trick.", "It is sure to win, and you still need {n} tricks.", n
        ),
        Why.CAN_WAIT: ngettext(
            "Let this one go: there is still time to take {n} trick.",
            "Let this one go: there is still time to take {n} tricks.",
            n,
        ),
        Why.MAY_BE_BEATEN: ngettext(
            "You need no more tricks, and {n} unseen card beats this one.",
            "You need no more tricks, and {n} unseen cards beat this one.",
            n,
        ),
        Why.TRIES_FOR_TRICK: ngettext(
            "It beats the card led, and you still need {n} trick.",
            "It beats the card led, and you still need {n} tricks.",
            n,
        ),
    }
