"""Everything that the phones' page says. Its script fills in the {placeholders}."""

from typing import Any

from kiosk.game import TRADITIONAL
from kiosk.i18n import _, ngettext, pgettext
from kiosk.text.table import ASK_FOR_CALL, CALLS, LEAD_HIGH, LEAD_LOW, TRUMP_IS, WORDING


def words() -> dict[str, Any]:
    """Return the page's words in the current language, by the keys that its script uses.

    Whatever the box says too is the box's own message. The "phone" context holds the rest.
    """
    return {
        "title": _("Up&Down"),
        "otherLanguage": pgettext("phone", "Switch to Russian"),
        "close": _("Close"),
        # Without a seat.
        "connecting": pgettext("phone", "Finding your seat…"),
        "connectingHelp": pgettext("phone", "Your phone must be on the same Wi-Fi as the box."),
        "reconnecting": pgettext("phone", "Reconnecting…"),
        "welcome": pgettext("phone", "Scan a code to join"),
        "welcomeHelp": pgettext("phone", "On the box, open the menu and choose Phones."),
        "spent": pgettext("phone", "This code no longer works"),
        "spentHelp": pgettext("phone", "A code works once, and only while the box shows it. Scan a new one."),
        "waiting": pgettext("phone", "Waiting for your game"),
        "waitingHelp": pgettext("phone", "Continue it on the box, and your cards will come back here."),
        "gone": pgettext("phone", "Your game has been closed"),
        "goneHelp": pgettext("phone", "To play another, start it on the box and scan your code."),
        "released": pgettext("phone", "Your seat has left this phone"),
        "releasedHelp": pgettext("phone", "To hold your cards here again, scan a new code on the box."),
        "elsewhere": pgettext("phone", "Your cards are in another tab"),
        "elsewhereHelp": pgettext("phone", "A seat is open in one place at a time."),
        "playHere": pgettext("phone", "Play here"),
        "areYou": pgettext("phone", "Are you {name}?"),
        "areYouHelp": pgettext("phone", "That is the name above the code you scanned."),
        "areYouInstead": pgettext("phone", "A phone holds one hand. It will give up this seat: {name}."),
        "yes": pgettext("phone", "Yes"),
        "no": _("No"),
        "declined": pgettext("phone", "Scan your own code"),
        "declinedHelp": pgettext("phone", "It is under your name on the box. Cover the others with your hand."),
        # While the box does not show the game.
        "paused": pgettext("phone", "Paused on the box"),
        "stillPlaying": _("Still playing?"),
        "stillPlayingHelp": pgettext("phone", "If nobody answers, the game is put aside for later."),
        "playOn": _("Yes, playing"),
        # The name.
        "yourName": pgettext("phone", "What is your name?"),
        "nameHelp": pgettext("phone", "It goes on the score sheet."),
        "changeName": pgettext("phone", "Change your name"),
        "skip": pgettext("phone", "Skip"),
        "save": _("Done"),
        "nameEmpty": pgettext("phone", "Type a name, or skip."),
        "nameUnwritable": pgettext(
            "phone", "The box cannot write that. Use plain Latin or Cyrillic letters, no emoji."
        ),
        "nameTaken": pgettext("phone", "Somebody at the table has that name."),
        "nameHidden": _("This name is not available here. Please choose another."),
        "nameTooOften": pgettext("phone", "Wait a few seconds, then try again."),
        # The table.
        "deal": _("Deal {number} of {deals}"),
        "blind": _("blind"),
        "trump": pgettext("phone", "trump"),
        "trumpIs": {str(suit): _(text) for suit, text in TRUMP_IS.items()},
        "noTrump": pgettext("sign", "No trump"),
        "turned": pgettext("phone", "Turned: {card}"),
        "turnedAndHeld": pgettext("phone", "Turned: {card}. {name} holds it."),
        "specials": {
            special: {key: _(text) for key, text in wording._asdict().items()} for special, wording in WORDING.items()
        },
        "players": _("Players"),
        "hand": pgettext("phone", "Your hand"),
        "you": pgettext("phone", "you"),
        "first": _("First to bid"),
        "pass": pgettext("phone", "pass"),
        "bidOf": pgettext("phone", "bid {bid}"),
        "takenOfInFull": pgettext("phone", "Tricks: {taken}, bid: {bid}"),
        "score": _("Score: {points}"),
        "lastTrick": pgettext("phone", "Last trick"),
        "tapToReturn": pgettext("phone", "Tap here to go back"),
        "led": _("led"),
        "yourBid": _("How many tricks will you take?"),
        "yourBlindBid": _("Bid without seeing your cards"),
        "bidsSoFar": _("Bids: {bids} of {count}"),
        "confirmBid": _("Once more to bid {tricks}"),
        "yourLead": pgettext("phone", "Your lead"),
        "yourTurn": pgettext("phone", "Your turn"),
        "confirmCard": _("Once more to play it"),
        "onlyCard": _("Only one card will do: tap it"),
        "askForCall": _(ASK_FOR_CALL),
        "calls": {str(call): _(text) for call, text in CALLS.items()},
        "leadAs": {"+": _(LEAD_HIGH), "-": _(LEAD_LOW)},
        "bidding": _("{name} bids"),
        "playing": _("{name} plays"),
        "trickTo": _("{name} takes the trick"),
        "trickToYou": _("Your trick"),
        "dealOver": pgettext("phone", "Deal {number} is over"),
        "settling": _("Whoever earned less pays the difference"),
        "settles": {"gain": _("gets {points}"), "loss": _("pays {points}")},
        "youSettle": {"gain": _("you get {points}"), "loss": _("you pay {points}")},
        "even": _("all square"),
        "next": _("Next"),
        "made": pgettext("phone", "made"),
        "over": pgettext("phone", "over"),
        "under": pgettext("phone", "under"),
        "verdicts": {"made": _("Made it!"), "over": _("{count} over"), "under": _("{count} short")},
        "doubled": _("A blind deal counts double"),
        "notYourTurn": _("Wait for your turn"),
        "bidFirst": _("First make your bid"),
        "hook": _("Hook: the bids may not add up to {tricks}"),
        "tricks": [
            ngettext("{count} trick", "{count} tricks", count).format(count=count)
            for count in range(max(TRADITIONAL.hand_sizes) + 1)
        ],
        "faceDown": pgettext("phone", "A card, face down"),
        "joker": pgettext("phone", "joker"),
        "ranks": {
            "6": pgettext("phone", "six"),
            "7": pgettext("phone", "seven"),
            "8": pgettext("phone", "eight"),
            "9": _("nine"),
            "T": _("ten"),
            "J": _("jack"),
            "Q": _("queen"),
            "K": _("king"),
            "A": _("ace"),
        },
        "cards": {
            "C": pgettext("phone", "{rank} of clubs"),
            "D": pgettext("phone", "{rank} of diamonds"),
            "H": pgettext("phone", "{rank} of hearts"),
            "S": pgettext("phone", "{rank} of spades"),
        },
        "hint": _("Hint"),
        "takeHint": _("Take a hint?"),
        "takeHintHelp": _("The game is rated up to here, and no further."),
        # Taking a move back.
        "takeBack": pgettext("phone", "Take back"),  # In Russian it is shorter than the box's, to fit its button.
        "takeBackInFull": pgettext("phone", "Take back your move"),
        "takeYoursBack": _("Take your move back?"),
        "asksToTakeBack": pgettext("phone", "{name} asks to take a move back"),
        "takeBackHelp": _("Play goes back to this move. The game is rated as it stands now, and no further."),
        "awaitingAnswer": _("Waiting for {names}"),
        "allow": _("Allow"),
        "cancel": _("Cancel"),
        "takenBack": _("{name} takes a move back"),
        "takeBackRefused": _("{name} says no: the move stands"),
        # The sheet.
        "sheet": _("Score sheet"),
        "cardsColumn": pgettext("phone", "Cards"),
        "legend": pgettext("phone", "Tricks / bid, relative points, absolute points"),
        "plainLegend": pgettext("phone", "Tricks / bid, and points"),
        "touchCell": pgettext("phone", "Touch a score to see how it came about."),
        "total": pgettext("phone", "Total"),
        "winner": _("{name} wins!"),
        "winners": pgettext("phone", "First place is shared: {names}"),
        "youWin": _("You win!"),
        "keep": pgettext("phone", "Keep the picture"),
        "keepHelp": pgettext("phone", "Or touch and hold the sheet to save it."),
    }
