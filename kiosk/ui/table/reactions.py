"""What the computer players' animals say and show, and when. No code here is given a hand, so none is betrayed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import inf
from random import Random
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Bid, Deal, Dealt, Event, Level, Outcome, Player, Rank, Sheet, Trick, TrickTaken
from kiosk.i18n import N_, _
from kiosk.pictures.surfaces import from_svg
from kiosk.session.table import Moment, Table
from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import INK, PAPER, Type
from kiosk.ui.screen import Host
from kiosk.ui.table.layout import Place
from kiosk.ui.table.playback import TableFrame

_CHANCE = 0.3  # How likely an animal is to speak when it has cause to.
_SECONDS = 3.0  # For which a speech bubble shows.
_HIGH_BID = 3
_BUBBLE = PAPER._replace(radius=16, shadow=3)
# The outlines of a bubble's tail, as SVG paths.
_TAIL_UP = "M0 16L6 0L16 16Z"
_TAIL_RIGHT = "M0 0L16 4L0 16Z"
_TAIL_LEFT = "M16 0L0 4L16 16Z"


class Voice(NamedTuple):
    """One animal's line for each occasion. A line fits two short rows of a speech bubble."""

    bold_bid: str  # Another player bids high.
    blind: str  # It bids without looking.
    trumped: str  # The ace or king that it led is trumped.
    enough: str  # It has its bid, with tricks still to play.
    unwanted: str  # It takes a trick too many.
    short: str  # Its bid goes out of reach.
    praise: str  # A person has made a high bid.


