"""The score of the two loops. They keep to the white keys, as the sound effects do."""

from tools.art.tracker import Instrument, Part, Tune

MUSIC_BOX = Instrument((1, 0.12, 0.05, 0.1), ((0, 0), (1, 64), (8, 34), (24, 14), (60, 0)))
FLUTE = Instrument((1, 0.2, 0.08), ((0, 0), (5, 64), (16, 44), (36, 16), (60, 0)))
HARP = Instrument((1, 0.35, 0.15, 0.05), ((0, 0), (1, 64), (10, 28), (26, 9), (48, 0)))
BASS = Instrument((1, 0.5, 0.2, 0.06), ((0, 0), (2, 64), (20, 38), (48, 14), (72, 0)))
PAD = Instrument((1, 0.25, 0.12), ((0, 0), (30, 64), (80, 48), (132, 0)))

REST = ". . . . . . . ."
ECHO_ROWS = 3

CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "Em": "E3 G3 B3 E4 G4",
    "F": "F2 A3 C4 F4 A4",
    "G": "G2 G3 B3 D4 G4",
    "Am": "A2 A3 C4 E4 A4",
}
"""The bass, and then four notes upwards."""


def _over(chords: str, figure: str) -> list[str]:
    """A bar for each chord. The figure names the chord's notes by their numbers, from 0."""
    return [figure.format(*CHORDS[chord].split()) for chord in chords.split()]


# C major, and unhurried: a question, its answer, a middle that climbs, and the answer again.
HOME_CHORDS = "C Am F G  C Am G C  F G Em Am  F C Dm G  C F G C"
HOME_MELODY = [
    "E5 . G5 . C6 . . B5",
    "A5 . . . E5 . . .",
    "F5 . A5 . C6 . A5 .",
    "G5 . . . D5 . . .",
    "E5 . G5 . C6 . . D6",
    "E6 . . C6 A5 . . .",
    "G5 . D5 . G5 . B5 .",
    "C6 . . . . . . .",
    ". . A5 G5 F5 . C5 .",
    "D5 . . E5 G5 . . .",
    ". . B5 A5 G5 . E5 .",
    "E5 . . G5 A5 . . .",
    "C6 . . . A5 . F5 .",
    "G5 . . . E5 . C5 .",
    "D5 . F5 . A5 . . G5",
    "G5 . . . . . D5 .",
    "E5 . G5 . C6 . . .",
    "A5 . . G5 F5 . . .",
    "D5 . . E5 D5 . B4 .",
    "C5 . . . . . . .",
]

# A minor, slow and sparse, with bars of no melody, so that it stays behind a player's thinking.
TABLE_CHORDS = "Am Am F Em  Am Am Dm Em  Am C Dm Am  F Dm Em Am  Am F Dm Am  Dm Am Em Am"
TABLE_MELODY = [
    REST,
    ". . . . E5 . A4 .",
    "C5 . . . . . A4 .",
    "B4 . . . . . . .",
    REST,
    ". . . . E5 . A5 .",
    "F5 . . E5 D5 . . .",
    "E5 . . . . . . .",
    ". . A4 . C5 . E5 .",
    "G5 . . . E5 . . .",
    "F5 . . . D5 . A4 .",
    "C5 . . B4 A4 . . .",
    REST,
    ". . D5 . F5 . A5 .",
    "G5 . . E5 . . B4 .",
    "A4 . . . . . . .",
    REST,
    REST,
    ". . . . A4 . D5 .",
    "E5 . . . . . . .",
    "F5 . . . D5 . . .",
    "E5 . . . C5 . . .",
    "B4 . . . G4 . B4 .",
    "A4 . . . . . . .",
]

TUNES = {
    "home": Tune(
        90,
        [
            Part(MUSIC_BOX, 26, HOME_MELODY),
            Part(MUSIC_BOX, 7, HOME_MELODY, delay=ECHO_ROWS),
            Part(HARP, 15, _over(HOME_CHORDS, ". {1} {2} {3} . {4} {3} {2}")),
            Part(BASS, 26, _over(HOME_CHORDS, "{0} . . . {0} . . .")),
            Part(PAD, 6, _over(HOME_CHORDS, "{2}+{3} . . . . . . .")),
        ],
    ),
    "table": Tune(
        75,
        [
            Part(FLUTE, 15, TABLE_MELODY),
            Part(FLUTE, 4, TABLE_MELODY, delay=ECHO_ROWS),
            Part(HARP, 11, _over(TABLE_CHORDS, ". . {1} . . {3} . {2}")),
            Part(BASS, 20, _over(TABLE_CHORDS, "{0} . . . . . {0} .")),
            Part(PAD, 7, _over(TABLE_CHORDS, "{1}+{3} . . . . . . .")),
        ],
    ),
}
