"""What a finished game does to the ratings at each computer."""

import pytest
from msgspec.structs import replace

from game import Match
from game.store import Store
from game.store.history import Tally
from game.store.ratings import Rating
from game.table.protocol import messages as m
from game.table.results import enter_resignation, enter_result
from tests.table.in_memory import MemoryTable, duel, person


@pytest.fixture
def store_of(tmp_path, monkeypatch):
    def open_store(player):
        monkeypatch.setenv("FACEDOWN_HOME", str(tmp_path / player))
        store = Store()
        store.settings.change(player_id=player)
        return store

    return open_store


def enter(store, computer):
    return enter_result(store, computer.last(m.GameOver), computer.member)


def points(result):
    return [standing.rating for standing in result.standings]


def test_both_computers_agree_on_ratings_that_build_through_an_evening(store_of):
    memory, ann, bo = duel()
    anns, bos = store_of("ann"), store_of("bo")
    seen = [[1000, 1000]]
    for _ in range(3):
        memory.make_first_moves()
        bo.resign(1)
        result = enter(anns, ann)
        assert result.standings == enter(bos, bo).standings
        assert [s.rating - s.change for s in result.standings] == seen[-1]
        seen.append(points(result))
        memory.start()
    assert seen[1:] == [[1047, 953], [1086, 914], [1119, 881]]
    assert (anns.history.tally("rainet"), bos.history.tally("rainet")) == (Tally(3), Tally(0, 0, 3))
    assert bos.history.ratings_over_time("rainet", 10) == [953, 914, 881]


def test_a_result_that_comes_again_counts_once_also_after_a_restart(store_of):
    memory, ann, bo = duel()
    memory.make_first_moves()
    bo.resign(1)
    first = enter(store_of("ann"), ann)
    memory.crash()
    store = store_of("ann")
    assert enter(store, ann).standings == first.standings
    assert (store.history.count(), store.history.tally("rainet")) == (1, Tally(wins=1))


def test_a_second_window_that_watches_does_not_keep_the_game_from_counting(store_of):
    memory, ann, bo = duel()
    window = memory.join("Eve", people=())
    memory.make_first_moves()
    bo.resign(1)
    store = store_of("ann")
    assert points(enter(store, window)) == [None, None]
    assert points(enter(store, ann)) == points(enter(store, ann)) == [1047, 953]
    assert (store.history.count(), store.history.tally("rainet")) == (1, Tally(wins=1))


def test_a_bots_rating_is_fixed(store_of):
    memory, store = MemoryTable("callbreak", ["easy", "easy", "normal"]), store_of("ann")
    for _ in range(2):
        memory.start()
        memory.make_first_moves()
        memory.host.resign(0)
        you, *bots = enter(store, memory.host).standings
        assert (you.place, you.change < 0) == (4, True)
        assert [(bot.rating, bot.change) for bot in bots] == [(940, 0), (940, 0), (1100, 0)]
    met = {rival.name: rival.games for rival in store.history.leaderboard("callbreak")}
    assert met == {"Normal bot": 2, "Easy bot": 2, "Ann": 2}


def test_a_remote_player_is_known_by_id_and_not_by_name(store_of):
    memory, store = MemoryTable("rainet"), store_of("ann")
    guest = memory.join("Bo", people=())
    for player, name in [("bo", "Bo"), ("bo", "Robert"), ("other", "Robert")]:
        guest.send(m.Sit(replace(person(name), id=player)))
        memory.start()
        memory.make_first_moves()
        guest.resign(1)
        enter(store, memory.host)
        guest.send(m.Stand(1))
    rivals = {(r.player, r.name, r.games) for r in store.history.leaderboard("rainet")}
    assert rivals == {("ann", "Ann", 3), ("bo", "Robert", 2), ("other", "Robert", 1)}


def test_resigning_and_leaving_is_one_loss_whatever_the_bot_makes_of_the_seat(store_of):
    memory, store = MemoryTable("callbreak", ["easy"] * 2), store_of("bo")
    bo = memory.join("Bo")
    memory.start()
    memory.make_first_moves()
    bo.resign(1)
    enter_resignation(store, bo.snapshot, bo.guest.scores, bo.member)
    left_with = store.history.ratings_of("bo")["callbreak"].points
    memory.play_out()
    at_the_host = enter(store_of("ann"), memory.host).standings
    assert (at_the_host[1].place, at_the_host[1].rating) == (4, left_with)
    result = enter(store, bo)
    assert [s.place for s in result.standings] == [s.place for s in at_the_host]
    assert (store.history.tally("callbreak"), store.history.count()) == (Tally(losses=1), 1)
    assert store.history.record(1) == result.record


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"bots": ["easy"] * 3, "seed": 7}, "The host chose the seed"),
        ({"bots": ["easy", "easy", "mine:Bot"]}, "An unrated bot is playing"),
        ({"bots": ["easy"] * 2, "people": ["Ann", "Bo"]}, "Everyone is at one screen"),
        ({"bots": ["easy"] * 4, "people": []}, "Only bots are playing"),
    ],
)
def test_an_unrated_game_is_kept_and_moves_no_rating(table, reason, store_of):
    memory, store = MemoryTable("callbreak", **table), store_of("ann")
    memory.start()
    memory.play_out()
    result = enter(store, memory.host)
    assert (result.unrated, points(result)) == (reason, [None] * 4)
    assert (store.history.count(), store.history.leaderboard("callbreak")) == (1, [])


