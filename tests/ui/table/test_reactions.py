from random import Random

import pygame
import pytest

from kiosk import config
from kiosk.gallery.harness import Harness, played_game
from kiosk.gallery.scenes_table import RIVALS, remark, sit
from kiosk.game import Bid, Card, Dealt, Level, Player, Rules, Sheet, Special, Terms, TrickTaken
from kiosk.i18n import LANGUAGES, catalog
from kiosk.ui.table import layout, reactions
from kiosk.ui.table.reactions import VOICES, reaction
from tests.game.helpers import deal_of

LINES = [line for voices in VOICES.values() for voice in voices for line in voice]
CAT = VOICES[Level.EXPERT][1]
WITH_CAT = (Player(), RIVALS[1], Player())


@pytest.fixture
def talkative(monkeypatch):
    monkeypatch.setattr(reactions, "_CHANCE", 1)


def bubble(harness):
    return [words.text for words in harness.host.page.words if words.text in LINES]


def played(bids, cards, size=3, special=None):
    """The cat leads."""
    deal = deal_of(3, Terms(size, special=special), 1, bids, tuple(map(Card.parse, cards.split())))
    return TrickTaken(deal.tricks[-1]), deal


@pytest.mark.parametrize(
    ("event", "deal", "line"),
    [
        (Bid(0, 4), deal_of(6, Terms(6), 0), CAT.bold_bid),
        (Bid(0, 3), deal_of(6, Terms(6), 0), None),
        (Bid(1, 4), deal_of(6, Terms(6), 1), None),
        (Bid(1, 2), deal_of(9, Terms(8, blind=True), 1), CAT.blind),
        (Dealt(2), deal_of(2, Terms(2), 1), CAT.praise),
        (*played((0, 1, 0), "AH 9D 9H"), CAT.trumped),
        (*played((0, 0, 0), "AH 9D 9H"), None),  # It is glad to be rid of the ace.
        (*played((0, 1, 0), "KH AH 9H"), None),
        (*played((0, 0, 0), "AH TH 9H"), CAT.unwanted),
        (*played((0, 2, 0), "AH TH 9H AS TS 9S"), CAT.enough),
        (*played((0, 3, 0), "9H AH TH"), CAT.short),
        (*played((0, 0, 0), "AH TH 9H", size=1), None),
        (*played((None,) * 3, "AH TH 9H", special=Special.MISERE), CAT.unwanted),
        (*played((None,) * 3, "AH TH 9H", special=Special.GOLDEN), None),
    ],
)
def test_the_remark_fits_what_happened(talkative, event, deal, line):
    sheet = Sheet(Rules(chosen_deals=(deal.terms._replace(size=3, special=None),)), 0).written((3, 0, 0), (3, 0, 0))
    said = reaction(event, deal, sheet, WITH_CAT, "seed", [])
    assert (said and said.text) == line


def test_they_speak_seldom_and_never_repeat_themselves():
    whole, said = played_game(), []
    game = whole.rewound()
    for move in whole.moves:
        for event, game in game.steps(move):  # noqa: B020
            said += filter(None, [reaction(event, game.deal, game.sheet, RIVALS, "seed", said)])
    assert 3 <= len(said) <= 10
    assert len(said) == len({one.deal for one in said}) == len({one.text for one in said})


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_line_is_one_animals_own_and_fits_its_bubble(language):
    lines, page = {catalog(language).gettext(line) for line in LINES}, Harness(language).host.page.offstage()
    for line in lines:
        for place in (*layout.alone(4, 0).places[1:], *layout.in_company(layout.sides(4, None), ()).places):
            reactions._draw_bubble(page, place, line)
    assert len(lines) == len(LINES)
    assert [words.text for words in page.words if not words.fits] == []


def watched(game, moves, **settings):
    """Each frame's remark and pixels, while the moves are shown."""
    harness = Harness(settings=config.defaults()._replace(**settings))
    table, frames = sit(harness, game).table, []
    for move in moves:
        table.submit(move, table.revision)
        while not (harness.wait(0.3) or harness.host.top.playback.resting):
            frames.append((bubble(harness), hash(pygame.image.tostring(harness.canvas, "RGB"))))
    return frames


def test_other_hidden_cards_bring_the_same_remarks_and_the_switch_changes_no_timing(talkative):
    whole = played_game()
    start = sum(len(deal.moves) for deal in whole.deals[:8])
    game, moves = whole.rewound(start), whole.moves[start : start + 3]  # The bids of the blind deal.
    hands = [list(deal) for deal in whole.hands]
    cards = Random(1).sample(hands[8][1] + hands[8][2], 16)
    hands[8] = [hands[8][0], cards[:8], cards[8:]]
    other = type(whole).start(whole.rules, whole.sheet.opener, hands)
    for move in game.moves:
        other = other.after(move)
    frames, silent = watched(game, moves), watched(game, moves, reactions=False)
    assert any(said for said, _ in frames)
    assert watched(other, moves) == frames
    assert [said for said, _ in silent] == [[]] * len(frames)


def test_a_remark_goes_by_itself_and_the_guests_can_stop_them():
    remark(RIVALS, 1, harness := Harness())
    assert bubble(harness) == [CAT.blind]
    harness.wait(3)
    assert not bubble(harness)
    harness.tap("menu", "reactions")
    assert harness.host.parts.choices.reactions is False
