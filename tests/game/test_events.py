from itertools import permutations
from typing import get_args

import pytest

from kiosk.game import Event


def holding_ones(kind):
    return kind(*[1] * len(kind._fields))


@pytest.mark.parametrize(("one", "other"), list(permutations(get_args(Event), 2)))
def test_events_of_different_kinds_differ_even_with_the_same_fields(one, other):
    first, second = holding_ones(one), holding_ones(other)
    assert (first == second, first != second, len({first, second})) == (False, True, 2)


@pytest.mark.parametrize("kind", get_args(Event))
def test_an_event_equals_its_twin_and_is_still_a_tuple(kind):
    event, twin = holding_ones(kind), holding_ones(kind)
    assert (event == twin, event != twin, len({event, twin})) == (True, False, 1)
    assert event == tuple(twin)
    assert event != event._replace(**{kind._fields[0]: 2})
