"""An ordinary user with sudo and a fresh checkout, as on the machine that builds a release."""

import os
import pwd
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tools.image.host import CACHE, PROJECT, run

BUILDER = pwd.getpwnam("nobody")
_SOURCES = ("Makefile", "README.md", "pyproject.toml", "config.yaml", "kiosk", "assets", "systemd", "tools")
# The rule exists only in the command's own mount namespace, so the machine's users gain nothing.
_GRANT_SUDO = f"""mount -t tmpfs -o mode=755 none /etc/sudoers.d &&
echo '{BUILDER.pw_name} ALL=(root) NOPASSWD: ALL' | install -m 440 /dev/stdin /etc/sudoers.d/builder && exec "$@" """


@contextmanager
def builders_checkout():
    with tempfile.TemporaryDirectory(dir="/var/tmp") as home:  # The project's own folder may be closed to others.
        checkout = Path(home, "updown")
        checkout.mkdir()
        run("cp", "-r", *(PROJECT / name for name in _SOURCES), checkout)
        run("chown", "-R", f"{BUILDER.pw_uid}:{BUILDER.pw_gid}", home)
        yield checkout


def make(checkout, *arguments):
    """Runs make as that user, with the system's Python and the tests' cache. Returns what it has printed."""
    settings = {"HOME": checkout.parent, "PATH": os.defpath, "UPDOWN_IMAGE_CACHE": CACHE, "XZ_OPT": "-0"}
    with_sudo = ("unshare", "--mount", "sh", "-c", _GRANT_SUDO, "sh")
    as_the_builder = ("setpriv", f"--reuid={BUILDER.pw_uid}", f"--regid={BUILDER.pw_gid}", "--clear-groups")
    command = [*with_sudo, *as_the_builder, "make", *arguments]
    done = subprocess.run(command, cwd=checkout, env=settings, stdout=subprocess.PIPE, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout
