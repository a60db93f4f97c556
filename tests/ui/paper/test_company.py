"""The scorekeeper for two to six."""

import json

import pytest

from kiosk import config
from kiosk.gallery.scenes_owner import type_pin
from kiosk.gallery.scenes_paper import COMPANY, FOUR, SIX, company_result, company_scorekeeper, real_cards_game
from kiosk.game import COMPANIES, Match, Player, Rules, Terms
from kiosk.inputs import Action
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.paper.arithmetic import explanation
from kiosk.ui.paper.result import ResultScreen
from tests.cli.running import keep, updown
from tests.storage.games import totals_of
from tests.ui.owner.visiting import PIN, box
from tests.ui.paper.looking import studio_at, texts


def one_of_each(players):
    """The first deal, and the traditional sheet's four special ones."""
    rules = Rules.traditional(players)._replace(short=True)
    return rules._replace(chosen_deals=(Terms(1), *rules.schedule[-4:]))


def write_name(harness, seat, name):
    harness.tap(f"name-{seat}")
    for _ in range(12):
        harness.host.top.erase()
    for letter in name:
        harness.host.top.typed(letter)
    harness.tap("done")


def enter(harness, sheet, number):
    """Answers the questions of one deal. Returns the touches that it took."""
    line, order = sheet.lines[number - 1], sheet.bidding_order(number)
    bids = [f"bid-{line.bids[seat]}" for seat in order if line.bids[seat] is not None]
    for touches, id in enumerate([*bids, *(f"took-{line.taken[seat]}" for seat in order)], 1):
        harness.tap(id)
        if harness.has("count") or len(harness.store.games.current.sheet.lines) == number:
            return touches
    raise AssertionError("the line was never written")


@pytest.mark.parametrize("players", COMPANIES)
def test_a_deal_takes_less_than_two_touches_a_player(players):
    rules, harness = one_of_each(players), studio_at("instant")
    sheet = real_cards_game(rules).sheet
    company_scorekeeper(rules, 0, harness)
    assert max(enter(harness, sheet, number) for number in range(1, rules.deals + 1)) < 2 * players
    harness.tap("count")
    assert harness.store.results.finished(0, 1)[0].sheet == sheet


def test_the_company_chooses_its_sheet_and_its_dealer():
    harness = studio_at("instant")
    harness.host.open(routes.NewGame(real_cards=True))
    harness.wait(0)
    harness.tap("people-5", "dealer-4", "golden", "hook", "short", "start")
    sheet = harness.store.games.current.sheet
    assert sheet.rules == Rules.traditional(5)._replace(golden=False, hook=False, short=True)
    assert sheet.dealer(1) == 4
    harness.tap("dealer", "dealer", "bid-0")
    assert (harness.store.games.current.sheet.dealer(1), harness.has("dealer")) == (1, False)


def test_ok_alone_ends_a_game_of_six():
    harness = studio_at("instant")
    company_scorekeeper(one_of_each(6), 2, harness)
    for _ in range(30):
        if not isinstance(harness.host.top, ResultScreen):
            harness.press(Action.OK)
    assert (harness.store.results.count, "refusal" in harness.machine.cues) == (1, False)


def test_undo_retraces_a_deal_without_bids_whose_tricks_went_early():
    harness, before = studio_at("instant"), []
    company_scorekeeper(SIX, 30, harness)
    for id in ("took-2", "took-0", "took-4", "took-1"):
        before.append(harness.store.games.current)
        harness.tap(id)
    assert len(harness.store.games.current.sheet.lines) == 31
    for match in reversed(before):
        harness.tap("undo")
        assert harness.store.games.current == match


def test_a_name_is_changed_in_mid_deal():
    harness = studio_at("instant")
    company_scorekeeper(FOUR, 2, harness)
    harness.tap("bid-1")
    write_name(harness, 3, "Sasha")
    harness.tap("bid-0")
    match = harness.store.games.current
    assert (match.players[3], match.game.bids) == (Player("Sasha"), (None, None, 1, 0))


def hand_over_a_trick(harness):
    """In the last deal, a golden one, from the first seat to the second."""
    harness.tap("correct", "took-0-minus", "took-1-plus", "write")


def test_a_finished_game_is_corrected_and_renamed_for_good(tmp_path):
    harness = studio_at("instant", store=Store(tmp_path, background=False))
    company_result(SIX, harness)
    first, second, *rest = real_cards_game(SIX).sheet.totals
    hand_over_a_trick(harness)
    write_name(harness, 1, "Maxim")
    assert str(first - 20) in texts(harness)
    assert harness.store.flush()
    later = Store(tmp_path, background=False)  # The first was never closed.
    assert [game.totals for game in later.results.finished(0, 5)] == [(first - 20, second + 20, *rest)]
    board = {row.name: (row.games, row.best) for row in totals_of(later, SIX)}
    assert (board["Ольга"], board["Maxim"], "Max" in board) == ((1, first - 20), (1, second + 20), False)
    later.close()
    harness.store.close()


