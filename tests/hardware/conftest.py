import pytest

from tools.fake_pi import FakePi


@pytest.fixture
def pi(tmp_path):
    with FakePi(tmp_path) as pi:
        yield pi


@pytest.fixture
def start(pi):
    """Opens a box on the fake Pi, and lets its devices come up."""

    def start(config=None):
        box = pi.box(config)
        box.start_devices()
        pi.run_for(0.1)
        box.wait(0)
        return box

    return start
