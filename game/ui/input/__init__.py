"""Reads the mouse, the keyboard, the gamepad and the clipboard."""
