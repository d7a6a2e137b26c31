"""Tests that the screenshot tool's tours lead where they say."""

import pytest

from game.app.menus.home import Home
from game.ui.dialogs import Message
from tools.app_driver import Driver
from tools.screenshots.tour_list import tours, unseen

OWN_TOURS = [name for name in tours() if not name.endswith(("-table", "-live", "-learn"))]


@pytest.mark.parametrize("name", OWN_TOURS)
def test_each_stop_has_a_picture_of_its_own_and_a_prompt(name):
    driver, pictures = Driver(), []
    try:
        for stop in tours()[name](driver):
            pictures.append(hash(bytes(driver.picture().get_buffer())))
            assert driver.prompt, stop
    finally:
        driver.app.close()
    assert len(set(pictures)) == len(pictures) > 0


def test_a_scene_with_no_picture_is_named():
    missed = unseen({Home, Message})
    assert {"TextPrompt", "Lobby"} <= missed
    assert not {"Home", "Message", "Dialog"} & missed
