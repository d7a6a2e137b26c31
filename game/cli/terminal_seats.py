"""Who answers for this computer's seats in a terminal: people who type, or a bot."""

import sys
from collections import defaultdict

from game.bots import bot
from game.cli.arguments import read_bots
from game.cli.lines import Lines
from game.core.errors import Failure, quoted
from game.core.players import Player
from game.match import MOVE_LIMIT
from game.screens import terminal
from game.store import Store
from game.table import messages as m
from game.table.notices import Happening, Sight
from game.table.room import Room
from game.table.seating import STAND_IN
from game.table.sitting import Sitting

CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H"
RECAP_LINES = 8
COMMANDS = "Also: resign, quit (the game is saved)."
FILLING_A_SEAT = ("bot", "open")
SAVED = "The game is saved. Go on with: facedown continue"


def _turns(happening: Happening) -> set[m.Turn]:
    return {sight.turn for sight in happening.sights.values() if sight.turn}


class BotSeat:
    advice_while_waiting = "Waiting for them to come back."

    def __init__(self, sitting: Sitting, name: str) -> None:
        self._sitting = sitting
        self._name = name
        self._player: Player | None = None
        self._answered: set[m.Turn] = set()

    def see(self, room: Room, happening: Happening) -> None:
        self._answered &= _turns(happening)
        for sight in happening.sights.values():
            if sight.turn and sight.turn not in self._answered:
                self._answered.add(sight.turn)
                self._sitting.send(m.Play(sight.turn, self._choose(room, sight)))

    def refused(self, refusal: m.Refused) -> None:
        if refusal.turn:
            raise Failure(f"The bot {self._name} played an illegal move. {refusal.reason}")

    def listen(self, room: Room) -> bool:
        return False

    def _choose(self, room: Room, sight: Sight) -> str:
        if self._player is None:
            self._player = bot(room.game, read_bots(room.described, [self._name])[0])
        try:
            move = self._player.choose(sight.view, list(sight.legal))
        except (Exception, SystemExit) as error:  # Someone's own bot may raise anything.
            cause = f"{type(error).__name__}: {error}"
            raise Failure(f"The bot {self._name} failed: {cause}") from error
        if not isinstance(move, str) or len(move) > MOVE_LIMIT:
            raise Failure(f"The bot {self._name} returned {quoted(move)}, not a move.")
        return move


