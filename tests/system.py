"""What tests need from the system. A lack skips a test on a laptop, and fails it in Linux CI."""

import os
import shutil
import sys

import pytest


def lacking(reason):
    if os.environ.get("CI") and sys.platform == "linux":
        pytest.fail(reason)
    pytest.skip(reason)


def require(program, package):
    if shutil.which(program) is None:
        lacking(f"{program} is missing: install the package {package}")
