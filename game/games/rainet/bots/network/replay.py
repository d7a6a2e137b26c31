"""Replays a view's history, to number the cards and to work out each one's public record."""

import numpy as np

from game.games.rainet.board import SERVER
from game.games.rainet.bots.network import simulator as sim
from game.games.rainet.bots.network.habits import HABITS, conduct, recorded
from game.games.rainet.bots.network.layout import (
    ACTIONS,
    CARDS,
    FLIP,
    NEAR,
    NO_CARD,
    OFF,
    START,
    Array,
    Verb,
)
from game.games.rainet.hidden_cards import move_of, possible_secrets
from game.games.rainet.moves import Action, Move
from game.games.rainet.view import RaiNetView, Turn

NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
OFFSET_TO = [{int(end): offset for offset, end in enumerate(ends)} for ends in NEAR]
OWN_FIRST = (CARDS, np.roll(CARDS, 8))
"""By side, the order of the cards as that side numbers them."""
NO_CARDS = (False,) * 16


class Replay:
    """Holds a game as its viewer knows it, from that side, whoever is to move.

    `worlds` has a row for each way in which the links may lie, and `game` has the first of them.
    """

    def __init__(self, view: RaiNetView) -> None:
        assert view.seat is not None
        self.seat, self.flip = view.seat, FLIP * view.seat
        self.square, self.wall, self.checked = list(START), [OFF, OFF], [False, False]
        self.face_up, self.served, self.boosted, self.shuffled, self.shown_link = (
            list(NO_CARDS) for _ in range(5)
        )
        self.quiet, self.own_swap = 0, False
        states, actions = [self._state()], []
        for turn in view.history:
            actions.append(self._follow(turn))
            states.append(self._state())
        games = _games(view, np.array(states))
        sides = np.array([turn.seat != self.seat for turn in view.history], int)
        self.worlds = self._worlds(view)
        self.game = games.rows(np.array([-1]))._replace(
            link=self.worlds[:1],
            habits=_habits(games, np.array(actions, int), sides)[None],
            quiet=np.array([[view.quiet_turns]]),
        )

    def card_on(self, square: int) -> int:
        """Returns the number of the card on a square of the real board."""
        return self.square.index(square ^ self.flip)

    def assume(self, square: int, is_link: bool) -> None:
        """Turns an enemy card face up as that kind, unless no world has it so."""
        card = self.card_on(square)
        if len(worlds := self.worlds[self.worlds[:, card] == is_link]):
            self.worlds = worlds
            self.game = self.game._replace(
                link=worlds[:1], face_up=self.game.face_up | (card == CARDS)
            )

    def number(self, move: Move, side: int = 0) -> int:
        """Returns a move's place in `layout.ACTIONS`, as the side that makes it numbers them."""
        flip = self.flip ^ FLIP * side
        if move.action is Action.FIREWALL:
            return NUMBERS[Verb.FIREWALL, NO_CARD, move.square ^ flip]
        verb = Verb[move.action.name]
        if verb in (Verb.UNBOOST, Verb.UNFIREWALL):
            return NUMBERS[verb, NO_CARD, 0]
        card, argument = self.card_on(move.square) ^ 8 * side, 0
        if verb is Verb.STEP and move.other == SERVER:
            verb = Verb.SERVE
        elif verb is Verb.STEP:
            argument = OFFSET_TO[move.square ^ flip].get(move.other ^ flip, 0)
        elif verb >= Verb.SWAP:
            pair = (card, self.card_on(move.other) ^ 8 * side)
            card, argument = sorted(pair, reverse=verb is Verb.KEEP)
        return NUMBERS[verb, card, argument]

    def _state(self) -> list[int]:
        by_card = self.shown_link + self.face_up + self.served + self.boosted + self.shuffled
        return [*self.square, *by_card, *self.wall, *self.checked, self.quiet]

    def _follow(self, turn: Turn) -> int:
        side, move = int(turn.seat != self.seat), move_of(turn, swapped=False)
        number = self.number(move, side)
        self.quiet += 1
        match move.action:
            case Action.STEP:
                self._step(move, turn)
            case Action.BOOST:
                self.boosted[self.card_on(move.square)] = True
            case Action.UNBOOST:
                self.boosted[8 * side : 8 * side + 8] = NO_CARDS[:8]
            case Action.FIREWALL:
                self.wall[side] = move.square ^ self.flip
            case Action.UNFIREWALL:
                self.wall[side] = OFF
            case Action.CHECK:
                card, self.checked[side] = self.card_on(move.square), True
                self.face_up[card], self.shown_link[card] = True, turn.shown == "link"
            case Action.SWAP | Action.KEEP:
                self.own_swap |= side == 0 and move.action is Action.SWAP
                for card in map(self.card_on, (move.square, move.other)):
                    self.face_up[card], self.shuffled[card] = False, True
        return number

    def _step(self, move: Move, turn: Turn) -> None:
        card = self.card_on(move.square)
        if move.other == SERVER:
            self.served[card] = True
            self._stack(card, turn)
        else:
            if turn.shown:
                self._stack(self.card_on(move.other), turn)
            self.square[card] = move.other ^ self.flip

    def _stack(self, card: int, turn: Turn) -> None:
        self.square[card], self.boosted[card], self.face_up[card] = OFF, False, bool(turn.shown)
        self.shown_link[card], self.quiet = turn.shown == "link", 0

    def _worlds(self, view: RaiNetView) -> Array:
        own = next(possible_secrets(view, self.seat)).setup
        secrets = list(possible_secrets(view, 1 - self.seat))
        links = np.array([list(own + secret.setup) for secret in secrets]) == "L"
        swapped = [[self.own_swap, secret.swapped] for secret in secrets]
        pairs = sim.by_card(np.array(swapped)) & self.shuffled
        links ^= pairs & sim.by_card(sim.count(links & pairs) == 1)
        return np.array(list(dict.fromkeys(map(tuple, links.tolist()))))


def _games(view: RaiNetView, states: Array) -> sim.Games:
    """Returns a row for each moment of the game. Its links are only those that were shown."""
    square, *flags = states[:, :96].reshape(-1, 6, 16).swapaxes(0, 1)
    link, face_up, served, boosted, shuffled = (flag != 0 for flag in flags)
    options, turns = view.options, np.arange(len(states))[:, None]
    switches = (options.firewall == "opponent", options.secret_server, options.exits == "open")
    settings = (np.full(turns.shape, value) for value in (options.quiet_limit, *switches))
    cards = (square, link, face_up, served, boosted, shuffled, np.zeros((len(states), 16, 0)))
    wall, checked, quiet = states[:, 96:98], states[:, 98:100] != 0, states[:, 100:]
    return sim.Games(*cards, wall, checked, np.zeros(wall.shape), quiet, turns, *settings)


def _habits(games: sim.Games, actions: Array, sides: Array) -> Array:
    habits = np.zeros((16, 2 * HABITS), np.float32)
    both = sim.Games(*map(np.concatenate, zip(games, sim.turn_round(games), strict=True)))
    rows = np.arange(len(sides)) + sides * len(games.square)
    before, after = both.rows(rows), both.rows(rows + 1)
    turns = zip(
        sides, conduct(before, actions, after), after.shuffled ^ before.shuffled, strict=True
    )
    for side, added, just_shuffled in turns:
        order = OWN_FIRST[side]
        habits = recorded(habits[order], added, just_shuffled)[order]
    return habits
