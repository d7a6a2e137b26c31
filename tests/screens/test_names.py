"""The reader is known by seat, whatever anyone is called."""

import re
from itertools import islice

import pytest
from msgspec.structs import replace

from game.app.game_log import FullLog
from game.app.play.result import ResultPanel
from game.app.replay.record_cursor import roster_from
from game.match import events_of
from game.screens import GAME_UIS
from game.screens.base import plain_text_view
from game.screens.base.seat_names import Names, names_for
from game.store.history import Standing
from game.table.protocol import messages as m
from game.table.protocol.snapshot import (
    COLOURS,
    PORTRAITS,
    Person,
    Roster,
    Seat,
    TableSnapshot,
    roster_of,
)
from game.ui.graphics.image_cache import IMAGE_CACHE
from game.ui.text.draw import wrap
from tests.games.playing import positions
from tests.screens.reading import words_on
from tools.app_driver import SHORT_GAMES

every_game = pytest.mark.parametrize("game", GAME_UIS)
OTHERS = ("Kit", "Lee", "Max", "Ned", "Oz", "Pat", "Sam")


def seated(*occupants):
    """A level stands for its bot, and anything else for a person of that name."""
    return tuple(
        Seat(colour, bot=name) if name == "easy" else Seat(colour, Person(colour, name))
        for colour, name in zip(COLOURS, occupants, strict=False)
    )


def texts(game, first_name, reader):
    """All that a terminal says to a reader in one game, where seat 0 has this name."""
    for match in islice(positions(game, SHORT_GAMES.get(game, {}), seed=3), 400):
        view, names = match.view(reader), (first_name, *OTHERS)[: len(match.scores)]
        yield from plain_text_view.narration(view, events_of(match, reader), names)
        yield plain_text_view.position(view, names)
        if view.over:
            yield plain_text_view.outcome(view, names_for(reader, names))


@every_game
@pytest.mark.parametrize("reader", [0, 1, None])
def test_no_text_takes_a_name_for_the_reader(game, reader):
    expected = [text.replace("Zed", "You") for text in texts(game, "Zed", reader)]
    assert list(texts(game, "You", reader)) == expected


@every_game
def test_the_reader_has_a_small_letter_inside_a_sentence(game):
    told = [text for text in texts(game, "Zed", 1) if "\n" not in text]
    assert any(text.startswith("You") for text in told)
    assert [text for text in told if re.search(r"[^.] Your?\b(?!:)", text)] == []


@every_game
def test_no_screen_takes_a_name_for_the_reader(app, game, monkeypatch):
    monkeypatch.setattr(IMAGE_CACHE, "budget", 0)

    def shown(match, name):
        seats = len(match.scores)
        roster = Roster((name, *OTHERS)[:seats], PORTRAITS[:seats], COLOURS[:seats])
        app.show(match, 0, roster).says_you = False
        (
            IMAGE_CACHE.trim(),
            IMAGE_CACHE.trim(),
        )  # Words in a picture that is kept are not written again.
        return words_on(app)

    for match in islice(positions(game, {}, seed=3, every=3), 6):
        named_zed = [line.replace("Zed", "You") for line in shown(match, "Zed")]
        assert shown(match, "You") == [line.replace("ZED", "YOU") for line in named_zed]


@pytest.mark.parametrize(
    ("occupants", "names"),
    [
        (("You", "Sam"), ("Player You", "Sam")),
        (("you", "YOUR", "[\uff39ou]"), ("Player you", "Player YOUR", "Player [\uff39ou]")),
        (("Youssef", "Your Mum"), ("Youssef", "Your Mum")),
        (("You", "Player You"), ("Player You", "Player You 2")),
        (("Sam", "sam", "S\u200dam"), ("Sam", "sam 2", "S\u200dam 3")),
        (("Sam", "Sam", "Sam 2"), ("Sam", "Sam 3", "Sam 2")),
        (("Easy bot", "easy"), ("Easy bot 2", "Easy bot")),
        (("Cog", "easy", "easy"), ("Cog 2", "Bolt", "Cog")),
    ],
)
def test_nobody_is_shown_as_the_reader_or_as_another_seat(occupants, names):
    assert roster_of(seated(*occupants)).names == names


def test_a_stored_result_that_names_someone_you_is_shown_alike():
    standings = [Standing(name, "fox", "blue", score=0, place=1) for name in ("You", "Sam")]
    assert roster_from(standings, 2).names == ("Player You", "Sam")


def test_news_of_the_table_tells_namesakes_apart():
    before, after = (
        TableSnapshot("bob9", {}, "lobby", seats, (), "")
        for seats in ((*seated("Sam"), Seat("red")), seated("Sam", "Sam"))
    )
    assert list(after.news_since(before)) == ["Sam 2 sat down."]
    assert list(before.news_since(after)) == ["Sam 2 left the seat."]


def test_a_wish_for_a_rematch_is_news_only_to_the_others():
    ann, bo = seated("Ann", "Bo")
    before, after = (
        TableSnapshot("bob9", {}, "over", (ann, replace(bo, member=1, wants_rematch=wants)), (), "")
        for wants in (False, True)
    )
    assert [list(after.news_since(before, n)) for n in (0, 1)] == [["Bo wants a rematch."], []]


def test_only_a_bots_name_is_shortened_and_never_into_someone_elses():
    assert list(Names(("You bot", "Easy bot")).short()) == ["You bot", "Easy"]
    assert list(Names(("easy", "Easy bot")).short()) == ["easy", "Easy bot"]


@pytest.mark.parametrize(
    ("places", "words"),
    [((1, 2, 2), "You wins"), ((2, 1, 2), "You win"), ((1, 1, 2), "You and you win")],
)
def test_the_verdict_goes_by_seat(places, words):
    assert plain_text_view.verdict(places, Names(("You", "Sam", "Kit"), reader=1)) == words


def test_the_log_colours_no_word_that_only_looks_like_a_name(app):
    match = next(iter(positions("bob9", {}, seed=1)))
    screen = app.show(match, 0, Roster(("Sam", "Set"), PORTRAITS[:2], COLOURS[:2]))
    screen.log = list(events_of(match, 0))
    assert FullLog(app.scene_stack, screen).lines[0] == wrap("Set 1 was dealt.", 300)[0]


def test_a_shared_screen_does_not_say_you_win_to_the_loser(app):
    play = app.start("bob9", others=["You"], seed=1)
    app.until_my_turn()
    play.client.send(m.Resign(play.mirror.latest.epoch, 0))
    app.until(lambda: play.mirror.result)
    play.playback.skip()
    app.until(lambda: isinstance(app.top, ResultPanel))
    assert app.top.names[1] == "Player You"
    assert app.top.headline == "Game over"  # "Player You wins" is too wide.


def test_two_who_resigned_make_one_sentence():
    assert Names(("Sam", "Kit", "Lee"), reader=2).listed([0, 2]) == "Sam and you"
