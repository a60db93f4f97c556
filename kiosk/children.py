"""Starts and kills the program's child processes: the computer players, the phones' server, the picture converter."""

import os
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import Popen


def module_command(module: str, *arguments: object) -> list[str]:
    """With -P, nothing is imported from the working folder."""
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]


def start(
    command: Sequence[str], stdin: int, stdout: int, stderr: int | None = None, env: Mapping[str, str] | None = None
) -> Popen[bytes]:
    """The child imports this very copy of the package. Its own process group spares it a Ctrl-C at the terminal."""
    search_path = os.pathsep.join(filter(None, (str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH"))))
    environment = {**os.environ, **(env or {}), "PYTHONPATH": search_path}
    return Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, env=environment, process_group=0)


def kill(child: Popen[bytes]) -> None:
    """Together with whatever it has started. Safe from any thread."""
    if child.returncode is None:
        with suppress(ProcessLookupError, PermissionError):  # It has just ended; macOS then gives the latter.
            os.killpg(child.pid, signal.SIGKILL)
