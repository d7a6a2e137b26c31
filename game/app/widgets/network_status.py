"""Shows whether the LAN and Bluetooth work, with the details one press away."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import DUSK, GOLD, MIST, PINK, SILVER, SLATE
from game.ui.graphics.sprites import greyed, sprite
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import write
from game.ui.widgets import paint
from game.ui.widgets.control_base import Action, Control, Look
from net.addresses import Medium
from net.bluetooth.pairing_help import needs_pairing, pairing_advice

NAMES = {"lan": "LAN", "bluetooth": "Bluetooth"}
LAN_TIPS = (
    "Everyone must be on the same network. A firewall, a VPN, a guest Wi-Fi or macOS's Local "
    "Network permission can hide a table."
)
BLUETOOTH_TIPS = "Keep the computers within a few metres."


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


def medium_status(
    medium: Medium, rect: Rect, words: str, error: str, explain: Action, is_ready: bool = True
) -> Control:
    """Return the status button of a medium, which shows an error in place of its `words`."""
    if error:
        words = error.partition(". ")[0] if medium == "bluetooth" else "LAN has a problem"
    elif medium == "bluetooth" and is_ready and needs_pairing():
        words, is_ready = "Bluetooth: pair once", False
    is_ready = is_ready and not error
    return NetworkStatus(medium, rect, explain, medium, words, bool(error), is_ready, sound="click")


def explain_medium(
    scene_stack: SceneStack, medium: Medium, error: str, where: str, *remedies: Choice
) -> None:
    tips = LAN_TIPS if medium == "lan" else f"{BLUETOOTH_TIPS} " + "\n".join(pairing_advice())
    text = "\n\n".join(filter(None, [error, where] if error else [where, tips]))
    scene_stack.open(
        Message(scene_stack, NAMES[medium], text, Choice("OK", kind="gold"), *remedies)
    )
