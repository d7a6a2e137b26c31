"""Lists the saved games that can be continued, and describes each in a line."""

from game.screens import GAME_UIS
from game.store import Store
from game.store.saves import Save


def listed_saves(store: Store) -> list[Save]:
    return [save for save in store.saves.listed() if save.game in GAME_UIS]


def save_summary(save: Save) -> str:
    return f"{GAME_UIS[save.game].game.title} with {save.company}"
