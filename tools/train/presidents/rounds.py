"""Plays one round at each of many tables, and keeps every choice that the network made in them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numba import njit

from game.games.presidents.bots.features import (
    MOVE_INPUTS,
    RIVALS_SEEN,
    STATE_INPUTS,
    Array,
    describe,
    rival_in_slot,
    rivals_of,
)
from game.games.presidents.bots.numeric_round import MOST_SEATS, NOBODY, RANK_COUNT
from game.games.presidents.bots.standings import CARRY, SWING
from game.games.presidents.packed_hands import ACE, TWO
from game.games.presidents.roles import EXCHANGES
from game.search.win_chance_from_totals import SCALE_PER_DEVIATION
from tools.train.presidents.habits import HABITS, scripted_move
from tools.train.presidents.simulator import (
    MOST_MOVES,
    TABLE,
    Table,
    compiled,
    deal,
    is_over,
    list_moves,
    make_move,
    score_round,
)

HAND_INPUTS = 32
SECRET_INPUTS = RIVALS_SEEN * HAND_INPUTS
CHOICES_PER_TABLE, MOVES_PER_CHOICE = 160, 8
"""Room in the arrays, on average. Running out of it is an error."""
CARRIES = np.array([CARRY[exchange] for exchange in EXCHANGES])
LENGTHS = np.array([1, 3, 5, 5, 5, 5, 5, 10])
POINT_REWARD, WIN_REWARD = 0.2, 2.0


class Mix(NamedTuple):
    """Says which games are played."""

    varied: float
    """The share of games whose options are drawn at random. The rest have the defaults."""
    scripted: float
    """The share of games in which the network sits among scripted players."""
    slips: float = 0.0
    """The chance that the network makes a random move in place of its own."""


class Choices(NamedTuple):
    """Holds the network's choices. A choice's moves are the rows from `starts[i]` to the next."""

    inputs: Array
    secrets: Array
    """The rivals' real hands, and whether they are scripted, which only the critic sees."""
    starts: Array
    tables: Array
    seats: Array
    picked: Array
    """Counted from the choice's first move."""
    log_chances: Array
    values: Array
    slipped: Array
    moves: Array
    move_inputs: Array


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
        )
        _seed(seed)

    def play(self, policy: Policy) -> int:
        """Plays a round at every table, and returns how many choices the network made."""
        choices, done = self.choices, 0
        _deal_all(self.tables, self.mix, self.rewards)
        while (asked := _run_to_choices(self.tables, choices, done)) > done:
            starts = choices.starts[done : asked + 1]
            owners = np.zeros(_padded(starts[-1] - starts[0]), np.int64)
            owners[: starts[-1] - starts[0]] = np.repeat(np.arange(asked - done), np.diff(starts))
            span, rows = slice(done, done + _padded(asked - done)), choices.move_inputs[starts[0] :]
            inputs, secrets = choices.inputs[span], choices.secrets[span]
            logits, values = policy(inputs, secrets, rows[: len(owners)], owners)
            choices.values[span] = values
            _make_choices(self.tables, choices, done, asked, logits, self.mix.slips)
            done = asked
        _score_all(self.tables, self.rewards)
        return done


