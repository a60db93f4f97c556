"""A phone at a chosen position of a game: the real link and server, without the box's screen. To take pictures:

python -m tests.browser.staged bid follow --size 320x400 560x250 --language ru
"""

import argparse
import threading
from contextlib import closing
from random import Random

from playwright.sync_api import sync_playwright

from kiosk.config import PhoneSettings
from kiosk.gallery.inline import InlineThinker
from kiosk.game import CLASSIC, JOKER, TRADITIONAL, Call, Game, Level, Match, Play, Player, Rules, Special
from kiosk.resources import resource
from kiosk.session.phones import Pause
from kiosk.session.table import Table
from kiosk.web.link import PhoneLink
from tests.browser.box import eventually
from tests.browser.phone import PICTURES, Phone, launch
from tests.web.rig import OWN_BOX, dress, free_port, new_table

ME = 0
PLAYERS = (Player(), Player("Владислава"), Player("Максимилиан"))
FOURTH = Player(level=Level.MASTER)


def _every_position(rules):
    random = Random(3)
    games = [Game.shuffled(rules, random)]
    while (game := games[-1]).turn is not None:
        games.append(game.after(random.choice(game.view(game.turn).legal_moves)))
    return games


GAMES = _every_position(CLASSIC)
LONG_GAMES = _every_position(Rules.from_names(Special, CLASSIC.players))


def first(number, wanted, games=GAMES):
    return next(game for game in games if game.deal.number == number and wanted(game.deal))


def my_bid(number):
    return first(number, lambda deal: deal.bidding and deal.turn == ME)


# Deal 8 has the largest hand. With each position: what is tapped there, and what then shows.
POSITIONS = {
    **{f"hand-of-{size}": (my_bid(size), None, "#bids button") for size in range(1, 8)},
    "bid": (my_bid(8), "#bids button", '#bids [aria-pressed="true"]'),
    "paused": (my_bid(8), None, "#paused"),
    "asking": (my_bid(8), None, "#asking"),
    "wait": (first(8, lambda deal: deal.bidding and deal.turn != ME), None, "#table.bidding"),
    "last": (my_bid(8), "#show-last", "#table.last"),
    "follow": (
        next(
            game
            for game in GAMES
            if game.deal.number > 7 and 1 < len(game.view(ME).legal_cards) < len(game.view(ME).hand)
        ),
        '#hand [aria-disabled="false"]',
        '#hand [aria-pressed="true"]',
    ),
    "refusal": (first(8, lambda deal: not deal.bidding and deal.turn != ME), "#hand button", "#prompt.refused"),
    "trick": (first(8, lambda deal: deal.tricks), None, "#table.trick"),
    "places": (first(9, lambda deal: len(deal.tricks) == 6 and deal.turn == ME), None, ".places .over"),
    "question": (first(8, lambda deal: deal.tricks and deal.turn != ME), None, "#question"),
    "result": (first(9, lambda deal: True), "#next", "#table.result"),
    "blind": (my_bid(9), None, "#bids button"),
    "sheet": (my_bid(12), "#show-sheet", "#scores"),
    "ending": (GAMES[-1], None, "#keep[href]"),
}


def _my_turn_in_long_game(number, tricks):
    return first(number, lambda deal: deal.turn == ME and len(deal.tricks) == tricks, LONG_GAMES)


SPECIAL_POSITIONS = {
    "no-trump": (_my_turn_in_long_game(17, 0), None, "#advice.rule"),
    "no-trump-play": (_my_turn_in_long_game(17, 2), None, "#table.play"),
    "misere": (_my_turn_in_long_game(20, 0), None, "#advice.rule"),
    "misere-play": (_my_turn_in_long_game(20, 6), None, ".places .costly"),
    "misere-result": (first(21, lambda deal: True, LONG_GAMES), "#next", "#table.result"),
    "golden-play": (_my_turn_in_long_game(23, 6), None, ".places .made"),
    "long-sheet": (_my_turn_in_long_game(25, 1), "#show-sheet", "#scores"),
    "long-ending": (LONG_GAMES[-1], None, "#keep[href]"),
}

FOUR_GAMES = _every_position(TRADITIONAL)
LIFT_THE_JOKER = '#hand [data-card="JO"]'


def _of_four(wanted, seat=ME):
    """The first position of the traditional game in which it is the seat's turn, and its view is as wanted."""
    return next(game for game in FOUR_GAMES if game.turn == seat and wanted(game.view(seat)))


def _holding_the_joker(cards_in_the_trick, seat=ME):
    def wanted(view):
        return JOKER in view.legal_cards and len(view.hand) > 6 and len(view.deal.trick.cards) == cards_in_the_trick

    return _of_four(wanted, seat)


def _forced_by_the_joker():
    game = _holding_the_joker(0, seat=3)
    suits = [card.suit for card in game.view(ME).hand]
    return game.after(Play(3, JOKER, Call(True, max(suits, key=suits.count))))


def _after_a_made_bid(seat):
    lines = FOUR_GAMES[-1].sheet.lines
    number = next(number for number, line in enumerate(lines, 1) if line.bids[seat] == line.taken[seat] > 0)
    return first(number + 1, lambda deal: True, FOUR_GAMES)


