import pytest

from game.app.lobby.lobby import Lobby
from game.app.menus.rivals import RivalsPage
from game.app.play.result import ResultPanel
from game.app.play.rival_talk import MOOD_SECONDS, QUIET_SECONDS
from game.app.play.scene import PlayScene
from game.core.rivals.cast import CAST
from game.games import GAMES
from game.games.rainet.view import Moved
from game.screens import GAME_UIS
from game.ui.graphics.sprites import sprite
from tests.screens.reading import words_on
from tools.screenshots.rival_tours import beat_next_rival


@pytest.fixture(autouse=True)
def no_lessons(app):
    for game in GAME_UIS:
        app.store.settings.change_game(game, lessons_offered=True)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad", "touch"])
def test_play_solo_leads_to_the_next_rival_and_nobody_is_locked(app, device):
    app.device = device
    app.press("callbreak", "Play solo")
    assert (app.top.picked, app.scene_stack.focus.focused) == ("pip", "play")
    app.press("bruno", "practice:more")
    app.press("bruno", "play")
    snapshot = app.until_on(PlayScene).mirror.snapshot
    assert snapshot.roster().names[1:] == ("Tuck", "Bruno", "Pip")
    assert snapshot.unrated == ""


def test_a_win_brings_a_medal_a_last_word_and_the_next_rival(app):
    app.store.settings.change(animation_speed="instant")
    app.store.settings.change_game("bob9", options={"sets_to_win": 1})
    app.press("bob9")
    result = beat_next_rival(app, "bob9")
    assert result.rival.line in CAST["pip"].lines["lost"]
    assert "You win Pip's silver medal!" in " ".join(words_on(app))
    assert app.screen.roster.portraits[1] == "pip_rattled"
    app.press("Next rival")
    assert app.until_on(RivalsPage).picked == "dash"
    app.press("back")
    app.wait()
    assert app.top.medals["bob9"] == ["silver"]
    app.press("Profile")
    assert app.top.rivals["pip"].score.wins == 1
    assert app.top.figures.keys() == GAMES["bob9"].statistics.PROFILE.keys()


def test_a_rival_is_still_there_after_continue_and_a_rematch(app):
    app.press("rainet", "Play solo", "tuck", "play")
    app.until_on(PlayScene)
    app.until_my_turn()
    app.press("ready")
    app.until_my_turn()
    app.go_home()
    app.wait()
    app.press("Continue")
    play = app.until_on(PlayScene)
    app.until_my_turn()
    assert (play.talk.rivals, play.talk.speech) == ({1: "tuck"}, None)
    app.tap("m")
    app.press("Resign", "Resign")
    result = app.until_on(ResultPanel)
    assert (result.rival.mood, result.rival.medal) == ("pleased", None)
    assert "Next rival" not in app.controls()
    app.press("Rematch")
    play = app.until_on(PlayScene)
    app.wait(0)
    assert play.talk.speech.text in CAST["tuck"].lines["greeting"]


def test_a_rival_reacts_keeps_quiet_for_a_while_and_can_be_hushed(app):
    play = app.start("rainet", "dash")
    app.until_my_turn()

    def loses_a_link():
        play.screen.log.append(Moved(0, "d4", "d5", "link"))
        app.wait(0.01)
        return play.screen.roster.portraits[1], play.talk.speech and play.talk.speech.text

    app.wait(QUIET_SECONDS)
    face, line = loses_a_link()
    assert (face, line in CAST["dash"].lines["rattled"]) == ("dash_rattled", True)
    app.wait(MOOD_SECONDS + 1)
    assert play.screen.roster.portraits[1] == "dash"
    assert loses_a_link() == ("dash_rattled", None)
    app.wait(QUIET_SECONDS)
    app.tap("m")
    app.press("Hush rivals")
    assert loses_a_link() == ("dash_rattled", None)


def test_a_custom_table_offers_each_rival_once(app):
    app.press("presidents", "Play solo", "Custom table")
    mirror = app.until_on(Lobby).mirror
    for seat, expected in ((1, "octavia"), (2, "jinx")):
        for name in ("random", expected):
            app.press(f"bot {seat}:less")
            app.until(lambda seat=seat, name=name: mirror.snapshot.seats[seat].bot == name)
    assert mirror.snapshot.roster().names[1:] == ("Octavia", "Jinx", "Easy bot")


def test_every_mood_has_a_face_of_its_own():
    names = [each.portrait(m) for each in CAST.values() for m in ("calm", "pleased", "rattled")]
    assert len({bytes(sprite(f"portraits/{name}").get_buffer()) for name in names}) == 24
