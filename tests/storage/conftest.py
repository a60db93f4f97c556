import pytest

from kiosk.storage.journal import folder
from tests.storage.fragile_disk import FragileDisk
from tests.storage.games import backed_up


@pytest.fixture
def disk():
    return FragileDisk()


@pytest.fixture
def thin_volumes(monkeypatch):
    """A new volume every four lines, so that a few games make a journal of several."""
    monkeypatch.setattr(folder, "VOLUME_LINES", 4)


@pytest.fixture
def merge(tmp_path):
    files = (tmp_path / str(number) for number in range(9999))
    return lambda store, other: store.backups.start_merge(backed_up(other, next(files))).result()
