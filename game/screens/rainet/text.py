"""Writes Rai-Net as text: the board for a terminal, and the lines of the log."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.views import Event
from game.games.rainet.board import ANY_EXIT, SQUARES
from game.games.rainet.position import TO_END
from game.games.rainet.view import (
    Began,
    Boosted,
    Card,
    Checked,
    Infiltrated,
    Moved,
    NotFound,
    RaiNetView,
    SetOut,
    Side,
    Stacked,
    Walled,
)
from game.screens.base.game_ui import counted
from game.screens.base.seat_names import Names

if TYPE_CHECKING:
    from game.games.rainet.puzzles import RaiNetPuzzle

MOVE_HELP = """\
setup LVLVVLLV      set out four links and four viruses, on files a to h
e2-e3, d8-srv       move a card, capture, or enter the server from an enemy EXIT
boost e2, unboost   Line Boost: that card may take two steps
firewall c4, unfirewall   Firewall: block a square
check e7            Virus Checker: turn an enemy card face up, once
404 a1 d2 swap      404 Not Found: swap two of your cards in secret (or: keep), once"""

MOVE_WORDS = {
    "setup": "Set out",
    "boost": "Boost",
    "unboost": "Boost off",
    "firewall": "Firewall",
    "unfirewall": "Firewall off",
    "check": "Check",
}
SERVER_NAME_LIMIT = 8
DRAW_WARNING = 20
LEGEND = "L V near side   l v far side   ? face down   + boosted   ! face up   # firewall   = EXIT"


def describe(view: RaiNetView, names: Names) -> str:
    near = view.seat or 0
    files, ranks = ("hgfedcba", "12345678") if near else ("abcdefgh", "87654321")
    cards = {card.square: card for card in view.cards}
    lines = [_side(view.sides[1 - near], names[1 - near])]
    for rank in ranks:
        cells = (_cell(view, file + rank, cards.get(file + rank), near) for file in files)
        lines.append(f"{rank} {''.join(cells)}".rstrip())
    lines += ["   " + "   ".join(files), _side(view.sides[near], names[near]), LEGEND]
    if turns_to_a_near_draw(view):
        lines.append(f"Quiet turns: {view.quiet_turns} of {view.options.quiet_limit}")
    return "\n".join(lines)


def _cell(view: RaiNetView, square: str, card: Card | None, near: int) -> str:
    wall = "#" if any(side.firewall == square for side in view.sides) else " "
    if card is None:
        return f"{wall}{'=' if ANY_EXIT >> SQUARES[square] & 1 else '.'}  "
    letter = (card.kind or "?")[0]
    marks = "+" * (view.sides[card.owner].boost == square) + "!" * card.face_up
    return f"{wall}{letter.upper() if card.owner == near else letter}{marks:2}"


def _side(side: Side, name: str) -> str:
    kinds = [card.kind for card in side.stack]
    stack = f"links {kinds.count('link')}/{TO_END}, viruses {kinds.count('virus')}/{TO_END}"
    if None in kinds:
        stack += f", face down {kinds.count(None)}"
    in_hand = {
        "boost": not side.boost,
        "firewall": not side.firewall,
        "check": not side.checker_used,
        "404": not side.not_found_used,
    }
    ready = ", ".join(card for card, held in in_hand.items() if held) or "none"
    return f"{name}: {stack}. Terminal cards ready: {ready}."


def narrate(event: Event, names: Names) -> str | None:
    match event:
        case SetOut(seat):
            return f"{names[seat]} set out eight cards."
        case Began(first):
            return f"{names[first]} got the first move."
        case Moved(seat, start, end, captured):
            catch = f" and captured a {captured}" if captured else ""
            return f"{names[seat]} moved {start}-{end}{catch}."
        case Infiltrated(seat, start, kind):
            return f"{names[seat]} took a {kind or 'face-down card'} from {start} into the server."
        case Boosted(seat, square, attached):
            verb = "put Line Boost on" if attached else "took Line Boost off"
            return f"{names[seat]} {verb} {square}."
        case Walled(seat, square, installed):
            verb = "put a firewall on" if installed else "took the firewall off"
            return f"{names[seat]} {verb} {square}."
        case Checked(seat, square, kind):
            return f"{names[seat]} checked {square}: a {kind}."
        case NotFound(seat, (first, second), swapped):
            how = {None: "", True: ", and swapped them", False: ", and left them"}[swapped]
            return f"{names[seat]} played 404 on {first} and {second}{how}."
    return None


def move_name(move: str) -> str:
    word, *rest = move.split()
    step = word.replace("-", " → ").replace("srv", "server")
    return " ".join([MOVE_WORDS.get(word, step), *rest])


def turns_to_a_near_draw(view: RaiNetView) -> int:
    """Returns how many more quiet turns would draw the game, or 0 unless that is few."""
    left = view.options.quiet_limit - view.quiet_turns
    return left if left <= min(DRAW_WARNING, view.quiet_turns) and not view.over else 0


def draw_rule(view: RaiNetView) -> str:
    limit = view.options.quiet_limit
    return f"A turn is quiet if no card leaves the board. {limit} in a row are a draw."


def ending(view: RaiNetView, names: Names) -> str:
    for side, name in zip(view.sides, names, strict=True):
        kinds = [card.kind for card in side.stack]
        if kinds.count("link") >= TO_END:
            return f"{name} stacked four links."
        if kinds.count("virus") >= TO_END:
            return f"{name} stacked four viruses."
    return f"{view.quiet_turns} turns passed with no card leaving the board."


def server_name(seat: int, names: Names) -> str:
    owner = names.short().possessive(seat)
    return f"{owner} server".upper() if len(owner) <= SERVER_NAME_LIMIT else "SERVER"


def puzzle_goal(puzzle: "RaiNetPuzzle", view: RaiNetView) -> str:
    left = puzzle.turns_left(len(view.history))
    goal = "Now win with this move." if left == 1 else f"Now win in {left} more turns."
    cards: Sequence[Card | Stacked] = (*view.cards, *view.sides[0].stack, *view.sides[1].stack)
    seen = [card.kind for card in cards if card.owner != view.seat]
    links, viruses = TO_END - seen.count("link"), TO_END - seen.count("virus")
    if left == puzzle.turns:
        doubt = ", and whatever the face-down cards are" if links and viruses else ""
        goal = f"Win in {left} turns, against any reply{doubt}."
    hidden = [counted(links, "link")] * bool(links)
    hidden += [counted(viruses, "virus", "viruses")] * bool(viruses)
    return f"{goal}\nFace down: {', '.join(hidden)}." if hidden else goal


def puzzle_shortfall(puzzle: "RaiNetPuzzle", view: RaiNetView, names: Names) -> str:
    return ending(view, names) if view.over else "No plan now wins in time."
