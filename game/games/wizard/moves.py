"""Defines Wizard Poker's moves. `str(move)` writes one, and `read_move` reads it."""

import re
from dataclasses import dataclass
from typing import Literal

from game.core.errors import IllegalMove, quoted

Target = int | Literal["opponent", "self"]
"""A creature's id, or a player as the mover sees them."""


@dataclass(frozen=True, slots=True)
class Play:
    """Describes playing a card from the hand."""

    card: str
    target: Target | None = None

    def __str__(self) -> str:
        return f"play {self.card}" if self.target is None else f"play {self.card} {self.target}"


@dataclass(frozen=True, slots=True)
class Attack:
    """Describes an attack by one creature."""

    attacker: int
    target: Target

    def __str__(self) -> str:
        return f"attack {self.attacker} {self.target}"


@dataclass(frozen=True, slots=True)
class End:
    """Describes ending the turn."""

    def __str__(self) -> str:
        return "end"


Move = Play | Attack | End

END = End()

_ID = "#?([0-9]{1,9})"
_TARGET = f"(?:{_ID}|(opponent|self))"
_PLAY = re.compile(f"play ([a-z -]+?)(?: {_TARGET})?")
_ATTACK = re.compile(f"attack {_ID} {_TARGET}")


def read_move(text: str) -> Move:
    """Reads a move of the duel itself from lower-case text, without checking that it is legal."""
    if text == "end":
        return END
    if found := _PLAY.fullmatch(text):
        card, creature, player = found.groups()
        target = _target(creature, player) if creature or player else None
        return Play(card.replace(" ", "-"), target)
    if found := _ATTACK.fullmatch(text):
        attacker, creature, player = found.groups()
        return Attack(int(attacker), _target(creature, player))
    raise IllegalMove(
        f"{quoted(text)} is not a move. Moves look like play wisp, play fireball 3, "
        "attack 2 opponent or end."
    )


def _target(creature: str | None, player: str | None) -> Target:
    if creature:
        return int(creature)
    return "self" if player == "self" else "opponent"
