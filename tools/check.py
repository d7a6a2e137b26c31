"""Sets up if need be, and runs every check: python3 tools/check.py [PYTEST ARGUMENTS]"""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, ready

CHECKS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    *(["mypy", "--platform", platform] for platform in ("linux", "win32", "darwin")),
    ["lint-imports", "--no-cache"],
    ["python", "-m", "tools.import_circles"],
    ["pytest", *sys.argv[1:]],
)


def main() -> None:
    scripts, failed = ready("check").parent, []
    for program, *arguments in CHECKS:
        name = " ".join([program, *arguments])
        print(f"== {name}", flush=True)
        if subprocess.run([str(scripts / program), *arguments], cwd=ROOT).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
