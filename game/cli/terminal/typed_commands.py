"""Parses the typed commands that are not moves, such as emotes and the host's orders."""

from typing import NamedTuple

from game.table.protocol import messages as m
from game.table.protocol.snapshot import EMOTES, HOST, TableSnapshot
from game.table.server.game_runner import STANDS_STILL
from game.table.server.seating import STAND_IN

EMOTES_BY_TEXT = {words.lower().strip("!."): emote for emote, words in EMOTES.items()}


class Question(NamedTuple):
    """Holds messages that can't be taken back, and so are sent only after a yes."""

    text: str
    messages: tuple[m.ToTable, ...]


Command = m.ToTable | Question | str


def advice(is_host: bool) -> str:
    other = "To send a guest away: remove NAME." if is_host else "To let a bot finish for you: bot."
    return f"To the others: say {', '.join(EMOTES_BY_TEXT)}. {other}"


def advice_while_waiting(snapshot: TableSnapshot) -> str:
    if snapshot.stands_still:
        return (
            f"The game waits for {snapshot.waiting_for()}. "
            "Or type: quit (keeps it for later), drop (ends it with no result)."
        )
    giving = ", open (lets someone else sit)" * any(map(snapshot.may_give_away, snapshot.awaited))
    return f"Wait for them, or type: bot (stands in){giving}. The game is then unrated."


def parse_command(
    line: str, snapshot: TableSnapshot, member: int, seat: int | None, epoch: int
) -> Command | None:
    """Return a message to send, a question or a reply to print, or None if it is no command."""
    verb, _, rest = " ".join(line.lower().split()).partition(" ")
    if verb == "say":
        return _emote(rest.strip("!."), seat)
    if verb == "remove":
        return _removal(rest, snapshot) if member == HOST else "Only the host can remove a guest."
    if rest or snapshot.phase != "playing":
        return None
    if member == HOST:
        return _host_command(verb, snapshot)
    if verb == "bot" and (own := snapshot.seats_of(member)):
        text = "Leave, and let a bot finish for you? Its result counts as yours."
        return Question(text, tuple(m.LetBotFinish(epoch, number) for number in own))
    return None


def _host_command(verb: str, snapshot: TableSnapshot) -> Command | None:
    if verb == "resign" and snapshot.stands_still:
        return STANDS_STILL
    if verb == "drop" and snapshot.stands_still:
        return Question("Drop this game, unrated and with no result?", (m.Drop(),))
    if verb in ("bot", "open") and snapshot.awaited:
        empty = snapshot.awaited[0]
        return m.SetBot(empty, STAND_IN) if verb == "bot" else m.OpenSeat(empty)
    return None


def _emote(saying: str, seat: int | None) -> m.Emote | str:
    if saying not in EMOTES_BY_TEXT:
        return f"Type say, and then one of: {', '.join(EMOTES_BY_TEXT)}."
    return m.Emote(seat, EMOTES_BY_TEXT[saying])


def _removal(wanted: str, snapshot: TableSnapshot) -> Command:
    guests = [
        (seat.member, seat.person.name) for seat in snapshot.seats if seat.member and seat.person
    ]
    guests += [(one.member, one.name) for one in snapshot.watchers if one.member != HOST]
    meant = {member for member, name in guests if wanted in (name.lower(), f"#{member}")}
    if len(meant) == 1:
        removal = m.Remove(meant.pop())
        if snapshot.removal_resigns(removal.member) and not snapshot.stands_still:
            return Question("Removing your opponent is resigning. Go on?", (removal,))
        return removal
    listed = ", ".join(f"#{member} ({name})" for member, name in guests)
    return f"Type remove, and then one of: {listed}." if guests else "There is no guest to remove."
