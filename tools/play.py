"""Sets Facedown up if need be, and runs it: python3 tools/play.py [ARGUMENTS]"""

import os
import signal
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ready

INTERRUPTED = 130


def main() -> None:
    try:
        python = ready("play")
    except KeyboardInterrupt:
        print("facedown: Stopped. Run the command again to set up.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    # With -P, a stray game.py in the current folder can't hide ours.
    command = [str(python), "-P", "-m", "game", *sys.argv[1:]]
    if os.name == "nt":  # There, exec would hand the terminal back while the game runs.
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the game too, which answers.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
