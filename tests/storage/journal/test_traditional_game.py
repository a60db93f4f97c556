"""The stored form of the traditional game, when the box deals it."""

import json

import pytest

from kiosk.game import TRADITIONAL, Checkpoint, Level, Mark, Match, Player, TypedName
from kiosk.storage.disk.lines import MALFORMED
from kiosk.storage.journal import codec
from kiosk.storage.journal.ring import End, Slot, slot_block
from tests.game.helpers import bid, play, random_game, traditional_deal

PLAYERS = (Player("Оля"), *[Player(level=Level.STEADY)] * 3)


@pytest.fixture(scope="module")
def matches():
    return [Match.of("f" * 16, PLAYERS, game) for game in random_game(3, TRADITIONAL)]


def test_a_game_comes_back_as_it_was(matches):
    for match in [*matches[:60], *matches[::37], *matches[-3:]]:
        assert codec.decode(json.loads(json.dumps(codec.encode(match)))) == match


def test_the_letters_are_part_of_the_format():
    game = play(bid(traditional_deal("JO 6C", "8S AS", "9C 7D", "8H 6S"), 1, 0, 0, 0), "JO-S 8S")
    data = codec.encode(Match.of("0", PLAYERS, game))
    assert (data["hands"], data["plays"], data["turned"]) == ("AK/Lx/aE/IJ", "KL-S", "m")


@pytest.mark.parametrize("name", ["Щ" * 12, "😀" * 12])
def test_the_longest_game_fits_a_slot_with_all_that_a_table_can_add(matches, name):
    end = End("000001-000000000.log", 10**9, "f" * 16)
    # As many as there can be, and a long name has changed at each.
    others = [Player(name[:-1] + "1")] * 4 + [Player(name)] * 4
    checkpoints = tuple(Checkpoint(tuple(others[max(at - 1, 0) :][:4]), (-9999,) * 4, 252) for at in range(5))
    for match in (matches[0], matches[-37], matches[-2], matches[-1]):
        match = match._replace(
            players=(Player(name),) * 4,
            phones=("a" * 64,) * 4,
            typed=(TypedName("a" * 64, name),) * 4,
            marks=frozenset(Mark),
            open_hands=True,
            facing=True,
            ahead=99_999,
            answered=1_000,
            earlier=(-99_999,) * 4,
            checkpoints=checkpoints,
        )
        assert len(slot_block("table", Slot(match, 10**9, 2, "b" * 36), 10**12, end)) == 4096


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.pop("turned"),
        lambda data: data.update(turned=data["turned"][1:]),
        lambda data: data.update(turned="-" + data["turned"][1:]),
        lambda data: data.update(plays=data["plays"].replace("+", "").replace("-", "")),
        lambda data: data.update(hands=data["hands"].partition(" ")[2]),
    ],
)
def test_data_that_does_not_fit_the_rules_is_refused(matches, spoil):
    data = codec.encode(matches[600])
    spoil(data)
    with pytest.raises(MALFORMED):
        codec.decode(data)
