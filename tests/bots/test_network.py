import json
import logging

import numpy as np
import pytest

from kiosk.bots import WEIGHTS, choose, trained
from kiosk.bots.features import LAYOUT
from kiosk.bots.network import FEATURES, FOUR_SEATS, MAX_BYTES, DamagedWeights, Network
from kiosk.gallery.inline import InlineThinker
from kiosk.game import Level
from kiosk.resources import resource
from tests.bots.positions import view_of

WHOLE = resource(WEIGHTS).read_bytes()
MIDDLE = len(WHOLE) // 2


def test_the_shipped_weights_are_small_and_say_how_they_were_made(network):
    assert len(WHOLE) <= MAX_BYTES
    assert {"seed", "rate", "deals", "minutes"} <= set(network.settings)


def test_the_games_are_told_apart_by_the_right_feature():
    assert LAYOUT.itemsize == FEATURES
    assert LAYOUT.fields["four_seats"][1] == FOUR_SEATS


def test_saving_changes_nothing(network, tmp_path):
    network.save(tmp_path / "copy.npz")
    copy = Network.load(tmp_path / "copy.npz")
    assert copy.settings == network.settings
    np.testing.assert_equal(copy.stacks, network.stacks)


def flipped(place, bit):
    return WHOLE[:place] + bytes([WHOLE[place] ^ 1 << bit]) + WHOLE[place + 1 :]


DAMAGE = {
    "empty": b"",
    "cut short": WHOLE[:MIDDLE],
    "one bit": flipped(MIDDLE, 0),
    "taken for compressed": flipped(WHOLE.index(b"PK\1\2") + 10, 3),
    "zeros": bytes(len(WHOLE)),
    "huge": WHOLE + bytes(MAX_BYTES),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_refused(damage, tmp_path):
    (tmp_path / "network.npz").write_bytes(DAMAGE[damage])
    with pytest.raises(DamagedWeights, match="cannot be used"):
        Network.load(tmp_path / "network.npz")


@pytest.mark.parametrize("bit", range(8))
def test_a_changed_bit_where_an_array_is_described_is_refused(bit, tmp_path):
    start = WHOLE.index(b"\x93NUMPY", WHOLE.index(b"table-matrix0"))
    for place in range(start + 8, start + 24):  # The description's length, and its first words.
        (tmp_path / "network.npz").write_bytes(flipped(place, bit))
        with pytest.raises(DamagedWeights, match="checksum"):
            Network.load(tmp_path / "network.npz")


@pytest.mark.parametrize(
    "change",
    [
        {"header": np.frombuffer(json.dumps({"format": 4}).encode(), np.uint8)},
        {"header": np.array([{}], dtype=object)},
        {"card-matrix1": np.zeros((3, 3))},
        {"suit-biases0": np.full(1, np.nan)},
        {"classic-matrix4": np.zeros((128, 3)), "classic-biases4": np.zeros(3)},
        {"guess-matrix1": np.zeros((96, 3))},
    ],
    ids=["newer", "pickle", "shape", "nan", "classic", "guess"],
)
def test_a_whole_but_wrong_file_is_refused(change, tmp_path):
    with np.load(resource(WEIGHTS)) as arrays:
        np.savez(tmp_path / "network.npz", **{**arrays, **change})
    with pytest.raises(DamagedWeights):
        Network.load(tmp_path / "network.npz")


def test_without_weights_steady_moves_and_the_fault_is_logged_once(monkeypatch, tmp_path, caplog, request):
    monkeypatch.setattr(trained, "resource", lambda name: tmp_path / name)
    trained.shipped_network.cache_clear()
    request.addfinalizer(trained.shipped_network.cache_clear)
    view = view_of("AD KC 9S")
    assert choose(view, Level.EXPERT, 0) == choose(view, Level.MASTER, 0) == choose(view, Level.STEADY, 0)
    assert InlineThinker().ask_hint(view).result() is None
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    assert "network.npz" in caplog.text
