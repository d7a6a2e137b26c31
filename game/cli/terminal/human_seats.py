"""The people who answer for this computer's seats by typing."""

from collections import defaultdict

from game.cli.terminal import typed_commands
from game.cli.terminal.stdin_reader import Lines
from game.core.errors import Failure
from game.core.game import Game
from game.core.views import View
from game.match import tidied
from game.screens.base import terminal
from game.store import Store
from game.table.client.client import Sitting
from game.table.notices import Happening, Sight
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, Room

RECAP_LINES = 8
NEW_IDENTITY = "new identity"


def way_back(store: Store) -> str:
    if store.saves.are_kept:
        return "The game is saved. Go on with: facedown continue"
    return "The game could not be saved."


def _prompt(*texts: str) -> None:
    terminal.show(*texts)
    print("> ", end="", flush=True)


class TypedSeats:
    """With several seats, each person sees only what is theirs, behind a cleared screen."""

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
        self._question: typed_commands.Question | None = None
        self._resigned_on: m.Turn | None = None
        self._member = HOST

    def advice_while_waiting(self, room: Room) -> str:
        return typed_commands.advice_while_waiting(room)

    def see(self, room: Room, happening: Happening) -> None:
        sights, names = happening.sights, room.roster().names
        if happening.epoch != self._epoch:
            self._begin(happening.epoch)
        self._sights = {None: sights[None]} if None in sights else sights
        self._sent &= {sight.turn for sight in sights.values()}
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
        terminal.show(refusal.reason)
        if refusal.turn:
            self._sent.discard(refusal.turn)
            _prompt()
        elif self._resigned_on:
            self._sent.discard(self._resigned_on)
            self._asked = self._resigned_on = None

    def listen(self, room: Room, member: int) -> bool:
        """Ask for a move if one is owed, and take a line if one has come. True means quit."""
        self._member = member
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
                raise Failure(f"The input ended. {way_back(self._store)}")
            return False
        if " ".join(line.lower().split()) == NEW_IDENTITY and self._sitting.is_public:
            self._sitting.take_new_identity()
            self._tell_table("You have a new identity, from the next game on.", owed)
            return False
        talk = self._talk(room, owed, line)
        leaving = room.awaited and line.lower() == "quit"
        if not (owed or talk or leaving or self._question or self._lines.interactive):
            self._lines.put_back(line)
            return False
        if talk and not (self._behind_curtain or self._question):
            self._tell_table(talk, owed)
            return False
        return self._take(room, owed, line)

    def _begin(self, epoch: int) -> None:
        self._epoch, self._at_screen = epoch, None
        self._behind_curtain, self._question = False, None
        self._unread.clear()

    def _owed(self, room: Room) -> Sight | None:
        waiting = [
            sight
            for sight in self._sights.values()
            if sight.turn and sight.turn not in self._sent and room.phase == "playing"
            if not room.seats[sight.turn.seat].is_given_up
        ]
        return min(waiting, key=lambda sight: sight.view.seat != self._at_screen, default=None)

    def _catch_up(self) -> None:
        terminal.show(*self._unread.pop(self._at_screen, ()))

    def _draw_curtain(self, room: Room, seat: int) -> None:
        self._at_screen, self._behind_curtain = seat, True
        self._sitting.send(m.HoldClock(True))
        terminal.draw_curtain(room.roster().names[seat])

    def _ask(self, room: Room, sight: Sight) -> None:
        self._asked = sight.turn
        self._print_position(room, sight)
        _prompt(terminal.offer(sight.view, [*sight.legal, *self._own_moves(sight)]))

    def _print_position(self, room: Room, sight: Sight) -> None:
        terminal.show(self._worded(sight, terminal.position(sight.view, room.roster().names)))

    def _worded(self, sight: Sight, text: str) -> str:
        return terminal.front_of(sight.view).worded(text, self._store.settings.now)

    def _own_moves(self, sight: Sight) -> dict[str, str]:
        own = terminal.front_of(sight.view).own_moves
        return dict(own(self._store, sight.view)) if own else {}

    def _talk(self, room: Room, owed: Sight | None, line: str) -> typed_commands.Talk | None:
        """A legal move is a move, even in a game whose notation says "remove"."""
        if not self._sitting.is_public or (owed and line.lower() in map(str.lower, owed.legal)):
            return None
        return typed_commands.understand(line, room, self._member, self._at_screen, self._epoch)

    def _tell_table(self, talk: typed_commands.Talk, owed: Sight | None) -> None:
        if isinstance(talk, typed_commands.Question):
            self._question = talk
            print(f"{talk.text} [y/N] ", end="", flush=True)
        elif not isinstance(talk, str):
            self._sitting.send(talk)
        elif owed:
            _prompt(talk)
        else:
            terminal.show(talk)

    def _take(self, room: Room, owed: Sight | None, line: str) -> bool:
        word, confirming, self._question = line.lower(), self._question, None
        if word == "quit":
            return True
        if self._behind_curtain:
            self._behind_curtain = False
            self._sitting.send(m.HoldClock(False))
            self._catch_up()
        elif confirming and word in ("y", "yes"):
            return self._confirm(confirming, owed)
        elif word == "resign" and self._at_screen is not None and room.phase == "playing":
            resignation = m.Resign(self._epoch, self._at_screen)
            self._tell_table(typed_commands.Question("Resign this game?", (resignation,)), owed)
        elif owed is None or owed.turn is None:
            self._answer_out_of_turn(room, word)
        elif confirming or word in terminal.ASKING_FOR_HELP or not word:
            legal = [*owed.legal, *self._own_moves(owed)]
            _prompt(terminal.offer(owed.view, legal, in_full=not confirming), self._commands())
        else:
            own = {typed.lower(): move for typed, move in self._own_moves(owed).items()}
            self._play(room.described, owed.view, m.Play(owed.turn, own.get(word, line)))
        return False

    def _confirm(self, question: typed_commands.Question, owed: Sight | None) -> bool:
        """Whether the answer also leaves the table."""
        for message in question.messages:
            self._sitting.send(message)
        if isinstance(message, m.Resign | m.Remove) and owed and owed.turn:
            self._sent.add(owed.turn)
            self._resigned_on = owed.turn
        return isinstance(message, m.LetBotFinish)

    def _play(self, game: Game, view: View, play: m.Play) -> None:
        unearned, tally = game.unearned, self._store.history.tally
        if unearned and (reason := unearned(view, tidied(play.move), tally(game.id).wins)):
            _prompt(reason)
        else:
            self._sent.add(play.turn)
            self._sitting.send(play)

    def _commands(self) -> str:
        company = (
            f"\n{typed_commands.advice(self._sitting.is_host)}" if self._sitting.is_public else ""
        )
        saved = "is saved" if self._store.saves.are_kept else "could not be saved"
        return f"Also: resign, quit (the game {saved}).{company}"

    def _answer_out_of_turn(self, room: Room, word: str) -> None:
        sight = self._sights.get(self._at_screen)
        if room.stands_still and self._sitting.is_host:
            terminal.show(typed_commands.advice_while_waiting(room))
        elif sight is None or room.phase != "playing":
            print("The game has not begun. To leave, type: quit")
        elif not word:
            self._print_position(room, sight)
        elif self._at_screen is None:
            print("You are watching. Press Enter to see the game, or type: quit")
        else:
            terminal.show(f"It is not your turn. {self._commands()}")