def test_only_the_last_of_the_past_games_can_be_corrected_and_only_with_the_pin():
    harness = box(pin=PIN)
    for id in "12":
        harness.store.games.save(Match.of(id * 16, COMPANY, real_cards_game(SIX)))
    harness.host.open(routes.Leaderboard())
    harness.wait(0)
    harness.tap("past-games", "game-1")
    assert not harness.has("correct")
    harness.tap("back", "game-2", "correct")
    type_pin(harness, "1111")
    assert not harness.has("write")
    type_pin(harness, PIN)
    harness.tap("took-0-minus", "took-1-plus", "write")
    harness.tap("back")
    assert {"+310", "+330"} <= set(texts(harness))
    harness.tap("back", "past-games")
    assert {"+310", "+330"} <= set(texts(harness))


def test_the_result_follows_a_correction_made_from_a_player_s_page():
    harness = studio_at("instant")
    company_result(SIX, harness)
    harness.tap("rating-0", "past-games", "game-1")
    hand_over_a_trick(harness)
    harness.tap("back", "back", "back")
    assert "310" in texts(harness)
    write_name(harness, 0, "Sasha")
    assert 310 in harness.store.results.finished(0, 1)[0].totals


def test_the_result_of_a_voided_game_offers_no_change_that_would_be_lost():
    harness = studio_at("instant")
    company_result(SIX, harness)
    harness.tap("menu")
    harness.store.results.void(harness.store.results.finished(0, 1)[0])
    harness.tap("resume")
    assert not any(map(harness.has, ("correct", "name-0", "name-5")))


def test_every_line_of_a_long_sheet_is_on_one_of_its_leaves():
    harness, numbers = studio_at("instant"), []
    harness.host.open(routes.ScoreSheet(real_cards_game(SIX, 3).sheet, COMPANY))
    harness.wait(0)
    for _ in range(3):
        words = harness.host.page.words
        numbers += [int(each.text) for each in words if each.text.isdecimal() and each.sprites[0][1][0] < 36]
        harness.tap("next")
    assert numbers == list(range(1, 41))


def test_the_arithmetic_of_a_doubled_deal_and_of_a_larger_company():
    doubled, larger = real_cards_game(FOUR).sheet, real_cards_game(Rules(players=4, misere=True)).sheet
    assert [step.sum for step in explanation(doubled, 25, 2)] == ["10 × 2 = 20", "20 × 2 = 40", "148 + 40 = 188"]
    line = larger.lines[-1]._replace(taken=(3, 5, 0, 0), relative=(-30, -50, 0, 0))
    relative, absolute, _score = explanation(larger._replace(lines=(*larger.lines[:-1], line)), 20, 0)
    assert (relative.sum, absolute.sum) == ("−10 × 3 = −30", "3 × (−30) − (−50) = −40")


def test_every_company_is_backed_up_merged_and_listed(tmp_path, capsys):
    games = [real_cards_game(Rules.traditional(players)) for players in COMPANIES]
    one, other = tmp_path / "one", tmp_path / "other"
    keep(one, *(Match.of(f"{n:016x}", COMPANY[: game.rules.players], game) for n, game in enumerate(games)))
    assert updown(capsys, "backup", tmp_path / "backup", "--data-dir", one).status == 0
    assert updown(capsys, "merge", tmp_path / "backup", "--data-dir", other).status == 0
    records = map(json.loads, updown(capsys, "games", "--json", "--data-dir", other).out.splitlines())
    assert [tuple(record["totals"]) for record in records] == [game.sheet.totals for game in games]
    assert updown(capsys, "games", "--data-dir", other).out.count("traditional") == len(games)
    assert updown(capsys, "scores", "--data-dir", other).out.startswith("Season 1: traditional\n")


def test_one_way_is_offered_with_the_traditional_sheet_alone():
    harness = studio_at("instant")
    harness.tap("scorekeeper")
    assert not harness.has("one-way")
    harness.tap("people-4", "one-way", "no-trump", "blind-deals", "misere", "golden", "start")
    assert harness.store.games.current.rules.hand_sizes == (1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9)


def test_a_box_that_puts_nothing_aside_still_closes_the_result_once_it_has_slept():
    harness = box(idle=config.defaults().idle._replace(put_aside=None))
    company_result(SIX, harness)
    harness.until(lambda: harness.host.asleep, 60)
    harness.tap("wake")
    harness.wait(1)
    assert harness.has("new-game")
