"""Stores a player's last setup and those that they keep, and offers them as buttons."""

from functools import partial

from pygame import Rect

from game.games.rainet import GAME
from game.games.rainet.moves import SETUPS
from game.screens.rainet import layout
from game.screens.rainet.card_faces import formation
from game.screens.rainet.input import Arrangement
from game.store.documents import Documents
from game.table.protocol.snapshot import Person
from game.ui.text.draw import BODY
from game.ui.widgets.buttons import Button, spread

MOST_KEPT = 3
LAST, KEPT = "last setup", "kept setups"


class KeptSetups:
    """Holds one person's setups, each written from that person's left to their right."""

    def __init__(self, documents: Documents, person: Person) -> None:
        self._documents, self._person = documents, person
        self.last = next(iter(self._read(LAST)), None)
        self.kept = self._read(KEPT)[:MOST_KEPT]

    def note_last(self, setup: str) -> None:
        if setup != self.last:
            self.last = setup
            self._documents.keep(GAME.id, LAST, self._person.id, setup)

    def keep(self, setup: str) -> None:
        self._write([*self.kept, setup])

    def forget(self, setup: str) -> None:
        self._write([kept for kept in self.kept if kept != setup])

    def _write(self, kept: list[str]) -> None:
        self.kept = kept
        self._documents.keep(GAME.id, KEPT, self._person.id, " ".join(kept))

    def _read(self, kind: str) -> list[str]:
        stored = self._documents.of(GAME.id, kind)
        ids = (self._person.id, *reversed(self._person.former_ids))
        text = next((stored[player] for player in ids if player in stored), "")
        return [word for word in text.split() if word in SETUPS]


def setup_buttons(setups: KeptSetups, arrangement: Arrangement) -> list[Button]:
    """Returns a button for each stored setup, and one to keep the arrangement if there is room."""

    def offer(name: str, box: Rect, setup: str, caption: str) -> Button:
        kind = "teal" if setup == arrangement.as_seen else "grey"
        press, icon = partial(arrangement.set_out, setup), formation(setup, caption)
        return Button(name, box, press, "", kind, icon=icon, sound="deal")

    boxes = spread(layout.STORED_SETUPS, 1 + MOST_KEPT, gap=3)
    if setups.last:
        buttons = [offer(LAST, boxes[0], setups.last, "Last")]
    else:
        none = "Your last setup is offered here, once you have played."
        buttons = [Button(LAST, boxes[0], None, "Last", font=BODY, refusal=none)]
    for place, setup in enumerate(setups.kept, 1):
        buttons.append(offer(f"kept {place}", boxes[place], setup, f"Kept {place}"))
        buttons[-1].secondary = partial(setups.forget, setup)
    if (place := len(buttons)) <= MOST_KEPT:
        # It has the id of the button that replaces it, so the focus stays where it is.
        buttons.append(
            Button(
                f"kept {place}",
                boxes[place],
                partial(setups.keep, arrangement.as_seen),
                "Keep",
                icon="ui/plus",
                font=BODY,
                refusal="You have kept this setup already." * (arrangement.as_seen in setups.kept),
            )
        )
    return buttons


def setup_prompt(setups: KeptSetups, pointed_at: str | None, by_touch: bool) -> str:
    """Returns what one of those buttons does, if it is pointed at."""
    if pointed_at == LAST and setups.last:
        return "Set out as you did in your last game."
    if pointed_at == f"kept {len(setups.kept) + 1}":
        return "Keep this setup for other games."
    is_kept = (pointed_at or "").startswith("kept ")
    press = "A long press" if by_touch else "A right click or X"
    return f"Set out like this. {press} forgets this setup." * is_kept
