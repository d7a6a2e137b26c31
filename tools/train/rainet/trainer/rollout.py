"""Plays many games in step, and keeps the last stretch of turns to learn from.

Seat 0 moves at even ticks and seat 1 at odd ones. A game that ends is replaced at once, so either
seat may begin. In some of the games, seat 1 is a fixed opponent, whose moves are not learned from.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from game.games.rainet.moves import SETUPS
from tools.train.rainet.trainer import simulator as sim
from tools.train.rainet.trainer.biases import VARIED, biased, draw_biases
from tools.train.rainet.trainer.compilation import compiled
from tools.train.rainet.trainer.constants import DEVICE, FLOAT
from tools.train.rainet.trainer.habits import HABITS, record
from tools.train.rainet.trainer.network import Network, Outputs
from tools.train.rainet.trainer.observation import Observation, observe

OTHER_OPTION = 0.15
"""How often each option is not at its default."""
USUAL_LIMIT = 100
LIMITS = torch.tensor([USUAL_LIMIT] * 17 + [20, 40, 60], device=DEVICE)
BIASED_SHARE = 0.2
"""The share of self-play games in which seat 1 is the network with random biases."""


class Frozen(NamedTuple):
    """A network that an exploiter is trained against."""

    network: Network
    biases: Tensor
    temperature: float


class State(NamedTuple):
    games: sim.Games
    habits: Tensor
    setups: Tensor
    biases: Tensor
    """Those of the game's fixed opponent, if it has one."""

    def tensors(self) -> list[Tensor]:
        return [*self.games, self.habits, self.setups, self.biases]


class Turns(NamedTuple):
    action: Tensor
    log_chance: Tensor
    critic: Tensor
    secrets: Tensor
    outcome: Tensor
    over: Tensor
    quiet: Tensor
    length: Tensor
    standard: Tensor
    """Whether the game has the default options."""
    setups: Tensor


def sample(logits: Tensor) -> Tensor:
    """Draws an index from each row's softmax, by adding Gumbel noise."""
    return (logits - (-torch.rand_like(logits).clamp(1e-12, 1 - 1e-7).log()).log()).argmax(-1)


def deal(setup_logits: Tensor, biases: Tensor) -> State:
    """New games with random options. `setup_logits` is [games, 2, setups], the mover's first."""
    size, setups = len(setup_logits), sample(setup_logits)
    limit = LIMITS[torch.randint(len(LIMITS), (size, 1), device=DEVICE)]
    switches = torch.rand(3, size, 1, device=DEVICE) < OTHER_OPTION
    habits = torch.zeros(size, 16, 2 * HABITS, device=DEVICE)
    return State(sim.new_games(setups, limit, *switches), habits, setups, draw_biases(biases, size))


@compiled
def inputs(state: State, fixed: Tensor) -> tuple[Observation, Tensor]:
    """What the mover sees, and the secrets that only the critic is told."""
    games = state.games
    truth = ((games.link * 2 - 1) * ~games.face_up)[:, 8:]
    secrets = torch.cat((truth, fixed, torch.zeros_like(truth[:, :6])), 1).to(FLOAT)
    return observe(games, state.habits), secrets


@compiled
def evaluate(network: Network, seen: Observation, secrets: Tensor) -> Outputs:
    return network.forward(seen, secrets)


@compiled
def advance(
    state: State, out: Outputs, secrets: Tensor, setup_logits: Tensor, biases: Tensor
) -> tuple[State, Turns]:
    """Plays a turn of each game, and deals anew where that ends it."""
    before = state.games
    logits = biased(out.logits, before, state.biases * secrets[:, 8:9])
    action = sample(logits)
    after = sim.play(before, action)
    outcome, over = sim.result(after)
    unusual = (after.limit != USUAL_LIMIT) | after.open_wall | after.secret | after.open_exits
    turns = Turns(
        action=action,
        log_chance=logits.log_softmax(1).gather(1, action[:, None])[:, 0],
        critic=out.critic,
        secrets=secrets,
        outcome=outcome,
        over=over,
        quiet=after.quiet[:, 0],
        length=after.turns[:, 0],
        standard=~unusual[:, 0],
        setups=state.setups,
    )
    fresh, ended = deal(setup_logits, biases), over[:, None]
    games = zip(fresh.games, sim.turn_round(after), strict=True)
    habits = record(state.habits, before, action, after).roll(8, 1)
    following = State(
        sim.Games(*(torch.where(ended, new, old) for new, old in games)),
        habits * ~ended[..., None],
        torch.where(ended, fresh.setups, state.setups.flip(1)),
        torch.where(ended, fresh.biases, state.biases),
    )
    return following, turns


class Rollout:
    """Plays the network against itself, or against `frozen` in every game."""

    def __init__(self, network: Network, frozen: Frozen | None, games: int, ticks: int) -> None:
        self.network, self.frozen, self.ticks = network, frozen, ticks
        self.biases = frozen.biases if frozen else VARIED
        self.has_fixed = torch.arange(games, device=DEVICE) < games * (
            1 if frozen else BIASED_SHARE
        )
        by_seat = torch.stack((torch.zeros_like(self.has_fixed), self.has_fixed), 1)
        self.fixed = (by_seat, by_seat.flip(1))
        """By the seat to move, whether the mover and the other side are fixed opponents."""
        first = [t.contiguous().clone() for t in deal(self._setups()[0], self.biases).tensors()]
        self.state = State(sim.Games(*first[:-3]), *first[-3:])
        _, seen, turns = self._tick(self.state, 0, self._setups()[1])
        self.seen = Observation(*(t.new_zeros(ticks, *t.shape) for t in seen))
        self.turns = Turns(*(t.new_zeros(ticks, *t.shape) for t in turns))
        self.last_critic = torch.zeros_like(turns.critic)

    @torch.no_grad()
    def run(self) -> None:
        """Fills `seen` and `turns` in place, as a CUDA graph requires."""
        state, setups = self.state, self._setups()
        for tick in range(self.ticks):
            state, seen, turns = self._tick(state, tick % 2, setups[1 - tick % 2])
            for kept, new in zip((*self.seen, *self.turns), (*seen, *turns), strict=True):
                kept[tick] = new
        for kept, new in zip(self.state.tensors(), state.tensors(), strict=True):
            kept.copy_(new)
        self.last_critic.copy_(evaluate(self.network, *inputs(self.state, self.fixed[0])).critic)

    def _setups(self) -> list[Tensor]:
        """The logits for `deal`, by the seat that begins. A biased opponent sets up at random."""
        theirs = (
            self.frozen.network.setup if self.frozen else torch.zeros(len(SETUPS), device=DEVICE)
        )
        return [torch.where(fixed[..., None], theirs, self.network.setup) for fixed in self.fixed]

    @torch.no_grad()
    def _tick(self, state: State, seat: int, setups: Tensor) -> tuple[State, Observation, Turns]:
        seen, secrets = inputs(state, self.fixed[seat])
        out = evaluate(self.network, seen, secrets)
        if self.frozen and seat == 1:
            logits = evaluate(self.frozen.network, seen, secrets).logits
            out = out._replace(logits=logits / self.frozen.temperature)
        state, turns = advance(state, out, secrets, setups, self.biases)
        return state, seen, turns
