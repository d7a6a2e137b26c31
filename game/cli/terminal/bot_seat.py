"""Lets a bot play this computer's seat, as `--as` asks."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.arguments import read_bots
from game.core.errors import Failure, raised
from game.match import MOVE_LIMIT
from game.table.bot_process import NotAMove, choose_move, show_game_over
from game.table.client.client import TableClient
from game.table.client_notices import GameUpdate, SeatUpdate
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot


class BotSeat:
    """Answers each turn once, with the move that the bot chooses."""

    def __init__(self, client: TableClient, name: str) -> None:
        self._client = client
        self._name = name
        self._checked_name: str | None = None
        self._answered: set[m.Turn] = set()
        self._ended: tuple[int, int] | None = None
        """The epoch and step of the last end that the bot was shown, which may be sent again."""

    def advice_while_waiting(self, snapshot: TableSnapshot) -> str:
        return "Waiting for them to come back."

    def see(self, snapshot: TableSnapshot, game_update: GameUpdate) -> None:
        self._answered &= {seat_update.turn for seat_update in game_update.seat_updates.values()}
        for seat_update in game_update.seat_updates.values():
            if seat_update.turn and seat_update.turn not in self._answered:
                self._answered.add(seat_update.turn)
                self._client.send(m.Play(seat_update.turn, self._choose(snapshot, seat_update)))
        if self._checked_name and self._ended != (end := (game_update.epoch, game_update.step)):
            for seat, seat_update in game_update.seat_updates.items():
                if seat is not None and seat_update.view.over:
                    self._ended = end
                    with self._blaming_the_bot():
                        show_game_over(snapshot.game, self._checked_name, seat_update.view)

    def refused(self, refusal: m.Refused) -> None:
        if refusal.turn:
            raise Failure(f"The bot {self._name} played an illegal move. {refusal.reason}")

    def poll_input(self, snapshot: TableSnapshot) -> bool:
        return False

    def _choose(self, snapshot: TableSnapshot, seat_update: SeatUpdate) -> str:
        name = self._checked_name or read_bots(snapshot.game_info, [self._name])[0]
        self._checked_name = name
        with self._blaming_the_bot():
            move = choose_move(snapshot.game, name, None, seat_update.view, list(seat_update.legal))
            if len(move) > MOVE_LIMIT:
                raise NotAMove(move)
        return move

    @contextmanager
    def _blaming_the_bot(self) -> Iterator[None]:
        try:
            yield
        except NotAMove as error:
            raise Failure(f"The bot {self._name} {error}.") from error
        except (Exception, SystemExit) as error:  # Someone's own bot may raise anything.
            raise Failure(f"The bot {self._name} failed: it {raised(error)}") from error
