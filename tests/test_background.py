import os
import select
import signal
import subprocess
import sys
from subprocess import DEVNULL, PIPE

from kiosk import background


def test_a_child_finds_the_package_and_imports_nothing_from_the_working_folder(tmp_path, monkeypatch):
    (tmp_path / "kiosk.py").write_text("raise SystemExit(9)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    with background.start(background.module_command("kiosk.background"), DEVNULL, DEVNULL) as child:
        assert child.wait(60) == 0


def test_a_ctrl_c_at_the_terminal_does_not_reach_a_child():
    script = """
import os, signal
from subprocess import PIPE
from kiosk import background
child = background.start(["cat"], PIPE, PIPE)
signal.signal(signal.SIGINT, lambda *_: None)
os.killpg(os.getpid(), signal.SIGINT)
print(child.communicate(b"alive")[0].decode())
"""
    assert subprocess.check_output([sys.executable, "-c", script], process_group=0, timeout=60) == b"alive\n"


def test_killing_a_child_ends_what_it_has_started():
    with background.start(["sh", "-c", "sleep 120 & echo; wait"], DEVNULL, PIPE) as child:
        child.stdout.readline()
        background.kill(child)
        assert child.wait(60) == -signal.SIGKILL
        assert select.select([child.stdout], [], [], 20)[0]  # The pipe ends only when both have.
        assert os.read(child.stdout.fileno(), 1) == b""
