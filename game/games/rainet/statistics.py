"""Counts what a simulation of Rai-Net reports: how long games last, and what is stacked."""

from game.core.statistics import Measure, Section, Statistics
from game.games.rainet.view import RaiNetView

TURNS, FIRST_MOVER = Measure("Turns"), Measure("First mover's score", share=True)
LINKS, VIRUSES = Measure("Links captured"), Measure("Viruses captured")
DELIVERED = Measure("Links delivered")
CHECKER, NOT_FOUND = Measure("Virus Checker", share=True), Measure("404 Not Found", share=True)

EVERY_GAME = "Mean"
GAMES = Section("games", "A game", (TURNS, FIRST_MOVER), (EVERY_GAME,))
STACKS = Section("stacks", "The stack at the end of a game", (LINKS, VIRUSES, DELIVERED))
TERMINAL_CARDS = Section("terminal_cards", "Games in which it was used", (CHECKER, NOT_FOUND))


class RaiNetStatistics(Statistics):
    """Counts the turns, stacks and terminal cards of one game."""

    SECTIONS = (GAMES, STACKS, TERMINAL_CARDS)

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
