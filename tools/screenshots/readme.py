"""Makes the README's pictures: Home, each game, and a short film of the first."""

from pathlib import Path

import pygame
from PIL import Image

from game import Match, bot
from game.app.replay.record_cursor import seat_update_of
from game.core.portraits import PORTRAITS
from game.match import events_of
from game.screens import GAME_UIS
from game.table.client_notices import GameUpdate
from game.table.protocol.snapshot import COLOURS, Roster
from tools.app_driver import Driver
from tools.screenshots.positions import part_way

NAMES = ("Robin", "Mira", "Tomas", "Noor")
FRAME_MILLISECONDS = 50
FILM_MOVES = 11
SEED = 1
CROWDED = 30


def make_readme_pictures(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    driver = Driver()
    _save([_frame(driver)], folder / "home.png")
    for game_ui in GAME_UIS.values():
        match = part_way(game_ui.game, game_ui.game.options(), 0.45, SEED)
        screen = driver.show(match, 0, _roster(match))
        driver.wait(1)
        first = screen.next_control(_choice(game_ui.game.id, match, 0))
        if len(screen.legal) > CROWDED:  # Then picking a card shows where it may go.
            driver.press(first)
        driver.hover(first)
        _save([_frame(driver)], folder / f"{game_ui.game.id}.png")
    _save(_film(driver), folder / "duel.gif")
    driver.app.close()


def _roster(match: Match) -> Roster:
    seats = len(match.scores)
    return Roster(NAMES[:seats], PORTRAITS[:seats], COLOURS[:seats])


def _choice(game: str, match: Match, seat: int) -> str:
    return bot(game, "normal", SEED).choose(match.view(seat), match.legal(seat))


def _film(driver: Driver) -> list[Image.Image]:
    game = next(iter(GAME_UIS.values())).game
    match, frames = part_way(game, game.options(), 0.3, SEED), []
    screen = driver.show(match, 0, _roster(match))
    playback = driver.top.playback

    def roll(seconds: float) -> None:
        for _ in range(round(seconds * 1000 / FRAME_MILLISECONDS)):
            playback.update(FRAME_MILLISECONDS / 1000)
            driver.wait(FRAME_MILLISECONDS / 1000)
            frames.append(_frame(driver))

    for step in range(1, FILM_MOVES + 1):
        seat = match.to_act[0]
        move = _choice(game.id, match, seat)
        roll(0.45)
        if seat == 0:
            driver.press(screen.next_control(move))
            roll(0.7)
        match.play(seat, move)
        playback.add(
            GameUpdate(0, step, {0: seat_update_of(match, 0, step, events_of(match, 0))}, False)
        )
        while playback.busy:
            roll(0.05)
    roll(1)
    return frames


def _frame(driver: Driver) -> Image.Image:
    picture = driver.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def _save(frames: list[Image.Image], path: Path) -> None:
    """Save at twice the size, since a browser would blur the picture in scaling it."""
    size = (2 * frames[0].width, 2 * frames[0].height)
    first, *rest = (frame.quantize().resize(size, Image.Resampling.NEAREST) for frame in frames)
    film = {"append_images": rest, "duration": FRAME_MILLISECONDS, "loop": 0} if rest else {}
    first.save(path, save_all=bool(rest), optimize=True, **film)  # type: ignore[arg-type]
    print(path)
