"""Pretend computers on a private network: one namespace each, with no route to anywhere else.

Only here may a test switch discovery on, since its multicasts can't leave.
"""

import os
import secrets
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.system import lacking, require

SUBNET = "10.77.0"


@dataclass
class Computer:
    namespace: str
    address: str
    switch: str
    port: str

    @property
    def prefix(self):
        """Put before a command to run it here, with discovery on and every interface allowed."""
        environment = ["env", "-u", "FACEDOWN_INTERFACE", "FACEDOWN_DISCOVERY=on"]
        return ["ip", "netns", "exec", self.namespace, *environment]

    def ip(self, command):
        ip(f"-n {self.namespace} {command}")

    def move_to(self, address):
        self.ip(f"address del {self.address}/24 dev eth0")
        self.ip(f"address add {address}/24 dev eth0")
        self.address = address

    def block_incoming_multicast(self):
        """Let it send multicasts but hear none, as behind Windows' firewall."""
        ip(f"-n {self.switch} link set {self.port} type bridge_slave mcast_flood off")

    def add_dead_end(self, name, address):
        """An interface that leads nowhere, as a VPN's or Docker's does for a guest."""
        self.ip(f"link add {name} type veth peer name {name}-end")
        self.ip(f"address add {address}/24 dev {name}")
        self.ip(f"link set {name} up")
        self.ip(f"link set {name}-end up")


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True, text=True)


@contextmanager
def namespace():
    name = f"facedown-{os.getpid()}-{secrets.token_hex(3)}"
    try:
        ip(f"netns add {name}")
    except subprocess.CalledProcessError as error:
        lacking(f"network namespaces can't be made, which takes root: {error.stderr.strip()}")
    try:
        yield name
    finally:
        ip(f"netns del {name}")


@contextmanager
def network(count):
    """That many computers, each with an `eth0` on a bridge that has a namespace of its own."""
    require("ip", "iproute2")
    with ExitStack() as stack:
        switch = stack.enter_context(namespace())
        ip(f"-n {switch} link add switch type bridge mcast_snooping 0")
        ip(f"-n {switch} link set switch up")
        yield [
            plug_in(stack.enter_context(namespace()), switch, number)
            for number in range(1, count + 1)
        ]


def plug_in(name, switch, number):
    computer = Computer(name, f"{SUBNET}.{number}", switch, f"port{number}")
    ip(f"-n {switch} link add port{number} type veth peer name eth0 netns {name}")
    ip(f"-n {switch} link set port{number} master switch up")
    computer.ip(f"address add {computer.address}/24 dev eth0")
    computer.ip("link set eth0 up")
    computer.ip("link set lo up")
    return computer
