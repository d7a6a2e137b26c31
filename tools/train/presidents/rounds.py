"""Plays one round at each of many tables, and keeps every choice that the network made in them."""

from collections.abc import Callable

import numpy as np
from numba import njit

from game.games.presidents.bots.beliefs import CLUES, COUNTS, clues_about
from game.games.presidents.bots.features import (
    MOVE_INPUTS,
    RIVALS_SEEN,
    STATE_INPUTS,
    describe,
    rival_in_slot,
)
from game.games.presidents.bots.numeric_round import (
    MOST_SEATS,
    NOBODY,
    RANK_COUNT,
    Array,
    note_conduct,
)
from game.games.presidents.bots.outlook import Outlook, rivals_of
from game.games.presidents.packed_hands import ACE, TWO
from tools.train.presidents.choices import HAND_INPUTS, SECRET_INPUTS, Choices, padded
from tools.train.presidents.games import Mix, deal_all, score_all
from tools.train.presidents.habits import NORMAL, scripted_move
from tools.train.presidents.simulator import (
    MOST_MOVES,
    TABLE,
    Table,
    allocating,
    compiled,
    is_over,
    keep_sensible,
    list_moves,
    make_move,
    sets_in,
)

CHOICES_PER_TABLE, MOVES_PER_CHOICE = 160, 8
"""Room in the arrays, on average. Running out of it is an error."""
TALLIED_CHOICES = 8
"""Beliefs are compared with the truth at one choice in so many."""


Policy = Callable[[Array, Array, Array, Array], tuple[Array, Array]]
"""Gives each move a logit and each choice a value, from the first four arrays of a `Batch`."""


class Rounds:
    """Holds tables whose games go on from one call of `play` to the next."""

    def __init__(self, tables: int, mix: Mix, seed: int) -> None:
        self.tables, self.mix = np.zeros(tables, TABLE), mix
        self.rewards = np.zeros((tables, MOST_SEATS), np.float32)
        size = tables * CHOICES_PER_TABLE
        rows = size * MOVES_PER_CHOICE
        self.choices = Choices(
            inputs=np.zeros((size, STATE_INPUTS), np.float32),
            secrets=np.zeros((size, SECRET_INPUTS), np.float32),
            starts=np.zeros(size + 1, np.int64),
            tables=np.zeros(size, np.int64),
            seats=np.zeros(size, np.int64),
            picked=np.zeros(size, np.int64),
            log_chances=np.zeros(size, np.float32),
            values=np.zeros(size, np.float32),
            slipped=np.zeros(size, np.bool_),
            moves=np.zeros((rows, 4), np.int64),
            move_inputs=np.zeros((rows, MOVE_INPUTS), np.float32),
            tally=np.zeros((2, CLUES, COUNTS)),
        )
        _seed(seed)

    def play(self, policy: Policy, clue_odds: Array) -> int:
        """Plays a round at every table, and returns how many choices the network made."""
        choices, done, slips = self.choices, 0, self.mix.slips
        choices.tally[:] = 0
        deal_all(self.tables, self.mix, self.rewards)
        while (asked := _run_to_choices(self.tables, choices, done, clue_odds, slips)) > done:
            starts = choices.starts[done : asked + 1]
            owners = np.zeros(padded(starts[-1] - starts[0]), np.int64)
            owners[: starts[-1] - starts[0]] = np.repeat(np.arange(asked - done), np.diff(starts))
            span, rows = slice(done, done + padded(asked - done)), choices.move_inputs[starts[0] :]
            inputs, secrets = choices.inputs[span], choices.secrets[span]
            logits, values = policy(inputs, secrets, rows[: len(owners)], owners)
            choices.values[span] = values
            _make_choices(self.tables, choices, done, asked, logits)
            done = asked
        score_all(self.tables, self.rewards)
        return done


@njit(cache=True)
def _seed(seed: int) -> None:
    np.random.seed(seed)


