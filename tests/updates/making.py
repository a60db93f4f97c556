import hashlib
import json

from kiosk.updates.manifest import Manifest
from tools.update import write

FILES = {"kiosk/__init__.py": b"raise SystemExit('this must never run')\n", "kiosk/art/Caveat[wght].ttf": b"ink" * 50}


def update(file, version="9.0.0", files=FILES, contents=None, **changes):
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    manifest = json.loads(Manifest(version, "3.11", 1, (), (1, 2, 3), digests).to_json()) | changes
    return write(file, json.dumps(manifest), files if contents is None else contents)


def module(name, distribution, at_least="0"):
    return [{"name": name, "distribution": distribution, "at_least": at_least}]
