"""Drives the app and reads every notice. As a program, it plays one game and prints them."""

import json

from game import bot
from game.app.play.result import ResultPanel
from tools.app_driver import Driver


class Reader(Driver):
    def __init__(self):
        super().__init__(animation_speed="instant")
        self.notices = []

    def wait(self, *seconds):
        super().wait(*seconds)
        while self.top.is_notice and not self._is_early():
            self.notices.append(self.top.text)
            self.top.back()

    def finish_a_game(self):
        self.start("bob9", seed=1)
        self.play_out(bot("bob9", "easy", 1))
        self.until_on(ResultPanel)
        self.press("Leave")

    def _is_early(self):
        """Tell whether a table is still opening, when a person would not yet have read a notice."""
        sessions = [scene for scene in self.scene_stack.scenes if hasattr(scene, "client")]
        return bool(sessions) and not any(hasattr(s, "playback") for s in self.scene_stack.scenes)


if __name__ == "__main__":
    reader = Reader()
    reader.finish_a_game()
    reader.app.close()
    print(json.dumps(reader.notices))