VOICES = {  # By seat, as they are named in `names.py`.
    Level.NOVICE: (
        Voice(  # Bunny is timid.
            N_("So many? Oh my!"),
            N_("I'll just shut my eyes…"),
            N_("Eek! A trump!"),
            N_("No more for me, please!"),
            N_("Oops! I didn't mean to!"),
            N_("There go my carrots…"),
            N_("You're so brave!"),
        ),
        Voice(  # Duckling is new to everything.
            N_("Are we allowed that many?"),
            N_("I'm diving in!"),
            N_("Quack! Mine was bigger!"),
            N_("Look, I did it myself!"),
            N_("Is that one mine too?"),
            N_("Glug, glug, glug…"),
            N_("Wow! Will you teach me?"),
        ),
        Voice(  # Puppy is eager.
            N_("Woof! What a game!"),
            N_("I'll follow my nose!"),
            N_("Hey, that was my ball!"),
            N_("Fetched them all! Good dog?"),
            N_("I couldn't help fetching it!"),
            N_("Aw, it rolled away…"),
            N_("Hooray! Do it again!"),
        ),
        Voice(  # Mouse is tiny and hungry.
            N_("That's bigger than me!"),
            N_("Into the dark pantry!"),
            N_("Squeak! A mousetrap!"),
            N_("My cheeks are full!"),
            N_("It smelled of cheese…"),
            N_("Not even a crumb…"),
            N_("You get the big cheese!"),
        ),
    ),
    Level.STEADY: (
        Voice(  # Bear is easy-going.
            N_("That's a big spoonful."),
            N_("Ah well, here goes."),
            N_("Ow. Stung on the nose."),
            N_("Full. Time for a nap."),
            N_("Clumsy old paws…"),
            N_("No honey for me today."),
            N_("Sweet as honey, that."),
        ),
        Voice(  # Hedgehog is careful.
            N_("Careful, now…"),
            N_("Into the fog I go."),
            N_("Ouch. Prickly!"),
            N_("That's me stocked up."),
            N_("It stuck to my spines!"),
            N_("I'll just curl up, then."),
            N_("Very neatly done."),
        ),
        Voice(  # Badger is old-fashioned.
            N_("In my day we bid less."),
            N_("Dark as my own burrow."),
            N_("Hmph. No manners."),
            N_("All in good order."),
            N_("I did not order this."),
            N_("Dash it. My pipe's gone out."),
            N_("Good old-school play."),
        ),
        Voice(  # Frog is placid.
            N_("That's quite a leap."),
            N_("Into the murky water."),
            N_("Croak! A heron!"),
            N_("Enough flies for today."),
            N_("It stuck to my tongue."),
            N_("Missed the lily pad."),
            N_("A splendid jump!"),
        ),
    ),
    Level.EXPERT: (
        Voice(  # Fox flatters.
            N_("How daring, my dear!"),
            N_("Who needs to look?"),
            N_("Outfoxed? Me?"),
            N_("The rest are yours, dears."),
            N_("Oh, you shouldn't have!"),
            N_("Sour grapes anyway."),
            N_("Such talent! Such style!"),
        ),
        Voice(  # Cat is above it all.
            N_("Wake me if it works."),
            N_("A cat in a bag? Charming."),
            N_("That was my tail."),
            N_("Purr. That will do."),
            N_("Take it away, please."),
            N_("I meant to do that."),
            N_("Not bad, for a human."),
        ),
        Voice(  # Raccoon is a rogue.
            N_("Planning a heist?"),
            N_("I work best at night."),
            N_("Daylight robbery!"),
            N_("Got the loot. I'm off!"),
            N_("That was planted on me!"),
            N_("The job's gone wrong."),
            N_("A clean job, partner!"),
        ),
        Voice(  # Tiger is a dashing hussar.
            N_("Bold! I like that."),
            N_("I hunt best at night."),
            N_("Who pulled my tail?"),
            N_("Claws in. That will do."),
            N_("One pounce too many."),
            N_("Life comes in stripes."),
            N_("You've earned your stripes!"),
        ),
    ),
    Level.MASTER: (
        Voice(  # Owl is a scholar.
            N_("A bold hypothesis."),
            N_("Let us trust the odds."),
            N_("Hoo! Most instructive."),
            N_("Just as calculated."),
            N_("A rounding error."),
            N_("My theory needs work."),
            N_("Full marks."),
        ),
        Voice(  # Raven is gloomy.
            N_("I foresee trouble."),
            N_("Let fate decide."),
            N_("Thus fall the mighty."),
            N_("Enough. Nevermore."),
            N_("An ill omen."),
            N_("So it was written."),
            N_("The stars favour you."),
        ),
        Voice(  # Wolf says little.
            N_("Big appetite."),
            N_("Night hunt. Good."),
            N_("Grr. I'll remember that."),
            N_("The hunt is over."),
            N_("Bit off too much."),
            N_("It got away."),
            N_("You'd do well in my pack."),
        ),
        Voice(  # Lion is royal.
            N_("A kingly bid."),
            N_("A king need not look."),
            N_("This is treason!"),
            N_("We are satisfied."),
            N_("We did not ask for that."),
            N_("Our crown has slipped."),
            N_("We bow to you."),
        ),
    ),
}


class Reaction(NamedTuple):
    """One line that an animal has said."""

    deal: int
    seat: int
    text: str  # In English.


def reaction(
    event: Event | None, deal: Deal, sheet: Sheet, players: Sequence[Player], seed: str, said: Sequence[Reaction]
) -> Reaction | None:
    """Return what an animal says to this event, if anything. There is at most one in a deal, and no line twice."""
    if any(earlier.deal == deal.number for earlier in said):
        return None
    occasions = list(_occasions(event, deal, sheet, players))
    chance = Random(f"{seed} {deal.number} {deal.bids} {len(deal.plays)}")
    chance.shuffle(occasions)
    for seat, occasion in occasions:
        level = players[seat].level
        text = level and getattr(VOICES[level][seat], occasion)
        if text and all(earlier.text != text for earlier in said) and chance.random() < _CHANCE:
            return Reaction(deal.number, seat, text)
    return None


