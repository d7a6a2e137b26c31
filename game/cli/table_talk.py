"""What may be typed to the table, as against the game on it: emotes and the host's orders."""

from game.table import messages as m
from game.table.room import EMOTES, HOST, Room
from game.table.seating import STAND_IN

SAYINGS = {words.lower().strip("!."): emote for emote, words in EMOTES.items()}


def advice(is_host: bool) -> str:
    removing = " To send a guest away: remove NAME." if is_host else ""
    return f"To the others: say {', '.join(SAYINGS)}.{removing}"


def understand(line: str, room: Room, seat: int | None, is_host: bool) -> m.ToTable | str | None:
    """A message to send, a reply to print, or None for a line that is not for the table."""
    verb, _, rest = " ".join(line.lower().split()).partition(" ")
    if verb == "say":
        return _emote(rest.strip("!."), seat)
    if verb == "remove":
        return _removal(rest, room) if is_host else "Only the host can remove a guest."
    if verb in ("bot", "open") and not rest and room.awaited:
        empty = room.awaited[0]
        return m.SetBot(empty, STAND_IN) if verb == "bot" else m.OpenSeat(empty)
    return None


def _emote(saying: str, seat: int | None) -> m.Emote | str:
    if seat is None:
        return "Only the players of a game can say something."
    if saying not in SAYINGS:
        return f"Type say, and then one of: {', '.join(SAYINGS)}."
    return m.Emote(seat, SAYINGS[saying])


def _removal(wanted: str, room: Room) -> m.Remove | str:
    guests = [(seat.member, seat.person.name) for seat in room.seats if seat.member and seat.person]
    guests += [(one.member, one.name) for one in room.watchers if one.member != HOST]
    meant = {member for member, name in guests if wanted in (name.lower(), f"#{member}")}
    if len(meant) == 1:
        return m.Remove(meant.pop())
    listed = ", ".join(f"#{member} ({name})" for member, name in guests)
    return f"Type remove, and then one of: {listed}." if guests else "There is no guest to remove."
