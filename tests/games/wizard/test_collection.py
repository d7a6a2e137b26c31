"""What a player owns at the start, and earns."""

from game.games.wizard.cards.collection import next_reward, ownership_faults, starting_collection
from game.games.wizard.cards.deck_rules import deck_faults
from tests.games.wizard.positions import CARDS


def test_the_starter_decks_are_owned_and_a_dozen_cards_are_not():
    owned = starting_collection(CARDS)
    assert [ownership_faults(starter.cards, owned) for starter in CARDS.starters] == [[]] * 4
    assert len(CARDS.all) - len(owned) >= 12


def test_wins_open_new_cards_first_and_in_the_end_two_of_everything():
    owned, rewards = starting_collection(CARDS), []
    unowned = set(CARDS.by_id) - set(owned)
    while reward := next_reward(owned, CARDS):
        owned[reward] += 1
        rewards.append(reward)
    assert rewards[0] == "candle"
    assert set(rewards[: len(unowned)]) == unowned
    assert owned == dict.fromkeys(CARDS.by_id, 2)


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
