"""Writes a tune as an XM module, the tracker format that SDL plays.

A module holds notes, and one cycle of a wave for each instrument. So a minute of music takes a few
kilobytes, and loops with its last notes still ringing. Each note gets a silent channel, so
that it cuts off no other.
"""

import math
import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tools.art.synth import semitones_from_a4

ROWS_IN_A_BAR = 8
TICKS_IN_A_ROW = 12
"""A row is an eighth note, and a tracker counts 24 ticks to a beat."""
LOUDEST = 64
CYCLE = 64
"""Samples in one cycle. A sample plays at 8363 Hz for C4, so that 32 would be in tune."""
AN_OCTAVE_UP = 12
FINE_TUNING = 2
"""In 128ths of a semitone: 8363 / 32 Hz is a little below C4."""
NOTE_A4 = 58
SET_VOLUME = 0x10
EMPTY_CELL, NOTE_CELL = b"\x80", 0x87


class Instrument(NamedTuple):
    """A tone, and how it swells and dies away."""

    harmonics: Sequence[float]
    """The strength of each, from the first."""
    envelope: Sequence[tuple[int, int]]
    """Up to 12 points of a tick and a volume, from 0 to 64. It starts and ends at 0."""


class Part(NamedTuple):
    """One instrument's line."""

    instrument: Instrument
    volume: int
    bars: Sequence[str]
    """Each has eight steps: a pitch such as "C4", a chord such as "C4+E4", or "." for none."""
    delay: int = 0
    """Rows by which it comes late, as an echo does. What passes the end is played at the start."""


class Tune(NamedTuple):
    beats_a_minute: int
    parts: Sequence[Part]

    @property
    def bars(self) -> int:
        return len(self.parts[0].bars)

    @property
    def seconds(self) -> float:
        return self.bars * ROWS_IN_A_BAR / 2 * 60 / self.beats_a_minute


def module_of(tune: Tune) -> bytes:
    channels = [
        channel
        for number, part in enumerate(tune.parts, 1)
        for channel in _channels(part, number, tune.bars * ROWS_IN_A_BAR)
    ]
    rows = [b"".join(cells) for cells in zip(*channels, strict=True)]
    bars = [b"".join(rows[at : at + ROWS_IN_A_BAR]) for at in range(0, len(rows), ROWS_IN_A_BAR)]
    names = struct.pack("<17s20sB20sH", b"Extended Module: ", b"", 0x1A, b"Facedown", 0x104)
    counts = (len(bars), 0, len(channels), len(bars), len(tune.parts))
    timing = (1, TICKS_IN_A_ROW, tune.beats_a_minute)  # The 1 chooses equal temperament.
    header = struct.pack("<I8H256s", 276, *counts, *timing, bytes(range(len(bars))))
    patterns = (struct.pack("<IBHH", 9, 0, ROWS_IN_A_BAR, len(bar)) + bar for bar in bars)
    instruments = (_instrument(part.instrument) for part in tune.parts)
    return b"".join([names, header, *patterns, *instruments])


def _notes(part: Part, rows: int) -> Iterator[tuple[int, str]]:
    if any(len(bar.split()) != ROWS_IN_A_BAR for bar in part.bars):
        raise ValueError(f"each bar of a tune needs {ROWS_IN_A_BAR} steps")
    if len(part.bars) * ROWS_IN_A_BAR != rows:
        raise ValueError("each part of a tune needs the same number of bars")
    for row, step in enumerate(" ".join(part.bars).split()):
        if step != ".":
            yield from (((row + part.delay) % rows, pitch) for pitch in step.split("+"))


def _channels(part: Part, instrument: int, rows: int) -> list[list[bytes]]:
    """Gives each note the first channel that is silent for all of its length, round the loop."""
    channels: list[tuple[list[bytes], set[int]]] = []
    length = math.ceil(part.instrument.envelope[-1][0] / TICKS_IN_A_ROW)
    for row, pitch in _notes(part, rows):
        sounding = {(row + later) % rows for later in range(length)}
        if all(taken & sounding for _, taken in channels):
            channels.append(([EMPTY_CELL] * rows, set()))
        cells, taken = next(channel for channel in channels if not channel[1] & sounding)
        note = NOTE_A4 + semitones_from_a4(pitch)
        cells[row] = bytes([NOTE_CELL, note, instrument, SET_VOLUME + part.volume])
        taken |= sounding
    return [cells for cells, _ in channels]


def _instrument(instrument: Instrument) -> bytes:
    points = b"".join(struct.pack("<2H", *point) for point in instrument.envelope)
    has_envelope, loops_16_bits, centre = 1, 0x11, 128
    header = struct.pack(
        "<I22sBHI96s48s48sB7xB29x",
        *(263, b"", 0, 1, 40, b"", points, b"", len(instrument.envelope), has_envelope),
    )
    sample = struct.pack(
        "<3IBbBBb23x",
        *(2 * CYCLE, 0, 2 * CYCLE, LOUDEST, FINE_TUNING, loops_16_bits, centre, AN_OCTAVE_UP),
    )
    wave = _cycle(instrument.harmonics)
    steps = (level - before for before, level in zip([0, *wave], wave, strict=False))
    return header + sample + struct.pack(f"<{CYCLE}h", *steps)


def _cycle(harmonics: Sequence[float]) -> list[int]:
    levels = [
        sum(share * math.sin(math.tau * n * at / CYCLE) for n, share in enumerate(harmonics, 1))
        for at in range(CYCLE)
    ]
    return [round(30_000 * level / max(levels)) for level in levels]
