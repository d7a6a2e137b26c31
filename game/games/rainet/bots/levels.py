"""Defines the four levels, which all play one trained network, with more or less care."""

from math import exp
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.habits import RELIABLE
from game.core.player_interfaces import Analyst, Bot
from game.games.rainet.board import SERVER
from game.games.rainet.bots.forced_wins import Worlds, sure_wins, wins_at_once
from game.games.rainet.bots.possible_positions import possible_positions
from game.games.rainet.moves import Action, Move, read_move, write_move
from game.games.rainet.position import TO_END
from game.games.rainet.tells.habits import link_chances
from game.games.rainet.view import RaiNetView

if TYPE_CHECKING:
    from game.games.rainet.bots.network.assessment import Assessment
    from game.games.rainet.bots.network.lookahead import Prospect

TRAINED = Path(__file__).with_name("network") / "weights.npz"
OPENS_WITH_A_LINK = 0.35
"""The network would nearly always open with a virus, which a person soon learns."""
FAVOURITES, GUESSES_AT_A_GLANCE = 12, 4
"""How many moves `expert` glances at, and with how many guesses at the enemy's cards."""
SECOND_LOOKS = ((5, 8), (2, 16))
"""The same for each later look, at the moves that are best so far."""
WIDEST_GAP = 9
"""A move whose appeal is further below the best is no favourite."""
GUESSES_IN_A_REVIEW = 48
OWN_WARINESS = 0.3
"""In a lookahead. Without it, a line that refuses a gamble would take it a turn later."""
TRUST, TRUST_IN_AN_ALARM = 60, 280
"""What a move gains in appeal for each unit of its prospects, which run from -1 to 1. Instinct says
little in a game that the network has given up."""
ALARM = 0.25
"""When every favourite loses this share of its lines, `expert` glances at all other moves too."""
TURNS_IN_AN_ALARM = 6


class HardBot(Bot[RaiNetView]):
    """Plays the network's policy, and takes any win that is sure within two turns."""

    weights = TRAINED
    temperature = 1.0
    """Under 1 it sticks closer to the network's favourite move, and above 1 it strays from it."""
    reads_conduct = True

    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        if view.first is None:
            from game.games.rainet.bots.network.assessment import setup_logits

            return self._draw(setup_logits(self.weights), temperature=1)
        worlds = possible_positions(view)
        if wins := self._wins(view, worlds):
            return write_move(self.rng.choice(wins))
        sound = [move for move in legal if not _is_self_harm(view, worlds, read_move(move))]
        if len(view.history) < 2 and self.rng.random() < OPENS_WITH_A_LINK:
            sound = [move for move in sound if _uses_a_link(worlds, read_move(move))]
        return self._draw(self.appeals(view, sound), self.temperature)

    def assess(self, view: RaiNetView) -> "Assessment":
        """Gives its belief in each enemy card and its expected score, on its turn."""
        from game.games.rainet.bots.network.assessment import Assessment

        return Assessment(view, self.weights, self.reads_conduct, self._hunches(view))

    def appeals(self, view: RaiNetView, moves: list[str]) -> dict[str, float]:
        """Returns the moves that it considers, each with the logarithm of how much it appeals."""
        return self.assess(view).logits(moves)

    def _hunches(self, view: RaiNetView) -> dict[str, bool]:
        """Says of each enemy card that its owner's habits give away whether it is a link."""
        chances = link_chances(view, self.habits) if self.habits else {}
        doubts = {square: min(chance, 1 - chance) for square, chance in chances.items()}
        surest_first = sorted(doubts, key=doubts.__getitem__)
        return {s: chances[s] > 0.5 for s in surest_first if 0 < doubts[s] < 1 - RELIABLE}

    def _wins(self, view: RaiNetView, worlds: Worlds) -> list[Move]:
        return sure_wins(worlds, view.options.quiet_limit)

    def _draw(self, appeals: dict[str, float], temperature: float) -> str:
        best = max(appeals.values())
        weights = [exp((appeal - best) / temperature) for appeal in appeals.values()]
        return self.rng.choices(list(appeals), weights)[0]


class NormalBot(HardBot):
    """Reads nothing into how the enemy's cards move, is eager to advance, and overlooks moves."""

    reads_conduct = False
    notices = 0.63
    """The chance that it thinks of each of its cards on a turn, and of each terminal card."""
    eagerness = 0.5
    """What a step toward the enemy's server adds to a move's appeal."""

    def appeals(self, view: RaiNetView, moves: list[str]) -> dict[str, float]:
        read = {move: read_move(move) for move in moves}
        subjects = dict.fromkeys(map(_subject, read.values()))
        noticed = {subject for subject in subjects if self.rng.random() < self.notices}
        obvious = [move for move in moves if _stacks_a_known_link(view, move)]
        considered = [move for move in moves if _subject(read[move]) in noticed or move in obvious]
        if not any(read[move].action is Action.STEP for move in considered):
            considered = moves
        return {
            move: appeal + self.eagerness * _ranks_gained(view, read[move])
            for move, appeal in super().appeals(view, considered).items()
        }

    def _wins(self, view: RaiNetView, worlds: Worlds) -> list[Move]:
        return wins_at_once(worlds)


