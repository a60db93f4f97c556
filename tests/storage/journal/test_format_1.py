"""tests/data/format-1 was written by the first release. It is never regenerated: every later one must open it."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from kiosk.game import BACKYARD, Game, Rules, Tally
from kiosk.league.counting import Name
from kiosk.storage import Store
from tests.cli.running import updown
from tests.storage.games import finished, league_of, totals_of
from tests.storage.journal.samples import check_prints_as_released

SAMPLE = Path(__file__).parents[2] / "data/format-1"


@pytest.fixture(params=["folder", "backup"])
def folder(request, tmp_path, capsys):
    if request.param == "folder":
        shutil.copytree(SAMPLE / "data", tmp_path / "data")
    else:
        assert updown(capsys, "restore", SAMPLE / "box.backup", "--data-dir", tmp_path / "data").status == 0
    return tmp_path / "data"


def test_the_commands_print_what_the_first_release_printed(capsys, folder):
    check_prints_as_released(capsys, folder, SAMPLE)


def test_the_box_opens_it_whole_and_carries_on(folder):
    store = Store(folder, background=False)
    assert store.check()
    assert (store.results.count, store.results.season, store.health.notices) == (8, 2, ())
    assert store.preferences == {"choice.language": {"value": "ru", "instead_of": "en"}}
    assert store.names.recent == ("Пётр", "=1+1")
    assert Name("Rude", hidden=True) in league_of(store).names()
    assert store.results.games_per_day() == ((date(2026, 3, 7), 2), (date(2026, 3, 8), 1))

    tally, put_aside = tuple(store.games.unfinished)
    assert isinstance(tally.game, Tally)
    assert (tally.rules, tally.game.number, tally.game.bids.count(1)) == (BACKYARD, 3, 1)
    assert (store.games.current.game.revision, store.games.current.phones[0], put_aside.game.revision) == (
        100,
        "ab" * 32,
        127,
    )
    for match in (store.games.current, put_aside, *(game.match for game in store.results.finished(0, 3))):
        assert isinstance(match.game, Game)
        assert match.game.rewound(match.game.revision) == match.game

    store.games.save(finished(1))
    assert store.close()
    again = Store(folder, background=False)
    assert (
        again.results.count,
        {row.name: row.games for row in totals_of(again, Rules(short=True))}["Оля"],
    ) == (9, 3)
    again.close()
