"""Keeps each card's public record, which is all that the network remembers of a game."""

import numpy as np

from game.games.rainet.bots.network import simulator as sim
from game.games.rainet.bots.network.layout import CARDS, FADE, OFF, Array, Habit, Verb

HABITS = len(Habit)


def play_and_record(before: sim.Games, action: Array) -> sim.Games:
    """Plays an action in each game, as `simulator.play` does, and adds it to the habits."""
    after = sim.play(before, action)
    habits = recorded(
        before.habits, conduct(before, action, after), after.shuffled ^ before.shuffled
    )
    return after._replace(habits=habits)


def recorded(habits: Array, added: Array, just_shuffled: Array) -> Array:
    """Adds a turn's conduct. The two cards of a 404 set their record aside, and begin anew."""
    habits = habits.copy()
    habits[..., :8, Habit.RECENT] *= FADE
    habits[..., :HABITS] += added
    if just_shuffled.any():
        habits[just_shuffled, HABITS:] = habits[just_shuffled, :HABITS]
        habits[just_shuffled, :HABITS] = 0
    return habits


def conduct(before: sim.Games, action: Array, after: sim.Games) -> Array:
    """Returns what each card was seen to do in one turn, as [games, 16, HABITS]."""
    verb, card, argument = sim.decode(action)
    reach = sim.reach_of(before)
    own = (CARDS < 8) & (after.square < OFF)
    was, now = sim.threatened(before, reach), sim.threatened(after, sim.reach_of(after))
    moved, still = own & (after.square != before.square), own & (after.square == before.square)
    gain = ((after.square >> 3) - (before.square >> 3)) * moved
    captures = (verb == Verb.STEP) & (after.quiet == 0)
    walled = own & (verb == Verb.FIREWALL) & (after.square == argument)
    checked = card & (verb == Verb.CHECK)
    used = own & card & (verb < Verb.SWAP) | walled
    gambles = sim.gambles(before)
    amounts = {
        Habit.FORWARD: np.maximum(gain, 0),
        Habit.BACK: np.maximum(-gain, 0),
        Habit.SIDEWAYS: moved & (gain == 0),
        Habit.FLED: moved & was & ~now,
        Habit.DARED: moved & now & ~captures,
        Habit.STAYED: still & was & now,
        Habit.RESCUED: still & was & ~now,
        Habit.CAPTURED: moved & captures,
        Habit.WALLED: walled,
        Habit.BOOSTED: card & (verb == Verb.BOOST),
        Habit.LINGERED: own & sim.can_serve(before, reach),
        Habit.SPARED: own & sim.can_capture(before, reach) & ~captures,
        Habit.SHOWN_LINK: checked & after.link,
        Habit.SHOWN_VIRUS: checked & ~after.link,
        Habit.EARLY: used * (8 / (before.turns + 4)),
        Habit.RECENT: used * 2,
        Habit.REFUSED: gambles & was & ~captures,
        Habit.RISKED: gambles & (after.square == OFF),
    }
    return np.array([amounts[habit] for habit in Habit], np.float32).transpose(1, 2, 0)
