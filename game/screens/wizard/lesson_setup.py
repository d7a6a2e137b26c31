"""Sets up the positions that lessons start from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from game.games.wizard.announcer import creature_view
from game.games.wizard.cards.deck_rules import DECK_SIZE
from game.games.wizard.cards.definitions import Card, CardSet, Effect, Starter
from game.games.wizard.engine.opening import EXTRA_LIFE
from game.games.wizard.engine.pieces import STARTING_LIFE, CreatureState
from game.games.wizard.engine.turns import OPENING_HAND
from game.games.wizard.view import Side, WizardView
from game.match import Match
from game.screens.base.lessons import LEARNER, Lesson

_CARDS = (
    Card("grave-rat", "barrow", 1, 2, 1, on_death=(Effect("draw", amount=1),)),
    Card("ember-imp", "ember", 2, 2, 1, ("haste",)),
    Card("thunderbolt", "sky", 2, on_play=(Effect("damage", "chosen creature", 5),)),
    Card("bone-page", "barrow", 3, 2, 2, ("shield",)),
    Card("lava-hound", "ember", 3, 3, 2, on_death=(Effect("damage", "opponent", 3),)),
    Card("salamander", "ember", 3, 3, 2, on_rally=(Effect("damage", "every enemy creature", 2),)),
    Card(
        "gargoyle",
        "sky",
        3,
        2,
        4,
        ("guard",),
        on_rally=(Effect("grant", "itself", keyword="shield"),),
    ),
    Card("fireball", "ember", 4, on_play=(Effect("damage", "chosen creature or player", 5),)),
    Card("sky-drake", "sky", 4, 4, 3, on_play=(Effect("damage", "chosen enemy creature", 2),)),
    Card("banshee", "barrow", 4, 3, 3, on_play=(Effect("discard", amount=1),)),
    Card("sky-whale", "sky", 8, 8, 8, ("guard",)),
)
_DECK = Starter("lesson", "For the lessons.", tuple(card.id for card in _CARDS[:10]))
LESSON_CARDS = CardSet(_CARDS, (_DECK,))
"""Lessons bring their own definitions, so that a changed card file can't break one."""
_DRAWS = ("sky-whale",) * 12
"""All that the learner can draw, so that no draw opens another way through a lesson."""


class Position(NamedTuple):
    """Describes a position on the learner's turn.

    Creatures are numbered from 1, the learner's first.
    """

    turn: int
    hand: Sequence[str] = ()
    own: Sequence[str] = ()
    theirs: Sequence[str] = ()
    their_life: int = STARTING_LIFE


@dataclass(frozen=True, kw_only=True)
class PositionLesson(Lesson):
    """Starts a lesson from a given position, instead of from moves."""

    position: Position

    def match(self, game: str) -> Match:
        turn, hand, own, theirs, their_life = self.position
        learner = replace(
            _side(turn, own, 1), energy=turn, hand_size=len(hand), deck_size=len(_DRAWS)
        )
        view: WizardView = replace(
            Match(game, self.seed, turn_seconds=0).view(LEARNER),
            to_act=(LEARNER,),
            cards=LESSON_CARDS,
            hand=tuple(hand),
            deck=_DRAWS,
            energy=turn,
            life=(STARTING_LIFE, their_life),
            sides=(learner, _side(turn - 1, theirs, 1 + len(own))),
            first=LEARNER,
            active=LEARNER,
            next_id=1 + len(own) + len(theirs),
        )
        return Match.from_view(view, self.seed)


@dataclass(frozen=True, kw_only=True)
class MulliganLesson(Lesson):
    """Starts a lesson at the mulligan of a learner who goes second."""

    hand: Sequence[str]
    draws: Sequence[str]
    """All that is left in the learner's deck."""

    def match(self, game: str) -> Match:
        side = replace(_side(0, (), 1), hand_size=OPENING_HAND, deck_size=DECK_SIZE - OPENING_HAND)
        view: WizardView = replace(
            Match(game, self.seed, turn_seconds=0, opening="even").view(LEARNER),
            to_act=(LEARNER,),
            cards=LESSON_CARDS,
            hand=tuple(self.hand),
            deck=tuple(sorted(self.draws)),
            life=(STARTING_LIFE + EXTRA_LIFE, STARTING_LIFE),
            sides=(replace(side, deck_size=len(self.draws)), replace(side, changed=0)),
            first=1 - LEARNER,
            active=LEARNER,
        )
        return Match.from_view(view, self.seed)


def _side(turns: int, table: Sequence[str], first_id: int) -> Side:
    states = (CreatureState.of(LESSON_CARDS[c], n, 0, False) for n, c in enumerate(table, first_id))
    creatures = tuple(replace(creature_view(state), fresh=False) for state in states)
    hand_size = 4
    return Side(
        ready=True,
        turns=turns,
        energy=0,
        creatures=creatures,
        hand_size=hand_size,
        deck_size=DECK_SIZE - hand_size - len(table),
        discard=(),
        known=(),
        seen=tuple(table),
        deck_list=None,
    )
