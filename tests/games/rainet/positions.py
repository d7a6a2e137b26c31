"""Reaches Rai-Net positions by playing moves."""

import json
from itertools import count
from pathlib import Path

from game import Match

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text())["positions"]
SETUPS = ("LVLVLVLV", "VLLVLLVV")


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
