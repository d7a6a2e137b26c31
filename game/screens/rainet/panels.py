"""Draws the panels round Rai-Net's board."""

from pygame import Surface

from game.games.rainet.position import TO_END
from game.games.rainet.view import Side, Stacked, Turn
from game.screens.base.game_ui import counted
from game.screens.base.seat_panels import banner, seat_name
from game.screens.rainet import layout
from game.screens.rainet.card_faces import piece
from game.screens.rainet.frame import Frame
from game.screens.rainet.layout import ROWS, stack_places
from game.screens.rainet.terminal_cards import TERMINALS, Terminal, is_used, lies_on, status
from game.screens.rainet.text import move_name, turns_to_a_near_draw
from game.ui.graphics.image_cache import draw_part
from game.ui.graphics.palette import (
    AMBER,
    CYAN,
    DUSK,
    GOLD,
    LILAC,
    LIME,
    MIST,
    PAPER,
    PLAYER_RAMPS,
    SILVER,
    SLATE,
    VOID,
    WOOD,
)
from game.ui.graphics.sprites import greyed, outlined, sprite
from game.ui.text.draw import BOLD, LABEL, Span, paragraph, write
from game.ui.widgets import paint

LOG_ROWS = 7
STACK_LABELS = (("Links", "4 to win", LIME), ("Viruses", "4 to lose", LILAC))


def draw_panels(canvas: Surface, frame: Frame) -> None:
    view, near, colours = frame.view, frame.near, frame.roster.colours
    for seat in (0, 1):
        _seat(canvas, frame, seat)
        stack = frame.open_views.get(seat, view).sides[seat].stack
        draw_part(canvas, layout.stack(seat == near), _stack, stack, seat, near, colours)
    draw_part(canvas, layout.FAR_TERMINALS, _far_terminals, view.sides[1 - near])
    headline, line = banner_words(frame)
    banner(
        canvas, layout.BANNER, headline, line, lit=frame.can_move, progress=frame.banner_progress
    )
    _log(canvas, frame)
    paint.panel(canvas, layout.TERMINALS, "Terminal cards")
    pointed = next((terminal for terminal in TERMINALS if terminal.id == frame.attention), None)
    shown = view.sides[near], frame.terminal, pointed, not frame.by_touch
    draw_part(canvas, layout.TERMINAL_CARDS, _terminals, *shown)
    if frame.arranging:
        paint.panel(canvas, layout.SETUP, "Set out your cards", style="gold")
        words = "Only you see which are links and which are viruses. Pick two to swap them."
        paragraph(canvas, words, layout.SETUP_TEXT, SILVER)
    elif len(frame.pair) == 2:
        paint.panel(canvas, layout.BLUFF, "404 Not Found", style="gold")


def _seat(canvas: Surface, frame: Frame, seat: int) -> None:
    is_near, colour = seat == frame.near, frame.roster.colours[seat]
    box = layout.seat(is_near)
    paint.panel(canvas, box, style="active" if seat in frame.view.to_act else colour)
    paint.band(canvas, box, colour, 40)
    left = sum(card.owner == seat for card in frame.view.cards)
    line = f"{counted(left, 'card')} on the board"
    if frame.view.first is None and not frame.view.over:
        line = "Ready" if frame.view.sides[seat].ready else "Setting out..."
    face, note = layout.portrait(is_near), Span(line, PLAYER_RAMPS[colour].high)
    seat_name(canvas, frame.roster, frame.names, seat, face, box.right - 5, note)


def _stack(
    canvas: Surface, stack: tuple[Stacked, ...], seat: int, near: int, colours: tuple[str, ...]
) -> None:
    is_near = seat == near
    for row, (label, goal, colour) in enumerate(STACK_LABELS):
        top = layout.stack_slot(is_near, row, 0).y
        write(canvas, label, (13, top + 5), colour, BOLD, shadow=VOID)
        write(canvas, goal, (13, top + 17), MIST, LABEL)
        for index in range(TO_END):
            name = f"rainet/slot_{ROWS[row]}{'_last' * (index == TO_END - 1)}"
            canvas.blit(sprite(name), layout.stack_slot(is_near, row, index))
    for card, place in zip(stack, stack_places(stack), strict=True):
        picture = piece(colours[card.owner], card.owner == near, card.kind)
        canvas.blit(picture, layout.stack_slot(is_near, *place).move(1, 1))


