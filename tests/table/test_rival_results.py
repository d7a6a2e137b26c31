from contextlib import closing
from itertools import count

import pytest

from game import Match, bot
from game.core.rivals.ladder import next_rival, table_of
from game.games import GAMES
from game.store import Store
from game.store.rivalries.read_totals import RivalRecord, Score
from game.store.rivalries.results_by_opponent import rebuild
from game.table.client.local_players import owner
from game.table.protocol.messages import GameOver
from game.table.protocol.snapshot import COLOURS, HOST, Seat, roster_of
from game.table.results import enter_result
from game.table.server.saved_state import HINTED, PRACTICE

LADDER = ["pip", "dash", "tuck"]


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


def seats_for(store, bots):
    own = Seat(COLOURS[0], owner(store), HOST)
    return own, *(Seat(colour, bot=name) for colour, name in zip(COLOURS[1:], bots, strict=False))


def finish(store, match, bots, unrated=""):
    over = GameOver(f"game{store.history.count()}", match.record(), seats_for(store, bots), unrated)
    return enter_result(store, over, HOST)


def duel(store, loser, unrated=""):
    match = Match("bob9", 1)
    match.resign(loser)
    return finish(store, match, ["pip"], unrated)


def record(store, game="bob9", rival="pip"):
    return store.rivalries.against_rivals(game, [rival])[rival]


@pytest.mark.parametrize(
    ("unrated", "medal"),
    [("", "gold"), (PRACTICE, "silver"), (HINTED, "silver"), ("The host chose the seed", None)],
)
def test_a_rated_win_earns_gold_and_a_fair_practice_win_silver(store, unrated, medal):
    duel(store, 1, unrated)
    assert (record(store).medal, record(store).score.wins) == (medal, bool(medal))


def test_the_record_survives_a_rebuild_and_makes_no_friends(store):
    for loser, unrated in ((0, ""), (1, PRACTICE), (0, PRACTICE)):
        duel(store, loser, unrated)
    store.database.submit("A test", rebuild)
    assert record(store) == RivalRecord(Score(1, 0, 2), rated_wins=0, practice_wins=1)
    assert record(store, "rainet") == RivalRecord()
    assert store.rivalries.friends() == []


def test_a_rival_is_rated_and_listed_as_itself(store):
    standings = duel(store, 1).standings
    assert (standings[1].rating, standings[0].change > 0) == (
        GAMES["bob9"].rivals["pip"].rating,
        True,
    )
    assert ("Pip", "pip") in [(e.name, e.portrait) for e in store.history.leaderboard("bob9")]


def test_at_a_larger_table_only_first_place_earns_a_medal(store):
    for seed in count():
        match = Match("presidents", seed, rounds=1)
        match.run([bot("presidents", "lowest")] * 4)
        by_score = sorted(range(4), key=match.scores.__getitem__, reverse=True)
        if by_score[1] == 0:
            break
    bots = [{by_score[0]: "jinx", by_score[-1]: "pip"}.get(seat, "easy") for seat in (1, 2, 3)]
    finish(store, match, bots)
    assert record(store, "presidents") == RivalRecord(Score(wins=1))
    assert record(store, "presidents", "jinx") == RivalRecord(Score(losses=1))


def test_the_profiles_figures_agree_with_the_score_sheets_of_the_latest_games(store):
    sheets = []
    for seed in range(3):
        match = Match("callbreak", seed, rules="standard", deals=2)
        match.run([bot("callbreak", "easy", seed)] * 4)
        finish(store, match, ["easy"] * 3, PRACTICE)
        sheets.append(match.view(0).sheet)
    deals = [*sheets[1], *sheets[2]]
    assert store.history.figures("callbreak", 2) == pytest.approx(
        {
            "Bids made": sum(deal.won[0] >= deal.bids[0] for deal in deals) / 4,
            "Average bid": sum(deal.bids[0] for deal in deals) / 4,
            "Points a deal": sum(deal.points[0] for deal in deals) / 4,
        }
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_game_given_up_before_its_first_move_is_stored(store, game):
    match = Match(game, 1)
    match.resign(0)
    assert finish(store, match, ["pip", "easy", "easy"][: len(match.scores) - 1]).played


@pytest.mark.parametrize("bots", [["easy"] * 7, ["pip"] * 7, ["pip", "pip", "hard", "dash"]])
def test_any_table_of_bots_has_different_names_and_faces(store, bots):
    roster = roster_of(seats_for(store, bots))
    assert len(set(roster.names)) == len(set(roster.portraits)) == len(bots) + 1


@pytest.mark.parametrize(
    ("beaten", "expected"),
    [((), "pip"), (["pip"], "dash"), (["dash"], "tuck"), (["tuck"], "pip"), (LADDER, "tuck")],
)
def test_the_next_rival_is_above_the_strongest_beaten(beaten, expected):
    assert next_rival(LADDER, beaten) == expected


def test_nobody_at_a_rivals_table_is_from_higher_up():
    assert table_of(LADDER, "dash", 1, "easy") == ["dash"]
    assert table_of(LADDER, "dash", 3, "easy") == ["pip", "dash", "easy"]
