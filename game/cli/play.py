"""Defines the commands that run a table on this computer, or go back to one."""

from contextlib import closing
from typing import Annotated

import msgspec
from typer import Argument, Option

from game.cli import arguments as a
from game.cli.front_end import FrontEnd
from game.cli.terminal.phone_link import PhoneLinkPrinter
from game.core.errors import Failure, Misuse, quoted
from game.core.game import Game
from game.games import GAMES
from game.screens import GAME_UIS
from game.store import Store
from game.table.client.client import TableClient
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import wants_practice
from game.table.client.resume_or_delete_save import resume_save
from game.table.protocol.snapshot import Word
from game.table.server.saved_state import TableState
from game.table.server.seating import STAND_IN
from net.errors import NetError
from net.passwords import CODE_LENGTH, parse_code


def play(
    game_name: a.GameName,
    bots: a.Bots = None,
    text: a.Text = False,
    others: a.Companions = None,
    option_texts: a.OptionTexts = None,
    seed: a.Seed = None,
    record: a.RecordFile = None,
    rated: Annotated[
        bool | None, Option("--rated/--practice", help="For a solo game. It is remembered.")
    ] = None,
) -> None:
    """Play against bots. Name a bot for every seat to watch them."""
    game = a.read_game(game_name)
    named, people = _seatable_bots(game, bots), 1 + len(others or ())
    solo = GAME_UIS[game.id].solo_options if people == 1 else {}
    given = {**solo, **a.read_options(game, option_texts)}
    watching = not others and len(named) == game.seats(game.options.of(given))
    if watching and game.sized(given, len(named) + 1):
        watching = False  # The table can grow to seat the player as well.
    options = a.options_to_seat(game, given, len(named) + (0 if watching else people))
    empty = game.seats(options) - len(named) - (0 if watching else people)
    state = new_table(game, options, named + [named[-1] if named else STAND_IN] * empty)
    state.seed = a.read_seed(seed)
    _run(state, FrontEnd(text, None, record), None, others, watching, rated)


def host(
    game_name: a.GameName,
    bluetooth: a.Bluetooth = False,
    phones: Annotated[
        bool, Option("--phones", help="Let phones join, and print their link and its QR code.")
    ] = False,
    port: Annotated[int | None, Option(min=0, max=65535, metavar="N", help="A TCP port.")] = None,
    code: a.CodeText = None,
    bots: a.Bots = None,
    name: a.Name = None,
    others: a.Companions = None,
    text: a.Text = False,
    stand_in: a.StandIn = None,
    option_texts: a.OptionTexts = None,
    seed: a.Seed = None,
    record: a.RecordFile = None,
    rated: Annotated[bool, Option("--rated/--friendly", help="Whether ratings move.")] = False,
) -> None:
    """Open a table. Bots fill their seats, and guests the rest."""
    game = a.read_game(game_name)
    named = _seatable_bots(game, bots)
    a.read_bots(game, [stand_in or ""])
    players = len(named) + 1 + len(others or ())
    options = a.options_to_seat(game, a.read_options(game, option_texts), players)
    with a.as_misuse():
        options.check_for_guests()
    state = new_table(game, options, named)
    state.public, state.bluetooth, state.port = True, bluetooth, port
    state.phones, state.practice = phones, not rated
    state.seed = a.read_seed(seed)
    state.code = "" if code is None else _own_code(code)
    _run(state, FrontEnd(text, stand_in, record), name, others)


def resume(
    number: Annotated[int | None, Argument(metavar="N", help="Its number in the list.")] = None,
    listing: Annotated[bool, Option("--list", help="List the unfinished games.")] = False,
    text: a.Text = False,
    stand_in: a.StandIn = None,
    record: a.RecordFile = None,
) -> None:
    """Go on with an unfinished game. It is the latest, or number N of --list."""
    with closing(Store()) as store:
        saves = [save for save in store.saves.listed() if save.game in GAMES]
        problems = store.problems()
    if problems and not saves:
        raise Failure(" ".join(problems))
    if listing:
        for place, save in enumerate(saves, 1):
            print(f"{place}. {GAMES[save.game].title} with {save.company}, move {save.moves + 1}")
        return
    if not saves:
        raise Failure("There is no unfinished game.")
    if number is not None and not 1 <= number <= len(saves):
        raise Misuse(f"There is no game {number}. See: facedown continue --list")
    save, front_end = saves[(number or 1) - 1], FrontEnd(text, stand_in, record)
    if stand_in is not None:
        a.read_bots(GAMES[save.game], [stand_in])  # A mistyped name must not cost the rating.
    paced, automatic = not front_end.in_terminal, stand_in is not None
    front_end.open_table(lambda store: resume_save(store, save, paced, automatic), start=False)


def _own_code(text: str) -> str:
    try:
        return parse_code(text).digits
    except NetError as error:  # Its advice is for a guest.
        raise Misuse(f"--code takes {CODE_LENGTH} digits.") from error


def _seatable_bots(game: Game, texts: list[str] | None) -> list[str]:
    """Read the bots' names. A table tells them to its guests, so it takes only plain ones."""
    names = a.read_bots(game, texts)
    for name in names:
        try:
            msgspec.convert(name, Word)
        except msgspec.ValidationError as error:
            advice = "Give its module a short name with no spaces or slashes."
            raise Misuse(f"The bot {quoted(name)} can't sit at a table. {advice}") from error
    return names


def _run(
    state: TableState,
    front_end: FrontEnd,
    name: str | None,
    others: list[str] | None,
    watching: bool = False,
    rated: bool | None = None,
) -> None:
    def sit(store: Store) -> TableClient:
        people = front_end.people(store, name, others)
        seated = [] if watching else people
        if rated is not None:
            store.settings.change(practice=not rated)
        if not state.public:
            state.practice = wants_practice(store)
        terminal = front_end.in_terminal
        # A terminal prints the phones' link among its other lines.
        prints_link = state.phones and not terminal
        return LocalClient(
            store,
            state,
            people[0].name,
            seated,
            paced=not terminal,
            insist=terminal,
            on_join_info=PhoneLinkPrinter().follow if prints_link else lambda join_info: None,
        )

    a.check_names(name, others)
    front_end.open_table(sit, start=not state.public, ask_name=state.public and name is None)
