"""The sound files that ship: complete, prompt, level and clean."""

import wave
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from kiosk.resources import resource
from tools.sounds.build import sounds

FOLDER = resource("assets/sounds")
FILES = sorted(path.stem for path in FOLDER.glob("*.wav"))
RATE = 44_100
LEVELS = {  # dBFS in the loudest tenth of a second.
    ("tap",): (-35, -31),
    ("shuffle", "deal", "card", "trick", "pencil"): (-27.5, -23),
    ("trump", "bid", "turn", "refusal", "made", "failed", "win", "lose"): (-22.5, -17),
}
every_file = pytest.mark.parametrize("name", FILES)


@cache
def samples(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767


def cue_of(name):
    return name.partition("-")[0]


def share_between(sound, low, high):
    power, pitch = np.abs(np.fft.rfft(sound)) ** 2, np.fft.rfftfreq(len(sound), 1 / RATE)
    return power[(low <= pitch) & (pitch < high)].sum() / power.sum()


def test_every_cue_is_there_and_they_are_small():
    assert {cue_of(name) for name in FILES} == {cue for cues in LEVELS for cue in cues}
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 1.5 * 2**20


def test_the_files_are_what_their_source_makes():
    made = {file.removesuffix(".wav"): sound for file, sound in sounds()}
    assert sorted(made) == FILES
    for name, sound in made.items():
        assert np.abs(samples(name) - sound).max() < 2 / 32767, f"{name}: run `make sounds`"


@every_file
def test_nothing_clips_or_clicks(name):
    sound = samples(name)
    assert np.abs(sound).max() < 0.71
    assert abs(sound.mean()) < 1e-4
    assert np.abs(sound[:3]).max() < 0.002
    assert np.abs(sound[-40:]).max() < 0.001
    assert share_between(sound, 14_000, RATE) < 0.001  # A step anywhere would spray energy up here.


@every_file
def test_a_cue_is_heard_in_the_frame_that_plays_it(name):
    size = np.abs(samples(name))
    assert np.flatnonzero(size > size.max() / 10)[0] < 0.005 * RATE


@every_file
def test_levels_match_and_a_tiny_speaker_can_play_them(name):
    sound, window = samples(name), RATE // 10
    energy = np.cumsum(np.pad(sound**2, window))
    level = 10 * np.log10((energy[window:] - energy[:-window]).max() / window)
    low, high = next(limits for cues, limits in LEVELS.items() if cue_of(name) in cues)
    assert low < level < high + 1.5  # The bass that a tiny speaker loses is counted here too.
    assert share_between(sound, 350, 6000) > 0.75


@pytest.mark.parametrize(("cue", "fewest"), [("card", 6), ("deal", 4), ("trick", 3)])
def test_card_sounds_vary(cue, fewest):
    variants = [samples(name)[:3000] for name in FILES if cue_of(name) == cue]
    assert len(variants) >= fewest
    assert all(abs(np.corrcoef(one, other)[0, 1]) < 0.7 for one, other in combinations(variants, 2))
