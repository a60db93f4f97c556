"""The one place that the screens ask for pictures."""

import logging
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from math import prod
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from kiosk.background import in_turn
from kiosk.config.looks import BACKS, DECKS, TABLES
from kiosk.game.cards import JOKER, Card, Hand
from kiosk.i18n import _
from kiosk.pictures import catalog, surfaces
from kiosk.pictures.cache import Found, PictureCache
from kiosk.pictures.catalog import Choice, Mood, own_deck, own_file
from kiosk.pictures.surfaces import Size, load_cut_out, load_whole, transparent
from kiosk.ui.art import stand_ins

log = logging.getLogger(__name__)

MOST_ORDERS = 64  # The most pictures that wait to be loaded: a deck, and one screen's others.
_LOADERS: dict[Hashable, Callable[[Path, Size], Surface]] = {"table": surfaces.lay, "logo": load_whole}


class PictureKey(NamedTuple):
    """What identifies a scaled picture: its subject, its file and its size."""

    subject: Hashable  # What is pictured: a card, "back", "table", or a portrait's id.
    source: Path | None  # None for a stand-in.
    size: Size


class Shelf:
    """A store of scaled pictures that forgets the longest unused one when it is full.

    It holds as many pixels as `room` copies of its largest picture, and at least `least_pixels`.
    That bound follows the screen's size, so that one frame's pictures always fit.
    """

    def __init__(self, room: float, least_pixels: int) -> None:
        self._room = room
        self._least_pixels = least_pixels
        self._pictures: dict[PictureKey, Surface] = {}  # The longest unused first.

    def get(self, key: PictureKey) -> Surface | None:
        picture = self._pictures.pop(key, None)
        if picture is not None:
            self._pictures[key] = picture
        return picture

    def put(self, key: PictureKey, picture: Surface) -> None:
        self._pictures[key] = picture
        areas = [prod(kept.size) for kept in self._pictures]
        excess = sum(areas) - max(self._least_pixels, self._room * max(areas))
        for area in areas:
            if excess <= 0:
                break
            del self._pictures[next(iter(self._pictures))]
            excess -= area

    def discard(self, key: PictureKey) -> None:
        self._pictures.pop(key, None)

    def latest_like(self, key: PictureKey) -> Surface | None:
        """Return the same subject in whichever style was shown last, and at the same size if there is one."""
        alike = [kept for kept in reversed(self._pictures) if kept.subject == key.subject]
        best = next((kept for kept in alike if kept.size == key.size), alike[0] if alike else None)
        return best and self._pictures[best]


