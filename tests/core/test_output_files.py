import errno
import os
import stat
import sys

import pytest

from game.core.output_files import write_file

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and pipes")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "files").mkdir()
    path = tmp_path / "files" / "old.csv"
    path.write_text("old")
    return path


def test_a_write_that_the_system_cuts_short_leaves_the_old_file_and_nothing_else(old):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            write_file(old, bytes(1000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [(path, path.read_text()) for path in old.parent.iterdir()] == [(old, "old")]


@pytest.mark.parametrize("mode", [0o600, 0o666])
def test_the_new_file_has_the_old_ones_permissions(old, mode):
    old.chmod(mode)
    write_file(old, b"new")
    assert (old.read_text(), stat.S_IMODE(old.stat().st_mode)) == ("new", mode)


def test_a_first_file_has_the_usual_permissions(old):
    write_file(old.with_name("first"), b"new")
    assert old.with_name("first").stat().st_mode == old.stat().st_mode


def test_the_new_file_has_the_old_ones_owner(old):
    if os.getuid():
        pytest.skip("only root can give a file away")
    os.chown(old, 1234, 5678)
    write_file(old, b"new")
    assert (old.stat().st_uid, old.stat().st_gid) == (1234, 5678)


@pytest.mark.parametrize("name", ["old.csv", "missing.csv"])
def test_a_link_stays_a_link(old, tmp_path, name):
    link = tmp_path / "link"
    link.symlink_to(old.with_name(name))
    write_file(link, b"new")
    assert link.is_symlink()
    assert old.with_name(name).read_text() == "new"


def test_a_loop_of_links_is_named(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(OSError, match=os.strerror(errno.ELOOP)):
        write_file(tmp_path / "loop", b"new")


def test_a_pipe_stays_a_pipe(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()
