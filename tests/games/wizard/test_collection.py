"""What a player owns at the start, and earns."""

import json
from collections import Counter

import pytest

from game.games.wizard.cards.collection import (
    owned_after,
    ownership_faults,
    rewards,
    starting_collection,
)
from game.games.wizard.cards.deck_filling import filled
from game.games.wizard.cards.deck_rules import deck_faults
from tests.games.wizard.positions import CARDS, FIRST_CARDS, FIRST_RELEASE


def test_the_starter_decks_are_owned_and_a_dozen_cards_are_not():
    owned = starting_collection(CARDS)
    assert [ownership_faults(starter.cards, owned) for starter in CARDS.starters] == [[]] * 4
    assert len(CARDS.all) - len(owned) >= 12


def test_wins_open_new_cards_first_and_in_the_end_two_of_everything():
    unowned, earned = set(CARDS.by_id) - set(starting_collection(CARDS)), rewards(CARDS)
    assert earned[0] == "candle"
    assert set(earned[: len(unowned)]) == unowned
    assert owned_after(len(earned), CARDS) == dict.fromkeys(CARDS.by_id, 2)


def test_any_number_of_wins_owns_all_that_it_owned_in_the_first_release():
    earned, then = json.loads((FIRST_RELEASE / "rewards.json").read_text()), Counter()
    for starter in FIRST_CARDS.starters:
        then |= Counter(starter.cards)
    for wins in range(len(earned) + 3):
        assert owned_after(wins, CARDS) == then + Counter(earned[:wins])
        assert owned_after(wins, FIRST_CARDS) == owned_after(wins, CARDS)


def test_a_deck_of_the_first_release_is_still_legal_and_owned():
    assert set(FIRST_CARDS.by_id) <= set(CARDS.by_id)
    for deck in (starter.cards for starter in FIRST_CARDS.starters):
        assert deck_faults(deck, CARDS) + ownership_faults(deck, owned_after(0, CARDS)) == []


@pytest.mark.parametrize("wins", [0, 40])
@pytest.mark.parametrize("begun", [(), ("sky-whale", "tempest"), CARDS.starters[0].cards[1:]])
def test_filling_keeps_what_was_chosen_and_adds_only_owned_copies(begun, wins):
    owned = owned_after(wins, CARDS)
    deck = filled(begun, owned, CARDS)
    assert Counter(begun) <= Counter(deck)
    assert deck_faults(deck, CARDS) + ownership_faults(deck, owned) == []


def test_filling_follows_the_realm_and_adds_the_costs_that_are_missing():
    dear = ("crocodile", "moss-golem") * 2
    deck = filled(dear, owned_after(0, FIRST_CARDS), FIRST_CARDS)
    added = [FIRST_CARDS[card] for card in (Counter(deck) - Counter(dear)).elements()]
    assert Counter(card.realm for card in added).most_common(1)[0][0] == "fen"
    assert sum(card.cost <= 3 for card in added) >= 10


def test_copies_that_are_not_owned_are_named():
    assert ownership_faults(["wisp", "wisp", "comet", "tonic"], {"wisp": 1, "tonic": 2}) == [
        "You own 1 Wisp, and this deck uses 2.",
        "You have not earned Comet yet.",
    ]


def test_every_fault_of_a_deck_is_named():
    assert deck_faults(["wisp"] * 3 + ["comit"], CARDS) == [
        "3 copies of Wisp are too many: the limit is 2.",
        "There is no card called 'comit'. The nearest is Comet.",
        "A deck needs 20 cards, and this one has 4. Add 16.",
    ]
