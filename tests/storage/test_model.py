"""Random days in the life of three boxes, against a plain model: a set of game numbers for each box and each backup.

Every game is either there or counted as missing, and whatever reports success has done what it says. Each ending of
a game that several boxes have played on is a game of its own. Voidings and hidden names hold wherever they have come.
Boxes that have exchanged backups agree on the ratings, in which left games count too.
`UPDOWN_MODEL_RUNS=2000 pytest tests/storage/test_model.py` runs it far longer. A failure prints the fewest steps that
still fail, as `play` takes them.
"""

import errno
import os
from bisect import bisect_left
from collections import Counter
from contextlib import nullcontext, suppress
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from kiosk.game import Tally
from kiosk.league.checkpoints import checkpoint_of
from kiosk.storage import BackupError, Store, Trouble, describe_backup
from kiosk.storage.archive import Archive, inspect
from kiosk.storage.disk.files import Disk
from kiosk.storage.reports import TROUBLES
from kiosk.storage.writer import VANISHED_RETRIES
from tests.storage.games import SHORT, league_of, standings_of, swept, totals_of

RUNS, STEPS = int(os.environ.get("UPDOWN_MODEL_RUNS", 12)), 40
NAMES = ("Ann", "Bob", "Оля", "Пётр", "Sam")
HARMS = ("deleted", "emptied", "stale", "unreadable")
BIG_DEALS = [deal for deal, size in enumerate(SHORT.hand_sizes, 1) if size > 4]
COPIES = {"journal": ("journal",), "mirror": ("mirror",), "both": ("journal", "mirror")}


