"""Hints and undo, in a solo game."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING

from pygame import Surface

from game.table.bot_process import Worker, choose_move
from game.table.protocol import messages as m
from game.ui.dialogs import Choice, Message
from game.ui.text.draw import Text, gold
from game.ui.widgets.controls import KeyHint

if TYPE_CHECKING:
    from game.app.play.scene import PlayScene

NOTHING_TO_UNDO = "You have made no move to undo."


class Assistant:
    def __init__(self, play: "PlayScene") -> None:
        self._play = play
        self._worker = Worker()
        self._asked: m.Turn | None = None
        self._thinking: Future[str] | None = None
        self._advice: str | None = None

    @property
    def is_pointing(self) -> bool:
        return self._advice is not None

    def key_hints(self) -> list[KeyHint]:
        if not self._play.session.is_solo:
            return []
        return [KeyHint("h", "Hint", self.hint), KeyHint("u", "Undo", self.undo)]

    def hint(self) -> None:
        screen = self._play.screen
        if screen.legal:
            self._after_warning("Take a hint?", "Show the hint", self._ask)
        else:
            screen.scene_stack.refuse(screen.why_wait())

    def undo(self) -> None:
        play = self._play
        if play.playback.turn and not play.playback.turn.moves_made:
            play.scene_stack.refuse(NOTHING_TO_UNDO)
        elif play.seat is not None:
            undo = m.Undo(play.latest.epoch, play.seat)
            self._after_warning("Undo your last move?", "Undo", lambda: play.session.send(undo))

    def update(self) -> None:
        if self._asked != self._play.playback.turn or not self._play.screen.legal:
            self._asked = self._thinking = self._advice = None
        elif self._thinking and self._thinking.done():
            thought, self._thinking = self._thinking, None
            self._advice, self._play.scene_stack.stale = thought.result(), True

    def prompt(self) -> Text:
        if self._advice and self._play.screen.legal:
            return [gold("Hint: "), self._play.screen.reason(self._advice)]
        return "Thinking of a hint..." if self._thinking else ""

    def draw(self, canvas: Surface) -> None:
        if self._advice and (box := self._play.box_towards(self._advice)):
            self._play.point_at(canvas, box)

    def close(self) -> None:
        self._worker.close()

    def _after_warning(self, heading: str, label: str, act: Callable[[], None]) -> None:
        session = self._play.session
        if session.snapshot.unrated:
            act()
            return
        text = "This rated game counts as a loss, and then goes on as Practice."
        keep = "Keep it rated"
        if session.result:
            text, keep = (
                "The result stands in your rating. What you play now is Practice.",
                "Cancel",
            )
        elif not self._play.has_moved:
            text = "The game goes on as Practice. You have made no move, so it costs you nothing."
        choices = Choice(keep, kind="gold"), Choice(label, act, "red")
        session.scene_stack.open(Message(session.scene_stack, heading, text, *choices))

    def _ask(self) -> None:
        play, screen = self._play, self._play.screen
        if screen.legal and not self._asked:
            game = play.game_ui.game
            play.session.send(m.TakeHint())
            screen.cancel()
            self._asked = play.playback.turn
            arguments = game.id, game.strongest, None, screen.view, list(screen.legal)
            self._thinking = self._worker.run(choose_move, *arguments)
