"""Defines and checks the arguments that several commands share."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.bot_lookup import bot
from game.core.chance import seed_or_fresh
from game.core.errors import Misuse, quoted
from game.core.game import Game
from game.core.options import Options, Value
from game.core.textfiles import typed_path
from game.games import GAMES, find_game
from game.store import Store
from net.errors import NetError
from net.player_names import NAME_LIMIT, clean_name

_IDS_BY_TITLE = {game.title.lower(): game.id for game in GAMES.values()}

GameName = Annotated[str, Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
Bots = Annotated[
    list[str] | None,
    Option("--bots", metavar="A,B", help="Bots by name, or your own as module:Class."),
]
OptionTexts = Annotated[
    list[str] | None, Option("--option", "-o", metavar="KEY=VALUE", help="A game option.")
]
Seed = Annotated[int | None, Option(metavar="N", help="Fixes the deal. The game is unrated.")]
Text = Annotated[bool, Option("--text", help="Use the terminal instead of the window.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Name = Annotated[str | None, Option(metavar="NAME", help="Your name at the table.")]
Companions = Annotated[
    list[str] | None, Option("--with", metavar="NAME", help="Someone else at this computer.")
]
StandIn = Annotated[
    str | None, Option("--as", metavar="BOT", help="No window: this bot plays your seat.")
]
RecordFile = Annotated[
    Path | None,
    Option(
        "--record", metavar="FILE", parser=typed_path, help="Without a window: save the game here."
    ),
]
CodeText = Annotated[str | None, Option("--code", metavar="NNNN", help="The table code.")]
Bluetooth = Annotated[bool, Option("--bluetooth", help="Use Bluetooth as well as the LAN.")]


@contextmanager
def as_misuse() -> Iterator[None]:
    try:
        yield
    except (ValueError, NetError) as error:
        raise Misuse(str(error)) from error


def read_game(name: str) -> Game:
    word = name.strip().lower()
    with as_misuse():
        return find_game(_IDS_BY_TITLE.get(word, word))


def read_options(game: Game, texts: Sequence[str] | None) -> dict[str, Value]:
    """Return the options that were given, and no others."""
    given = {}
    for text in texts or ():
        name, equals, value = text.partition("=")
        if not equals:
            raise Misuse(f"Write an option as KEY=VALUE, not {quoted(text)}.")
        given[name.strip().lower().replace("-", "_")] = value
    with as_misuse():
        values = game.options.read(given).values()
    return {name: values[name] for name in given}


def read_seed(seed: int | None) -> str | None:
    """Return the seed in the form in which a table keeps it."""
    with as_misuse():
        return None if seed is None else str(seed_or_fresh(seed))


def read_bots(game: Game, texts: Sequence[str] | None) -> list[str]:
    typed = (name.strip() for text in texts or () for name in text.split(","))
    names = [name if ":" in name else name.lower() for name in typed if name]
    with as_misuse():
        for name in names:
            bot(game.id, name)
    return names


def options_to_seat(game: Game, given: Mapping[str, Value], players: int) -> Options:
    """Return the given options, with the table grown to fit everyone if nothing fixes its size."""
    options = game.options.of(given)
    if game.seats(options) < players:
        options = game.sized(given, players) or options
    if game.seats(options) < players:
        raise Misuse(
            f"{game.title} has {game.seats(options)} seats, too few for {players} players."
        )
    return options


def read_name(text: str) -> str:
    name = clean_name(text)
    if not name or len(text.strip()) > NAME_LIMIT:
        raise Misuse(f"A name has 1 to {NAME_LIMIT} letters, which {quoted(text)} does not.")
    return name


def check_names(own: str | None, others: Sequence[str] | None) -> None:
    """Refuse a bad name now, before a window opens and asks for anything."""
    for name in (own, *(others or ())):
        if name is not None:
            read_name(name)


def own_name(store: Store, given: str | None) -> str:
    if given is not None:
        return read_name(given)
    return store.settings.now.name
