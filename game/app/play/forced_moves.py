"""Plays a person's only legal move for them, after a pause that hides that they had no choice."""

from collections import deque
from random import Random

from game.app.play.seat_playbacks import SeatPlaybacks
from game.table.client.mirror import TableMirror
from game.ui.scene_stack import SceneStack

PRIVATE_DELAY = 0.6
USUAL_THINKING_TIMES = (1.2, 1.8, 2.6)
SHORTEST_DELAY, LONGEST_DELAY = 0.8, 6.0


class ForcedMoves:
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
        is_due = scene_stack.time > screen.turn_began + self._delay
        is_wanted = scene_stack.settings.auto_play_forced or screen.plays_forced_move
        is_left = self._playbacks.current.turn in self._left_to_player
        if is_wanted and len(screen.legal) == 1 and is_due and not is_left:
            screen.play(screen.legal[0])
            scene_stack.stale = True

    def _next_delay(self) -> float:
        if self._mirror.is_solo:
            return PRIVATE_DELAY
        thought = self._rng.choice(self._thinking_times) * self._rng.uniform(0.8, 1.2)
        return min(max(thought, SHORTEST_DELAY), LONGEST_DELAY)
