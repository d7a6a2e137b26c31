"""The list of games."""

from game.core.errors import quoted
from game.core.game import Game
from game.games import bob9, callbreak, presidents, rainet, wizard

GAMES: dict[str, Game] = {
    game.id: game for game in (rainet.GAME, bob9.GAME, presidents.GAME, callbreak.GAME, wizard.GAME)
}


def find_game(name: str) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"Unknown game {quoted(name)}. The games: {', '.join(GAMES)}.")
    return GAMES[name]
