import io
import json
import subprocess
import sys

import pytest

from kiosk.bots.protocol import MAX_REQUEST_BYTES, view_from
from kiosk.cli import main
from kiosk.game import CLASSIC, HOUSE_RULES, TRADITIONAL, Level, Play, Rules
from tests.bots.positions import positions

REQUEST = {
    "deal": 3,
    "seat": 1,
    "first": 0,
    "hand": ["9C", "AD", "TS"],
    "bids": [2, None, None],
    "plays": [],
    "totals": [12, -30, 18],
}
ALL_DEALT = {"seat": 0, "bids": [2, 2, 2], "hand": ["TC", "JC", "9H", "TH", "JH", "QH", "KH"]}
NINE = ["6C", "7C", "8C", "9C", "TC", "JC", "QC", "KC", "AD"]
PLAYING = {"bids": [2, 1, 0], "plays": ["KC"]}


def line(**changes):
    return json.dumps(REQUEST | changes).encode()


def four(**changes):
    """A request from deal 2 of the traditional game, with hearts as trump."""
    request = {"rules": TRADITIONAL.names, "turned": "6H", "deal": 2, "hand": ["6C", "QC"], "totals": [0] * 4}
    return line(**request | {"bids": [0, 0, 0, 0], "plays": ["AC"]} | changes)


