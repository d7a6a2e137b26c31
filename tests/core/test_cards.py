import pytest

from game.core.cards import (
    ACE,
    ALL_CARDS,
    CARDS,
    HEARTS,
    NAMES,
    OF_SUIT,
    each,
    in_words,
    named,
    plural,
    rank_of,
    read_card,
    suit_of,
)


def test_cards_keep_the_numbers_that_records_rely_on():
    assert NAMES[:3] == ("2C", "3C", "4C")
    assert NAMES[12::13] == ("AC", "AD", "AH", "AS")
    assert len(set(NAMES)) == 52


def test_a_card_has_a_suit_and_a_rank():
    assert (suit_of(CARDS["AH"]), rank_of(CARDS["AH"])) == (HEARTS, ACE)


def test_the_suits_share_out_the_deck():
    assert sum(OF_SUIT) == ALL_CARDS == named(NAMES)
    assert [NAMES[card] for card in each(OF_SUIT[HEARTS])] == [f"{r}H" for r in "23456789TJQKA"]


@pytest.mark.parametrize(("word", "card"), [("ts", "TS"), ("10s", "TS"), ("2H", "2H")])
def test_a_card_is_read_in_any_case(word, card):
    assert read_card(word) == card


@pytest.mark.parametrize("word", ["", "T", "1s", "st", "tss", "100s"])
def test_other_words_are_not_cards(word):
    assert read_card(word) is None


def test_cards_have_names_in_words():
    assert (in_words("QH"), plural("6"), plural("T")) == ("queen of hearts", "sixes", "tens")
