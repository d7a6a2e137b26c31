"""Reads the files that are given to the window, and exports records from it."""

import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_downloads_path

from game.core.output_files import unused_name, write_file
from game.core.textfiles import UnreadableText, typed_path
from game.record import read_record_file, without_fence
from game.screens import GAME_UIS
from game.store import data_folder
from game.store.permissions import FILE_MODE, make_private_folder
from game.ui.dialogs import Message
from game.ui.scene_stack import SceneStack


def open_file(scene_stack: SceneStack, path: Path, open_record: Callable[[str], None]) -> None:
    """Open a record, or pass the text to the game whose extra scene can use it."""
    try:
        text = read_record_file(typed_path(path))
    except UnreadableText as error:
        scene_stack.open(Message(scene_stack, "Can't open the file", str(error)))
        return
    takers = (game_ui.extra_scene.take_text for game_ui in GAME_UIS.values() if game_ui.extra_scene)
    is_json = without_fence(text).lstrip().startswith("{")
    if is_json or not any(take(scene_stack, text) for take in takers if take):
        open_record(text)


def export_record(scene_stack: SceneStack, name: str, record: str) -> None:
    folder = user_downloads_path()
    if "FACEDOWN_HOME" in os.environ or not folder.is_dir():
        folder = data_folder() / "records"
    path = unused_name(folder / f"facedown-{name}.json")
    try:
        make_private_folder(folder)
        write_file(path, record.encode(), FILE_MODE)
    except OSError as error:
        scene_stack.open(
            Message(scene_stack, "Can't export", f"Can't write to {folder}: {error.strerror}.")
        )
    else:
        scene_stack.open(Message(scene_stack, "Exported", f"The record is in {path}"))
