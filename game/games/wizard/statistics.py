"""Counts what a simulation of Wizard Poker reports: how long duels last, and what each bot does."""

from collections import Counter
from typing import ClassVar

from game.core.statistics import Measure, Section, Statistics
from game.games.wizard.view import Attacked, Entered, Played, WizardView

TURNS, FIRST_PLAYER = Measure("Turns"), Measure("First player's score", share=True)
CREATURES, SPELLS, ENERGY = Measure("Creatures"), Measure("Spells"), Measure("Energy spent")
ATTACKS, LIFE = Measure("Attacks"), Measure("Life left")

EVERY_DUEL = "Mean"
GAMES = Section("games", "A duel", (TURNS, FIRST_PLAYER), (EVERY_DUEL,))
PLAY = Section("play", "In a duel", (CREATURES, SPELLS, ENERGY, ATTACKS, LIFE))

COST, DIRECT = Measure("Cost of a card"), Measure("Attacks on the wizard", share=True)
GUARDS, AMBUSHERS = Measure("Guards", share=True), Measure("Outnumbered cards", share=True)
REVIVED, DRAWS = Measure("Revived"), Measure("Cards that draw", share=True)
SPELL_SHARE = Measure("Spells", share=True)

STYLE = Section("style", "Style", (COST, DIRECT, REVIVED))
DECK = Section("deck", "The deck", (SPELL_SHARE, GUARDS, AMBUSHERS, DRAWS))


class WizardStatistics(Statistics):
    """Counts the turns, cards played and attacks of one duel."""

    SECTIONS = (GAMES, PLAY, STYLE, DECK)
    EVENTS = frozenset({Played, Attacked, Entered})
    PROFILE: ClassVar = {
        "Life left": (PLAY, LIFE),
        "Creatures played": (PLAY, CREATURES),
        "Spells cast": (PLAY, SPELLS),
    }

    def __init__(self) -> None:
        super().__init__()
        self.per_seat: Counter[tuple[int, Measure]] = Counter()

    def note(self, event: Played | Attacked | Entered) -> None:
        if isinstance(event, Played):
            self.per_seat[event.seat, SPELLS if event.spell else CREATURES] += 1
            self.per_seat[event.seat, ENERGY] += event.cost
            self.count(STYLE, event.seat, COST, event.cost)
        elif isinstance(event, Entered):
            self.per_seat[event.seat, REVIVED] += event.revived
        else:
            self.count(STYLE, event.attacker.seat, DIRECT, event.target.creature is None)
            self.per_seat[event.attacker.seat, ATTACKS] += 1

    def finish(self, view: WizardView) -> None:
        self.count(GAMES, EVERY_DUEL, TURNS, sum(side.turns for side in view.sides))
        if view.first is not None:
            self.count(GAMES, EVERY_DUEL, FIRST_PLAYER, view.scores[view.first])
        for seat, life in enumerate(view.life):
            self.count(PLAY, seat, LIFE, max(life, 0))
            for measure in (CREATURES, SPELLS, ENERGY, ATTACKS):
                self.count(PLAY, seat, measure, self.per_seat[seat, measure])
            self.count(STYLE, seat, REVIVED, self.per_seat[seat, REVIVED])
            for card in (view.cards[name] for name in view.sides[seat].deck_list or ()):
                effects = (*card.on_play, *card.on_death)
                self.count(DECK, seat, SPELL_SHARE, not card.is_creature)
                self.count(DECK, seat, GUARDS, "guard" in card.keywords)
                self.count(DECK, seat, AMBUSHERS, bool(card.on_rally))
                self.count(DECK, seat, DRAWS, any(effect.do == "draw" for effect in effects))
