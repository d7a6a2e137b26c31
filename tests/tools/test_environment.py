import site
import sys

import pytest

from tools import environment, play


@pytest.fixture
def made(tmp_path, monkeypatch):
    """The environments that get made, in a project of its own, with nothing really installed."""
    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    made = []

    def make(folder, python, extras):
        made.append(extras)
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()

    monkeypatch.setattr(environment, "_make", make)
    return made


def test_a_second_start_sets_nothing_up(made):
    assert environment.ready("play") == environment.ready("play")
    assert made == [""]


@pytest.mark.parametrize("mishap", ["interrupted", "python gone", "new dependencies"])
def test_a_half_made_or_outdated_environment_is_made_again(made, tmp_path, mishap):
    python = environment.ready("play")
    if mishap == "new dependencies":
        (tmp_path / "pyproject.toml").write_text("two")
    else:
        (python if mishap == "python gone" else python.parents[1] / "made-from").unlink()
    environment.ready("play")
    assert made == ["", ""]


def test_a_python_without_venv_is_told_the_package_to_install(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").touch()
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment.importlib.util, "find_spec", lambda name: name != "ensurepip")
    with pytest.raises(SystemExit, match=r"sudo apt install python3\.\d+-venv"):
        environment.ready("play")


def test_an_environment_finds_a_project_whose_path_is_not_ascii(tmp_path, monkeypatch):
    project = tmp_path / "Área de Zoë"
    packages = project / ".venvs" / "play" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    link = packages / "_editable_impl_facedown.pth"
    link.write_text(str(project), encoding="utf-8")
    monkeypatch.setattr(environment, "ROOT", project)
    monkeypatch.setattr(sys, "path", [])
    environment._link_by_relative_path(project / ".venvs" / "play")
    site.addsitedir(str(packages))
    assert link.read_bytes().isascii()
    assert sys.path == [str(packages), str(project)]


def test_ctrl_c_during_set_up_gives_one_line(monkeypatch, capsys):
    def interrupted(name):
        raise KeyboardInterrupt

    monkeypatch.setattr(play, "ready", interrupted)
    with pytest.raises(SystemExit, match="130"):
        play.main()
    assert capsys.readouterr().err == "facedown: Stopped. Run the command again to set up.\n"