@compiled
def _padded(rows: int) -> int:
    """Rounds up to one of a few sizes, since PyTorch builds a new kernel for each that it meets."""
    unit = 32
    while unit * 16 < rows:
        unit *= 2
    return -(-rows // unit) * unit


@njit(cache=True)
def _seed(seed: int) -> None:
    np.random.seed(seed)


@njit(cache=True)
def _deal_all(tables: Array, mix: Mix, rewards: Array) -> None:
    for number, table in enumerate(tables):
        if not table["rounds_left"]:
            _begin_game(table, mix)
        for seat in range(table["players"]):
            rewards[number, seat] = -WIN_REWARD * _win_chance(table, seat)
        table["rounds_left"] -= 1
        deal(table)


@compiled
def _begin_game(table: Table, mix: Mix) -> None:
    draw, chance = np.random.randint, np.random.random
    players, decks, common, exchange, reseats, rounds = 4, 1, 0, 0, 0, 5
    if chance() < mix.varied:
        players = (3, 3, 4, 4, 4, 5, 5, 6, 7, 8)[draw(10)]
        decks = 1 + ((players > 5) != (chance() < 0.2))
        common, exchange, reseats = draw(2), (0, 0, 1, 2)[draw(4)], draw(2)
        rounds = LENGTHS[draw(len(LENGTHS))]
    table["players"], table["decks"], table["common"] = players, decks, common
    table["exchange"], table["reseats"], table["rounds_left"] = exchange, reseats, rounds
    scripted = chance() < mix.scripted
    for seat in range(players):
        table["scores"][seat] = table["roles"][seat] = 0
        table["following"][seat] = (seat + 1) % players
        table["habits"][seat] = 1 + draw(HABITS) if scripted and seat else 0


@njit(cache=True)
def _run_to_choices(tables: Array, choices: Choices, done: int) -> int:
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
            index = _obvious_move(table, moves, found)
            if index == NOBODY and table["habits"][seat]:
                index = scripted_move(table, moves, found)
            if index != NOBODY:
                make_move(table, moves[index])
                continue
            describe(table, seat, moves[:found], choices.inputs[done], choices.move_inputs[start:])
            _describe_secrets(table, seat, choices.secrets[done])
            choices.tables[done], choices.seats[done] = number, seat
            done += 1
            choices.starts[done] = start + found
            break
    return done


@compiled
def _obvious_move(table: Table, moves: Array, found: int) -> int:
    """Returns the only move, the one that goes out, or a two that leaves a single set to lead."""
    if found == 1 or table["gift_due"]:
        return 0 if found == 1 else NOBODY
    hand, sets = table["hands"][table["turn"]], 0
    for rank in range(ACE + 1):
        sets += hand[rank] > 0
    for index in range(found if sets <= 1 else 0):
        size = moves[index, 1] + moves[index, 3]
        if size == table["sizes"][table["turn"]] or moves[index, 0] == TWO:
            return index
    return NOBODY


@compiled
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
        secrets[at + 2], secrets[at + 3] = table["habits"][rival] > 0, sets - hand[TWO] <= 1


@njit(cache=True)
def _make_choices(
    tables: Array, choices: Choices, first: int, end: int, logits: Array, slips: float
) -> None:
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
        choices.slipped[choice] = np.random.random() < slips
        if choices.slipped[choice]:
            picked = np.random.randint(len(own))
        choices.picked[choice] = picked
        choices.log_chances[choice] = own[picked] - best - np.log(total)
        make_move(tables[choices.tables[choice]], choices.moves[start + picked])


@njit(cache=True)
def _score_all(tables: Array, rewards: Array) -> None:
    for number, table in enumerate(tables):
        score_round(table)
        for seat in range(table["players"]):
            rewards[number, seat] += WIN_REWARD * _win_chance(table, seat)
            rewards[number, seat] += POINT_REWARD * table["roles"][seat]


@compiled
def _win_chance(table: Table, seat: int) -> float:
    """Returns a seat's chance between two rounds, as `standings.py` in the game has it."""
    left, carry = table["rounds_left"], CARRIES[table["exchange"]]
    to_come = carry * (1 - carry**left) / (1 - carry)
    scale = max(SCALE_PER_DEVIATION * SWING * np.sqrt(left), 0.05)
    scores, roles, odds = table["scores"], table["roles"], 0.0
    for other in range(table["players"]):
        ahead = scores[other] - scores[seat] + to_come * (roles[other] - roles[seat])
        odds += np.exp(min(ahead / scale, 50.0))
    return 1 / odds


class Batch(NamedTuple):
    inputs: Array
    secrets: Array
    move_inputs: Array
    owners: Array
    """For each move, the index of its choice."""
    picked: Array
    """For each choice, the index of its move."""
    moves: int
    """How many of the moves are real. The rest are padding."""


@njit(cache=True)
def batch_of(choices: Choices, wanted: Array) -> Batch:
    """Gathers some choices with all their moves."""
    starts, rows = choices.starts, 0
    for choice in wanted:
        rows += starts[choice + 1] - starts[choice]
    inputs = np.empty((len(wanted), STATE_INPUTS), np.float32)
    secrets = np.empty((len(wanted), SECRET_INPUTS), np.float32)
    move_inputs = np.zeros((_padded(rows), MOVE_INPUTS), np.float32)
    owners, picked, at = np.zeros(_padded(rows), np.int64), np.empty(len(wanted), np.int64), 0
    for index, choice in enumerate(wanted):
        _copy_row(choices.inputs, choice, inputs, index)
        _copy_row(choices.secrets, choice, secrets, index)
        picked[index] = at + choices.picked[choice]
        for row in range(starts[choice], starts[choice + 1]):
            _copy_row(choices.move_inputs, row, move_inputs, at)
            owners[at] = index
            at += 1
    return Batch(inputs, secrets, move_inputs, owners, picked, rows)


@compiled
def _copy_row(source: Array, row: int, target: Array, at: int) -> None:
    for column in range(source.shape[1]):
        target[at, column] = source[row, column]


@njit(cache=True)
def advantages_of(choices: Choices, count: int, rewards: Array, trace: float) -> Array:
    """Returns how much better than the critic's value each choice turned out."""
    values, advantages, ahead = choices.values, np.empty(count, np.float32), rewards.copy()
    for choice in range(count - 1, -1, -1):
        chooser = choices.tables[choice], choices.seats[choice]
        advantages[choice] = ahead[chooser] - values[choice]
        ahead[chooser] = values[choice] + trace * advantages[choice]
    return advantages
