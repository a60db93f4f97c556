"""The game's request and the service's script together, with stand-ins for the commands that set the clocks."""

import os
import subprocess
import time

import pytest

from kiosk.hardware import system
from kiosk.resources import resource
from kiosk.storage.clock import SET_BY_THE_OWNER


@pytest.fixture
def date(tmp_path, monkeypatch):
    """The stand-in for `date`, which writes down what it is asked."""
    for name in ("date", "hwclock"):
        (tmp_path / name).write_text('#!/bin/sh\necho "$*" > "$0.asked"\n')
        (tmp_path / name).chmod(0o755)

    def service(_socket, line):
        script, path = ["sh", resource("systemd/set-clock.sh")], {"PATH": f"{tmp_path}:{os.defpath}"}
        environment = path | {"RUNTIME_DIRECTORY": str(tmp_path)}
        return subprocess.check_output(script, input=f"{line}\n", env=environment, text=True).strip()

    monkeypatch.setattr(system, "ask_card", service)
    return tmp_path / "date"


def test_the_time_is_set_in_whole_seconds(date):
    system.set_time(now := time.time())
    assert date.with_suffix(".asked").read_text() == f"--set @{round(now)}\n"
    assert date.with_name(SET_BY_THE_OWNER.name).exists()
    unit = resource("systemd/updown-clock@.service").read_text()
    assert f"RuntimeDirectory={SET_BY_THE_OWNER.parent.name}\nRuntimeDirectoryPreserve=yes" in unit


@pytest.mark.parametrize("seconds_ahead", [-600, 600])
def test_a_clock_that_has_not_moved_is_an_error(date, seconds_ahead):
    with pytest.raises(OSError, match="did not keep"):
        system.set_time(time.time() + seconds_ahead)


def test_a_refusal_names_its_cause(date):
    date.write_text("#!/bin/sh\nexit 1\n")
    with pytest.raises(OSError, match=r"^the system's clock cannot be set$"):
        system.set_time(time.time())
    assert not date.with_name(SET_BY_THE_OWNER.name).exists()


@pytest.mark.parametrize("seconds", [-5, 1e10])
def test_what_is_no_time_never_reaches_the_clock(date, seconds):
    with pytest.raises(OSError, match="not a time"):
        system.set_time(seconds)
    assert not date.with_suffix(".asked").exists()
