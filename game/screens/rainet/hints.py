"""Finds what a move of Rai-Net wins, meets or loses, wherever the enemy's links may lie."""

from collections.abc import Iterator
from functools import cached_property, lru_cache, reduce
from operator import or_

from game.coach import DECISIVE, Coach, Fact, percent
from game.games.rainet.board import ALL, EXITS, NAMES, SERVER, Squares, each
from game.games.rainet.bots.forced_wins import Worlds, sure_wins
from game.games.rainet.bots.levels import ExpertBot
from game.games.rainet.bots.possible_positions import possible_positions
from game.games.rainet.moves import Action, Move, read_move, write_move
from game.games.rainet.position import TO_END, Position
from game.games.rainet.view import RaiNetView

LIKELY = 0.6
"""From this belief on, the expert is said to take a card for a link, or for a virus."""


class RaiNetCoach(Coach[RaiNetView]):
    def facts(self, view: RaiNetView, move: str) -> Iterator[Fact]:
        if view.first is not None:
            yield from _situation(view).facts(read_move(move))

    def order(self, view: RaiNetView, move: str) -> str:
        if view.first is None:
            return "Put your links on the marked squares"
        read = read_move(move)
        square, card = NAMES[read.square], _kind_on(view, read.square)
        match read.action:
            case Action.STEP if read.other == SERVER:
                return f"Take the {card} on {square} into the server"
            case Action.STEP if any(each.square == NAMES[read.other] for each in view.cards):
                return f"Capture {NAMES[read.other]} with {square}"
            case Action.STEP:
                return f"Move the {card} on {square} to {NAMES[read.other]}"
            case Action.BOOST:
                return f"Boost the {card} on {square}"
            case Action.UNBOOST:
                return "Take Line Boost back"
            case Action.FIREWALL:
                return f"Put your firewall on {square}"
            case Action.UNFIREWALL:
                return "Take your firewall back"
            case Action.CHECK:
                return f"Check {square}"
        how = "Swap" if read.action is Action.SWAP else "Pretend to swap"
        return f"{how} {square} and {NAMES[read.other]} with 404"

    def name(self, view: RaiNetView, move: str) -> str:
        if view.first is None:
            return "this setup"
        read = read_move(move)
        square, card = NAMES[read.square], _kind_on(view, read.square)
        match read.action:
            case Action.STEP:
                return (
                    f"{card} {square} → {'server' if read.other == SERVER else NAMES[read.other]}"
                )
            case Action.BOOST:
                return f"boosting {card} {square}"
            case Action.UNBOOST:
                return "taking Line Boost back"
            case Action.FIREWALL:
                return f"a firewall on {square}"
            case Action.UNFIREWALL:
                return "lifting the firewall"
            case Action.CHECK:
                return f"checking {square}"
        how = "swapping" if read.action is Action.SWAP else "a false swap of"
        return f"{how} {square} and {NAMES[read.other]}"

    def remark(self, view: RaiNetView, move: str) -> str:
        if view.first is None:
            return "Any mix will do, as long as they can't guess it."
        return super().remark(view, move)

    def when(self, view: RaiNetView) -> str:
        return "Setup" if view.first is None else f"Turn {len(view.history) + 1}"


