"""Gives hints and undoes moves, in a solo game."""

from collections.abc import Callable
from concurrent.futures import Future

from game.app.play.seat_playbacks import SeatPlaybacks
from game.coach import hint
from game.table.bot_process import Worker, choose_move
from game.table.client.client import TableClient
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.ui.dialogs import Choice, Message
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold
from game.ui.widgets.control_base import KeyHint

NOTHING_TO_UNDO = "You have made no move to undo."


class HintsAndUndo:
    """Asks the strongest bot for a hint, or the table for an undo, after any warning."""

    def __init__(
        self,
        scene_stack: SceneStack,
        mirror: TableMirror,
        client: TableClient,
        playbacks: SeatPlaybacks,
    ) -> None:
        self._scene_stack = scene_stack
        self._mirror = mirror
        self._client = client
        self._playbacks = playbacks
        self._worker = Worker()
        self._asked: m.Turn | None = None
        self._thinking: Future[str] | None = None
        self._chosen: str | None = None
        """The bot's move, while its reason is being worked out."""
        self._words = ""
        self.advice: str | None = None
        """The move that the hint suggests, while it is on show."""

    @property
    def is_pointing(self) -> bool:
        return self.advice is not None

    def key_hints(self) -> list[KeyHint]:
        if not self._mirror.is_solo:
            return []
        return [KeyHint("h", "Hint", self.hint), KeyHint("u", "Undo", self.undo)]

    def hint(self) -> None:
        screen = self._playbacks.screen
        if screen.legal:
            self._after_warning("Take a hint?", "Show the hint", self._ask)
        else:
            screen.scene_stack.refuse(screen.why_wait())

    def undo(self) -> None:
        if self._playbacks.current.turn and not self._playbacks.current.turn.moves_made:
            self._scene_stack.refuse(NOTHING_TO_UNDO)
        elif self._playbacks.seat is not None:
            undo = m.Undo(self._mirror.latest.epoch, self._playbacks.seat)
            self._after_warning("Undo your last move?", "Undo", lambda: self._client.send(undo))

    def update(self) -> None:
        if self._asked != self._playbacks.current.turn or not self._playbacks.screen.legal:
            self._asked = self._thinking = self._chosen = self.advice = None
        elif self._thinking and self._thinking.done():
            answer, self._thinking = self._thinking.result(), None
            if self._chosen is None:
                screen, self._chosen = self._playbacks.screen, answer
                position = screen.coach, screen.view, list(screen.legal)
                self._thinking = self._worker.run(hint, *position, answer)
            else:
                self.advice, self._words, self._scene_stack.stale = self._chosen, answer, True

    def prompt(self) -> Text:
        if self.advice and self._playbacks.screen.legal:
            return [gold("Hint: "), self._words]
        return "Thinking of a hint..." if self._thinking else ""

    def close(self) -> None:
        self._worker.close()

    def _after_warning(self, heading: str, label: str, act: Callable[[], None]) -> None:
        if self._mirror.snapshot.unrated:
            act()
            return
        text = "This rated game counts as a loss, and then goes on as Practice."
        keep = "Keep it rated"
        if self._mirror.result:
            text, keep = (
                "The result stands in your rating. What you play now is Practice.",
                "Cancel",
            )
        elif not self._mirror.seat_updates[self._playbacks.seat].has_moved:
            text = "The game goes on as Practice. You have made no move, so it costs you nothing."
        choices = Choice(keep, kind="gold"), Choice(label, act, "red")
        self._scene_stack.open(Message(self._scene_stack, heading, text, *choices))

    def _ask(self) -> None:
        screen = self._playbacks.screen
        if screen.legal and not self._asked:
            game = self._mirror.snapshot.game_info
            self._client.send(m.TakeHint())
            screen.cancel()
            self._asked = self._playbacks.current.turn
            arguments = game.id, game.strongest, None, screen.view, list(screen.legal)
            self._thinking = self._worker.run(choose_move, *arguments)
