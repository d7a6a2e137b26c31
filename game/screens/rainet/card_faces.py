"""Finds the picture of a card."""

from pygame import Surface

from game.games.rainet.view import Kind
from game.ui.graphics.sprites import sprite


def piece(colour: str, is_near: bool, kind: Kind | None) -> Surface:
    return sprite(f"rainet/piece_{colour}_{side_name(is_near)}_{kind or 'back'}")


def side_name(is_near: bool) -> str:
    return "near" if is_near else "far"
