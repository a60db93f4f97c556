import json
import logging

import numpy as np
import pytest

from kiosk.bots import WEIGHTS, choose, trained
from kiosk.bots.network import MAX_BYTES, DamagedWeights, Network
from kiosk.gallery.inline import InlineThinker
from kiosk.game import Level
from kiosk.resources import resource
from tests.bots.positions import view_of

WHOLE = resource(WEIGHTS).read_bytes()
MIDDLE = len(WHOLE) // 2


def test_the_shipped_weights_are_small_and_say_how_they_were_made(network):
    assert len(WHOLE) <= MAX_BYTES
    assert {"seed", "hidden", "rate", "deals", "minutes"} <= set(network.settings)
    assert [len(biases) for _, biases in network.layers[:-1]] == network.settings["hidden"]


def test_saving_changes_nothing(network, tmp_path):
    network.save(tmp_path / "copy.npz")
    copy = Network.load(tmp_path / "copy.npz")
    assert copy.settings == network.settings
    assert all(np.array_equal(a[0], b[0]) for a, b in zip(copy.layers, network.layers, strict=True))


def test_a_file_of_the_first_format_still_plays(network, tmp_path):
    (first, biases), *inner, (last, last_biases) = network.layers
    layers = [(first[:172], biases), *inner, (last[:, :33], last_biases[:33])]
    Network(layers, {}).save(tmp_path / "new.npz")
    header = json.dumps({"format": 1, "layers": len(layers), "settings": {}})
    with np.load(tmp_path / "new.npz") as arrays:
        np.savez(tmp_path / "old.npz", **{**arrays, "header": np.frombuffer(header.encode(), np.uint8)})
    assert trained.Trained(Network.load(tmp_path / "old.npz")).move(view_of("JD KD AD"), Level.MASTER, 0).tricks == 3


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
    start = WHOLE.index(b"\x93NUMPY", WHOLE.index(b"matrix0"))
    for place in range(start + 8, start + 24):  # The description's length, and its first words.
        (tmp_path / "network.npz").write_bytes(flipped(place, bit))
        with pytest.raises(DamagedWeights, match="checksum"):
            Network.load(tmp_path / "network.npz")


@pytest.mark.parametrize(
    "change",
    [
        {"header": np.frombuffer(json.dumps({"format": 3}).encode(), np.uint8)},
        {"header": np.array([{}], dtype=object)},
        {"matrix1": np.zeros((3, 3))},
        {"biases0": np.full(1, np.nan)},
    ],
    ids=["newer", "pickle", "shape", "nan"],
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
