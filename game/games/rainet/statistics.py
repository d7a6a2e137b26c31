"""Counts what a simulation of Rai-Net reports: how long games last, what is stacked, and style."""

from typing import ClassVar

from game.core.statistics import Measure, Section, Statistics
from game.games.rainet.board import NAMES, SETUP_SQUARES
from game.games.rainet.view import RaiNetView

TURNS, FIRST_MOVER = Measure("Turns"), Measure("First mover's score", share=True)
LINKS, VIRUSES = Measure("Links captured"), Measure("Viruses captured")
DELIVERED = Measure("Links delivered")
CHECKER, NOT_FOUND = Measure("Virus Checker", share=True), Measure("404 Not Found", share=True)

EVERY_GAME = "Mean"
GAMES = Section("games", "A game", (TURNS, FIRST_MOVER), (EVERY_GAME,))
STACKS = Section("stacks", "The stack at the end of a game", (LINKS, VIRUSES, DELIVERED))
TERMINAL_CARDS = Section("terminal_cards", "Games in which it was used", (CHECKER, NOT_FOUND))

OPENING_TURNS = 30
WING_LINKS, FRONT_LINKS = Measure("Links on the wings"), Measure("Links in front")
LINK_STEPS, BOOSTED_LINKS = (
    Measure("Steps by links", share=True),
    Measure("Link boosts", share=True),
)
RAIDS, EARLY_CHECK = Measure("Steps past halfway", share=True), Measure("Checked", share=True)
CAPTURES = Measure("Captures")

SETUP = Section("setup", "The setup", (WING_LINKS, FRONT_LINKS))
OPENING = Section(
    "opening", "The first 30 turns", (LINK_STEPS, BOOSTED_LINKS, RAIDS, CAPTURES, EARLY_CHECK)
)


class RaiNetStatistics(Statistics):
    """Counts the turns, stacks and terminal cards of one game."""

    SECTIONS = (GAMES, STACKS, TERMINAL_CARDS, SETUP, OPENING)
    PROFILE: ClassVar = {
        "Links delivered": (STACKS, DELIVERED),
        "Links captured": (STACKS, LINKS),
        "Viruses taken": (STACKS, VIRUSES),
    }

    def finish(self, view: RaiNetView) -> None:
        self.count(GAMES, EVERY_GAME, TURNS, len(view.history))
        if view.first is not None:
            self.count(GAMES, EVERY_GAME, FIRST_MOVER, view.scores[view.first])
        for seat, side in enumerate(view.sides):
            captured = [card.kind for card in side.stack if card.owner != seat]
            delivered = [card.kind for card in side.stack if card.owner == seat]
            self.count(STACKS, seat, LINKS, captured.count("link"))
            self.count(STACKS, seat, VIRUSES, captured.count("virus"))
            self.count(STACKS, seat, DELIVERED, delivered.count("link"))
            self.count(TERMINAL_CARDS, seat, CHECKER, side.checker_used)
            self.count(TERMINAL_CARDS, seat, NOT_FOUND, side.not_found_used)
            if side.setup and view.first is not None:
                self.count(SETUP, seat, WING_LINKS, (side.setup[:2] + side.setup[-2:]).count("L"))
                self.count(SETUP, seat, FRONT_LINKS, side.setup[3:5].count("L"))
                self._count_opening(view, seat, side.setup)

    def _count_opening(self, view: RaiNetView, seat: int, setup: str) -> None:
        """Follows a seat's cards from its setup. A spectator loses track of the two in a 404."""
        squares = (NAMES[square] for square in SETUP_SQUARES[seat])
        letters = dict(zip(squares, setup, strict=True))
        turns = [turn for turn in view.history[:OPENING_TURNS] if turn.seat == seat]
        for turn in turns:
            match turn.move.replace("-", " to ").split():
                case ["boost", square] if square in letters:
                    self.count(OPENING, seat, BOOSTED_LINKS, letters[square] == "L")
                case ["404", *pair]:
                    letters = {at: letter for at, letter in letters.items() if at not in pair}
                case [start, "to", end]:
                    is_raid = end == "srv" or (end[1] > "4") != bool(seat)
                    self.count(OPENING, seat, RAIDS, is_raid)
                    letters.pop(end, None)  # A card that stood there has been captured since.
                    if start in letters:
                        letters[end] = letters.pop(start)
                        self.count(OPENING, seat, LINK_STEPS, letters[end] == "L")
        captures = (turn.shown and "-" in turn.move and "srv" not in turn.move for turn in turns)
        self.count(OPENING, seat, CAPTURES, sum(map(bool, captures)))
        self.count(OPENING, seat, EARLY_CHECK, any(each.move[:5] == "check" for each in turns))
