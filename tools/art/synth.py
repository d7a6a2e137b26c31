"""A small chiptune synthesiser, with its edges filed off so that nothing is harsh."""

import math
import random
from array import array
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

RATE = 22050
FULL_SCALE = 32767
HEADROOM = 0.4
ATTACK = 0.004  # seconds; any faster and a note starts with a click
SMOOTHING = 0.45  # of a one-pole low-pass filter: 1 lets everything through
SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}

Voice: TypeAlias = Literal["sine", "triangle", "square", "noise"]


class Note(NamedTuple):
    """A note such as "F#5" that fades away. Times are in seconds. Higher noise is brighter."""

    voice: Voice
    pitch: str
    length: float
    start: float = 0
    volume: float = 1
    slide_to: str | None = None
    attack: float = ATTACK


def run(voice: Voice, pitches: str, step: float, length: float, start: float = 0) -> list[Note]:
    """Notes one after another, `step` seconds apart."""
    return [
        Note(voice, pitch, length, start + number * step, volume=0.7)
        for number, pitch in enumerate(pitches.split())
    ]


def semitones_from_a4(pitch: str) -> int:
    return SEMITONES[pitch[0]] + pitch.count("#") + 12 * (int(pitch[-1]) - 4)


def _hertz(pitch: str) -> float:
    return 440 * math.pow(2, semitones_from_a4(pitch) / 12)


def _wave(voice: Voice, phase: float, noise: Sequence[float]) -> float:
    if voice == "noise":
        return noise[int(2 * phase) % len(noise)]
    if voice == "triangle":
        return 4 * abs(phase % 1 - 0.5) - 1
    angle = math.tau * phase
    if voice == "square":
        # Only the first harmonics: a true square wave is shrill.
        return 0.7 * sum(math.sin(harmonic * angle) / harmonic for harmonic in (1, 3, 5))
    return math.sin(angle)


def _played(note: Note, noise: Sequence[float]) -> Iterator[float]:
    count = round(note.length * RATE)
    first, last = _hertz(note.pitch), _hertz(note.slide_to or note.pitch)
    phase = 0.0
    for sample in range(count):
        progress = sample / count
        phase += first * math.pow(last / first, progress) / RATE
        envelope = min(1, sample / RATE / note.attack) * (1 - progress) ** 2
        yield note.volume * envelope * _wave(note.voice, phase, noise)


def synthesise(notes: Sequence[Note]) -> "array[int]":
    """The notes mixed, as 16-bit samples."""
    chance = random.Random(0)
    noise = [chance.uniform(-1, 1) for _ in range(4096)]
    mix = [0.0] * (math.ceil(max(note.start + note.length for note in notes) * RATE) + 1)
    for note in notes:
        for position, value in enumerate(_played(note, noise), round(note.start * RATE)):
            mix[position] += value
    samples = array("h")
    level = 0.0
    for value in mix:
        level += SMOOTHING * (value - level)
        samples.append(round(math.tanh(level * HEADROOM) * FULL_SCALE))
    return samples
