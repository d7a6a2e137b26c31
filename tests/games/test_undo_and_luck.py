"""No move, and so no undo, changes the cards to come."""

import json
from collections import Counter
from random import Random

import pytest

from game import Match
from game.games.wizard.cards.deck_move import Bring
from game.match import rules_of
from tests.games.playing import random_move
from tests.games.wizard.positions import CARDS, FIRST_WILDFIRE, played, position, table

EFFECTS_OF_LUCK = {"conjure", "discard", "draw", "revive", "steal"}
LUCKY_CARDS = sorted(
    card.id
    for card in CARDS.all
    if any(
        effect.do in EFFECTS_OF_LUCK or str(effect.to).startswith("random")
        for effect in (*card.on_play, *card.on_rally, *card.on_turn, *card.on_death)
    )
)


def undone(match):
    """The match before its last move, from a record without that move and its luck."""
    record = json.loads(match.record())
    last = max(number for number, step in enumerate(record["steps"]) if "move" in step)
    return Match.from_record(json.dumps(record | {"steps": record["steps"][:last]}))


def wander(match, seed, undo_share):
    """Yields the match after each random move, some of which are then undone."""
    rng = Random(seed)
    while match.to_act:
        match.play(*random_move(match, rng))
        yield match
        if rng.random() < undo_share:
            match = undone(match)


def next_draws(match):
    """By seat, what is drawn next if both only end their turns."""
    before = [match.view(seat).deck for seat in (0, 1)]
    played(match, "end", "end")
    return [Counter(before[seat]) - Counter(match.view(seat).deck) for seat in (0, 1)]


def test_the_same_cards_are_drawn_after_fire_ant_is_undone():
    match = played(Match("wizard", seed=1), FIRST_WILDFIRE, FIRST_WILDFIRE)
    played(match, "end", "end", "play ember-imp", "end")
    played(match, "play fire-ant")
    assert "chance" in json.loads(match.record())["steps"][-1]
    after_undo = undone(match)
    assert next_draws(match) == next_draws(after_undo)


@pytest.mark.parametrize("card", LUCKY_CARDS)
def test_a_seats_draws_do_not_depend_on_any_move(card):
    played_it = False
    for seed in range(6):
        others = Random(seed).sample([other.id for other in CARDS.all if other.id != card], 9)
        deck = str(Bring(tuple(sorted([card, *others] * 2))))
        opening = played(Match("wizard", seed=seed), deck, deck).record()
        decks_left = {}
        for way in range(3):
            for match in wander(Match.from_record(opening), way, undo_share=0.03):
                for seat, wizard in enumerate(rules_of(match).duel.wizards):
                    left = [card.id for card in wizard.deck]
                    assert decks_left.setdefault((seat, len(left)), left) == left
            played_it |= f"play {card}" in match.record()
    assert played_it


@pytest.mark.parametrize("first", ["magpie", "banshee", "spellbook", "night-owl"])
def test_an_effect_is_not_rolled_again_by_other_luck_before_it(first):
    for seed in range(10):
        alone, later = (
            position([first, "cauldron"], their_hand=["wisp", "tonic"], seed=seed) for _ in range(2)
        )
        played(alone, "play cauldron")
        played(later, f"play {first}", "play cauldron")
        assert table(later, 0)[-1] == table(alone, 0)[-1]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("rainet", {"quiet_limit": 20}),
        ("bob9", {}),
        ("presidents", {"players": 3, "rounds": 3}),
        ("callbreak", {"deals": 2}),
        ("callbreak", {"deals": 2, "rules": "standard"}),
    ],
)
def test_later_deals_do_not_depend_on_any_move(game, options):
    for seed in range(4):
        luck = []
        for way in range(3):
            *_, match = wander(Match(game, seed=seed, **options), way, undo_share=0.03)
            luck.append(rules_of(match).chance.outcomes)
        longest = max(luck, key=len)
        assert longest
        assert all(outcomes == longest[: len(outcomes)] for outcomes in luck)