class TypedSeats:
    """With several seats, each person sees only what is theirs, behind a cleared screen."""

    advice_while_waiting = "Wait for them, or type: bot (stands in), open (lets someone else sit)."

    def __init__(self, store: Store, sitting: Sitting, lines: Lines) -> None:
        self._store = store
        self._sitting = sitting
        self._lines = lines
        self._epoch = 0
        self._sights: dict[int | None, Sight] = {}
        self._unread: dict[int | None, list[str]] = defaultdict(list)
        self._at_screen: int | None = None
        self._behind_curtain = False
        self._asked: m.Turn | None = None
        self._sent: set[m.Turn] = set()
        """The turns whose moves the table has yet to answer."""
        self._resigning = False

    def see(self, room: Room, happening: Happening) -> None:
        sights, names = happening.sights, room.roster().names
        if happening.epoch != self._epoch:
            self._begin(happening.epoch)
        self._sights = {None: sights[None]} if None in sights else sights
        self._sent &= _turns(happening)
        if happening.recap:
            self._asked = None
        if len(self._sights) == 1:
            (self._at_screen,) = self._sights
        for seat, sight in self._sights.items():
            told = terminal.narration(sight.view, sight.events, names)
            lines = [self._worded(sight, line) for line in told]
            self._unread[seat] += lines[-RECAP_LINES:] if happening.recap else lines
        owed = self._owed(room)
        # What a curtain is about to wipe keeps until its reader's next turn.
        if not self._behind_curtain and (owed is None or owed.view.seat == self._at_screen):
            self._catch_up()
        sight = self._sights.get(self._at_screen) or next(iter(self._sights.values()))
        if sight.view.over or (happening.recap and sight.view.seat is None):
            self._print_position(room, sight)

    def refused(self, refusal: m.Refused) -> None:
        print(refusal.reason)
        if refusal.turn:
            self._sent.discard(refusal.turn)
            print("> ", end="", flush=True)

    def listen(self, room: Room) -> bool:
        """Ask for a move if one is owed, and take a line if one has come. True means quit."""
        # Nobody else is asked before a move is answered: a refusal may name a secret card.
        owed = None if self._sent else self._owed(room)
        if owed and owed.view.seat != self._at_screen:
            self._draw_curtain(room, owed.view.seat)
        elif owed and owed.turn != self._asked and not self._behind_curtain:
            self._ask(room, owed)
        # Piped lines are all there at once, so each must wait for its question.
        line = self._lines.poll()
        if line is None:
            if owed and self._lines.ended:
                raise Failure(f"The input ended. {SAVED}")
            return False
        filling = room.awaited and line.lower() in (*FILLING_A_SEAT, "quit")
        if not (owed or filling or self._resigning or self._lines.interactive):
            self._lines.put_back(line)
            return False
        return self._take(room, owed, line)

    def _begin(self, epoch: int) -> None:
        self._epoch, self._at_screen = epoch, None
        self._behind_curtain = self._resigning = False
        self._unread.clear()

    def _owed(self, room: Room) -> Sight | None:
        waiting = [
            sight
            for sight in self._sights.values()
            if sight.turn and sight.turn not in self._sent and room.phase == "playing"
            if not room.seats[sight.turn.seat].resigned
        ]
        return min(waiting, key=lambda sight: sight.view.seat != self._at_screen, default=None)

    def _catch_up(self) -> None:
        for line in self._unread.pop(self._at_screen, ()):
            print(line)

    def _draw_curtain(self, room: Room, seat: int) -> None:
        self._at_screen, self._behind_curtain = seat, True
        self._sitting.send(m.HoldClock(True))
        wipe = CLEAR_SCREEN if sys.stdout.isatty() else "\n"
        print(f"{wipe}Pass to {room.roster().names[seat]}, then press Enter.")

    def _ask(self, room: Room, sight: Sight) -> None:
        self._asked = sight.turn
        self._print_position(room, sight)
        print(terminal.offer(sight.view, [*sight.legal, *self._own_moves(sight)]))
        print("> ", end="", flush=True)

    def _print_position(self, room: Room, sight: Sight) -> None:
        print(self._worded(sight, terminal.position(sight.view, room.roster().names)))

    def _worded(self, sight: Sight, text: str) -> str:
        return terminal.front_of(sight.view).worded(text, self._store.settings.now)

    def _own_moves(self, sight: Sight) -> dict[str, str]:
        own = terminal.front_of(sight.view).own_moves
        return dict(own(self._store, sight.view)) if own else {}

    def _take(self, room: Room, owed: Sight | None, line: str) -> bool:
        word, confirming = line.lower(), self._resigning
        self._resigning = False
        if word == "quit":
            return True
        if self._behind_curtain:
            self._behind_curtain = False
            self._sitting.send(m.HoldClock(False))
            self._catch_up()
        elif confirming and word in ("y", "yes") and self._at_screen is not None:
            if owed and owed.turn:
                self._sent.add(owed.turn)
            self._sitting.send(m.Resign(self._epoch, self._at_screen))
        elif word == "resign" and self._at_screen is not None and room.phase == "playing":
            self._resigning = True
            print("Resign this game? [y/N] ", end="", flush=True)
        elif word in FILLING_A_SEAT and room.awaited:
            seat = room.awaited[0]
            self._sitting.send(m.SetBot(seat, STAND_IN) if word == "bot" else m.OpenSeat(seat))
        elif owed is None or owed.turn is None:
            self._answer_out_of_turn(room, word)
        elif confirming or word in terminal.ASKING_FOR_HELP or not word:
            legal = [*owed.legal, *self._own_moves(owed)]
            print(terminal.offer(owed.view, legal, in_full=not confirming), COMMANDS, sep="\n")
            print("> ", end="", flush=True)
        else:
            own = {typed.lower(): move for typed, move in self._own_moves(owed).items()}
            self._sent.add(owed.turn)
            self._sitting.send(m.Play(owed.turn, own.get(word, line)))
        return False

    def _answer_out_of_turn(self, room: Room, word: str) -> None:
        sight = self._sights.get(self._at_screen)
        if sight is None or room.phase != "playing":
            print("The game has not begun. To leave, type: quit")
        elif not word:
            self._print_position(room, sight)
        elif self._at_screen is None:
            print("You are watching. Press Enter to see the game, or type: quit")
        else:
            print(f"It is not your turn. {COMMANDS}")
