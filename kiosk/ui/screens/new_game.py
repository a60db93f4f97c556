"""The set-up of a game that the box deals."""

from functools import partial

from kiosk.game import TRADITIONAL, Level, Player, Rules, with_item
from kiosk.i18n import _, pgettext
from kiosk.session.play import estimated_minutes
from kiosk.text.names import OPPOSITE_SEATS, deals_words, rules_name, time_words
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CHOSEN, PLAIN, SMALL
from kiosk.ui.kit.widgets import button, options, switch
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.house_rules import HouseRulesScreen, draw_preset, explained, is_preset, presets
from kiosk.ui.screens.set_up import (
    Company,
    default_rules,
    draw_header,
    draw_seat_cards,
    draw_start,
    labelled_row,
    with_name,
)
from kiosk.ui.screens.text_entry import ask_seat_name

_LEFT = 16
_WIDTH = 768
_UP_AND_DOWN = TRADITIONAL._replace(no_trump=False, blind_deals=False, misere=False, golden=False)
_ONE_WAY = _UP_AND_DOWN._replace(one_way=True)
_TRADITIONAL_LENGTHS = {"one-way": _ONE_WAY, "up-and-down": _UP_AND_DOWN, "whole": TRADITIONAL}


class NewGameScreen(Screen):
    """Asks who plays, and by which rules. The defaults are a whole game, so one more tap starts it."""

    def __init__(self, host: Host, company: Company) -> None:
        super().__init__(host)
        self._people: tuple[int, ...] = (0,)  # The seats of the people.
        self._classic = default_rules(self.parts.config)  # Each game keeps its own switches.
        self._traditional = _ONE_WAY
        self._wants_traditional = False  # Four people get the traditional game even if this is False.
        self._names = ("",) * TRADITIONAL.players
        self._levels = (Level.STEADY,) * TRADITIONAL.players
        self._hands = "hidden"
        self._facing = True
        if company:
            self._seat_company(company)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player(self._names[seat]) if seat in self._people else Player(level=self._levels[seat])
            for seat in self._rules.seats
        )

    @property
    def _rules(self) -> Rules:
        traditional = self._wants_traditional or len(self._people) == TRADITIONAL.players
        return self._traditional if traditional else self._classic

    @property
    def _must_wait(self) -> bool:
        """Whether the game cannot start yet: an update is on trial, and the version before cannot read such a game."""
        return self._rules.traditional_sheet and not self.parts.store.keeps_36_cards

    def draw(self, page: Page) -> None:
        draw_header(page, self, _("New game"), self.players, self._seat_company, real_cards=False)
        has_hands_row = len(self._people) > 1 or self.parts.phones is not None
        top = 62 if has_hands_row else 76
        counts = [(1, _("Just me")), (2, _("Two of us")), (3, _("Three of us")), (4, _("Four of us"))]
        options(page, "people", labelled_row(page, top, _("Who plays")), counts, len(self._people), self._seat_people)
        cards = Area(_LEFT, top + (54 if has_hands_row else 60), _WIDTH, 112)
        seated = [player.name for player in self.players]
        ask_name = partial(ask_seat_name, self.host, seated, done=self._set_name)
        draw_seat_cards(page, cards, self.players, self.parts.store, ask_name, self._set_level)
        if has_hands_row:
            self._draw_hands(page, labelled_row(page, 234, _("Hands")))
        self._draw_rules(page, labelled_row(page, 288 if has_hands_row else 260, pgettext("short label", "Rules")))
        self._draw_lengths(page, labelled_row(page, 342 if has_hands_row else 320, _("Length")))
        words = Area(_LEFT, 394, 522, 80)
        if self._rules.traditional_sheet:
            learn = partial(self.host.open, routes.JokerLesson())
            button(page, "joker-lesson", Area(408, 402, 130, 66), _("Learn the joker"), learn, icon="teach", size=17)
            words = words._replace(w=386)
        page.text(self._explanation(), words, SMALL.but(size=17), "left")
        draw_start(page, None if self._must_wait else self._start)

    def _draw_hands(self, page: Page, row: Area) -> None:
        several = len(self._people) > 1
        kinds = [("hidden", _("Hidden")), ("open", _("Open"))] if several else [("hidden", _("On the screen"))]
        kinds += [("phones", _("On phones"))] if self.parts.phones else []
        if several:
            row = row._replace(w=row.w - 223)
        options(page, "hands", row, kinds, self._hands, partial(setattr, self, "_hands"))
        if several:
            flip = partial(setattr, self, "_facing", not self._facing)
            switch(page, "facing", Area(row.right + 6, row.y, 217, 48), _("Box lies flat"), self._facing, flip)

    def _draw_rules(self, page: Page, row: Area) -> None:
        rules = self._rules
        *boxes, for_four = row._replace(w=row.w - 126).columns(3, 6)
        for preset, box in zip(presets(self._classic), boxes, strict=True):
            seats_enough = len(self._people) <= preset.rules.players
            choose = partial(self._choose_game, preset.rules) if seats_enough else None
            draw_preset(page, preset.id, box, preset.title, preset.meaning, preset.rules == rules, choose)
        choose = partial(self._choose_game, self._traditional)
        meaning = _("36 cards, a joker")
        draw_preset(page, "traditional", for_four, rules_name(TRADITIONAL), meaning, rules.traditional_sheet, choose)
        one_by_one = partial(self.host.push, HouseRulesScreen(self.host, rules, self._set_rules))
        look = PLAIN if rules.traditional_sheet or is_preset(rules) else CHOSEN
        last = row._replace(x=row.right - 120, w=120)
        button(page, "house-rules", last, _("Your own…"), one_by_one, look=look, size=18)

    def _draw_lengths(self, page: Page, row: Area) -> None:
        rules = self._rules
        if rules.traditional_sheet:
            lengths = {
                id: length._replace(paid_pass=rules.paid_pass, hook=rules.hook)
                for id, length in _TRADITIONAL_LENGTHS.items()
            }
        else:
            lengths = {f"short-{short}": rules._replace(short=short) for short in (False, True)}
        for (id, length), box in zip(lengths.items(), row.columns(len(lengths), 6), strict=True):
            choose = partial(self._set_rules, length)
            draw_preset(page, id, box, deals_words(length.deals), self._time(length), length == rules, choose)

    def _time(self, rules: Rules) -> str:
        return time_words(estimated_minutes(rules, len(self._people), self.host.pace, real_cards=False))

    def _explanation(self) -> str:
        rules = self._rules
        if self._must_wait:
            return _("An update is being tried. The game for four can start in a minute.")
        lines = explained(rules)
        if rules.traditional_sheet:
            lines = self._about_the_game_for_four()
        if len(self._people) > 1 and self._hands == "hidden":
            lines.append(_("Hold your name to see your cards."))
        elif self._hands == "open" and any(player.name for player in self.players):
            lines.append(_("Games with open hands are not rated."))
        return "\n".join(lines)

    def _about_the_game_for_four(self) -> list[str]:
        """Return two lines: in plain words for the usual rules, and otherwise the length and the rules' names."""
        rules = self._rules
        if rules in _TRADITIONAL_LENGTHS.values():
            return [_("The trump changes. A made bid of 0 earns 5."), _("The bids must not add up to the tricks.")]
        return [f"{deals_words(rules.deals)}, {self._time(rules)}.", *explained(rules, most=0)]

    def _set_rules(self, rules: Rules) -> None:
        if rules.traditional_sheet:
            self._traditional = rules
        else:
            self._classic = rules

    def _choose_game(self, rules: Rules) -> None:
        seats_change = rules.players != self._rules.players
        self._set_rules(rules)
        self._wants_traditional = rules.traditional_sheet
        if seats_change:
            self._seat_people(len(self._people))

    def _seat_people(self, count: int) -> None:
        """Seat `count` people. A name that was typed moves with its person."""
        named = [self._names[seat] for seat in self._people]
        two_of_four = count == len(OPPOSITE_SEATS) and self._wants_traditional
        self._people = OPPOSITE_SEATS if two_of_four else tuple(range(count))
        for seat, name in zip(self._people, named, strict=False):
            self._set_name(seat, name)
        if count == 1 and self._hands == "open":
            self._hands = "hidden"
        self.host.guard()

    def _seat_company(self, company: Company) -> None:
        empty = (Player(),) * (TRADITIONAL.players - len(company))
        people = tuple(seat for seat, player in enumerate(company) if player.is_person)
        self._wants_traditional = len(company) == TRADITIONAL.players
        self._seat_people(len(people))
        self._people = people  # They keep the seats that they had.
        self._names = tuple(player.name for player in company + empty)
        self._levels = tuple(player.level or Level.STEADY for player in company + empty)

    def _set_level(self, seat: int, level: Level) -> None:
        self._levels = with_item(self._levels, seat, level)

    def _set_name(self, seat: int, name: str) -> None:
        self._names = with_name(self._names, seat, name)

    def _start(self) -> None:
        match = self.host.runner.new_game(self.players, self._rules)
        match = match._replace(open_hands=self._hands == "open", facing=self._facing)
        self.host.open(routes.Start(match, phones=self._hands == "phones"))
