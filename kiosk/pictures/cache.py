"""Art from outside the project: the owner's pictures and the classic decks.

Each is converted once, by another process (see convert.py), into a folder of the cache. A folder's name holds a
fingerprint of its sources, so a changed picture is converted again. A refused picture's folder holds only a mark:
"tiny-3" says why the fourth file was refused, and it is not tried again.
"""

import logging
import shutil
import tempfile
import threading
import weakref
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from typing import NamedTuple

from kiosk import background
from kiosk.background import in_turn
from kiosk.game.cards import Card
from kiosk.pictures import catalog, owner
from kiosk.pictures.owner import PictureProblem, PictureSource

log = logging.getLogger(__name__)

CACHE_FORMAT = "art-1"
_PATIENCE = 180  # Seconds for one conversion.


class Found(NamedTuple):
    """The outside pictures that are ready to use, and the problems with the others."""

    classics: tuple[str, ...]  # Installed, whether or not they are among `decks` yet.
    decks: Mapping[str, Mapping[Card, Path]]
    backs: Mapping[str, Path]
    tables: Mapping[str, Path]
    problems: tuple[PictureProblem, ...]
    logo: Path | None = None


class PictureCache:
    """The converted copies of the owner's pictures and of the classic decks.

    With `changed`, it converts in the background and calls that after each step. Without, it converts when asked.
    """

    def __init__(
        self, owner_folders: Sequence[Path], cache_folder: Path | None, changed: Callable[[], None] | None
    ) -> None:
        self._owner_folders = owner_folders
        self._wanted: set[str] = set()  # The folders of the cache that the last survey still needs.
        self._cache = cache_folder / CACHE_FORMAT if cache_folder else None
        self._scratch: Path | None = None  # Takes the place of a cache that cannot be written.
        self._changed = changed
        self._found: Found | None = None
        self._started = False
        self._asked: set[str] = set()  # The classic decks that `render` has been asked for.
        self._failed: set[PictureSource] = set()
        self._worker = ThreadPoolExecutor(1, "art-converter")
        self._process: Popen[bytes] | None = None
        self._process_lock = threading.Lock()
        self._closed = False

    def found(self, *, look_now: bool) -> Found:
        """Return what is ready, and start converting the rest. `look_now` does the first look in this thread."""
        if self._found is None and look_now:
            self._survey()
        if not self._started:
            self._started = True
            self._do(self._take_in_owners_pictures)
        return self._found or Found((), {}, {}, {}, ())

    def look_again(self) -> None:
        """Scan again, after the owner's folders have changed or the box has been erased."""
        self._asked.clear()
        self._do(self._take_in_owners_pictures)
        self._do(self._forget_those_gone)

    def _forget_those_gone(self) -> None:
        for root in filter(None, (self._cache, self._scratch)):
            self._sweep(root)

    def try_out(self, source: PictureSource) -> PictureProblem | Path:
        """Convert a source now, and return one of its pictures or the reason why there are none."""
        self._convert(source)
        folder, names = self._conversion_of(source)
        return self._fault_of(source) or folder / names[-1]

    def render(self, classic: str) -> None:
        """Convert a classic deck. That is slow, so it waits until somebody wants the deck."""
        if classic not in self._asked:
            self._asked.add(classic)
            self._do(partial(self._render, classic))

    def forget(self, damaged: Path) -> None:
        """Remove a damaged conversion, so that the next start makes it again."""
        if damaged.parent.parent == self._cache:
            _remove(damaged.parent)

    def wait(self) -> None:
        """Wait until the background work that has been asked for is done."""
        in_turn(self._worker, lambda: None).result()

    def close(self) -> None:
        with self._process_lock:
            self._closed = True
            if self._process:
                background.kill(self._process)
        self._worker.shutdown(cancel_futures=True)
        if self._scratch:
            _remove(self._scratch)

    def _do(self, job: Callable[[], None]) -> None:
        """Run a job in the background if there is a `changed` to call, and otherwise at once."""
        if self._changed:
            in_turn(self._worker, job)
        else:
            job()

    def _take_in_owners_pictures(self) -> None:
        """Convert the owner's pictures one at a time, since each refusal frees a place for another picture."""
        waiting = self._survey()
        while not self._closed and (owners := [source for source in waiting if source.kind != "classic"]):
            waiting = self._convert(owners[0])

    def _render(self, classic: str) -> None:
        self._convert(_classic(classic))

    def _survey(self) -> list[PictureSource]:
        """Update what `found` returns from the finished conversions, and return the sources that still need one."""
        wanted = {source.folder_name for source in _installed_classics()}

        def fault_of(source: PictureSource) -> PictureProblem | None:
            wanted.add(source.folder_name)
            return self._fault_of(source)

        sources, problems = owner.find(self._owner_folders, fault_of)
        self._wanted = wanted
        classics = [source for source in _installed_classics() if source not in self._failed]
        decks: dict[str, Mapping[Card, Path]] = {}
        singles: dict[str, dict[str, Path]] = {"back": {}, "table": {}, "logo": {}}
        waiting = []
        for source in classics + sources:
            folder, names = self._conversion_of(source)
            if not names:
                waiting.append(source)
            elif source.kind in singles:
                singles[source.kind][source.id] = folder / names[0]
            else:
                decks[source.id] = {card: folder / f"{card}.png" for card in source.pack}
        installed = tuple(deck.id for deck in classics)
        logo = singles["logo"].get("logo")
        found = Found(installed, decks, singles["back"], singles["table"], tuple(problems), logo)
        before = self._found
        self._found = found
        for problem in found.problems:
            if before is None or problem not in before.problems:
                log.warning("%s", problem.in_english())
        if self._changed and found != before:
            self._changed()
        return waiting

    def _fault_of(self, source: PictureSource) -> PictureProblem | None:
        """Return why a source's conversion failed or was refused, or None if it has not."""
        if source in self._failed:
            return PictureProblem(owner.NOT_CONVERTED, source.label)
        folder, names = self._conversion_of(source)
        reason, _, number = names[0].partition("-") if names else ("", "", "")
        if reason not in owner.REASONS:
            return None
        return PictureProblem(owner.REASONS[reason], source.label_of(int(number)), (folder / names[0]).read_text())

    def _conversion_of(self, source: PictureSource) -> tuple[Path, list[str]]:
        """Return the folder of a source's conversion and the names in it, which are none if it is not converted."""
        for root in (self._cache, self._scratch):
            if root and (names := owner.names_in(root / source.folder_name)):
                return root / source.folder_name, names
        return Path(), []

    def _convert(self, source: PictureSource) -> list[PictureSource]:
        """Convert one source, and return those that still wait."""
        try:
            root = self._writable_root()
            self._sweep(root)
            self._run(source, root / source.folder_name)
        except OSError as error:
            if self._closed:
                return []
            log.warning("cannot convert %s: %s", source.label, error)
            self._failed.add(source)
        return self._survey()

    def _writable_root(self) -> Path:
        if self._cache and not self._scratch:
            try:
                self._cache.mkdir(parents=True, exist_ok=True)
                with tempfile.TemporaryFile(dir=self._cache):
                    return self._cache
            except OSError as error:
                log.info("the picture cache cannot be written (%s); using a temporary folder", error)
        if self._scratch is None:
            self._scratch = Path(tempfile.mkdtemp(prefix="updown-art-"))
            weakref.finalize(self, _remove, self._scratch)
        return self._scratch

    def _sweep(self, root: Path) -> None:
        """Delete the conversions that were cut short, or whose sources have changed or gone."""
        for name in set(owner.names_in(root)) - self._wanted:
            # The gallery shares the cache, but does not know the owner's pictures.
            if self._owner_folders or name.startswith("classic-"):
                _remove(root / name)

    def _run(self, source: PictureSource, folder: Path) -> None:
        command = background.module_command("kiosk.pictures.convert", source.kind, folder, *source.files)
        with self._process_lock:
            if self._closed:
                raise OSError("closing")
            process = background.start(command, DEVNULL, DEVNULL, PIPE, {"OPENBLAS_NUM_THREADS": "1"})
            self._process = process
        try:
            complaint = process.communicate(timeout=_PATIENCE)[1]
        except TimeoutExpired:
            background.kill(process)
            complaint = process.communicate()[1] + b"it took too long"
        if process.returncode:
            raise OSError(complaint.decode(errors="replace").strip()[-200:])


def _classic(deck: str) -> PictureSource:
    return PictureSource.of("classic", deck, deck, (catalog.CLASSIC_FOLDER / f"{deck}.svgz",))


def _installed_classics() -> list[PictureSource]:
    if not shutil.which("rsvg-convert"):
        return []
    present = owner.names_in(catalog.CLASSIC_FOLDER)
    return [_classic(deck) for deck in catalog.CLASSIC_DECKS if f"{deck}.svgz" in present]


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
