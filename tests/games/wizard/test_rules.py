"""The rules of the duel, one by one."""

import pytest

from game import IllegalMove, Match
from game.core.rules import Clock
from game.games.wizard import view as told
from game.games.wizard.cards.deck_move import Bring
from game.games.wizard.moves import END, Attack, Play, read_move
from game.games.wizard.view import Spot
from game.match import events_of, rules_of
from tests.games.wizard.positions import CARDS, game_updates, played, position, refusal, side, table

OWN_DECK = tuple(sorted([card.id for card in CARDS.all[:10]] * 2))


def opening(seed=1, **options):
    return played(Match("wizard", seed=seed, **options), "deck wildfire", "deck stargazer")


def test_both_seats_first_owe_a_deck():
    match = Match("wizard")
    assert match.to_act == (0, 1)
    assert match.legal(1) == [
        "deck wildfire",
        "deck overgrowth",
        "deck last-rites",
        "deck stargazer",
    ]
    match.play(1, "deck Last Rites")
    assert match.to_act == (0,)


def test_any_legal_deck_may_be_brought():
    match = played(Match("wizard"), str(Bring(OWN_DECK)))
    assert match.view(0).sides[0].deck_list == OWN_DECK


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (str(Bring(OWN_DECK[1:])), "A deck needs 20 cards, and this one has 19. Add 1."),
        ("deck 2 tonic, 3 wisp", "Entry 2: 3 copies of Wisp are too many: the limit is 2."),
        ("deck 2 wsip, 2 tonic", "Entry 1: There is no card called 'wsip'. The nearest is Wisp."),
        ("end", "First choose a deck: a starter (wildfire, overgrowth, last-rites, stargazer)"),
    ],
)
def test_a_bad_deck_is_refused(move, message):
    assert refusal(Match("wizard"), move).startswith(message)


def test_the_duel_opens_with_twenty_life_five_cards_and_a_first_draw():
    view = opening().view(None)
    first, second = view.sides[view.first], view.sides[1 - view.first]
    assert (view.life, view.to_act) == ((20, 20), (view.first,))
    assert (first.hand_size, first.deck_size, first.energy) == (6, 14, 1)
    assert (second.hand_size, second.deck_size, second.energy) == (5, 15, 0)


def test_chance_picks_who_goes_first():
    assert {opening(seed).view(0).first for seed in range(10)} == {0, 1}


def test_energy_is_the_number_of_turns_begun_up_to_ten():
    match, energies = opening(), []
    seat = match.to_act[0]
    for _ in range(12):
        energies.append(match.view(seat).energy)
        played(match, "end", "end")
    assert energies == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]


def test_an_empty_deck_costs_five_life_a_turn():
    match = played(position(their_deck=[]), "end")
    assert events_of(match, None) == (told.TurnBegan(1, 10, 10), told.Fatigued(1, 5))
    assert match.view(0).life == (20, 15)


def test_fatigue_can_lose_the_duel_before_any_trigger():
    match = played(position(theirs=["bog-king"], their_deck=[], life=(20, 5)), "end")
    assert game_updates(match) == ["TurnBegan", "Fatigued", "DuelEnded"]
    assert (match.scores, match.winners) == ((1, 0), (0,))


def test_an_effect_draws_nothing_from_an_empty_deck():
    view = played(position(["spellbook"], deck=["wisp"]), "play spellbook").view(0)
    assert (view.hand, view.life) == (("wisp",), (20, 20))


def test_a_spell_is_paid_for_and_discarded():
    match = played(position(["fireball"]), "play fireball self")
    assert (match.view(0).energy, match.view(0).life) == (6, (15, 20))
    assert side(match, 0).discard == ("fireball",)


def test_a_creature_attacks_from_its_next_turn_once_a_turn():
    match = played(position(["crocodile"]), "play crocodile")
    assert match.legal(0) == ["end"]
    played(match, "end", "end", "attack 1 opponent")
    assert match.view(0).life == (20, 14)
    assert refusal(match, "attack 1 opponent") == "Crocodile has already attacked this turn."


def test_creatures_strike_at_the_same_moment_and_damage_stays():
    match = played(position([], ["spider"], ["crocodile"]), "attack 1 2", "end", "end")
    assert (table(match, 0), table(match, 1)) == ([], ["crocodile 6/3"])
    assert side(match, 0).discard == ("spider",)


def test_guards_must_be_attacked_first_but_do_not_stop_spells():
    match = position(["matchstick"], ["wisp"], ["snail", "wisp", "gargoyle"])
    assert [move for move in match.legal(0) if "attack" in move] == ["attack 1 2", "attack 1 4"]
    assert {"play matchstick 3", "play matchstick opponent"} <= set(match.legal(0))


