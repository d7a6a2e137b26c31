"""What each release stored must open, whole, for ever. Never change the files beside this one."""

import json
import shutil
from datetime import date
from functools import partial
from pathlib import Path

import pytest

from game import Match
from game.app import navigation
from game.app.menus.saved_games import open_save
from game.app.play.scene import PlayScene
from game.app.widgets.medals import records_at
from game.games import GAMES
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import rewards
from game.games.wizard.cards.decklist import read_deck_list
from game.puzzles.progress import Progress, Result
from game.screens.wizard.decks.store import DeckStore
from game.store import Store
from game.table.client.guest import stored_ticket
from game.table.owner_habits import stored_habits
from game.table.results import enter_missed, owed_results
from tools.app_driver import Driver

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
WITH_SOLO_PROGRESS = [folder for folder in RELEASES if (folder / "solo.json").exists()]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, home):
    home.mkdir()
    shutil.copy(request.param / "facedown.db", home)
    return request.param


def expected(release):
    return json.loads((release / "expected.json").read_text())


def test_there_is_a_release():
    assert RELEASES


def test_records_replay_to_the_same_scores(release):
    for game, facts in expected(release).items():
        match = Match.from_record((release / f"{game}.json").read_text(encoding="utf-8"))
        assert (match.to_act, list(match.scores)) == ((), facts["scores"])


def test_settings_results_and_ratings_are_whole(release):
    store = Store()
    settings, history = store.settings.now, store.history
    assert not store.problems()
    assert (settings.name, settings.portrait, settings.volume) == ("Zoë", "owl", 3)
    choices = settings.for_game("rainet")
    assert (choices.level, choices.lessons_done) == ("hard", {"one"})
    assert choices.options == {"secret_server": True}
    finished = {game.game: game for game in history.page(0, history.count())}
    for game, facts in expected(release).items():
        assert history.ratings_of(settings.player_id)[game].points == facts["rating"]
        assert list(history.tally(game)[:3]) == facts["tally"]
        assert [standing.score for standing in finished[game].standings] == facts["scores"]
        assert (
            list(Match.from_record(history.record(finished[game].number)).scores) == facts["scores"]
        )


def test_the_record_against_bots_is_built_from_the_released_games(release):
    store = Store()
    against_bots = {game: list(store.rivalries.against_bots(game)) for game in expected(release)}
    assert against_bots == {game: facts["tally"] for game, facts in expected(release).items()}


def test_unfinished_games_go_on_where_they_stopped(release):
    driver, legal = Driver(), {}
    for save in driver.store.saves.listed():
        if save.kind == "ticket":
            assert stored_ticket(driver.store, save.table).name == "Zoë"
            continue
        open_save(driver.scene_stack, save, partial(navigation.table, driver.scene_stack))
        legal[save.game] = list(driver.until_on(PlayScene).screen.legal)
    assert "ticket" in {save.kind for save in driver.store.saves.listed()}
    driver.app.close()
    assert legal == {
        game: facts["legal_on_continuing"] for game, facts in expected(release).items()
    }


def test_a_result_that_was_owed_still_reaches_its_guest(release, tmp_path, monkeypatch):
    ((player, public_key),) = Store().database.read("SELECT player, public_key FROM owed")
    (missed,) = owed_results(Store(), player, public_key)
    monkeypatch.setenv("FACEDOWN_HOME", str(tmp_path / "mira"))
    assert "with Zoë ended while you were away: you won." in enter_missed(Store(), missed)


def test_the_stored_deck_and_its_list_hold_the_same_twenty_cards(release):
    (deck,) = DeckStore(Store()).own()
    listed = read_deck_list((release / "deck.txt").read_bytes(), card_set())
    assert (listed.title, listed.deck, len(deck.cards)) == (deck.name, deck.cards, 20)


def test_past_wins_still_own_the_cards_that_they_earned(release):
    earned = json.loads((release / "rewards.json").read_text())
    assert list(rewards(card_set())[: len(earned)]) == earned


@pytest.mark.parametrize("release", WITH_SOLO_PROGRESS, indirect=True, ids=lambda path: path.name)
def test_medals_puzzles_habits_and_figures_are_whole(release):
    store, solo = Store(), json.loads((release / "solo.json").read_text())
    pip = records_at(store, GAMES["bob9"])["pip"]
    assert (list(pip.score), pip.medal) == (solo["pip"], "silver")
    assert Progress(store.documents).results("rainet") == {
        date.fromisoformat(solo["solved"]): Result(solved=True, on_the_day=True)
    }
    habits = stored_habits(store, "rainet")
    assert {name: list(habit) for name, habit in habits.items()} == solo["habits"] != {}
    assert store.history.figures("callbreak", 1) == solo["figures"] != {}
