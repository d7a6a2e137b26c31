"""Draws the panels on either side of BoB9's table."""

from pygame import Rect, Surface

from game.games.bob9.cards import VALUES
from game.games.bob9.view import BoB9View, Dealt, SetEnded, TurnedUp
from game.screens.base.game_ui import counted
from game.screens.base.seat_panels import banner, seat_name
from game.screens.bob9 import layout, text
from game.screens.bob9.board import INKS
from game.screens.bob9.frame import Frame
from game.ui.graphics.image_cache import draw_part
from game.ui.graphics.palette import (
    BLUE,
    DUSK,
    GOLD,
    LEAF,
    LIME,
    MIST,
    PAPER,
    PLAYER_RAMPS,
    SILVER,
    SLATE,
    STEEL,
    VOID,
    Colour,
)
from game.ui.graphics.sprites import silhouette, sprite
from game.ui.text.draw import BOLD, LABEL, Span, fit, paragraph, title, write
from game.ui.widgets import paint

TURNS_TO_WIN = 5
TILE = 21
VERDICT_NAME = 60
NARROW_MARKS = {"Won": "W", "Lost": "L", "Both": "="}


def draw_panels(canvas: Surface, frame: Frame) -> None:
    for seat in (0, 1):
        _seat(canvas, frame, seat)
    banner(
        canvas,
        layout.BANNER,
        *_banner_text(frame),
        lit=frame.can_move,
        progress=frame.banner_progress,
    )
    view, beat = frame.view, frame.beat
    paint.panel(canvas, layout.MAY_HOLD, "They may hold")
    draw_part(canvas, layout.inside(layout.MAY_HOLD), _may_hold, view, 1 - frame.near)
    paint.panel(canvas, layout.STACK_PANEL, "Board cards")
    has_begun = bool(view.turns) or not (beat and isinstance(beat.event, Dealt | TurnedUp))
    draw_part(canvas, layout.inside(layout.STACK_PANEL), _stack, view, has_begun)
    _last_turn(canvas, frame)


def _banner_text(frame: Frame) -> tuple[str, str]:
    view = frame.view
    if view.over:
        return "GAME OVER", f"After {counted(view.set_number, 'set')}"
    if frame.beat and isinstance(frame.beat.event, SetEnded):
        return f"SET {view.set_number}", f"Over after {len(view.turns)} turns"
    turn = f"{min(len(view.turns) + 1, len(VALUES))} of {len(VALUES)}"
    if frame.can_move:
        return "PICK ONE", f"Set {view.set_number} · turn {turn}"
    return f"SET {view.set_number}", f"Turn {turn}"


def _seat(canvas: Surface, frame: Frame, seat: int) -> None:
    view, is_near = frame.view, seat == frame.near
    box, side = layout.seat(is_near), view.sides[seat]
    owes = seat in view.to_act and not side.card_down and not frame.beat
    paint.panel(canvas, box, style="active" if owes else "plain")
    state = "Card is down" if side.card_down else "Choosing..." * owes
    seat_name(
        canvas,
        frame.roster,
        frame.names,
        seat,
        layout.portrait(is_near),
        box.right - 4,
        Span(state, GOLD if owes else MIST),
    )
    draw_part(canvas, layout.tallies(is_near), _tallies, view, seat, is_near)


def _tallies(canvas: Surface, view: BoB9View, seat: int, is_near: bool) -> None:
    box, side = layout.seat(is_near), view.sides[seat]
    write(canvas, "Turns", (12, box.y + 46), SILVER, BOLD)
    pips = layout.row(layout.turn_pips(is_near), max(TURNS_TO_WIN, side.turn_wins), 13)
    for index, pip in enumerate(pips):
        paint.plate(canvas, pip, LEAF if index < side.turn_wins else SLATE)
        if index < side.turn_wins:
            paint.blit(canvas, silhouette(sprite("ui/tick"), PAPER), pip.center, centre=True)
        else:
            canvas.fill(VOID, pip.inflate(-2, -2))
    write(canvas, "Sets", (12, box.y + 64), SILVER, BOLD)
    for index in range(view.options.sets_to_win):
        star = sprite("ui/star")
        picture = star if index < view.scores[seat] else silhouette(star, SLATE)
        paint.blit(canvas, picture, (59 + index * 16, box.y + 67), centre=True)
    canvas.fill(DUSK, (11, box.y + 79, 120, 1))
    write(canvas, "Trash", (12, box.y + 84), MIST, LABEL)
    if not view.turns:
        write(canvas, "No card played yet", (box.centerx, box.y + 104), MIST, align="centre")
    for turn, tile in zip(
        view.turns, layout.row(layout.trash(is_near), len(view.turns), TILE), strict=True
    ):
        _small_card(canvas, turn.played[seat].card, tile)
        won = seat in turn.winners
        mark = "Both" if len(turn.winners) > 1 else "Won" if won else "Lost"
        mark = mark if tile.width == TILE else NARROW_MARKS[mark]
        write(
            canvas,
            mark,
            (tile.centerx, tile.bottom + 4),
            LIME if won else MIST,
            LABEL,
            align="centre",
        )


