"""Counts how often a card's conduct gives its kind away."""

from collections import defaultdict

from game.games.rainet.view import RaiNetView
from tools.train.rainet.policy.history import KnownGame
from tools.train.rainet.policy.layout import OFF, Habit

CONDUCT = {
    Habit.WALLED: "is shielded",
    Habit.FLED: "flees",
    Habit.DARED: "walks into reach",
    Habit.STAYED: "is left in reach",
    Habit.BOOSTED: "is boosted",
}

Observations = defaultdict[str, list[float]]
"""By what is measured, each time that it was seen in one game, from 0 to 1."""


def note_tells(seen: Observations, before: RaiNetView, after: RaiNetView) -> None:
    """Notes each face-down card that a move makes do something new. The views are the mover's."""
    old, new = KnownGame(before), KnownGame(after)
    for card in range(8):
        if new.square[card] != OFF and not new.face_up[card]:
            for habit, conduct in CONDUCT.items():
                if new.habits[card, habit] and not old.habits[card, habit]:
                    seen[f"A card that {conduct} is a link"].append(new.kind[card] == "link")


def note_reading(seen: Observations, links: dict[str, float], owner: RaiNetView) -> None:
    """Notes whether beliefs about the owner's cards are right, where counting leaves a doubt."""
    truth = {card.square: card.kind == "link" for card in owner.cards if card.square in links}
    odds = sum(truth.values()) / max(len(truth), 1)
    if 0 < odds < 1:
        for square, link in truth.items():
            seen["The network's belief reads its card"].append((links[square] > 0.5) == link)
            seen["Counting reads its card"].append(0.5 if odds == 0.5 else (odds > 0.5) == link)
