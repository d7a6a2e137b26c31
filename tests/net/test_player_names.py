import pytest
from hypothesis import given
from hypothesis import strategies as st

from net.player_names import NAME_LIMIT, clean_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t\n Lee ", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAnn\u2066\x00\x1b\ud800", "Ann"),
        ("Ann\u2028Lee", "Ann Lee"),
        ("क्\u200dष", "क्\u200dष"),
        ("a\u200cb", "a\u200cb"),
        ("[bold]Ann", "[bold]Ann"),
        ("x" * 19 + " yz", "x" * 19),
        ("\u200d\u3164 \u0301", ""),
    ],
)
def test_a_name_keeps_its_script_and_loses_its_tricks(typed, name):
    assert clean_name(typed) == name


@given(st.text(st.characters(exclude_categories=[])))
def test_a_clean_name_is_one_short_line_that_stays_as_it_is(typed):
    name = clean_name(typed)
    assert len(name) <= NAME_LIMIT
    assert len(name.splitlines()) <= 1
    assert clean_name(name.encode().decode()) == name
