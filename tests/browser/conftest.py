"""These tests run under `python3 tools/phone_rig`, which gives Chromium a computer of its own."""

import os

import pytest
from playwright.sync_api import sync_playwright

from game.table.phones import process
from tests.browser.room import Room
from tools.phone_rig import observer


@pytest.fixture(scope="session")
def browser():
    if "PHONE_RIG_BROWSER" not in os.environ:
        pytest.fail("Run these tests with: python3 tools/phone_rig")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ["PHONE_RIG_BROWSER"])


@pytest.fixture
def room(browser, app, home, monkeypatch):
    monkeypatch.setenv("FACEDOWN_INTERFACE", os.environ["PHONE_RIG_LAPTOP"])
    monkeypatch.setattr(process, "PROGRAM", observer.PROGRAM)
    room = Room(browser, app, home)
    yield room
    room.close()
