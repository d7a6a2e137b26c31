import subprocess

import pytest

from game import simulate
from tools.benchmarks.ladder import released

has_history = ["git", "-C", released.ROOT, "cat-file", "-e", released.COMMIT]


@pytest.mark.skipif(not (released.ROOT / ".git").exists(), reason="this is no clone")
def test_the_releases_normal_plays_from_its_own_code_and_beats_random():
    if subprocess.run(has_history, capture_output=True).returncode:
        pytest.skip("this clone lacks the release's commit")
    study = simulate("rainet", [released.ReleasedNormal, "random"], games=2, seed=1, jobs=1)
    assert study.bots[0].win_share == 1
    assert 'version = "0.1.0"' in (released.INSTALL / "pyproject.toml").read_text()
