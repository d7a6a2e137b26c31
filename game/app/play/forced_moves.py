"""Plays a person's only legal move for them.

How soon depends on who knows that there is no choice. If everyone does, as with a last card, the
move is made at once. If only the player does, a quick answer would give that away, so the move
waits as if for thought.
"""

from collections import deque
from random import Random

from game.app.play.seat_playbacks import SeatPlaybacks
from game.table.client.client import TableClient
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text

PUBLIC_DELAY = 0.5
SOLO_DELAY = 0.6
USUAL_THINKING_TIMES = (1.2, 1.8, 2.6)
SHORTEST_DELAY, LONGEST_DELAY = 0.8, 6.0


class PublicForcedMoves:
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
                if self._waited >= PUBLIC_DELAY:
                    self._sent, self._waited = turn, 0
                    self._client.send(m.Play(turn, move))
            return

    def prompt(self) -> Text:
        is_waiting = not self._playbacks.current.busy and self.owed()
        return "There is no choice, so this move plays itself." if is_waiting else ""


class SecretForcedMoves:
    """Plays the only legal move. Among people, it takes as long as this player's real choices."""

    def __init__(
        self, scene_stack: SceneStack, mirror: TableMirror, playbacks: SeatPlaybacks
    ) -> None:
        self._scene_stack = scene_stack
        self._mirror = mirror
        self._playbacks = playbacks
        self._thinking_times = deque(USUAL_THINKING_TIMES, maxlen=12)
        self._rng = Random()
        self._delay = self._next_delay()
        owed = (update.turn for update in mirror.seat_updates.values())
        self._left_to_player = {turn for turn in owed if turn and turn.moves_made}
        """The turns that the scene opens on in mid-game. Otherwise no undo could get past one."""

    def note_choice(self) -> None:
        screen = self._playbacks.screen
        if len(screen.legal) > 1:
            self._thinking_times.append(self._scene_stack.time - screen.turn_began)
        self._delay = self._next_delay()

    def update(self) -> None:
        scene_stack, screen = self._scene_stack, self._playbacks.screen
        if scene_stack.is_phone:  # The Wi-Fi would show a move that came with no touch.
            return
        is_due = scene_stack.time > screen.turn_began + self._delay
        is_wanted = scene_stack.settings.auto_play_forced or screen.plays_forced_move
        is_left = self._playbacks.current.turn in self._left_to_player
        if is_wanted and len(screen.legal) == 1 and is_due and not is_left:
            screen.play(screen.legal[0])
            scene_stack.stale = True

    def _next_delay(self) -> float:
        if self._mirror.is_solo:
            return SOLO_DELAY
        thought = self._rng.choice(self._thinking_times) * self._rng.uniform(0.8, 1.2)
        return min(max(thought, SHORTEST_DELAY), LONGEST_DELAY)
