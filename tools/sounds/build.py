"""Writes the cues as WAV files."""

import wave
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

import numpy as np

from tools.sounds.cues import CUES
from tools.sounds.mastering import mastered
from tools.sounds.waves import RATE, Wave


def sounds() -> Iterator[tuple[str, Wave]]:
    """Yield each file's name and sound. The name is the seed, so changing one cue leaves the others as they were."""
    for name, cue in CUES.items():
        for number in range(1, cue.variants + 1):
            file = f"{name}-{number}.wav" if cue.variants > 1 else f"{name}.wav"
            yield file, mastered(cue.make(np.random.default_rng(crc32(file.encode()))), cue.loudness)


def build(folder: Path) -> None:
    fresh = dict(sounds())
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.wav"):
        old.unlink()
    for file, sound in fresh.items():
        with wave.open(str(folder / file), "wb") as out:
            out.setparams((1, 2, RATE, len(sound), "NONE", ""))
            out.writeframes(np.round(sound * 32767).astype("<i2").tobytes())
