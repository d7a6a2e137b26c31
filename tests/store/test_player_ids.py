"""A copied data folder takes a new identity, and its people keep their ratings."""

from game.store import Store
from game.store.history import Entrant, Standing, Tally
from game.store.ratings import Rating
from game.table.client.local_players import companion, owner


def play(store, game_id, winner, loser, seat=None, friend=False):
    entrants = [
        Entrant(winner.id, Standing(winner.name, "fox", "blue", 1, 0), Rating(), here=True),
        Entrant(loser.id, Standing(loser.name, "owl", "red", 2, 0), Rating(), here=not friend),
    ]
    return store.history.add(game_id, "rainet", "record", entrants, seat, rated=True)


def people(store):
    return owner(store), companion(store, "Bo")


def test_a_new_identity_keeps_the_ratings_of_the_owner_and_companions():
    store = Store()
    play(store, "first", *people(store), seat=0)
    before = people(store)
    store.settings.new_identity()
    for old, new in zip(before, people(Store()), strict=True):
        assert new.id != old.id
        assert new.ratings == old.ratings != {}
    assert people(store) == people(Store())
    assert len(store.history.leaderboard("rainet")) == 2


def test_a_game_saved_under_an_earlier_identity_counts_for_the_new_one():
    store = Store()
    seated = people(store)
    first = play(store, "first", *seated, seat=0)
    store.settings.new_identity()
    store.settings.new_identity()
    second = play(store, "second", *seated)
    assert [now.rating - now.change for now in second] == [then.rating for then in first]
    assert [p.ratings["rainet"].points for p in people(store)] == [now.rating for now in second]
    assert store.history.tally("rainet") == Tally(wins=2)


def test_the_friend_who_kept_the_old_identity_is_a_rival():
    store = Store()
    friend = owner(store)
    store.settings.new_identity()
    play(store, "duel", owner(store), friend, seat=0, friend=True)
    leaders = [rival.player for rival in store.history.leaderboard("rainet")]
    assert leaders == [owner(store).id, friend.id]
