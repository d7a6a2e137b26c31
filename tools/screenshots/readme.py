"""Makes the README's pictures: Home, the solo pages, each game, and a short film of the first."""

from pathlib import Path

import pygame
from PIL import Image

from game import Match, bot
from game.app.puzzles.home_button import PUZZLES
from game.app.puzzles.scene import PuzzleScene
from game.app.replay.record_cursor import seat_update_of
from game.core.rivals.cast import CAST
from game.match import events_of, game_of
from game.screens import GAME_UIS
from game.table.client_notices import GameUpdate
from game.table.protocol.snapshot import COLOURS, Roster
from tools.app_driver import Driver
from tools.screenshots.memory_aid_tours import tells
from tools.screenshots.positions import part_way
from tools.screenshots.puzzle_tours import THURSDAY, on_day
from tools.screenshots.stops import Stops

FRAME_MILLISECONDS = 50
FILM_MOVES = 11
SEED = 1
CROWDED = 30
SHARES = (0.45, 0.55, 0.65, 0.35)
"""How far into a game to look for a turn with a real choice."""


def make_readme_pictures(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    driver = Driver()
    _save([_frame(driver)], folder / "home.png")
    for name in _solo_pages(driver):
        _save([_frame(driver)], folder / f"{name}.png")
    for game_ui in GAME_UIS.values():
        matches = (part_way(game_ui.game, game_ui.game.options(), share, SEED) for share in SHARES)
        match = next(match for match in matches if len(match.legal(0)) > 2)
        screen = driver.show(match, 0, _roster(match))
        driver.wait(1)
        first = screen.next_control(_choice(game_ui.game.id, match, 0))
        if len(screen.legal) > CROWDED:  # Then picking a card shows where it may go.
            driver.press(first)
        driver.hover(first)
        _save([_frame(driver)], folder / f"{game_ui.game.id}.png")
    _save(_film(driver), folder / "duel.gif")
    driver.app.close()


def _solo_pages(driver: Driver) -> Stops:
    driver.store.settings.change_game("rainet", lessons_offered=True)
    driver.press("Play solo", "jinx")
    yield "rivals"
    driver.go_home()
    with on_day(THURSDAY):
        driver.press(PUZZLES, f"callbreak {THURSDAY}")
        driver.until_on(PuzzleScene)
        yield "puzzle"
    driver.go_home()
    yield from (stop for stop in tells(driver) if stop == "tells")


def _roster(match: Match) -> Roster:
    """Seats the strongest of the game's rivals."""
    names = list(game_of(match.view(None)).rivals)[1 - len(match.scores) :]
    rivals = [CAST[name] for name in names]
    return Roster(
        ("Robin", *(rival.name for rival in rivals)),
        ("fox", *(rival.portrait() for rival in rivals)),
        COLOURS[: len(match.scores)],
    )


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
