"""Prints one table. Each part runs in a process of its own, so that none warms another's caches."""

import argparse
import multiprocessing
import os
import shutil
import subprocess
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from tools.bench import measured
from tools.bench.row import Row

PARTS = ("launch", "frames", "resting", "storage", "ratings", "league", "opponents", "phones")


@contextmanager
def window_system() -> Iterator[str]:
    """Start an X server if Xvfb is installed, so that a window has its real cost, and yield the display's name."""
    if not shutil.which("Xvfb"):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        yield "SDL's dummy display (install xvfb for a real window)"
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x480x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        try:
            yield "Xvfb"
        finally:
            server.terminate()


def line(row: Row) -> str:
    baseline = "" if row.baseline is None else f"{row.baseline:.3g} {row.unit}, {row.baseline_name}"
    ratio = "" if row.ratio is None else f"{row.ratio:.2f}×"
    goal = "" if row.goal is None else f"≤ {row.goal:g}{'×' if ratio else ''}"
    verdict = {None: "", True: "met", False: "MISSED"}[row.met]
    return f"{row.what:62} {f'{row.figure:.3g} {row.unit}':>14}  {baseline:38} {ratio:>8} {goal:>8}  {verdict}".rstrip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}")
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    with window_system() as windows:
        print(f"Windows are on {windows}.\n{'what':62} {'figure':>14}  {'baseline':38} {'ratio':>8} {'goal':>8}")
        for part in parts:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                for row in pool.submit(measured, part).result():
                    print(line(row), flush=True)


if __name__ == "__main__":
    main()
