"""The whole program in this process on a virtual clock, so that minutes of idleness and a whole game take no time."""

import time
from random import Random

from kiosk.config import PhoneSettings, defaults
from kiosk.gallery.harness import played_game, sample_match
from kiosk.game import Player
from kiosk.ui import routes
from tests.browser.box import PATIENCE
from tests.browser.test_phones import OPEN, make_a_move
from tests.web.rig import free_port
from tools.driver import Driver

TRIO = (Player("Anna"), Player("Boris"), Player("Вера"))


class Cafe(Driver):
    """The box and one phone."""

    def __init__(self, phone):
        super().__init__(settings=defaults()._replace(phones=PhoneSettings(True, "127.0.0.1", free_port())))
        self.phone = phone
        self.link = None  # The last that was scanned.
        self.app.settle_in()

    @property
    def table(self):
        return self.host.runner.table

    def until(self, look):
        deadline = time.monotonic() + PATIENCE
        while self.step([]) or not (found := look()):
            assert time.monotonic() < deadline, self.phone.text("body")
            time.sleep(0.05)
        return found

    def phone_shows(self, selector, words=""):
        self.until(self.phone.page.locator(selector, has_text=words).is_visible)

    def start(self, players=TRIO, id="a" * 16, moves=0):
        match = sample_match(played_game().rewound(moves), players)._replace(id=id)
        self.host.open(routes.Start(match, phones=True))

    def scan(self, seat):
        self.link = self.until(lambda: self.host.parts.phones.invitation(seat)).url
        self.phone.page.goto(self.link)

    def claim(self, seat):
        self.scan(seat)
        self.phone_shows("#offer-yes")
        self.phone.tap("#offer-yes")

    def join(self, seat):
        self.claim(seat)
        self.holds(seat)
        self.tap("done")

    def holds(self, seat):
        self.phone_shows(".mine bdi", self.table.match.players[seat].name)
        self.until(lambda: sorted(self.phone.hand()) == sorted(map(str, self.table.view(seat).hand)))
        assert [bool(digest) for digest in self.table.match.phones] == [other == seat for other in range(3)]

    def move(self):
        revision = self.table.revision
        self.phone.see(OPEN)
        make_a_move(self.phone, Random(1))
        self.until(lambda: self.table.revision > revision)

    def play_to_the_result(self):
        """Every move that is left is made on the box."""
        table = self.table
        while table.turn is not None:
            table.submit(table.view(table.turn).legal_moves[0], table.revision)
        self.host.open(routes.Result(table.match))
        self.wait(10)