class _Situation:
    """Holds what is worked out once for all the moves of a view."""

    def __init__(self, view: RaiNetView) -> None:
        self.view = view
        self.worlds = possible_positions(view)
        self.now = self.worlds[0]
        """Any one world, for what is the same in them all."""
        self.seat, self.enemy = self.now.turn, 1 - self.now.turn

    @cached_property
    def beliefs(self) -> dict[str, float]:
        return ExpertBot(0).assess(self.view).links()

    @cached_property
    def sure_wins(self) -> list[Move]:
        return sure_wins(self.worlds, self.view.options.quiet_limit)

    def facts(self, move: Move) -> Iterator[Fact]:
        later = [_after(world, move) for world in self.worlds]
        losers = {world.loser() for world in later}
        if losers == {self.enemy}:
            yield Fact("wins", 3 * DECISIVE, "stacks your fourth link, and wins the game")
        elif losers == {self.seat}:
            yield Fact("loses", -3 * DECISIVE, "stacks your fourth virus, and loses the game")
        elif move in self.sure_wins:
            yield Fact("wins next", 2 * DECISIVE, "wins by your next turn, whatever they do")
        elif later[0].quiet_turns < self.view.options.quiet_limit:
            yield from self._gains(move)
            if going_on := [world for world in later if world.loser() is None]:
                yield from self._match_point(going_on)
                yield from self._links_in_reach(going_on[0])
                yield from self._runners(going_on)
                yield from self._guards(going_on)
                yield from self._threats(move, going_on)

    def _gains(self, move: Move) -> Iterator[Fact]:
        now, seat = self.now, self.seat
        link = f"link {now.stacked_links[seat] + 1} of {TO_END}"
        virus = f"virus {now.stacked_viruses[seat] + 1} of {TO_END}"
        if move.action is Action.CHECK:
            name = NAMES[move.square]
            if self._proved(move.square) is not None:
                yield Fact("checks in vain", -6, f"shows nothing new: play has proved {name}", name)
            elif now.in_reach(seat) >> move.square & 1:
                yield Fact("checks", 8, f"shows whether {name}, in your reach, is a link", name)
        if move.action is not Action.STEP:
            return
        is_entry = move.other == SERVER
        if is_entry or now.cards[self.enemy] >> move.other & 1:
            is_link = self._proved(move.square if is_entry else move.other)
            if is_link:
                yield Fact("stacks a link", 50, f"puts {link} on your stack")
            elif is_link is None:
                yield from self._gamble(NAMES[move.other])
            else:
                yield Fact("stacks a virus", -20, f"puts {virus} on your stack")

    def _gamble(self, name: str) -> Iterator[Fact]:
        belief = self.beliefs[name]
        if belief >= LIKELY:
            words = f"takes a card that the expert reads as a link ({percent(belief)})"
            yield Fact("takes a likely link", 40 * belief, words, name)
        elif belief <= 1 - LIKELY:
            words = f"takes a card that the expert reads as a virus ({percent(1 - belief)})"
            yield Fact("takes a likely virus", -20 * (1 - belief), words, name)
        if self.now.stacked_viruses[self.seat] == TO_END - 1:
            yield Fact("risks the game", -DECISIVE, f"loses the game if {name} is a virus", name)
        elif 1 - LIKELY < belief < LIKELY:
            yield Fact("gambles", 6, "may take a link, and a virus would not lose the game", name)

    def _match_point(self, later: Worlds) -> Iterator[Fact]:
        before, after = self._winners(self.worlds), self._winners(later)
        if after:
            name = _first(after)
            if all(self._winners([world]) for world in later):
                words = "lets them stack their fourth link next turn"
                yield Fact("allows a win", -2 * DECISIVE, words)
            else:
                words = f"lets them win next turn with {name}, if the hidden cards suit them"
                yield Fact("may allow a win", -DECISIVE, words, name)
        elif before:
            words = f"stops {_first(before)}, which could have won them the game next turn"
            yield Fact("stops a win", DECISIVE, words, _first(before))

    def _links_in_reach(self, later: Position) -> Iterator[Fact]:
        before, after = self._exposed(self.now), self._exposed(later)
        if after:
            words = f"leaves your link on {_first(after)} open to capture"
            yield Fact("exposes a link", -25 * after.bit_count(), words, _first(after))
        elif trap := self._trap(later):
            step = f"{NAMES[trap.square]} → {NAMES[trap.other]}"
            words = f"allows {step}, after which you can't keep every link out of reach"
            yield Fact("allows a trap", -18, words, write_move(trap))
        if after.bit_count() < before.bit_count():
            saved = _first(before & ~after)
            yield Fact(
                "saves a link", 30, f"meets the threat to capture your link on {saved}", saved
            )

    def _trap(self, later: Position) -> Move | None:
        """Returns a quiet step of the enemy's after which every answer leaves a link in reach."""
        for step in later.steps():
            if step.other != SERVER and not later.cards[self.seat] >> step.other & 1:
                sprung = _after(later, step)
                answers = (_after(sprung, answer) for answer in sprung.moves())
                if self._exposed(sprung) and all(map(self._exposed, answers)):
                    return step
        return None

    def _runners(self, later: Worlds) -> Iterator[Fact]:
        before, after = self._intruders(self.worlds), self._intruders(later)
        if after:
            words = f"lets their card on {_first(after)} reach your {self._goal(later[0], after)}"
            yield Fact("lets in", -15 - after.bit_count(), words, _first(after))
        if stopped := before & ~after:
            words = f"stops {_first(stopped)} from reaching your {self._goal(self.now, stopped)}"
            yield Fact("keeps out", 28, words, _first(stopped))

    def _guards(self, later: Worlds) -> Iterator[Fact]:
        before, after = self._prowlers(self.worlds), self._prowlers(later)
        if after:
            words = f"lets {_first(after)} come within a move of your EXIT, out of your reach"
            yield Fact("leaves a way in", -8 - after.bit_count(), words, _first(after))
        elif before and not self._intruders(later):
            words = f"guards the way from {_first(before)} to your EXIT"
            yield Fact("guards", 14, words, _first(before))

    def _threats(self, move: Move, later: Worlds) -> Iterator[Fact]:
        now, after, seat = self.now, later[0], self.seat
        if targets := after.cards[self.enemy] & after.in_reach(seat) & ~now.in_reach(seat):
            name = max((NAMES[square] for square in each(targets)), key=self.beliefs.__getitem__)
            if (belief := self.beliefs[name]) > 1 - LIKELY:
                which = "the expert reads as a link" if belief >= LIKELY else "may be a link"
                which = "is a link" if self._proved(NAMES.index(name)) else which
                yield Fact("attacks", 14 * belief, f"threatens {name}, which {which}", name)
        square = move.other if move.action is Action.STEP else move.square
        if move.action not in (Action.STEP, Action.BOOST) or square == SERVER:
            return
        card, goal, name = 1 << square, EXITS[self.enemy], NAMES[square]
        if after.in_reach(self.enemy) & card:
            if move.action is Action.STEP and not (after.links | after.face_up) & card:
                count = after.stacked_viruses[self.enemy] + 1
                words = f"offers them a capture that would be virus {count} of {TO_END}"
                yield Fact("baits", 3 + 2 * count, words, name)
        elif after.links & card and goal & card:
            yield Fact("on the exit", 35, "reaches their EXIT, where they can't capture it", name)
        elif after.reach(seat, square) & goal and not _is_near(now, seat, move.square):
            if after.links & card:
                yield Fact("nears the exit", 12, "threatens to reach their EXIT next turn", name)
            elif not after.face_up & card:
                yield Fact("bluffs", 4, "threatens their EXIT, just as a link would", name)

    def _proved(self, square: int) -> bool | None:
        """Says whether a card is a link, or gives None if the view leaves that open."""
        kinds = {bool(world.links >> square & 1) for world in self.worlds}
        return kinds.pop() if len(kinds) == 1 else None

    def _exposed(self, position: Position) -> Squares:
        return position.cards[self.seat] & position.links & position.in_reach(self.enemy)

    def _winners(self, worlds: Worlds) -> Squares:
        """Returns the enemy cards that could stack a fourth link at once, in any of the worlds."""
        winners = 0
        for world in worlds:
            if world.stacked_links[self.enemy] == TO_END - 1:
                own_links = world.cards[self.seat] & world.links
                for square in each(world.cards[self.enemy]):
                    prizes = own_links | (world.links >> square & 1) << SERVER
                    winners |= bool(world.reach(self.enemy, square) & prizes) << square
        return winners

    def _intruders(self, worlds: Worlds) -> Squares:
        """Returns the enemy cards that may be links, and can reach an EXIT or the server."""
        suspects = each(self._suspects(worlds))
        return sum(1 << card for card in suspects if _is_near(worlds[0], self.enemy, card))

    def _prowlers(self, worlds: Worlds) -> Squares:
        """Returns the enemy cards that may be links, and can safely become intruders."""
        position, found = worlds[0].copy(), 0
        position.turn = self.enemy
        for card in each(self._suspects(worlds) & ~self._intruders(worlds)):
            for end in each(position.reach(self.enemy, card) & ALL & ~position.cards[self.seat]):
                moved = _after(position, Move(Action.STEP, card, end))
                if _is_near(moved, self.enemy, end) and not moved.in_reach(self.seat) >> end & 1:
                    found |= 1 << card
        return found

    def _suspects(self, worlds: Worlds) -> Squares:
        return reduce(or_, (world.cards[self.enemy] & world.links for world in worlds))

    def _goal(self, position: Position, cards: Squares) -> str:
        return "server" if position.reach(self.enemy, each(cards)[0]) >> SERVER else "EXIT"


_situation = lru_cache(1)(_Situation)


def _is_near(position: Position, seat: int, square: int) -> bool:
    return bool(position.reach(seat, square) & (EXITS[1 - seat] | 1 << SERVER))


def _after(position: Position, move: Move) -> Position:
    after = position.copy()
    after.play(move)
    return after


def _first(squares: Squares) -> str:
    return NAMES[each(squares)[0]]


def _kind_on(view: RaiNetView, square: int) -> str:
    return next((card.kind for card in view.cards if card.square == NAMES[square]), None) or "card"
