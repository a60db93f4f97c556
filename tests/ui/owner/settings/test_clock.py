import re
from concurrent.futures import Future
from datetime import datetime

import pytest

from kiosk.config import use_time_zone
from kiosk.gallery.harness import played_game, sample_match
from kiosk.i18n import catalog
from kiosk.inputs import Action, Typed
from kiosk.resources import resource
from kiosk.session.troubles import troubles
from kiosk.storage import Store, clock
from kiosk.storage.clock import TimeSource
from kiosk.ui.owner.checkup import checkup_lines
from kiosk.ui.owner.settings.clock import DateAndTime
from tests.ui.owner.visiting import in_the_menu, showing, texts
from tools.driver import Driver


def at_the_clock(store=None, now=datetime(2026, 1, 31, 22, 40), source=None):
    harness = in_the_menu(store)
    harness.machine.time, harness.machine.time_source = now.timestamp(), source
    harness.tap("clock")
    return harness


def set_to(harness, digits, *steps):
    harness.tap(*steps, *(f"digit-{digit}" for digit in digits), "enter")
    return datetime.fromtimestamp(harness.machine.time)


@pytest.mark.parametrize(
    ("steps", "digits", "expected"),
    [
        (["day-later"], "915", datetime(2026, 2, 1, 9, 15)),
        (["month-later"], "2359", datetime(2026, 2, 28, 23, 59)),
        (["month-earlier", "year-later"], "0000", datetime(2026, 12, 31)),
        (["year-earlier"] * 3 + ["day-later"], "1200", datetime(2025, 1, 3, 12)),
    ],
)
def test_the_owner_sets_the_day_and_the_time(steps, digits, expected):
    harness = at_the_clock()
    assert set_to(harness, digits, *steps) == expected
    assert showing(harness) == "OwnerMenu" and f"The clock is set: {expected:%d %b %Y, %H:%M}" in texts(harness)


def test_only_a_whole_and_possible_time_can_be_set():
    harness = at_the_clock()
    harness.tap("day-later")
    assert not harness.has("enter")
    harness.step([Typed(letter) for letter in "24x37"])
    harness.press(Action.OK)
    assert showing(harness) == "DateAndTime" and not harness.has("enter")
    harness.step([Typed(letter) for letter in "591"])
    harness.press(Action.OK)
    assert datetime.fromtimestamp(harness.machine.time) == datetime(2026, 2, 1, 23, 59)


def test_the_next_morning_starts_from_the_last_known_day():
    store = Store(None, now=lambda: datetime(2026, 3, 9, 21).astimezone().isoformat())
    set_to(at_the_clock(store), "1000", "month-later")
    assert set_to(at_the_clock(store), "905", "day-later") == datetime(2026, 3, 1, 9, 5)
    store.games.save(sample_match(played_game()))
    harness = at_the_clock(store)
    harness.tap("digit-9", "digit-0", "digit-5")
    assert "Is the day right?" in texts(harness)
    assert set_to(harness, "", "day-later") == datetime(2026, 3, 10, 9, 5)


def test_a_running_clock_keeps_its_time_when_only_the_day_is_changed():
    assert set_to(at_the_clock(source=TimeSource.BATTERY), "", "day-earlier") == datetime(2026, 1, 30, 22, 40)


def test_the_networks_time_and_a_desktops_are_left_alone():
    assert not at_the_clock(source=TimeSource.NETWORK).has("digit-1")
    harness = at_the_clock()
    harness.host.parts = harness.host.parts._replace(clock=harness.host.parts.clock._replace(set=None))
    harness.wait(0)
    assert not harness.has("digit-1") and "computer's own settings" in texts(harness)


def test_a_slow_refusal_is_shown_and_can_be_tried_again():
    harness, answer = at_the_clock(), Future()
    harness.machine.in_background = lambda work: answer
    set_to(harness, "915")
    assert "Setting the clock" in texts(harness) and not harness.has("enter")
    answer.set_exception(OSError("no answer"))
    harness.wait(0)
    assert "could not be set: no answer" in texts(harness) and harness.has("enter")


def test_the_owners_time_is_trusted_while_the_services_mark_lasts(tmp_path, monkeypatch):
    for name in ("SYNCHRONIZED", "BATTERY_CLOCK", "SET_BY_THE_OWNER"):
        monkeypatch.setattr(clock, name, tmp_path / name)
    assert clock.trusted_time() is None
    clock.SET_BY_THE_OWNER.touch()
    assert clock.trusted_time() and clock.WallClock().source() is TimeSource.OWNER


@pytest.mark.parametrize(
    ("source", "shown"), [(TimeSource.OWNER, "09:30"), (TimeSource.BATTERY, "09:30"), (TimeSource.NETWORK, "12:30")]
)
def test_a_typed_time_stays_when_the_zone_is_chosen_afterwards(source, shown):
    driver = Driver()
    try:
        driver.host.configure({"time_zone": "UTC"})
        driver.host.push(DateAndTime(driver.host))
        driver.wait(1)
        set_to(driver, "0930")
        driver.machine.time_source = source
        driver.host.push(DateAndTime(driver.host))
        driver.wait(1)
        driver.tap("zone", "pick-Russia", "pick-Europe/Moscow")
        assert f"{datetime.fromtimestamp(driver.machine.time):%H:%M}" == shown
    finally:
        driver.box.close()
        use_time_zone(None)


def test_quiet_hours_with_no_time_zone_are_a_fault_for_the_owner_alone():
    host = in_the_menu().host
    host.configure({"sound.quiet_from": 22 * 60, "sound.quiet_until": 8 * 60})
    (fault,) = (verdict for verdict in checkup_lines(host.parts, clock_trusted=True) if not verdict.ok)
    assert "no time zone" in fault.words and troubles(host.parts) == ()
    host.configure({"time_zone": "Europe/Moscow"})
    assert all(verdict.ok for verdict in checkup_lines(host.parts, clock_trusted=True))


def test_all_that_the_clocks_service_says_of_a_failure_is_translated():
    said = re.findall(r'failed "([^$"]+)"', resource("systemd/set-clock.sh").read_text())
    assert len(said) == 4
    assert [words for words in said if catalog("ru").gettext(words) == words] == []
