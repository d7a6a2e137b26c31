"""Reaches Rai-Net positions by playing moves."""

import json
from itertools import count
from pathlib import Path

from game import Match, bot
from game.games.rainet.moves import read_move
from game.match import rules_of

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text())["positions"]
SETUPS = ("LVLVLVLV", "VLLVLLVV")

# Both sides have links on files a to d and viruses on e to h. The bot is seat 0.
SORTED_SETUPS = ("LLLLVVVV", "LLLLVVVV")
THREE_LINKS = "a1-srv b1-srv c1-srv"
THREE_VIRUSES = "h1-h8 h8-g8 g8-f8 f8-h1"
ENEMY_HAS_THREE_LINKS = "a8-srv b8-srv c8-srv"


def opening(*moves, setups=SETUPS, first=0, **options):
    for seed in count():
        match = Match("rainet", seed=seed, **options)
        for seat, setup in enumerate(setups):
            match.play(seat, f"setup {setup}")
        if match.to_act == (first,):
            break
    for move in moves:
        match.play(match.to_act[0], move)
    return match


def reach(vector):
    return opening(
        *vector["moves"], setups=vector["setups"], first=vector["first"], **vector["options"]
    )


def named(name):
    return next(vector for vector in VECTORS if vector["name"] == name)


def match_with(*journeys, ours=(), theirs=(), **options):
    """A match with seat 0 to move, after cards leap to their places and terminal cards are used."""
    match = opening(setups=SORTED_SETUPS, **options)
    rules = rules_of(match)

    def force(seat, move):
        rules.position.turn = seat
        rules.apply(seat, move)

    for leap in map(read_move, " ".join(journeys).split()):
        force(rules.position.cards[1] >> leap.square & 1, leap)
    for seat, moves in enumerate((ours, theirs)):
        for move in moves:
            force(seat, read_move(move))
    rules.position.turn = rules.position.quiet_turns = 0
    return match


def choices(match, level="expert", seeds=3):
    view, legal = match.view(0), match.legal(0)
    return {bot("rainet", level, seed).choose(view, legal) for seed in range(seeds)}
