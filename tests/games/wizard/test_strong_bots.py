"""`hard` and `expert` plan whole turns, and `expert` minds the reply."""

from random import Random

import pytest
from msgspec.structs import replace

from game import Match, bot
from game.games.wizard.bots import strong
from game.games.wizard.bots.evaluation import log_odds
from game.games.wizard.bots.features import spendable
from game.games.wizard.bots.turn_planner import plans
from game.games.wizard.cards.collection import ownership_faults, starting_collection
from game.games.wizard.cards.searched_decks import LISTS, searched_decks
from game.games.wizard.hidden_cards import Memory, imagine_duel
from game.lab.one_game import SimulatedGame
from game.match import rules_of
from game.screens.wizard.lesson_setup import LESSON_CARDS
from tests.games.wizard.positions import CARDS, FIRST_CARDS, played, position, random_duel, table
from tests.games.wizard.test_bots import LETHAL, turn
from tools.benchmarks.ladder.wizard import PairedPlan

both_levels = pytest.mark.parametrize("level", ["hard", "expert"])


def weigh(match, *moves):
    return bot("wizard", "expert", seed=1).weigh(match.view(match.to_act[0]), list(moves))


@both_levels
@pytest.mark.parametrize("name", LETHAL)
def test_a_lethal_line_is_taken(name, level):
    match = position(**LETHAL[name])
    turn(match, level)
    assert match.winners == (0,)


@both_levels
def test_a_spell_and_an_attack_combine_to_survive(level):
    match = position(["matchstick"], ["banshee"], ["crocodile 9/6"], energy=1, life=(5, 20))
    turn(match, level)
    assert table(match, 1) == []


@both_levels
def test_a_creature_attacks_before_its_own_volcano_kills_it(level):
    match = position(["volcano"], ["wisp"], ["crocodile", "banshee", "banshee"], energy=5)
    assert turn(match, level) == ["attack 1 opponent", "play volcano"]


@both_levels
def test_with_strict_energy_the_attacks_come_before_the_last_card(level):
    match = position(["crocodile"], ["banshee"], energy=6, strict_energy=True)
    assert turn(match, level) == ["attack 1 opponent", "play crocodile"]


def test_expert_heals_out_of_reach_of_a_card_that_it_knows_of():
    def chosen(known):
        piles = {"deck": ["wisp"] * 10, "their_deck": ["wisp"] * 10, "their_hand": [known]}
        match = position(["tonic", "crocodile"], energy=6, life=(8, 6), **piles)
        # With ten cards seen and ten in the deck, the known card is the whole hand.
        rules_of(match).announcer.memories[1] = Memory((known,), FIRST_CARDS.starters[0].cards[:10])
        return turn(match, "expert")[0]

    assert chosen("comet") == "play tonic"
    assert chosen("candle") == "play crocodile"


def test_expert_does_not_gamble_when_it_is_winning():
    match = position(["cursed-dice"], ["sky-whale"], ["wisp"], energy=1)
    view, legal = match.view(0), match.legal(0)
    moves = {bot("wizard", "expert", seed=seed).choose(view, legal) for seed in range(8)}
    assert "play cursed-dice" not in moves


@both_levels
def test_each_searched_deck_is_brought_and_needs_no_earned_card(level):
    brought = set()
    for seed in range(30):
        match = Match("wizard")
        match.play(0, bot("wizard", level, seed).choose(match.view(0), match.legal(0)))
        brought.add(match.view(0).sides[0].deck_list)
    assert len(brought) == len(LISTS)
    assert brought == set(searched_decks(CARDS))
    assert not any(ownership_faults(deck, starting_collection(CARDS)) for deck in brought)


def test_with_a_set_that_lacks_their_cards_the_searched_decks_give_way_to_a_starter():
    view = replace(Match("wizard").view(0), cards=LESSON_CARDS)
    assert bot("wizard", "expert").choose(view, ["deck lesson"]) == "deck lesson"


def test_a_card_that_the_network_does_not_know_counts_by_its_figures():
    ogre = replace(CARDS["sky-whale"], id="ogre")
    cards = replace(CARDS, all=(*CARDS.all, ogre))
    assert turn(position(["ogre"], cards=cards, energy=8), "expert") == ["play ogre"]


