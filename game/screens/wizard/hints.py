"""Finds what a move of Wizard Poker wins, meets or loses, however its luck falls."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from game.coach import DECISIVE, Coach, Fact
from game.games.wizard.bots.forced_win import forced_win
from game.games.wizard.bots.lethal import lethal_line
from game.games.wizard.cards.deck_move import read_deck_move, starter_moves
from game.games.wizard.cards.definitions import name_of
from game.games.wizard.engine.pieces import CreatureState, Wizard
from game.games.wizard.engine.turns import Duel
from game.games.wizard.hidden_cards import imagine_duel
from game.games.wizard.moves import (
    END,
    Attack,
    AttackAll,
    Move,
    Play,
    Target,
    is_mulligan,
    read_move,
    read_mulligan,
)
from game.games.wizard.view import WizardView
from game.screens.base.game_ui import counted
from game.screens.wizard.text import does_more, listed, targeted_creature

TRIALS = 60
"""A move is made this often, and only what comes of it every time is a fact."""
MOST_NAMED = 2


class WizardCoach(Coach[WizardView]):
    def facts(self, view: WizardView, move: str) -> Iterator[Fact]:
        if view.first is not None and not view.in_mulligan:
            yield from _facts(view, read_move(move))

    def order(self, view: WizardView, move: str) -> str:
        return _worded(view, listed_move(view, move), as_order=True)

    def name(self, view: WizardView, move: str) -> str:
        return _worded(view, move, as_order=False)

    def remark(self, view: WizardView, move: str) -> str:
        if view.first is None:
            plans = {f"deck {starter.id}": starter.plan for starter in view.cards.starters}
            return plans[listed_move(view, move)]
        if not view.in_mulligan:
            return super().remark(view, move)
        if cards := read_mulligan(move, view.cards).cards:
            turn = min(view.cards[card].cost for card in cards)
            return f"{'They' if cards[1:] else 'It'} would wait until turn {turn} or later."
        return f"Its dearest card costs {max(view.cards[card].cost for card in view.hand)}."

    def when(self, view: WizardView) -> str:
        if view.active is None:
            return "Decks"
        return "Opening hand" if view.in_mulligan else f"Turn {view.sides[view.active].turns}"


def listed_move(view: WizardView, text: str) -> str:
    """Returns the move itself, or the starter most like the deck that a bot would bring."""
    if not text.startswith("deck "):
        return text
    wanted = Counter(read_deck_move(text, view.cards).deck)
    return str(
        max(starter_moves(view.cards), key=lambda each: (Counter(each.deck) & wanted).total())
    )


def _worded(view: WizardView, text: str, as_order: bool) -> str:
    def verb(order: str, name: str) -> str:
        return order if as_order else name

    if text.startswith("deck "):
        deck = "a built deck" if "," in text else name_of(text.split()[1])
        return f"{verb('Bring', 'bringing')} {deck}"
    if is_mulligan(text):
        cards = read_mulligan(text, view.cards).cards
        which = listed(cards) if len(cards) <= MOST_NAMED + 1 else counted(len(cards), "card")
        keep = f"{verb('Keep', 'keeping')} this hand"
        return f"{verb('Change', 'changing')} {which}" if cards else keep
    match read_move(text):
        case AttackAll():
            return f"{verb('Attack', 'attacking')} with all"
        case Play(card, target):
            aim = "" if target is None else f" on {_target(view, target)}"
            return f"{verb('Play', 'playing')} {name_of(card)}{aim}"
        case Attack(attacker, target):
            fight = f"{_target(view, target)} with {_target(view, attacker)}"
            return f"{verb('Attack', 'attacking')} {fight}"
    return verb("End your turn", "ending the turn")


def _target(view: WizardView, target: Target) -> str:
    if creature := targeted_creature(view, target):
        is_theirs = creature in view.sides[1 - (view.seat or 0)].creatures
        return f"{'their ' * is_theirs}{name_of(creature.card)}"
    return "yourself" if target == "self" else "the wizard"


def _facts(view: WizardView, move: Move | AttackAll) -> Iterator[Fact]:
    rng = Random(0)
    now = imagine_duel(view, rng)
    seat, steps = now.active, now.all_out_attack() if isinstance(move, AttackAll) else [move]
    trials = [_after(now, steps) for _ in range(TRIALS)]
    if all(_has_won(trial, seat) for trial in trials):
        yield Fact("wins", 3 * DECISIVE, "wins the duel")
    elif all(_has_won(trial, 1 - seat) for trial in trials):
        yield Fact("loses", -3 * DECISIVE, "loses the duel")
    elif any(trial.over for trial in trials):
        return
    elif move == END:
        yield from _unused(now)
        yield from _defence(now, trials, ends_turn=True)
    elif line := _finish(now, steps):
        words = f"starts a line that wins this turn, in {counted(len(line), 'more move')}"
        yield Fact("lethal", 2 * DECISIVE, words, tuple(map(str, line)))
    else:
        if steps[0] == _first_of_forced_win(view):
            yield Fact(
                "wins next", 1.5 * DECISIVE, "starts a sure win, by your next turn at latest"
            )
        yield from _defence(now, trials, ends_turn=trials[0].turn_is_spent)
        yield from _fights(now, trials)
        yield from _gains(now, trials)
        if isinstance(move, Play) and does_more(view, view.cards[move.card]):
            yield Fact("outnumbered", 9, "earns its bonus, since you are outnumbered")


def _after(duel: Duel, moves: Sequence[Move]) -> Duel:
    """Returns the duel after the moves, as far as they stay legal."""
    after = duel.copy()
    for move in moves:
        if after.over or move not in after.moves():
            break
        after.act(move)
    return after


def _has_won(duel: Duel, seat: int) -> bool:
    return duel.wizards[1 - seat].life <= 0 < duel.wizards[seat].life


def _finish(now: Duel, steps: Sequence[Move]) -> list[Move] | None:
    """Returns the moves that win this turn after these, without a card that is yet to be seen."""
    blind = now.copy()
    blind.mover.deck.clear()
    blind.defender.hand.clear()
    line = lethal_line(_after(blind, steps))
    if line and all(_has_won(_after(now, [*steps, *line]), now.active) for _ in range(TRIALS)):
        return line
    return None


@lru_cache(1)
def _first_of_forced_win(view: WizardView) -> Move | None:
    duel = imagine_duel(view, Random(0))
    line = forced_win(duel, view.sides[1 - duel.active]).line
    return line[0] if line else None


def _defence(now: Duel, trials: Sequence[Duel], ends_turn: bool) -> Iterator[Fact]:
    """Says whether the creatures on their side of the table could win in their next turn."""
    threats = _threats(trials, now.active)
    if threats == {True} and ends_turn:
        yield Fact("allows lethal", -DECISIVE, "leaves their creatures enough to win next turn")
    elif threats == {False} and _threats([now] * TRIALS, now.active) == {True}:
        yield Fact("stops lethal", DECISIVE, "stops their creatures from winning next turn")


def _threats(duels: Sequence[Duel], seat: int) -> set[bool]:
    """Says of each way in which their next turn may begin whether they win it without a card."""
    turns = (_after(duel, [END] * (duel.active == seat)) for duel in duels)
    distinct = {_table(turn): turn for turn in turns}.values()
    for turn in distinct:
        turn.mover.hand.clear()
    return {_has_won(t, 1 - seat) if t.over else lethal_line(t) is not None for t in distinct}


def _table(duel: Duel) -> tuple[object, ...]:
    creatures = [(c.seat, c.card.id, c.attack, c.life, c.guard, c.shield) for c in duel.creatures()]
    return *(wizard.life for wizard in duel.wizards), *creatures


def _fights(now: Duel, trials: Sequence[Duel]) -> Iterator[Fact]:
    """Says which creatures leave each side, if that is the same every time."""
    gone = {
        tuple(tuple(_gone(side, trial)) for side in (now.defender, now.mover)) for trial in trials
    }
    if len(gone) > 1:
        return
    theirs, own = gone.pop()
    about, gain = ([c.id for c in theirs], [c.id for c in own]), _worth(theirs) - _worth(own)
    if theirs and not own:
        yield Fact(
            "fight", 10 + gain, f"removes {_named(theirs)}, and costs you no creature", about
        )
    elif theirs and gain:
        trade = f"trades your {_named(own)} for their {'bigger' if gain > 0 else 'smaller'}"
        yield Fact("fight", 5 * (gain > 0) + gain, f"{trade} {_named(theirs)}", about)
    elif own and not theirs:
        yield Fact("fight", gain - 5, f"costs you {_named(own)}, and removes none of theirs", about)


def _gone(side: Wizard, trial: Duel) -> Iterator[CreatureState]:
    staying = {creature.id for creature in trial.wizards[side.seat].table}
    return (creature for creature in side.table if creature.id not in staying)


def _worth(creatures: Sequence[CreatureState]) -> int:
    return sum(creature.attack + creature.life for creature in creatures)


def _named(creatures: Sequence[CreatureState]) -> str:
    return creatures[0].card.name if len(creatures) == 1 else f"{len(creatures)} creatures"


def _gains(now: Duel, trials: Sequence[Duel]) -> Iterator[Fact]:
    """Says what the move does to each wizard's life, and adds to the seat's table and hand."""
    changes = [
        (
            now.defender.life - trial.defender.life,
            trial.mover.life - now.mover.life,
            len(now.mover.deck) - len(trial.mover.deck),
            sum(c.attack for c in trial.mover.table) - sum(c.attack for c in now.mover.table),
            sum(c.life for c in trial.mover.table) - sum(c.life for c in now.mover.table),
        )
        for trial in trials
    ]
    damage, healing, drawn, attack, life = (
        column[0] if len(set(column)) == 1 else 0 for column in zip(*changes, strict=True)
    )
    if damage > 0:
        left = now.defender.life - damage
        yield Fact(
            "damage", 1 + damage, f"takes them from {now.defender.life} life to {left}", left
        )
    if healing:
        words = f"{'gains' if healing > 0 else 'costs'} you {abs(healing)} life"
        yield Fact("life", healing / 2, words, healing)
    if drawn:
        yield Fact("draws", 3 * drawn, f"draws {counted(drawn, 'card')}", drawn)
    if attack > 0 and life > 0:
        spent = ", with all your energy" * (now.mover.energy > 0 == trials[0].mover.energy)
        words = f"adds {attack} attack and {life} life to your table{spent}"
        yield Fact("builds", (attack + life) * 0.8, words, (attack, life))


def _unused(now: Duel) -> Iterator[Fact]:
    if blows := now.all_out_attack():
        damage = sum(creature.attack for creature in now.mover.table if creature.ready)
        words = f"leaves {counted(len(blows), 'attack')} on the wizard unused, for {damage} damage"
        yield Fact("idle attacks", -2 - damage, words, damage)
    if bodies := [now.cards[play.card] for play in now.plays() if now.cards[play.card].is_creature]:
        card = max(bodies, key=lambda card: card.cost)
        words = f"leaves {now.mover.energy} energy unspent, enough for {card.name}"
        yield Fact("idle energy", -2 - 2 * card.cost, words, card.id)
