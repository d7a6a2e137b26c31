"""What hides the cards while a shared screen changes hands."""

from pygame import Rect, Surface

from game.app.badges import large_portrait
from game.table.room import Roster
from game.ui import paint
from game.ui.controls import Action, Control
from game.ui.palette import LILAC, SILVER, VOID
from game.ui.sprites import background, sprite
from game.ui.text import Text, gold, title, write
from game.ui.widgets import Button

LIFT = "lift"
PANEL = Rect(170, 96, 300, 186)


def controls(lift: Action) -> list[Control]:
    box = Rect(0, 0, 170, 30).move_to(midbottom=(PANEL.centerx, PANEL.bottom - 12))
    return [Button(LIFT, box, lift, "Show my cards", "gold", icon="ui/eye")]


def prompt(name: str) -> Text:
    return ["Pass the screen to ", gold(name), ". Everyone else, look away."]


def draw(canvas: Surface, roster: Roster, seat: int) -> None:
    colour = roster.colours[seat]
    canvas.blit(background("swirl"))
    for x, y in ((60, 150), (104, 176), (494, 176), (538, 150)):
        paint.blit(canvas, sprite(f"ui/back_{colour}_42x58"), (x, y), shadow=4)
    paint.blit(canvas, sprite("ui/emblem_large"), (320, 44), shadow=3, centre=True)
    write(canvas, "No peeking", (320, 72), LILAC, align="centre", shadow=VOID)
    paint.panel(canvas, PANEL, style=colour)
    canvas.blit(large_portrait(roster.portraits[seat], colour), (PANEL.centerx - 32, PANEL.y + 14))
    write(canvas, "Next to play", (320, PANEL.y + 90), SILVER, align="centre")
    name = roster.names[seat].upper()
    title(canvas, name, (320, PANEL.y + 108), colour, align="centre", width=PANEL.width - 20)
