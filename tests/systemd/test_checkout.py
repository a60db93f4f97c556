import shutil
import subprocess

import pytest

from kiosk.resources import resource


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_checkout_on_windows_changes_no_byte(tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], cwd=tmp_path, check=True, capture_output=True)

    files = {
        "systemd/install.sh": b"#!/bin/sh\n",
        "Makefile": b"all:\n",
        "a.wav": b"a\r\n",
        "tests/data/a": b"a\r\nb\n",
    }
    for name, content in (files | {".gitattributes": resource(".gitattributes").read_bytes()}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    git("init")
    git("add", ".")
    git("checkout-index", "--all", "--prefix=windows/")
    assert {name: (tmp_path / "windows" / name).read_bytes() for name in files} == files
