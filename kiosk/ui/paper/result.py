"""The screen at the end of a game."""

from functools import lru_cache, partial

from kiosk.game import Game, Match, Sheet, Tally
from kiosk.i18n import _
from kiosk.league.people import People, Person
from kiosk.session.scorekeeping import FinishedGame
from kiosk.storage.reports import describe
from kiosk.text.names import Face, animal_face, faces
from kiosk.ui import routes
from kiosk.ui.cafe import draw_sign
from kiosk.ui.kit.geometry import Area, ease_out, overshoot, span
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import ALERT, FAINT_INK, GOLD, LABEL, PRIMARY, SMALL, Type
from kiosk.ui.kit.widgets import CORNER, ButtonSpec, button, buttons, caption
from kiosk.ui.paper.animation import CONFETTI_SECONDS, Cue, Timeline, draw_confetti, stepped_time
from kiosk.ui.paper.correction import Correction
from kiosk.ui.paper.highlights import (
    CEREMONY_SECONDS,
    Trophies,
    draw_ceremony,
    draw_highlights,
    new_rating,
    rating_note,
    trophies_of,
)
from kiosk.ui.paper.podium import PodiumCard, podium
from kiosk.ui.paper.stationery import ON_PAPER
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.text_entry import ask_seat_name

_COUNTING = 1.1  # Seconds in which the scores count up.
_CROWNING = 0.45  # Seconds in which the crown lands.
_TROPHIES_AT = 2.5  # Seconds. By then the scores have been read.
_SAVING = Area(66, 16, 124, 25)
_SIGN = Area(506, 56, 280, 56)  # The café's name and logo.
_SIGN_BELOW = Area(14, 387, 320, 30)  # For when a winner's crown is in the way of `_SIGN`.
_NEXT_ANIMAL = (Area(14, 58, 272, 48), Area(214, 58, 272, 48))  # The first that is clear of crowns is used.
_STATUS_LINE = Area(14, 389, 772, 25)
_NOTE_ABOVE = Area(16, 58, 296, 48)
_NOTE_BY_THE_SIGN = Area(340, 389, 446, 25)
_NOTE = SMALL.but(GOLD, 18)
_BUTTONS = Area(14, 419, 772, 55)


