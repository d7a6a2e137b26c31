"""Tests the script that puts the Linux archive's app in the desktop's menu."""

import shutil
import subprocess
import sys
from configparser import RawConfigParser

import pytest

from tools.environment import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="Only the Linux archive has it.")
def test_the_menu_entry_starts_the_app_in_a_folder_with_any_name(tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "tools" / "bundle", tmp_path / "Zoë's $games 100%")
    (folder / "facedown").write_text("#!/bin/sh\necho started")
    (folder / "facedown").chmod(0o755)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    subprocess.run([folder / "add-to-menu"], check=True)
    menu = RawConfigParser()
    menu.read(tmp_path / "applications" / "facedown.desktop", encoding="utf-8")
    entry = menu["Desktop Entry"]
    assert (entry["Name"], entry["Icon"]) == ("Facedown", str(folder / "facedown.png"))
    assert subprocess.check_output(entry["Exec"].split(), cwd=entry["Path"]) == b"started\n"