def _far_terminals(canvas: Surface, side: Side) -> None:
    canvas.fill(DUSK, layout.FAR_TERMINALS_LINE)
    for index, terminal in enumerate(TERMINALS):
        box, icon = layout.far_terminal(index), sprite(f"rainet/icon_{terminal.id}")
        active, used = lies_on(terminal, side), is_used(terminal, side)
        paint.well(canvas, box, WOOD if active else DUSK, VOID)
        paint.blit(canvas, greyed(icon) if used else icon, (box.centerx, box.y + 10), centre=True)
        ink = GOLD if active else MIST if used else SILVER
        write(canvas, status(terminal, side), (box.centerx, box.y + 21), ink, LABEL, align="centre")


def banner_words(frame: Frame) -> tuple[str, str]:
    view, mine = frame.view, frame.can_move
    own_turn = view.seat in view.to_act and frame.names.is_reader(frame.near)
    if view.over:
        words = "GAME OVER"
    elif view.first is None:
        words = "SET OUT"
    elif mine or own_turn:
        words = "YOUR TURN"
    elif frame.names.is_reader(frame.near):
        words = "THEIR TURN"
    else:
        words = frame.names[view.to_act[0]].upper()
    if view.first is None:
        return words, "It ended in the setup" if view.over else "Four links, four viruses"
    line = f"Turn {len(view.history) + (not view.over)}"
    if left := turns_to_a_near_draw(view):
        line += f" · draw in {counted(left, 'turn')}"
    return words, line


def _log(canvas: Surface, frame: Frame) -> None:
    box = layout.LOG
    paint.panel(canvas, box, "Move log")
    ink = GOLD if frame.attention == "log" else MIST
    if frame.by_touch:
        write(canvas, "Tap for all", (box.right - 8, box.y + 5), MIST, align="right")
    else:
        write(canvas, "Full log", (box.right - 24, box.y + 5), ink, align="right")
        paint.keycap(canvas, "L", (box.right - 19, box.y + 3))
    names = tuple(frame.names.short())
    draw_part(canvas, layout.LOG_ROWS, _log_rows, frame.history, names, frame.roster.colours)


def _log_rows(
    canvas: Surface, history: tuple[Turn, ...], names: tuple[str, ...], colours: tuple[str, ...]
) -> None:
    box = layout.LOG
    if not history:
        write(canvas, "No moves yet", (box.centerx, box.centery + 3), MIST, align="centre")
    for row, number in enumerate(range(len(history))[-LOG_ROWS:]):
        turn, y, last = history[number], box.y + 21 + row * 13, number == len(history) - 1
        if last:
            paint.plate(canvas, (box.x + 4, y - 3, box.width - 8, 13), SLATE)
        write(canvas, str(number + 1), (box.x + 20, y), SILVER if last else MIST, align="right")
        colour = PLAYER_RAMPS[colours[turn.seat]].high
        write(canvas, names[turn.seat], (box.x + 24, y), colour, width=35)
        write(canvas, move_name(turn.move), (box.x + 65, y), PAPER if last else SILVER)
        if turn.shown:
            verb = (
                "saw" if turn.move.startswith("check") else "sent" if "srv" in turn.move else "took"
            )
            write(canvas, verb, (box.right - 17, y), MIST, align="right")
            canvas.blit(sprite(f"rainet/mini_{turn.shown}"), (box.right - 14, y))


def _terminals(
    canvas: Surface, side: Side, chosen: Terminal | None, pointed: Terminal | None, with_keys: bool
) -> None:
    for index, terminal in enumerate(TERMINALS):
        _terminal(canvas, side, index, terminal is chosen, terminal is pointed, with_keys)


def _terminal(
    canvas: Surface, side: Side, index: int, chosen: bool, pointed: bool, with_key: bool
) -> None:
    terminal, box = TERMINALS[index], layout.terminal(index)
    look = "used" if is_used(terminal, side) else "active" if lies_on(terminal, side) else "ready"
    picture = sprite(f"rainet/terminal_{terminal.id}_{look}")
    if chosen or (pointed and look != "used"):
        picture = outlined(picture, GOLD, AMBER) if chosen else outlined(picture, GOLD)
        box = box.move(0, -1)
    paint.blit(canvas, picture, box.center, shadow=2, centre=True)
    if with_key:
        paint.keycap(canvas, str(index + 1), (box.x + 5, box.y + 5))
    ink = MIST if look == "used" else PAPER
    write(canvas, terminal.name, (box.centerx, box.y + 52), ink, align="centre")
    write(canvas, terminal.motto, (box.centerx, box.y + 63), MIST, LABEL, align="centre")
    fill, ink = {"active": (AMBER, VOID), "ready": (CYAN, VOID), "used": (SLATE, SILVER)}[look]
    words = "Cancel" if chosen else status(terminal, side)
    paint.tag(
        canvas, words, (box.centerx, box.y + 73), GOLD if chosen else fill, ink, align="centre"
    )
