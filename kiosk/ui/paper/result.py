"""The screen at the end of a game."""

from functools import lru_cache, partial
from math import ceil

from kiosk.game import Game, Match, Outcome, Sheet, Tally
from kiosk.i18n import _
from kiosk.league.people import People, Person
from kiosk.pictures.catalog import Mood
from kiosk.session.scorekeeping import FinishedGame
from kiosk.storage.reports import describe
from kiosk.text.names import Face, animal_face, faces, signed
from kiosk.ui import routes
from kiosk.ui.cafe import draw_sign
from kiosk.ui.kit.geometry import Area, ease_out, mix, overshoot, span
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import ALERT, FAINT_INK, GOLD, INK, LABEL, PRIMARY, SMALL, Type
from kiosk.ui.kit.widgets import CORNER, ButtonSpec, button, buttons, caption
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.animation import CONFETTI_SECONDS, Cue, Timeline, draw_confetti, tick
from kiosk.ui.paper.arithmetic import figure
from kiosk.ui.paper.correction import Correction
from kiosk.ui.paper.highlights import RatingChange, changes, draw_highlights, rating_note
from kiosk.ui.paper.stationery import BOLD_PRINT, ON_PAPER, PRINT
from kiosk.ui.paper.trophy import CEREMONY_SECONDS, Trophies, draw_ceremony, draw_cup, trophies_of
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.text_entry import ask_seat_name

_COUNT = 1.1  # Seconds in which the scores count up.
_CROWNING = 0.45  # Seconds in which the crown lands.
_TROPHIES_AT = 2.5  # Seconds. By then the scores have been read.
_PODIUM = Area(14, 0, 772, 384)
_NARROW = 200  # A card that is narrower has a smaller portrait, and no room for the game at a glance.
_SLIM = 160  # One that is narrower still has shorter words.
_TOPS = {1: 136, 2: 156, 3: 170}  # Of a player's card, by place. Later places are as the third.
_PORTRAITS = {1: 104, 2: 84, 3: 72}
_MEDALS = {1: (250, 200, 80), 2: (206, 212, 220), 3: (226, 160, 106)}
_FOOT_TOP = 328
_NO_MEDAL = (240, 232, 212)
_SIGN = Area(506, 56, 280, 56)
_SIGN_AMONG_CROWNS = Area(14, 387, 320, 30)  # Many winners leave no room above them.
_SAVING = Area(66, 16, 124, 25)
_NOT_SAVED = Area(14, 389, 772, 25)
_REMARK = Area(16, 58, 296, 48)
_NEXT_ANIMAL = (Area(14, 58, 272, 48), Area(214, 58, 272, 48))  # It takes the first that no crown is in.
_REMARK_BY_THE_SIGN = Area(340, 389, 446, 25)
_BUTTONS = Area(14, 419, 772, 55)


