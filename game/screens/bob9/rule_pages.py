"""Defines the pages that explain BoB9's rules, and draws their pictures."""

from pygame import Rect, Surface

from game.games.bob9.cards import VALUES
from game.screens.base.lessons import RulePage
from game.ui.graphics.palette import AMBER, GOLD, SILVER
from game.ui.graphics.sprites import outlined, sprite
from game.ui.text.draw import gold, title, write
from game.ui.widgets import paint

SAMPLE_COLOURS = ("black", "blue", "blue", "black", "black", "blue", "black", "blue", "black")


def _cards(canvas: Surface, area: Rect, cards: list[str], extras: int, caption: str) -> None:
    pitch = min(48, (area.width - 56) // (len(cards) - 1))
    for index, card in enumerate(cards):
        picture = sprite(f"bob9/hand_{card}")
        if index >= len(cards) - extras:
            picture = outlined(picture, GOLD, AMBER)
        x = area.centerx + (2 * index - len(cards) + 1) * pitch // 2
        paint.blit(canvas, picture, (x, area.y + 52), shadow=3, centre=True)
    write(canvas, caption, (area.centerx, area.y + 100), SILVER, align="centre")


def _dealt() -> list[str]:
    return [f"{colour}{value}" for colour, value in zip(SAMPLE_COLOURS, VALUES, strict=True)]


def _hand(canvas: Surface, area: Rect) -> None:
    _cards(canvas, area, _dealt(), 0, "A hand, when the start colour is black")


def _turn(canvas: Surface, area: Rect) -> None:
    examples = (
        (-1, "black", 9, "20 - (9 + 4)", "7", "paper"),
        (1, "blue", 2, "2 + 4", "6", "gold"),
    )
    for side, colour, value, total, points, style in examples:
        x, y = area.centerx + side * 140, area.centery
        board = sprite(f"bob9/board_{colour}4")
        paint.blit(canvas, board, (area.centerx + side * 40, y), shadow=3, centre=True)
        paint.blit(canvas, sprite(f"bob9/hand_{colour}{value}"), (x, y - 22), shadow=3, centre=True)
        write(canvas, total, (x, y + 16), SILVER, align="centre")
        title(canvas, points, (x, y + 31), style, align="centre")


def _extras(canvas: Surface, area: Rect) -> None:
    _cards(canvas, area, [*_dealt(), "blue1", "blue6"], 2, "A hand with two extras")


RULE_PAGES = (
    RulePage(
        "The cards",
        [
            *("The card with fewer points wins a turn, five turns win a ", gold("set")),
            ", and five sets win the game.\n\n",
            "For every set you each get the values 1 to 9. Five of them, at random, are in the ",
            *(gold("start colour"), ", which chance picks once for the whole game, and four are "),
            "in the other. Black cards are square with diamonds, and blue ones round.\n\n",
            "So you always know which values your opponent still holds, but not their colours.\n\n",
            *(
                "The ",
                gold("stack"),
                " is the values 1 to 9, shuffled. It gives each turn its board.",
            ),
        ],
        _hand,
    ),
    RulePage(
        "A turn",
        [
            "The top of the stack is turned up, as one black and one blue board card. You both ",
            "put a card face down, and its colour chooses the board card.\n\n",
            *(gold("Blue"), " scores your card plus the board. ", gold("Black")),
            *(" scores 20 minus that sum. ", gold("Fewer points"), " win the turn, and equal "),
            "points are a win for both.\n\n",
            *("With the option ", gold("Free choice"), " you may put any card on either board "),
            "card, and the board card's colour decides how it scores.",
        ],
        _turn,
    ),
    RulePage(
        "Sets and extras",
        [
            *(
                "You win a set as soon as you have at least ",
                gold("five turns"),
                ", and more than ",
            ),
            "your opponent. If you are level after the ninth card, the set is drawn, and nobody ",
            "scores it.\n\nThe winner adds what is left of the stack to their next hand, in the ",
            *("colour that is not the start colour. These ", gold("extras"), " last for that one "),
            "set.\n\nThe first to five sets wins the game, unless the options say fewer.",
        ],
        _extras,
    ),
)
