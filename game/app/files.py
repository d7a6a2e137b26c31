"""Files that come into the window, and records that go out of it."""

import os
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_downloads_path

from game.core.errors import BadRecord
from game.core.output_files import unused_name, write_file
from game.core.textfiles import UnreadableText
from game.record import read_record_file
from game.screens import FRONTS
from game.store import data_folder
from game.store.history import Standing
from game.store.privacy import FILE_MODE, make_private_folder
from game.ui.dialogs import Message
from game.ui.scene_stack import Stage


def open_file(stage: Stage, path: Path) -> None:
    """A record, or something for a game's workshop."""
    try:
        text = read_record_file(Path(os.path.expanduser(path)))  # noqa: PTH111
    except UnreadableText as error:
        stage.open(Message(stage, "Can't open the file", str(error)))
        return
    takers = (front.workshop.take_text for front in FRONTS.values() if front.workshop)
    is_json = text.lstrip().startswith("{")
    if is_json or not any(take(stage, text) for take in takers if take):
        open_record(stage, text)


def open_record(
    stage: Stage, record: str, standings: Sequence[Standing] = (), seat: int | None = None
) -> None:
    from game.app.replay.scene import Replay  # Not needed for Home, which should open quickly.

    try:
        stage.open(Replay(stage, record, standings, seat))
    except BadRecord as error:
        stage.open(Message(stage, "Can't open the record", str(error)))


def export_record(stage: Stage, name: str, record: str) -> None:
    folder = user_downloads_path()
    if "FACEDOWN_HOME" in os.environ or not folder.is_dir():
        folder = data_folder() / "records"
    path = unused_name(folder / f"facedown-{name}.json")
    try:
        make_private_folder(folder)
        write_file(path, record.encode(), FILE_MODE)
    except OSError as error:
        stage.open(Message(stage, "Can't export", f"Can't write to {folder}: {error.strerror}."))
    else:
        stage.open(Message(stage, "Exported", f"The record is in {path}"))