class ResultScreen(Screen):
    """Shows who won on a podium, lets guests add or correct names, and offers another game."""

    match: Match

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host)
        self.match = match
        self._celebrating = any(seat in match.people for seat in match.sheet.winners)
        length = _COUNT + (CONFETTI_SECONDS if self._celebrating else _CROWNING)
        cues = (Cue(0, "pencil"), Cue(_COUNT, "win" if self._celebrating else "lose", even_if_skipped=True))
        self._timeline = Timeline(host, length, cues)
        self._cards = _podium(match.sheet)
        self._ceremony: Timeline | None = None  # It begins once it is due and the trophies are known.
        self._trophies_of = lru_cache(maxsize=1)(trophies_of)
        self._game = FinishedGame(self.parts.store, match)
        self._was_covered = False
        self._company_has_left = False  # Whoever wakes the box must not find a sheet open to correction.

    def update(self) -> None:
        self._timeline.sound()
        if self._company_has_left:
            self.back()
        elif self._was_covered:
            self._was_covered = False
            self._game.refresh()
            self._show_change()
        due = self._timeline.has_reached(_TROPHIES_AT)
        if due and not self._ceremony and self._trophies(self.parts.league.people):
            self._ceremony = Timeline(self.host, CEREMONY_SECONDS, [Cue(0, "made")])
        if self._ceremony:
            self._ceremony.sound()

    def draw(self, page: Page) -> None:
        named = faces(self.match.players, self.parts.store)
        time = self._timeline.time(page)
        page.cloth()
        store = self.parts.store
        people = self.parts.league.people
        trophies = self._trophies(people)
        key = self.match.players, named, people
        page.still("result", key, lambda: self._draw_still(page, named, people, trophies))
        page.still("portraits", named, lambda: self._draw_portraits(page, named))
        self._draw_sign(page)
        page.still("saving", (store.health, store.games.is_saved(self.match.id)), lambda: self._draw_saving(page))
        for seat, card in self._cards.items():
            counted = ease_out(span(tick(time, seat, self.match.rules.players), 0, _COUNT))
            page.still(f"score-{seat}", counted, partial(self._draw_score, page, seat, card, counted))
        crowned = min(time, _COUNT + _CROWNING)
        page.still("crowns", crowned, lambda: self._draw_crowns(page, crowned))
        if time >= _COUNT:
            remarks = partial(self._draw_remarks, page, people)
            page.still("remarks", (self.match.sheet, people, store.health.trouble), remarks)
        if trophies and self._ceremony and not self._ceremony.ended:
            draw_ceremony(page, trophies, self._ceremony.time(page))
        if self._celebrating and not self._timeline.ended:
            draw_confetti(page, (400, 130), time - _COUNT)

    def skip(self) -> None:
        self._timeline.skip()
        if self._ceremony:
            self._ceremony.skip()

    def covered(self) -> None:
        self._timeline.abandon()
        self._was_covered = True
        self._company_has_left = self.host.asleep and isinstance(self.match.game, Tally)

    def back(self) -> None:
        self.host.open(routes.Home())

    def _trophies(self, people: People | None) -> Trophies | None:
        return self._trophies_of(people, self.match.id, self.match.players)

    def _draw_still(
        self, page: Page, named: tuple[Face, ...], people: People | None, trophies: Trophies | None
    ) -> None:
        page.text(self._headline(named), Area(190, 4, 420, 46), Type("serif", 36, GOLD))
        self._draw_buttons(page)
        changed = changes(people, self.match)
        for seat, card in self._cards.items():
            self._draw_card(page, seat, named[seat], card)
            if trophies and seat in [animal.seat for animal in trophies.animals]:
                _draw_trophy(page, card)
            else:
                self._draw_foot(page, seat, card, changed.get(seat))
        button(page, "menu", CORNER, "", self.menu, icon="menu")

    def _sign_fits_above(self) -> bool:
        return all(self._cards[seat].centre[0] < _SIGN.x - 50 for seat in self.match.sheet.winners)

    def _draw_sign(self, page: Page) -> None:
        if self._sign_fits_above():
            draw_sign(page, self.parts.config.cafe.name, _SIGN, "right")
        elif not self.parts.store.health.trouble:
            draw_sign(page, self.parts.config.cafe.name, _SIGN_AMONG_CROWNS, "left")

    def _draw_remarks(self, page: Page, people: People | None) -> None:
        """Draw the next animal, the remark and the feats.

        Above the cards there is room for one of the first two. Under them, trouble comes before the last two.
        """
        words = rating_note(people, self.match)
        person = self._lone_person(people)
        if person:
            self._draw_next_animal(page, person)
        above = not person and self._is_clear_of_crowns(_REMARK)
        if words and above:
            page.text(words.replace(": ", ":\n"), _REMARK, SMALL.but(GOLD, 18), "left")
        if self.parts.store.health.trouble:
            return
        if words and not above:
            page.text(words, _NOT_SAVED if self._sign_fits_above() else _REMARK_BY_THE_SIGN, SMALL.but(GOLD, 18))
        elif self._sign_fits_above():
            draw_highlights(page, self.match.sheet, self._cards)

    def _is_clear_of_crowns(self, box: Area) -> bool:
        middles = (self._cards[seat].centre[0] for seat in self.match.sheet.winners)
        return not any(box.x - 50 < middle < box.right + 50 for middle in middles)

    def _lone_person(self, people: People | None) -> Person | None:
        """Return the only named guest of a game on the box."""
        names = [player.name for player in self.match.players if player.name]
        return people.person(names[0]) if people and len(names) == 1 and isinstance(self.match.game, Game) else None

    def _draw_next_animal(self, page: Page, person: Person) -> None:
        animal = person.next_animal
        box = next(filter(self._is_clear_of_crowns, _NEXT_ANIMAL), None)
        if animal and box:
            face = animal_face(animal)
            meet = partial(self.host.open, routes.NewGame(company=animal.table_for(person.name)))
            button(page, "next-animal", box, "", meet)
            page.portrait(face.portrait, (box.x + 28, box.centre[1]), 42)
            page.text(_("Your next opponent"), Area(box.x + 56, box.y + 3, box.w - 84, 19), SMALL, "left")
            page.text(face.name, Area(box.x + 56, box.y + 21, box.w - 84, 24), LABEL.but(GOLD), "left")
            page.icon("next", (box.right - 18, box.centre[1]), 18, GOLD)

    def _headline(self, named: tuple[Face, ...]) -> str:
        winners = self.match.sheet.winners
        if len(winners) == len(named):
            return _("A three-way tie!") if len(named) == 3 else _("A tie!")
        if len(winners) > 1:
            return _("First place is shared!")
        if winners == self.match.people and not self.match.players[winners[0]].name:
            return _("You win!")
        return _("{name} wins!").format(name=named[winners[0]].name)

    def _draw_card(self, page: Page, seat: int, face: Face, card: Area) -> None:
        sheet = self.match.sheet
        place = sheet.places[seat]
        side = _portrait_side(card, place)
        stationery.paper(page, card)
        _draw_medal(page, card, place)
        pen.write(page, face.name, Area(card.x + 6, card.y + side / 2 + 10, card.w - 12, 36), 40, INK)
        made = sheet.outcomes(seat).count(Outcome.MADE)
        words = _("Made: {made} of {count}") if card.w < _SLIM else _("Bids made: {made} of {count}")
        count = len([terms for terms in sheet.rules.schedule if terms.has_bids])
        line = Area(card.x + 2, 304, card.w - 4, 20)
        if self.match.earlier:
            words = _("In all: {total}") if card.w < _SLIM else _("This evening: {total}")
            page.text(words.format(total=signed(self.match.evening[seat])), line, BOLD_PRINT)
        else:
            page.text(words.format(made=made, count=count), line, PRINT)

    def _draw_foot(self, page: Page, seat: int, card: Area, change: RatingChange | None) -> None:
        foot = Area(card.x, _FOOT_TOP, card.w, 48).inset(3 if card.w < _SLIM else 10, 0)
        player = self.match.players[seat]
        narrow = card.w < _NARROW
        real_cards = isinstance(self.match.game, Tally)
        if player.is_person and not player.name and self._game.amendable:
            in_full = _("Add a name") if self.match.marks or narrow else _("Join the leaderboard")
            label = _("Name") if card.w < _SLIM else in_full
            button(
                page, f"name-{seat}", foot, label, partial(self._ask_name, seat), icon="pencil", look=ON_PAPER, size=18
            )
            return
        if change:
            label = _("Rating {rating} · new") if change.rating.provisional else _("Rating {rating} ({by})")
            label = label.format(rating=change.rating.value, by=change.by)
            label = label.replace(" ", "\n", 1) if narrow else label
            show = partial(self.host.open, routes.PlayerPage(player.name, real_cards))
            button(page, f"rating-{seat}", foot, label, show, look=ON_PAPER, size=16 if narrow else 19)
        else:
            _draw_marks(page, self.match.sheet, seat, foot)
        if real_cards and self._game.amendable:
            corner = Area(card.right - 50, card.y + 2, 48, 48)
            page.icon(
                "pencil", (card.right - 13, card.y + 15) if narrow else corner.centre, 16 if narrow else 22, FAINT_INK
            )
            page.control(Control(f"name-{seat}", corner, partial(self._ask_name, seat)))

    def _draw_portraits(self, page: Page, named: tuple[Face, ...]) -> None:
        for seat, card in self._cards.items():
            place = self.match.sheet.places[seat]
            mood = {self.match.rules.players: Mood.DISMAYED, 1: Mood.PLEASED}.get(place, Mood.CALM)
            page.portrait(named[seat].portrait, (card.centre[0], card.y + 4), _portrait_side(card, place), mood)

    def _draw_score(self, page: Page, seat: int, card: Area, counted: float) -> None:
        total = self.match.sheet.totals[seat]
        box = Area(card.x + 4, 254, card.w - 8, 48)
        size = 44 if card.w < _NARROW else 56
        pen.write(page, figure(round(total * counted)), box, size, pen.ink_for(total))

    def _draw_crowns(self, page: Page, time: float) -> None:
        landed = overshoot(span(time, _COUNT, _COUNT + _CROWNING))
        for seat in self.match.sheet.winners if time >= _COUNT else ():
            card = self._cards[seat]
            page.icon("crown", (card.centre[0], card.y - _portrait_side(card, 1) / 2 - mix(34, 17, landed)), 38, GOLD)

    def _draw_buttons(self, page: Page) -> None:
        again = Area(_BUTTONS.right - 248, _BUTTONS.y, 248, _BUTTONS.h)
        button(
            page, "play-again", again, _("Play again"), self._again, icon="play", look=PRIMARY, default=True, size=22
        )
        if isinstance(self.match.game, Game):
            middle = ButtonSpec("review", _("Review"), "eye", lambda: self.host.open(routes.Review(self.match)))
        else:
            middle = ButtonSpec(
                "correct", _("Correct"), "pencil", self._open_correction if self._game.amendable else None
            )
        sheet = ButtonSpec("sheet", _("Score sheet"), "sheet", self._open_sheet)
        home = ButtonSpec("home", _("Home"), "home", self.back)
        buttons(page, (sheet, middle, home), _BUTTONS._replace(w=_BUTTONS.w - again.w - 14).columns(3))

    def _draw_saving(self, page: Page) -> None:
        store = self.parts.store
        if store.health.trouble:
            page.panel(_NOT_SAVED, ALERT._replace(radius=8))
            caption(page, _NOT_SAVED.inset(6, 2), describe(store.health)[0], SMALL, "warning")
        elif store.games.is_saved(self.match.id):
            caption(page, _SAVING, _("Saved"), SMALL, "check")
        else:
            caption(page, _SAVING, _("Saving…"), SMALL, "clock")

    def _ask_name(self, seat: int) -> None:
        ask_seat_name(self.host, [player.name for player in self.match.players], seat, self._name)

    def _name(self, seat: int, name: str) -> None:
        if name and not self._game.rename(seat, name, self.parts.league.games_played):
            self.host.toast(_("A result stays with the name that played the game."))
        self._show_change()

    def _open_correction(self) -> None:
        sheet = self.match.sheet
        locked = self.host.runner.locked_lines(self.parts.config)
        Correction(self.host, sheet, self.match.players, self._correct, locked).open_at(len(sheet.lines))

    def _correct(self, sheet: Sheet) -> None:
        self._game.correct(sheet)
        self._show_change()

    def _show_change(self) -> None:
        if self._game.match != self.match:
            self.match = self._game.match
            self._cards = _podium(self.match.sheet)
            self.focus = None

    def _again(self) -> None:
        self.host.open(routes.Start(self.host.runner.rematch(self.match)))

    def _open_sheet(self) -> None:
        self.host.open(routes.ScoreSheet(self.match.sheet, self.match.players))


