"""Defines the illustrated pages of Rai-Net's rules."""

from pygame import Rect, Surface

from game.games.rainet.view import Kind
from game.screens.base.lessons import RulePage
from game.screens.rainet.card_faces import piece, with_mark
from game.screens.rainet.layout import FAR_SERVER, SQUARE
from game.screens.rainet.memory_aids.notes import Mark
from game.screens.rainet.terminal_cards import TERMINALS
from game.ui.graphics.palette import ABYSS, DEEP, LILAC, LIME, NIGHT, PAPER, SILVER
from game.ui.graphics.sprites import scaled, sprite
from game.ui.text.draw import BOLD, Span, gold, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import spread

LOOKS = {
    "L": ("piece_blue_near_link",),
    "V": ("piece_blue_near_virus",),
    "?": ("piece_red_far_back",),
    "x": ("capture", "piece_red_far_back", "capture_corners"),
    "1": ("legal_one",),
    "2": ("legal_two",),
    "E": ("exit_red_far",),
    "S": ("exit_red_far", "piece_blue_near_link"),
    "e": ("exit_blue_near",),
    "G": ("exit_blue_near", "piece_blue_near_virus"),
    "X": ("exit_blue_near", "capture", "piece_red_far_back", "capture_corners"),
    "W": ("exit_blue_near", "firewall_blue"),
    "B": ("piece_blue_near_link",),
    "#": ("firewall_red",),
    ".": (),
}


def _diagrams(canvas: Surface, area: Rect, *diagrams: tuple[str, str]) -> None:
    """Draws diagrams, each of three rows of `LOOKS` and a caption.

    `B` is boosted, and `_` is off the board.
    """
    for box, (rows, caption) in zip(spread(area, len(diagrams)), diagrams, strict=True):
        for row, letters in enumerate(rows.split()):
            left = box.centerx - len(letters) * SQUARE // 2
            for column, letter in enumerate(letters):
                if letter == "_":
                    continue
                square = Rect(left + column * SQUARE, box.y + 6 + row * SQUARE, SQUARE, SQUARE)
                canvas.fill(DEEP, square.inflate(1, 1).move_to(topleft=square.topleft))
                canvas.fill(
                    ABYSS if (row + column) % 2 else NIGHT, square.inflate(-1, -1).move(1, 1)
                )
                for name in LOOKS[letter]:
                    paint.blit(canvas, sprite(f"rainet/{name}"), square.center, centre=True)
                if letter == "B":
                    badge = sprite("rainet/boost_badge")
                    paint.blit(canvas, badge, square.move(7, 4).topleft, centre=True)
        write(canvas, caption, (box.centerx, box.y + 110), SILVER, align="centre")


def _goal(canvas: Surface, area: Rect) -> None:
    kinds: tuple[tuple[Kind, Span], ...] = (
        ("link", Span("Four links: you win", LIME)),
        ("virus", Span("Four viruses: you lose", LILAC)),
    )
    for box, (kind, caption) in zip(spread(area, 2), kinds, strict=True):
        for index in range(4):
            picture = scaled(piece("red" if index % 2 else "blue", not index % 2, kind), 2)
            centre = (box.centerx - 78 + index * 52, box.y + 50)
            paint.blit(canvas, picture, centre, shadow=3, centre=True)
        write(canvas, caption, (box.centerx, box.y + 92), font=BOLD, align="centre")


