"""Tests the URIs by which a database is opened for reading."""

import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from game.store.connections import file_uri


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\share\my data\facedown.db", "file:////server/share/my%20data/facedown.db"),
        (r"C:\100% #1\facedown.db", "file:///C:/100%25%20%231/facedown.db"),
    ],
)
def test_a_windows_path_gives_a_uri_that_sqlite_takes(path, uri):
    assert file_uri(PureWindowsPath(path)) == uri
    with closing(sqlite3.connect(f"{uri}?mode=memory", uri=True)) as database:
        assert database.execute("SELECT 1").fetchone() == (1,)
