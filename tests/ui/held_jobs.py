"""Stands in for a stalled card or stick."""

from concurrent.futures import Future


class HeldJobs:
    """The machine's background jobs wait until `finish`, as if their threads were stuck in a read."""

    def __init__(self, harness):
        self.waiting = []
        self._studio = harness
        harness.machine.in_background = self._hold

    def _hold(self, work):
        self.waiting.append((Future(), work))
        return self.waiting[-1][0]

    def finish(self):
        while self.waiting:
            job, work = self.waiting.pop(0)
            job.set_result(work())
        self._studio.wait(0)
