"""Each measures one thing in the app, in this process."""

import mmap
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import pygame

from game import Match, Player, bot
from game.app.launch import FRAME
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.app.replay.scene import ReplayScene
from game.games import GAMES
from game.store.history import Entrant, Standing
from game.store.ratings import Rating
from tools.app_driver import Driver

FILM_SECONDS = 25
IDLE_SECONDS = 8
GAMES_PLAYED = 200
PLAYED_EVERY = 10


def resident_megabytes(process: int | str = "self") -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * mmap.PAGESIZE / 1e6


def frame_times(driver: Driver, game: str) -> list[float]:
    """Every frame that is drawn, in real time, of a game in which `expert` thinks."""
    driver.go_home()
    play = driver.start(game, "expert", seed=1)
    player, times, end = bot(game, "easy", 1), list[float](), time.monotonic() + FILM_SECONDS
    move = None
    while time.monotonic() < end and isinstance(driver.top, PlayScene):
        screen = play.screen
        if not screen.legal:
            move = None
        elif not play.playback.busy and len(times) % 20 == 0:
            move = move if move in screen.legal else player.choose(screen.view, list(screen.legal))
            spot = driver.spot(screen.next_control(str(move)))
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                driver.post(kind, pos=spot, button=pygame.BUTTON_LEFT)
        times.append(_timed_frame(driver))
    return times


def frame_times_for(driver: Driver, seconds: float) -> list[float]:
    return [_timed_frame(driver) for _ in range(round(seconds / FRAME))]


def _timed_frame(driver: Driver) -> float:
    time.sleep(FRAME)
    driver.scene_stack.stale = True
    began = time.perf_counter()
    driver.app.step(FRAME)
    return time.perf_counter() - began


def wait_for_a_turn(driver: Driver) -> None:
    driver.start(next(iter(GAMES)), "normal")
    driver.until_my_turn()


def wait_at_match_point(driver: Driver) -> None:
    """Plays BoB9 at a live table, until a turn on which an alert is on show."""
    driver.start("bob9", seed=1)
    while driver.until_my_turn() and not driver.screen.alerts:
        driver.make(driver.screen.legal[0])
    assert driver.screen.alerts


def idle_shares(driver: Driver) -> tuple[float, float]:
    """The share of a core that the real loop takes while nothing moves, and when minimised."""
    shares, was_playing = [], []

    def watch() -> None:
        for event in (pygame.WINDOWMINIMIZED, pygame.QUIT):
            time.sleep(3)
            began = time.process_time()
            time.sleep(IDLE_SECONDS)
            shares.append((time.process_time() - began) / IDLE_SECONDS)
            was_playing.append(bool(pygame.mixer.get_init() and pygame.mixer.music.get_busy()))
            driver.post(event)

    threading.Thread(target=watch).start()
    driver.app.run()
    assert was_playing == [bool(driver.scene_stack.settings.music_volume), False]
    return shares[0], shares[1]


def memory_by_game(driver: Driver) -> Iterator[float]:
    """After each game, of all kinds in turn. Most are watched, which is quicker.

    `random` stands in for the person, since a trained bot would load numpy into this process.
    """
    driver.store.settings.change(animation_speed="instant")
    for number in range(GAMES_PLAYED):
        lap, kind = divmod(number, len(GAMES))
        game, by_hand = list(GAMES)[kind], lap % PLAYED_EVERY == 0
        driver.go_home()
        driver.wait()
        driver.start(game, "easy", seated=by_hand, seed=number)
        if by_hand:
            _play_and_review(driver, bot(game, "random", number))
        else:
            driver.until_on(ResultPanel)
        assert "numpy" not in sys.modules, f"{game} has loaded numpy into the window's process"
        yield resident_megabytes()


def _play_and_review(driver: Driver, player: Player) -> None:
    driver.play_out(player)
    driver.press("Review")
    replay = driver.until_on(ReplayScene)
    driver.until(lambda: replay.review and replay.review.done)


def page_times(driver: Driver, stored: int) -> dict[str, float]:
    """From a press to the first frame of each page, with so many games in the history."""
    game, history = next(iter(GAMES)), driver.store.history
    match = Match(game, 1)
    match.run([bot(game, "normal", 1), bot(game, "normal", 2)])
    for number in range(history.count(), stored):
        players = (driver.scene_stack.settings.player_id, f"friend{number % 20}")
        entrants = [
            Entrant(
                player,
                Standing(
                    "Robin", "fox", "blue", 1 + (seat + number) % 2, 0, player=player, counts=True
                ),
                Rating(),
                not seat,
            )
            for seat, player in enumerate(players)
        ]
        history.add(str(number), game, match.record(), entrants, 0, rated=True)
    times: dict[str, list[float]] = {"Home": [], "Profile": [], "Replays": []}
    for page in ("Profile", "Replays") * 15:
        for name, control in ((page, page), ("Home", "back")):
            driver.wait()
            spot, began = driver.spot(control), time.perf_counter()
            driver.click(spot)
            times[name].append(time.perf_counter() - began)
    return {name: median(taken) for name, taken in times.items()}