def _draw_medal(page: Page, card: Area, place: int) -> None:
    """Draw the white disc behind a portrait, and the medal with the player's place."""
    stationery.disc(page, (card.centre[0], card.y + 4), _portrait_side(card, place) + 10)
    side = 28 if card.w < _NARROW else 40
    medal = Area.around((card.x + (14 if card.w < _NARROW else 28), card.y + 2), side, side)
    stationery.disc(page, medal.centre, side + 2, _MEDALS.get(place, _NO_MEDAL))
    page.text(str(place), medal, Type("serif", round(side * 0.7), INK))


def _draw_trophy(page: Page, card: Area) -> None:
    """Draw a cup at the foot of the card of an animal that has been beaten for the first time."""
    box = Area.around((card.centre[0], _FOOT_TOP + 24), min(card.w - 12, 190), 48)
    draw_cup(page, (box.x + 24, box.centre[1]), 46)
    page.text(_("Beaten!"), box._replace(x=box.x + 52, w=box.w - 52), BOLD_PRINT.but(size=19))


def _podium(sheet: Sheet) -> dict[int, Area]:
    """Return each seat's card. Of three, the winner's is in the middle; other companies stand in order of place."""
    seats = sorted(sheet.rules.seats, key=sheet.places.__getitem__)
    if len(seats) == 3:
        first, second, third = seats
        seats = [second, first, third]
    boxes = _PODIUM.inset(110 if len(seats) == 2 else 0, 0).columns(len(seats), 14 if len(seats) <= 3 else 8)
    tops = (_TOPS[min(sheet.places[seat], 3)] for seat in seats)
    return {seat: box._replace(y=top, h=box.h - top) for seat, box, top in zip(seats, boxes, tops, strict=True)}


def _portrait_side(card: Area, place: int) -> float:
    return round(_PORTRAITS[min(place, 3)] * (0.72 if card.w < _NARROW else 1))


def _draw_marks(page: Page, sheet: Sheet, seat: int, box: Area) -> None:
    """Draw a mark for every bid of the game, in two rows."""
    outcomes = sheet.outcomes(seat)
    across = ceil(len(outcomes) / 2)
    for index, outcome in enumerate(outcomes):
        row, column = divmod(index, across)
        step = min(24, box.w / across)
        centre = box.centre[0] + step * (column - (across - 1) / 2), box.y + 13 + 22 * row
        pen.mark(page, outcome, centre, min(13, step * 0.75))
