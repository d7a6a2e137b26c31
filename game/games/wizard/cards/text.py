"""Writes a card's text from its definition, so that the two can't disagree."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.games.wizard.cards.definitions import Aim, Card, Effect, Keyword, Trigger, name_of

HEADINGS: dict[Trigger, str] = {
    "on_play": "When played:",
    "on_rally": "If played outnumbered:",
    "on_turn": "Start of your turn:",
    "on_death": "On death:",
}
REMINDERS: dict[Keyword, str] = {
    "guard": "must be attacked first.",
    "shield": "ignores the next damage.",
    "haste": "may attack at once.",
}
_TARGETS: dict[Aim | None, str] = {
    None: "",
    "you": "you",
    "opponent": "the opponent",
    "both players": "both players",
    "itself": "this creature",
    "chosen creature or player": "a chosen creature or player",
    "chosen creature": "a chosen creature",
    "chosen friendly creature": "a chosen creature of yours",
    "chosen enemy creature": "a chosen enemy creature",
    "random creature": "a random creature",
    "random friendly creature": "a random creature of yours",
    "random enemy creature": "a random enemy creature",
    "every creature": "every creature",
    "every friendly creature": "your creatures",
    "every enemy creature": "every enemy creature",
}
_TARGETS_BESIDES_ITSELF: dict[Aim | None, str] = _TARGETS | {
    "chosen creature": "another chosen creature",
    "chosen friendly creature": "another chosen creature of yours",
    "random creature": "another random creature",
    "random friendly creature": "another random creature of yours",
    "every creature": "every other creature",
    "every friendly creature": "your other creatures",
}


class Passage(NamedTuple):
    """Holds a paragraph of a card's text. A screen may set the heading in bold, beside its icon."""

    topic: Trigger | Keyword
    heading: str
    """Empty on a spell."""
    body: str

    def __str__(self) -> str:
        return f"{self.heading} {self.body}".strip()


def card_text(card: Card) -> str:
    return " ".join(map(str, passages(card)))


def passages(card: Card) -> list[Passage]:
    if not card.is_creature:
        body = _sentence(card.on_play, _TARGETS)
        return [Passage("on_play", "", body[0].upper() + body[1:])]
    if not card.triggers:
        return [Passage(word, f"{word.title()}:", REMINDERS[word]) for word in card.keywords]
    written = [Passage(word, f"{word.title()}.", "") for word in card.keywords]
    for trigger, effects in card.triggers.items():
        targets = _TARGETS if trigger == "on_death" else _TARGETS_BESIDES_ITSELF
        written.append(Passage(trigger, HEADINGS[trigger], _sentence(effects, targets)))
    return written


def _sentence(effects: Sequence[Effect], targets: dict[Aim | None, str]) -> str:
    """Writes effects as a sentence.

    Those of one kind share a verb: "give it +2 attack and shield".
    """
    clauses = []
    for (verb, to), group in groupby(effects, _shared_words):
        if verb == "give":
            gifts = " and ".join(map(_gift, group))
            clauses.append(f"gain {gifts}" if to == "itself" else f"give {targets[to]} {gifts}")
        elif verb == "damage":
            first, *rest = group
            further = "".join(f", then {blow.amount} to {targets[blow.to]}" for blow in rest)
            clauses.append(f"deal {first.amount} damage to {targets[first.to]}{further}")
        else:
            clauses += [_clause(effect, targets[effect.to]) for effect in group]
    return ", then ".join(clauses) + "."


def _shared_words(effect: Effect) -> tuple[str, Aim | None]:
    # Each random effect draws a target of its own, so two of them can't be told as one.
    if effect.do in ("change", "grant") and not str(effect.to).startswith("random"):
        return "give", effect.to
    return effect.do, None


def _gift(effect: Effect) -> str:
    figures = {"attack": effect.attack, "life": effect.life}
    changes = [f"{change:+} {name}" for name, change in figures.items() if change]
    if effect.attack and effect.life:
        return f"{effect.attack:+}/{effect.life:+}"
    return effect.keyword or changes[0]


def _clause(effect: Effect, target: str) -> str:
    amount = effect.amount
    match effect.do:
        case "heal" if effect.to == "you":
            return f"gain {amount} life"
        case "heal":
            return f"heal {target} by {amount}"
        case "change" | "grant":
            return f"give {target} {_gift(effect)}"
        case "destroy":
            return f"destroy {target}"
        case "return":
            hands = "your hand" if "friendly" in str(effect.to) else "its player's hand"
            return f"return {target} to {hands}"
        case "charm":
            return f"take control of {target}"
        case "draw":
            return f"draw {_some(amount, 'card')}"
        case "discard":
            return f"make the opponent discard {_some(amount, 'random card')}"
        case "steal":
            return f"steal {_some(amount, 'random card')} from the opponent's hand"
        case "energy":
            return f"gain {amount} energy"
        case "summon":
            return f"summon {_some(1, name_of(str(effect.card)))}"
        case "conjure":
            return f"summon a random creature that costs {amount}"
        case _:
            return f"revive {_some(amount, 'random creature')} from your discard pile"


def _some(number: int, thing: str) -> str:
    if number > 1:
        return f"{number} {thing}s"
    return f"an {thing}" if thing[0] in "AEIOU" else f"a {thing}"