class ResultScreen(Screen):
    """The screen that shows who won on a podium, lets guests add or correct names, and offers another game."""

    match: Match

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host)
        self.match = match
        self._celebrating = any(seat in match.people for seat in match.sheet.winners)
        length = _COUNTING + (CONFETTI_SECONDS if self._celebrating else _CROWNING)
        cues = (Cue(0, "pencil"), Cue(_COUNTING, "win" if self._celebrating else "lose", even_if_skipped=True))
        self._timeline = Timeline(host, length, cues)
        self._cards = podium(match.sheet)
        self._ceremony: Timeline | None = None  # It begins once it is due and the trophies are known.
        self._trophies_of = lru_cache(maxsize=1)(trophies_of)
        self._game = FinishedGame(self.parts.store, match)
        self._was_covered = False
        # Set if the box sleeps on a game with real cards. The screen then closes, so that no stranger corrects it.
        self._company_has_left = False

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
        match = self.match
        store = self.parts.store
        people = self.parts.league.people
        trophies = self._trophies(people)
        time = self._timeline.time(page)
        page.cloth()
        page.still("result", (match.players, people), lambda: self._draw_still(page, people, trophies))
        page.still("portraits", match.players, lambda: self._draw_portraits(page))
        self._draw_sign(page)
        page.still("saving", (store.health, store.games.is_saved(match.id)), lambda: self._draw_saving(page))
        for card in self._cards:
            counted = ease_out(span(stepped_time(time, card.seat, match.rules.players), 0, _COUNTING))
            page.still(f"score-{card.seat}", counted, partial(card.draw_score, page, counted))
        if time >= _COUNTING:
            landed = overshoot(span(time, _COUNTING, _COUNTING + _CROWNING))
            page.still("crowns", landed, lambda: self._draw_crowns(page, landed))
            page.still("remarks", (match.sheet, people, store.health.trouble), lambda: self._draw_remarks(page, people))
        if trophies and self._ceremony and not self._ceremony.ended:
            draw_ceremony(page, trophies, self._ceremony.time(page))
        if self._celebrating and not self._timeline.ended:
            draw_confetti(page, (400, 130), time - _COUNTING)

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

    def _faces(self) -> tuple[Face, ...]:
        return faces(self.match.players, self.parts.store)

    @property
    def _winners(self) -> list[PodiumCard]:
        return [card for card in self._cards if card.place == 1]

    def _draw_still(self, page: Page, people: People | None, trophies: Trophies | None) -> None:
        """Draw what no animation moves: the headline, the buttons and the players' cards."""
        named = self._faces()
        beaten_seats = [animal.seat for animal in trophies.animals] if trophies else []
        page.text(self._headline(named), Area(190, 4, 420, 46), Type("serif", 36, GOLD))
        self._draw_buttons(page)
        for card in self._cards:
            card.draw(page, self.match, named[card.seat].name)
            if card.seat in beaten_seats:
                card.draw_trophy(page)
            else:
                self._draw_foot(page, card, people)
        button(page, "menu", CORNER, "", self.menu, icon="menu")

    def _sign_fits_above(self) -> bool:
        return all(card.box.centre[0] < _SIGN.x - 50 for card in self._winners)

    def _draw_sign(self, page: Page) -> None:
        if self._sign_fits_above():
            draw_sign(page, self.parts.config.cafe.name, _SIGN, "right")
        elif not self.parts.store.health.trouble:
            draw_sign(page, self.parts.config.cafe.name, _SIGN_BELOW, "left")

    def _draw_remarks(self, page: Page, people: People | None) -> None:
        """Draw the next opponent, the note on the rating, and the ribbons with the players' feats.

        Above the cards there is room for the opponent or the note. Below them there is room for one thing: a warning
        that the game is not saved, or else the note, or else the ribbons.
        """
        note = rating_note(people, self.match)
        person = self._lone_person(people)
        if person:
            self._draw_next_animal(page, person)
        note_fits_above = not person and self._is_clear_of_crowns(_NOTE_ABOVE)
        if note and note_fits_above:
            page.text(note.replace(": ", ":\n"), _NOTE_ABOVE, _NOTE, "left")
        if self.parts.store.health.trouble:
            return
        if note and not note_fits_above:
            page.text(note, _STATUS_LINE if self._sign_fits_above() else _NOTE_BY_THE_SIGN, _NOTE)
        elif self._sign_fits_above():
            draw_highlights(page, self.match.sheet, {card.seat: card.box for card in self._cards})

    def _is_clear_of_crowns(self, box: Area) -> bool:
        return not any(box.x - 50 < card.box.centre[0] < box.right + 50 for card in self._winners)

    def _lone_person(self, people: People | None) -> Person | None:
        """Return the person if the game was on the box and had just one named guest, or else None."""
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

    def _draw_foot(self, page: Page, card: PodiumCard, people: People | None) -> None:
        """Invite a nameless guest to give a name. For anybody else draw the new rating, or the marks of the bids."""
        player = self.match.players[card.seat]
        if player.is_person and not player.name and self._game.amendable:
            self._draw_invitation(page, card)
            return
        real_cards = isinstance(self.match.game, Tally)
        if label := new_rating(people, self.match, card.seat):
            label = label.replace(" ", "\n", 1) if card.is_narrow else label
            show = partial(self.host.open, routes.PlayerPage(player.name, real_cards))
            button(
                page, f"rating-{card.seat}", card.foot, label, show, look=ON_PAPER, size=16 if card.is_narrow else 19
            )
        else:
            card.draw_marks(page)
        if real_cards and self._game.amendable:
            self._draw_pencil(page, card)

    def _draw_invitation(self, page: Page, card: PodiumCard) -> None:
        if card.is_very_narrow:
            label = _("Name")
        elif card.is_narrow or self.match.marks:
            label = _("Add a name")
        else:
            label = _("Join the leaderboard")
        ask = partial(self._ask_name, card.seat)
        button(page, f"name-{card.seat}", card.foot, label, ask, icon="pencil", look=ON_PAPER, size=18)

    def _draw_pencil(self, page: Page, card: PodiumCard) -> None:
        """Draw the pencil in a card's corner, by which its name is corrected."""
        corner = Area(card.box.right - 50, card.box.y + 2, 48, 48)
        if card.is_narrow:
            page.icon("pencil", (card.box.right - 13, card.box.y + 15), 16, FAINT_INK)
        else:
            page.icon("pencil", corner.centre, 22, FAINT_INK)
        page.control(Control(f"name-{card.seat}", corner, partial(self._ask_name, card.seat)))

    def _draw_portraits(self, page: Page) -> None:
        named = self._faces()
        for card in self._cards:
            card.draw_portrait(page, named[card.seat].portrait)

    def _draw_crowns(self, page: Page, landed: float) -> None:
        for card in self._winners:
            card.draw_crown(page, landed)

    def _draw_buttons(self, page: Page) -> None:
        again = Area(_BUTTONS.right - 248, _BUTTONS.y, 248, _BUTTONS.h)
        label = _("Play again")
        button(page, "play-again", again, label, self._again, icon="play", look=PRIMARY, default=True, size=22)
        if isinstance(self.match.game, Game):
            middle = ButtonSpec("review", _("Review"), "eye", lambda: self.host.open(routes.Review(self.match)))
        else:
            correct = self._open_correction if self._game.amendable else None
            middle = ButtonSpec("correct", _("Correct"), "pencil", correct)
        sheet = ButtonSpec("sheet", _("Score sheet"), "sheet", self._open_sheet)
        home = ButtonSpec("home", _("Home"), "home", self.back)
        buttons(page, (sheet, middle, home), _BUTTONS._replace(w=_BUTTONS.w - again.w - 14).columns(3))

    def _draw_saving(self, page: Page) -> None:
        store = self.parts.store
        if store.health.trouble:
            page.panel(_STATUS_LINE, ALERT._replace(radius=8))
            caption(page, _STATUS_LINE.inset(6, 2), describe(store.health)[0], SMALL, "warning")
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
            self._cards = podium(self.match.sheet)
            self.focus = None

    def _again(self) -> None:
        self.host.open(routes.Start(self.host.runner.rematch(self.match)))

    def _open_sheet(self) -> None:
        self.host.open(routes.ScoreSheet(self.match.sheet, self.match.players))
