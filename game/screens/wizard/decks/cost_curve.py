"""Draws a deck's cost curve."""

from collections import Counter

from pygame import Rect, Surface

from game.games.wizard.cards.deck_rules import Deck
from game.games.wizard.cards.definitions import CardSet
from game.screens.base.game_ui import counted
from game.screens.wizard import layout
from game.ui.graphics.palette import BLUE, DUSK, MIST, PAPER, SILVER, SKY
from game.ui.text.draw import write
from game.ui.widgets import paint
from game.ui.widgets.buttons import spread

TOP_COST = 7
"""Dearer cards share its bar."""
BARS = Rect(511, 238, 115, 22)
USUAL_PEAK = 6


def draw_curve(canvas: Surface, deck: Deck, cards: CardSet) -> None:
    """Draws the curve in the top of the panel under the large card."""
    real = [cards[card] for card in deck if card in cards]
    costs = Counter(min(card.cost, TOP_COST) for card in real)
    spells = sum(not card.is_creature for card in real)
    paint.panel(canvas, layout.TURN_PANEL, "Cost curve", note=counted(spells, "spell"))
    peak = max(USUAL_PEAK, *costs.values(), 0)
    for cost, column in enumerate(spread(BARS, TOP_COST, gap=3), 1):
        height = column.height * costs[cost] // peak
        bar = Rect(column.x, column.bottom - height, column.width, height)
        canvas.fill(DUSK, (column.x, column.bottom, column.width, 1))
        if costs[cost]:
            canvas.fill(BLUE, bar)
            canvas.fill(SKY, bar.move_to(height=1))
            write(canvas, str(costs[cost]), (bar.centerx, bar.y - 9), PAPER, align="centre")
        label = f"{cost}{'+' * (cost == TOP_COST)}"
        ink = SILVER if costs[cost] else MIST
        write(canvas, label, (column.centerx, column.bottom + 3), ink, align="centre")
