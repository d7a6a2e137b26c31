"""`expert` finds a win that takes two turns, and believes none that a reply could spoil."""

from random import Random

import pytest

from game.games.wizard.bots.forced_win import forced_win
from game.games.wizard.bots.lethal import most_damage
from game.games.wizard.bots.turn_planner import after_moves
from game.games.wizard.engine.turns import Duel
from game.games.wizard.hidden_cards import Memory, imagine_duel
from game.games.wizard.moves import END
from game.match import rules_of
from tests.games.wizard.positions import CARDS, position
from tests.games.wizard.test_bots import turn

LUCKY = {"magpie", "banshee", "cauldron", "shovel", "mummy", "lich", "cursed-dice"}
SURE = [
    card.id
    for card in CARDS.all
    if card.id not in LUCKY
    and not any("random" in str(each.to) for all in card.triggers.values() for each in all)
]
"""The cards that need no luck."""


def endgame(*sides, their_hand=(), seen=(), known=True, turns=9, **rest):
    match = position(*sides, their_hand=their_hand, cards=CARDS, **{"their_deck": [], **rest})
    rules_of(match).announcer.memories[1] = Memory(tuple(their_hand) * known, tuple(seen))
    for wizard in rules_of(match).duel.wizards:
        wizard.turns = turns
    return match


def proof(match):
    view = match.view(0)
    line = forced_win(imagine_duel(view, Random(1)), view.sides[1]).line
    return line if line is None else [str(move) for move in line]


def wins_by_brute_force(duel, turns):
    """Tries every order of every move, in a duel without luck. Seat 0 has so many turns left."""
    if duel.over:
        return duel.wizards[0].life > 0
    if duel.active == 1 and not turns:
        return False

    def wins_after(move):
        after = duel.copy()
        after.act(move)
        return wins_by_brute_force(after, turns - (move == END and duel.active == 0))

    return (all if duel.active else any)(map(wins_after, duel.moves()))


def test_in_small_endgames_it_agrees_with_brute_force_and_expert_keeps_the_win():
    wins_in_two = 0
    creatures = [card for card in SURE if CARDS[card].life]
    for seed in range(120):
        rng = Random(seed)
        match = endgame(
            *(rng.choices(cards, k=n) for cards, n in ((SURE, 2), (creatures, 1), (creatures, 1))),
            their_hand=rng.choices(SURE, k=1),
            deck=rng.choices(SURE, k=seed % 2),
            life=(rng.randint(6, 15), rng.randint(11, 20)),
            energy=4,
            turns=4,
            strict_energy=seed % 5 == 0,
        )
        duel = rules_of(match).duel
        is_won = wins_by_brute_force(duel.copy(), turns=2)
        assert (proof(match) is not None) == is_won, seed
        if is_won and not wins_by_brute_force(duel.copy(), turns=1):
            wins_in_two += 1
            turn(match, "expert")
            assert wins_by_brute_force(duel.copy(), turns=1), seed
    assert wins_in_two >= 15


def test_burn_wins_in_two_only_if_no_card_that_may_be_drawn_can_spoil_it():
    spoilers = ["tonic", "banshee", "magpie", "crypt-bat"] * 2
    given = {"life": (20, 15), "energy": 4, "turns": 3, "their_deck": ["wisp"]}
    assert proof(endgame(["fireball"] * 2, seen=spoilers, **given)) == ["play fireball opponent"]
    for possible in spoilers[:3]:
        seen = [card for card in spoilers if card != possible]
        assert proof(endgame(["fireball"] * 2, seen=seen, **given)) is None


@pytest.mark.parametrize(("known", "expected"), [(True, ["attack 1 opponent"]), (False, None)])
def test_a_card_in_hand_is_harmless_only_if_it_is_known_to_be(known, expected):
    match = endgame([], ["crocodile"], their_hand=["wisp"], known=known, life=(20, 20))
    assert proof(match) == expected


@pytest.mark.parametrize(("deck", "is_won"), [(["fireball"], True), (["fireball", "wisp"], False)])
def test_a_draw_counts_only_if_every_card_of_the_deck_would_do(deck, is_won):
    assert (proof(endgame(deck=deck, life=(20, 15))) == []) == is_won


def test_a_search_says_whether_it_gave_up():
    def verdict(life, effort):
        view = endgame(["fireball", "wisp"], ["crocodile"], life=(20, life)).view(0)
        return forced_win(imagine_duel(view, Random(1)), view.sides[1], effort=effort)

    assert verdict(life=25, effort=1) == (None, True)
    assert verdict(life=25, effort=3000).line is not None
    assert verdict(life=99, effort=3000) == (None, False)


def test_a_roll_counts_if_it_wins_however_it_falls():
    def with_guards(*guards):
        return proof(endgame(["cursed-dice", "ember-imp"], [], guards, life=(1, 7), deck=[]))

    assert with_guards("snail") is not None
    assert with_guards("snail", "wisp") is None


def test_no_turn_with_war_drum_deals_more_than_the_bound_that_prunes_the_search():
    def least_life(duel):
        moves = [] if duel.over else [move for move in duel.moves() if move != END]
        return min([duel.defender.life, *(least_life(after_moves(duel, [m])) for m in moves)])

    creatures = [card for card in SURE if CARDS[card].life]
    for seed in range(40):
        rng = Random(seed)
        hand = ["war-drum", "shovel" if seed % 2 else rng.choice(SURE)]
        mine, discard = rng.choices(creatures, k=1), rng.choices(creatures, k=1)
        duel = rules_of(endgame(hand, mine, discard=discard, deck=[], life=(20, 50))).duel
        duel.mover.table[0].fresh = seed % 3 > 0
        assert 50 - least_life(duel) <= most_damage(duel) < 50, seed


def test_a_plan_that_healing_spoils_is_dropped_without_a_long_search(monkeypatch):
    copies, copy = [], Duel.copy
    monkeypatch.setattr(Duel, "copy", lambda duel: copies.append(1) or copy(duel))
    hand = ["fireball", "fireball", "thunderbolt", "grave-rat", "lava-hound"]
    given = {"their_hand": ["wisp"] * 6, "known": False, "life": (20, 14), "energy": 6, "turns": 6}
    assert proof(endgame(hand, [], ["flytrap"], their_deck=["wisp"] * 9, **given)) is None
    assert len(copies) < 1000
