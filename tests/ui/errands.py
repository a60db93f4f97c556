"""Stands in for a stalled card or stick."""

from types import SimpleNamespace


class HeldErrands:
    """The machine's errands wait until `finish`, as if their threads were stuck in a read."""

    def __init__(self, studio):
        self.waiting = []
        self._studio = studio
        self._run = studio.machine.errand
        studio.machine.errand = self._hold

    def _hold(self, work):
        job = SimpleNamespace(done=False, value=None, error=None)
        self.waiting.append((job, work))
        return job

    def finish(self):
        while self.waiting:
            job, work = self.waiting.pop(0)
            vars(job).update(self._run(work)._asdict())
        self._studio.wait(0)
