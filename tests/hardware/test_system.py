"""The box's dealings with systemd, signals and logind."""

import os
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pygame
import pytest

from kiosk import i18n
from kiosk.hardware import crashes
from kiosk.hardware.machine import Worker
from kiosk.inputs import Notice
from tests.hardware.helpers import configured, finding
from tools.fake_pi import FakePi


def finish(box, job):
    while not job.done():
        box.wait(60)  # The clock stands still, so only the job's wake-up ends this.
    return job


def test_systemd_hears_ready_then_the_loop_then_stopping(pi, monkeypatch):
    monkeypatch.chdir(pi.root)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        os.environ.update(NOTIFY_SOCKET="notify", WATCHDOG_USEC="30000000")
        box = pi.box()
        box.start_devices()
        pi.run_for(20)  # The devices' threads must not feed it: they live on when the drawing loop hangs.
        for _ in range(10):
            box.wait(0)
            pi.now += 1
        box.close()
        heard = list(iter(lambda: systemd.recv(99), b"STOPPING=1"))
    assert heard == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_asks_to_quit(start, number):
    before = signal.getsignal(number)
    box = start()
    signal.raise_signal(number)
    assert box.wait(0) == [Notice.QUIT]
    box.close()
    assert signal.getsignal(number) is before


def test_closing_the_window_asks_to_quit(start):
    box = start()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    assert box.wait(0) == [Notice.QUIT]


def test_shutting_down_goes_through_logind_and_a_refusal_comes_back(start, pi):
    box = start()
    assert finish(box, box.request_power("reboot")).exception() is None
    pi.refusal = "Call failed: Access denied"
    assert str(finish(box, box.request_power("power-off")).exception()) == "Call failed: Access denied"
    assert [command[-3] for command in pi.commands] == ["Reboot", "PowerOff"]


def test_a_window_never_shuts_the_computer_down(pi):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    box = pi.box()
    assert finish(box, box.request_power("power-off")).exception()
    assert pi.commands == []


def test_a_bug_in_a_background_job_is_a_failure_and_is_logged_with_its_traceback(start, caplog):
    box = start()
    assert isinstance(finish(box, box.in_background(lambda: 1 / 0)).exception(), ZeroDivisionError)
    assert "Traceback" in caplog.text


def test_a_job_that_hangs_does_not_keep_the_program_from_ending():
    script = "import threading, kiosk.background as b; b.in_background(threading.Event().wait, print)"
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)


@pytest.mark.parametrize(("enabled", "sandbox"), [(True, "blocked"), (True, "allowed"), (False, "blocked")])
def test_phones_behind_a_closed_sandbox_are_reported(start, enabled, sandbox):
    os.environ["UPDOWN_PHONES"] = sandbox
    box = start(configured(phones={"enabled": enabled}))
    assert any("--phones" in each.cure for each in box.findings()) == (enabled and sandbox == "blocked")


def test_findings_speak_the_screens_language(start, pi):
    pi.set_sound_cards()
    box = start()
    i18n.set_language("ru")
    assert finding(box, "Звук").cure == "Подключите USB-колонку."


def test_real_threads_and_files_are_all_given_back(tmp_path):
    def in_use():
        return threading.active_count(), len(list(Path("/dev/fd").iterdir()))

    with FakePi(tmp_path, real_time=True) as pi:
        before = in_use()
        box = pi.box(configured(display={"driver": "framebuffer"}))
        box.start_devices()
        box.wait(0)
        box.close()
        assert all(now <= then for now, then in zip(in_use(), before, strict=True))


def test_a_worker_outlives_its_faults_and_logs_only_the_first(caplog):
    steps = threading.Semaphore(0)

    def step():
        steps.release()
        raise ZeroDivisionError

    worker = Worker("test", step)
    for _ in range(3):
        assert steps.acquire(timeout=30)
        worker.nudge()
    worker.stop()
    assert len(caplog.records) == 1


def test_the_crash_file_is_bounded_keeps_the_latest_and_skips_repeats(tmp_path):
    for number in (*range(12), 11, 11):
        crashes.note(tmp_path, ValueError(f"{'x' * 5000} crash {number}."))
    text = (tmp_path / "crashes.log").read_text()
    assert len(text) <= crashes.LIMIT
    assert (text.count("crash 11."), text.count("crash 10."), text.count("crash 0.")) == (1, 1, 0)
    crashes.note(tmp_path / "missing", ValueError())
