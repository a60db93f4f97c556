import os
import re
import shutil
from itertools import cycle, product
from pathlib import Path

import pytest

from kiosk import i18n
from kiosk.cli import main
from kiosk.config import cache_folder, data_folder, defaults, load
from kiosk.config.entries import read_entries
from kiosk.config.keys import SECTIONS, SETTINGS
from kiosk.config.looks import BUILT_IN
from kiosk.resources import resource


def test_each_place_beats_the_next(tmp_path, monkeypatch):
    assert load()[:4] == (defaults(), None, (), ())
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
    config, _, mistakes, *_ = loaded("deck: no. 1\nback: mycafe.png\ntable: чай")
    assert (config.deck, config.back, config.table, mistakes) == ("No. 1", "MyCafe", "Чаи\u0306", ())
    assert "Did you mean MyCafe?" in str(loaded("back: my cafe 2").mistakes[0])


@pytest.mark.parametrize("twin", ["config.yaml.txt", "config.yml"])
def test_a_second_file_beside_the_first_is_a_mistake(tmp_path, twin):
    (tmp_path / "boot").mkdir()
    (tmp_path / "boot/config.yaml").write_text("pace: fast")
    (tmp_path / "boot" / twin).write_text("pace: slow")
    for config, _, (mistake,), remarks, _ in (load(), load(tmp_path / "boot/config.yaml")):
        assert (config.pace, remarks) == ("fast", ())
        assert f"{twin}: this file is not read, because config.yaml lies beside it" in str(mistake)


@pytest.mark.parametrize(
    ("file", "line", "cause"),
    [
        ("tables/Thumbs.db", "table: Thumbs", "must be one of: baize"),
        ("backs/desktop.ini", "back: desktop", "must be one of: crimson"),
        ("tables/notes.txt", "table: notes", "Skipped tables/notes.txt"),
        ("backs/old/a.png", "back: old", "Skipped backs/old"),
        ("decks/half/9C.png", "deck: half", "cards are missing"),
    ],
)
def test_the_command_takes_no_look_that_the_box_would_not_show(tmp_path, capsys, file, line, cause):
    (tmp_path / "pictures" / file).parent.mkdir(parents=True)
    (tmp_path / "pictures" / file).write_text("not a picture")
    (tmp_path / "config.yaml").write_text(line)
    assert main(["config", "--config", f"{tmp_path}/config.yaml"]) == 2
    assert cause in capsys.readouterr().err


def test_the_command_takes_a_real_picture(tmp_path, capsys):
    (tmp_path / "pictures/tables").mkdir(parents=True)
    shutil.copy(resource("assets/tables/slate.webp"), tmp_path / "pictures/tables/bar.webp")
    (tmp_path / "config.yaml").write_text("table: bar")
    assert main(["config", "--config", f"{tmp_path}/config.yaml"]) == 0
    assert '"table": "bar"' in capsys.readouterr().out


def test_a_look_can_be_named_as_the_screen_shows_it(loaded):
    for key, titles in BUILT_IN.items():
        for (name, title), language in product(titles.items(), i18n.LANGUAGES):
            config, _, mistakes, *_ = loaded(f"{key}: {i18n.catalog(language).gettext(title)}")
            assert (getattr(config, key), mistakes) == (name, ())


@pytest.mark.parametrize("title", ["Лён", "лен"])
def test_a_title_may_be_typed_without_its_dots(loaded, title):
    assert loaded(f"table: {title}").config.table == "linen"


def test_the_owners_picture_keeps_a_name_that_the_screen_also_uses(tmp_path, loaded):
    (tmp_path / "pictures/tables").mkdir(parents=True)
    (tmp_path / "pictures/tables/Орех.jpg").touch()
    assert loaded("table: орех").config.table == "Орех"


def test_no_two_sections_share_a_key_but_name():
    names = [name for section in SECTIONS.values() for name in section._fields if name != "name"]
    assert len(names) == len(set(names))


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
    assert load(resource("config.yaml")).mistakes == ()
    entries, _ = read_entries(resource("config.yaml").read_text("utf-8-sig").split("\n"))
    in_file = [(entry.key, entry.value or "''") for entry in entries if entry.key not in SECTIONS]
    assert [key for key, _ in in_file] == list(SETTINGS)
    manual = resource("docs/configuration.md").read_text().partition("## Keys")[2].partition("\n## ")[0]
    in_manual = []
    for keys, values in re.findall(r"(?m)^\| `([^|]+)` \| `([^|]+)` \|", manual):
        in_manual += zip(keys.split("`, `"), cycle(values.split("`, `")))  # A row's keys may share one default.
    assert in_manual == in_file
