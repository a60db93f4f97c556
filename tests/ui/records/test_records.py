from kiosk import config
from kiosk.game import BACKYARD, CLASSIC, Level, Mark, Player
from kiosk.inputs import Action
from kiosk.storage import Store, journal
from kiosk.ui.gallery.studio import Studio, played_game, sample_match
from kiosk.ui.names import faces, signed
from tests.storage.fragile_disk import FragileDisk
from tests.ui.held_jobs import HeldJobs


def texts(studio):
    return [words.text for words in studio.stage.page.words]


def listed(studio):
    return [int(control.id[5:]) for control in studio.stage.page.controls if control.id.startswith("game-")]


def match(number, name="Оля", rules=CLASSIC):
    players = Player(name), Player(level=Level.STEADY), Player(level=Level.STEADY)
    return sample_match(played_game(0, rules), players, number)


def box_with(*matches, now=None, settings=None):
    store = Store(None, now=lambda: now)
    for one in matches:
        store.save(one)
    return Studio(store=store, settings=settings)


def test_a_line_has_the_persons_figures_and_computer_players_have_none():
    studio = box_with(match(1), match(2, "оля "))
    studio.tap("leaderboard", "rules-after")
    sheet = played_game(0, CLASSIC).sheet
    made = sum(line.bids[0] == line.taken[0] for line in sheet.lines) / 16
    total, shown = signed(sheet.totals[0]), texts(studio)
    assert shown[shown.index("Оля") :][:6] == ["Оля", str(2 * (0 in sheet.winners)), "2", total, total, f"{made:.0%}"]
    assert "Hedgehog" not in shown


def test_games_of_different_rules_are_on_different_sheets():
    studio = box_with(match(1), match(2, "Sam", BACKYARD))
    studio.tap("leaderboard")
    assert {"Оля", "Sam", "Rating"} <= set(texts(studio))
    studio.tap("rules-after")
    assert {"Оля", "Sam", "Totals: Classic"} & set(texts(studio)) == {"Оля", "Totals: Classic"}
    studio.tap("rules-after")
    assert {"Оля", "Sam", "Totals: Backyard"} & set(texts(studio)) == {"Sam", "Totals: Backyard"}


def test_a_long_leaderboard_is_paged():
    studio = box_with(*(match(number, f"Name{number}") for number in range(8)))
    studio.tap("leaderboard", "next")
    assert [text for text in texts(studio) if text.startswith("Name")] == ["Name5", "Name6", "Name7"]


def test_guests_start_a_season_only_if_the_owner_allows_it_and_they_confirm():
    studio = box_with(match(1))
    studio.tap("leaderboard")
    assert not studio.has("new-season")
    settings = config.defaults()
    studio = box_with(match(1), settings=settings._replace(owner=settings.owner._replace(guests_may_erase=True)))
    studio.tap("leaderboard", "new-season")
    studio.press(Action.OK)
    assert "Оля" in texts(studio)
    studio.tap("new-season", "yes")
    assert "Оля" not in texts(studio) and "Leaderboard · season 2" in texts(studio)
    studio.tap("past-games")
    assert "Оля" in texts(studio)


def test_past_games_come_newest_first_and_leap_by_the_hundred():
    studio = box_with(*map(match, range(106)))
    studio.tap("leaderboard", "past-games")
    assert listed(studio) == [106, 105, 104, 103]
    studio.tap("older")
    assert listed(studio) == [6, 5, 4, 3]
    studio.tap("older")
    assert listed(studio) == [2, 1]
    studio.tap("previous", "previous", "newer")
    assert listed(studio) == [106, 105, 104, 103]


