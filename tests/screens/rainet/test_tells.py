import pytest

from game.core.habits import Habit
from game.games.rainet.tells.conduct import Conduct
from game.games.rainet.tells.habits import PLACES
from game.screens.rainet.tells import wording
from game.screens.rainet.tells.readings import Glance, read_card, readings
from tests.games.rainet.positions import SORTED_SETUPS, opening

MOVES = ("a1-a2", "a8-a7", "firewall d2", "a7-a6", "b1-b2")


def reading(*beliefs, counted=(0.5, 0.5, 0.5)):
    """Reads the link on d2, given the belief in it after each of its side's three moves."""
    views = [opening(*MOVES[:length], setups=SORTED_SETUPS).view(0) for length in (1, 3, 5)]
    glances = zip(views, beliefs, counted, strict=True)
    return read_card(0, 3, [(Glance(view, {"d2": b}, {"d2": c}), "d2") for view, b, c in glances])


def test_the_cards_own_move_that_shifted_the_belief_is_blamed():
    found = reading(0.5, 0.7, 0.95)
    assert (found.verdict, wording.cause(found)) == ("read", "Turn 3: you shielded it.")


def test_a_move_that_misled_is_named_too():
    found = reading(0.5, 0.2, 0.2)
    assert (found.verdict, wording.cause(found)) == ("fooled", "Turn 3: you shielded it.")


def test_no_move_is_blamed_for_what_counting_showed():
    found = reading(0.5, 0.8, 0.8, counted=(0.5, 0.8, 0.8))
    assert wording.cause(found).startswith("No one move did it")


def test_a_belief_near_even_is_no_guess():
    assert wording.cause(reading(0.5, 0.9, 0.55)) == "It could not tell."


@pytest.mark.parametrize("seat", [0, 1])
def test_a_card_is_followed_through_a_404_and_listed_from_its_players_left(seat):
    swap = ("404 a1 h1 swap", "404 a8 h8 swap")
    match = opening(*swap, "a1-a2", "a8-a7", "b1-b2", setups=SORTED_SETUPS)
    match.resign(0)
    found = readings(match.record(), seat)
    assert "".join(each.start[0] for each in found) == ("hgfedcba" if seat else "abcdefgh")
    for each in found:
        kinds = {card.square: card.kind for card in each.glance.view.cards}
        assert kinds[each.square] == each.kind == ("link" if each.start < "e" else "virus")


@pytest.mark.parametrize(
    ("habit", "text"),
    [
        (Habit(9, 10), "You shield a link 9 times in 10."),
        (Habit(2, 10), "You shield a virus 8 times in 10."),
        (Habit(39, 40), "You shield a link 9 times in 10."),
        (Habit(0, 5), "You shield a virus every time."),
    ],
)
def test_a_habit_in_words(habit, text):
    assert wording.habit_text("shielded", habit) == text


def test_every_habit_and_conduct_has_words():
    assert set(wording.HABITS) == {*Conduct, *PLACES}
    assert set(wording.DEEDS) == set(Conduct)