class EasyBot(NormalBot):
    """Plays as `NormalBot` does, but overlooks more, and runs ahead more rashly."""

    temperature = 1.5
    notices = 0.3
    eagerness = 2.0


class ExpertBot(HardBot, Analyst[RaiNetView]):
    """Tries the network's favourite moves by playing on for a few turns after each."""

    temperature = 0.7
    turns = 10

    def appeals(self, view: RaiNetView, moves: list[str]) -> dict[str, float]:
        found = self.assess(view)
        bold, wary = found.logits(moves), found.logits(moves, OWN_WARINESS)
        instinct = {move: max(bold[move], wary[move]) for move in moves}
        least = max(instinct.values()) - WIDEST_GAP
        favourites = [move for move in _best(instinct, FAVOURITES) if instinct[move] >= least]
        trust, turns = TRUST, self.turns
        tried = self._prospects(found, favourites, GUESSES_AT_A_GLANCE, turns)
        if max(prospect.ended for prospect in tried.values()) <= -ALARM and not self.out_of_time():
            distinct = [move for move in moves if not move.endswith("keep")]
            instinct = {move: max(logit, least) for move, logit in instinct.items()}
            trust, turns = TRUST_IN_AN_ALARM, TURNS_IN_AN_ALARM
            tried = self._in_time(found, distinct, GUESSES_AT_A_GLANCE, turns) or tried

        def appeals_of(tried: dict[str, "Prospect"]) -> dict[str, float]:
            return {move: instinct[move] + trust * tried[move].worth for move in tried}

        for count, guesses in SECOND_LOOKS if len(tried) > 1 else ():
            more = self._in_time(found, _best(appeals_of(tried), count), guesses, turns)
            tried = {move: tried[move].joined(more[move]) for move in more} or tried
        return appeals_of(tried)

    def weigh(self, view: RaiNetView, moves: list[str]) -> list[float]:
        if view.first is None:
            return [0.5] * len(moves)
        wins = set(map(write_move, self._wins(view, possible_positions(view))))
        tried = self._prospects(
            self.assess(view), moves, GUESSES_IN_A_REVIEW, self.turns, wariness=0
        )
        return [
            1 if move in wins else min(1, max(0, (1 + tried[move].result) / 2)) for move in moves
        ]

    def _in_time(
        self, found: "Assessment", moves: list[str], guesses: int, turns: int
    ) -> dict[str, "Prospect"]:
        """Gives nothing if the deadline cuts the lines short, since they then see less."""
        tried = self._prospects(found, moves, guesses, turns)
        return {} if self.out_of_time() else tried

    def _prospects(
        self,
        found: "Assessment",
        moves: list[str],
        guesses: int,
        turns: int,
        wariness: float = OWN_WARINESS,
    ) -> dict[str, "Prospect"]:
        from game.games.rainet.bots.network.lookahead import Lines, prospects

        lines = Lines(guesses, turns, wariness)
        return prospects(found, moves, lines, self.rng.getrandbits(64), self.out_of_time)


def _best(appeals: dict[str, float], count: int) -> list[str]:
    return sorted(appeals, key=appeals.__getitem__, reverse=True)[:count]


def _is_self_harm(view: RaiNetView, worlds: Worlds, move: Move) -> bool:
    """Tells whether a move surely stacks the fourth virus, or sends one in for all to see."""
    position = worlds[0]
    if move.action is not Action.STEP:
        return False
    is_fourth = position.stacked_viruses[position.turn] == TO_END - 1
    if move.other == SERVER:
        is_seen = not view.options.secret_server or position.face_up >> move.square & 1
        return not position.links >> move.square & 1 and bool(is_fourth or is_seen)
    captures = bool(position.cards[1 - position.turn] >> move.other & 1)
    return is_fourth and captures and not any(world.links >> move.other & 1 for world in worlds)


def _uses_a_link(worlds: Worlds, move: Move) -> bool:
    return move.action in (Action.STEP, Action.BOOST) and bool(worlds[0].links >> move.square & 1)


def _stacks_a_known_link(view: RaiNetView, move: str) -> bool:
    start, _, end = move.partition("-")
    square = start if end == "srv" else end
    return bool(end) and any(card.square == square and card.kind == "link" for card in view.cards)


def _subject(move: Move) -> tuple[Action, int]:
    """Returns what a player must think of to find a move: its card, or its terminal card."""
    if move.action is Action.STEP:
        return move.action, move.square
    return (Action.SWAP if move.action is Action.KEEP else move.action), 0


def _ranks_gained(view: RaiNetView, move: Move) -> int:
    if move.action is not Action.STEP:
        return 0
    if move.other == SERVER:
        return 1
    return (move.other // 8 - move.square // 8) * (-1 if view.seat else 1)
