"""Picks the one finger that the screen follows, out of all that touches the panel: fingers, palms and glasses.

The panel reports no size for a contact, so a palm is known by where and when it lands.
"""

from collections.abc import Hashable, Sequence
from math import dist, inf
from typing import NamedTuple

from kiosk.inputs import Phase, Touch
from kiosk.ui.kit.geometry import Area, Point

# Distances, in layout units. The panel has about five to the millimetre.
_REACH = 340  # From the middle of a hand to the farthest that the palm over it may touch.
_COVERED = 250  # From the middle of a hand to the farthest that the palm is likely to touch.
_PALM_WIDTH = 200  # Between two contacts of one palm.
_TREMBLE = 12  # A contact that moves less than this is lying still.
_SLIDE = 3 * _TREMBLE  # One that moves more than this is a finger, since a palm does not slide.
# Times, in seconds.
_GIVES_WAY_AFTER = 1.5  # What has lain still for so long may be a glass, and must not lock the box.
_HOLDER_GIVES_WAY_AFTER = 5.0  # The same, if it holds a hand open.
_TOGETHER = 0.1  # Contacts that land within this time are not taps.
_PALM_COMES_EARLY = 3.0  # A palm lands at most this long before the hand opens.
_PALM_STAYS = 10.0  # A palm stays at most this long after the hand closes.
_PALM_FLICKERS = 0.5  # A palm that has been off the glass for less than this may touch it again.


class HiddenHand(NamedTuple):
    """Where one person's hidden hand is on the screen."""

    name: Area  # The name plate. Holding it opens the hand.
    centre: Point  # Of the cards.
    is_open: bool
    targets: tuple[Area, ...]  # What may be tapped while a button keeps it open.

    def in_reach(self, point: Point) -> bool:
        """Whether a palm that covers these cards may touch that point."""
        return dist(self.centre, point) <= _REACH

    def is_under(self, point: Point) -> bool:
        """Whether a palm that touches that point is likely to be covering these cards."""
        return dist(self.centre, point) <= _COVERED


class _Contact:
    """Something that is on the panel."""

    def __init__(self, start: Point, landed_at: float, open_at_landing: Area | None) -> None:
        self.start = start
        self.landed_at = landed_at
        self.resting_on = start
        self.still_since = landed_at
        self.open_at_landing = open_at_landing  # The name plate of the hand that a button was keeping open.


class _Palm:
    """The contacts that were taken for a palm. They come and go, so new ones near them are the palm's too."""

    def __init__(self) -> None:
        self._resting: dict[Hashable, Point] = {}
        self._touched: set[Point] = set()
        self._seen_at = -inf
        self._expected_until = -inf

    def expect(self, seconds: float, now: float) -> None:
        """Take it that a palm is over the panel now, and may stay for so long."""
        self._forget_if_gone(now)
        self._seen_at = now
        self._expected_until = max(self._expected_until, now + seconds)

    def keep(self, now: float) -> None:
        """A hand has been open until now, so its palm has not gone, even if it has been off the glass."""
        self._seen_at = now
        self._expected_until = now + _PALM_STAYS

    def add(self, contact: Hashable, point: Point) -> None:
        self._resting[contact] = point
        self._touched.add(point)

    def lift(self, contact: Hashable, now: float) -> None:
        if self._resting.pop(contact, None):
            self._seen_at = now

    def points_near(self, point: Point, now: float) -> list[Point]:
        self._forget_if_gone(now)
        return [touched for touched in self._touched if dist(touched, point) <= _PALM_WIDTH]

    def _forget_if_gone(self, now: float) -> None:
        if now >= self._expected_until or not (self._resting or now - self._seen_at < _PALM_FLICKERS):
            self._resting.clear()
            self._touched.clear()


