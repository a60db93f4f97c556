"""The coach speaks of the joker's calls in the words of their buttons."""

import pytest

from kiosk import i18n
from kiosk.bots.advice import Hint, Idea, Why
from kiosk.game import JOKER, Call, Card, Play, Suit
from kiosk.text.coach import explain, short_advice, with_chance
from kiosk.text.table import CALLS, LEAD_HIGH, LEAD_LOW

TAKE = Call(True), CALLS[Call(True)], {"en": "I take it", "ru": "Забираю"}
THROW = Call(False), CALLS[Call(False)], {"en": "I throw it off", "ru": "Скидываю"}
DRAW = Call(True, Suit.CLUBS), LEAD_HIGH, {"en": "I take it", "ru": "Забираю"}
GIVE = Call(False, Suit.CLUBS), LEAD_LOW, {"en": "I give it away", "ru": "Отдаю"}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("idea", "call", "button", "words"),
    [
        (Idea.JOKER_TAKES, *TAKE),
        (Idea.JOKER_SAVES, *TAKE),
        (Idea.JOKER_DUCKS, *THROW),
        (Idea.JOKER_WAITS, *THROW),
        (Idea.JOKER_CLEARS, *DRAW),
        (Idea.JOKER_DRAWS, *DRAW),
        (Idea.JOKER_LEADS, *DRAW),
        (Idea.JOKER_EXITS, *GIVE),
        (Idea.BEST_ON_AVERAGE, *GIVE),
    ],
)
def test_advice_quotes_the_button_to_press(idea, call, button, words, language):
    i18n.set_language(language)
    hint = Hint(Why(idea, Play(0, JOKER, call), (Card.parse("KC"),), call.suit), 0.5)
    assert i18n._(button).startswith(words[language])
    for advice in (short_advice(hint), explain(hint, ()), with_chance(hint, ())):
        assert words[language] in advice
        assert not call.suit or {"en": "clubs", "ru": "трефы"}[language] in advice
