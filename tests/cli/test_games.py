import json

from kiosk.game.record import match_record
from kiosk.storage import Store
from kiosk.storage.disk.lines import framed, line_of
from tests.cli.running import keep, updown
from tests.storage.games import BOT, finished, name_player, swept, unfinished


def as_printed(match):
    return json.loads(json.dumps(match_record(match)))


def test_oldest_first_beside_a_running_box(capsys, tmp_path):
    keep(tmp_path, finished(1), swept(2, "abc"), unfinished(3), now=lambda: "2026-05-01T19:30:00+0300")
    box = Store(tmp_path, background=False)
    ran = updown(capsys, "games", "--json", "--data-dir", tmp_path)
    current = updown(capsys, "games", "--json", "--current", "--data-dir", tmp_path)
    text = updown(capsys, "games", "--data-dir", tmp_path).out.splitlines()
    box.close()
    assert ran.records == [
        {"number": number, "time": "2026-05-01T19:30:00+03:00"} | as_printed(match)
        for number, match in enumerate((finished(1), swept(2, "abc")), 1)
    ]
    assert current.records == [as_printed(unfinished(3))]
    assert text[1].split() == "2 2026-05-01 19:30 a +1440 b -720 c -720 classic, real cards".split()  # noqa: SIM905


def test_names_follow_the_guests_and_the_owner(capsys, tmp_path):
    match = swept(1, ("", "Rude", "Olga"))

    def changes(store):
        name_player(store, match.id, 0, "Ира")
        store.names.hide("rude")
        store.names.rename("Olga", "Оля")

    keep(tmp_path, match, then=changes)
    (record,) = updown(capsys, "games", "--json", "--data-dir", tmp_path).records
    assert ([player["name"] for player in record["players"]], record["time"]) == (["Ира", "", "Оля"], None)


def test_an_empty_or_half_made_folder_prints_nothing_and_stays_so(capsys, tmp_path):
    (tmp_path / "half/set-1/journal").mkdir(parents=True)
    (tmp_path / "half/set-1/journal/000001-000000000.log.new").write_bytes(b"12")
    (tmp_path / "empty").mkdir()
    before = list(tmp_path.rglob("*"))
    for folder in ("empty", "half/set-1", "half"):
        for flags in ((), ("--current",)):
            assert updown(capsys, "games", "--data-dir", tmp_path / folder, *flags) == (0, "", "")
    assert list(tmp_path.rglob("*")) == before


def test_damage_that_it_reads_past_is_a_warning(capsys, tmp_path):
    keep(tmp_path, swept(1, ("a", BOT, BOT)))
    spoiled = tmp_path / "set-1/journal/000001-000000000.log"
    spoiled.write_bytes(bytes(500))
    ran = updown(capsys, "games", "--json", "--data-dir", tmp_path)
    assert (ran.status, len(ran.records), spoiled.read_bytes()) == (0, 1, bytes(500))
    assert "warning" in ran.err


def test_what_it_cannot_read_is_one_sentence(capsys, tmp_path):
    keep(tmp_path)
    name = "000002-000000000.log"
    (tmp_path / "set-1/mirror" / name).write_bytes(framed(line_of("head", {"format": 4}, 2), name))
    for folder, cause in ((tmp_path, "newer version"), (tmp_path / "set-1/table.ring", "not a folder")):
        ran = updown(capsys, "games", "--data-dir", folder)
        assert ran.status != 0
        assert cause in ran.err