@pytest.fixture
def bot(monkeypatch, capsys):
    def replies(*lines, level="steady"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        assert main(["bot", "--level", level]) == 0
        return [json.loads(reply) for reply in capsys.readouterr().out.splitlines()]

    return replies


@pytest.mark.parametrize("level", Level)
def test_every_level_bids_and_plays(bot, level):
    assert bot(line(), line(**PLAYING), level=level) == [{"bid": 1}, {"card": "9C"}]


@pytest.mark.parametrize(
    "rules",
    [CLASSIC, Rules.from_names(HOUSE_RULES, 3), TRADITIONAL._replace(short=True, one_way=True)],
    ids=["classic", "house rules", "traditional"],
)
def test_every_position_of_a_real_game_is_accepted(rules):
    for game in positions(2, rules, level=None)[:-1]:
        view = game.view(game.turn)
        deal = game.deal
        request = line(
            deal=deal.number,
            seat=view.seat,
            first=deal.first,
            hand=[str(card) for card in reversed(view.hand)],
            bids=deal.bids,
            plays=[move.code for move in deal.moves if isinstance(move, Play)],
            totals=view.totals,
            rules=rules.names,
            turned=deal.turned and str(deal.turned),
            size=deal.size,
            kind=deal.special,
            blind=deal.blind,
        )
        assert view_from(request) == view


@pytest.mark.parametrize("level", [Level.NOVICE, Level.STEADY])
def test_the_joker_comes_with_its_call(bot, level):
    last = four(deal=1, seat=1, hand=["JO"], bids=[0, 1, 1, 0], plays=["AH"])
    assert bot(last, level=level) == [{"card": "JO+"}]


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        (b"", "JSON object"),
        (b"{", "JSON object"),
        (b"[1]", "JSON object"),
        (b"\xff\xfe", "JSON object"),
        (b"[" * 50_000, "JSON object"),
        (b"x" * (3 * MAX_REQUEST_BYTES), "at most"),
        (b"{}", "lacks 'deal'"),
        (line(deal=17), "from 1 to 16"),
        (line(deal=3.0), "whole number"),
        (line(seat=True), "whole number"),
        (line(bids=[4, None, None]), "from 0 to 3"),
        (line(bids=[1]), "3 seats"),
        (line(totals=[0, 0, "x"]), "a total"),
        (line(hand="9C"), "list"),
        (line(hand=[["9C"]]), "list"),
        (line(hand=["9C", "AD", "10S"]), "not a card"),
        (line(hand=["9C", "AD"]), "length 3"),
        (line(hand=["9C", "AD", "AD"]), "AD appears"),
        (line(deal=9), "length 0"),
        (line(seat=2), "turn of seat 1"),
        (line(bids=[2, None, 1]), "clockwise"),
        (line(plays=["KC"]), "before all have bid"),
        (line(bids=[2, 1, 0], plays=["AD"]), "AD appears"),
        (line(deal=1, hand=[], bids=[0, 0, 0], plays=["9C", "TC", "JC"]), "is over"),
        (line(hand=["9C", "AD"], bids=[0, 0, 0], plays=["KC", "TS", "TC", "9H"]), "could not have played TS"),
        (line(**ALL_DEALT, deal=8, plays=["9C", "9S", "TS"]), "cannot fill"),
        (line(rules="hook"), "list of names"),
        (line(rules=[["hook"]]), "not a house rule"),
        (line(rules=["one-way"]), "traditional game only"),
        (line(rules=["hook"], seat=0, bids=[2, 1, 0]), "hook"),
        (line(rules=["misere"], deal=17), "nobody bids"),
        (line(size=4), "'size' must be 3"),
        (line(blind=True), "'blind' must be false"),
        (line(kind="golden"), "'kind' must be null"),
        (line(turned="AS"), "no card is turned"),
        (line(hand=["9C", "AD", "JO"]), "not in the pack"),
        (four(bids=[0, 0, 0]), "4 seats"),
        (four(turned=None), "'turned' must name"),
        (four(turned=["6H"]), "not a card"),
        (four(deal=21), "no card is turned"),
        (four(turned="AC"), "out of play"),
        (four(hand=["6C", "7S"]), "write JO"),
        (four(hand=["6C", "JO+"]), "not a card"),
        (four(plays=["JO"]), "with its call"),
        (four(plays=["JO+"]), "wrong call"),
        (four(seat=2, plays=["AC", "JO+C"]), "wrong call"),
        (four(seat=2, plays=["JO+C", "JO+"]), "JO appears"),
        (four(hand=["QC"], plays=["JO+C", "6C", "7C", "8C", "9D"]), "answer the joker's call"),
        (four(deal=9, hand=NINE, turned="AD"), "belongs to the dealer"),
        (four(deal=9, hand=NINE, seat=3, bids=[0, 0, 0, None], plays=[]), "belongs to the dealer"),
        (four(deal=9, hand=NINE, plays=["JO+H"], seat=1, turned="JO"), "belongs to the dealer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_request_gets_one_sentence_and_the_bot_carries_on(bot, wrong, said):
    refusal, answer = bot(wrong, line())
    assert said in refusal["error"]
    assert answer == {"bid": 1}


def test_a_wrong_level_is_one_sentence(capsys):
    assert main(["bot", "--level", "genius"]) == 2
    said = capsys.readouterr().err
    assert said.count("\n") == 1 and "genius" in said and "master" in said


def test_each_reply_comes_before_the_next_request():
    command, pipe = [sys.executable, "-m", "kiosk", "bot", "--level", "novice", "--seed", "x"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as process:
        process.stdin.write(line(**PLAYING) + b"\n")
        assert json.loads(process.stdout.readline()) == {"card": "9C"}
    assert process.returncode == 0


def test_explain_gives_the_hint_in_both_games(monkeypatch, capsys):
    misere = line(
        rules=["misere"], deal=17, seat=0, hand=["9C", "TC", "JC", "QC", "KC", "AC", "9H", "TH"], bids=[None] * 3
    )
    requests = (line(hand=["QD", "KD", "AD"]), four(), misere, b"{}")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(requests))))
    assert main(["bot", "--level", "master", "--explain"]) == 0
    sure, ducking, without_bids, bad = map(json.loads, capsys.readouterr().out.splitlines())
    assert sure == {"bid": 3, "why": "Bid 3: with 3 trumps, you are sure of that many.", "chance": 1}
    assert ducking["card"] == "QC" and "shed the queen of clubs" in ducking["why"] and 0 < ducking["chance"] < 1
    assert without_bids["chance"] is None and "lose" in without_bids["why"]
    assert bad.keys() == {"error"}


def test_only_master_explains(capsys):
    assert main(["bot", "--level", "steady", "--explain"]) == 2
    assert "--level master" in capsys.readouterr().err
