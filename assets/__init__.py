"""The built sprite sheets, backgrounds, fonts, sounds and music, from `python -m tools.art`."""

from importlib import resources


def read(folder: str, name: str) -> bytes:
    """The contents of one file, such as `read("sheets", "ui.png")`."""
    return (resources.files(__name__) / folder / name).read_bytes()


def names(folder: str, suffix: str) -> list[str]:
    """The sorted names, less the suffix, of the files of one kind in a folder."""
    files = (resources.files(__name__) / folder).iterdir()
    return sorted(file.name.removesuffix(suffix) for file in files if file.name.endswith(suffix))
