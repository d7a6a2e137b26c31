"""Gathers all that a scenario can use: the radio, two laptops and a stranger."""

from dataclasses import dataclass

from tools.bluetooth_rig.laptop import Laptop
from tools.bluetooth_rig.machine import Radio, wait_until
from tools.bluetooth_rig.stranger import Stranger


@dataclass
class Room:
    """Holds the radio and the computers on it. Mostly Ann hosts and Bob joins."""

    radio: Radio
    ann: Laptop
    bob: Laptop
    stranger: Stranger

    @property
    def laptops(self) -> tuple[Laptop, Laptop]:
        return self.ann, self.bob

    def tidy(self) -> None:
        """End the games that a failed scenario has left running."""
        self.stranger.stop()
        for laptop in self.laptops:
            laptop.close_facedown()
            laptop.forget_prompts()

    def renew_adapters(self) -> None:
        """Give both laptops new adapters, which know no device.

        btvirt gets only the first pairing of an adapter right, and nothing but this resets it.
        """
        for laptop in self.laptops:
            laptop.unplug()
        self.radio.switch_off()
        self.radio.switch_on()
        wait_until(lambda: self.radio.sockets() > len(self.laptops), "the machines to reconnect")
        for laptop in self.laptops:
            laptop.plug_in()
        for laptop in self.laptops:
            laptop.wait_for_adapter()
