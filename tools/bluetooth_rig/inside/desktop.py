"""Stands in for a desktop: its pairing dialog, and with an address, its "add a device" button."""

import asyncio
import sys

from dbus_fast import Message, MessageType

from net.bluetooth.linux.adapter import open_adapter
from net.bluetooth.linux.agent import AGENTS
from net.bluetooth.linux.bluez_dbus import DEVICE, ROOT, open_daemon

AGENT_PATH = "/desktop/agent"


def say_yes(message: Message) -> Message | None:
    if message.message_type is MessageType.METHOD_CALL and message.path == AGENT_PATH:
        print(f"Prompt: {message.member}", flush=True)
        return Message.new_method_return(message)
    return None


async def be_the_agent() -> None:
    async with open_daemon() as daemon:
        daemon.bus.add_message_handler(say_yes)
        await daemon.call(ROOT, f"{AGENTS}.RegisterAgent", "os", AGENT_PATH, "DisplayYesNo")
        await daemon.call(ROOT, f"{AGENTS}.RequestDefaultAgent", "o", AGENT_PATH)
        print("Ready", flush=True)
        await asyncio.Event().wait()


async def pair_with(address: str) -> None:
    async with open_adapter() as adapter:
        async with adapter.discovering():
            while not any("RSSI" in device for device in await adapter.devices()):
                await asyncio.sleep(0.2)
        device = f"{adapter.path}/dev_{address.replace(':', '_')}"
        await adapter.daemon.call(device, f"{DEVICE}.Pair")


if __name__ == "__main__":
    asyncio.run(pair_with(sys.argv[1]) if sys.argv[1:] else be_the_agent())
