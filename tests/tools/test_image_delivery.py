"""The last step of `make image`. tests/image/test_pi_3.py runs the whole of it under the real sudo."""

import os
import subprocess

from tools.image.__main__ import deliver


def owner_of(path):
    return path.stat().st_uid, path.stat().st_gid


def test_under_sudo_the_user_gets_what_was_made_and_nothing_else(tmp_path, monkeypatch):
    user = (1001, 118) if os.geteuid() == 0 else (os.getuid(), os.getgid())  # Only root can give a file away.
    monkeypatch.setenv("SUDO_UID", str(user[0]))
    monkeypatch.setenv("SUDO_GID", str(user[1]))
    packed = tmp_path / "updown.img.xz"
    packed.write_bytes(b"a card")
    out = tmp_path / "new/dist"
    delivered = deliver(packed, out)
    assert {owner_of(path) for path in (out.parent, out, *out.iterdir())} == {user}
    assert owner_of(tmp_path) == owner_of(packed)
    assert delivered.read_bytes() == b"a card"
    subprocess.run(["sha256sum", "--check", "updown.img.xz.sha256"], cwd=out, check=True)