class Art:
    """The picture library, which gives out pictures by id and size in pixels. An unknown id gives the default.

    The surfaces are shared: copy one to draw on it.

    With `wake=None` every call returns the real picture. With `wake`, a picture that is not in memory is loaded in
    the background and a stand-in is returned; when it is ready, `wake()` is called, from another thread. Draw the
    first frame inside `with art.at_once():` to get the real pictures in it.

    Pictures are asked for by one thread. `deck_files` and `back_file` may be called from any.

    Of two pictures with one name in `owner_folders`, the earlier folder's is used.
    """

    def __init__(
        self, owner_folders: Sequence[Path], cache_folder: Path | None, wake: Callable[[], None] | None
    ) -> None:
        self.version = 0  # Goes up when there is something new to choose from.
        self.stood_in = 0  # How often a stand-in has been returned.
        self.deliveries = 0  # How often the background has finished what was asked of it.
        self._wake = wake
        self._at_once = wake is None
        self._cards = Shelf(room=56, least_pixels=700_000)
        self._tables = Shelf(room=2.6, least_pixels=600_000)
        self._portraits = Shelf(room=20, least_pixels=150_000)
        self._logos = Shelf(room=3, least_pixels=150_000)
        self._loader = ThreadPoolExecutor(1, "art-loader")
        self._last_ticket = object()
        self._awaited: dict[PictureKey, object] = {}  # Each order's ticket, the oldest first.
        self._arrived: deque[tuple[Shelf, PictureKey, Surface | None]] = deque()
        self._damaged: set[Path] = set()
        self._cache = PictureCache(owner_folders, cache_folder, self._changed if wake else None)

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """Load pictures without delay inside this block. One that must first be converted still gets a stand-in."""
        before = self._at_once
        self._at_once = True
        try:
            yield
        finally:
            self._at_once = before

    def deck_for(self, deck: str, pack: Hand) -> str:
        """Return the deck to show with this pack. A game of 36 cards gets the default for an owner's deck of 24."""
        if JOKER not in pack or deck in DECKS:
            return deck
        files = self._found().decks.get(deck)
        return catalog.DEFAULT_DECK if files and JOKER not in files else deck

    def face(self, deck: str, language: str, card: Card, size: Size) -> Surface:
        files = self._deck(deck, language)
        key = PictureKey(card, files[card] if files else None, size)
        return self._cards.get(key) or self._fetch(self._cards, key, lambda: stand_ins.face(card, language, size))

    def back(self, back: str, size: Size) -> Surface:
        key = PictureKey("back", self._back(back), size)
        return self._cards.get(key) or self._fetch(self._cards, key, lambda: stand_ins.back(size))

    def table(self, table: str, size: Size) -> Surface:
        source = own_file("tables", table) if table in TABLES else self._found().tables.get(table)
        key = PictureKey("table", source or own_file("tables", catalog.DEFAULT_TABLE), size)
        return self._tables.get(key) or self._fetch(self._tables, key, lambda: stand_ins.table(size))

    def portrait(self, id: str, diameter: int, mood: Mood = Mood.CALM) -> Surface:
        """Return a portrait. Until a mood's picture is loaded, the face that was last shown stands in for it."""
        name = id if id in catalog.PORTRAITS else catalog.DEFAULT_PORTRAIT
        key = PictureKey(name, own_file("portraits", catalog.portrait_in_mood(name, mood)), (diameter, diameter))
        return self._portraits.get(key) or self._fetch(self._portraits, key, lambda: stand_ins.portrait(key.size))

    def logo(self, size: Size) -> Surface | None:
        """Return the owner's `pictures/logo`, whole and centred on a clear ground; None until there is one."""
        if (source := self.logo_file()) is None:
            return None
        key = PictureKey("logo", source, size)
        return self._logos.get(key) or self._fetch(self._logos, key, lambda: transparent(size))

    def logo_file(self) -> Path | None:
        """Return a PNG of at most 640x640: the logo on a rounded plate that sets it off from any ground."""
        return self._found().logo

    def prepare(self, deck: str, language: str, size: Size, cards: Iterable[Card]) -> None:
        """Load cards before they are needed."""
        self.shelve_arrivals()
        if (files := self._deck(deck, language)) is None:
            return
        for card in cards:
            key = PictureKey(card, files[card], size)
            if self._wake is None:
                self.face(deck, language, card, size)
            elif self._cards.get(key) is None:
                self._order(self._cards, key)

    def shelve_arrivals(self) -> None:
        """Move the pictures that were loaded in the background onto their shelves. Call it on every frame."""
        while self._arrived:
            shelf, key, picture = self._arrived.popleft()
            self._awaited.pop(key, None)
            if picture and shelf.get(key) is None:
                shelf.discard(key._replace(source=None))
                shelf.put(key, picture)

    def decks(self, language: str) -> tuple[Choice, ...]:
        found = self._found()
        classics = [catalog.CLASSIC_DECKS[deck] for deck in found.classics]
        if language == "ru":
            classics.sort(key=lambda choice: choice.id != catalog.RUSSIAN_PATTERN)
        owners = {deck: files for deck, files in found.decks.items() if deck not in catalog.CLASSIC_DECKS}
        return (*_own(DECKS), *(deck._replace(title=_(deck.title)) for deck in classics), *_owners(owners))

    def backs(self) -> tuple[Choice, ...]:
        return (*_own(BACKS), *_owners(self._found().backs))

    def tables(self) -> tuple[Choice, ...]:
        return (*_own(TABLES), *_owners(self._found().tables))

    def owners(self, kind: str) -> tuple[str, ...]:
        """Return the ids of the owner's usable pictures of a kind: "deck", "back", "table" or "logo"."""
        found = self._found()
        logos = ["logo"] if found.logo else []
        ids = {"deck": found.decks, "back": found.backs, "table": found.tables, "logo": logos}
        return tuple(id for id in ids[kind] if kind != "deck" or id not in catalog.CLASSIC_DECKS)

    def look_again(self) -> None:
        """Read the owner's folders anew. Like `owners` and `wait`, it may be called from any thread."""
        self._cache.look_again()

    @property
    def problems(self) -> tuple[str, ...]:
        """The reason why each skipped picture was skipped, in the current language."""
        return tuple(problem.message() for problem in self._cache.found(look_now=False).problems)

    def deck_files(self, deck: str, language: str) -> Mapping[Card, Path]:
        """Return files that a browser reads (WebP or PNG, 392x572), or the default deck's until these are ready."""
        return self._deck(deck, language) or own_deck(catalog.DEFAULT_DECK, language)

    def back_file(self, back: str) -> Path:
        return self._back(back)

    def wait(self) -> None:
        """Wait until the background has nothing left to do."""
        self._cache.wait()
        in_turn(self._loader, lambda: None).result()

    def close(self) -> None:
        self._loader.shutdown(cancel_futures=True)
        self._cache.close()

    def _found(self) -> Found:
        return self._cache.found(look_now=self._at_once)

    def _deck(self, deck: str, language: str) -> Mapping[Card, Path] | None:
        """Return each card's file, or None while a classic deck is being rendered. The default deck fills any gaps."""
        if deck in DECKS:
            return own_deck(deck, language)
        found = self._found()
        if deck in found.classics and deck not in found.decks:
            self._cache.render(deck)
            found = self._found()
        if deck in found.decks:
            return {**own_deck(catalog.DEFAULT_DECK, language), **found.decks[deck]}
        return None if deck in found.classics else own_deck(catalog.DEFAULT_DECK, language)

    def _back(self, back: str) -> Path:
        source = own_file("backs", back) if back in BACKS else self._found().backs.get(back)
        return source or own_file("backs", catalog.DEFAULT_BACK)

    def _fetch(self, shelf: Shelf, key: PictureKey, draw_plain: Callable[[], Surface]) -> Surface:
        """Return a picture that was not on its shelf: loaded now, or else a stand-in while it is ordered."""
        self.shelve_arrivals()
        if picture := shelf.get(key):
            return picture
        if not self._at_once:
            self._order(shelf, key)
        elif picture := self._load(key):
            shelf.put(key, picture)
            return picture
        self.stood_in += 1
        plain_key = key._replace(source=None)
        picture = shelf.get(plain_key) or shelf.latest_like(key)
        if picture is None or picture.get_size() != key.size:
            picture = pygame.transform.scale(picture, key.size) if picture else draw_plain()
            shelf.put(plain_key, picture)
        return picture

    def _order(self, shelf: Shelf, key: PictureKey) -> None:
        """Ask the background to load a picture. With too many waiting, the oldest order is dropped."""
        if key.source and key.source not in self._damaged and key not in self._awaited:
            if len(self._awaited) >= MOST_ORDERS:
                del self._awaited[next(iter(self._awaited))]
            ticket = object()
            self._last_ticket = ticket
            self._awaited[key] = ticket
            in_turn(self._loader, partial(self._deliver, shelf, key, ticket))

    def _deliver(self, shelf: Shelf, key: PictureKey, ticket: object) -> None:
        """Load an ordered picture, in the background, unless its order has been dropped."""
        if self._awaited.get(key) is ticket:
            self._arrived.append((shelf, key, self._load(key)))
        if self._wake and ticket is self._last_ticket:  # One redraw for a whole deck, not one for each card.
            self.deliveries += 1
            self._wake()

    def _load(self, key: PictureKey) -> Surface | None:
        if key.source is None or key.source in self._damaged:
            return None
        try:
            return _LOADERS.get(key.subject, load_cut_out)(key.source, key.size)
        except (pygame.error, OSError, ValueError) as error:
            log.warning("cannot read %s: %s", key.source, error)
            self._damaged.add(key.source)
            self._cache.forget(key.source)
            return None

    def _changed(self) -> None:
        self.version += 1
        if self._wake:
            self._wake()


def _own(titles: Mapping[str, str]) -> Iterator[Choice]:
    return (Choice(id, _(title), _(catalog.OWN_CREDIT)) for id, title in titles.items())


def _owners(pictures: Mapping[str, object]) -> Iterator[Choice]:
    return (Choice(id, id.replace("_", " "), _(catalog.OWNER_CREDIT)) for id in pictures)
