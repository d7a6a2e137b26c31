"""Lists the files that a phone may fetch: the page, and the sounds. None of them is a secret."""

from functools import cache
from importlib import resources
from pathlib import PurePath
from typing import NamedTuple

import assets

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".wav": "audio/wav",
}


class PageFile(NamedTuple):
    content_type: str
    body: bytes


@cache
def page_files() -> dict[str, PageFile]:
    """Return each file by its path in a request. No other path is ever opened."""
    folder = resources.files("net.phone") / "page"
    bodies = {f"/{file.name}": file.read_bytes() for file in folder.iterdir()}
    sounds = assets.names("sounds", ".wav")
    bodies |= {f"/sounds/{name}.wav": assets.read("sounds", f"{name}.wav") for name in sounds}
    files = {
        path: PageFile(TYPES[suffix], body)
        for path, body in bodies.items()
        if (suffix := PurePath(path).suffix) in TYPES
    }
    files["/"] = files.pop("/index.html")
    files["/sounds.txt"] = PageFile("text/plain", " ".join(sounds).encode())
    return files
