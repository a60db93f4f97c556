"""Makes a raw sound fit to play: it starts at once, is as loud as the others, and has no click at either end."""

import numpy as np

from tools.sounds.waves import RATE, Wave, band, faded

_CEILING = 0.6  # Leaves room for two cues at once.
_WINDOW = RATE // 10  # About as long as the ear sums a short sound.


def loudness(wave: Wave) -> float:
    """Return the level of the loudest tenth of a second in dBFS, as a speaker too small for bass would play it."""
    power = np.cumsum(np.pad(band(wave, 400, 8000) ** 2, _WINDOW))
    return float(10 * np.log10((power[_WINDOW:] - power[:-_WINDOW]).max() / _WINDOW))


def mastered(raw: Wave, target: float) -> Wave:
    wave = band(raw, 120, 9000, order=3)
    size = np.abs(wave) / np.abs(wave).max()
    wave = wave[np.flatnonzero(size > 0.01)[0] : np.flatnonzero(size > 0.003)[-1]]
    wave = faded(wave, 0.001, min(0.08, len(wave) / RATE / 4))
    wave = _CEILING * np.tanh(_levelled(wave, target) / _CEILING)  # Rounds off the odd spike in a noise.
    hump = np.hanning(len(wave))  # An offset is taken out of the middle, so that the ends stay at zero.
    return _levelled(wave - hump * wave.sum() / hump.sum(), target)


def _levelled(wave: Wave, target: float) -> Wave:
    return wave * float(10 ** ((target - loudness(wave)) / 20))
