"""Defines the `easy` and `normal` bots."""

from abc import abstractmethod
from typing import NamedTuple

from game.core.player_interfaces import Bot
from game.games.wizard.bots.lethal import lethal_line
from game.games.wizard.bots.mulligan import sensible_mulligan
from game.games.wizard.bots.simple_evaluation import standing
from game.games.wizard.cards.definitions import Card
from game.games.wizard.engine.turns import Duel
from game.games.wizard.hidden_cards import imagine_duel
from game.games.wizard.moves import END, Attack, Move, Play
from game.games.wizard.view import WizardView

TEMPO = 0.3
"""What spending one energy is worth in itself, since it is lost otherwise."""
BEGINNER_AIMS_AT_THE_OPPONENT = 0.5


class WizardBot(Bot[WizardView]):
    """Brings a deck at random, and thinks about a duel that it imagines from its view."""

    def choose(self, view: WizardView, legal: list[str]) -> str:
        if view.first is None:
            return self.rng.choice(self.decks(view) or legal)
        if len(legal) == 1:
            return legal[0]
        if view.in_mulligan:
            return str(sensible_mulligan(view))
        return str(self.decide(imagine_duel(view, self.rng), view))

    def decks(self, view: WizardView) -> list[str]:
        """Returns the moves that bring its own decks. With none, it brings a starter."""
        return []

    @abstractmethod
    def decide(self, duel: Duel, view: WizardView) -> Move: ...


class EasyBot(WizardBot):
    """Plays any card that does it no harm, then attacks without counting the cost."""

    def decide(self, duel: Duel, view: WizardView) -> Move:
        plays = [play for play in duel.plays() if gain(duel, play) > 0]
        attacks = duel.attacks()
        if plays and not (attacks and duel.strict_energy):
            return self.rng.choice(plays)
        direct = [attack for attack in attacks if attack.target == "opponent"]
        if direct and self.rng.random() < BEGINNER_AIMS_AT_THE_OPPONENT:
            return self.rng.choice(direct)
        return self.rng.choice(attacks) if attacks else END


class NormalBot(WizardBot):
    """Wins at once if it can. If not, it spends its energy well and takes the best trades."""

    def decide(self, duel: Duel, view: WizardView) -> Move:
        if line := lethal_line(duel):
            return line[0]
        play, attack = _next_play(duel), _best_attack(duel)
        if play and attack and duel.strict_energy:
            is_last_energy = duel.cards[play.card].cost == duel.mover.energy
            return attack if is_last_energy else play
        return play or attack or END


class Offer(NamedTuple):
    """Holds a card in hand, its best target, and what playing it there gains."""

    gain: float
    card: Card
    play: Play


def gain(duel: Duel, move: Play | Attack) -> float:
    """Returns how much better the duel looks for the active player just after a move."""
    after = duel.copy()
    after.act(move)
    return standing(after, duel.active) - standing(duel, duel.active)


def _best_attack(duel: Duel) -> Attack | None:
    gains = {attack: gain(duel, attack) for attack in duel.attacks()}
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > 0 else None


def _next_play(duel: Duel) -> Play | None:
    """Returns the first card of the set that makes the most of this turn's energy."""
    offers, energy = _offers(duel), duel.mover.energy
    plan = _best_purchase(offers, energy)
    for offer in offers:
        if _gives_energy(offer.card):
            richer = duel.copy()
            richer.act(offer.play)
            bought = _best_purchase(_offers(richer), richer.mover.energy)
            if offer.gain + _total(bought) > _total(plan):
                return offer.play
    if not plan:
        return None
    return max(plan, key=lambda offer: (not _helps_the_team(offer.card), offer.gain)).play


def _offers(duel: Duel) -> list[Offer]:
    """Returns an offer for each copy of each card that can be played."""
    best: dict[Card, Offer] = {}
    for play in duel.plays():
        card = duel.cards[play.card]
        offer = Offer(gain(duel, play) + TEMPO * card.cost, card, play)
        if card not in best or offer.gain > best[card].gain:
            best[card] = offer
    return [best[card] for card in duel.mover.hand if card in best]


def _best_purchase(offers: list[Offer], energy: int) -> list[Offer]:
    by_cost: dict[int, list[Offer]] = {0: []}
    for offer in offers:
        for spent, bought in list(by_cost.items()):
            cost, more = spent + offer.card.cost, [*bought, offer]
            if cost <= energy and offer.gain > 0 and _total(more) > _total(by_cost.get(cost, [])):
                by_cost[cost] = more
    return max(by_cost.values(), key=_total)


def _total(offers: list[Offer]) -> float:
    return sum(offer.gain for offer in offers)


def _gives_energy(card: Card) -> bool:
    return any(effect.do == "energy" for effect in card.on_play)


def _helps_the_team(card: Card) -> bool:
    """Says whether a card affects all its player's creatures, and so is best played last."""
    return any(effect.to == "every friendly creature" for effect in card.on_play)
