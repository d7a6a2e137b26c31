"""Typed options, as a program gives them and as a person types them."""

from typing import Annotated

import pytest

from game.core.options import YES_OR_NO, Option, Options
from game.games import GAMES


class Sample(Options, frozen=True):
    rounds: Annotated[int | None, Option("Rounds", "", range(1, 4), automatic=True)] = None
    wild: Annotated[bool, Option("Wild", "", YES_OR_NO)] = False
    swap: Annotated[str, Option("Swap", "", ("fair", "none"))] = "fair"


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        *[("rounds", text, 1) for text in ("1", " 01 ", "\N{FULLWIDTH DIGIT ONE}")],
        *[("rounds", text, None) for text in ("auto", "None")],
        *[("wild", text, True) for text in ("1", "TRUE", "yes", "On")],
        *[("wild", text, False) for text in ("0", "false", "no", "off")],
        ("swap", "None", "none"),
    ],
)
def test_typed_text_becomes_the_value_that_was_meant(name, text, value):
    assert repr(Sample.read({name: text})) == repr(Sample(**{name: value}))


@pytest.mark.parametrize("text", ["", "0", "4", "1.0", "-1", "yes", "9" * 5000], ids=len)
def test_typed_text_that_means_nothing_names_what_is_valid(text):
    with pytest.raises(ValueError, match="rounds must be a whole number from 1 to 3") as caught:
        Sample.read({"rounds": text})
    assert len(str(caught.value)) < 120


@pytest.mark.parametrize(
    "values", [{"rounds": True}, {"rounds": 1.0}, {"wild": 1}, {"wild": None}, {"swap": []}]
)
def test_a_value_must_have_the_right_type(values):
    with pytest.raises(ValueError, match="must be"):
        Sample.of(values)


def test_an_unknown_option_names_the_known_ones():
    with pytest.raises(ValueError, match=r"'turns'\. This game's options: rounds, wild, swap\."):
        Sample.read({"turns": "1"})


def test_a_menu_lists_captioned_choices():
    menus = [list(map(option.caption, option.choices)) for option in Sample.described().values()]
    assert menus == [["Auto", "1", "2", "3"], ["Off", "On"], ["Fair", "None"]]


def test_a_table_is_sized_only_by_an_option_that_was_not_given():
    presidents = GAMES["presidents"]
    assert presidents.sized({"rounds": 2}, 7) == presidents.options(players=7, rounds=2)
    assert presidents.sized({"players": 4}, 7) is None
    assert GAMES["rainet"].sized({}, 3) is None