@njit(cache=True)
def _run_to_choices(
    tables: Array, choices: Choices, done: int, clue_odds: Array, slips: float
) -> int:
    """Plays each table on until the network must choose, and adds that choice."""
    for number, table in enumerate(tables):
        if is_over(table):
            continue
        start = choices.starts[done]
        if done == len(choices.seats) or start + MOST_MOVES > len(choices.moves):
            raise MemoryError("These rounds have more choices than there is room for.")
        moves = choices.moves[start:]
        while not is_over(table):
            found, seat = list_moves(table, moves), table["turn"]
            if not table["habits"][seat]:
                note_conduct(table, table["conduct"][seat])
            slips_now = slips > 0 and not table["habits"][seat] and np.random.random() < slips
            if not slips_now:
                found = keep_sensible(table, moves, found)
            index = _obvious_move(table, moves, found)
            if index == NOBODY and table["habits"][seat]:
                index = scripted_move(table, moves, found)
            if index != NOBODY:
                make_move(table, moves[index])
                continue
            inputs, move_inputs = choices.inputs[done], choices.move_inputs[start:]
            outlook = describe(table, seat, moves[:found], clue_odds, inputs, move_inputs)
            if done % TALLIED_CHOICES == 0:
                _tally(table, outlook, choices.tally)
            _describe_secrets(table, seat, choices.secrets[done])
            choices.tables[done], choices.seats[done] = number, seat
            choices.slipped[done] = slips_now
            done += 1
            choices.starts[done] = start + found
            break
    return done


@compiled
def _obvious_move(table: Table, moves: Array, found: int) -> int:
    """Returns the only move, the one that goes out, or a two that leaves a single set to lead."""
    if found == 1 or table["gift_due"]:
        return 0 if found == 1 else NOBODY
    for index in range(found if sets_in(table["hands"][table["turn"]]) <= 1 else 0):
        size = moves[index, 1] + moves[index, 3]
        if size == table["sizes"][table["turn"]] or moves[index, 0] == TWO:
            return index
    return NOBODY


@compiled
def _tally(table: Table, outlook: Outlook, tally: Array) -> None:
    for index, rival in enumerate(outlook.rivals):
        for rank in range(RANK_COUNT):
            if outlook.unseen[rank]:
                for clue in clues_about(table, table["turn"], rival, rank):
                    tally[0, clue, min(table["hands"][rival, rank], COUNTS - 1)] += 1
                    for count in range(COUNTS):
                        tally[1, clue, count] += outlook.holdings[index, rank, count]


@allocating
def _describe_secrets(table: Table, seat: int, secrets: Array) -> None:
    secrets[:] = 0
    rivals = rivals_of(table, seat)
    for slot in range(min(RIVALS_SEEN, len(rivals))):
        rival, at = rivals[rival_in_slot(slot, len(rivals))], slot * HAND_INPUTS
        hand = table["hands"][rival]
        sets = height = 0
        for rank in range(RANK_COUNT):
            secrets[at + rank] = hand[rank] > 0
            secrets[at + RANK_COUNT + rank] = max(0, hand[rank] - 1) / 2
            if rank <= ACE and hand[rank]:
                sets, height = sets + 1, height + ACE - rank
        at += 2 * RANK_COUNT
        secrets[at], secrets[at + 1] = sets / 3 - 1, height / 16 - 1
        secrets[at + 2] = (table["habits"][rival] > 0) + (table["habits"][rival] == NORMAL) / 2
        secrets[at + 3] = sets - hand[TWO] <= 1


@njit(cache=True)
def _make_choices(tables: Array, choices: Choices, first: int, end: int, logits: Array) -> None:
    odds = np.empty(MOST_MOVES)
    for choice in range(first, end):
        start, offset = choices.starts[choice], choices.starts[first]
        own = logits[start - offset : choices.starts[choice + 1] - offset]
        best, total = own.max(), 0.0
        for index in range(len(own)):
            odds[index] = np.exp(own[index] - best)
            total += odds[index]
        picked, left = 0, np.random.random() * total
        while picked < len(own) - 1 and left >= odds[picked]:
            left -= odds[picked]
            picked += 1
        if choices.slipped[choice]:
            picked = np.random.randint(len(own))
        choices.picked[choice] = picked
        choices.log_chances[choice] = own[picked] - best - np.log(total)
        make_move(tables[choices.tables[choice]], choices.moves[start + picked])