@pytest.mark.parametrize(
    ("guest", "reason"),
    [
        (person("Ann"), "Two players use one data folder, or copies of one"),
        (replace(person("Bo"), automatic=True), "An unrated bot is playing"),
    ],
)
def test_a_game_against_oneself_or_a_program_is_unrated(guest, reason):
    memory = MemoryTable("rainet")
    memory.join("Bo", people=()).send(m.Sit(guest))
    assert memory.host.snapshot.unrated == reason


@pytest.mark.parametrize("claim", [Rating(500, 25), Rating(-500, 25), Rating(500, 1e-300)])
@pytest.mark.parametrize("loser", [0, 1])
def test_no_claimed_rating_breaks_the_next_game(claim, loser, store_of):
    memory = MemoryTable("rainet")
    bo = memory.join("Bo", people=())
    ratings = {"rainet": claim, **{f"game{number}": claim for number in range(49)}}
    bo.send(m.Sit(replace(person("Bo"), ratings=ratings)))
    for game in ("bob9", "rainet", "rainet"):
        memory.host.send(m.Configure(game, {}))
        memory.start()
        memory.make_first_moves()
        (memory.host, bo)[loser].resign(loser)
        assert abs(enter(store_of("ann"), memory.host).standings[0].change) < 500


@pytest.mark.parametrize("leaver", [0, 1])
def test_leaving_before_ones_first_move_is_unrated(leaver, store_of):
    _, *players = duel()
    players[1 - leaver].play()
    players[leaver].resign(leaver)
    result = enter(store_of("bo"), players[1])
    assert (result.unrated, points(result)) == ("A player left before their first move", [None] * 2)


def test_the_record_places_someone_who_resigned_last_though_their_bot_wins(store_of):
    for seed in range(20):
        memory = MemoryTable("presidents", ["easy"], players=3, seed=seed)
        bo = memory.join("Bo")
        memory.start()
        bo.resign(1)
        memory.play_out()
        match = Match.from_record(bo.last(m.GameOver).record)
        if max(match.scores) == match.scores[1]:
            break
    standings = enter(store_of("bo"), bo).standings
    assert (max(match.scores), standings[1].place) == (match.scores[1], 3)
    assert match.winners == tuple(seat for seat in (0, 2) if standings[seat].place == 1)


@pytest.mark.parametrize("help", [m.TakeHint(), m.Undo(1, 0)])
def test_help_in_a_rated_game_counts_the_loss_and_the_game_goes_on_unrated(help, store_of):
    memory, store = MemoryTable("rainet", ["normal"], public=False), store_of("ann")
    memory.start()
    memory.make_first_moves()
    memory.host.send(help)
    memory.host.send(m.TakeHint())
    (loss,) = memory.losses
    assert (loss.record, enter_result(store, loss, 0).standings[0].change < 0) == ("", True)
    memory.play_out()
    assert enter(store, memory.host).unrated.startswith("It became practice")
    assert (store.history.tally("rainet"), store.history.count()) == (Tally(losses=1), 2)


def test_help_is_free_in_practice_and_before_the_first_move():
    memory = MemoryTable("rainet", ["normal"], public=False)
    memory.start()
    memory.host.send(m.TakeHint())
    memory.host.resign(0)
    memory.host.send(m.SetPractice(True))
    memory.start()
    memory.make_first_moves()
    memory.host.send(m.TakeHint())
    assert "has to wait" in memory.host.refusal_of(m.SetPractice(False))
    assert (memory.losses, memory.host.snapshot.unrated) == ([], "It is a practice game")


@pytest.mark.parametrize("member", [0, 1])
def test_a_game_that_a_program_takes_over_is_unrated_for_good(member):
    _, *computers = duel()
    computer = computers[member]
    for automatic in (True, False):
        computer.drop()
        computer.hello = replace(computer.hello, automatic=automatic)
        computer.connect()
        assert computer.snapshot.unrated == "An unrated bot is playing"
        assert computer.snapshot.seats[member].person.automatic == automatic


def test_the_loss_of_a_host_who_removed_a_player_is_not_undone_by_playing_on(store_of):
    memory, store = MemoryTable("callbreak", ["easy"]), store_of("ann")
    bo, _ = memory.join("Bo"), memory.join("Cy")
    memory.start()
    memory.make_first_moves()
    memory.host.send(m.Remove(bo.member))
    lost = enter_result(store, memory.losses[0], 0).standings
    memory.play_out()
    assert (enter(store, memory.host).standings, lost[0].place) == (lost, 4)
    assert store.history.record(1) == memory.host.last(m.GameOver).record
