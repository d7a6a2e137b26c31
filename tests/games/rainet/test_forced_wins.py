from game.games.rainet.bots.beliefs import belief_of
from game.games.rainet.bots.forced_wins import sure_wins
from game.games.rainet.bots.position_with_odds import knowledge_of
from game.games.rainet.moves import write_move
from tests.games.rainet.positions import ENEMY_HAS_THREE_LINKS, THREE_LINKS, match_with


def wins(match):
    view = match.view(0)
    moves = sure_wins(knowledge_of(view).position, belief_of(view, 1), view.options.quiet_limit)
    return set(map(write_move, moves))


def test_a_win_at_once_comes_before_wins_in_two():
    assert wins(match_with(THREE_LINKS, "d2-d8")) == {"d8-srv"}


def test_a_link_steps_onto_an_exit():
    assert wins(match_with(THREE_LINKS, "d7-a6 d2-d7")) == {"d7-d8"}


def test_two_links_on_the_exits_go_in_one_after_the_other():
    assert wins(match_with("a1-srv b1-srv c1-d8 d2-e8")) == {"d8-srv", "e8-srv"}


def test_a_404_puts_the_last_link_on_the_exit():
    assert wins(match_with(THREE_LINKS, "e2-e8")) == {"404 d2 e8 swap"}


def test_a_fork_of_two_sure_links_wins_but_a_single_threat_does_not():
    viruses_shown = "h1-h8 h8-g8 g8-f8 f8-h1 e7-srv"
    assert wins(match_with(THREE_LINKS, viruses_shown, "a8-g4 b8-h3 g1-g2")) == {"boost g2"}
    assert wins(match_with(THREE_LINKS, viruses_shown, "a8-g4 g1-g2")) == set()


def test_no_win_is_sure_if_the_enemy_may_get_in_first():
    match = match_with(THREE_LINKS, ENEMY_HAS_THREE_LINKS, "d7-a6 d2-d7 h8-e1")
    assert wins(match) == set()


def test_no_win_is_sure_if_the_game_is_drawn_first():
    assert wins(match_with(THREE_LINKS, "d7-a6 d2-d7", quiet_limit=2)) == set()
    assert wins(match_with(THREE_LINKS, "d7-a6 d2-d7", quiet_limit=3)) == {"d7-d8"}


def test_a_doubtful_capture_is_no_sure_win():
    assert wins(match_with(THREE_LINKS, "a8-h2")) == set()
