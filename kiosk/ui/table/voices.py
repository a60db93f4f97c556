"""What each animal says, and when. A line fits two short rows of a speech bubble."""

from typing import NamedTuple

from kiosk.game import Level
from kiosk.i18n import N_


class Voice(NamedTuple):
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
    ),
}
