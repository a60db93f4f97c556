import codecs
import csv
import re
from html.parser import HTMLParser

import pytest
from PIL import Image

from kiosk import i18n
from kiosk.game import Mark, Match, Player, Rules, Sheet, Tally
from kiosk.league.export import as_csv
from kiosk.storage import Store
from tests.cli.running import keep, updown
from tests.league.test_people import game
from tests.storage.games import BOT, saved

FILES = ("league.html", "games.csv", "players.csv")


class Parsed(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.texts, self.tags = [], []
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)


def company(number, *names):
    sheet = Sheet(Rules.traditional(len(names)), 0)
    for terms in sheet.rules.schedule:
        tricks = tuple(terms.size * (seat == 0) for seat in sheet.rules.seats)
        bids = (terms.size, terms.size, *tricks[2:]) if terms.has_bids else (None,) * len(names)
        sheet = sheet.written(bids, tricks)
    return Match.of(f"{number:016x}", tuple(map(Player, names)), Tally(sheet))


def rows(file, delimiter):
    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(file.read_text("utf-8-sig").splitlines(), delimiter=delimiter, strict=True))


@pytest.fixture
def export(capsys, tmp_path):
    def decide(store):
        store.names.hide("Rude")
        store.names.rename("Olya", "Оля")
        store.results.void(store.results.finished(0, 1)[0])

    games = [game(3 * number, "<b>&amp;", "=1+1", BOT) for number in range(5)]
    games += [company(20, "Olya", "Rude"), company(21, *"ABCDEF"), game(22, "Cheat", "Rude", BOT)]
    keep(tmp_path / "data", *games, then=decide, now=lambda: "2026-05-01T19:05:00+0300")

    def run(settings, *more, to=tmp_path / "new/out"):
        (config := tmp_path / "config.yaml").write_text(settings, "utf-8")
        return updown(capsys, "export", to, "--data-dir", tmp_path / "data", "--config", config, *more), to

    return run


def test_names_stay_text_and_secrets_stay_out(export, tmp_path):
    (tmp_path / "pictures").mkdir()
    Image.new("RGB", (200, 200), "red").save(tmp_path / "pictures/logo.png")
    ran, out = export('cafe:\n  name: "</title><script>"\nowner:\n  pin: "739146"\nwifi:\n  password: tea-for-two\n')
    assert (ran.status, ran.err) == (0, "")
    page = Parsed(out / "league.html")
    assert {"<b>&amp;", "=1+1", "</title><script>", "Оля"} <= set(page.texts)
    assert not {"b", "script", "link"} & {tag for tag, _attributes in page.tags}
    sources = [attributes["src"][:15] for _tag, attributes in page.tags if "src" in attributes]
    assert sources == ["data:image/png;", "data:image/webp"]
    for name in FILES:
        assert not re.search(
            "(?i)rude|olya|739146|tea-for", re.sub('base64,[^"]*', "", (out / name).read_text("utf-8"))
        )
    players = {row["Player"]: row for row in rows(out / "players.csv", ",")}
    assert set(players) == {"<b>&amp;", "'=1+1", "Оля", *"ABCDEF"}
    assert (players["A"]["Bids made, %"], players["A"]["Rating"], players["A"]["Wins"]) == ("100.0", "", "1")
    assert "Cheat" not in page.texts


def test_the_tables_suit_the_language_of_the_box(export):
    _ran, out = export("language: ru\n")
    assert i18n.language() == "en"
    *_others, two, six, voided = rows(out / "games.csv", ";")
    assert (two["Дата"], two["Игрок 1"], two["Игрок 2"], two["Игрок 3"]) == ("2026-05-01 19:05:00", "Оля", "Гость", "")
    assert (six["Победа"], six["Игрок 6"], six["Только люди"]) == ("A", "F", "да")
    assert (voided["Примечания"], voided["Рейтинговый"], voided["Победа"]) == ("аннулирован", "нет", "")
    assert rows(out / "players.csv", ";")[-1]["Точность, %"].count(",") == 1
    assert ("html", {"lang": "ru"}) in Parsed(out / "league.html").tags
    export("language: ru\n", "--language", "en")
    assert rows(out / "games.csv", ",")[-1]["Notes"] == "voided"


def test_a_folder_that_cannot_be_written_is_named(export, tmp_path):
    for to, status in ((tmp_path / "config.yaml", 2), (tmp_path / "config.yaml/out", 1)):
        ran, _out = export("", to=to)
        assert (ran.status, ran.out) == (status, "")
        assert str(to) in ran.err


def test_an_empty_box_has_a_page_and_headings(capsys, tmp_path):
    assert updown(capsys, "export", tmp_path / "out", "--data-dir", tmp_path).status == 0
    assert "Nobody yet. Be the first!" in Parsed(tmp_path / "out/league.html").texts
    assert (tmp_path / "out/games.csv").read_text("utf-8-sig").endswith("Player 3,Score 3\n")


def test_the_list_of_games_tells_a_voided_one(export, capsys, tmp_path):
    def games(*flags):
        return updown(capsys, "games", "--data-dir", tmp_path / "data", *flags)

    assert [record.get("void") for record in games("--json").records[-2:]] == [None, True]
    assert games().out.endswith("voided\n")
    first, *_others, two, six, voided = csv.DictReader(games("--csv").out.splitlines())
    assert "'=1+1" in first.values() and "steady" in first.values()
    assert (two["name_1"], two["name_2"], six["name_6"], six["void"], voided["void"]) == (
        "Оля",
        "",
        "F",
        "False",
        "True",
    )


def test_only_a_name_that_a_spreadsheet_would_change_gets_an_apostrophe():
    ordinary = ["Марина 2", "Mark2", "Maya 7", "Julia99", "Августин 1", "2Pac", "_kim", "May", "Март", "R2D2", "T800"]
    changed = ["=1+1", " +7", "＝A1", '"@x', "007", "1e5", "Mar 2", "SEPT2", "5 мая", "3 pm", "12:30", "True", "#N/A"]
    lines = as_csv([[name] for name in ordinary + changed], semicolon=False).decode("utf-8-sig").splitlines()
    assert [cell for (cell,) in csv.reader(lines)] == ordinary + ["'" + name for name in changed]


def test_the_page_and_the_table_agree_under_the_same_headings(capsys, tmp_path):
    store = saved(Store(tmp_path / "data", background=False), game(1, "Ann", BOT, BOT))
    store.results.new_season()
    saved(store, game(2, "Ann", BOT, BOT), game(3, BOT, BOT, "Ann"), game(4, "Ann", BOT, BOT).marked(Mark.LESSON))
    store.close()
    updown(capsys, "export", tmp_path / "out", "--data-dir", tmp_path / "data")
    (ann,) = rows(tmp_path / "out/players.csv", ",")
    headings = ["Season's rating", "Season's wins", "Season's rated games"]
    rating, *counts = (ann[heading] for heading in headings)
    assert (ann["Games"], ann["Wins"], ann["Season"], counts) == ("4", "3", "2", ["1", "2"])
    page = "|".join(Parsed(tmp_path / "out/league.html").texts)
    assert "|".join(headings) in page and f"Ann|new|{rating}|1|2|" in page
