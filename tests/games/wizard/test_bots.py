"""`normal` takes a lethal line, trades well and spends its energy."""

from random import Random

import pytest

from game import bot
from game.games.wizard.bots.lethal import lethal_line
from game.games.wizard.hidden_cards import imagine_duel
from tests.games.wizard.positions import position, table


def turn(match, level="normal"):
    """Lets a bot play seat 0's turn, and gives its moves."""
    moves, player = [], bot("wizard", level, seed=1)
    while match.to_act == (0,):
        moves.append(player.choose(match.view(0), match.legal(0)))
        match.play(0, moves[-1])
    return moves


LETHAL = {
    "burn": {"hand": ["fireball", "matchstick", "crocodile"], "energy": 6, "life": (20, 7)},
    "clear the guard with the small one": {
        "mine": ["crocodile", "spider"],
        "theirs": ["snail 1/2", "lich"],
        "life": (20, 6),
    },
    "buff before attacking": {"hand": ["war-drum", "crocodile"], "mine": ["wisp"], "life": (20, 9)},
    "kill its own hound": {
        "hand": ["thunderbolt"],
        "mine": ["lava-hound"],
        "theirs": ["wisp"],
        "life": (20, 6),
    },
    "gain energy": {"hand": ["moonstone", "fireball"], "energy": 2, "life": (20, 5)},
    "replay a hasty creature": {"hand": ["whirlwind"], "mine": ["war-boar"], "life": (20, 8)},
    "leave the rest to fatigue": {
        "mine": ["crocodile"],
        "theirs": ["lich"],
        "their_deck": [],
        "life": (20, 11),
    },
    "attack before the last energy": {
        "hand": ["fireball"],
        "mine": ["spider"],
        "energy": 4,
        "strict_energy": True,
        "life": (20, 7),
    },
    "play a creature for the drum, from a big hand": {
        "hand": ["war-drum", "lava-hound", "night-owl", "crocodile", "tempest", "whirlwind"],
        "mine": ["hornet", "hornet", "hornet", "mummy"],
        "theirs": ["bone-page", "banshee", "flytrap"],
        "life": (20, 13),
    },
    "through two guards on a full table": {
        "hand": ["matchstick", "fireball", "anvil"],
        "mine": ["crocodile", "spider", "banshee", "wisp", "lich", "bog-king", "ember-imp"],
        "theirs": ["snail", "gargoyle", "wisp", "spider", "lich"],
        "life": (20, 24),
    },
}


@pytest.mark.parametrize("name", LETHAL)
def test_normal_takes_a_lethal_line(name):
    match = position(**LETHAL[name])
    turn(match)
    assert match.winners == (0,)


@pytest.mark.parametrize(
    "given",
    [
        {"hand": ["spellbook"], "deck": ["fireball"] * 2, "life": (20, 5)},
        {"hand": ["cursed-dice"], "mine": ["lich"], "theirs": ["snail", "wisp"], "life": (20, 5)},
        {"hand": ["volcano"], "life": (3, 3)},
    ],
)
def test_a_draw_or_a_gamble_is_not_a_lethal_line(given):
    assert lethal_line(imagine_duel(position(**given).view(0), Random(1))) is None


def test_normal_takes_a_good_trade_and_declines_a_bad_one():
    assert turn(position([], ["crocodile"], ["banshee"])) == ["attack 1 2", "end"]
    assert turn(position([], ["spider"], ["crocodile"])) == ["attack 1 opponent", "end"]
    assert turn(position([], ["spider"], ["sky-whale"])) == ["end"]


def test_normal_spends_its_energy_on_two_cards_rather_than_one_dearer():
    match = position(["sky-drake", "bone-page", "gargoyle"], energy=6)
    assert sorted(turn(match)) == ["play bone-page", "play gargoyle"]


def test_normal_plays_its_creatures_before_it_raises_them():
    assert turn(position(["sunflower", "spider"], energy=6)) == ["play spider", "play sunflower"]


def test_normal_gains_energy_only_to_use_it():
    assert turn(position(["moonstone", "crocodile"], energy=4))[-1] == "play crocodile"
    assert turn(position(["moonstone", "comet"], energy=4)) == ["end"]


def test_normal_gives_up_a_creature_to_survive():
    match = position([], ["crocodile"], ["ember-imp 9/1"], life=(8, 7))
    turn(match)
    assert table(match, 1) == []


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_does_not_aim_a_spell_at_its_own_side(level):
    assert turn(position(["scythe"], ["beehive"]), level) == ["end"]
