import pytest

from game.search.win_chance_from_totals import chance_to_win


def chances(totals, deals_left):
    return [chance_to_win(totals, seat, 2, deals_left) for seat in range(len(totals))]


def test_at_the_end_the_highest_totals_share_the_win():
    assert chances([3, 7, 7, -1], 0) == [0, 0.5, 0.5, 0]


def test_level_totals_have_even_chances():
    assert chances([4, 4, 4, 4], 3) == [0.25] * 4


def test_a_lead_of_one_deviation_is_as_good_as_the_bell_curve_says():
    assert chances([2 * 2**0.5, 0], 1) == pytest.approx([0.84, 0.16], abs=0.03)


def test_a_lead_counts_for_more_as_the_end_nears():
    assert 0.25 < chances([5, 0, 0, 0], 9)[0] < chances([5, 0, 0, 0], 1)[0] < 1


def test_huge_totals_do_not_overflow():
    assert chances([2_000_000, -2_000_000], 1) == [1, 0]
