"""Text files read alike however they were saved, and other files are refused."""

from pathlib import Path

import pytest

from game.core.textfiles import UnreadableText, decode_text, read_text

TEXT = "Zoë's deck: 2 × €\r\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_encoding_gives_the_same_text(encoding):
    assert decode_text(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("title", ["€uro™", "ÀÉÎÕÜ", "Ça là", "“Best” deck…"])
def test_a_title_full_of_symbols_is_not_garbled(title, encoding):
    text = f"# {title}\n" + "2 Fire Ant\n1 Ember Drake\n" * 5
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("ending", ["", "\n"])
def test_utf_8_that_looks_very_odd_is_not_taken_for_utf_16(ending):
    text = f"# 0ª¡\n2 Fire Ant\n1 Anvil\n{ending}"
    assert decode_text(text.encode()) == text


def test_an_empty_file_is_empty_text():
    assert decode_text(b"") == ""


@pytest.mark.parametrize("data", [b"PK\x03\x04\0\0\0\0\0\0", TEXT.encode("utf-16")[:-1]])
def test_binary_or_torn_data_is_refused(data):
    with pytest.raises(UnreadableText, match="not a text file"):
        decode_text(data)


def test_a_file_at_the_limit_is_read(tmp_path):
    (tmp_path / "full").write_bytes(b"a" * 2000)
    assert read_text(tmp_path / "full", 2000, "note") == "a" * 2000


def test_a_file_over_the_limit_is_refused_unopened(tmp_path, monkeypatch):
    (tmp_path / "big").write_bytes(b"a" * 2001)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", None)
        with pytest.raises(UnreadableText, match="too large for a note: the limit is 2 kB"):
            read_text(tmp_path / "big", 2000, "note")


@pytest.mark.parametrize("name", ["missing", ""])
def test_a_missing_file_or_a_folder_is_named(tmp_path, name):
    with pytest.raises(UnreadableText, match=f"Can't read .*{tmp_path.name}"):
        read_text(tmp_path / name, 10**6, "note")
