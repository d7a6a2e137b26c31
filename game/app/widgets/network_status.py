"""Shows whether the LAN and Bluetooth work, with the details one press away."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import DUSK, GOLD, MIST, PINK, SILVER, SLATE
from game.ui.graphics.sprites import greyed, sprite
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import write
from game.ui.widgets import paint
from game.ui.widgets.controls import Action, Control, Look
from net.addresses import Medium
from net.bluetooth.pairing_help import pairing_steps

NAMES = {"lan": "LAN", "bluetooth": "Bluetooth"}
LAN_TIPS = (
    "Everyone must be on the same network. A firewall, a VPN, a guest Wi-Fi or macOS's Local "
    "Network permission can hide a table."
)
NO_PAIRING = "Bluetooth needs no pairing here. Keep the computers within a few metres."


@dataclass
class NetworkStatus(Control):
    """This is a button that shows one medium's state."""

    medium: Medium = "lan"
    words: str = ""
    has_error: bool = False
    is_ready: bool = False

    def draw(self, canvas: Surface, look: Look) -> None:
        box, icon = self.rect, sprite(f"ui/{self.medium}")
        paint.plate(canvas, box, SLATE if look.hovered else DUSK)
        paint.blit(
            canvas, greyed(icon) if self.has_error else icon, (box.x + 10, box.centery), centre=True
        )
        ink = PINK if self.has_error else SILVER
        end = write(canvas, self.words, (box.x + 20, box.centery - 3), ink, width=box.width - 32)
        if self.is_ready:
            paint.blit(canvas, sprite("ui/tick"), (end.right + 8, box.centery), centre=True)
        write(canvas, "?", (box.right - 9, box.centery - 3), GOLD if look.hovered else MIST)


def medium_status(medium: Medium, rect: Rect, words: str, error: str, explain: Action) -> Control:
    """Return the status button of a medium. With no `words`, it says that it is still opening."""
    is_ready = bool(words) and not error
    if error:
        words = error.partition(". ")[0] if medium == "bluetooth" else "LAN has a problem"
    elif medium == "bluetooth" and pairing_steps():
        words, is_ready = "Bluetooth: pair once", False
    words = words or "Opening..."
    return NetworkStatus(medium, rect, explain, medium, words, bool(error), is_ready, sound="click")


def explain_medium(
    scene_stack: SceneStack,
    medium: Medium,
    error: str,
    where: str = "",
    retry: Action | None = None,
) -> None:
    tips = LAN_TIPS if medium == "lan" else "\n".join(pairing_steps()) or NO_PAIRING
    parts = [error, where] if error else [where, tips]
    choices = [Choice("OK", kind="gold")] + [Choice("Try again", retry)] * bool(error and retry)
    scene_stack.open(
        Message(scene_stack, NAMES[medium], "\n\n".join(filter(None, parts)), *choices)
    )
