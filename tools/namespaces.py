"""Makes pretend computers on a private network: one namespace each, with no route elsewhere.

Only here may a test switch discovery on, since its multicasts can't leave.
"""

import os
import secrets
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

SUBNET = "10.77.0"


class NoNamespaces(Exception):
    """Says that this user or this system can't make a network namespace."""


@dataclass
class Computer:
    namespace: str
    address: str
    switch: str
    port: str

    @property
    def prefix(self) -> list[str]:
        """Put before a command to run it here, with discovery on and every interface allowed."""
        environment = ["env", "-u", "FACEDOWN_INTERFACE", "FACEDOWN_DISCOVERY=on"]
        return ["ip", "netns", "exec", self.namespace, *environment]

    def ip(self, command: str) -> None:
        ip(f"-n {self.namespace} {command}")

    def move_to(self, address: str) -> None:
        self.ip(f"address del {self.address}/24 dev eth0")
        self.ip(f"address add {address}/24 dev eth0")
        self.address = address

    def block_incoming_multicast(self) -> None:
        """Let it send multicasts but hear none, as behind Windows' firewall."""
        ip(f"-n {self.switch} link set {self.port} type bridge_slave mcast_flood off")

    def add_dead_end(self, name: str, address: str) -> None:
        """Add an interface that leads nowhere, as a VPN's or Docker's does for a guest."""
        self.ip(f"link add {name} type veth peer name {name}-end")
        self.ip(f"address add {address}/24 dev {name}")
        self.ip(f"link set {name} up")
        self.ip(f"link set {name}-end up")


def ip(command: str) -> None:
    subprocess.run(["ip", *command.split()], check=True, capture_output=True, text=True)


@contextmanager
def network(count: int) -> Iterator[list[Computer]]:
    """Give that many computers, each with an `eth0` on a bridge that has a namespace of its own."""
    with ExitStack() as stack:
        switch = stack.enter_context(_namespace())
        ip(f"-n {switch} link add switch type bridge mcast_snooping 0")
        ip(f"-n {switch} link set switch up")
        yield [
            _plug_in(stack.enter_context(_namespace()), switch, number)
            for number in range(1, count + 1)
        ]


@contextmanager
def _namespace() -> Iterator[str]:
    name = f"facedown-{os.getpid()}-{secrets.token_hex(3)}"
    try:
        ip(f"netns add {name}")
    except subprocess.CalledProcessError as error:
        reason = f"network namespaces can't be made, which takes root: {error.stderr.strip()}"
        raise NoNamespaces(reason) from error
    try:
        yield name
    finally:
        ip(f"netns del {name}")


def _plug_in(name: str, switch: str, number: int) -> Computer:
    computer = Computer(name, f"{SUBNET}.{number}", switch, f"port{number}")
    ip(f"-n {switch} link add port{number} type veth peer name eth0 netns {name}")
    ip(f"-n {switch} link set port{number} master switch up")
    computer.ip(f"address add {computer.address}/24 dev eth0")
    computer.ip("link set eth0 up")
    computer.ip("link set lo up")
    return computer
