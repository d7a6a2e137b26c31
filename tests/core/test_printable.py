"""Unprintable characters are replaced, and all others stay."""

from game.core.printable import JOINERS, replace_unprintable


def test_control_characters_are_replaced_and_letters_stay():
    assert replace_unprintable("Zoë\x1b[2J\n") == "Zoë [2J "
    assert replace_unprintable("a\tb", "?") == "a?b"


def test_joiners_stay_only_when_asked_for():
    assert replace_unprintable(f"a{JOINERS}\0", "") == "a"
    assert replace_unprintable(f"a{JOINERS}\0", "", keep=JOINERS) == f"a{JOINERS}"
