import sys
from importlib import invalidate_caches

import pytest

from tools.api import looking
from tools.api.breaks import breaks
from tools.api.listing import listing

RELEASED = """
from typing import NamedTuple
LOW, HIGH = 1, 2
def deal(cards, seats=3, *, shuffled=True): ...
class Card(NamedTuple):
    rank: int
class Table:
    def __init__(self, size):
        self.size, self.cloth = size, None
    def __len__(self): ...
    def play(self, card): ...
    @property
    def turn(self): ...
class Round(Table): ...
"""


@pytest.fixture
def breaks_after(tmp_path, monkeypatch):
    """Releases a small package, rewrites its module, and gives what that breaks."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def forget():
        for name in [name for name in sys.modules if name.partition(".")[0] == "toy"]:
            del sys.modules[name]
        looking._definitions.cache_clear()
        invalidate_caches()

    def write(**modules):
        for name, source in modules.items():
            (tmp_path / "toy" / f"{name}.py").write_text(source)
        forget()

    (tmp_path / "toy").mkdir()
    write(__init__="from toy.game import deal\n__all__ = ['deal']", game=RELEASED)
    released = listing("toy")
    yield lambda **modules: write(**modules) or list(breaks(released))
    forget()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("LOW, HIGH = 1, 2", "LOW = 1", "HIGH is gone"),
        ("def play", "def lead", "Table.play is gone"),
        ("def __len__", "def _length", "Table.__len__ is gone"),
        ("self.cloth", "self._cloth", "Table.cloth is gone"),
        ("class Round", "class Turn", "Round is gone"),
        ("seats=3", "players=3", "deal has lost the parameter seats"),
        ("self, card", "self, card, seat", "Table.play has a new required parameter, seat"),
        ("self, size", "self, size, *, legs", "Table has a new required parameter, legs"),
        ("seats=3", "seats", "deal now requires seats"),
        ("seats=3", "jokers=0, seats=3", "deal no longer takes seats as argument 2"),
        ("seats=3, *", "*, seats=3", "deal no longer takes seats as argument 2"),
        ("    @property\n", "", "Table.turn has become a method"),
        ("    def play", "    @property\n    def play", "Table.play can no longer be called"),
        ("Card(NamedTuple)", "Card", "Card is no longer a builtins.tuple"),
        ("Round(Table)", "Round", "Round is no longer a toy.game.Table"),
    ],
)
def test_a_break_is_named(breaks_after, old, new, said):
    assert f"toy.game.{said}" in breaks_after(game=RELEASED.replace(old, new))


def test_a_lost_re_export_or_module_is_named(breaks_after):
    assert breaks_after(__init__="") == ["toy.deal is gone"]
    assert breaks_after(game="import toy.nothing")[-1].startswith("toy.game cannot be imported")


def test_a_name_that_only_the_type_checker_sees_is_gone(breaks_after):
    for_typing = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from toy.game import deal"
    assert breaks_after(__init__=for_typing) == ["toy.deal is gone"]


def test_moving_inheriting_and_adding_break_nothing(breaks_after):
    moved = RELEASED.replace("class Table:", "class Base:").replace("shuffled=True", "shuffled=True, cut=False")
    moved = moved.replace("class Round(Table)", "class Board(Base): ...\nclass Round(Board)")
    assert breaks_after(moved=moved, game="from toy.moved import *\nTable = Board") == []