def _moving(canvas: Surface, area: Rect) -> None:
    _diagrams(
        canvas,
        area,
        (".1. 1L1 .1.", "One step"),
        (".x. 1V1 .1.", "Capture"),
        ("____ ?SE? ....", "EXIT, then server"),
    )
    box = spread(area, 3)[-1]
    server = sprite("rainet/server_red_far")
    plate = server.get_rect().inflate(FAR_SERVER.width - server.width, 0)
    canvas.blit(server, (box.centerx - plate.width // 2, box.y + 6), plate)
    write(canvas, "SERVER", (box.centerx, box.y + 12), PAPER, BOLD, align="centre")


def _terminals(canvas: Surface, area: Rect) -> None:
    for box, terminal in zip(spread(area, len(TERMINALS)), TERMINALS, strict=True):
        icon = scaled(sprite(f"rainet/icon_{terminal.id}"), 4)
        paint.blit(canvas, icon, (box.centerx, box.y + 50), shadow=3, centre=True)
        write(canvas, terminal.name, (box.centerx, box.y + 98), PAPER, BOLD, align="centre")


def _fine_points(canvas: Surface, area: Rect) -> None:
    _diagrams(
        canvas,
        area,
        (".212. 21B12 .212.", "A boosted card turns corners"),
        ("..#.. 21Bx. .212.", "It never jumps a card or a firewall"),
    )


def _open_exits(canvas: Surface, area: Rect) -> None:
    _diagrams(
        canvas,
        area,
        (".... .?.. .Ge.", "Stand guard"),
        (".... .... VXe.", "Capture there"),
        (".... .?.. .We.", "Wall one off"),
    )


def _notes(canvas: Surface, area: Rect) -> None:
    marks = {
        "A link, you think": Mark("link", doubtful=False),
        "A virus, you think": Mark("virus", doubtful=False),
        "Touched by a 404": Mark("link", doubtful=True),
    }
    for box, (caption, mark) in zip(spread(area, len(marks)), marks.items(), strict=True):
        picture = scaled(with_mark(piece("red", False, None), *mark), 2)
        paint.blit(canvas, picture, (box.centerx, box.y + 50), shadow=3, centre=True)
        write(canvas, caption, (box.centerx, box.y + 98), SILVER, align="centre")


RULE_PAGES = (
    RulePage(
        "The goal",
        [
            *("You each have eight cards: four ", gold("links"), " and four ", gold("viruses")),
            ". You set them out in secret, and see only the backs of your opponent's.\n\n",
            *("Cards that you capture, and your own that reach the enemy server, go to your "),
            *(gold("stack"), ". Four links there win the game. Four viruses there lose it.\n\n"),
            "So guess which of their cards are links, and make your viruses look worth taking.",
        ],
        _goal,
    ),
    RulePage(
        "A turn",
        [
            "Move one card, or use one terminal card. You can't pass.\n\n",
            "A card steps one square up, down, left or right. It can't enter a square with your ",
            "own card, one of your own EXITs, or a firewall.\n\n",
            *("Step onto an enemy card to ", gold("capture"), " it. From an enemy ", gold("EXIT")),
            *(", where it can't be captured, a card may step into the ", gold("server")),
            ". Either way the card is turned up and joins your stack. With Open EXITs, ",
            "a few of these rules differ: see that page.",
        ],
        _moving,
    ),
    RulePage(
        "Terminal cards",
        [part for card in TERMINALS for part in (gold(f"{card.name}. "), f"{card.help}\n")],
        _terminals,
    ),
    RulePage(
        "Fine points",
        [
            "A boosted card's first step must be onto an empty square. Its second may ",
            "capture or enter the server. The boost comes back when its card leaves the board, ",
            "and stays on its square in a 404.\n\n",
            *("A firewall blocks its owner too, unless the option ", gold("Firewall blocks")),
            *(" says Opponent. With ", gold("Secret server"), ", a face-down card that enters "),
            "the server stays face down, and counts all the same.\n\n",
            *("After 100 ", gold("quiet turns"), " in a row, in which no card leaves the board, "),
            "the game is a draw.",
        ],
        _fine_points,
    ),
    RulePage(
        "Open EXITs",
        [
            *("EXITs are closed to their own side, unless the option ", gold("Own EXITs")),
            " says Open. That is how the printed rules play.\n\n",
            "Your cards may then stand on your own EXITs, cross them and capture on them. So a ",
            "card that waits on an enemy EXIT is no longer safe.\n\n",
            "A firewall may then go on any EXIT, too. You still can't enter your own server.",
        ],
        _open_exits,
    ),
    RulePage(
        "Your notes",
        [
            *("Point at an enemy card, or tap it, to see its ", gold("trail")),
            ". A card that has fled from yours may well be a link.\n\n",
            *("A right click, a long press or X ", gold("marks"), " it as a link, then as a "),
            "virus, then as unknown again. The mark travels with the card. ",
            "If a 404 touches the card, ",
            "the mark turns doubtful, since the card may have been swapped.\n\n",
            "Only you see your marks. The result says how many were right.",
        ],
        _notes,
    ),
)
