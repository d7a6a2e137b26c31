"""Finds positions for Wizard Poker's puzzles, in `easy` bots' duels with random decks.

The opponent's life is set to the most that the turn can deal for sure, so no point is to spare.
"""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game import Match, bot
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.deck_move import Bring
from game.games.wizard.cards.deck_rules import DECK_SIZE, MOST_COPIES
from game.games.wizard.cards.definitions import Card
from game.games.wizard.engine.pieces import STARTING_LIFE
from game.games.wizard.moves import END, Move, Play
from game.games.wizard.puzzles import Turn, WizardPuzzle, takes_hidden_cards
from game.games.wizard.view import WizardView
from game.search.forced_goal import OutOfEffort, PlanSearch
from tools.puzzles.miner import Source

MOST_EFFORT = 5000
LEAST_LIFE = 4
MOVES = range(8, 19)
"""Legal moves at the start. Fewer make no puzzle, and more make too long a search."""
HOLDS_BACK = 0.5
"""How often a bot keeps a spell that it would play. Else its hand would soon be empty."""
HASTY_DECKS = 0.2
"""The share of decks that may give haste, which would otherwise be half of all the puzzles."""


def positions(seed: int) -> Iterator[WizardPuzzle]:
    rng, match = Random(seed), Match("wizard", seed, turn_seconds=0)
    bots = [bot("wizard", "easy", seed=2 * seed + seat) for seat in (0, 1)]
    for seat in (0, 1):
        match.play(seat, str(_deck(rng)))
    mover = None
    while match.to_act:
        (seat,) = match.to_act
        view, legal = match.view(seat), match.legal(seat)
        if not all(side.deck_size for side in view.sides):
            return
        if seat != mover and len(legal) in MOVES and (puzzle := _at_its_limit(view)):
            yield puzzle
        if seat != mover:
            kept = {card for card in sorted(set(view.hand)) if _holds_back(view.cards[card], rng)}
        mover, hand = seat, tuple(card for card in view.hand if card not in kept)
        match.play(seat, bots[seat].choose(replace(view, hand=hand), legal))


def _holds_back(card: Card, rng: Random) -> bool:
    return not card.is_creature and rng.random() < HOLDS_BACK


def _deck(rng: Random) -> Bring:
    has_haste = rng.random() < HASTY_DECKS
    cards = [
        card.id
        for card in card_set().all
        if not takes_hidden_cards(card) and (has_haste or not _gives_haste(card))
    ]
    return Bring(tuple(sorted(rng.sample(cards * MOST_COPIES, DECK_SIZE))))


def _gives_haste(card: Card) -> bool:
    return any(effect.keyword == "haste" for effect in card.on_play)


def _with_life(view: WizardView, life: int) -> WizardPuzzle:
    lives = (life, view.life[1]) if view.seat else (view.life[0], life)
    return WizardPuzzle(replace(view, life=lives))


def _at_its_limit(view: WizardView) -> WizardPuzzle | None:
    if len(view.hand) < 3 or not all(side.creatures and side.turns > 3 for side in view.sides):
        return None
    conjured = (creature.card for each in view.sides for creature in each.creatures)
    if any(takes_hidden_cards(view.cards[card]) for card in conjured):
        return None
    best = None
    for life in range(max(LEAST_LIFE, _plain_damage(view) + 1), STARTING_LIFE + 1):
        puzzle = _with_life(view, life)
        try:
            if not PlanSearch(puzzle.seat, MOST_EFFORT // 2).plan(puzzle.knowledge(puzzle.view)):
                break
        except OutOfEffort:
            return None
        best = puzzle
    return best


def _plain_damage(view: WizardView) -> int:
    """Return what a turn of obvious moves deals."""
    puzzle = _with_life(view, 2 * STARTING_LIFE)
    duel = puzzle.knowledge(puzzle.view).duel
    duel.pick = lambda items, *stream: items[0]
    while not duel.over and (move := Turn(duel, puzzle.luck).moves()[0]) != END:
        duel.act(move)
    return 2 * STARTING_LIFE - duel.defender.life


def theme(turn: Turn, move: Move) -> str:
    """Name the first card that is played, or else the haste that the turn is about."""
    if any(map(_gives_haste, turn.duel.mover.hand)):
        return "haste"
    return move.card if isinstance(move, Play) else "attack"


SOURCE = Source(positions, theme, MOST_EFFORT, shortest=3, longest_proof=5000)
