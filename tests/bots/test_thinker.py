import os
import select
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from kiosk.bots import choose
from kiosk.bots.advice import Hint
from kiosk.bots.thinker import FIRST_REST, Patience, Thinker, worker_command
from kiosk.bots.trained import Trained
from kiosk.bots.verdict import Costs
from kiosk.game import Level
from tests.bots.positions import choices, view_of

BIG_DEAL = view_of("9C JC AC TD KD QH 9S KS")
VIEW = next(
    view
    for view in (game.view(game.turn) for game in choices(0))
    if choose(view, Level.EXPERT, 0) != choose(view, Level.STEADY, 0)
)
BY_EXPERT, BY_STEADY = choose(VIEW, Level.EXPERT, 0), choose(VIEW, Level.STEADY, 0)
ENDLESS = Patience(60, 60)
READY = "import multiprocessing.connection as c, os, signal; c.Connection(os.dup(1)).send((None, None)); "


class Box:
    """A thinker with a clock that the test moves, and a way to wait for its answers."""

    def __init__(self, command, patience):
        self.now = 0.0
        self.woken = threading.Semaphore(0)
        self.thinker = Thinker(self.woken.release, command, patience, lambda: self.now)

    def value(self, answer):
        while not answer.done():
            assert self.woken.acquire(timeout=60)
        return answer.result()

    def move(self):
        return self.value(self.thinker.ask_move(VIEW, Level.EXPERT, 0))


@pytest.fixture
def start():
    boxes = []

    def started(command=None, patience=ENDLESS):
        boxes.append(Box([sys.executable, "-c", command] if isinstance(command, str) else command, patience))
        return boxes[-1]

    yield started
    for box in boxes:
        box.thinker.close()


def errors(caplog):
    return [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]


def test_simple_levels_and_forced_moves_need_no_process(start):
    thinker = start().thinker
    assert thinker.ask_move(VIEW, Level.STEADY, 0).result() == BY_STEADY
    assert thinker.ask_move(view_of("AC", (0, 0, 0)), Level.MASTER, 0).done()
    assert thinker.pid is None


def test_one_small_polite_process_answers_everything_and_leaves_nothing_behind(start):
    files, threads = len(list(Path("/proc/self/fd").iterdir())), threading.active_count()
    box = start()
    assert box.move() == BY_EXPERT
    pid = box.thinker.pid
    review, abandoned = box.thinker.ask_costs(VIEW), box.thinker.ask_costs(VIEW)
    abandoned.cancel()
    hint = box.thinker.ask_hint(VIEW)
    assert isinstance(box.value(hint), Hint)
    assert isinstance(box.value(review), Costs)
    assert abandoned.cancelled()
    assert box.thinker.pid == pid
    assert len(list(Path(f"/proc/{pid}/task").iterdir())) == 1
    assert os.getpriority(os.PRIO_PROCESS, pid) >= 5

    box.thinker.close()
    assert not Path(f"/proc/{pid}").exists()
    assert (len(list(Path("/proc/self/fd").iterdir())), threading.active_count()) == (files, threads)
    assert box.move() == BY_STEADY


# A worker whose first judging goes on until it is interrupted. It makes a file when that has begun.
SLOW_TO_JUDGE = """
import sys, pathlib
from kiosk.bots import master, worker
from kiosk.bots.expert import options
from kiosk.resources import WEIGHTS, resource
ranked = master.ranked
def endless(view, network, *more):
    master.ranked = ranked
    pathlib.Path(sys.argv[1]).touch()
    while True:
        options(view, network)
master.ranked = endless
worker.serve(resource(WEIGHTS), 0)
"""


def test_a_move_interrupts_the_judging_which_then_gives_the_same_costs_however_slow_the_box(start, tmp_path, network):
    begun = tmp_path / "begun"
    box = start([sys.executable, "-c", SLOW_TO_JUDGE, str(begun)])
    costs = box.thinker.ask_costs(BIG_DEAL)
    while not (begun.exists() or costs.done()):
        box.woken.acquire(timeout=0.01)
    assert box.move() == BY_EXPERT
    assert box.value(costs) == Trained(network).costs(BIG_DEAL)  # Though that worker has no time for any search.


def test_after_a_death_steady_moves_until_the_process_is_back(start, caplog):
    box = start()
    assert box.move() == BY_EXPERT
    os.kill(box.thinker.pid, signal.SIGKILL)
    assert [box.move(), box.move()] == [BY_STEADY, BY_STEADY]
    assert box.thinker.pid is None
    box.now += FIRST_REST
    assert box.move() == BY_EXPERT
    assert len(errors(caplog)) == 1
    assert "status -9" in errors(caplog)[0]


@pytest.mark.parametrize(
    ("command", "patience", "said"),
    [
        ("import signal; signal.pause()", Patience(0.01, 60), "no answer"),
        (READY + "signal.pause()", Patience(60, 0.01), "no answer"),
        (READY + "os.read(0, 1); os.write(1, b'nonsense'); signal.pause()", ENDLESS, "no sense"),
        (READY + "os.read(0, 1); os.write(1, bytes(2)); signal.pause()", ENDLESS, "no sense"),
        (["/no/such/python"], ENDLESS, "No such file"),
        (worker_command(Path(__file__)), ENDLESS, "weights"),
    ],
    ids=["hangs at the start", "hangs", "babbles", "breaks off", "cannot start", "damaged weights"],
)
def test_a_fault_costs_only_strength(start, caplog, command, patience, said):
    box = start(command, patience)
    assert box.move() == BY_STEADY
    assert box.value(box.thinker.ask_hint(VIEW)) is None
    assert box.value(box.thinker.ask_costs(VIEW)) is None
    assert box.thinker.pid is None
    assert len(errors(caplog)) == 1
    assert said in errors(caplog)[0]


def test_a_lasting_fault_is_retried_ever_more_seldom(start, caplog, tmp_path):
    box = start(["sh", "-c", 'echo >> "$0"', str(tmp_path / "starts")])
    for box.now in range(0, 80, 5):
        assert box.move() == BY_STEADY
    assert len((tmp_path / "starts").read_text()) == len([0, 5, 15, 35, 75])
    assert len(errors(caplog)) == 1


def test_closing_does_not_wait_for_a_hung_process(start, caplog):
    box = start(READY + "signal.pause()", Patience(1e6, 1e6))
    answers = [box.thinker.ask_move(VIEW, Level.MASTER, 0) for _ in range(2)]
    box.thinker.close()
    assert [answer.result() for answer in answers] == [BY_STEADY, BY_STEADY]
    assert not errors(caplog)


def test_the_caller_never_loads_numpy_and_its_death_ends_the_process():
    script = """
import os, random, sys, threading
from kiosk.bots.thinker import Thinker
from kiosk.game import CLASSIC, Game
game, done = Game.shuffled(CLASSIC, random.Random(0)), threading.Event()
hint = Thinker(done.set).ask_hint(game.view(game.turn))
done.wait()
print(hint.result() is not None, "numpy" in sys.modules, flush=True)
os._exit(0)
"""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdout=pipe, stderr=pipe) as parent:
        assert parent.stdout.readline() == b"True False\n"
        # The thinking process shares this pipe, so the pipe ends only when both processes have.
        assert select.select([parent.stderr], [], [], 60)[0]
        assert parent.stderr.read() == b""
