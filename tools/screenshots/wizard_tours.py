"""Tours the scenes that only Wizard Poker has."""

import pygame

from game.games import GAMES
from game.match import Match
from game.screens.wizard.lesson_setup import Position, PositionLesson
from game.store import data_folder
from tools.app_driver import Driver
from tools.screenshots.positions import part_way
from tools.screenshots.stops import Stops

BEHIND = Position(
    3,
    hand=("thunderbolt", "salamander", "gargoyle", "lava-hound", "sky-whale"),
    own=("banshee", "grave-rat"),
    theirs=("bone-page", "sky-drake", "ember-imp"),
)


def decks(driver: Driver) -> Stops:
    driver.press("wizard", "Decks", "new")
    yield "new-deck"
    builder = driver.top
    unearned = next(card for card in builder.deck_store.cards.all if not builder.owned[card.id])
    driver.press("search")
    driver.type(unearned.name)
    driver.press(f"card {unearned.id}")
    yield "not-earned"
    driver.tap("escape", "escape")
    driver.press("edit")
    yield "builder"
    driver.press("name")
    yield "name"
    driver.type("W" * 100)
    driver.press("OK", "done", "delete")
    yield "delete"
    driver.tap("escape")
    listed = driver.top.deck_store.text(driver.top.deck_list.selected)
    for stop, text in (("imported", listed), ("bad-list", f"{listed}\n2 Rubber Duck")):
        driver.go_home()
        (path := data_folder() / "deck.txt").write_text(text, encoding="utf-8")
        driver.post(pygame.DROPFILE, file=str(path))
        driver.wait()
        yield stop
    game = GAMES["wizard"]
    driver.show(part_way(game, game.options(), 1), 0)
    driver.press("discard 0")
    yield "discard-pile"
    match = Match("wizard", seed=1, opening="even")
    for seat in (0, 1):
        match.play(seat, "deck stargazer")
    (seat,) = match.to_act
    driver.show(match, seat)
    driver.press(f"hand {seat} 3", f"hand {seat} 4")
    yield "mulligan"
    driver.show(PositionLesson("", "", "", [], position=BEHIND).match("wizard"), 0)
    yield "outnumbered"
    driver.wait(1)
    driver.press("end")
    yield "attack-unused"
