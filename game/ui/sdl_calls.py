"""Makes the few calls to SDL and X11 that pygame does not offer."""

import ctypes
import sys
from contextlib import suppress
from functools import cache

import pygame
from pygame import Rect


class _X11WindowInfo(ctypes.Structure):
    """This is `SDL_SysWMinfo`, as SDL fills it in under X11."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("subsystem", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 64),
    )


def usable_areas() -> list[Rect]:
    """Return each screen without its task bar, dock or menu bar, the main screen first."""
    areas = []
    for number, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        with suppress(OSError, AttributeError):
            _sdl().SDL_GetDisplayUsableBounds(number, bounds)
        areas.append(Rect(*bounds))
    return areas


def resume_x11_screen_saver(window: pygame.Window) -> None:
    """Lift X11's hold on the screen saver. With no session bus, SDL sets it but never lifts it."""
    if pygame.display.get_driver() != "x11":
        return
    with suppress(OSError, AttributeError):  # Without the library, SDL has set no hold.
        sdl, info = _sdl(), _X11WindowInfo(pygame.get_sdl_version())
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
        if sdl.SDL_GetWindowWMInfo(handle, ctypes.byref(info)):
            ctypes.CDLL("libXss.so.1").XScreenSaverSuspend(ctypes.c_void_p(info.display), False)


@cache
def _sdl() -> ctypes.CDLL:
    """Return the SDL that pygame has loaded."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
