"""Sticks as people have them, on a card."""

import pytest

from tests.appliance.sticks import SticksScenario


@pytest.fixture(scope="module")
def box(fresh_card):
    fresh_card.configure()
    return fresh_card.switch_on().wait_for_the_game()


@pytest.fixture(scope="module")
def owners_menu(box):
    box.plug_in_a_touchscreen()
    return box.open_the_owners_menu()


class TestOnACard(SticksScenario):
    pass
