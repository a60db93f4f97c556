from functools import reduce
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.game import HOUSE_RULES, TRADITIONAL, Game, Rules
from tests.game.helpers import events_of, random_game

classic_games = st.builds(
    random_game, st.integers(), st.sets(st.sampled_from(HOUSE_RULES)).map(lambda names: Rules.from_names(names, 3))
)
games = classic_games | st.builds(random_game, st.integers(), st.just(TRADITIONAL._replace(short=True, one_way=True)))
few = settings(max_examples=10)


@few
@given(games)
def test_cards_are_conserved(states):
    for game in states:
        if not game.deal.cards_hidden:
            held = [card for seat in game.rules.seats for card in game.view(seat).hand]
            dealt = [card for hand in game.hands[game.deal.number - 1] for card in hand]
            assert sorted([*held, *game.deal.plays]) == sorted(set(dealt))
            assert [len(game.view(seat).hand) for seat in game.rules.seats] == [
                game.deal.cards_left(seat) for seat in game.rules.seats
            ]


@few
@given(classic_games)
def test_absolute_points_add_up_to_zero(states):
    sheet = states[-1].sheet
    assert [sum(line.absolute) for line in sheet.lines] == [0] * sheet.rules.deals
    assert [sum(line.taken) for line in sheet.lines] == list(sheet.rules.hand_sizes)


@few
@given(games)
def test_a_replay_of_the_events_gives_the_same_state(states):
    events = [event for game, move in zip(states, states[-1].moves, strict=False) for event in events_of(game, move)]
    assert reduce(Game.apply, events, states[0]) == states[-1]
    assert states[-1].rewound(100) == states[100]


@few
@given(games, st.integers(0, 2))
def test_a_view_never_depends_on_hidden_cards(states, seat):
    random = Random(0)
    for game in states[::3]:
        seen = {game.deal.turned, *game.deal.plays, *game.view(seat).hand}
        hidden = [card for card in game.rules.pack if card not in seen]
        swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
        hands = tuple(tuple(tuple(swap.get(card, card) for card in hand) for hand in deal) for deal in game.hands)
        turned = game.turned[: game.deal.number] + (None,) * (game.rules.deals - game.deal.number)
        assert game._replace(hands=hands, turned=turned).view(seat) == game.view(seat)