def test_only_background_jobs_read_old_games_and_the_first_page_is_read_ahead(monkeypatch):
    monkeypatch.setattr(journal, "VOLUME_LINES", 3)
    disk, reads = FragileDisk(), []
    studio = Studio(store=disk.store())
    for number in range(14):
        studio.store.save(match(number))
    assert studio.store.flush() and studio.store.people  # As at the start of a box.
    read, jobs = disk.read, HeldJobs(studio)
    monkeypatch.setattr(disk, "read", lambda path: reads.append(path) or read(path))
    studio.wait(0)
    studio.tap("leaderboard")
    assert reads == []
    jobs.finish()
    reads.clear()
    studio.tap("past-games", "next", "next")
    assert (reads, len(jobs.waiting), listed(studio)) == ([], 1, [14, 13, 12, 11])
    assert "1 / 4" in texts(studio)
    jobs.finish()
    assert reads and listed(studio) == [10, 9, 8, 7] and "2 / 4" in texts(studio)


def test_games_still_being_read_are_not_called_unreadable():
    studio = box_with(match(1))
    jobs = HeldJobs(studio)
    studio.tap("leaderboard", "past-games")
    assert "These games cannot be read just now." not in texts(studio)
    jobs.finish()
    assert listed(studio) == [1]


def test_a_date_is_shown_only_if_it_was_trusted_and_marks_always():
    for now, about in ((None, "No. 1 · Classic"), ("2026-05-17T19:40:00+0300", "No. 1 · 17 May 2026, 19:40 · Classic")):
        studio = box_with(match(1).marked(Mark.HINTS).marked(Mark.TAKEOVER), now=now)
        studio.tap("leaderboard", "past-games")
        assert {about, "with hints · a seat changed hands"} <= set(texts(studio))


def test_a_past_game_opens_its_sheet():
    studio = box_with(match(1, "Sam"), match(2))
    studio.tap("leaderboard", "past-games", "game-1")
    assert type(studio.stage.top).__name__ == "SheetScreen"
    assert "Sam" in texts(studio) and "Оля" not in texts(studio)


def unfinished(count):
    matches = [match(n, f"Name{n}")._replace(game=played_game(0).rewound(40 + n)) for n in range(count)]
    studio = box_with(*matches)
    studio.store.put_aside()
    studio.tap("unfinished")
    return studio, matches


def test_a_game_put_aside_is_taken_up_where_it_stopped():
    studio, matches = unfinished(6)
    studio.tap("next")
    assert {"Name0", f"Deal {len(matches[0].sheet.lines) + 1} of 16 · Classic"} <= set(texts(studio))
    studio.tap(f"resume-{matches[0].id}")
    assert studio.store.current.id == studio.stage.top.match.id == matches[0].id
    assert studio.store.current.sheet == matches[0].sheet


def test_a_game_is_discarded_only_after_a_yes():
    studio, matches = unfinished(5)
    studio.stage.configure({"owner.guests_may_erase": True})
    studio.tap("next", f"discard-{matches[0].id}")
    studio.press(Action.OK)
    assert len(studio.store.aside) == 5
    studio.tap(f"discard-{matches[0].id}", "yes")
    assert [one.id for one in studio.store.aside] == [one.id for one in matches[:0:-1]]
    assert studio.has(f"resume-{matches[4].id}")  # The emptied page has gone.


def test_the_records_never_call_a_lone_guest_you():
    """Whoever looks at them later is somebody else."""
    studio = box_with(match(1, name=""), sample_match(played_game().rewound(40), number=2))
    studio.store.put_aside()
    for way in (("unfinished",), ("back", "leaderboard", "past-games"), ("game-1",)):
        studio.tap(*way)
        assert ("Guest" in texts(studio), "You" in texts(studio)) == (True, False), way


def test_a_stored_name_of_which_nothing_can_be_written_is_a_guests():
    studio = box_with(match(1, "李明"), match(2, "\ufe0f"))
    studio.tap("leaderboard", "rules-after")
    assert {"Guest ••", "Unnamed guests"} <= set(texts(studio))
    assert [faces(match(1, name).players, studio.store, False)[0].name for name in ("李明", "\ufe0f")] == ["Guest"] * 2
