"""Format 2 has room for what this version cannot play, and keeps what it does not know."""

import pytest

from kiosk.game import CLASSIC, Mark, Player
from kiosk.storage.disk.lines import FORMAT, line_of
from kiosk.storage.journal import codec
from kiosk.storage.journal.history import AllVolumes
from kiosk.storage.journal.ring import GUESTS, End, Slot, slot_line
from kiosk.storage.journal.state import JournalState
from tests.storage.fragile_disk import FragileDisk
from tests.storage.games import BOT, backed_up, league_of, name_player, saved, standings_of, swept, totals_of

pytestmark = pytest.mark.usefixtures("thin_volumes")


def company(number, seats, deals=40):
    return {
        "id": f"{number:016x}",
        "players": [["😀" * 11 + str(seat), None, {"avatar": "owl"}] for seat in range(seats)],
        "rules": ["traditional", "jokers"],
        "marks": ["taken-back"],
        "opener": seats - 1,
        "deals": " ".join(["cg"] * deals),
        "bids": " ".join(["-" * seats] * deals),
        "taken": " ".join(["c".ljust(seats, "0")] * deals),
        "points": [-240] * seats * deals,
        "totals": [-9600] * seats,
        "made": [0] * seats,
    }


def plain(number, name, **more):
    return codec.encode(swept(number, (name, BOT, BOT))) | more


GAMES = [company(1, 2), company(2, 6), plain(3, "Ann", daily=17), plain(4, "Void"), plain(5, "Ann")]
VOIDED = plain(4, "Void", void=True)
SHARED = [
    ("champion", {"share": "champion 7f3a 1", "season": 1, "name": "Ann"}),
    ("try", {"share": "try 17 ann", "daily": "2026-05-17", "name": "Ann", "began": 1}),
    ("avatar", {"share": "avatar ann 1", "name": "Ann", "avatar": "owl"}),
]


def lines_of(store):
    return [line for volume in AllVolumes(store._disk, store._memory.written) for line in volume.lines]


@pytest.mark.parametrize("way", ["restart", "restore", "merge"])
def test_later_features_data_passes_through(disk, tmp_path, way):
    store = disk.store()
    for kind, data in (*(("game", {"game": game}) for game in GAMES), ("correct", {"game": VOIDED}), *SHARED):
        store._memory.record(kind, data)
    file, other = backed_up(saved(store), tmp_path / "backup"), FragileDisk().store()
    for _twice in range(2 * (way != "restart")):
        getattr(other.backups, f"start_{way}")(file).result()
    other = (disk if way == "restart" else other._disk).restarted()
    assert [game.game for game in reversed(other.results.finished(0, 9))] == [*GAMES[:3], VOIDED, GAMES[4]]
    assert [(line.kind, line.data) for line in lines_of(other) if "share" in line.data] == SHARED
    assert (
        standings_of(other).played_rules,
        [row[:2] for row in totals_of(other, CLASSIC)],
    ) == ((CLASSIC,), [("Ann", 2)])
    assert [game.number for game in league_of(other).people.games] == [1, 2, 3, 4, 5]


def test_naming_a_guest_keeps_what_else_the_game_says(disk):
    store = disk.store()
    game = plain(1, "", daily=17, marks=["hints", "taken-back"])
    game["players"][1].append({"avatar": "owl"})
    store._memory.record("game", {"game": game})
    assert name_player(store, game["id"], 0, "Ann")
    (kept,) = saved(store)._disk.restarted().results.finished(0, 1)
    assert kept.game == game | {"players": [["Ann", None], *game["players"][1:]]}
    assert (kept.marks, kept.match.players[0]) == ({Mark.HINTS}, Player("Ann"))


def test_a_head_may_lack_any_key_and_keeps_unknown_ones():
    state = JournalState.from_head({"format": FORMAT, "season": 3, "league": [1]})
    state.scratch = "not for the card"
    head = state.copy().head()
    assert (head["league"], head["since"], head["count"], "scratch" in head) == ([1], 3, 0, False)
    with pytest.raises(TypeError):
        JournalState.from_head({"format": FORMAT, "season": "3"})


def test_a_count_above_nine_is_one_sign():
    data = plain(1, "Ann")
    sheet = codec.decode_sheet(data | {"bids": "c0a" + data["bids"][3:], "taken": "b01" + data["taken"][3:]})
    assert sheet.lines[0][:2] == ((12, 0, 10), (11, 0, 1))
    assert codec._digits((12, None, 10)) == "c-a"


def test_six_seats_and_forty_deals_fit_a_slot():
    slot = slot_line(Slot(None, 10**9, 2, "b" * 36), 10**12, End("000001-000000000.log", 10**9, "f" * 16))
    game = company(1, 6) | {"revision": 9999}
    assert len(GUESTS + line_of("slot", slot.data | {"game": game}).text) + 40 < 4096
