import pytest

from game import Match, bot
from game.core.habits import Habit
from game.games.rainet.bots.network import layout
from game.games.rainet.bots.network.replay import Replay
from game.games.rainet.tells.conduct import Conduct, deeds
from game.games.rainet.tells.habits import habits_shown, link_chances
from tests.games.rainet.positions import SORTED_SETUPS, THREE_VIRUSES, match_with, opening

ALWAYS, NEVER = Habit(50, 50), Habit(0, 50)
APPROACH = ("d2-d3", "d7-d6", "d3-d4", "a8-a7")


def game(*moves):
    return opening(*moves, setups=SORTED_SETUPS)


def shown(*moves, seat=0):
    match = game(*moves)
    match.resign(0)
    return list(habits_shown(match.view(None), seat))


def conduct(*moves):
    return [(name, was_link) for name, was_link in shown(*moves) if "place" not in name]


def test_each_conduct_is_noted_once_with_the_kind_of_its_card():
    moves = (*APPROACH, "d4-d5", "a7-a6", "boost e2", "a6-a5", "d5-c5", "h8-h7", "firewall h1")
    assert conduct(*moves) == [
        *(("led", True), ("dared", True), ("boosted", False), ("stayed", True)),
        *(("fled", True), ("shielded", False)),
    ]
    assert conduct("boost e2", "a8-a7", "unboost", "a7-a6", "boost e2") == [
        ("led", False),
        ("boosted", False),
    ]


def test_a_face_up_card_shows_no_habit():
    assert conduct("a1-a2", "check e2", "boost e2") == [("led", True)]


@pytest.mark.parametrize(("word", "is_link"), [("swap", True), ("keep", False)])
def test_after_a_404_a_card_counts_as_what_it_then_was(word, is_link):
    moves = ("firewall e2", "a8-a7", f"404 a1 e2 {word}", "a7-a6", "boost e2")
    assert conduct(*moves) == [("shielded", False), ("led", is_link), ("boosted", is_link)]


def test_places_are_counted_from_each_players_own_left():
    assert ("place 1", True) in shown("a1-a2", seat=0)
    assert ("place 1", False) in shown("a1-a2", seat=1)


def test_a_game_that_is_still_going_or_had_no_move_shows_nothing():
    assert list(habits_shown(game("boost e2").view(None), 0)) == []
    assert shown() == []


def test_conduct_agrees_with_the_networks_own_record():
    names = {"shielded": "WALLED", "boosted": "BOOSTED", "fled": "FLED", "dared": "DARED"}
    match, player, compared = Match("rainet", seed=3), bot("rainet", "easy", 3), 0
    match.run([player, player])
    for seat in (0, 1):
        record = Replay(match.view(seat)).game.habits[0].reshape(16, 2, -1).sum(1)
        for deed in deeds(match.view(seat), seat):
            if deed.conduct is not Conduct.LED:
                assert record[deed.card, layout.Habit[names.get(deed.conduct, "STAYED")]]
                compared += 1
    assert compared > 5


def test_without_habits_a_card_is_read_by_counting():
    assert set(link_chances(game("boost e2").view(1), {}).values()) == {0.5}


def test_a_habit_gives_a_card_away_but_proof_comes_first():
    habits = {"boosted": ALWAYS}
    assert link_chances(game("boost e2").view(1), habits)["e2"] > 0.9
    assert link_chances(game("boost e2", "check e2").view(1), habits)["e2"] == 0


def test_a_404_blurs_what_a_habit_gave_away():
    view = game("boost e2", "a8-a7", "404 a1 e2 keep").view(1)
    assert 0.6 < link_chances(view, {"boosted": ALWAYS})["e2"] < 0.75


def test_a_bot_that_remembers_risks_a_fourth_virus_only_when_a_habit_says_link():
    match = match_with(THREE_VIRUSES, "d2-d5 d7-d6", theirs=["boost d6"])

    def captures(habit):
        rivals = [bot("rainet", "hard", seed) for seed in range(10)]
        for rival in rivals:
            rival.habits = {"boosted": habit}
        return [rival.choose(match.view(0), match.legal(0)) for rival in rivals].count("d5-d6")

    assert captures(ALWAYS) >= 8
    assert captures(NEVER) <= 2
