"""Holds the few operations that every sound is made with. Times are in seconds, pitches in hertz."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 44_100
Wave = NDArray[np.float64]


def times(length: float) -> Wave:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Lay waves over each other, each from its own moment."""
    placed = [(round(at * RATE), wave) for at, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    return whole


def band(wave: Wave, low: float, high: float, order: int = 2) -> Wave:
    """Keep what lies between two pitches, with Butterworth slopes and no delay."""
    size = 1 << (len(wave) + 4096).bit_length()
    pitch = np.fft.rfftfreq(size, 1 / RATE) + 1e-6
    gain = ((1 + (low / pitch) ** (2 * order)) * (1 + (pitch / high) ** (2 * order))) ** -0.5
    return np.asarray(np.fft.irfft(np.fft.rfft(wave, size) * gain)[: len(wave)])


def noise(random: Generator, length: float, low: float, high: float) -> Wave:
    wave = band(random.standard_normal(len(times(length))), low, high)
    return wave / float(wave.std())


def struck(length: float, attack: float, decay: float) -> Wave:
    """Return the loudness over time of something hit: up in `attack`, then dying away."""
    t = times(length)
    rise = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    return faded(rise * np.exp(-np.maximum(t - attack, 0) / decay), 0, length / 4)


def swell(length: float, crest: float) -> Wave:
    """Return the loudness over time of something slid: loudest at the share `crest` of its length."""
    return np.asarray(np.sin(np.interp(times(length), [0, length * crest, length], [0, np.pi / 2, np.pi])) ** 2)


def ring(length: float, attack: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Return the sound of a ringing body. Each of its modes is a pitch, a strength and a time to decay."""
    t = times(length)
    modal = [level * np.sin(2 * np.pi * pitch * t) * struck(length, attack, decay) for pitch, level, decay in modes]
    return np.asarray(np.sum(modal, axis=0))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    result = wave.copy()
    for end, length in ((result, rise), (result[::-1], fall)):
        count = min(round(length * RATE), len(wave))
        end[:count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return result


def in_room(random: Generator, wave: Wave, wet: float, decay: float) -> Wave:
    """Add the soft echo of a small room."""
    echo = noise(random, decay * 6, 300, 3500) * struck(decay * 6, 0.012, decay)
    length = len(wave) + len(echo)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size))[:length]
    return mix((0, wave), (0.008, tail * wet * float(np.linalg.norm(wave) / np.linalg.norm(tail))))