def _occasions(event: Event | None, deal: Deal, sheet: Sheet, players: Sequence[Player]) -> Iterator[tuple[int, str]]:
    """Yield each seat that has cause to speak, with the name of the `Voice` field that fits."""
    match event:
        case Dealt() if sheet.lines:
            line = sheet.lines[-1]
            made = (
                line.taken[seat]
                for seat in deal.seats
                if players[seat].is_person and line.outcome(seat) is Outcome.MADE
            )
            if max(made, default=0) >= _HIGH_BID:
                yield from ((seat, "praise") for seat in deal.seats)
        case Bid(bidder) if deal.blind:
            yield bidder, "blind"
        case Bid(bidder, tricks) if tricks >= max(_HIGH_BID, deal.size // 2 + 1):
            yield from ((seat, "bold_bid") for seat in deal.seats if seat != bidder)
        case TrickTaken(trick) if not deal.over:  # The deal's result would cut the remark short.
            yield from _after_trick(trick, deal)


def _after_trick(trick: Trick, deal: Deal) -> Iterator[tuple[int, str]]:
    led = trick.cards[0]
    to_play = deal.size - len(deal.tricks)
    trumped = trick.led is not deal.trump and any(card.suit is deal.trump for card in trick.cards)
    for seat, (bid, taken) in enumerate(zip(deal.bids, deal.taken, strict=True)):
        wanted = (0 if deal.terms.tricks_cost else deal.size) if bid is None else bid
        if seat == trick.winner:
            if taken == wanted + 1:
                yield seat, "unwanted"
            elif taken == bid and taken > 1:
                yield seat, "enough"
        elif bid is not None and taken + to_play == bid - 1:
            yield seat, "short"
        elif seat == trick.leader and taken < wanted and trumped and led.rank >= Rank.KING:
            yield seat, "trumped"


class SpeechBubbles:
    """Shows each reaction for a few seconds, while the game goes on."""

    def __init__(self, host: Host, table: Table) -> None:
        self._host = host
        self._table = table
        self._said: list[Reaction] = []
        self._heard: Moment | None = None
        self._until = -inf

    def hear(self, moment: Moment) -> None:
        """Give the animals one chance to react to the event on show."""
        host = self._host
        match = self._table.match
        if moment is self._heard or moment.event is None or not (host.parts.choices.reactions and host.pace):
            return
        self._heard = moment
        if said := reaction(moment.event, moment.deal, moment.sheet, match.players, match.id, self._said):
            self._said.append(said)
            self._until = host.now + _SECONDS

    def hush(self) -> None:
        self._until = -inf

    def draw(self, page: Page, frame: TableFrame) -> None:
        """Draw the latest remark, unless a button has taken its speaker's room."""
        if page.now < self._until and (said := self._said[-1]).seat not in frame.without_fan:
            page.still("speech", said, partial(_draw_bubble, page, frame.places[said.seat], _(said.text)))
            page.wake_at(self._until)


def _draw_bubble(page: Page, place: Place, text: str) -> None:
    """Draw a speech bubble whose tail points at the speaker's name plate."""
    box = place.speech
    page.panel(box, _BUBBLE)
    if not place.fan_beside_plate:
        _draw_tail(page, _TAIL_UP, (box.x + 27, box.y - 4))
    elif box.x < place.plate.x:
        _draw_tail(page, _TAIL_RIGHT, (box.right + 4, box.centre[1] - 6))
    else:
        _draw_tail(page, _TAIL_LEFT, (box.x - 4, box.centre[1] - 6))
    page.text(text, box.inset(8, 3), Type("bold", 18, INK))


def _draw_tail(page: Page, outline: str, centre: Point) -> None:
    page.picture(_tail(outline, page.pixels(16)), centre)


@lru_cache(maxsize=3)
def _tail(outline: str, pixels: int) -> Surface:
    return from_svg(f'<path d="{outline}" fill="rgb{_BUBBLE.fill[:3]}"/>', (16, 16), (pixels, pixels))
