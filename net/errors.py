"""Defines what can go wrong between computers. Each error reads as one plain line for a player."""


class NetError(Exception):
    """This is the base class of network errors. Its text names the likely cause and what to do."""

    advice = "The network failed. Check that both computers are connected, then try again."

    def __init__(self, message: str = "") -> None:
        super().__init__(message or self.advice)


class LinkLost(NetError):
    """The other side hung up or fell silent, or the stream was cut."""

    advice = "The connection was lost: the other computer quit, slept or left the network."


class BadPeer(NetError):
    """The other side sent garbage, a flood, or a frame that is too large, altered or replayed."""

    advice = "The other computer sent something that Facedown can't read. Try joining again."


class OtherVersion(BadPeer):
    """The table speaks another version of the protocol."""

    advice = "That table runs another version of Facedown. Update both computers."


class Unreachable(NetError):
    """The connection was refused or unanswered, the name is unknown, or another table answers."""

    advice = "The table can't be reached. Check its address, and that it is still open."


class TableBusy(Unreachable):
    """So many guesses are waiting that this one was not checked."""

    advice = "The table is busy with other people's wrong codes. Try again in a minute."


class WrongCode(NetError):
    """The code is not the table's."""

    advice = "Wrong code. Type the 4 digits that the host's screen shows now."


class UnknownToken(NetError):
    """The table no longer knows that seat token."""

    advice = "The table no longer keeps your seat. Join again with the code on the host's screen."


class BadAddress(NetError):
    """What was typed is no address."""

    advice = "Type the address that the host's screen shows, such as 192.168.1.20."


class BluetoothError(NetError):
    """Bluetooth failed.

    The message's first sentence, of at most 30 characters, can stand alone, and the remedy follows.
    """

    advice = "Bluetooth failed. Switch it off and on, then try again."


NOTHING_FOUND = (
    "No table was found. Ask the host to open one, and check that you are on the same network. "
    "A firewall, a VPN or macOS's Local Network permission can hide a table: then join by the "
    "address on the host's screen."
)
