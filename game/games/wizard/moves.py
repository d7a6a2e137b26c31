"""Defines Wizard Poker's moves. `str(move)` writes one, and `read_move` reads it."""

import re
from dataclasses import dataclass
from typing import Literal

from game.core.errors import IllegalMove, quoted
from game.games.wizard.cards.definitions import CardSet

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
class AttackAll:
    """Describes an attack on the opponent by every ready creature. It is not listed as legal."""

    def __str__(self) -> str:
        return "attack all"


@dataclass(frozen=True, slots=True)
class End:
    """Describes ending the turn."""

    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True, slots=True)
class Mulligan:
    """Describes changing some cards of the opening hand, or keeping them all."""

    cards: tuple[str, ...]
    """In alphabetical order."""

    def __str__(self) -> str:
        return f"mulligan {', '.join(self.cards)}" if self.cards else "keep"


Move = Play | Attack | End

ATTACK_ALL = AttackAll()
END = End()
KEEP = Mulligan(())

_ID = "#?([0-9]{1,9})"
_TARGET = f"(?:{_ID}|(opponent|self))"
_PLAY = re.compile(f"play ([a-z -]+?)(?: {_TARGET})?")
_ATTACK = re.compile(f"attack {_ID} {_TARGET}")


def read_move(text: str) -> Move | AttackAll:
    """Reads a move of the duel itself from lower-case text, without checking that it is legal."""
    if text == "end":
        return END
    if text in ("attack all", "attack all opponent"):
        return ATTACK_ALL
    if found := _PLAY.fullmatch(text):
        card, creature, player = found.groups()
        target = _target(creature, player) if creature or player else None
        return Play(card.replace(" ", "-"), target)
    if found := _ATTACK.fullmatch(text):
        attacker, creature, player = found.groups()
        return Attack(int(attacker), _target(creature, player))
    if is_mulligan(text):
        raise IllegalMove("Cards can be changed only before the first turn of an even opening.")
    raise IllegalMove(
        f"{quoted(text)} is not a move. Moves look like play wisp, play fireball 3, "
        "attack 2 opponent or end."
    )


def is_mulligan(text: str) -> bool:
    return text.partition(" ")[0] in ("keep", "mulligan")


def read_mulligan(text: str, known: CardSet) -> Mulligan:
    """Reads `keep`, or `mulligan` and its cards, between which the commas may be left out."""
    if text == "keep":
        return KEEP
    word, *words = text.replace(",", " ").split() or [""]
    if word != "mulligan" or not words:
        raise IllegalMove(
            "First keep your hand, or name the cards to change, as in mulligan comet, sky-whale."
        )
    cards: list[str] = []
    for word in words:
        if cards and f"{cards[-1]}-{word}" in known:
            cards[-1] += f"-{word}"
        else:
            cards.append(word)
    return Mulligan(tuple(sorted(cards)))


def _target(creature: str | None, player: str | None) -> Target:
    if creature:
        return int(creature)
    return "self" if player == "self" else "opponent"
