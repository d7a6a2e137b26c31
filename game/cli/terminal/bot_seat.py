"""A bot that answers for this computer's seat, as `--as` asks."""

from game.bots import bot
from game.cli.arguments import read_bots
from game.core.errors import Failure, quoted
from game.core.players import Player
from game.lab.errors import raised
from game.match import MOVE_LIMIT
from game.table.client.client import TableClient
from game.table.notices import GameUpdate, SeatUpdate
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot


class BotSeat:
    def __init__(self, client: TableClient, name: str) -> None:
        self._client = client
        self._name = name
        self._player: Player | None = None
        self._answered: set[m.Turn] = set()

    def advice_while_waiting(self, snapshot: TableSnapshot) -> str:
        return "Waiting for them to come back."

    def see(self, snapshot: TableSnapshot, game_update: GameUpdate) -> None:
        self._answered &= {seat_update.turn for seat_update in game_update.seat_updates.values()}
        for seat_update in game_update.seat_updates.values():
            if seat_update.turn and seat_update.turn not in self._answered:
                self._answered.add(seat_update.turn)
                self._client.send(m.Play(seat_update.turn, self._choose(snapshot, seat_update)))

    def refused(self, refusal: m.Refused) -> None:
        if refusal.turn:
            raise Failure(f"The bot {self._name} played an illegal move. {refusal.reason}")

    def listen(self, snapshot: TableSnapshot, member: int) -> bool:
        return False

    def _choose(self, snapshot: TableSnapshot, seat_update: SeatUpdate) -> str:
        if self._player is None:
            self._player = bot(snapshot.game, read_bots(snapshot.game_info, [self._name])[0])
        try:
            move = self._player.choose(seat_update.view, list(seat_update.legal))
        except (Exception, SystemExit) as error:  # Someone's own bot may raise anything.
            raise Failure(f"The bot {self._name} failed: it {raised(error)}") from error
        if not isinstance(move, str) or len(move) > MOVE_LIMIT:
            raise Failure(f"The bot {self._name} returned {quoted(move)}, not a move.")
        return move
