"""Analyses the music as the app plays it, recorded by SDL's disk driver. Nobody has heard it."""

import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame
import pytest

import assets
from game.store.settings import Settings
from game.ui.audio import FADE_IN_SECONDS, SAMPLE_RATE, Music
from tools.art.music import MUSIC_BOX, TUNES
from tools.art.sounds import SOUNDS
from tools.art.synth import FULL_SCALE, synthesise
from tools.art.tracker import Part, Tune, module_of

NOTES = ["A", "A#", "B", "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#"]
# Krumhansl and Kessler's ratings of how well each note fits a key, from its tonic up.
PROFILES = {
    "major": [6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88],
    "minor": [6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17],
}
BLOCK = SAMPLE_RATE // 50
OVERLAP_SECONDS = 20
every_tune = pytest.mark.parametrize("tune", TUNES)


@cache
def recording(tune):
    """More than a lap at full volume, so that the seam lies somewhere inside."""
    count = round((TUNES[tune].seconds + OVERLAP_SECONDS) * SAMPLE_RATE)
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        path, music = Path(folder) / "sound.raw", Music()
        patch.setenv("SDL_AUDIODRIVER", "disk")
        patch.setenv("SDL_DISKAUDIOFILE", str(path))
        patch.setenv("SDL_DISKAUDIODELAY", "0")
        pygame.mixer.quit()
        try:
            music.update(0, tune, 1)
            music.update(FADE_IN_SECONDS, tune, 1)
            assert pygame.mixer.music.get_busy()
            start = path.stat().st_size // 2 + SAMPLE_RATE
            while path.stat().st_size < 2 * (start + count):
                time.sleep(0.01)
        finally:
            pygame.mixer.quit()
        return np.fromfile(path, np.int16, count, offset=2 * start) / FULL_SCALE


def decibels(samples):
    """The level of each fiftieth of a second."""
    blocks = np.asarray(samples[: len(samples) // BLOCK * BLOCK]).reshape(-1, BLOCK)
    return 10 * np.log10((blocks**2).mean(axis=1) + 1e-12)


def spectrum(tune):
    """Each frequency in semitones from A, with its power."""
    hertz = np.fft.rfftfreq(2**20, 1 / SAMPLE_RATE)
    power = np.abs(np.fft.rfft(recording(tune), 2**20)) ** 2
    heard = hertz > 60
    return 12 * np.log2(hertz[heard] / 440), power[heard]


def sharpest_edge(samples):
    """A high-pass filter's peak. A click has one, and these soft tones have none."""
    return np.abs(np.diff(samples, 8)).max() / 2**8


@pytest.mark.parametrize(("tune", "key"), [("home", "C major"), ("table", "A minor")])
def test_a_tune_is_in_its_key_and_in_tune(tune, key):
    semitones, power = spectrum(tune)
    chroma = np.bincount(np.round(semitones).astype(int) % 12, power)
    fits = {
        f"{note} {mode}": np.corrcoef(np.roll(profile, tonic), chroma**0.5)[0, 1]
        for mode, profile in PROFILES.items()
        for tonic, note in enumerate(NOTES)
    }
    assert max(fits, key=fits.get) == key
    assert chroma[["#" in note for note in NOTES]].sum() < 0.02 * chroma.sum()
    assert abs(np.average(semitones - np.round(semitones), weights=power)) < 0.05


@every_tune
def test_a_tune_is_quiet_and_at_first_lies_well_under_the_sound_of_a_turn(tune):
    samples, usual = recording(tune), Settings()
    level = 10 * np.log10((samples**2).mean())
    assert -32 < level < -22
    assert np.abs(samples).max() < 0.3
    turn = np.array(synthesise(SOUNDS["turn"])) / FULL_SCALE * usual.volume / usual.music_volume
    assert decibels(turn).max() > level + 8


@every_tune
def test_a_tune_comes_round_again_with_no_gap_and_no_click(tune):
    samples = recording(tune)
    levels, lap, span = decibels(samples), round(TUNES[tune].seconds * 50), 50 * 15
    likeness = (np.corrcoef(levels[:span], levels[lap + n :][:span])[0, 1] for n in range(-5, 6))
    assert max(likeness) > 0.8
    assert levels.min() > np.median(levels) - 18
    spliced = np.concatenate([samples[: samples.argmax()], samples[samples.argmin() :]])
    assert sharpest_edge(samples) < sharpest_edge(spliced) / 20


@every_tune
def test_a_tune_is_long_and_small(tune):
    assert TUNES[tune].seconds > 50
    assert len(assets.read("music", f"{tune}.xm")) < 10_000


@pytest.mark.parametrize(
    ("bars", "fault"), [(["C4 ."], "needs 8 steps"), (["C4 . . . . . . ."] * 2, "same number")]
)
def test_a_faulty_score_names_its_fault(bars, fault):
    parts = [Part(MUSIC_BOX, 9, ["C4 . . . . . . ."]), Part(MUSIC_BOX, 9, bars)]
    with pytest.raises(ValueError, match=fault):
        module_of(Tune(90, parts))
