"""A disk in memory that knows what has been synced, and can say what a power cut might leave."""

import errno
import hashlib
import os
import random
from pathlib import Path

from kiosk.storage import Store
from kiosk.storage.disk.files import BLOCK, Disk

FOLDER = Path("/card/data")
SECTOR = 512


class File:
    def __init__(self, data=b""):
        self.data = self.safe = data
        self.writes = []  # Since the last sync: (offset, bytes).

    def after_cut(self, chance, harsh):
        """Any of the unsynced sectors may have landed, in any order, and a block in flight may be noise."""
        if not self.writes:
            return File(self.safe)
        size = len(self.data) if harsh else chance.choice((len(self.safe), len(self.data)))
        image = bytearray(self.safe.ljust(len(self.data), b"\0"))
        for offset, data in self.writes:
            end = offset + len(data)
            landed = chance.choice((0, 0.5, 1))
            for start in range(offset // SECTOR * SECTOR, end, SECTOR):
                low, high = max(start, offset), min(start + SECTOR, end)
                if chance.random() < landed:
                    image[low:high] = data[low - offset : high - offset]
            if harsh:
                image[offset // BLOCK * BLOCK : offset // BLOCK * BLOCK + BLOCK] = chance.randbytes(BLOCK)
        return File(bytes(image[:size]))


class Folder:
    def __init__(self, entries=()):
        self.entries = dict(entries)
        self.safe = dict(entries)
        self.changes = []  # Since the last sync; each lands whole or not at all.

    def change(self, names):
        self.changes.append(names)
        self.entries = {name: node for name, node in (self.entries | names).items() if node}

    def after_cut(self, chance, harsh):
        entries = dict(self.safe)
        for names in self.changes:
            if not harsh and chance.random() < 0.5:
                entries |= names
        return Folder({name: node.after_cut(chance, harsh) for name, node in entries.items() if node})


class FragileDisk(Disk):
    """`before(operation, path)` is called ahead of every change and sync. It may raise, or return "skip"."""

    def __init__(self, root=None):
        self.root = root or Folder({"card": Folder()})
        self.before = lambda operation, path: None
        self.mount_table = ""
        self.locked = False

    def after_cut(self, chance, harsh=False):
        return FragileDisk(self.root.after_cut(chance, harsh))

    def store(self, **options):
        return Store(FOLDER, disk=self, **{"background": False, "now": lambda: None} | options)

    def fail(self, code, when=lambda operation, path: True):
        def before(operation, path):
            if when(operation, path):
                raise OSError(code, os.strerror(code))

        self.before = before

    def heal(self):
        self.before = lambda operation, path: None

    def node(self, path):
        node = self.root
        for name in path.parts[1:]:
            if name not in node.entries:
                raise FileNotFoundError(errno.ENOENT, "no such file", str(path))
            node = node.entries[name]
        return node

    def files(self, folder=FOLDER):
        found = {}
        for name, node in self.node(folder).entries.items():
            found |= self.files(folder / name) if isinstance(node, Folder) else {folder / name: node.data}
        return found

    def put(self, path, data):
        """Damage from outside. None deletes the file."""
        folder = self.node(path.parent)
        folder.change({path.name: None if data is None else File(data)})
        folder.safe = dict(folder.entries)

    def put_volume(self, index, data, home=FOLDER / "set-1"):
        """Both copies."""
        name = sorted(self.names(home / "journal"))[index]
        for copy in ("journal", "mirror"):
            self.put(home / copy / name, data)

    def restarted(self, **options):
        store = self.after_cut(random.Random(0), harsh=True).store(**options)
        assert store.check()
        return store

    def cuts(self):
        """Fills, from now on, with the disks that a cut before each change might leave."""
        chance, cuts = random.Random(0), []
        self.before = lambda *_: cuts.extend(self.after_cut(chance, harsh) for harsh in (False, True))
        return cuts

    def names(self, folder):
        try:
            return list(self.node(folder).entries)
        except FileNotFoundError:
            return []

    def read(self, path):
        try:
            return self.node(path).data
        except FileNotFoundError:
            return None

    def sha256(self, path):
        return hashlib.sha256(self.read(path)).digest()

    def is_folder(self, path):
        return path.name in self.names(path.parent) and isinstance(self.node(path), Folder)

    def size(self, path):
        return len(self.node(path).data)

    def identity(self, folder):
        return self.node(folder)

    def writable(self, path):
        return True

    def mounts(self):
        return self.mount_table

    def lock(self, folder):
        self.node(folder)
        if self.locked:
            raise BlockingIOError(errno.EWOULDBLOCK, "locked")
        self.locked = True
        return 0

    def unlock(self, descriptor):
        self.locked = False

    def make_folder(self, path):
        self.before("make_folder", path)
        self.node(path.parent).change({path.name: Folder()})

    def create(self, path, mode=0o666):
        self.before("create", path)
        self.node(path.parent).change({path.name: File()})

    def write(self, path, offset, data):
        self.before("write", path)
        file = self.node(path)
        file.data = file.data[:offset].ljust(offset, b"\0") + data + file.data[offset + len(data) :]
        file.writes.append((offset, data))

    def sync(self, path):
        if self.before("sync", path) != "skip":
            file = self.node(path)
            file.safe, file.writes = file.data, []

    def sync_folder(self, folder):
        if self.before("sync_folder", folder) != "skip":
            node = self.node(folder)
            node.safe, node.changes = dict(node.entries), []

    def rename(self, old, new):
        self.before("rename", old)
        node = self.node(old)
        if old.parent == new.parent:
            self.node(old.parent).change({old.name: None, new.name: node})
            return
        for path, entry in ((old, None), (new, node)):  # The file system's journal lands both halves together.
            folder = self.node(path.parent)
            folder.change({path.name: entry})
            folder.safe, folder.changes = dict(folder.entries), []

    def link(self, old, new):
        self.before("link", new)
        self.node(new.parent).change({new.name: self.node(old)})

    def remove(self, path):
        self.before("remove", path)
        self.node(path)
        self.node(path.parent).change({path.name: None})
