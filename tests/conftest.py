import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def away_from_the_users_files(monkeypatch, tmp_path_factory):
    """No test reads or writes the real configuration, games or cache."""
    home = tmp_path_factory.mktemp("home")
    for variable in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(home / variable.lower()))
    monkeypatch.delenv("UPDOWN_CONFIG", raising=False)


@pytest.fixture(autouse=True)
def no_classic_decks(monkeypatch, tmp_path):
    """Rendering the system's decks takes seconds. The tests of that bring a folder of their own."""
    monkeypatch.setattr("kiosk.pictures.catalog.CLASSIC_FOLDER", tmp_path / "no classic decks")


@pytest.fixture(autouse=True)
def english_afterwards():
    from kiosk import i18n

    yield
    i18n.set_language("en")
