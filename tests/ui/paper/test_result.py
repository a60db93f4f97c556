import pytest

from kiosk.game import CLASSIC, Game, Level, Mark, Match, Player, Tally, with_item
from kiosk.i18n import LANGUAGES
from kiosk.inputs import Action
from kiosk.storage import Store
from kiosk.storage.health import Trouble
from kiosk.ui.gallery import scenes_paper
from kiosk.ui.gallery.scenes_paper import FRIENDS, GUESTS, HOUSE, all_level, rout
from kiosk.ui.gallery.studio import played_game
from kiosk.ui.paper.result import Result
from tests.ui.paper.looking import play_out, studio_at, texts

BOTS = (Player(level=Level.STEADY),) * 3


def finished(game, players, studio=None, **more):
    studio, match = studio or studio_at(), Match.of("a" * 16, players, game)._replace(**more)
    studio.store.save(match)
    studio.stage.reset(Result(studio.stage, match))
    studio.wait(0)
    return studio


@pytest.mark.parametrize(
    ("players", "headline", "cue"),
    [
        (with_item(BOTS, 0, Player()), "You win!", "win"),
        (with_item(BOTS, 1, Player()), "Bear wins!", "lose"),
        (FRIENDS, "Ольга wins!", "win"),
    ],
)
def test_it_counts_up_and_says_who_won(players, headline, cue):
    studio = finished(Tally(rout()), players)
    assert "2880" not in texts(studio)
    play_out(studio)
    assert {headline, "2880", "−1440"} <= set(texts(studio))
    assert studio.machine.cues == ["pencil", cue]


def test_equal_scores_share_the_place():
    studio = finished(Tally(all_level()), FRIENDS)
    assert "A three-way tie!" in texts(studio)
    assert texts(studio).count("1") == 3
    scenes_paper.shared_first(studio)
    assert "First place is shared!" in texts(studio)
    assert [texts(studio).count(place) for place in "123"] == [2, 0, 1]


@pytest.mark.parametrize("real_cards", [False, True])
def test_ok_starts_the_same_kind_of_game_afresh(real_cards):
    game = played_game(0, HOUSE)
    game = Tally(game.sheet) if real_cards else game
    studio = finished(game, FRIENDS, open_hands=True, facing=True, marks=frozenset({Mark.HINTS}))
    assert studio.has("review") is not real_cards
    studio.press(Action.OK)
    new = studio.store.current
    assert (new.players, new.rules, new.open_hands, new.facing) == (FRIENDS, HOUSE, True, True)
    assert (new.sheet.lines, new.marks, type(new.game)) == ((), frozenset(), Tally if real_cards else Game)
    assert new.id != "a" * 16


def test_an_unnamed_person_can_join_the_leaderboard():
    studio = finished(played_game(0), (Player("Max"), Player(), BOTS[0]))
    assert [studio.has(f"name-{seat}") for seat in range(3)] == [False, True, False]
    studio.tap("name-1", "key-a", "key-n", "key-n", "done")
    assert "Ann" in texts(studio)
    assert not studio.has("name-1")
    assert "Ann" in [row.name for row in studio.store.leaderboard(CLASSIC)]
    assert studio.store.recent_names[0] == "Ann"


def test_saved_is_said_only_once_it_is_true(tmp_path):
    store = Store(tmp_path, background=False)
    studio = finished(Tally(rout()), GUESTS, studio_at(store=store))
    studio.wait(10)
    assert "Saving…" in texts(studio)
    assert "Saved" not in texts(studio)
    store.close()
    studio.wait(0)
    assert "Saved" in texts(studio)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trouble_with_the_card_is_told_in_full(language, monkeypatch):
    studio = finished(Tally(rout()), GUESTS, studio_at(language=language))
    healthy, well = studio.store.health, set(texts(studio))
    for trouble in Trouble:
        monkeypatch.setattr(Store, "health", healthy._replace(trouble=trouble))
        studio.wait(0)
        (told,) = (words for words in studio.stage.page.words if words.text not in well)
        assert told.fits, told.text
        assert not {"Saved", "Сохранено"} & set(texts(studio))


def test_back_goes_home():
    studio = finished(Tally(rout()), FRIENDS)
    studio.press(Action.BACK)
    assert studio.has("new-game")


def test_a_correction_that_comes_too_late_is_not_shown_as_saved():
    studio = finished(Tally(played_game().sheet), FRIENDS)
    result = studio.stage.top
    stored = result.match
    studio.store.void(studio.store.finished(0, 1)[0])
    result._amend(stored._replace(players=GUESTS))
    assert result.match == stored == studio.store.finished(0, 1)[0].match
