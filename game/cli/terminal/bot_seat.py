"""A bot that answers for this computer's seat, as `--as` asks."""

from game.bots import bot
from game.cli.arguments import read_bots
from game.core.errors import Failure, quoted
from game.core.players import Player
from game.lab.errors import raised
from game.match import MOVE_LIMIT
from game.table.client.client import Sitting
from game.table.notices import Happening, Sight
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Room


class BotSeat:
    def __init__(self, sitting: Sitting, name: str) -> None:
        self._sitting = sitting
        self._name = name
        self._player: Player | None = None
        self._answered: set[m.Turn] = set()

    def advice_while_waiting(self, room: Room) -> str:
        return "Waiting for them to come back."

    def see(self, room: Room, happening: Happening) -> None:
        self._answered &= {sight.turn for sight in happening.sights.values()}
        for sight in happening.sights.values():
            if sight.turn and sight.turn not in self._answered:
                self._answered.add(sight.turn)
                self._sitting.send(m.Play(sight.turn, self._choose(room, sight)))

    def refused(self, refusal: m.Refused) -> None:
        if refusal.turn:
            raise Failure(f"The bot {self._name} played an illegal move. {refusal.reason}")

    def listen(self, room: Room, member: int) -> bool:
        return False

    def _choose(self, room: Room, sight: Sight) -> str:
        if self._player is None:
            self._player = bot(room.game, read_bots(room.described, [self._name])[0])
        try:
            move = self._player.choose(sight.view, list(sight.legal))
        except (Exception, SystemExit) as error:  # Someone's own bot may raise anything.
            raise Failure(f"The bot {self._name} failed: it {raised(error)}") from error
        if not isinstance(move, str) or len(move) > MOVE_LIMIT:
            raise Failure(f"The bot {self._name} returned {quoted(move)}, not a move.")
        return move
