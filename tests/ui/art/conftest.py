import pytest

from kiosk.pictures import catalog
from kiosk.ui.art import Art


@pytest.fixture(autouse=True)
def classic_folder(monkeypatch, tmp_path):
    """No classic deck is installed, unless a test puts one here."""
    folder = tmp_path / "classics"
    monkeypatch.setattr(catalog, "CLASSIC_FOLDER", folder)
    return folder


@pytest.fixture
def open_art(tmp_path):
    opened = []

    def open_art(wake=None, cache=tmp_path / "cache"):
        opened.append(Art([tmp_path / "pictures"], cache, wake))
        return opened[-1]

    yield open_art
    for art in opened:
        art.close()


@pytest.fixture
def art(open_art):
    return open_art()
