import subprocess
import sys

from tools.environment import ROOT


def measure(*arguments):
    command = [sys.executable, "-m", "tools.train.rainet.measure", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_it_reports_each_share_with_its_interval():
    assert measure("random", "--games", "4", "-o", "quiet_limit=1").stdout.splitlines() == [
        "Draws: 100.0% (51.0% to 100.0%) of 4",
        "Score: 50.0% (25.5% to 74.5%) of 4",
    ]


def test_a_wrong_option_is_named():
    done = measure("random", "-o", "exits=ajar")
    assert done.returncode == 2
    assert "Option exits must be 'closed' or 'open', not 'ajar'." in done.stderr