@cache
def game(number):
    """The first seat wins. Each number has a sheet of its own, and can be read from `earlier` whatever the id."""
    match = swept(
        number, [NAMES[(number + seat) % len(NAMES)] for seat in range(3)], rules=SHORT, earlier=(number, 0, 0)
    )
    tally = match.game
    for deal, digits in zip(BIG_DEALS, divmod(number, 25), strict=False):
        line = tally.sheet.lines[deal - 1]
        tally = tally.corrected(deal, (line.bids[0], digits % 5, digits // 5), line.taken)
    return match._replace(game=tally)


def number_of(finished):
    return finished.game["earlier"][0]


def ratings_in(people):
    return [(person.name, person.real_rating) for person in people.everyone], people.board(real_cards=True)


def numbers(games):
    found = [number_of(game) for game in games]
    assert len(found) == len(set(found)), "a game is listed twice"
    return frozenset(found)


class Card(Disk):
    """A real folder, some of whose files give read errors until they are replaced."""

    def __init__(self):
        self.unreadable = []  # Open, so that no new file gets the same inode.

    def read(self, path):
        with suppress(FileNotFoundError):
            if any(os.path.samestat(path.stat(), os.fstat(file.fileno())) for file in self.unreadable):
                raise OSError(errno.EIO, os.strerror(errno.EIO))
        return super().read(path)

    def recover(self):
        while self.unreadable:
            self.unreadable.pop().close()

    def mounts(self):
        return ""


class Games(NamedTuple):
    """What the model knows of a box or a backup."""

    owed: frozenset = frozenset()  # Each of these is there, or is counted as missing.
    safe: frozenset = frozenset()  # And these must be there.
    acknowledged: frozenset = frozenset()
    ever_lost: bool = False  # The scores of missing games may stay on the boards.
    back: frozenset = frozenset()  # May have been lost and merged in again, and may then still be counted as missing.
    voidings: frozenset = frozenset()  # Each is a game's number and a serial of its own.
    lifted: frozenset = frozenset()
    hidden: frozenset = frozenset()

    @property
    def void(self):
        return {number for number, _serial in self.voidings - self.lifted}

    def with_words_of(self, other):
        """The owner's words on games and names."""
        words = ("voidings", "lifted", "hidden")
        return self._replace(**{word: getattr(self, word) | getattr(other, word) for word in words})

    def words_since(self, before, new_games, games):
        """The names hidden since `before`, and all the words on those of `games` that are new or have changed."""
        changed = (self.voidings - before.voidings) | (self.lifted - before.lifted)
        wanted = games & (new_games | {number for number, _serial in changed})
        voidings = frozenset(one for one in self.voidings if one[0] in wanted)
        return Games(voidings=voidings, lifted=self.lifted & voidings, hidden=self.hidden - before.hidden)

    def at_risk(self):
        return self._replace(safe=frozenset(), ever_lost=True)

    def plus(self, games):
        return self._replace(owed=self.owed | games, safe=self.safe | games)


class Box:
    def __init__(self, folder):
        self.folder, self.card, self.store = folder, Card(), None
        self.games = Games()
        self.before_restores, self.since_restore = [], frozenset()
        self.as_restored = []  # What each restore brought. An undo takes along only what has changed since.
        self.hurt = set()  # Files, since the last start.
        self.versions = {}  # What each file has held.

    def running(self):
        if self.store is None:
            self.store = Store(self.folder, background=False, disk=self.card, now=lambda: None)
            self.settle()
            self.hurt.clear()
            self.check_store()
        return self.store

    def settle(self):
        """As a box does, it keeps trying. A read error may stop it, if it says so, but only while the error lasts."""
        if not any(self.store.check() for _ in range(VANISHED_RETRIES + 3)):
            assert self.card.unreadable and self.store.health.trouble
            self.card.recover()
            assert any(self.store.check() for _ in range(VANISHED_RETRIES + 3)), self.store.health

    def stop(self):
        store, self.store = self.store, None
        assert store is None or store.close() or store.health.trouble

    def outcome(self, start, *arguments):
        """Of a restore, a merge or an undo. None if read errors are its reason to refuse."""
        self.running()
        self.settle()
        job = getattr(self.store.backups, start)(*arguments)
        if self.card.unreadable and str(job.exception()) == TROUBLES[Trouble.IO_ERROR]:
            return None
        return job.result()

    def files(self):
        home = max(self.folder.glob("set-*"), key=lambda path: int(path.name[4:]), default=None)
        return (
            sorted(path for path in home.rglob("*") if path.is_file() and "damaged" not in path.parts) if home else []
        )

    def note_versions(self):
        for path in self.files():
            if (data := path.read_bytes()) not in self.versions.setdefault(path, []):
                self.versions[path].append(data)

    def harm(self, paths, how, which):
        hurt = self.hurt | set(paths)
        twice = any(times > 1 for times in Counter(path.name for path in hurt).values())
        if twice and any(path.name == "table.ring" for path in hurt):
            return  # Nothing is left to say that the newest games ever were: docs/storage.md states this limit.
        if how == "stale" and self.games.back:
            how = "emptied"  # A lost volume that returns after its games were merged in lists them twice: also stated.
        self.hurt = hurt
        if twice:
            self.games = self.games.at_risk()
        for path in filter(Path.exists, paths):
            if how == "deleted":
                path.unlink()
            elif how == "unreadable":
                self.card.unreadable.append(path.open("rb"))
            else:
                older = self.versions[path]
                path.write_bytes(older[which % len(older)] if how == "stale" else b"")

    def check(self, held, missing):
        assert self.games.safe <= held, f"games {set(self.games.safe - held)} are gone without cause"
        assert held <= self.games.owed, f"games {set(held - self.games.owed)} came from nowhere"
        lost = self.games.owed - held
        assert 0 <= missing.games - len(lost) <= len(self.games.back), f"{set(lost)} are lost, not {missing}"
        assert missing.unacknowledged or lost <= self.games.acknowledged, "a loss passes as acknowledged"

    def check_store(self):
        held = numbers(self.store.results.finished(0, self.store.results.count))
        self.check(held, self.store.results.missing)
        assert self.store.results.held == len(held)
        self.games = self.games._replace(safe=held)
        return held

    def check_folder(self):
        """As the commands that only read see it, with nothing repaired."""
        archive = Archive(self.folder, lambda sentence: None, self.card)
        held = numbers(archive.games())
        self.check(held, archive.missing)
        found = inspect(self.folder, self.card)
        assert (found.games, found.missing) == (len(held), archive.missing)
        return held

    def restarted(self):
        self.stop()
        return self.running()


class Cafes:
    """Each public method is a step. It takes a box's number first."""

    def __init__(self, root):
        self.root = root
        self.boxes = [Box(root / f"box{number}") for number in range(3)]
        self.backups = {}  # By file: its Games, or None once it is spoiled.
        self.serials = count(1)
        self.edited = False  # The model does not follow the boards through changes of names or seasons.
        self.renamed = False  # That shows a hidden name again.

    def save(self, box, games):
        box = self.boxes[box]
        for _ in range(games):
            self._end(box, game(next(self.serials)))

    def _end(self, box, match):
        number = match.earlier[0]
        box.running().games.save(match)
        box.settle()
        assert box.store.games.is_saved(match.id)
        box.games, box.since_restore = box.games.plus({number}), box.since_restore | {number}
        box.note_versions()

    def begin(self, box):
        """A game that stays unfinished, and so goes wherever this box's backups are restored."""
        match = game(next(self.serials))
        sheet = match.sheet._replace(lines=match.sheet.lines[:1])
        self.boxes[box].running().games.save(match._replace(game=Tally(sheet)))
        self.boxes[box].settle()

    def leave(self, box, lines):
        """Guests write some more lines of the unfinished game, and leave it. So it counts for the ratings."""
        store = self.boxes[box].running()
        if match := store.games.current or next(iter(store.games.unfinished), None):
            sheet = game(match.earlier[0]).sheet
            written = min(len(match.sheet.lines) + lines, SHORT.deals - 1)
            match = match._replace(game=Tally(sheet._replace(lines=sheet.lines[:written])))
            store.games.save(match)
            if lines % 2:
                store.games.note_played(match, checkpoint_of(match))
            else:
                store.games.put_aside()
            self.boxes[box].settle()

    def check_ratings(self, box):
        """Counting on, game by game, gives what counting afresh does. No game counts both as left and as finished."""
        box = self.boxes[box]
        if box.store and not box.games.ever_lost:
            people = league_of(box.store).people
            assert ratings_in(people) == ratings_in(league_of(box.store).separate_count().result())
            assert not people.record.left.keys() & {game.id for game in people.games}

    def finish(self, box):
        """The unfinished game gets an ending that no other box gives it."""
        store = self.boxes[box].running()
        if match := store.games.current or next(iter(store.games.unfinished), None):
            self._end(self.boxes[box], game(next(self.serials))._replace(id=match.id))

    def correct(self, box):
        """The last game's two losers change seats."""
        store = self.boxes[box].running()
        for last in store.results.finished(0, 1):
            if match := store.results.amendable(last.id):
                winner, second, third = match.players
                store.games.save(match._replace(players=(winner, third, second)))
        self.boxes[box].settle()

    def void(self, box, which, void):
        box = self.boxes[box]
        games = box.running().results.finished(0, box.store.results.count)
        chosen = games[which % len(games)] if games else None
        if chosen is None or chosen.void == void:
            return
        box.store.results.void(chosen, void)
        box.settle()
        number, words = number_of(chosen), box.games
        if void:
            box.games = words._replace(voidings=words.voidings | {(number, next(self.serials))})
        else:
            box.games = words._replace(lifted=words.lifted | {one for one in words.voidings if one[0] == number})

    def edit(self, box, what, name):
        box = self.boxes[box]
        store, self.edited = box.running(), True
        edits = {"season": store.results.new_season, "hide": lambda: store.names.hide(NAMES[name])}
        edits.get(what, lambda: store.names.rename(NAMES[name], NAMES[name - 1]))()
        box.settle()
        self.renamed = self.renamed or what == "rename"
        if what == "hide":
            box.games = box.games._replace(hidden=box.games.hidden | {NAMES[name]})

    def check_words(self, box):
        """A lost volume takes the owner's words with it, and the model does not know which."""
        box = self.boxes[box]
        if box.store and not box.games.ever_lost:
            games = box.store.results.finished(0, box.store.results.count)
            assert {number_of(game) for game in games if game.void} == box.games.void
            assert self.renamed or {name for name in NAMES if not box.store.names.shown_name(name)} == box.games.hidden

    def stop(self, box):
        self.boxes[box].stop()

    def restart(self, box):
        box = self.boxes[box]
        board = totals_of(box.restarted(), SHORT)
        if not box.games.ever_lost and not self.edited:
            counted = box.games.owed - box.games.void
            played = Counter(player.name for number in counted for player in game(number).players)
            won = Counter(game(number).players[0].name for number in counted)
            assert {row.name: (row.games, row.wins) for row in board} == {n: (played[n], won[n]) for n in played}

    def harm_volume(self, box, how, copies, which):
        box = self.boxes[box]
        if volumes := sorted({(path.parent.parent, path.name) for path in box.files() if path.suffix == ".log"}):
            home, name = volumes[-1 - which % len(volumes)]
            box.harm([home / copy / name for copy in COPIES[copies]], how, which // 2)

    def harm_other(self, box, how, which):
        box = self.boxes[box]
        if others := [path for path in box.files() if path.suffix != ".log"]:
            box.harm([others[which % len(others)]], how, which // 2)

    def harm_earlier_set(self, box, which):
        """Deletes both copies of a volume that only an undo would read. With none left, there would be no undo."""
        box = self.boxes[box]
        if volumes := sorted(set(box.folder.glob("set-*/journal/*.log")) - set(box.files())):
            volume = volumes[which % len(volumes)]
            if len(list(volume.parent.iterdir())) == 1:
                return
            for path in volume.parent.parent.glob(f"*/{volume.name}"):
                path.unlink()
            box.before_restores = [(games.at_risk(), since) for games, since in box.before_restores]

    def acknowledge(self, box):
        box = self.boxes[box]
        store = box.restarted()
        store.results.acknowledge_missing()
        box.games = box.games._replace(acknowledged=box.games.owed - box.games.safe)
        box.settle()
        assert not box.restarted().results.missing.unacknowledged

    def back_up(self, box, file):
        """From the menu if the box is running, and else by the command."""
        box, path = self.boxes[box], self.root / f"{file}.backup"
        if not box.files():
            box.running()
        earlier, before = self.backups.get(file), path.exists() and path.read_bytes()
        try:
            if box.store:
                made = box.store.backups.start_backup(path).result()
            else:
                made = Archive(box.folder, lambda sentence: None, box.card).write_backup(path, belongings=None)
        except BackupError:
            assert path.read_bytes() == before
            assert earlier is None or not earlier.safe <= box.games.safe, "refused without cause"
            return
        held = self._inside(path)
        box.check(held, made.missing)
        assert made == describe_backup(path) and made.games == len(held)
        assert earlier is None or earlier.safe <= held, "the backup before it held more"
        self.backups[file] = box.games._replace(safe=held)

    def _inside(self, path):
        with TemporaryDirectory(dir=self.root) as folder:
            store = Store(Path(folder), background=False, disk=Card())
            store.backups.start_restore(path).result()
            held = numbers(store.results.finished(0, store.results.count))
            store.close()
        return held

    def cut_backup(self, box, file, length):
        if self.backups.get(file):
            path = self.root / f"{file}.backup"
            path.write_bytes(path.read_bytes()[: -1 - length])
            self.backups[file] = None

    def _take_in(self, box, start, file):
        """The outcome; None if the file is missing or spoiled, and so was refused."""
        with nullcontext() if self.backups.get(file) else pytest.raises(BackupError):
            return box.outcome(start, self.root / f"{file}.backup")
        return None

    def restore(self, box, file):
        box = self.boxes[box]
        if restored := self._take_in(box, "start_restore", file):
            box.before_restores.append((box.games, box.since_restore))
            box.as_restored.append(self.backups[file])
            box.games, box.since_restore = self.backups[file], frozenset()
            box.hurt.clear()
            box.settle()
            assert restored.games == len(box.check_store())

    def undo(self, box):
        box = self.boxes[box]
        if box.running().backups.undo is None:
            assert isinstance(box.store.backups.start_undo().exception(), BackupError)
            return
        if not box.before_restores or (games := box.outcome("start_undo")) is None:
            return
        (earlier, since), now = box.before_restores.pop(), box.games
        kept = box.since_restore
        safe, ever_lost = earlier.safe | (kept & now.safe), earlier.ever_lost or now.ever_lost
        back = earlier.back | now.back | (kept & earlier.owed - earlier.safe)
        box.games = earlier._replace(owed=earlier.owed | kept, safe=safe, ever_lost=ever_lost, back=back)
        box.games = box.games.with_words_of(now.words_since(box.as_restored.pop(), kept, box.games.owed))
        if kept & earlier.owed:  # Merged in, and restored before that: a second undo may keep them or not.
            box.before_restores.clear()
        box.since_restore = since | kept
        box.hurt.clear()
        box.settle()
        assert games == len(box.check_store())

    def merge(self, box, file):
        box = self.boxes[box]
        if merged := self._take_in(box, "start_merge", file):
            theirs = self.backups[file]
            assert merged.added + merged.known == len(theirs.safe)
            assert len(theirs.safe - box.games.owed) <= merged.added <= len(theirs.safe - box.games.safe)
            assert merged.missing == describe_backup(self.root / f"{file}.backup").missing.games
            box.since_restore |= theirs.safe - box.games.owed
            back = box.games.back | (theirs.safe & box.games.owed - box.games.safe)
            box.games = box.games.plus(theirs.safe).with_words_of(theirs)._replace(back=back)
            if theirs.ever_lost and (theirs.voidings or theirs.hidden):  # The backup may lack some of those.
                box.games = box.games._replace(ever_lost=True)

    def exchange(self, box):
        """With the next box, in both directions."""
        pair = (box, (box + 1) % len(self.boxes))
        for giver, taker in (pair, pair[::-1]):
            file = f"exchange{next(self.serials)}"
            self.back_up(giver, file)
            self.merge(taker, file)
        one, other = (self.boxes[number] for number in pair)
        other.note_versions()
        other.check_folder()
        if not one.games.ever_lost and not other.games.ever_lost and one.games.owed:
            assert totals_of(one.running(), SHORT) == standings_of(other.running()).leaderboard(SHORT)
            assert ratings_in(league_of(one.store).people) == ratings_in(league_of(other.store).people)


def random_steps(seed):
    chance = Random(seed)
    boxes, pick = chance.choice((1, 2, 3)), chance.choice
    kinds = [
        (6, lambda: ("save", pick((1, 1, 2, 5)))),
        (1, lambda: ("edit", pick(("season", "hide", "rename")), chance.randrange(len(NAMES)))),
        (2, lambda: ("begin",)),
        (3, lambda: ("leave", chance.randrange(4))),
        (3, lambda: ("finish",)),
        (1, lambda: ("correct",)),
        (2, lambda: ("void", pick((0, 0, 1, 2)), pick((True, True, False)))),
        (2, lambda: ("stop",)),
        (2, lambda: ("restart",)),
        (4, lambda: ("harm_volume", pick(HARMS), pick(list(COPIES)), pick((0, 0, 1, 2, chance.randrange(99))))),
        (1, lambda: ("harm_other", pick(HARMS), chance.randrange(99))),
        (1, lambda: ("harm_earlier_set", chance.randrange(99))),
        (1, lambda: ("acknowledge",)),
        (3, lambda: ("back_up", pick("abc"))),
        (0.3, lambda: ("cut_backup", pick("abc"), pick((0, 8, 300)))),
        (2, lambda: ("restore", pick("abc"))),
        (2, lambda: ("undo",)),
        (2, lambda: ("merge", pick("abc"))),
        (1, lambda: ("exchange",)),
    ]
    # Leaving some kinds out of a run lets the others go deeper.
    weights, makers = zip(kinds[0], *(kind for kind in kinds[1:] if chance.random() < 0.8), strict=True)
    steps = [make() for make in chance.choices(makers, weights, k=STEPS)]
    if seed % 2:  # On sound cards the model can follow the owner's words to the end.
        steps = [step for step in steps if not step[0].startswith("harm")]
    return [(name, chance.randrange(boxes), *details) for name, *details in steps]


def play(*steps):
    with TemporaryDirectory() as root:
        cafes = Cafes(Path(root))
        try:
            for name, box, *details in steps:
                getattr(cafes, name)(box, *details)
                cafes.boxes[box].note_versions()
                cafes.boxes[box].check_folder()
                cafes.check_words(box)
                cafes.check_ratings(box)
            for box in range(len(cafes.boxes)):
                cafes.restart(box)
        finally:
            for box in cafes.boxes:
                if box.store:
                    box.store.close()
                box.card.recover()


def fails(steps):
    try:
        play(*steps)
    except Exception:
        return True
    return False


def fewest(steps):
    steps = steps[: bisect_left(range(len(steps)), True, key=lambda length: fails(steps[:length]))]
    for index in reversed(range(len(steps))):
        if fails(shorter := steps[:index] + steps[index + 1 :]):
            steps = shorter
    return steps


@pytest.fixture(autouse=True)
def quickly(thin_volumes, monkeypatch):
    """No power is cut here, so nothing need be synced."""
    for call in ("fsync", "fdatasync"):
        monkeypatch.setattr(os, call, lambda descriptor: None)


@pytest.mark.parametrize("seed", range(RUNS))
def test_every_game_is_there_or_counted_as_missing(seed):
    if fails(steps := random_steps(seed)):
        steps = fewest(fewest(steps))
        print(f"play{tuple(steps)}")
        play(*steps)
        pytest.fail("it failed once, and not again")


# The shortest ways to faults that it has found.


def test_a_merge_brings_back_games_that_ended_only_just_now():
    play(("save", 0, 9), ("back_up", 0, "a"), ("harm_volume", 0, "deleted", "both", 1), ("merge", 0, "a"))


def test_other_games_with_the_same_numbers_do_not_pass_for_the_missing_ones():
    twins = (("save", 0, 1), ("back_up", 0, "a"), ("restore", 1, "a"), ("save", 0, 9), ("save", 1, 9))
    play(*twins, ("harm_volume", 0, "deleted", "both", 1), ("exchange", 0))


def test_an_undo_still_counts_the_games_lost_since_the_restore():
    restored = (("save", 0, 5), ("back_up", 0, "a"), ("restore", 0, "a"), ("save", 0, 10))
    play(*restored, ("harm_volume", 0, "deleted", "both", 2), ("undo", 0))


def test_a_merge_goes_through_though_the_ring_has_just_been_deleted():
    play(("save", 1, 2), ("restart", 0), ("harm_other", 0, "deleted", 0), ("exchange", 0))


def test_an_acknowledged_loss_that_comes_back_does_not_cover_another():
    accepted = (("save", 0, 13), ("harm_volume", 0, "emptied", "both", 3), ("acknowledge", 0))
    play(*accepted, ("harm_volume", 0, "stale", "mirror", 7), ("restart", 0), ("harm_volume", 0, "deleted", "both", 1))


TWINS = (("begin", 0), ("back_up", 0, "a"), ("restore", 1, "a"))


def test_a_game_that_a_merge_brings_finished_can_still_be_finished_here():
    play(*TWINS, ("finish", 1), ("back_up", 1, "b"), ("merge", 0, "b"), ("finish", 0), ("exchange", 0))


def test_both_endings_of_a_game_are_kept():
    play(*TWINS, ("finish", 0), ("finish", 1), ("exchange", 0), ("exchange", 1), ("exchange", 2))


def test_an_undo_keeps_both_endings_of_a_game():
    play(("begin", 0), ("back_up", 0, "a"), ("finish", 0), ("restore", 0, "a"), ("finish", 0), ("undo", 0))


def test_corrections_lift_no_voiding():
    corrected = (("save", 0, 1), ("back_up", 0, "a"), ("merge", 1, "a"), ("correct", 0), ("correct", 0), ("correct", 0))
    play(*corrected, ("void", 1, 0, True), ("exchange", 0))


def test_lifting_one_voiding_does_not_lift_another_boxes():
    shared = (("save", 0, 1), ("exchange", 0))
    play(*shared, ("void", 0, 0, True), ("void", 0, 0, False), ("void", 1, 0, True), ("exchange", 0))


def test_a_name_that_a_merge_has_hidden_stays_hidden_after_an_undo():
    restored = (("save", 0, 1), ("back_up", 0, "a"), ("restore", 0, "a"))
    play(*restored, ("edit", 1, "hide", 1), ("back_up", 1, "b"), ("merge", 0, "b"), ("undo", 0))