def test_a_blow_of_nothing_leaves_a_shield_whole():
    match = played(position([], ["bone-page"], ["beehive"]), "attack 1 2")
    assert table(match, 0) == ["bone-page 3/2 shield"]


def test_attack_never_falls_below_zero():
    match = played(position(["hex-doll"], [], ["beehive"]), "play hex-doll 1")
    assert table(match, 1) == ["beehive 0/3"]


def test_the_turn_ends_with_the_energy_once_nothing_can_attack():
    match = played(position(["wisp"], ["spider"], energy=1), "play wisp")
    assert match.legal(0) == ["attack 1 opponent", "end"]
    assert played(match, "attack 1 opponent").to_act == (1,)


def test_strict_energy_ends_the_turn_with_attacks_unmade():
    match = position(["wisp"], ["spider"], energy=1, strict_energy=True)
    assert played(match, "play wisp").to_act == (1,)


def test_energy_gained_by_the_last_card_keeps_the_turn():
    match = played(position(["moonstone"], energy=1, strict_energy=True), "play moonstone")
    assert (match.to_act, match.view(0).energy) == ((0,), 3)


def test_one_effect_that_takes_both_lives_is_a_draw():
    match = played(position(["volcano"], life=(3, 2)), "play volcano")
    assert (match.scores, match.winners) == ((0.5, 0.5), (0, 1))
    assert events_of(match, 0)[-1] == told.DuelEnded(None)


def test_nothing_resolves_after_a_loss():
    match = played(position(["comet"], [], ["lava-hound"], life=(1, 8)), "play comet")
    assert game_updates(match) == ["Played", "Damaged", "DuelEnded"]
    assert match.winners == (0,)


def test_the_active_players_death_trigger_wins_the_race():
    match = played(position([], ["lava-hound"], ["lava-hound"], life=(3, 3)), "attack 1 2")
    assert (match.winners, match.view(0).life) == ((0,), (3, 0))


def test_triggers_resolve_for_the_active_player_first_and_the_oldest_first():
    match = position([], ["grave-rat"] * 2, ["grave-rat"] * 2, their_hand=["volcano"])
    events = events_of(played(match, "end", "play volcano"), None)
    assert [e.source.creature for e in events if isinstance(e, told.Triggered)] == [3, 4, 1, 2]


def test_the_dead_are_discarded_before_anything_can_choose_them():
    match = position(["volcano"], ["sporeling", "wisp", "sky-whale"])
    assert table(played(match, "play volcano"), 0) == ["sky-whale 9/4 guard"]


def test_a_chain_is_told_in_the_order_that_it_resolves():
    match = position(["matchstick"], ["powder-keg"], ["bone-page", "lava-hound"])
    keg, page, hound = Spot(0, 1, "powder-keg"), Spot(1, 2, "bone-page"), Spot(1, 3, "lava-hound")
    events = events_of(played(match, "play matchstick 1"), None)
    assert [e.creature.card if isinstance(e, told.Died) else e for e in events] == [
        told.Played(0, "matchstick", 1, True, keg),
        told.Damaged(keg, 2, 0),
        "powder-keg",
        told.Triggered(keg, "on_death"),
        told.ShieldPopped(page),
        told.Damaged(hound, 2, 0),
        "lava-hound",
        told.Triggered(hound, "on_death"),
        told.Damaged(Spot(0), 3, 17),
    ]


def test_a_creature_with_nothing_to_aim_at_skips_its_effect():
    match = position(["sky-drake", "scythe"])
    assert match.legal(0) == ["play sky-drake", "end"]
    assert game_updates(played(match, "play sky-drake")) == ["Played", "Entered"]


def test_equal_numbers_are_not_outnumbered():
    match = played(position(["snail"], ["wisp"], ["wisp"]), "play snail")
    assert table(match, 0) == ["wisp 1/1", "snail 1/3 guard"]


@pytest.mark.parametrize("removal", ["scythe", "whirlwind"])
def test_a_summoned_creature_vanishes_when_it_leaves(removal):
    match = played(position([removal], ["beehive"]), "end", "end", f"play {removal} 2")
    assert (match.view(0).hand, side(match, 0).discard) == (("fire-ant",), (removal,))


def test_nothing_is_summoned_or_revived_onto_a_full_table():
    match = position(["cauldron", "shovel"], ["spider"] * 7, discard=["wisp"])
    assert table(played(match, "play cauldron", "play shovel"), 0) == ["spider 2/2"] * 7
    assert side(match, 0).discard == ("wisp", "cauldron", "shovel")


