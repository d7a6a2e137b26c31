"""Bots for the lab's tests. Worker processes load them from here."""

import os
import random
import sys
import time
from pathlib import Path


class First:
    def choose(self, view, legal):
        return legal[0]


class Dicey:
    def choose(self, view, legal):
        return random.choice(legal)


class Chatty(First):
    def choose(self, view, legal):
        print("thinking")
        return legal[0]


class Raiser:
    """Fails in its second round of Presidents."""

    def choose(self, view, legal):
        return legal[0] if view.round == 1 else {}["AS"]


class Shy:
    """Fails in any seat but the first."""

    def choose(self, view, legal):
        return legal[0] if view.seat == 0 else "no"


class Cheat:
    def choose(self, view, legal):
        return "fly away"


class Quitter:
    def choose(self, view, legal):
        sys.exit()


class Crasher:
    def choose(self, view, legal):
        os._exit(3)


class Staller:
    """Plays three games in each process. In the fourth it leaves a mark, and thinks for ever."""

    seated = False

    def choose(self, view, legal):
        # In a variable, the count would be a memory, and keep the games in one process.
        games = int(os.getenv("STALLER_GAMES", "0")) + (not self.seated)
        os.environ.update(STALLER_GAMES=str(games))
        self.seated = True
        if games > 3:
            Path(f"stalled-{os.getpid()}").touch()
            time.sleep(3600)
        return legal[0]


class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view, legal):
        return self.rng.choice(legal)


class SoreLoser(First):
    def game_over(self, view):
        raise KeyError("no")
