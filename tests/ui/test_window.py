import os
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from game.app import launch
from game.store.settings import WindowPlace
from game.ui.canvas import canvas_position, fitted, window_position
from game.ui.input.devices import Devices, key_name, pending_events
from game.ui.input.intents import Key
from game.ui.window_place import box_at, first_place, size_to_suit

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
    assert size_to_suit(Rect((0, 0), desktop)) == size


@pytest.mark.parametrize("scale", range(4))
@pytest.mark.parametrize("area", [Rect(0, 0, 1366, 728), Rect(70, 25, 1296, 743)])
def test_a_new_window_and_its_title_bar_fit_beside_the_task_bar(scale, area):
    box = box_at(scale, area)
    assert area.contains(box.union(box.move(0, -40)))


@pytest.mark.parametrize(
    ("box", "is_kept"),
    [
        ((50, 60, 800, 500), True),
        ((-1000, 60, 800, 500), True),
        ((1900, 60, 800, 500), False),
        ((50, -200, 800, 500), False),
        ((50, 60, 2000, 1200), False),
    ],
)
def test_a_window_opens_where_it_was_left_if_that_is_still_on_a_screen(box, is_kept):
    areas = [Rect(0, 0, 1920, 1040), Rect(-1280, 0, 1280, 1024)]
    place = first_place(0, WindowPlace(box, True, 0), areas)
    assert (place.box, place.maximised) == (box if is_kept else (320, 180, 1280, 720), True)


def test_on_a_retina_screen_the_pointer_is_mapped_through_the_pixels(app, monkeypatch):
    window, pixels = app.app.window, pygame.Surface((2000, 1200))
    with monkeypatch.context() as patch:
        patch.setattr(
            window, "_window", SimpleNamespace(size=(1000, 600), get_surface=lambda: pixels)
        )
        assert [window.to_canvas(spot) for spot in [(20, 30), (979, 569)]] == [(0, 0), (639, 359)]
        assert window.to_window((320, 180)) == (500, 300)


def test_frames_are_even_where_the_monotonic_clock_is_coarse(app, monkeypatch):
    now, lengths = [0.0], []

    def step(seconds):
        lengths.append(seconds)
        if len(lengths) == 20:
            app.scene_stack.close(app.top)

    clock = SimpleNamespace(
        perf_counter=lambda: now[0],
        monotonic=lambda: now[0] // 0.0156 * 0.0156,
        sleep=lambda seconds: now.insert(0, now[0] + seconds),
    )
    monkeypatch.setattr(launch, "time", clock)
    monkeypatch.setattr(app.app, "step_safely", step)
    app.app.run()
    assert lengths == pytest.approx([1 / 60] * 20)


def test_events_are_pumped_only_by_the_call_that_lets_other_threads_run(app, monkeypatch):
    get, pumped = pygame.event.get, []
    monkeypatch.setattr(
        pygame.event, "get", lambda pump=True: pumped.append(pump) or get(pump=pump)
    )
    monkeypatch.setattr(pygame.event, "pump", None)
    for letter in "abc":
        app.post(pygame.TEXTINPUT, text=letter)
    assert [event.text for event in pending_events() if event.type == pygame.TEXTINPUT] == [*"abc"]
    assert (pending_events(), pumped) == ([], [False, False])


def test_the_screen_may_sleep_at_home_but_not_at_a_table(app):
    assert os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] == "1"
    allowed = [pygame.display.get_allow_screensaver()]
    for go in (lambda: app.start("bob9"), app.go_home):
        go()
        app.wait()
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [True, False, True]
