"""Stands in for the desktop's pairing agent, for as long as Facedown makes or takes links.

Every RFCOMM link makes a throwaway pairing, which the desktop's agent would ask about. Ours agrees
to those unasked. Any agent turns Pairable on, and with ours a stranger could then bond, so that is
turned off. The kernel then refuses whoever asks for a lasting pairing.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from dbus_fast import Message, MessageType

from net.bluetooth.linux.adapter import Adapter, open_adapter
from net.bluetooth.linux.bluez_dbus import DEVICE, ROOT
from net.bluetooth.linux.refusals import OLD_PAIRING, WANTS_PAIRING, Refusal
from net.bluetooth.shared_resource import SharedResource
from net.errors import BluetoothError

AGENT_PATH = "/facedown/agent"
AGENTS = "org.bluez.AgentManager1"
NOTICES = ("Cancel", "Release")
YES_OR_NO = ("RequestConfirmation", "RequestAuthorization")


class Agent:
    """Answers BlueZ's questions about pairing, and tells `on_refusal` whom it turned away."""

    def __init__(self, adapter: Adapter) -> None:
        self.is_active = False
        self.on_refusal: Callable[[Refusal], None] | None = None
        self._adapter = adapter
        self._daemon = adapter.daemon
        self._answers: set[asyncio.Task[None]] = set()
        self._daemon.bus.add_message_handler(self._receive)

    async def activate(self) -> None:
        await self._daemon.call(
            ROOT, f"{AGENTS}.RegisterAgent", "os", AGENT_PATH, "NoInputNoOutput"
        )
        self.is_active = True
        await self._daemon.call(ROOT, f"{AGENTS}.RequestDefaultAgent", "o", AGENT_PATH)
        await self._adapter.switch("Pairable", False)

    async def deactivate(self, *, pairable: bool) -> None:
        """Give the desktop its agent back."""
        for answer in self._answers:
            answer.cancel()
        if self.is_active:
            self.is_active = False
            with suppress(BluetoothError):
                await self._daemon.call(ROOT, f"{AGENTS}.UnregisterAgent", "o", AGENT_PATH)
        await self._adapter.restore("Pairable", pairable)

    def _receive(self, message: Message) -> Message | bool:
        if message.message_type is not MessageType.METHOD_CALL or message.path != AGENT_PATH:
            return False
        if message.member in NOTICES:
            return Message.new_method_return(message)
        answer = asyncio.create_task(self._answer(message))
        self._answers.add(answer)
        answer.add_done_callback(self._answers.discard)
        return True

    async def _answer(self, request: Message) -> None:
        reply = Message.new_error(request, "org.bluez.Error.Rejected", "Facedown refuses.")
        with suppress(BluetoothError):
            if await self._agrees_to(request):
                reply = Message.new_method_return(request)
        with suppress(OSError, EOFError):
            await self._daemon.bus.send(reply)

    async def _agrees_to(self, request: Message) -> bool:
        device = await self._daemon.properties(request.body[0], DEVICE)
        # A throwaway pairing counts as Paired too. BlueZ before 5.65 has no Bonded.
        if request.member == "AuthorizeService":
            return bool(device.get("Bonded"))
        if device.get("Bonded", device["Paired"]):
            reason = OLD_PAIRING  # or it is a stranger with the address of a trusted device
        elif request.member not in YES_OR_NO or (await self._adapter.settings())["Pairable"]:
            reason = WANTS_PAIRING
        else:
            return True
        if self.on_refusal:
            self.on_refusal(Refusal(device["Address"], reason))
        return False


@asynccontextmanager
async def _active_agent() -> AsyncIterator[Agent]:
    async with open_adapter() as adapter:
        was_pairable = (await adapter.settings())["Pairable"]
        agent = Agent(adapter)
        try:
            await agent.activate()
            yield agent
        finally:
            await agent.deactivate(pairable=was_pairable)


AGENT = SharedResource(_active_agent)
