"""Gives a test pretend computers on a private network, where the system can make them."""

from contextlib import contextmanager

from tests.system import lacking, require
from tools import namespaces
from tools.namespaces import SUBNET

__all__ = ["SUBNET", "network"]


@contextmanager
def network(count):
    require("ip", "iproute2")
    try:
        with namespaces.network(count) as computers:
            yield computers
    except namespaces.NoNamespaces as error:
        lacking(str(error))