def test_a_charmed_creature_waits_a_turn_and_dies_on_its_new_side():
    match = played(position(["vampire", "matchstick", "wisp"], [], ["spider"]), "play vampire 1")
    assert not side(match, 0).creatures[1].ready
    assert side(played(match, "play matchstick 1"), 0).discard == ("matchstick", "spider")


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("play tonic", "You have no Tonic in your hand."),
        ("play tonik", "There is no card called 'tonik'. The nearest is Tonic."),
        ("play comet", "Comet costs 10 energy, and you have 5."),
        ("play wisp 1", "Wisp takes no target."),
        ("play sky drake", "Choose an enemy creature for Sky Drake."),
        ("play sky-drake 1", "Choose an enemy creature for Sky Drake."),
        ("play scythe opponent", "Choose a creature for Scythe."),
        ("attack 3 1", "Attack with a creature of your own."),
        ("attack 2 3", "Beehive has no attack, so it can't fight."),
        ("attack 1 2", "Attack the opponent or one of their creatures."),
        ("attack 1 self", "Attack the opponent or one of their creatures."),
        ("attack 1 opponent", "Snail has guard and must be attacked first."),
    ],
)
def test_a_refusal_says_why(move, message):
    hand = ["comet", "wisp", "sky-drake", "scythe"]
    assert refusal(position(hand, ["spider", "beehive"], ["snail"], energy=5), move) == message


def test_a_spell_needs_its_target_and_a_creature_needs_room():
    assert refusal(position(["scythe"]), "play scythe") == (
        "Scythe needs a creature to aim at, and there is none."
    )
    assert refusal(position(["wisp"], ["wisp"] * 7), "play wisp") == (
        "Your side of the table is full: it holds 7 creatures."
    )


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (Play("wisp"), "play wisp"),
        (Play("sky-drake", 12), "play sky-drake 12"),
        (Play("fireball", "self"), "play fireball self"),
        (Attack(3, "opponent"), "attack 3 opponent"),
        (END, "end"),
    ],
)
def test_typed_moves_and_their_text_go_both_ways(move, text):
    assert (str(move), read_move(text)) == (text, move)


def test_the_clock_runs_from_the_first_turn_to_the_end():
    assert rules_of(Match("wizard")).clock() is None
    assert rules_of(opening(turn_seconds=0)).clock() is None
    match = opening()
    first = match.to_act[0]
    assert rules_of(match).clock() == Clock(first, 120, 1, "end")
    assert rules_of(played(match, "end")).clock() == Clock(1 - first, 120, 2, "end")
    match.resign(0)
    assert rules_of(match).clock() is None


def test_a_second_deck_is_refused_once_the_duel_has_begun():
    match = opening()
    with pytest.raises(IllegalMove, match="is not a move"):
        match.play(match.to_act[0], "deck wildfire")


def test_a_copy_of_a_duel_plays_on_silently_and_alone():
    match = position(["fireball"], ["spider"], ["bone-page"])
    before = match.view(0), events_of(match, 0)
    twin = rules_of(match).duel.copy()
    twin.play(Attack(1, 2))
    twin.play(Play("fireball", "opponent"))
    assert (twin.defender.life, twin.mover.table) == (15, [])
    assert (match.view(0), events_of(match, 0)) == before


def test_attack_all_sends_each_ready_creature_at_the_opponent_as_one_move():
    mine = ["tadpole 2/1", "beehive", "tadpole 3/1", "tadpole 5/1"]
    match = played(position(["tadpole"], mine, ["tadpole"]), "attack 4 opponent", "play tadpole")
    played(match, "attack all")
    assert match.view(0).life == (20, 10)
    assert game_updates(match) == ["Attacked", "Damaged"] * 2
    assert (match.to_act, match.legal(0)) == ((0,), ["end"])
    assert refusal(match, "attack all") == "None of your creatures can attack now."


def test_attack_all_stops_at_the_winning_blow():
    match = played(position(mine=["tadpole 3/1"] * 3, life=(20, 5)), "attack all")
    assert (match.view(0).life, match.winners) == ((20, -1), (0,))
    assert game_updates(match) == [*["Attacked", "Damaged"] * 2, "DuelEnded"]


def test_attack_all_ends_a_turn_that_has_no_energy_left():
    match = played(position(mine=["tadpole 3/1"] * 2, energy=0), "attack all")
    assert (match.view(0).life, match.to_act) == ((20, 14), (1,))


def test_a_guard_forbids_attack_all():
    match = position(mine=["tadpole"] * 2, theirs=["snail"])
    assert refusal(match, "attack all") == "Snail has guard and must be attacked first."
