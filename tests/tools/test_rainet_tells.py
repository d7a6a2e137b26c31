from collections import defaultdict

from game.games.rainet.board import SQUARES
from game.games.rainet.bots.possible_positions import possible_positions
from tests.games.rainet.positions import opening
from tools.benchmarks.ladder.rainet import with_tells_as_proof
from tools.benchmarks.rainet_tells import note_reading, note_tells

SETUPS = ("LLLLVVVV", "LLLLVVVV")


def tells(*moves):
    """What seat 0's last move gives away."""
    seen = defaultdict(list)
    before, after = (opening(*played, setups=SETUPS).view(0) for played in (moves[:-1], moves))
    note_tells(seen, before, after)
    return seen


def test_a_conduct_is_counted_with_the_kind_of_its_card():
    assert tells("firewall d2") == {"A card that is shielded is a link": [True]}
    assert tells("boost e2") == {"A card that is boosted is a link": [False]}


def test_a_conduct_counts_once_a_card_and_never_face_up():
    assert tells("boost e2", "a8-a7", "unboost", "a7-a6", "boost e2") == {}
    assert tells("a1-a2", "check e2", "boost e2") == {}


def test_beliefs_are_scored_beside_counting():
    seen = defaultdict(list)
    note_reading(seen, {"a1": 0.9, "b1": 0.2, "h1": 0.1}, opening(setups=SETUPS).view(0))
    assert seen == {
        "The network's belief reads its card": [True, False, True],
        "Counting reads its card": [True, True, False],
    }


def test_the_truster_takes_a_shielded_virus_for_a_link_until_it_is_checked():
    def kinds(*moves):
        view = with_tells_as_proof(opening(*moves, setups=SETUPS).view(1))
        return {world.links >> SQUARES["e2"] & 1 for world in possible_positions(view)}

    assert kinds("a1-a2") == {0, 1}
    assert kinds("firewall e2") == {1}
    assert kinds("firewall e2", "check e2", "a1-a2") == {0}
