"""Holds the stack of scenes, and all that they share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.store import Store
from game.store.settings import Settings
from game.ui.audio import Audio
from game.ui.focus import Focus
from game.ui.scene_interface import BaseScene
from game.ui.text.draw import Text

if TYPE_CHECKING:
    from concurrent.futures import Future

REFUSAL_SECONDS = 3.5
TOAST_SECONDS = 3.0
SETTLE_SECONDS = 0.25
"""For so long after a prompt opens, a press was meant for whatever was there before."""
FULL_VOLUME = 10


class SceneStack:
    """Opens and closes scenes, and gives them the store, the focus, sounds and messages."""

    def __init__(self, store: Store, is_phone: bool = False) -> None:
        self.store = store
        self.is_phone = is_phone
        """Whether the player is a guest on a phone, who may reach nothing here but the table."""
        self.focus = Focus()
        self.scenes: list[BaseScene] = []
        self.time = 0.0
        self.changed_at = 0.0
        """When another scene last came to the top."""
        self.inputs = 0
        """How many times the player has pressed or moved anything."""
        self.stale = True
        """Whether the canvas needs drawing again."""
        self.refusal: tuple[Text, float] | None = None
        self.news: tuple[Text, float] | None = None
        self.wants_attention = False
        self.take_file: Callable[[Path], None] = lambda path: None
        """For a dropped file that the top scene has no use for."""
        self.unfinished: list[Future[None]] = []
        self.audio = Audio()
        self._focus_below: dict[BaseScene, str | None] = {}

    @property
    def settings(self) -> Settings:
        return self.store.settings.now

    @property
    def top(self) -> BaseScene:
        return self.scenes[-1]

    def open(self, scene: BaseScene) -> None:
        self._focus_below[scene] = self.focus.focused
        self.scenes.append(scene)
        self._scene_changed(focused=None)

    def close(self, scene: BaseScene) -> None:
        """Close a scene, and any above it."""
        while scene in self.scenes:
            leaving = self.scenes.pop()
            self._scene_changed(self._focus_below.pop(leaving))
            leaving.closed()

    def close_above(self, scene: BaseScene) -> None:
        if scene is not self.top:
            self.close(self.scenes[self.scenes.index(scene) + 1])

    def replace_above(self, base: BaseScene, scene: BaseScene) -> None:
        """Replace the scenes above `base`, when the player did not ask for it.

        Unread notices stay on top.
        """
        unread = [other for other in self.scenes[self.scenes.index(base) + 1 :] if other.is_notice]
        self.close_above(base)
        for each in (scene, *unread):
            self.open(each)

    def replace_between(self, base: BaseScene, kept: BaseScene, scene: BaseScene) -> None:
        """Replace the scenes between `base` and `kept`, and leave the player where they are."""
        index, focused = self.scenes.index(kept), self.focus.focused
        above, self.scenes[index:] = self.scenes[index:], []
        self.replace_above(base, scene)
        self.scenes += above
        self.focus.focused, self._focus_below[kept] = focused, None

    def restart(self) -> None:
        """Treat the top scene as newly opened, because it now shows something quite different."""
        self._scene_changed(focused=None)

    def finish_before_exit(self, job: "Future[None]") -> None:
        self.unfinished = [*(other for other in self.unfinished if not other.done()), job]

    def sound(self, name: str) -> None:
        self.audio.volume = self.settings.volume / FULL_VOLUME
        self.audio.play(name)

    def refuse(self, reason: Text) -> None:
        """Say why a press did nothing."""
        self.refusal = (reason, self.time)
        self.stale = True
        self.sound("refused")

    def toast(self, text: Text) -> None:
        """Show a piece of news in the prompt bar, where it hides no card."""
        self.news = (text, self.time)
        self.stale = True

    def update(self, seconds: float) -> None:
        self.time += seconds
        for scene in self.scenes.copy():
            if scene in self.scenes:
                scene.update(seconds)
        if self.refusal and self.time > self.refusal[1] + REFUSAL_SECONDS:
            self.refusal, self.stale = None, True
        if self.news and self.time > self.news[1] + TOAST_SECONDS:
            self.news, self.stale = None, True

    def _scene_changed(self, focused: str | None) -> None:
        self.focus.focused = focused
        self.focus.let_go()
        if self.focus.by_touch:
            self.focus.attend_to(None)
        self.changed_at, self.refusal, self.stale = self.time, None, True