FOUR_POSITIONS = {
    "four-one": (_of_four(lambda view: view.legal_cards), None, "#prompt.forced"),
    "four-bid": (_of_four(lambda view: len(view.hand) == 9 and view.deal.bids.count(None) == 1), None, "#bids button"),
    "four-follow": (_of_four(lambda view: len(view.hand) == 9 and len(view.deal.plays) == 3), None, "#table.play"),
    "four-joker-leads": (_holding_the_joker(0), LIFT_THE_JOKER, "#calls button"),
    "four-joker-follows": (_holding_the_joker(1), LIFT_THE_JOKER, "#calls button"),
    "four-forced": (_forced_by_the_joker(), None, "#prompt.forced"),
    "four-thrown": (_holding_the_joker(1, seat=2).after(Play(2, JOKER, Call(False))), None, ".tag[data-call]"),
    "four-trick": (first(12, lambda deal: len(deal.tricks) == 6, FOUR_GAMES), None, "#table.trick"),
    "four-result": (_after_a_made_bid(seat=3), "#next", "#table.result"),
    "four-blind": (_of_four(lambda view: view.deal.cards_hidden), None, "#bids button"),
    "four-no-trump": (_of_four(lambda view: view.deal.special is Special.NO_TRUMP), None, "#advice.rule"),
    "four-misere": (_of_four(lambda view: view.deal.special is Special.MISERE), None, "#advice.rule"),
    "four-sheet": (first(28, lambda deal: deal.tricks, FOUR_GAMES), "#show-sheet", "#scores"),
    "four-ending": (FOUR_GAMES[-1], None, "#keep[href]"),
}
_ALL = POSITIONS | SPECIAL_POSITIONS | FOUR_POSITIONS


def _deck_files(language, pack):
    folder = resource("assets/decks/traditional")
    own = {card: folder / f"{card}-{language}.webp" for card in pack}
    return {card: file if file.exists() else folder / f"{card}.webp" for card, file in own.items()}


def _portraits(players):
    return ("pilot", "granny", "captain", "master-3")[: len(players)]


class StagedBox:
    def __init__(self):
        self._dress = dress()._replace(deck_files=_deck_files, back_file=lambda: resource("assets/backs/crimson.webp"))
        self._dress = self._dress._replace(ask_hint=InlineThinker().ask_hint, hidden_names=list, portraits=_portraits)
        self._table = new_table(GAMES[0], PLAYERS)
        self._pause = Pause.NONE
        self._woken, self._closed = threading.Event(), False
        self._link = PhoneLink(PhoneSettings(True, "127.0.0.1", free_port()), self._woken.set, **OWN_BOX)
        self._link.serve(self._table, self._dress, Pause.NONE)
        self._link.invite([ME])
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def _serve(self):
        while not self._closed:
            self._woken.clear()
            if self._link.serve(self._table, self._dress, self._pause):
                self._set_pause(Pause.NONE)  # A guest has answered.
            self._woken.wait()

    def in_a_cafe(self, name, logo):
        self._dress = self._dress._replace(look=name, cafe=name, logo_file=lambda: logo)

    def ask_the_coach_with(self, ask_hint):
        self._dress = self._dress._replace(ask_hint=ask_hint)

    def _set_pause(self, pause):
        self._pause = pause
        self._woken.set()

    def close(self):
        self._closed = True
        self._woken.set()
        self._thread.join()
        self._link.close()

    def seat(self, phone):
        phone.join(eventually(lambda: self._link.invitation(ME), "a code").url, "Anna")
        eventually(lambda: self._table.match.players[ME].name, "the name")
        phone.stop_the_clock()

    def put(self, phone, game):
        """As if play had come to `game`: a trick or a deal that ended on the way lingers on the phone."""
        match = self._table.match
        if game.rules.players > len(match.players):
            # Another pack has other addresses, and pictures of the old one that were still on their way would fail.
            phone.wait_for_the_pack(match.game.rules.pack)
            match = Match.of("4" * 16, (*match.players, FOURTH), game)._replace(
                phones=(*match.phones, ""), marks=match.marks
            )
        self._table = Table(match._replace(game=game), lambda match: None)
        self._woken.set()
        phone.reach(game.revision)

    def leave_the_table(self):
        """As if somebody had gone to the box's home screen."""
        self._table = None
        self._woken.set()

    def at_the_box(self, act):
        """What somebody does on the screen. Returns the table."""
        act(self._table)
        self._woken.set()
        return self._table

    def show(self, phone, position):
        game, tapped, shown = _ALL[position]
        self._set_pause(Pause.NONE)
        if phone.page.is_visible("#scores"):
            phone.tap("#close-sheet")
        self.put(phone, game.rewound(game.revision - 1) if game.revision else GAMES[1])
        phone.catch_up()
        self.put(phone, game)
        if not position.endswith(("trick", "result")):
            phone.catch_up()
        if position == "question":
            self.at_the_box(lambda table: table.take_back(1, table.revision))
        self._set_pause({"paused": Pause.PAUSED, "asking": Pause.ASKING}.get(position, Pause.NONE))
        if tapped:
            phone.let_the_guard_pass()
            phone.tap(tapped)
        phone.see(shown)


def main():
    parser = argparse.ArgumentParser(description="Photographs the phone's page into build/browser.")
    parser.add_argument("positions", nargs="+", choices=_ALL)
    parser.add_argument("--size", nargs="+", default=["390x720"], metavar="WIDTHxHEIGHT")
    parser.add_argument("--language", default="en")
    wanted = parser.parse_args()
    with sync_playwright() as playwright, closing(StagedBox()) as box:
        phone = Phone(launch(playwright), wanted.language, (390, 720), wanted.language, PICTURES)
        box.seat(phone)
        for position in sorted(wanted.positions, key=list(_ALL).index):  # Nothing comes after the ending.
            box.show(phone, position)
            for size in wanted.size:
                phone.resize(*map(int, size.split("x")))
                file = PICTURES / f"{position}-{size}-{wanted.language}.png"
                phone.page.screenshot(path=file)
                print(file, *phone.faults(), sep="\n  ")


if __name__ == "__main__":
    main()
