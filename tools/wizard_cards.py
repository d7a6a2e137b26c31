"""Writes the card list of Wizard Poker into the docs. Run it as `python -m tools.wizard_cards`."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from game.games.wizard.cards.catalog import FIELDS, card_set
from game.games.wizard.cards.collection import starting_collection
from game.games.wizard.cards.definitions import NAME_LIMIT, Aim, Card, CardSet, Realm, Starter
from game.games.wizard.cards.text import HEADINGS, REMINDERS, card_text

PAGE = Path(__file__).parents[1] / "docs" / "games" / "wizard-cards.md"

REALMS: dict[Realm, str] = {
    "ember": "The forges and lava fields of the Cinder Peaks, where everything is in a hurry.",
    "fen": "The Bog King's marsh, where whatever is left alone grows.",
    "barrow": "The tombs under the hills, where dying is only a change of shift.",
    "sky": "The observatory on Stormspire, whose wizards can afford to wait.",
}

INTRODUCTION = """\
# Wizard Poker: the cards

<!-- Made from game/games/wizard/cards/cards.toml by `python -m tools.wizard_cards`. -->

The set has {count} cards from four realms, and a deck may mix them freely. Figures such as 3/1 are
attack and life. "Owned" is the number of copies that you start with; wins earn the rest.
[The rules](wizard.md) explain the words on the cards."""

ADDING = f"""\
## Adding a card

A new card needs a table in `game/games/wizard/cards/cards.toml`, a picture, and a test that it
does what its text says.
The card's name is made from its id, such as `newt` below. An id is lower-case words joined by
hyphens, and has {NAME_LIMIT} characters at most.
A card without `life` is a spell, and has only `on_play`.

```toml
[cards.newt]
realm = "fen"
cost = 2
attack = 1
life = 3
keywords = ["guard"]
on_death = [{{ do = "damage", amount = 1, to = "random enemy creature" }}]
```

`change` may leave out `attack` or `life`. `conjure` summons a random creature that costs `amount`.
`charm` takes control of a creature, and `steal` takes cards from the opponent's hand. Only
`on_play` may have a chosen target, and all its effects share that target. To keep deaths from
causing each other without end, `on_death` can't revive, conjure, or summon a creature that has
an `on_death` of its own."""


def page() -> str:
    cards = card_set()
    sections = [
        INTRODUCTION.format(count=len(cards.all)),
        *(_realm(realm, cards) for realm in REALMS),
        "## Starter decks",
        _table(["Deck", "Plan", "Cards"], (_starter(deck, cards) for deck in cards.starters)),
        ADDING,
        _table(["Field", "Words"], _vocabulary()),
    ]
    return "\n\n".join(sections) + "\n"


def _realm(realm: Realm, cards: CardSet) -> str:
    owned = starting_collection(cards)
    rows = (
        [card.name, str(card.cost), _figures(card), card_text(card), str(owned[card.id])]
        for card in _by_cost(card for card in cards.all if card.realm == realm)
    )
    table = _table(["Card", "Cost", "Figures", "Text", "Owned"], rows)
    return f"## {realm.title()}\n\n{REALMS[realm]}\n\n{table}"


def _figures(card: Card) -> str:
    return f"{card.attack}/{card.life}" if card.is_creature else "Spell"


def _starter(starter: Starter, cards: CardSet) -> list[str]:
    copies = Counter(cards[card] for card in starter.cards)
    listed = ", ".join(f"{copies[card]} {card.name}" for card in _by_cost(copies))
    return [starter.name, starter.plan, listed]


def _by_cost(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.cost, card.id))


def _vocabulary() -> list[list[str]]:
    effects = (f"`{action}` ({', '.join(fields)})" for action, fields in FIELDS.items())
    triggers = (f"`{trigger}` ({heading[:-1].lower()})" for trigger, heading in HEADINGS.items())
    return [
        ["Triggers", ", ".join(triggers)],
        ["`keywords`", ", ".join(f"`{word}`" for word in REMINDERS)],
        ["`do`, with the fields that it takes", ", ".join(effects)],
        ["`to`", ", ".join(f"`{aim}`" for aim in get_args(Aim))],
    ]


def _table(titles: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [titles, ["---"] * len(titles), *rows])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
