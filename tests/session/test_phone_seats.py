"""A name that is typed on a phone follows that phone."""

import json

import pytest

from kiosk.game import Level, Player
from kiosk.session.table import Table
from kiosk.storage.journal import codec
from tests.web.rig import new_table

HERS = "a" * 64
HIS = "b" * 64


def table_of(*names):
    return new_table(players=tuple(map(Player, names)))


def join(table, seat, phone, name):
    table.set_phone(seat, phone)
    table.rename_by_phone(seat, name)


def names(table):
    return [player.name for player in table.match.players]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("", "", ""), ["", "Maria", ""]),
        (("Boris", "", ""), ["Boris", "Maria", ""]),
        (("", "Masha", ""), ["", "Masha", ""]),
        (("Boris", "Masha", ""), ["Boris", "Masha", ""]),
    ],
)
def test_the_seat_that_a_phone_leaves_has_its_own_name_again(before, after):
    table = table_of(*before)
    join(table, 0, HERS, "Mraia")
    table.rename_by_phone(0, "Maria")
    table.set_phone(1, HERS)
    assert names(table) == after
    assert table.match.phones == ("", HERS, "")


def test_the_name_follows_after_a_return_to_the_screen_and_a_restart():
    table = table_of("Boris", "", "")
    join(table, 0, HERS, "Maria")
    table.set_phone(0, "")
    assert names(table) == ["Maria", "", ""]
    table = Table(codec.decode(json.loads(json.dumps(codec.encode(table.match)))), lambda match: None)
    table.set_phone(1, HERS)
    table.set_phone(2, HERS)
    assert names(table) == ["Boris", "", "Maria"]


def test_two_guests_in_each_others_seats_keep_their_names():
    table = table_of("", "", "")
    join(table, 0, HERS, "Maria")
    join(table, 1, HIS, "Ivan")
    table.set_phone(1, HERS)
    table.set_phone(0, HIS)
    assert names(table) == ["Ivan", "Maria", ""]
    table.set_phone(2, HIS)
    assert names(table) == ["", "Maria", "Ivan"]


def test_a_name_does_not_come_back_if_its_guest_sits_elsewhere_by_now():
    table = table_of("Boris", "", "")
    join(table, 0, HERS, "Maria")
    join(table, 1, HIS, "boris")
    table.set_phone(2, HERS)
    assert names(table) == ["", "boris", "Maria"]


def test_what_the_box_does_to_a_seat_stands():
    table = table_of("", "", "")
    join(table, 0, HERS, "Maria")
    table.rename(0, "Boris")
    join(table, 1, HERS, "Masha")
    table.hand_over(1, Player(level=Level.NOVICE))
    table.set_phone(2, HERS)
    assert names(table) == ["Boris", "", ""]
