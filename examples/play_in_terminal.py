"""You play a game in the terminal, with a bot in every other seat. Type ? for your moves.

python examples/play_in_terminal.py [GAME]
"""

import sys

from game import Match, bot, console

name = sys.argv[1] if len(sys.argv) > 1 else "rainet"
match = Match(name)
rivals = [bot(name, "normal") for _ in match.scores[1:]]

try:
    match.run([console(), *rivals])
except (EOFError, KeyboardInterrupt):
    print("\nYou left the game.")
