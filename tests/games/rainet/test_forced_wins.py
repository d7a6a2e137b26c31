from collections import defaultdict

from game import Match, bot
from game.games.rainet.bots.forced_wins import sure_wins
from game.games.rainet.bots.possible_positions import possible_positions
from game.games.rainet.moves import Action, write_move
from tests.games.rainet.positions import ENEMY_HAS_THREE_LINKS, THREE_LINKS, match_with


def wins(match):
    view = match.view(0)
    moves = sure_wins(possible_positions(view), view.options.quiet_limit)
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


def outcomes(worlds, moves):
    """What follows from moves that look alike, grouped by what seat 0 can then see."""
    groups = defaultdict(list)
    for world in worlds:
        for move in moves:
            after = world.copy()
            after.play(move)
            groups[after.stacked_links[0], after.links & after.face_up, after.loser()].append(after)
    return groups.values()


def is_won(worlds, turns):
    """Whether seat 0 wins within so many turns of either side, by trying every move."""
    position = worlds[0]
    if position.loser() is not None or not turns:
        return position.loser() == 1
    if position.turn == 0:
        moves = position.steps() if turns == 1 else position.moves()
        return any(wins_by(worlds, [move], turns) for move in moves)
    return all(
        wins_by(worlds, [move, move._replace(action=Action.KEEP)], turns)
        if move.action is Action.SWAP
        else wins_by(worlds, [move], turns)
        for move in position.moves()
    )


def wins_by(worlds, moves, turns):
    return all(is_won(group, turns - 1) for group in outcomes(worlds, moves))


def test_it_finds_just_the_wins_that_trying_every_move_finds_at_the_end_of_real_games():
    found = []
    for seed in range(4):
        match, views = Match("rainet", seed=seed, secret_server=seed % 2 == 1), []
        players = [bot("rainet", "hard", seed), bot("rainet", "easy", seed)]
        while match.to_act:
            seat = match.to_act[0]
            views += [match.view(0)] * (seat == 0)
            match.play(seat, players[seat].choose(match.view(seat), match.legal(seat)))
        for view in views[-3:]:
            worlds = possible_positions(view)
            sure, turns = sure_wins(worlds, 100), 1 if is_won(worlds, 1) else 3
            assert sure == [move for move in worlds[0].moves() if wins_by(worlds, [move], turns)]
            found.append(bool(sure) * turns)
    assert set(found) == {0, 1, 3}