def _small_card(canvas: Surface, card: str, box: Rect) -> None:
    if box.width == TILE:
        canvas.blit(sprite(f"bob9/trash_{card}"), box)
        return
    colour = text.colour(card)
    _tile(
        canvas,
        box,
        str(text.value(card)),
        *((SILVER, VOID) if colour == "black" else (BLUE, BLUE)),
    )
    paint.blit(
        canvas, sprite(f"bob9/pip_small_{colour}"), (box.centerx, box.bottom - 7), centre=True
    )


def _tile(canvas: Surface, box: Rect, number: str, edge: Colour, fill: Colour) -> None:
    paint.plate(canvas, box, edge)
    canvas.fill(fill, box.inflate(-2, -2))
    write(canvas, number, (box.centerx, box.y + 4), PAPER, BOLD, align="centre")


def _may_hold(canvas: Surface, view: BoB9View, seat: int) -> None:
    side, left = view.sides[seat], text.colours_left(view, seat)
    black, blue = (Span(f"{count} {colour}", INKS[colour]) for colour, count in left.items())
    write(canvas, [black, " and ", blue], (511, 25), SILVER)
    for value, tile in zip(
        side.values, layout.row(layout.THEIR_VALUES, len(side.values), TILE), strict=True
    ):
        _tile(canvas, tile, str(value), STEEL, DUSK)
        write(canvas, "?", (tile.centerx, tile.y + 14), MIST, align="centre")
    write(canvas, "Extras", (511, 68), MIST, LABEL)
    for card, tile in zip(
        side.extras, layout.row(layout.THEIR_EXTRAS, len(side.extras), TILE), strict=True
    ):
        _small_card(canvas, card, tile)
    if not side.extras:
        paragraph(canvas, "None. They come from winning a set early.", layout.NO_EXTRAS, MIST)


def _stack(canvas: Surface, view: BoB9View, has_begun: bool) -> None:
    paint.dashes(canvas, layout.STACK, SLATE)
    for depth in reversed(range(min(4, len(view.stack)))):
        canvas.blit(sprite("ui/back_teal_34x46"), layout.STACK.move(depth, depth))
    write(canvas, "Stack", (556, 138), MIST, LABEL)
    write(canvas, f"{len(view.stack)} left{':' * bool(view.stack)}", (556, 147), PAPER, BOLD)
    if not has_begun:
        return  # The first board card is not up yet.
    for index, value in enumerate(view.stack):
        write(canvas, str(value), (558 + index * 9, 160), SILVER, align="centre")
    write(canvas, "in any order" * (len(view.stack) > 1), (556, 172), MIST)
    write(canvas, "Trash", (511, 193), MIST, LABEL)
    values = list(dict.fromkeys([*(turn.board for turn in view.turns), view.board]))
    for value, tile in zip(values, layout.row(layout.BOARD_TRASH, len(values), TILE), strict=True):
        _tile(canvas, tile, str(value), GOLD if value == view.board else STEEL, DUSK)
        if value == view.board:
            write(canvas, "Now", (tile.centerx, tile.bottom + 3), GOLD, LABEL, align="centre")


def _last_turn(canvas: Surface, frame: Frame) -> None:
    box, turn = layout.LAST_TURN, frame.view.last_turn
    paint.panel(canvas, box, "Last turn", note=f"Board {turn.board}" if turn else None)
    if turn is None:
        write(canvas, "None yet", (box.centerx, box.centery + 3), MIST, align="centre")
        return
    for row, seat in enumerate((frame.near, 1 - frame.near)):
        y, played = 258 + row * 29, turn.played[seat]
        canvas.blit(sprite(f"bob9/trash_{played.card}"), (511, y))
        ink = PLAYER_RAMPS[frame.roster.colours[seat]].high
        write(canvas, frame.names[seat], (537, y + 3), ink, BOLD, width=64)
        write(canvas, text.sum_of(played, turn.board), (537, y + 15), MIST)
        style = "gold" if seat in turn.winners else "paper"
        title(canvas, str(played.points), (628, y + 4), style, align="right")
    names = frame.names.short().changed(lambda name: fit(name, VERDICT_NAME))
    verdict = text.turn_verdict(turn.winners, names)
    ink = LIME if frame.near in turn.winners else SILVER
    write(canvas, verdict, (box.centerx, 319), ink, align="centre")
