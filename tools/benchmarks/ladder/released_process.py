"""Answers each line of its input with a bot's move. Here `game` is the package of release 0.1.0."""

import sys

import msgspec

from game import bot
from game.games import GAMES


def main() -> None:
    for line in sys.stdin.buffer:
        name, level, seed, fields, legal = msgspec.json.decode(line)
        game = GAMES[name]
        known = game.options.described()
        fields["options"] = {key: fields["options"][key] for key in known}
        move = bot(name, level, seed).choose(msgspec.convert(fields, game.view), legal)
        print(msgspec.json.encode(move).decode(), flush=True)


if __name__ == "__main__":
    main()
