"""Shows any game as plain text. Nothing is printed as markup, so a name is only ever a name."""

import os
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.core.player_interfaces import RESIGN, ObservingPlayer, Player
from game.core.views import Event, View, places
from game.match import game_of, refusal
from game.screens import GAME_UIS
from game.screens.base.game_ui import GameUI, figure
from game.screens.base.seat_names import Names, names_for

if TYPE_CHECKING:
    from game.store.settings import Settings

SHORT_LIST = 30
LINE_WIDTH = 96
INDENT = "  "
NO_BREAK = "\N{NO-BREAK SPACE}"
CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H"
ASKING_FOR_HELP = ("?", "help", "moves")
CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
"""What a terminal would obey. A record from someone else may bring its own card names."""


def show(*texts: str) -> None:
    """Prints each text, and breaks a line that is too long for the terminal between its words."""
    columns = _columns()
    for line in (line for text in texts for line in text.split("\n")):
        if len(line) > columns:
            hanging = INDENT * (2 if line.startswith(INDENT) else 1)
            line = textwrap.fill(line, columns, subsequent_indent=hanging, break_on_hyphens=False)
        print(line)


def _columns() -> int:
    """Returns the terminal's width. A file or a pipe takes lines of any length."""
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or sys.maxsize
    except (AttributeError, OSError, ValueError):
        return sys.maxsize


def game_ui_of(view: View) -> GameUI:
    return GAME_UIS[game_of(view).id]


def narration(
    view: View, events: Iterable[Event], names: Sequence[str], settings: "Settings | None" = None
) -> list[str]:
    game_ui, named = game_ui_of(view), _named(view, names, settings)
    return [CONTROLS.sub(" ", line) for event in events if (line := game_ui.tell(event, named))]


def position(view: View, names: Sequence[str], settings: "Settings | None" = None) -> str:
    described = game_ui_of(view).describe(view, _named(view, names, settings))
    return f"\n{CONTROLS.sub(' ', described)}\n"


def _named(view: View, names: Sequence[str], settings: "Settings | None") -> Names:
    return names_for(view.seat, names, game_ui_of(view).preferred(settings) if settings else None)


def offer(view: View, legal: Sequence[str], in_full: bool = False) -> str:
    """Returns what may be typed now."""
    # Lines break between moves, never inside one.
    whole = ", ".join(move.replace(" ", NO_BREAK) for move in legal)
    listed = textwrap.fill(f"Moves: {whole}", min(LINE_WIDTH, _columns()), break_on_hyphens=False)
    listed = listed.replace(NO_BREAK, " ")
    if in_full:
        return f"{game_ui_of(view).move_help}\n{listed}"
    if len(legal) <= SHORT_LIST:
        return listed
    return f"Type a move, such as {legal[0]}, or ? to list all {len(legal)}."


def verdict(ranking: Sequence[int], names: Names) -> str:
    winners = [seat for seat, place in enumerate(ranking) if place == 1]
    if len(winners) == len(names):
        return "A draw"
    is_singular = len(winners) == 1 and not names.is_reader(winners[0])
    return f"{names.listed(winners)} {'wins' if is_singular else 'win'}"


def seat_names(view: View) -> list[str]:
    return [f"Seat {seat}" for seat in range(len(view.scores))]


def outcome(view: View, names: Names, ranking: Sequence[int] = ()) -> str:
    """Returns the winners and the scores as a line of text.

    Give each seat's place as `ranking` after a forfeit, which the view does not show.
    """
    ranking = ranking or places(
        view.scores, () if view.resigned is None else (view.resigned,), view.stopped
    )
    scores = (f"{name}: {figure(score)}" for name, score in zip(names, view.scores, strict=True))
    return f"{verdict(ranking, names)}. {', '.join(scores)}."


def draw_curtain(name: str) -> None:
    """Clears the screen and its scrollback, and asks for the next person."""
    if sys.stdout.isatty():
        _clear_screen()
    else:
        print()
    print(f"Pass to {name}, then press Enter.")


def _clear_screen() -> None:
    print(CLEAR_SCREEN, end="", flush=True)
    if sys.platform == "win32":  # The classic console shows escape codes instead of obeying them.
        subprocess.run("cls", shell=True)


class Console(ObservingPlayer):
    """Lets a person type moves. If several share the terminal, it is cleared between them."""

    def __init__(self) -> None:
        self._consoles = [self]
        """One for each seat at this terminal."""
        self._at_screen: int | None = None
        self._unread: dict[int | None, list[str]] = defaultdict(list)

    def begin(self, people: Mapping[int, ObservingPlayer]) -> None:
        self._consoles = [person for person in people.values() if isinstance(person, Console)]
        self._at_screen = None
        self._unread.clear()

    def observe(self, view: View, events: Iterable[Event]) -> None:
        names = seat_names(view)
        self._unread[view.seat] += narration(view, events, names)
        # What a curtain may be about to wipe keeps until its reader's next turn.
        if len(self._consoles) > 1 and not (view.over and view.seat == self._at_screen):
            return
        show(*self._unread.pop(view.seat))
        if view.over:
            show(position(view, names), outcome(view, names_for(view.seat, names)))

    def choose(self, view: Any, legal: list[str]) -> str:
        self._take_screen(view)
        show(position(view, seat_names(view)), offer(view, legal))
        while True:
            move = input("> ").strip()
            if move.lower() in ASKING_FOR_HELP or not move:
                show(offer(view, legal, in_full=True), f"Also: {RESIGN}.")
            elif move.lower() == RESIGN:
                return RESIGN
            elif reason := refusal(view, move):
                show(reason)
            else:
                return move

    def _take_screen(self, view: Any) -> None:
        if len(self._consoles) > 1 and view.seat != self._at_screen:
            draw_curtain(seat_names(view)[view.seat])
            input()
            for each in self._consoles:
                each._at_screen = view.seat
        show(*self._unread.pop(view.seat, ()))


def console() -> Player:
    """Returns a person at the terminal, for `Match.run`."""
    return Console()
