"""The scorekeeper for two to six."""

import json

import pytest

from kiosk.game import COMPANIES, Match, Player, Rules, Terms
from kiosk.inputs import Action
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.gallery.scenes_company import COMPANY, FOUR, SIX, ended, keeper, kept
from kiosk.ui.paper.arithmetic import explanation
from kiosk.ui.paper.result import Result
from tests.cli.running import keep, updown
from tests.ui.paper.looking import studio_at, texts


def one_of_each(players):
    """The first deal, and the traditional sheet's four special ones."""
    rules = Rules.traditional(players)._replace(short=True)
    return rules._replace(chosen_deals=(Terms(1), *rules.schedule[-4:]))


def write_name(studio, seat, name):
    studio.tap(f"name-{seat}")
    for _ in range(12):
        studio.stage.top.erase()
    for letter in name:
        studio.stage.top.typed(letter)
    studio.tap("done")


def enter(studio, sheet, number):
    """Answers the questions of one deal. Returns the touches that it took."""
    line, order = sheet.lines[number - 1], sheet.bidding_order(number)
    bids = [f"bid-{line.bids[seat]}" for seat in order if line.bids[seat] is not None]
    for touches, id in enumerate([*bids, *(f"took-{line.taken[seat]}" for seat in order)], 1):
        studio.tap(id)
        if studio.has("count") or len(studio.store.current.sheet.lines) == number:
            return touches
    raise AssertionError("the line was never written")


@pytest.mark.parametrize("players", COMPANIES)
def test_a_deal_takes_less_than_two_touches_a_player(players):
    rules, studio = one_of_each(players), studio_at("instant")
    sheet = kept(rules).sheet
    keeper(rules, 0, studio)
    assert max(enter(studio, sheet, number) for number in range(1, rules.deals + 1)) < 2 * players
    studio.tap("count")
    assert studio.store.finished(0, 1)[0].sheet == sheet


def test_the_company_chooses_its_sheet_and_its_dealer():
    studio = studio_at("instant")
    studio.stage.open(routes.NewGame(real_cards=True))
    studio.wait(0)
    studio.tap("people-5", "dealer-4", "golden", "hook", "short", "start")
    sheet = studio.store.current.sheet
    assert sheet.rules == Rules.traditional(5)._replace(golden=False, hook=False, short=True)
    assert sheet.dealer(1) == 4
    studio.tap("dealer", "dealer", "bid-0")
    assert (studio.store.current.sheet.dealer(1), studio.has("dealer")) == (1, False)


def test_ok_alone_ends_a_game_of_six():
    studio = studio_at("instant")
    keeper(one_of_each(6), 2, studio)
    for _ in range(30):
        if not isinstance(studio.stage.top, Result):
            studio.press(Action.OK)
    assert (studio.store.count, "refusal" in studio.machine.cues) == (1, False)


def test_undo_retraces_a_deal_without_bids_whose_tricks_went_early():
    studio, before = studio_at("instant"), []
    keeper(SIX, 30, studio)
    for id in ("took-2", "took-0", "took-4", "took-1"):
        before.append(studio.store.current)
        studio.tap(id)
    assert len(studio.store.current.sheet.lines) == 31
    for match in reversed(before):
        studio.tap("undo")
        assert studio.store.current == match


def test_a_name_is_changed_in_mid_deal():
    studio = studio_at("instant")
    keeper(FOUR, 2, studio)
    studio.tap("bid-1")
    write_name(studio, 3, "Sasha")
    studio.tap("bid-0")
    match = studio.store.current
    assert (match.players[3], match.game.bids) == (Player("Sasha"), (None, None, 1, 0))


def hand_over_a_trick(studio):
    """In the last deal, a golden one, from the first seat to the second."""
    studio.tap("correct", "took-0-minus", "took-1-plus", "write")


