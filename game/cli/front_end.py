"""Takes a seat at a table in whichever way was asked for: window, terminal or bot."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import own_name, read_name
from game.cli.terminal.table_loop import TableLoop
from game.cli.window import open_window
from game.cli.write_output import check_writable
from game.core.errors import BadRecord, Failure, Misuse
from game.store import Store
from game.table.client.client import TableClient
from game.table.client.local_players import companion, owner
from game.table.protocol.snapshot import Person

if TYPE_CHECKING:
    from game.ui.scene_stack import SceneStack


@dataclass
class FrontEnd:
    """Holds the command line's choice between the window, the terminal and a bot."""

    text: bool = False
    stand_in: str | None = None
    record: Path | None = None

    def __post_init__(self) -> None:
        if self.record and not self.in_terminal:
            raise Misuse(
                "--record needs --text or --as. The window keeps every game under Replays."
            )
        if self.record:
            check_writable(self.record)
        if self.stand_in is not None and ("," in self.stand_in or not self.stand_in.strip()):
            raise Misuse("--as takes one bot.")

    @property
    def in_terminal(self) -> bool:
        return self.text or self.stand_in is not None

    def people(self, store: Store, name: str | None, others: list[str] | None) -> list[Person]:
        if others and self.stand_in:
            raise Misuse("--as plays one seat, so it can't go with --with.")
        first = owner(store, own_name(store, name), automatic=self.stand_in is not None)
        return [first, *(companion(store, read_name(other)) for other in others or ())]

    def open_table(
        self, sit: Callable[[Store], TableClient], start: bool, ask_name: bool = False
    ) -> None:
        """Play at the table until leaving. `start` skips the lobby, as a terminal always does."""
        try:
            if self.in_terminal:
                store = Store()
                TableLoop(store, sit(store), self.stand_in, self.record).run()
            else:
                open_window(
                    lambda scene_stack: _open_table(scene_stack, sit(scene_stack.store), start),
                    ask_name,
                )
        except BadRecord as error:
            raise Failure(str(error)) from error


def _open_table(scene_stack: "SceneStack", client: TableClient, start: bool) -> None:
    from game.app import navigation

    navigation.table(scene_stack, client, start)
