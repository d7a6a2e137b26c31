"""Lets people play this computer's seats by typing."""

from collections import defaultdict

from game.cli.terminal import typed_commands
from game.cli.terminal.stdin_reader import StdinReader
from game.core.errors import Failure
from game.core.game import Game
from game.core.views import View
from game.match import tidied
from game.screens.base import plain_text_view
from game.store import Store
from game.table.client.client import TableClient
from game.table.client.local import LocalClient
from game.table.client.mirror import TableMirror
from game.table.client_notices import GameUpdate, SeatUpdate
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from net.player_names import as_read

RECAP_LINES = 8
NEW_IDENTITY = "new identity"


def how_to_continue(store: Store) -> str:
    if store.saves.are_kept:
        return "The game is saved. Go on with: facedown continue"
    return "The game could not be saved."


def _prompt(*texts: str) -> None:
    plain_text_view.show(*texts)
    print("> ", end="", flush=True)


class HumanSeats:
    """Prints the game and reads moves. It clears the screen between people who share it."""

    def __init__(
        self, store: Store, client: TableClient, mirror: TableMirror, lines: StdinReader
    ) -> None:
        self._store = store
        self._client = client
        self._mirror = mirror
        self._lines = lines
        self._epoch = 0
        self._unread: dict[int | None, list[str]] = defaultdict(list)
        self._at_screen: int | None = None
        self._behind_curtain = False
        self._asked: m.Turn | None = None
        self._sent: set[m.Turn] = set()
        """The turns whose moves the table has yet to answer."""
        self._question: typed_commands.Question | None = None
        self._resigned_on: m.Turn | None = None
        self._draw_number: int | None = None
        """The least number that the proposal can have, while a draw that we want is undecided."""

    def advice_while_waiting(self, snapshot: TableSnapshot) -> str:
        return typed_commands.advice_while_waiting(snapshot)

    def see(self, snapshot: TableSnapshot, game_update: GameUpdate) -> None:
        seat_updates, names = self._mirror.seat_updates, snapshot.roster().names
        if game_update.epoch != self._epoch:
            self._begin(game_update.epoch)
        self._draw_number = None
        self._sent &= {seat_update.turn for seat_update in seat_updates.values()}
        if game_update.recap:
            self._asked = None
        if len(seat_updates) == 1:
            (self._at_screen,) = seat_updates
        for seat, seat_update in seat_updates.items():
            lines = plain_text_view.narration(
                seat_update.view, seat_update.events, names, self._store.settings.now
            )
            self._unread[seat] += lines[-RECAP_LINES:] if game_update.recap else lines
        if not game_update.recap:  # After an undo, the move is asked for again.
            self._make_automatic_moves()
        owed = self._owed()
        # What a curtain is about to wipe keeps until its reader's next turn.
        if not self._behind_curtain and (owed is None or owed.view.seat == self._at_screen):
            self._catch_up()
        seat_update = seat_updates.get(self._at_screen) or next(iter(seat_updates.values()))
        if seat_update.view.over or (game_update.recap and seat_update.view.seat is None):
            self._print_position(snapshot, seat_update)

    def refused(self, refusal: m.Refused) -> None:
        plain_text_view.show(refusal.reason)
        self._draw_number = None
        if refusal.turn:
            self._sent.discard(refusal.turn)
            _prompt()
        elif self._resigned_on:
            self._sent.discard(self._resigned_on)
            self._asked = self._resigned_on = None

    def poll_input(self, snapshot: TableSnapshot) -> bool:
        """Ask for a move if one is owed, and take a line if one has come. True means quit."""
        # Nobody else is asked before a move is answered: a refusal may name a secret card.
        owed = None if self._sent else self._owed()
        if owed and owed.view.seat != self._at_screen:
            self._draw_curtain(snapshot, owed.view.seat)
        elif owed and owed.turn != self._asked and not self._behind_curtain:
            self._ask(snapshot, owed)
        # Piped lines are all there at once, so each must wait for its question.
        is_dealing = snapshot.phase == "playing" and not self._mirror.seat_updates
        if is_dealing and not snapshot.awaited and not self._lines.interactive:
            return False
        line = self._lines.poll()
        if line is None:
            if owed and self._lines.ended and not self._awaits_draw(snapshot):
                raise Failure(f"The input ended. {how_to_continue(self._store)}")
            return self._lines.ended and self._lines.interactive and snapshot.phase == "over"
        if self._mirror.is_stood_in_for:
            self._client.send(m.BackAtScreen())
        if snapshot.phase != "playing" and self._lines.interactive and self._mirror.result:
            if line.lower() in ("y", "yes", "rematch"):
                self._client.send(m.WantRematch())
                print("Waiting for the others.")
                return False
            if line.lower() in ("n", "no"):
                return True
        if " ".join(line.lower().split()) == NEW_IDENTITY and self._client.is_public:
            self._client.take_new_identity()
            self._run_command("You have a new identity, from the next game on.", owed)
            return False
        if answer := self._give_name_back(line):
            self._run_command(answer, owed)
            return False
        command = self._parse_command(snapshot, owed, line)
        leaving = snapshot.awaited and line.lower() == "quit"
        if not (owed or command or leaving or self._question or self._lines.interactive):
            self._lines.put_back(line)
            return False
        if command and not (self._behind_curtain or self._question):
            self._run_command(command, owed)
            return False
        return self._take(snapshot, owed, line)

    def _give_name_back(self, line: str) -> str:
        """Carry out `welcome NAME`, and return the answer. Any other line gets none."""
        verb, _, name = " ".join(line.split()).partition(" ")
        phones = self._mirror.join_info.phones if self._mirror.join_info else None
        if verb.lower() != "welcome" or not (phones and isinstance(self._client, LocalClient)):
            return ""
        claim = next((each for each in phones.claims if as_read(each) == as_read(name)), None)
        if claim is None:
            return "No phone is waiting to be given that name."
        self._client.answer_claim(claim, agrees=True)
        return f"{claim} has their name back."

    def _begin(self, epoch: int) -> None:
        self._epoch, self._at_screen = epoch, None
        self._behind_curtain, self._question = False, None
        self._unread.clear()

    def _owed(self) -> SeatUpdate | None:
        seat = self._mirror.next_at_screen(self._at_screen, answered=self._sent)
        return None if seat is None else self._mirror.seat_updates[seat]

    def _make_automatic_moves(self) -> None:
        for seat, seat_update in self._mirror.seat_updates.items():
            turn, view = seat_update.turn, seat_update.view
            is_new = turn not in self._sent and turn != self._asked
            is_owed = is_new and self._mirror.owes_a_move(seat)
            if turn and is_owed and (move := plain_text_view.game_ui_of(view).automatic_move(view)):
                self._sent.add(turn)
                self._client.send(m.Play(turn, move))

    def _catch_up(self) -> None:
        plain_text_view.show(*self._unread.pop(self._at_screen, ()))

    def _draw_curtain(self, snapshot: TableSnapshot, seat: int) -> None:
        self._at_screen, self._behind_curtain = seat, True
        self._client.send(m.HoldClock(True))
        plain_text_view.draw_curtain(snapshot.roster().names[seat])

    def _ask(self, snapshot: TableSnapshot, seat_update: SeatUpdate) -> None:
        self._asked = seat_update.turn
        self._print_position(snapshot, seat_update)
        _prompt(
            plain_text_view.offer(
                seat_update.view, [*seat_update.legal, *self._own_moves(seat_update)]
            )
        )

    def _print_position(self, snapshot: TableSnapshot, seat_update: SeatUpdate) -> None:
        plain_text_view.show(
            plain_text_view.position(
                seat_update.view, snapshot.roster().names, self._store.settings.now
            )
        )

    def _own_moves(self, seat_update: SeatUpdate) -> dict[str, str]:
        own = plain_text_view.game_ui_of(seat_update.view).own_moves
        return dict(own(self._store, seat_update.view)) if own else {}

    def _parse_command(
        self, snapshot: TableSnapshot, owed: SeatUpdate | None, line: str
    ) -> typed_commands.Command | None:
        """Return the command in a line, if any.

        A legal move is a move, even if it says "remove".
        """
        if owed and line.lower() in map(str.lower, owed.legal):
            return None
        if not self._client.is_public and line.lower().startswith(("say", "remove")):
            return None
        return typed_commands.parse_command(
            line, snapshot, self._mirror.member, self._at_screen, self._epoch
        )

    def _run_command(self, command: typed_commands.Command, owed: SeatUpdate | None) -> None:
        if isinstance(command, typed_commands.Question):
            self._question = command
            print(f"{command.text} [y/N] ", end="", flush=True)
        elif not isinstance(command, str):
            self._note_wish_for_a_draw(command)
            self._client.send(command)
        elif owed:
            _prompt(command)
        else:
            plain_text_view.show(command)

    def _note_wish_for_a_draw(self, message: m.ToTable) -> None:
        snapshot = self._mirror.snapshot
        asked, last = snapshot.open_proposal, snapshot.proposal
        offers = isinstance(message, m.Propose) and message.kind == "draw"
        if asked and asked.kind == "draw":
            if offers or (isinstance(message, m.Answer) and message.accepts):
                self._draw_number = asked.number
        elif offers:
            self._draw_number = last.number + 1 if last else 0

    def _awaits_draw(self, snapshot: TableSnapshot) -> bool:
        """Tell whether the game may yet end in a draw, with no more input from here."""
        proposal, least = snapshot.proposal, self._draw_number
        if least is None:
            return False
        return not (proposal and proposal.number >= least and proposal.status == "declined")

    def _take(self, snapshot: TableSnapshot, owed: SeatUpdate | None, line: str) -> bool:
        word, confirming, self._question = line.lower(), self._question, None
        if word == "quit":
            return True
        if self._behind_curtain:
            self._behind_curtain = False
            self._client.send(m.HoldClock(False))
            self._catch_up()
        elif confirming and word in ("y", "yes"):
            return self._confirm(confirming, owed)
        elif word == "resign" and self._at_screen is not None and snapshot.phase == "playing":
            resignation = m.Resign(self._epoch, self._at_screen)
            self._run_command(typed_commands.Question("Resign this game?", (resignation,)), owed)
        elif owed is None or owed.turn is None:
            self._answer_out_of_turn(snapshot, word)
        elif confirming or word in plain_text_view.ASKING_FOR_HELP or not word:
            legal = [*owed.legal, *self._own_moves(owed)]
            _prompt(
                plain_text_view.offer(owed.view, legal, in_full=not confirming), self._commands()
            )
        else:
            own = {typed.lower(): move for typed, move in self._own_moves(owed).items()}
            self._play(snapshot.game_info, owed.view, m.Play(owed.turn, own.get(word, line)))
        return False

    def _confirm(self, question: typed_commands.Question, owed: SeatUpdate | None) -> bool:
        """Send what the question was about, and tell whether that also leaves the table."""
        if self._mirror.is_reconnecting:
            self._run_command("That can't reach the table until the link is back.", owed)
            return False
        for message in question.messages:
            self._client.send(message)
        snapshot = self._mirror.snapshot
        ends_the_turn = (
            isinstance(message, m.Resign)
            or (isinstance(message, m.Remove) and snapshot.removal_resigns(message.member))
            or (isinstance(message, m.End) and not message.after_round)
        )
        if ends_the_turn and owed and owed.turn:
            self._sent.add(owed.turn)
            self._resigned_on = owed.turn
        return isinstance(message, m.LetBotFinish)

    def _play(self, game: Game, view: View, play: m.Play) -> None:
        unearned, tally = game.unearned, self._store.history.tally
        if unearned and (reason := unearned(view, tidied(play.move), tally(game.id).wins)):
            _prompt(reason)
        else:
            self._sent.add(play.turn)
            self._client.send(play)

    def _commands(self) -> str:
        saved = "is saved" if self._store.saves.are_kept else "could not be saved"
        return (
            f"Also: resign, quit (the game {saved}).\n{typed_commands.advice(self._mirror)}".strip()
        )

    def _answer_out_of_turn(self, snapshot: TableSnapshot, word: str) -> None:
        seat_update = self._mirror.seat_updates.get(self._at_screen)
        if snapshot.stands_still and self._client.is_host:
            plain_text_view.show(typed_commands.advice_while_waiting(snapshot))
        elif seat_update is None or snapshot.phase != "playing":
            state = "is over" if snapshot.phase == "over" else "has not begun"
            talk = " To greet the others, type: say hello." * self._client.is_public
            print(f"The game {state}.{talk} To leave, type: quit")
        elif not word:
            self._print_position(snapshot, seat_update)
        elif self._at_screen is None:
            print("You are watching. Press Enter to see the game, or type: quit")
        else:
            plain_text_view.show(f"It is not your turn. {self._commands()}")
