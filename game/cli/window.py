"""Opens the window from the command line."""

import gc
import os
from typing import TYPE_CHECKING

from game.core.errors import Failure

if TYPE_CHECKING:
    from game.app.launch import Opening


def open_window(opening: "Opening | None" = None, ask_name: bool = False) -> None:
    """Run the window. With `ask_name`, the opening waits until the player has chosen a name."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # What imports make lives for ever, so looking through it for garbage only delays frames.
    gc.disable()
    from game.app.launch import launch
    from game.app.widgets.name_prompt import once_named
    from game.ui.window import NoDisplay

    gc.freeze()
    gc.enable()
    try:
        launch(once_named(opening) if opening and ask_name else opening)
    except NoDisplay as error:
        raise Failure(
            "There is no display to open a window on. "
            "To play in this terminal, add --text, as in: facedown play GAME --text"
        ) from error