def test_a_finished_game_is_corrected_and_renamed_for_good(tmp_path):
    studio = studio_at("instant", store=Store(tmp_path, background=False))
    ended(SIX, studio)
    first, second, *rest = kept(SIX).sheet.totals
    hand_over_a_trick(studio)
    write_name(studio, 1, "Maxim")
    assert str(first - 20) in texts(studio)
    assert studio.store.flush()
    later = Store(tmp_path, background=False)  # The first was never closed.
    assert [game.totals for game in later.finished(0, 5)] == [(first - 20, second + 20, *rest)]
    board = {row.name: (row.games, row.best) for row in later.leaderboard(SIX)}
    assert (board["Ольга"], board["Maxim"], "Max" in board) == ((1, first - 20), (1, second + 20), False)
    later.close()
    studio.store.close()


def test_only_the_last_of_the_past_games_can_be_corrected():
    studio = studio_at("instant")
    for id in "12":
        studio.store.save(Match.of(id * 16, COMPANY, kept(SIX)))
    studio.stage.open(routes.Leaderboard())
    studio.wait(0)
    studio.tap("past-games", "game-1")
    assert not studio.has("correct")
    studio.tap("back", "game-2")
    hand_over_a_trick(studio)
    studio.tap("back")
    assert {"+310", "+330"} <= set(texts(studio))
    studio.tap("back", "past-games")
    assert {"+310", "+330"} <= set(texts(studio))


def test_the_result_follows_a_correction_made_from_a_player_s_page():
    studio = studio_at("instant")
    ended(SIX, studio)
    studio.tap("rating-0", "past-games", "game-1")
    hand_over_a_trick(studio)
    studio.tap("back", "back", "back")
    assert "310" in texts(studio)
    write_name(studio, 0, "Sasha")
    assert 310 in studio.store.finished(0, 1)[0].totals


def test_the_result_of_a_voided_game_offers_no_change_that_would_be_lost():
    studio = studio_at("instant")
    ended(SIX, studio)
    studio.tap("menu")
    studio.store.void(studio.store.finished(0, 1)[0])
    studio.tap("resume")
    assert not any(map(studio.has, ("correct", "name-0", "name-5")))


def test_every_line_of_a_long_sheet_is_on_one_of_its_leaves():
    studio, numbers = studio_at("instant"), []
    studio.stage.open(routes.ScoreSheet(kept(SIX, 3).sheet, COMPANY))
    studio.wait(0)
    for _ in range(3):
        words = studio.stage.page.words
        numbers += [int(each.text) for each in words if each.text.isdecimal() and each.sprites[0][1][0] < 36]
        studio.tap("next")
    assert numbers == list(range(1, 41))


def test_the_arithmetic_of_a_doubled_deal_and_of_a_larger_company():
    doubled, larger = kept(FOUR).sheet, kept(Rules(players=4, misere=True)).sheet
    assert [step.sum for step in explanation(doubled, 25, 2)] == ["10 × 2 = 20", "20 × 2 = 40", "148 + 40 = 188"]
    line = larger.lines[-1]._replace(taken=(3, 5, 0, 0), relative=(-30, -50, 0, 0))
    relative, absolute, _score = explanation(larger._replace(lines=(*larger.lines[:-1], line)), 20, 0)
    assert (relative.sum, absolute.sum) == ("−10 × 3 = −30", "3 × (−30) − (−50) = −40")


def test_every_company_is_backed_up_merged_and_listed(tmp_path, capsys):
    games = [kept(Rules.traditional(players)) for players in COMPANIES]
    one, other = tmp_path / "one", tmp_path / "other"
    keep(one, *(Match.of(f"{n:016x}", COMPANY[: game.rules.players], game) for n, game in enumerate(games)))
    assert updown(capsys, "backup", tmp_path / "backup", "--data-dir", one).status == 0
    assert updown(capsys, "merge", tmp_path / "backup", "--data-dir", other).status == 0
    records = map(json.loads, updown(capsys, "games", "--json", "--data-dir", other).out.splitlines())
    assert [tuple(record["totals"]) for record in records] == [game.sheet.totals for game in games]
    assert updown(capsys, "games", "--data-dir", other).out.count("traditional") == len(games)
    assert updown(capsys, "scores", "--data-dir", other).out.startswith("Season 1: traditional\n")
