"""Builds small positions, in which it is seat 0's turn, and reads them back.

A position has the first release's cards unless it is given others, so that a rebalancing changes no
test of the rules or the bots.
"""

from random import Random

import pytest
from msgspec.structs import replace

from game import IllegalMove, Match
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.deck_move import Bring
from game.games.wizard.engine.pieces import CreatureState
from game.match import events_of, rules_of
from game.record import read_record, write_record
from tools.environment import ROOT

CARDS = card_set()
FIRST_RELEASE = ROOT / "tests" / "released" / "0.1.0"
FIRST_CARDS = Match.from_record((FIRST_RELEASE / "wizard.json").read_text()).view(None).cards
FIRST_WILDFIRE = str(Bring(FIRST_CARDS.starters[0].cards))
FILLER = "fire-ant"


def position(hand=(), mine=(), theirs=(), *, energy=10, life=(20, 20), seed=1, **piles):
    """Creatures get ids from 1, `mine` first. One is "wisp", or "wisp 3/4" with other figures."""
    cards, strict_energy = piles.pop("cards", FIRST_CARDS), piles.pop("strict_energy", False)
    record = read_record(Match("wizard", seed=seed, strict_energy=strict_energy).record())
    match = Match.from_record(write_record(replace(record, appendix=cards)))
    match.play(0, "deck wildfire")
    match.play(1, "deck wildfire")
    duel = rules_of(match).duel
    duel.active = 0
    piles["hand"] = hand
    for wizard, table, prefix in zip(duel.wizards, (mine, theirs), ("", "their_"), strict=True):
        wizard.life, wizard.turns, wizard.energy = life[wizard.seat], 9, 0
        for pile, default in {"hand": (), "deck": [FILLER] * 5, "discard": ()}.items():
            setattr(wizard, pile, [cards[card] for card in piles.pop(prefix + pile, default)])
        for written in table:
            wizard.table.append(_creature(cards, written, duel.next_id, wizard.seat))
            duel.next_id += 1
    assert not piles
    duel.mover.energy = energy
    return match


def _creature(cards, written, number, seat):
    card, _, figures = written.partition(" ")
    state = CreatureState.of(cards[card], number, seat, summoned=False)
    state.fresh = False
    if figures:
        state.attack, state.life = map(int, figures.split("/"))
        state.full_life = max(state.life, state.full_life)
    return state


def played(match, *moves):
    for move in moves:
        match.play(match.to_act[0], move)
    return match


def table(match, seat):
    creatures = match.view(None).sides[seat].creatures
    return [_written(creature) for creature in creatures]


def _written(creature):
    keywords = [word for word in ("guard", "shield", "haste") if getattr(creature, word)]
    return " ".join([creature.card, f"{creature.attack}/{creature.life}", *keywords])


def side(match, seat):
    return match.view(None).sides[seat]


def game_updates(match):
    return [type(event).__name__ for event in events_of(match, None)]


def refusal(match, move):
    with pytest.raises(IllegalMove) as error:
        match.play(match.to_act[0], move)
    return str(error.value)


def random_deck(rng):
    return tuple(sorted(rng.sample([card.id for card in CARDS.all] * 2, 20)))


def random_duel(seed):
    """One match with random decks, yielded at its opening and after each random move."""
    options = {"strict_energy": seed % 5 == 0, "opening": "even" if seed % 2 else "original"}
    match, rng = Match("wizard", seed=seed, **options), Random(seed)
    yield match
    for seat in (0, 1):
        match.play(seat, str(Bring(random_deck(rng))))
        yield match
    while match.to_act:
        legal = match.legal(match.to_act[0])
        # Ending seldom lets the tables fill and the dear cards be played.
        played(match, rng.choice(legal[:-1] * 3 + legal[-1:]))
        yield match
