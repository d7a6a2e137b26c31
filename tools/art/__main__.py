"""The command line of the art builder."""

import argparse
from pathlib import Path

from tools.art.build import build, targets, write
from tools.art.preview import preview


def main() -> None:
    known = ", ".join(targets())
    parser = argparse.ArgumentParser(
        prog="python -m tools.art", description="Build the pictures and sounds in assets/."
    )
    parser.add_argument("sheets", nargs="*", metavar="SHEET", help=f"{known} (default: all)")
    parser.add_argument(
        "--preview", type=Path, metavar="DIR", help="write labelled contact sheets there instead"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.sheets) - set(targets()):
        parser.error(f"there is no sheet called {min(unknown)!r}; choose from {known}")
    try:
        for target in arguments.sheets or targets():
            if arguments.preview:
                preview(target, arguments.preview)
            else:
                write(build(target))
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
