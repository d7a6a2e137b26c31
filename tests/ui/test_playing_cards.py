from game.ui.playing_cards import flights
from game.ui.playing_cards.deck import Deck


def pip_colours(deck):
    return [tuple(deck.pip(suit).get_at((7, 7))) for suit in "SHDC"]


def test_the_four_colour_deck_gives_each_suit_its_own():
    assert len(set(pip_colours(Deck()))) == 2
    assert len(set(pip_colours(Deck(four_colours=True)))) == 4


def test_a_deal_starts_with_no_card_landed_and_ends_with_all():
    assert (flights.landed(0, 13), flights.landed(1, 13)) == (0, 13)
