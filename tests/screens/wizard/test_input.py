import pytest

from game.screens.base.errors import BadPick
from game.screens.wizard.input import EndTurnGuard, WizardInput
from tests.screens.wizard.positions import match_with

RAT, BOLT, FIREBALL, WHALE = (f"hand 0 {index}" for index in range(4))


@pytest.fixture
def game_input():
    match = match_with(
        4,
        hand=("sky-whale", "fireball", "thunderbolt", "grave-rat"),
        own=("banshee", "ember-imp"),
        theirs=("gargoyle", "salamander"),
    )
    return WizardInput(match.view(0), match.legal(0))


def test_the_hand_lies_cheapest_first_and_only_affordable_cards_glow(game_input):
    assert list(game_input.hand.values()) == ["grave-rat", "thunderbolt", "fireball", "sky-whale"]
    assert game_input.playable() == [RAT, BOLT, FIREBALL]


def test_a_card_with_no_target_is_played_by_one_press(game_input):
    assert game_input.press(RAT) == "play grave-rat"


def test_a_spell_waits_for_its_target_and_a_second_press_puts_it_back(game_input):
    assert (game_input.press(FIREBALL), game_input.held) == (None, FIREBALL)
    assert game_input.press("wizard 1") == "play fireball opponent"
    assert (game_input.press(FIREBALL), game_input.held) == (None, None)


def test_only_a_guard_lights_up_for_an_attacker(game_input):
    assert game_input.targets("creature 1") == {"creature 3": "attack 1 3"}


def test_pressing_another_attacker_picks_it_instead(game_input):
    game_input.press("creature 1")
    assert (game_input.press("creature 2"), game_input.held) == (None, "creature 2")


def test_an_enemy_cannot_be_picked_first(game_input):
    with pytest.raises(BadPick, match="First pick"):
        game_input.press("creature 3")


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
def test_a_drag_plays_waits_or_is_dropped(game_input, source, place, move, held):
    assert (game_input.drop(source, place), game_input.held) == (move, held)


def test_the_way_to_an_attack_first_puts_back_a_held_spell(game_input):
    game_input.press(BOLT)
    assert game_input.next_press("attack 1 3") == BOLT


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
    guard = EndTurnGuard()
    guard.note_move(1, 10.0)
    assert guard.allows(turn, began, now, has_other_moves) is allowed
