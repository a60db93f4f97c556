"""The disk that `make powercut` cuts the power of."""

import subprocess
import threading
from contextlib import ExitStack

import pytest

from tools.scratch_card import scratch_card


@pytest.fixture
def card():
    with ExitStack() as stack:
        try:
            card = stack.enter_context(scratch_card(16))
        except OSError as error:
            pytest.skip(f"needs root and a loop device: {error}")
        yield card


def test_it_comes_back_from_a_cut_though_a_new_mount_namespace_held_it(card):
    (card.root / "score").write_text("50")
    subprocess.run(["sync", "--file-system", card.root], check=True)
    holding = ["unshare", "--mount", "sh", "-c", "echo; read -r _"]
    with subprocess.Popen(holding, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        card.lose_power()
        threading.Timer(0.3, holder.stdin.close).start()
        card.unmount()
        card.mount()
    assert (card.root / "score").read_text() == "50"
