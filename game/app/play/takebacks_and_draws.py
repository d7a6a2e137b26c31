"""Asks the other people for a takeback or a draw, and puts their requests to the player."""

from functools import partial

from game.table.client.client import TableClient
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Proposal, ProposalKind
from game.ui.dialogs import Choice, Message
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold
from game.ui.widgets.control_base import KeyHint

STOOD_IN = "A bot is playing for you. Press anything to take your seat back."


class ProposalDialog(Message):
    """Asks for an answer to a proposal. Closing it declines."""

    def __init__(
        self, scene_stack: SceneStack, client: TableClient, proposal: Proposal, text: str
    ) -> None:
        self.number = proposal.number
        accept, self._decline = (
            partial(client.send, m.Answer(self.number, yes)) for yes in (True, False)
        )
        heading = "A draw?" if proposal.kind == "draw" else "Take it back?"
        choices = Choice("Decline", self._decline, "gold"), Choice("Accept", accept, "blue")
        super().__init__(scene_stack, heading, text, *choices)

    def back(self) -> None:
        self.leave(self._decline)


class PlayerRequests:
    """Sends this computer's proposals, shows the others', and takes a seat back from a bot."""

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror, client: TableClient) -> None:
        self._scene_stack = scene_stack
        self._mirror = mirror
        self._client = client
        self._dialog: ProposalDialog | None = None
        self._inputs = scene_stack.inputs

    def propose(self, seat: int, kind: ProposalKind) -> None:
        self._client.send(m.Propose(self._mirror.latest.epoch, seat, kind))

    def update(self) -> None:
        self._follow_proposal()
        was_touched, self._inputs = (
            self._inputs != self._scene_stack.inputs,
            self._scene_stack.inputs,
        )
        if was_touched and self._mirror.is_stood_in_for:
            self._client.send(m.BackAtScreen())

    def prompt(self) -> Text:
        if self._mirror.is_stood_in_for:
            return gold(STOOD_IN)
        proposal = self._mirror.snapshot.open_proposal
        if proposal and proposal.kind == "takeback":
            names = self._mirror.snapshot.roster().names
            return [
                "A takeback waits for ",
                gold(", ".join(names[n] for n in proposal.awaited)),
                ".",
            ]
        return ""

    def key_hints(self, seat: int | None) -> list[KeyHint]:
        # A stray touch would put the question to everyone, so a finger finds it in the menu.
        if seat is None or not self._mirror.allows_takebacks or self._scene_stack.focus.by_touch:
            return []
        return [KeyHint("u", "Take back", partial(self.propose, seat, "takeback"))]

    def _follow_proposal(self) -> None:
        proposal, dialog = self._mirror.proposal_to_answer, self._dialog
        if dialog and not (proposal and proposal.number == dialog.number):
            self._scene_stack.close(dialog)
            self._dialog = None
        if proposal and self._dialog is None:
            text = proposal.text(self._mirror.snapshot.roster().names)
            self._dialog = ProposalDialog(self._scene_stack, self._client, proposal, text)
            self._scene_stack.open(self._dialog)
            self._scene_stack.wants_attention = True
