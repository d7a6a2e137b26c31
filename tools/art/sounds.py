"""The score of every sound effect. Tunes keep to C major, so that any two can overlap."""

from tools.art.synth import Note, run

SOUNDS: dict[str, list[Note]] = {
    # Menus
    "hover": [Note("sine", "E6", 0.03, volume=0.25)],
    "click": run("triangle", "G5 C6", 0.035, 0.07),
    "back": run("triangle", "G5 C5", 0.045, 0.08),
    "refused": [Note("triangle", "D3", 0.14, slide_to="G2"), Note("square", "A2", 0.12, 0.07, 0.6)],
    # The table
    "join": run("triangle", "C5 G5 C6", 0.07, 0.2),
    "leave": run("triangle", "C6 G5 C5", 0.07, 0.2),
    "emote": [Note("sine", "C5", 0.07, slide_to="C6"), Note("sine", "E6", 0.1, 0.06, 0.5)],
    "turn": [*run("sine", "G5 C6", 0.11, 0.45), Note("sine", "C7", 0.25, 0.11, 0.15)],
    "tick": [Note("triangle", "A5", 0.04, volume=0.6), Note("noise", "A7", 0.01, volume=0.2)],
    "win": [
        *run("square", "C5 E5 G5 C6 G5 C6", 0.1, 0.2),
        *run("triangle", "C4 G5 C6 E6", 0.02, 0.75, start=0.6),
    ],
    "lose": [*run("triangle", "E5 D5 C5 B4", 0.17, 0.3), *run("triangle", "A4 A3", 0, 0.6, 0.68)],
    "draw": [*run("triangle", "C5 G5 F5", 0.14, 0.25), *run("triangle", "D5 G4", 0, 0.5, 0.42)],
    # Alerts
    "match_point": [
        *run("triangle", "A3 A3 A3", 0.12, 0.16),
        *run("square", "D4 E4 A4", 0, 0.65, start=0.36),
    ],
    "lethal": [
        *(Note("triangle", "A3", 0.16, start, slide_to="A2") for start in (0, 0.17, 0.52, 0.69)),
        *(Note("square", pitch, 0.9, volume=0.3, attack=0.3) for pitch in ("E4", "F4")),
    ],
    "alarm": run("square", "B5 F5 B5 F5", 0.09, 0.12),
    "last_card": [*run("triangle", "D5 D5", 0.1, 0.08), Note("sine", "B5", 0.35, 0.2)],
    # Cards
    "move": [Note("noise", "C8", 0.035, volume=0.6), Note("sine", "A3", 0.07, slide_to="A2")],
    "deal": run("noise", "C7 D7 E7 G7 A7", 0.04, 0.03),
    "reveal": run("square", "E5 B5", 0.1, 0.2),
    "trick": [Note("noise", "C6", 0.28, volume=0.7, slide_to="C8", attack=0.12)],
    "coin": [Note("square", "G5", 0.07, volume=0.6), Note("square", "E6", 0.25, 0.06, 0.6)],
    # Rai-Net
    "capture": [
        Note("noise", "C7", 0.18, slide_to="C4"),
        Note("square", "G3", 0.16, slide_to="C2"),
    ],
    "static": run("noise", "C7 E6 A7 G6 D7 C6 E7", 0.075, 0.15),
    "boost": [Note("square", "C4", 0.22, slide_to="C6"), *run("sine", "G6 C7", 0.05, 0.12, 0.15)],
    "firewall": [
        Note("noise", "C4", 0.38, slide_to="C7", attack=0.08),
        *run("square", "C3 G3", 0.08, 0.2),
    ],
    "scan": [
        Note("sine", "C5", 0.3, slide_to="C6", attack=0.08),
        *run("sine", "E6 E6", 0.09, 0.1, 0.26),
    ],
    "server": [
        *run("square", "C5 D5 E5 G5 A5", 0.05, 0.1),
        *run("triangle", "C6 E6", 0, 0.35, 0.26),
    ],
    # Creatures and spells
    "damage": [
        Note("noise", "G6", 0.12, slide_to="G4"),
        Note("triangle", "E3", 0.15, slide_to="E2"),
    ],
    "heal": run("sine", "E5 G5 C6 E6", 0.07, 0.28),
    "spell": [
        *run("sine", "A5 E6 C6 G6 E6 A6", 0.04, 0.16),
        Note("noise", "C7", 0.35, volume=0.25, slide_to="C9", attack=0.1),
    ],
    "summon": [
        Note("triangle", "C3", 0.2, slide_to="C4"),
        *run("square", "G4 C5", 0.07, 0.22, 0.1),
    ],
    "death": [
        Note("square", "A4", 0.4, volume=0.7, slide_to="A2"),
        Note("noise", "C6", 0.3, 0.08, 0.4, slide_to="C4"),
    ],
}
