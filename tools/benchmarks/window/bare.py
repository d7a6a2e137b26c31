"""The baseline: opens the same window and blits a full frame, once or many times."""

import sys
import time

import pygame

SIZE = (1280, 720)


def main(frames: int) -> None:
    pygame.display.init()
    window, picture = pygame.Window("Bare", SIZE, resizable=True), pygame.Surface(SIZE, 0, 32)
    picture.fill("navy")
    for _ in range(frames):
        began = time.perf_counter()
        pygame.event.get()
        window.get_surface().blit(picture)
        window.flip()
        print(time.perf_counter() - began, flush=True)
        time.sleep(1 / 60)
    input()  # The benchmark reads this process's memory meanwhile.


if __name__ == "__main__":
    main(int(sys.argv[1]))
