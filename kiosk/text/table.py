"""What the table says."""

from kiosk.bots.advice import Hint
from kiosk.game import Bid, Dealt, HandsTurned, IllegalMove, Move, Play, Reason, SeatView, Suit, TrickTaken
from kiosk.i18n import N_, _
from kiosk.text.coach import chance_sentence, move_name, with_chance
from kiosk.text.names import Face
from kiosk.ui.table.playback import TableFrame

# Whole sentences, because a Russian suit's name changes with its place in one.
_FOLLOW = {
    Suit.CLUBS: N_("Follow clubs"),
    Suit.DIAMONDS: N_("Follow diamonds"),
    Suit.HEARTS: N_("Follow hearts"),
    Suit.SPADES: N_("Follow spades"),
}
_MUST_TRUMP = {
    Suit.CLUBS: N_("No clubs: you must trump"),
    Suit.HEARTS: N_("No hearts: you must trump"),
    Suit.SPADES: N_("No spades: you must trump"),
}


def refusal(view: SeatView, move: Move) -> str | None:
    """Why the move is not allowed, if it is not."""
    try:
        view.check(move)
    except IllegalMove as illegal:
        if illegal.led is not None:
            return _((_FOLLOW if illegal.reason is Reason.FOLLOW_SUIT else _MUST_TRUMP)[illegal.led])
        if illegal.reason is Reason.HOOK:
            return _("Hook: the bids may not add up to {tricks}").format(tricks=view.deal.size)
        return _("First make your bid") if illegal.reason is Reason.STILL_BIDDING else _("Wait for your turn")
    return None


def news(frame: TableFrame) -> str:
    """What is going on, in words that anybody at the table may read."""
    event, deal, seat = frame.event, frame.deal, frame.lit
    if isinstance(event, Dealt):
        return _("The blind deal!") if deal.blind else "" if deal.special else _("Dealing…")
    if isinstance(event, HandsTurned):
        return _("Cards up!")
    if seat is None:
        return ""
    name, mine = frame.faces[seat].name, seat == frame.solo
    if isinstance(event, TrickTaken):
        return _("Your trick") if mine else _("{name} takes the trick").format(name=name)
    if mine or (event is None and not deal.bidding and deal.cards_left(seat) == 1):
        return ""
    return (_("{name} bids") if deal.bidding or isinstance(event, Bid) else _("{name} plays")).format(name=name)


def advice(hint: Hint, faces: tuple[Face, ...] = ()) -> str:
    return with_chance(hint, [face.name for face in faces])


def short_advice(hint: Hint) -> str:
    """A hint in two lines, without its reason. A card wears a star, so its name gives way to the chance."""
    if isinstance(hint.move, Play) and hint.chance is not None:
        return chance_sentence(hint)
    return f"{move_name(hint.move).capitalize()}. {chance_sentence(hint)}".strip()
