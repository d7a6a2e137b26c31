"""What is laid over cards and panels: large gems, the bubble, the dial, aim and the padlock."""

from game.ui.graphics.palette import COPPER, CYAN, DUSK, GOLD, NIGHT, PAPER, TEAL, VOID
from tools.art.grid import grid
from tools.art.picture import Named, Picture
from tools.art.sheets.wizard.frames import HAND_WINDOW


def _doubled(name: str) -> Picture:
    """Twice the size, but with an outline that is still one pixel wide."""
    return grid(name).recoloured({VOID: None}).trimmed().rounded_double().outlined()


def _bubble() -> Picture:
    bubble = Picture(36, 36)
    bubble.hoop(1, 1, 34, 34, TEAL)
    bubble.hoop(0, 0, 36, 36, CYAN)
    bubble.line([(4, 13), (5, 10), (9, 6), (12, 4)], PAPER)
    bubble.line([(30, 24), (28, 27), (25, 30)], CYAN)
    return bubble


def _dial() -> Picture:
    dial = Picture(37, 37)
    for radius, colour in ((18, VOID), (17, COPPER), (15, DUSK), (9, VOID)):
        dial.disc(*dial.centre, radius, colour)
    return dial


def _reticle() -> Picture:
    reticle = Picture(23, 23)
    reticle.disc(11, 11, 8, GOLD)
    reticle.disc(11, 11, 6, None)
    for start in (0, 16):
        reticle.rect(start, 11, 7, 1, PAPER)
        reticle.rect(11, start, 1, 7, PAPER)
    reticle.dot(11, 11, PAPER)
    return reticle.outlined()


def _locked() -> Picture:
    """A chained padlock, to lay over a card's picture."""
    _, _, width, height = HAND_WINDOW
    veil = Picture(width, height)
    veil.shade((None, NIGHT), lambda _x, _y: 0.5)
    for x in range(-2, width, 7):
        veil.paste(grid("wizard/chain_link"), x, 16)
    veil.stamp(grid("wizard/padlock"), *veil.centre)
    return veil


def sprites() -> Named:
    for gem in ("cost", "attack", "life"):
        yield f"gem_{gem}_large", _doubled(f"wizard/gem_{gem}")
    yield "heart", _doubled("wizard/heart_small")
    yield "bubble", _bubble()
    yield "dial", _dial()
    yield "reticle", _reticle()
    yield "locked", _locked()
    for quarters, direction in enumerate(("right", "down", "left"), start=1):
        yield f"arrow_{direction}", grid("wizard/arrow_up").turned(quarters)
