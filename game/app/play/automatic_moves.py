"""Makes the moves for which everyone knows that there is no choice, such as a last card."""

from game.app.play.seat_playbacks import SeatPlaybacks
from game.table.client.client import TableClient
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.ui.text.draw import Text

DELAY = 0.5


class AutomaticMoves:
    """Plays each `GameText.automatic_move` of this computer's seats, always after the same delay.

    A move that is already owed as the scene opens is left to the player. Otherwise an undo could
    never get past it.
    """

    def __init__(self, mirror: TableMirror, client: TableClient, playbacks: SeatPlaybacks) -> None:
        self._mirror = mirror
        self._client = client
        self._playbacks = playbacks
        self._left_to_player = {update.turn for update in mirror.seat_updates.values()}
        self._sent: m.Turn | None = None
        self._waited = 0.0

    def owed(self) -> dict[m.Turn, str]:
        """Return the move for each turn that the table awaits, and that nobody is asked for."""
        automatic_move = self._playbacks.screen.game_text.automatic_move
        return {
            update.turn: move
            for seat, update in self._mirror.seat_updates.items()
            if update.turn and update.turn not in self._left_to_player
            if (move := automatic_move(update.view)) and self._mirror.owes_a_move(seat)
        }

    def refused(self, turn: m.Turn) -> None:
        self._left_to_player.add(turn)

    def update(self, seconds: float) -> None:
        playback = self._playbacks.current
        for turn, move in self.owed().items():
            if playback.turn == turn:
                playback.sent(move)
            if turn != self._sent and not (playback.busy or self._mirror.snapshot.stands_still):
                self._waited += seconds
                if self._waited >= DELAY:
                    self._sent, self._waited = turn, 0
                    self._client.send(m.Play(turn, move))
            return

    def prompt(self) -> Text:
        is_waiting = not self._playbacks.current.busy and self.owed()
        return "There is no choice, so this move plays itself." if is_waiting else ""
