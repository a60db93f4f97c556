"""The garbage collector leaves the program itself alone, and still clears what a game leaves behind."""

import gc
import weakref

from tests.ui.driver import driven


class Circle:
    def __init__(self):
        self.itself = self


def test_once_the_box_has_settled_in_only_newer_objects_are_searched_for_garbage():
    loaded_at_launch = Circle()
    with driven() as driver:
        driver.app.settle_in()
        left_by_a_game = weakref.ref(Circle())
        gc.collect()
        assert left_by_a_game() is None
        assert not any(found is loaded_at_launch for found in gc.get_objects())