class Fingers:
    """Takes the touches of every contact, and passes on those of one finger at a time."""

    def __init__(self) -> None:
        self._contacts: dict[Hashable, _Contact] = {}
        self._followed: Hashable | None = None
        self._hands: Sequence[HiddenHand] = ()
        self._palm = _Palm()

    def watch(self, hands: Sequence[HiddenHand], now: float) -> None:
        """Learn which hidden hands are on the screen now."""
        was_open = self._open_hand
        self._hands = hands
        if was_open:
            self._palm.keep(now)
        elif self._open_hand:
            self._palm.expect(_PALM_STAYS, now)
            for key, contact in self._contacts.items():
                if key != self._followed and now - contact.landed_at < _PALM_COMES_EARLY:
                    self._palm.add(key, contact.start)

    def take(self, touch: Touch, now: float) -> list[Touch]:
        """Return the touches that the screen is given for this one, often none. All are in layout units."""
        if touch.phase is Phase.DOWN:
            return self._land(touch, now)
        if touch.contact not in self._contacts:
            return []
        return self._move(touch, now) if touch.phase is Phase.MOVE else self._lift(touch, now)

    @property
    def _open_hand(self) -> HiddenHand | None:
        return next((hand for hand in self._hands if hand.is_open), None)

    def _hand_whose_name_is_at(self, point: Point) -> HiddenHand | None:
        return next((hand for hand in self._hands if hand.name.holds(point)), None)

    def _land(self, touch: Touch, now: float) -> list[Touch]:
        """Decide whether a new contact is the finger to follow. If not, it may show that the followed one is a palm."""
        point = (touch.x, touch.y)
        if touch.contact == self._followed:
            self._followed = None
        self._contacts.pop(touch.contact, None)
        followed = self._contacts.get(self._followed)
        held = self._hand_whose_name_is_at(followed.start) if followed else None
        opened = None if held else self._open_hand
        spoils_tap = False
        if followed and held:
            is_finger = self._replaces_holder(followed, held, point, now)
        elif opened and opened.in_reach(point):
            spoils_tap = any(now - other.landed_at < _TOGETHER for other in self._contacts.values())
            is_finger = not spoils_tap and any(target.holds(point) for target in opened.targets)
        elif named := self._hand_whose_name_is_at(point):
            is_finger = not self._palm_of_another(named, point, now)
        else:
            busy = followed is not None and now - followed.still_since < _GIVES_WAY_AFTER
            spoils_tap = busy and bool(self._hands)
            is_finger = not busy and not self._palm.points_near(point, now)
        self._contacts[touch.contact] = _Contact(point, now, opened.name if opened else None)
        if is_finger:
            return [*self._follow(touch.contact), touch]
        if spoils_tap and followed:
            self._palm.expect(_PALM_COMES_EARLY, now)
            self._palm.add(self._followed, followed.start)
        if self._hands or self._palm.points_near(point, now):
            self._palm.add(touch.contact, point)
        return self._follow(None) if spoils_tap else []

    def _replaces_holder(self, holder: _Contact, held: HiddenHand, point: Point, now: float) -> bool:
        """Whether a new contact shows that what lies on a name is a glass, or the palm of a neighbour."""
        if held.in_reach(point):
            return False
        named = self._hand_whose_name_is_at(point)
        if named and named.is_under(holder.start):
            return True
        return now - holder.still_since >= _HOLDER_GIVES_WAY_AFTER

    def _palm_of_another(self, named: HiddenHand, point: Point, now: float) -> bool:
        """Whether a contact on a name belongs to a palm that covers somebody else's cards."""
        recent = [other.start for other in self._contacts.values() if now - other.landed_at < _PALM_COMES_EARLY]
        near = [other for other in recent if dist(other, point) <= _PALM_WIDTH] + self._palm.points_near(point, now)
        strays = [other for other in near if not named.name.holds(other)]
        return any(self._nearest_covered_hand(other) not in (None, named) for other in strays)

    def _nearest_covered_hand(self, point: Point) -> HiddenHand | None:
        under = [hand for hand in self._hands if hand.is_under(point)]
        return min(under, key=lambda hand: dist(hand.centre, point), default=None)

    def _move(self, touch: Touch, now: float) -> list[Touch]:
        contact = self._contacts[touch.contact]
        point = (touch.x, touch.y)
        if dist(point, contact.resting_on) > _TREMBLE:
            contact.resting_on = point
            contact.still_since = now
        if touch.contact == self._followed:
            return [touch]
        if touch.contact in self._others_on_held_name() and dist(point, contact.start) > _SLIDE:
            return [*self._hand_over(touch.contact, now), touch]
        return []

    def _lift(self, touch: Touch, now: float) -> list[Touch]:
        self._palm.lift(touch.contact, now)
        if touch.contact != self._followed:
            passed_on = []
        elif others := self._others_on_held_name():
            passed_on = self._hand_over(others[-1], now)
        elif self._rested_by_open_hand(self._contacts[touch.contact], now):
            passed_on = self._follow(None)
        else:
            passed_on = [touch]
            self._followed = None
        del self._contacts[touch.contact]
        return passed_on

    def _others_on_held_name(self) -> list[Hashable]:
        """The contacts that landed on a name after the one that is still on it. Any of them may be the finger."""
        holder = self._contacts.get(self._followed)
        held = self._hand_whose_name_is_at(holder.start) if holder else None
        if not (holder and held and held.name.holds(holder.resting_on)):
            return []
        later = {key: other for key, other in self._contacts.items() if other.landed_at >= holder.landed_at}
        return [key for key, other in later.items() if other is not holder and held.name.holds(other.start)]

    def _rested_by_open_hand(self, contact: _Contact, now: float) -> bool:
        """Whether a contact is no tap: a button opened or closed a hand under it, or it lay long by an open one."""
        if self._hand_whose_name_is_at(contact.start):
            return False
        opened = self._open_hand
        if opened is None:
            return contact.open_at_landing is not None
        return opened.name != contact.open_at_landing or now - contact.landed_at >= _GIVES_WAY_AFTER

    def _hand_over(self, key: Hashable, now: float) -> list[Touch]:
        """Follow another contact on the same name, as if it had just landed."""
        self._palm.lift(key, now)
        return [*self._follow(key), Touch(Phase.DOWN, *self._contacts[key].start, key)]

    def _follow(self, key: Hashable | None) -> list[Touch]:
        """Follow this contact, or none. Return a CANCEL for the one that was followed until now."""
        before = self._followed
        self._followed = key
        return [] if before is None else [Touch(Phase.CANCEL, *self._contacts[before].resting_on, before)]
