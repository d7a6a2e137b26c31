"""Defines the illustrated pages of Wizard Poker's rules."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.games.wizard.announcer import creature_view
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.engine.opening import EXTRA_LIFE
from game.games.wizard.engine.pieces import CreatureState
from game.screens.base.lessons import RulePage
from game.screens.wizard.cards import card_faces
from game.screens.wizard.cards.emblem import emblem_of
from game.screens.wizard.lesson_setup import LESSON_CARDS
from game.ui.graphics.palette import GOLD, SILVER
from game.ui.graphics.sprites import scaled, sprite
from game.ui.text.draw import BOLD, gold, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import spread

Figure = tuple[Surface, str]
"""A picture and its caption."""


def _gallery(figures: Callable[[], list[Figure]], canvas: Surface, area: Rect) -> None:
    shown = figures()
    for box, (picture, caption) in zip(spread(area, len(shown)), shown, strict=True):
        paint.blit(canvas, picture, (box.centerx, box.y + 56), shadow=3, centre=True)
        write(canvas, caption, (box.centerx, box.y + 113), SILVER, align="centre")


def _on_table(name: str, damage: int = 0) -> Surface:
    creature = CreatureState.of(LESSON_CARDS[name], 0, 0, False)
    creature.life -= damage
    return scaled(card_faces.table_face(creature.card, creature_view(creature)), 2)


def _cards() -> list[Figure]:
    return [
        (card_faces.hand_face(LESSON_CARDS["sky-drake"]), "A creature"),
        (card_faces.hand_face(LESSON_CARDS["fireball"]), "A spell"),
        *((scaled(sprite(f"wizard/gem_{g}"), 3), g.title()) for g in ("cost", "attack", "life")),
    ]


def _first_hand() -> list[Figure]:
    kept = ("grave-rat", "thunderbolt", "gargoyle")
    return [
        *((card_faces.hand_face(LESSON_CARDS[card]), "Keep") for card in kept),
        *[(card_faces.hand_face(LESSON_CARDS["sky-whale"], dull=True), "Change")] * 2,
    ]


def _fight() -> list[Figure]:
    return [
        (_on_table("gargoyle"), "Gargoyle attacks"),
        (_on_table("salamander"), "Salamander"),
        (scaled(sprite("wizard/arrow_right"), 2), ""),
        (_on_table("gargoyle", 3), "He takes 3"),
        (scaled(sprite("wizard/discard"), 2), "It takes 2, and dies"),
    ]


def _keywords() -> list[Figure]:
    examples = {"gargoyle": "Guard", "bone-page": "Shield", "ember-imp": "Haste"}
    return [
        (_on_table(card), word) for card, word in (examples | {"lava-hound": "On death"}).items()
    ]


def _starters() -> list[Figure]:
    cards = card_set()
    return [
        (card_faces.hand_face(emblem), deck.name)
        for deck in cards.starters
        if (emblem := emblem_of(deck.cards, cards))
    ]


def _energy(canvas: Surface, area: Rect) -> None:
    for row, (turn, energy) in enumerate(((1, 1), (2, 2), (5, 5), (12, 10))):
        top = area.y + 14 + row * 27
        write(canvas, f"Turn {turn}", (area.centerx - 130, top + 4), GOLD, BOLD)
        for pip in range(10):
            picture = sprite("wizard/pip_full" if pip < energy else "wizard/pip_unreached")
            canvas.blit(scaled(picture, 2), (area.centerx - 70 + pip * 20, top))


RULE_PAGES = (
    RulePage(
        "The duel",
        [
            *("Two wizards each bring a deck of 20 cards, and start with 20 ", gold("life")),
            " and five cards in hand. Bring the other to 0 life to win. If one effect takes ",
            "both there, it is a draw.\n\n",
            *("A ", gold("creature"), " stays on your side of the table, which holds seven. "),
            *("A ", gold("spell"), " acts once and is discarded. A spell that needs a target "),
            "can't be played without one; a creature can, and skips that effect.\n\n",
            "Hands and decks are secret. The table and both discard piles are open to all.",
        ],
        partial(_gallery, _cards),
    ),
    RulePage(
        "The opening",
        [
            "Chance picks who goes first, which is a real advantage. With the option ",
            *(gold("Opening: Even"), ", the second player starts with "),
            *(gold(f"{EXTRA_LIFE} more life"), " to make up for it.\n\n"),
            *("Each player then has one ", gold("mulligan"), ", the first player first. Mark any "),
            "cards of your hand and draw as many new ones. Only then do the old ones go back into ",
            "your deck. Your opponent learns how many you changed, but not which.\n\n",
            *(
                "With ",
                gold("Opening: Original"),
                ", both start with 20 life and keep their hands.",
            ),
        ],
        partial(_gallery, _first_hand),
    ),
    RulePage(
        "A turn",
        [
            *("Your ", gold("energy"), " becomes the number of turns that you have begun, up to "),
            "10. What you don't spend is lost. Then you draw a card, or lose 5 life if your ",
            "deck is empty.\n\n",
            "Play cards and attack in any order. The turn ends when you end it, or by itself when ",
            "you have nothing left to play or to attack with (except on a phone).\n\n",
            *("With the option ", gold("Strict energy"), " it ends the moment that your energy "),
            *("is gone, so attack first. With a ", gold("Turn clock"), " it also ends when the "),
            "time runs out.",
        ],
        _energy,
    ),
    RulePage(
        "Attacks",
        [
            "Attacking is free. Each creature may attack once a turn, from the turn after it ",
            "arrives. One with 0 attack can't.\n\n",
            *("Attack the ", gold("other wizard"), ", and they lose life equal to its attack. "),
            *(gold("Attack with all"), " sends every ready creature there. "),
            *(
                "Attack a ",
                gold("creature"),
                ", and both deal their attack at the same moment.\n\n",
            ),
            *(gold("Damage stays"), ". A creature at 0 life is discarded at once. A yellow "),
            "figure is hurt or lowered, and a green one is raised.",
        ],
        partial(_gallery, _fight),
    ),
    RulePage(
        "Words on cards",
        [
            *(gold("Guard"), ": attacks must go to it first. Spells and effects needn't.\n"),
            *(gold("Shield"), ": ignores the next damage, but not lowered life or destroy.\n"),
            *(gold("Haste"), ": may attack on the turn that it arrives.\n"),
            *(gold("When played"), ": only from the hand, not when summoned or revived.\n"),
            *(
                gold("If played outnumbered"),
                ": only if they have more creatures. The card is then lit.\n",
            ),
            *(gold("On death"), ": when it dies or is destroyed.\n"),
            *(gold("+1/+2"), ": 1 more attack and 2 more life, while it stays on the table.\n"),
            *(gold("Summon"), ": makes a creature that vanishes when it leaves the table.\n"),
            *(gold("Revive"), ": brings a creature back from your discard pile.\n"),
            "Effects that fire together go to the player on turn first, oldest creature first.",
        ],
        partial(_gallery, _keywords),
    ),
    RulePage(
        "Decks",
        [
            *("A deck has ", gold("20 cards"), ", with at most two copies of any one. You own "),
            "the cards of the four starter decks from the start.\n\n",
            *("Each rated ", gold("win"), " earns one more card. Build decks of your own under "),
            *(gold("Decks"), " on the home screen, and swap them with friends as text.\n\n"),
            *("Your decks use cards that you own, unless the table has the option "),
            *(gold("All cards"), " on."),
        ],
        partial(_gallery, _starters),
    ),
)
