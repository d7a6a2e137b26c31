"""Runs the tests in tests/browser: python3 tools/phone_rig [--python PYTHON] [PYTEST ARGUMENTS]

The tests and the tables run on one pretend computer, and Chromium on another. So the page is not a
secure context, just as on a real Wi-Fi. It takes root, and the packages chromium and iproute2.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tools.environment import ROOT, ready
from tools.namespaces import NoNamespaces, network


def main() -> int | str:
    parser = argparse.ArgumentParser(prog="python3 tools/phone_rig", description=__doc__)
    parser.add_argument("--python", type=Path, help="one that has Facedown and its dev extra")
    options, pytest_arguments = parser.parse_known_args()
    if not (shutil.which("chromium") and shutil.which("ip")):
        return "FAILED  Install the packages chromium and iproute2."
    python = options.python or ready("check")
    try:
        with network(2) as (laptop, phone), TemporaryDirectory() as folder:
            browser = Path(folder, "chromium")
            browser.write_text(f'#!/bin/sh\nexec {shlex.join(phone.prefix)} chromium "$@"\n')
            browser.chmod(0o700)
            rig = {"BROWSER": browser, "LAPTOP": laptop.address, "PHONE": phone.namespace}
            variables = {f"PHONE_RIG_{name}": str(value) for name, value in rig.items()}
            pytest = [*laptop.prefix, str(python), "-m", "pytest", "tests/browser"]
            return subprocess.call(pytest + pytest_arguments, cwd=ROOT, env=os.environ | variables)
    except NoNamespaces as failure:
        return f"FAILED  {failure}"


if __name__ == "__main__":
    sys.exit(main())
