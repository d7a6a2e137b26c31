"""Parses the typed commands that are not moves, such as emotes and the host's orders."""

from typing import NamedTuple

from game.table.client.mirror import TableMirror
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


def advice(mirror: TableMirror) -> str:
    """List the commands that apply in this game, if there are any besides resigning."""
    snapshot, others = mirror.snapshot, []
    others += ["undo (asks to take your move back)"] * mirror.allows_takebacks
    others += ["draw (offers one)"] * snapshot.allows_draw
    if mirror.is_host and snapshot.has_company:
        others += ["end game (stops the game, unrated)"] + [
            "last round"
        ] * snapshot.allows_last_round
    if mirror.is_host and mirror.is_public:
        others += ["bot NAME (plays for someone idle)"] * (len(snapshot.seats) > 2) + [
            "remove NAME"
        ]
    elif mirror.is_public:
        others.append("bot (finishes for you)")
    if mirror.is_host and any(seat.has_own_bot for seat in snapshot.seats):
        others.append("bot (replaces your own, if it hangs)")
    lines = [f"At this table: {', '.join(others)}."] * bool(others)
    return "\n".join(
        lines + [f"To the others: say {', '.join(EMOTES_BY_TEXT)}."] * mirror.is_public
    )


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
    if snapshot.phase != "playing":
        return None
    if command := _proposal_command(f"{verb} {rest}".strip(), snapshot, seat, epoch):
        return command
    if member == HOST:
        return _host_command(f"{verb} {rest}".strip(), snapshot, epoch)
    if rest:
        return None
    if verb == "bot" and (own := snapshot.seats_of(member)):
        text = "Leave, and let a bot finish for you? Its result counts as yours."
        return Question(text, tuple(m.LetBotFinish(epoch, number) for number in own))
    return None


def _proposal_command(
    words: str, snapshot: TableSnapshot, seat: int | None, epoch: int
) -> Command | None:
    proposal = snapshot.open_proposal
    if words in ("accept", "decline"):
        if proposal is None:
            return "Nobody is asking for a takeback or a draw."
        return m.Answer(proposal.number, words == "accept")
    if words not in ("undo", "draw") or not snapshot.has_company:
        return None
    if seat is None:
        return "Only the players of a game can ask for that."
    return m.Propose(epoch, seat, "draw" if words == "draw" else "takeback")


def _host_command(words: str, snapshot: TableSnapshot, epoch: int) -> Command | None:
    if words == "resign" and snapshot.stands_still:
        return STANDS_STILL
    if words == "drop" and snapshot.stands_still:
        return Question("Drop this game, unrated and with no result?", (m.Drop(),))
    if words == "end game":
        return Question("End this game now for everyone, unrated?", (m.End(epoch, False),))
    if words == "last round":
        return Question("End the game when this round is scored?", (m.End(epoch, True),))
    if words in ("bot", "open") and snapshot.awaited:
        empty = snapshot.awaited[0]
        return m.SetBot(empty, STAND_IN) if words == "bot" else m.OpenSeat(empty)
    seats = list(enumerate(snapshot.seats))
    if words == "bot" and (own := [number for number, seat in seats if seat.has_own_bot]):
        replacements = tuple(m.SetBot(number, STAND_IN) for number in own)
        return Question("Let the normal bot take over from your own?", replacements)
    if words.startswith("bot "):
        names = [name.lower() for name in snapshot.roster().names]
        if words[4:] not in names:
            return "Type bot, and then the name of the player for whom it is to play."
        return m.SetBot(names.index(words[4:]), STAND_IN)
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
        warning = snapshot.removal_warning(removal.member)
        if warning and not snapshot.stands_still:
            return Question(f"{warning} Go on?", (removal,))
        return removal
    listed = ", ".join(f"#{member} ({name})" for member, name in guests)
    return f"Type remove, and then one of: {listed}." if guests else "There is no guest to remove."
