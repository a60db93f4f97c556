import pytest

from kiosk.gallery import scenes_paper
from kiosk.gallery.harness import played_game
from kiosk.gallery.scenes_paper import FRIENDS, GUESTS, SHORT_BACKYARD, all_level, rout
from kiosk.game import CLASSIC, Game, Level, Mark, Match, Player, Tally, with_item
from kiosk.i18n import LANGUAGES
from kiosk.inputs import Action
from kiosk.storage import Store
from kiosk.storage.disk.health import Trouble
from kiosk.ui.paper.result import ResultScreen
from tests.storage.games import standings_of
from tests.ui.paper.looking import play_out, studio_at, texts

BOTS = (Player(level=Level.STEADY),) * 3


def finished(game, players, harness=None, **more):
    harness, match = harness or studio_at(), Match.of("a" * 16, players, game)._replace(**more)
    harness.store.games.save(match)
    harness.host.reset(ResultScreen(harness.host, match))
    harness.wait(0)
    return harness


@pytest.mark.parametrize(
    ("players", "headline", "cue"),
    [
        (with_item(BOTS, 0, Player()), "You win!", "win"),
        (with_item(BOTS, 1, Player()), "Bear wins!", "lose"),
        (FRIENDS, "Ольга wins!", "win"),
    ],
)
def test_it_counts_up_and_says_who_won(players, headline, cue):
    harness = finished(Tally(rout()), players)
    assert "2880" not in texts(harness)
    play_out(harness)
    assert {headline, "2880", "−1440"} <= set(texts(harness))
    assert harness.machine.cues == ["pencil", cue]


def test_equal_scores_share_the_place():
    harness = finished(Tally(all_level()), FRIENDS)
    assert "A three-way tie!" in texts(harness)
    assert texts(harness).count("1") == 3
    scenes_paper.shared_first(harness)
    assert "First place is shared!" in texts(harness)
    assert [texts(harness).count(place) for place in "123"] == [2, 0, 1]


@pytest.mark.parametrize("real_cards", [False, True])
def test_ok_starts_the_same_kind_of_game_afresh(real_cards):
    game = played_game(0, SHORT_BACKYARD)
    game = Tally(game.sheet) if real_cards else game
    harness = finished(game, FRIENDS, open_hands=True, facing=True, marks=frozenset({Mark.HINTS}))
    assert harness.has("review") is not real_cards
    harness.press(Action.OK)
    new = harness.store.games.current
    assert (new.players, new.rules, new.open_hands, new.facing) == (FRIENDS, SHORT_BACKYARD, True, True)
    assert (new.sheet.lines, new.marks, type(new.game)) == ((), frozenset(), Tally if real_cards else Game)
    assert new.id != "a" * 16


def test_an_unnamed_person_can_join_the_leaderboard():
    harness = finished(played_game(0), (Player("Max"), Player(), BOTS[0]))
    assert [harness.has(f"name-{seat}") for seat in range(3)] == [False, True, False]
    harness.tap("name-1", "key-a", "key-n", "key-n", "done")
    harness.wait(30)  # For Ann's first trophy to be put away.
    assert "Ann" in texts(harness)
    assert not harness.has("name-1")
    assert "Ann" in [row.name for row in standings_of(harness.store).leaderboard(CLASSIC)]
    assert harness.store.names.recent[0] == "Ann"


def test_saved_is_said_only_once_it_is_true(tmp_path):
    store = Store(tmp_path, background=False)
    harness = finished(Tally(rout()), GUESTS, studio_at(store=store))
    harness.wait(10)
    assert "Saving…" in texts(harness)
    assert "Saved" not in texts(harness)
    store.close()
    harness.wait(0)
    assert "Saved" in texts(harness)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trouble_with_the_card_is_told_in_full(language, monkeypatch):
    harness = finished(Tally(rout()), GUESTS, studio_at(language=language))
    healthy, well = harness.store.health, set(texts(harness))
    for trouble in Trouble:
        monkeypatch.setattr(Store, "health", healthy._replace(trouble=trouble))
        harness.wait(0)
        (told,) = (words for words in harness.host.page.words if words.text not in well)
        assert told.fits, told.text
        assert not {"Saved", "Сохранено"} & set(texts(harness))


def test_back_goes_home():
    harness = finished(Tally(rout()), FRIENDS)
    harness.press(Action.BACK)
    assert harness.has("new-game")


def test_a_correction_that_comes_too_late_is_not_shown_as_saved():
    harness = finished(Tally(played_game().sheet), FRIENDS)
    result = harness.host.top
    stored = result.match
    harness.store.results.void(harness.store.results.finished(0, 1)[0])
    result._name(0, "Zed")
    assert result.match == stored == harness.store.results.finished(0, 1)[0].match
