import pygame
import pytest
from pygame import Rect

from game.ui.input.devices import Devices, key_name
from game.ui.input.intents import Key
from game.ui.window import canvas_position, fitted, size_to_suit, window_position

SIZES = [
    (640, 360),
    (1280, 720),
    (1366, 768),
    (1366, 705),
    (1920, 1080),
    (1000, 1000),
    (2561, 1371),
]


@pytest.mark.parametrize(
    ("window", "box"),
    [
        ((1280, 720), Rect(0, 0, 1280, 720)),
        ((1366, 740), Rect(43, 10, 1280, 720)),
        ((1366, 705), Rect(56, 0, 1253, 705)),
        ((1366, 768), Rect(0, 0, 1365, 768)),
        ((3440, 1440), Rect(440, 0, 2560, 1440)),
    ],
)
def test_the_canvas_takes_a_whole_scale_unless_that_wastes_the_window(window, box):
    assert fitted(window) == box


@pytest.mark.parametrize("window", SIZES)
def test_the_mouse_lands_on_every_canvas_pixel_and_on_none_outside(window):
    box = fitted(window)
    for point in [(x, x % 360) for x in range(640)]:
        assert canvas_position(window_position(point, window), window) == point
    assert canvas_position(box.topleft, window) == (0, 0)
    assert canvas_position((box.right - 1, box.bottom - 1), window) == (639, 359)
    assert canvas_position((box.left - 1, box.bottom), window) == (-1, 360)


@pytest.mark.parametrize("window", SIZES[:4])
def test_what_is_drawn_is_where_the_mouse_finds_it(app, window):
    shown = app.app.window
    shown.resize(window)
    shown.canvas.fill("black")
    shown.canvas.fill("white", (200, 100, 32, 32))
    shown.show()
    screen, y = shown._window.get_surface(), shown.to_window((0, 110))[1]
    lit = [shown.to_canvas((x, y))[0] for x in range(window[0]) if screen.get_at((x, y)).r > 170]
    assert (lit[0], lit[-1]) == (200, 231)


@pytest.mark.parametrize(
    ("key", "place", "modifiers", "name"),
    [
        (ord("&"), pygame.KSCAN_1, 0, "1"),  # AZERTY's top row
        (ord("m"), pygame.KSCAN_SEMICOLON, 0, "m"),  # AZERTY's M
        (ord(","), pygame.KSCAN_M, 0, None),
        (ord("ь"), pygame.KSCAN_M, 0, "m"),
        (ord("м"), pygame.KSCAN_V, pygame.KMOD_LCTRL, "paste"),
        (pygame.K_KP_7, pygame.KSCAN_KP_7, 0, "7"),
        (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, 0, "enter"),
        (ord("v"), pygame.KSCAN_V, pygame.KMOD_LCTRL | pygame.KMOD_RALT, None),  # AltGr
    ],
)
def test_shortcuts_and_digits_work_on_any_layout(key, place, modifiers, name):
    assert key_name(pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=modifiers)) == name


def test_a_stick_steps_once_for_each_tilt_and_repeats_while_held():
    devices = Devices(lambda position: position)

    def tilt(value):
        axis = pygame.CONTROLLER_AXIS_LEFTX
        return devices.intent(pygame.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=value))

    right = Key("right", gamepad=True)
    assert [tilt(9000), tilt(25_000), tilt(30_000)] == [None, right, None]
    assert [devices.repeated(0.2), devices.repeated(0.2)] == [None, right]
    assert [tilt(0), devices.repeated(1)] == [None, None]


def test_a_held_enter_never_repeats():
    devices = Devices(lambda position: position)
    assert devices.intent(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0))
    assert devices.repeated(5) is None


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1920, 1080), (1280, 720)), ((1280, 800), (1216, 684)), ((600, 400), (640, 360))],
)
def test_the_first_window_suits_the_desktop(desktop, size):
    assert size_to_suit(desktop) == size
