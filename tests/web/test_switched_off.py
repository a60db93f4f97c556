import subprocess
import sys

import pytest

from tests.web.rig import PATIENCE, free_port

SCRIPT = """
import socket, sys
opened = []
sys.addaudithook(lambda event, what: event == "socket.__new__" and opened.append(what[1]))
from kiosk import app, cli

def run(self):
    self.settle_in()
    self.step()
    print(self.host.parts.phones is not None, "aiohttp" in sys.modules, end=" ")
    print(any(family in (socket.AF_INET, socket.AF_INET6) for family in opened))

app.App.run = run
cli.main()
"""


@pytest.mark.parametrize("enabled", [False, True])
def test_the_box_serves_phones_only_when_they_are_on_and_never_opens_a_socket_itself(enabled, tmp_path):
    settings = tmp_path / "config.yaml"
    settings.write_text(f"phones:\n  enabled: {enabled}\n  address: 127.0.0.1\n  port: {free_port()}\n")
    command = [sys.executable, "-c", SCRIPT, "run", "--config", settings, "--data-dir", tmp_path / "data"]
    box = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert box.stdout == f"{enabled} False False\n", box.stderr
