"""Takes a TCP port for a table, on IPv4 and IPv6 alike."""

import errno
import socket

from net.addresses import DEFAULT_PORT, HIGHEST_PORT
from net.errors import NetError
from net.lan.interfaces import Interface

BACKLOG = 256
ANY_PORT = 0
# A port that is free on IPv4 may be taken on IPv6, so "any" can take more than one try.
TRIES_FOR_ANY = [ANY_PORT] * 5


def take_port(port: int | None, only: Interface | None) -> list[socket.socket]:
    """Return listening sockets that share one port.

    None means the usual port, or any if that is busy.
    """
    if port is not None and not ANY_PORT <= port <= HIGHEST_PORT:
        raise NetError(f"There is no port {port}. Choose a number from 1024 to {HIGHEST_PORT}.")
    choices = [DEFAULT_PORT, *TRIES_FOR_ANY] if port is None else [port] if port else TRIES_FOR_ANY
    for choice in choices:
        try:
            return [_listen_on(only, choice)] if only else _listen_everywhere(choice)
        except OSError as error:
            problem = _explain(error, choice)
    raise NetError(problem)


def _listen_on(interface: Interface, port: int) -> socket.socket:
    ip = interface.ip
    if ip.version == 4:
        return _listen(socket.AF_INET, (str(ip), port))
    zone = (interface.number or 0) if ip.is_link_local else 0
    return _listen(socket.AF_INET6, (str(ip), port, 0, zone))


def _listen_everywhere(port: int) -> list[socket.socket]:
    ipv4 = _listen(socket.AF_INET, ("", port))
    try:
        return [ipv4, _listen(socket.AF_INET6, ("", ipv4.getsockname()[1]))]
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            return [ipv4]  # this computer has no IPv6
        ipv4.close()
        raise


def _listen(family: int, address: tuple[str | int, ...]) -> socket.socket:
    return socket.create_server(address, family=family, backlog=BACKLOG)


def _explain(error: OSError, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is busy: another table or program has it. Choose another, or none."
    if error.errno == errno.EACCES:
        return f"The system won't let Facedown use port {port}. Choose one above 1023, or none."
    return f"A table can't be opened on this network ({error.strerror}). Check the connection."
