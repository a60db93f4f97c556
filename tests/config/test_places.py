import os
import re
from pathlib import Path

from kiosk.config import Config, cache_folder, data_folder, defaults, load
from kiosk.config.entries import read_entries
from kiosk.config.keys import KEYS
from kiosk.config.looks import BUILT_IN
from kiosk.config.model import SECTIONS
from kiosk.resources import resource


def test_each_place_beats_the_next(tmp_path, monkeypatch):
    assert load() == (defaults(), None, (), ())
    users = Path(os.environ["XDG_CONFIG_HOME"], "updown/config.yaml")
    files = [tmp_path / "etc/config.yaml", tmp_path / "boot/config.yaml.txt", users, tmp_path / "variable"]
    for volume, file in enumerate(files):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"sound:\n  volume: {volume}\n")
        if file.name == "variable":
            monkeypatch.setenv("UPDOWN_CONFIG", str(file))
        assert (load().path, load().config.sound.volume) == (file, volume)
    assert load(files[0]).config.sound.volume == 0
    monkeypatch.delenv("UPDOWN_CONFIG")
    assert [remark.split()[0] for remark in load().remarks] == [str(files[1]), str(files[0])]


def test_the_owners_pictures_can_be_named_in_any_case(tmp_path, loaded):
    for picture in ("decks/No. 1/9C.png", "backs/MyCafe.PNG", "tables/Чаи\u0306.jpg"):
        (tmp_path / "pictures" / picture).parent.mkdir(parents=True)
        (tmp_path / "pictures" / picture).touch()
    config, _, mistakes, _ = loaded("deck: no. 1\nback: mycafe.png\ntable: чай")
    assert (config.deck, config.back, config.table, mistakes) == ("No. 1", "MyCafe", "Чаи\u0306", ())
    assert "Did you mean MyCafe?" in str(loaded("back: my cafe 2").mistakes[0])


def test_the_built_in_looks_are_those_of_the_catalogue():
    from kiosk.ui.art import catalog

    offered = {"deck": (*catalog.DECKS, *catalog.CLASSIC_DECKS), "back": (*catalog.BACKS,), "table": (*catalog.TABLES,)}
    assert offered == BUILT_IN


def test_the_data_folder(tmp_path, monkeypatch):
    (tmp_path / "var").mkdir()
    assert data_folder(None) == Path(os.environ["XDG_DATA_HOME"], "updown")
    monkeypatch.delenv("XDG_DATA_HOME")
    assert data_folder(None) == tmp_path / "var"
    (tmp_path / "var").rmdir()
    assert data_folder(None) == Path.home() / ".local/share/updown"
    assert cache_folder() == Path(os.environ["XDG_CACHE_HOME"], "updown")
    monkeypatch.setenv("STATE_DIRECTORY", "/state")
    assert (data_folder(None), cache_folder()) == (Path("/state"), Path("/state/cache"))
    assert data_folder(Path("mine")) == Path("mine")


def test_the_code_the_default_file_and_the_manual_have_the_same_keys_and_defaults():
    fields = [f"{name}.{key}" for name, section in SECTIONS.items() for key in section._fields]
    assert list(KEYS) == [name for name in Config._fields if name not in SECTIONS] + fields
    assert load(resource("config.yaml")).mistakes == ()
    entries, _ = read_entries(resource("config.yaml").read_text().split("\n"))
    in_file = [(entry.key, entry.value or "''") for entry in entries if entry.key not in SECTIONS]
    assert [key for key, _ in in_file] == list(KEYS)
    manual = resource("docs/configuration.md").read_text().partition("## Keys")[2].partition("\n## ")[0]
    assert re.findall(r"(?m)^\| `(\S+)` \| `([^`]+)` \|", manual) == in_file