def test_against_guards_the_chance_falls_with_each_card_fewer_in_the_deck():
    def odds(cards_left):
        cards = FIRST_CARDS.starters[3].cards
        piles = {"deck": cards[:cards_left], "discard": cards[cards_left:-1]}
        piles |= {"their_deck": cards[:3], "their_discard": cards[3:-1]}
        match = position([], ["sky-whale"], ["sky-whale"], cards=CARDS, **piles)
        duel = rules_of(match).duel
        duel.mover.turns = duel.defender.turns = 12
        return log_odds([(duel, 0)])[0]

    assert odds(0) < odds(1) < odds(2) < odds(3) < odds(5)
    # Played out, the duel is lost with two cards left, and won with five.
    assert odds(2) < -1
    assert odds(5) > 0


@both_levels
def test_the_last_cards_are_not_drawn_when_that_loses_the_race_against_empty_decks(level):
    piles = {"deck": ["snail"] * 2, "their_deck": ["snail"], "cards": CARDS}
    match = position(["spellbook"], ["coffin"], ["coffin"], life=(10, 10), **piles)
    assert turn(match, level) == ["end"]


def test_expert_keeps_to_its_plan_until_the_position_is_not_the_one_that_it_expected(monkeypatch):
    def start():
        return position(["bone-page", "gargoyle", "snail"], ["wisp", "spider"], ["wisp"], energy=5)

    def next_move(match):
        return expert.choose(match.view(0), match.legal(0))

    searches, expert, match = [], bot("wizard", "expert", seed=1), start()
    monkeypatch.setattr(strong, "plans", lambda *given: searches.append(1) or plans(*given))
    first = next_move(match)
    played(match, first)
    played(match, next_move(match))
    assert len(searches) == 1
    undone = start()
    played(undone, next_move(undone))
    assert len(searches) == 2


def test_spendable_energy_is_what_some_cards_cost_together():
    wizard = rules_of(position(["crocodile", "banshee", "bone-page"])).duel.mover
    assert [spendable(wizard, energy) for energy in (2, 5, 8, 10)] == [0, 4, 7, 10]


def test_a_win_weighs_all_and_a_loss_nothing():
    match = position(["fireball"], [], ["crocodile 9/9"], life=(5, 5))
    prospects = weigh(match, "play fireball opponent", "play fireball self", "end")
    assert prospects == pytest.approx([1, 0, 0], abs=1e-6)


def test_a_move_is_weighed_with_the_best_that_can_follow_it():
    match = position(["fireball"], ["spider"], life=(20, 7))
    assert weigh(match, "attack 1 opponent") == pytest.approx([1])


def test_every_deck_weighs_the_same():
    assert weigh(Match("wizard"), "deck wildfire", "deck 2 wisp, 1 tonic") == [0.5, 0.5]


def test_any_move_of_a_duel_with_odd_decks_can_be_weighed():
    rng = Random(1)
    for step, match in enumerate(random_duel(seed=5)):
        if match.to_act and step % 8 == 0:
            [prospect] = weigh(match, rng.choice(match.legal(match.to_act[0])))
            assert 0 <= prospect <= 1


@both_levels
def test_the_opponents_deck_and_hand_change_no_move(level):
    turns = []
    for deck in ("wildfire", "stargazer"):
        match = played(Match("wizard", seed=3), "deck overgrowth", f"deck {deck}", *["end"] * 8)
        if match.to_act == (1,):
            played(match, "end")
        turns.append(turn(match, level))
    assert turns[0] == turns[1] != ["end"]


def test_past_the_deadline_a_plan_is_one_step_long():
    duel = imagine_duel(position(["bone-page", "banshee", "spider"]).view(0), Random(1))
    assert max(len(plan.moves) for plan in plans(duel, 3)) == 3
    assert max(len(plan.moves) for plan in plans(duel, 3, out_of_time=lambda: True)) == 1


def test_past_the_deadline_expert_tries_no_reply(monkeypatch):
    monkeypatch.setattr(strong, "outcomes", lambda *_: pytest.fail("It tried a reply."))
    match = position(["bone-page", "gargoyle"], energy=3)
    expert = bot("wizard", "expert", seed=1)
    expert.deadline = 0
    assert expert.choose(match.view(0), match.legal(0)) in ("play bone-page", "play gargoyle")


def test_in_the_ladder_the_bots_swap_decks():
    plan = PairedPlan.of("wizard", ["random", "easy"], 8, 1, {})
    trials = [SimulatedGame(plan, number) for number in range(8)]
    for trial in trials:
        trial.play()
    decks = [tuple(trial.rules.deck_lists) for trial in trials]
    assert decks[0::2] == decks[1::2]
    assert len(set(decks)) > 1
