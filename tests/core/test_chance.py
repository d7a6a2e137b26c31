"""The stream of luck."""

import pytest

from game.core.chance import Chance, ForgetfulChance, fresh_seed
from game.core.errors import BadRecord

CARDS = list("abcdefghijklm")


def test_one_seed_gives_one_deal():
    assert Chance(1).shuffled(CARDS) == Chance(1).shuffled(CARDS) != Chance(2).shuffled(CARDS)
    assert sorted(Chance(1).shuffled(CARDS)) == CARDS


def test_an_outcome_depends_on_its_number_and_not_on_earlier_ones():
    one, other = Chance(1), Chance(1)
    first = one.shuffled(CARDS)
    other.pick(CARDS)
    assert one.shuffled(CARDS) == other.shuffled(CARDS) != first


@pytest.mark.parametrize("kind", [Chance, ForgetfulChance])
def test_a_stream_does_not_depend_on_the_others(kind):
    alone, mixed = Chance(1), kind(1)
    draws = [alone.shuffled(CARDS, "draw", 0) for _ in range(3)]
    for expected in draws:
        assert mixed.shuffled(CARDS) not in draws
        assert mixed.shuffled(CARDS, "draw", 1) not in draws
        assert mixed.shuffled(CARDS, "draw", 0) == expected
    assert len(mixed.outcomes) == (9 if kind is Chance else 0)


def test_a_stored_outcome_takes_its_place_in_its_stream():
    fresh, stored = Chance(1), Chance(1, [0, 0])
    for chance in (fresh, stored):
        chance.pick(CARDS, "draw"), chance.pick(CARDS, "steal")
    assert stored.shuffled(CARDS, "draw") == fresh.shuffled(CARDS, "draw")


def test_stored_outcomes_win_and_then_the_seed_goes_on():
    fresh, stored = Chance(1), Chance(1, [2, [1, 0]])
    fresh.pick("ab"), fresh.pick("ab")
    assert (stored.pick("abc"), stored.shuffled("ab")) == ("c", ["b", "a"])
    assert stored.shuffled(CARDS) == fresh.shuffled(CARDS)
    assert stored.outcomes[:2] == [2, [1, 0]]


@pytest.mark.parametrize("draw", [Chance.pick, Chance.shuffled])
@pytest.mark.parametrize("outcome", [-1, 3, [0, 1], [0, 1, 1], [1, 2, 3]])
def test_a_stored_outcome_must_fit(draw, outcome):
    with pytest.raises(BadRecord, match="Chance outcome 1 does not fit"):
        draw(Chance(1, [outcome]), "abc")


def test_a_fresh_seed_has_128_bits():
    assert max(fresh_seed() for _ in range(64)).bit_length() == 128
