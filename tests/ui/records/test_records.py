from kiosk import config
from kiosk.gallery.harness import Harness, played_game, sample_match
from kiosk.game import BACKYARD, CLASSIC, Level, Mark, Player
from kiosk.inputs import Action
from kiosk.storage import Store
from kiosk.storage.journal import folder
from kiosk.text.names import faces
from tests.storage.fragile_disk import FragileDisk
from tests.ui.held_jobs import HeldJobs


def texts(harness):
    return [words.text for words in harness.host.page.words]


def listed(harness):
    return [int(control.id[5:]) for control in harness.host.page.controls if control.id.startswith("game-")]


def match(number, name="Оля", rules=CLASSIC):
    players = Player(name), Player(level=Level.STEADY), Player(level=Level.STEADY)
    return sample_match(played_game(0, rules), players, number)


def box_with(*matches, now=None, settings=None):
    store = Store(None, now=lambda: now)
    for one in matches:
        store.games.save(one)
    return Harness(store=store, settings=settings)


def test_a_line_has_the_persons_figures_and_computer_players_have_none():
    harness = box_with(match(1), match(2, "оля "))
    harness.tap("leaderboard")
    sheet = played_game(0, CLASSIC).sheet
    made = sum(line.bids[0] == line.taken[0] for line in sheet.lines) / 16
    shown = texts(harness)
    _name, tag, rating, *figures = shown[shown.index("Оля") :][:6]
    assert (tag, rating.isdigit(), figures) == ("new", True, [str(2 * (0 in sheet.winners)), "2", f"{made:.0%}"])
    assert "Hedgehog" not in shown


def test_all_rules_share_a_board_and_there_are_two_others():
    harness = box_with(match(1), match(2, "Sam", BACKYARD))
    harness.tap("leaderboard")
    assert {"Оля", "Sam"} <= set(texts(harness))
    tabs = [control.id for control in harness.host.page.controls if control.id.startswith("board-")]
    assert tabs == ["board-box", "board-real", "board-today"]


def test_a_long_leaderboard_is_paged():
    harness = box_with(*(match(number, f"Name{number}") for number in range(8)))
    harness.tap("leaderboard", "next")
    assert [text for text in texts(harness) if text.startswith("Name")] == ["Name5", "Name6", "Name7"]


def test_guests_start_a_season_only_if_the_owner_allows_it_and_they_confirm():
    harness = box_with(match(1))
    harness.tap("leaderboard")
    assert not harness.has("new-season")
    settings = config.defaults()
    harness = box_with(match(1), settings=settings._replace(owner=settings.owner._replace(guests_may_erase=True)))
    harness.tap("leaderboard", "new-season")
    harness.press(Action.OK)
    assert "Оля" in texts(harness)
    harness.tap("new-season", "yes")
    assert "Оля" not in texts(harness) and "Leaderboard · season 2" in texts(harness)
    harness.tap("past-games")
    assert "Оля" in texts(harness)


def test_past_games_come_newest_first_and_leap_by_the_hundred():
    harness = box_with(*map(match, range(106)))
    harness.tap("leaderboard", "past-games")
    assert listed(harness) == [106, 105, 104, 103]
    harness.tap("older")
    assert listed(harness) == [6, 5, 4, 3]
    harness.tap("older")
    assert listed(harness) == [2, 1]
    harness.tap("previous", "previous", "newer")
    assert listed(harness) == [106, 105, 104, 103]


def test_only_background_jobs_read_old_games_and_the_first_page_is_read_ahead(monkeypatch):
    monkeypatch.setattr(folder, "VOLUME_LINES", 3)
    disk, reads = FragileDisk(), []
    harness = Harness(store=disk.store())
    for number in range(14):
        harness.store.games.save(match(number))
    assert harness.store.flush() and harness.host.parts.league.people  # As at the start of a box.
    read, jobs = disk.read, HeldJobs(harness)
    monkeypatch.setattr(disk, "read", lambda path: reads.append(path) or read(path))
    harness.wait(0)
    harness.tap("leaderboard")
    assert reads == []
    jobs.finish()
    reads.clear()
    harness.tap("past-games", "next", "next")
    assert (reads, len(jobs.waiting), listed(harness)) == ([], 1, [14, 13, 12, 11])
    assert "1 / 4" in texts(harness)
    jobs.finish()
    assert reads and listed(harness) == [10, 9, 8, 7] and "2 / 4" in texts(harness)


def test_games_still_being_read_are_not_called_unreadable():
    harness = box_with(match(1))
    jobs = HeldJobs(harness)
    harness.tap("leaderboard", "past-games")
    assert "These games cannot be read just now." not in texts(harness)
    jobs.finish()
    assert listed(harness) == [1]


def test_a_date_is_shown_only_if_it_was_trusted_and_marks_always():
    for now, about in ((None, "No. 1 · Classic"), ("2026-05-17T19:40:00+0300", "No. 1 · 17 May 2026, 19:40 · Classic")):
        harness = box_with(match(1).marked(Mark.HINTS).marked(Mark.TAKEOVER), now=now)
        harness.tap("leaderboard", "past-games")
        assert {about, "with hints · a seat changed hands"} <= set(texts(harness))


def test_a_past_game_opens_its_sheet():
    harness = box_with(match(1, "Sam"), match(2))
    harness.tap("leaderboard", "past-games", "game-1")
    assert type(harness.host.top).__name__ == "SheetScreen"
    assert "Sam" in texts(harness) and "Оля" not in texts(harness)


def unfinished(count):
    matches = [match(n, f"Name{n}")._replace(game=played_game(0).rewound(40 + n)) for n in range(count)]
    harness = box_with(*matches)
    harness.store.games.put_aside()
    harness.tap("unfinished")
    return harness, matches


def test_a_game_put_aside_is_taken_up_where_it_stopped():
    harness, matches = unfinished(6)
    harness.tap("next")
    assert {"Name0", f"Deal {len(matches[0].sheet.lines) + 1} of 16 · Classic"} <= set(texts(harness))
    harness.tap(f"resume-{matches[0].id}")
    assert harness.store.games.current.id == harness.host.top.match.id == matches[0].id
    assert harness.store.games.current.sheet == matches[0].sheet


def test_a_game_is_discarded_only_after_a_yes():
    harness, matches = unfinished(5)
    harness.host.configure({"owner.guests_may_erase": True})
    harness.tap("next", f"discard-{matches[0].id}")
    harness.press(Action.OK)
    assert len(tuple(harness.store.games.unfinished)) == 5
    harness.tap(f"discard-{matches[0].id}", "yes")
    assert [one.id for one in tuple(harness.store.games.unfinished)] == [one.id for one in matches[:0:-1]]
    assert harness.has(f"resume-{matches[4].id}")  # The emptied page has gone.


def test_the_records_never_call_a_lone_guest_you():
    """Whoever looks at them later is somebody else."""
    harness = box_with(match(1, name=""), sample_match(played_game().rewound(40), number=2))
    harness.store.games.put_aside()
    for way in (("unfinished",), ("back", "leaderboard", "past-games"), ("game-1",)):
        harness.tap(*way)
        assert ("Guest" in texts(harness), "You" in texts(harness)) == (True, False), way


def test_a_stored_name_of_which_nothing_can_be_written_is_a_guests():
    harness = box_with(match(1, "李明"), match(2, "\ufe0f"))
    harness.tap("leaderboard")
    assert "Guest ••" in texts(harness)
    assert [faces(match(1, name).players, harness.store, False)[0].name for name in ("李明", "\ufe0f")] == ["Guest"] * 2
