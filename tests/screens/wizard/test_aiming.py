import pytest

from game.screens.base.errors import BadPick
from game.screens.wizard.input import Aiming, EndGuard
from tests.screens.wizard.positions import staged

RAT, BOLT, FIREBALL, WHALE = (f"hand 0 {index}" for index in range(4))


@pytest.fixture
def aiming():
    match = staged(
        4,
        hand=("sky-whale", "fireball", "thunderbolt", "grave-rat"),
        own=("banshee", "ember-imp"),
        theirs=("gargoyle", "salamander"),
    )
    return Aiming(match.view(0), match.legal(0))


def test_the_hand_lies_cheapest_first_and_only_affordable_cards_glow(aiming):
    assert list(aiming.hand.values()) == ["grave-rat", "thunderbolt", "fireball", "sky-whale"]
    assert aiming.playable() == [RAT, BOLT, FIREBALL]


def test_a_card_with_no_target_is_played_by_one_press(aiming):
    assert aiming.press(RAT) == "play grave-rat"


def test_a_spell_waits_for_its_target_and_a_second_press_puts_it_back(aiming):
    assert (aiming.press(FIREBALL), aiming.held) == (None, FIREBALL)
    assert aiming.press("wizard 1") == "play fireball opponent"
    assert (aiming.press(FIREBALL), aiming.held) == (None, None)


def test_only_a_guard_lights_up_for_an_attacker(aiming):
    assert aiming.targets("creature 1") == {"creature 3": "attack 1 3"}


def test_pressing_another_attacker_picks_it_instead(aiming):
    aiming.press("creature 1")
    assert (aiming.press("creature 2"), aiming.held) == (None, "creature 2")


def test_an_enemy_cannot_be_picked_first(aiming):
    with pytest.raises(BadPick, match="First pick"):
        aiming.press("creature 3")


@pytest.mark.parametrize(
    ("source", "place", "move", "held"),
    [
        (RAT, "table", "play grave-rat", None),
        (RAT, "creature 3", "play grave-rat", None),
        (RAT, BOLT, None, None),
        (RAT, None, None, None),
        (BOLT, "creature 4", "play thunderbolt 4", None),
        (BOLT, "table", None, BOLT),
        (BOLT, None, None, None),
        ("creature 1", "creature 3", "attack 1 3", None),
        ("creature 1", "table", None, None),
    ],
)
def test_a_drag_plays_waits_or_is_dropped(aiming, source, place, move, held):
    assert (aiming.drop(source, place), aiming.held) == (move, held)


def test_the_way_to_an_attack_first_puts_back_a_held_spell(aiming):
    aiming.press(BOLT)
    assert aiming.next_press("attack 1 3") == BOLT


@pytest.mark.parametrize(
    ("turn", "began", "now", "has_other_moves", "allowed"),
    [
        (1, 10.0, 10.1, True, True),
        (2, 10.0, 10.5, False, False),
        (2, 10.0, 11.0, False, True),
        (2, 10.0, 12.0, True, False),
        (2, 10.0, 12.6, True, True),
        (2, 30.0, 30.5, True, False),
        (2, 30.0, 31.0, True, True),
    ],
)
def test_a_new_turn_cannot_be_ended_at_once(turn, began, now, has_other_moves, allowed):
    guard = EndGuard()
    guard.note_move(1, 10.0)
    assert guard.allows(turn, began, now, has_other_moves) is allowed
