"""What tests need from the system. A lack skips a test on a laptop, and fails it in CI."""

import os
import shutil

import pytest


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def require(program, package):
    if shutil.which(program) is None:
        lacking(f"{program} is missing: install the package {package}")
