"""Runs the `updown` command in this process."""

import json
from typing import NamedTuple

from kiosk.cli import main
from kiosk.storage import Store


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


def updown(capsys, *arguments):
    status = main([str(argument) for argument in arguments])
    return Ran(status, *capsys.readouterr())


def keep(folder, *matches, then=lambda store: None, **options):
    """Save the matches as a box would."""
    store = Store(folder, background=False, **{"now": lambda: None} | options)
    for match in matches:
        store.games.save(match)
    then(store)
    assert store.close()
