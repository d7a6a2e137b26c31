"""Is where a phone's process begins."""

import gc
import os
from typing import Any

from game.table.phones.pipe import Setup


def run(setup: Setup, connection: Any) -> None:
    """Serve one phone until it leaves the table. It opens no window and no sound device."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # What imports make lives for ever, so looking through it for garbage only delays frames.
    gc.disable()
    from game.app.phone.loop import PhoneLoop

    gc.freeze()
    gc.enable()
    PhoneLoop(setup, connection).run()
