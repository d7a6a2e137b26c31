"""Runs the screenshot tool from the command line."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

import tools.screenshots
from game.ui.scene import Scene
from tools.app_driver import Driver, isolate
from tools.environment import ROOT
from tools.screenshots.readme import make_readme_pictures
from tools.screenshots.tour_list import tours, unseen


def _picture(driver: Driver, by_touch: bool) -> pygame.Surface:
    if not by_touch:
        return driver.picture()
    with patch.multiple(driver.scene_stack.focus, by_touch=True, by_keys=False):
        return driver.picture()


def main() -> None:
    parser = argparse.ArgumentParser(description=tools.screenshots.__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--only", default="", help="the tours with this in their name")
    parser.add_argument("--touch", action="store_true", help="as a touch screen shows them")
    parser.add_argument("--readme", action="store_true")
    arguments = parser.parse_args()
    if bool(arguments.folder) == arguments.readme:
        parser.error("give a folder, or --readme")
    with TemporaryDirectory() as homes:
        if arguments.readme:
            isolate(Path(homes))
            make_readme_pictures(ROOT / "docs" / "pictures")
            return
        arguments.folder.mkdir(parents=True, exist_ok=True)
        seen: set[type[Scene]] = set()
        for name, tour in tours().items():
            if arguments.only in name:
                isolate(Path(homes) / name)
                driver = Driver()
                for number, stop in enumerate(tour(driver)):
                    path = arguments.folder / f"{name}-{number:02}-{stop}.png"
                    pygame.image.save(_picture(driver, arguments.touch), path)
                    seen.add(type(driver.top))
                    print(path)
                driver.app.close()
        if not arguments.only and (missed := unseen(seen)):
            raise SystemExit(f"No tour stops at {', '.join(sorted(missed))}.")


if __name__ == "__main__":
    main()
