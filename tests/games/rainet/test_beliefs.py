import pytest

from game.games.rainet.board import SQUARES
from game.games.rainet.bots.beliefs import belief_of, link_odds
from tests.games.rainet.positions import ENEMY_HAS_THREE_LINKS, THREE_VIRUSES, match_with


def odds(match, square):
    return link_odds(belief_of(match.view(0), enemy=1), SQUARES[square])


def test_cards_that_have_not_moved_are_even_bets():
    assert [odds(match_with(), square) for square in ("a8", "e7")] == pytest.approx([0.5, 0.5])


def test_a_checked_card_is_certain():
    assert odds(match_with(ours=["check a8"]), "a8") == 1
    assert odds(match_with(ours=["check h8"]), "h8") == 0


def test_the_odds_add_up_to_the_links_that_are_left():
    match = match_with("a8-srv b8-b3 h8-h2 e7-e1")
    squares = [card.square for card in match.view(0).cards if card.owner == 1]
    assert sum(odds(match, square) for square in squares) == pytest.approx(3)


def test_a_card_that_flees_is_likely_a_link():
    assert odds(match_with("a1-a7 a8-b6"), "b6") > 0.55


def test_a_shielded_card_is_likely_a_link():
    assert odds(match_with("a1-a7", theirs=["firewall a8"]), "a8") > 0.55


def test_a_card_left_in_reach_is_likely_a_virus():
    assert odds(match_with("a1-a7 h8-h7 h7-h8"), "a8") < 0.45


def test_nothing_is_read_into_daring_a_player_with_three_viruses():
    match = match_with(THREE_VIRUSES, "a1-a7 d7-c7 c7-d7")
    assert odds(match, "a8") == pytest.approx(odds(match, "c8"))


def test_a_card_that_loiters_on_an_exit_is_likely_a_virus():
    assert odds(match_with("a8-d1 h8-h7 h7-h8"), "d1") < 0.2


def test_the_next_runner_is_read_by_what_the_last_ones_were():
    links_led = match_with("a8-a2 a1-a2 b8-b2 b1-b2 c8-c4")
    viruses_led = match_with("h8-h2 h1-h2 g8-g2 g1-g2 c8-c4")
    assert odds(links_led, "c4") > odds(links_led, "f8") + 0.05
    assert odds(viruses_led, "c4") < odds(viruses_led, "f8") - 0.05


def test_a_404_probably_moved_the_checked_link():
    match = match_with(ours=["check a8"], theirs=["404 a8 h8 keep"])
    assert odds(match, "h8") > 0.75 > odds(match, "a8") > 0.25


def test_cards_in_a_secret_server_were_probably_links():
    assert odds(match_with(ENEMY_HAS_THREE_LINKS, secret_server=True), "d7") < 0.25
