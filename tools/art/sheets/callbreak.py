"""Callbreak in the menus. Its cards and table are on the cards sheet."""

from game.ui.graphics.palette import AMBER, BARK, FELT, LEAF, PINE, PLAYER_RAMPS, VOID, WOOD
from tools.art.picture import Named, Picture
from tools.art.sheets.cards import chip_stack, face, large_suit
from tools.art.sheets.home import COVER, icon_backdrop
from tools.art.sheets.ui import paper_card


def _cover() -> Picture:
    cover = Picture(*COVER)
    cover.halo((52, 40), (75, 75), (PINE, PINE, FELT, LEAF), sharpness=1.5)
    for y, colour in ((78, VOID), (79, AMBER), (80, WOOD), (85, BARK), (86, WOOD)):
        cover.rect(0, y, cover.width, cover.height, colour)
    for rank, suit, x, y in (("Q", "D", 5, 17), ("A", "S", 27, 6), ("K", "H", 57, 15)):
        cover.paste(face(rank, suit), x, y, shadow=3)
    for x, count in ((6, 3), (86, 4), (76, 2)):
        stack = chip_stack(count)
        cover.paste(stack, x, 84 - stack.height)
    cover.sparkle(80, 8)
    return cover


def sprites() -> Named:
    yield "cover", _cover()
    icon = icon_backdrop(PLAYER_RAMPS["green"])
    icon.stamp(paper_card(23, 28), *icon.centre)
    icon.stamp(large_suit("S"), *icon.centre)
    yield "icon", icon
