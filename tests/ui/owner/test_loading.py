import subprocess
import sys

LOAD = """
import importlib, sys
from kiosk.ui import go
for module in go.MODULES:
    importlib.import_module(module)
print(*sys.modules)
"""


def test_the_owners_screens_and_the_records_are_loaded_in_the_background():
    """An import reads the card, so no tap may be the first to need one."""
    loaded = subprocess.run([sys.executable, "-c", LOAD], capture_output=True, text=True, check=True).stdout.split()
    assert {"kiosk.ui.owner.menu", "kiosk.ui.owner.gate", "kiosk.ui.records.leaderboard"} <= set(loaded)
