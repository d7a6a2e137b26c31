"""The even opening: extra life for the second player, and a mulligan for each."""

from collections import Counter

import pytest

from game import Match, bot
from game.coach import Coach
from game.core.rules import Clock
from game.games.wizard import view as told
from game.match import events_of, rules_of
from game.review import decisions, judge
from tests.games.wizard.positions import CARDS, game_updates, played, position, refusal

HAND = ["comet", "wisp", "sky-whale", "wisp", "fire-ant"]


def dealt(seed=1, opening="even"):
    match = Match("wizard", seed=seed, opening=opening)
    return played(match, "deck wildfire", "deck stargazer")


def holding(hand, deck=("tonic",) * 15):
    """Returns a duel at the first mulligan, and the seat that owes it."""
    match = dealt()
    wizard = rules_of(match).duel.mover
    wizard.hand, wizard.deck = ([CARDS[card] for card in pile] for pile in (hand, deck))
    return match, wizard.seat


def change(match, cards):
    return played(match, f"mulligan {' '.join(cards)}" if cards else "keep")


def test_the_original_opening_is_the_default_and_has_no_mulligan():
    match = played(Match("wizard", seed=1), "deck wildfire", "deck stargazer")
    view = match.view(match.to_act[0])
    assert (view.life, len(view.hand), view.energy, view.in_mulligan) == ((20, 20), 6, 1, False)
    assert refusal(position(), "keep") == (
        "Cards can be changed only before the first turn of an even opening."
    )


def test_the_second_player_starts_with_more_life():
    """A record does not store the figure, so it must never change."""
    views = [dealt(seed).view(None) for seed in range(20)]
    assert {(view.first, view.life) for view in views} == {
        (0, (20, 28)),
        (1, (28, 20)),
    }


def test_the_coin_and_the_extra_life_come_before_the_deal():
    assert game_updates(dealt()) == [
        *("DeckChosen", "DuelBegan", "Compensated", "DealBegan"),
        *["Drew"] * 10,
    ]
    assert [type(e) for e in events_of(dealt(), 0) if e.begins_deal] == [told.DealBegan]


def test_each_player_has_one_mulligan_and_the_first_player_has_it_first():
    match = dealt()
    first = match.view(None).first
    assert match.to_act == (first,)
    assert change(match, match.view(first).hand[:2]).to_act == (1 - first,)
    assert change(match, []).to_act == (first,)
    sides = match.view(None).sides
    assert [
        (s.changed, s.hand_size, s.deck_size, s.energy) for s in (sides[first], sides[1 - first])
    ] == [
        (2, 6, 14, 1),
        (0, 5, 15, 0),
    ]
    assert refusal(match, "keep").startswith("Cards can be changed only before")


def test_new_cards_are_drawn_before_the_old_ones_go_back():
    match, seat = holding(HAND, deck=["tonic", "tonic"])
    view = change(match, ["wisp", "comet"]).view(seat)
    assert view.hand == ("sky-whale", "wisp", "fire-ant", "tonic", "tonic")
    assert view.deck == ("comet", "wisp")


def test_each_different_choice_is_listed_once():
    match, seat = holding(["wisp"] * 2 + ["comet"])
    assert match.legal(seat) == [
        *("keep", "mulligan comet", "mulligan wisp", "mulligan comet, wisp"),
        *("mulligan wisp, wisp", "mulligan comet, wisp, wisp"),
    ]


@pytest.mark.parametrize(
    "typed",
    ["mulligan Sky Whale, Fire Ant", "mulligan sky whale fire-ant", "mulligan sky-whale,fire ant,"],
)
def test_cards_may_be_typed_in_any_order_by_name_or_id(typed):
    match, _ = holding(HAND)
    assert '"mulligan fire-ant, sky-whale"' in played(match, typed).record()


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("mulligan tonic", "You have no Tonic in your hand."),
        ("mulligan comet comet", "You have only 1 Comet in your hand."),
        ("mulligan comit", "There is no card called 'comit'. The nearest is Comet."),
        ("mulligan", "First keep your hand, or name the cards to change"),
        ("play wisp", "First keep your hand, or name the cards to change"),
        ("end", "First keep your hand, or name the cards to change"),
    ],
)
def test_a_wrong_mulligan_is_refused_with_its_cause(typed, reason):
    assert refusal(holding(HAND)[0], typed).startswith(reason)


def test_others_learn_only_how_many_cards_were_changed():
    (one, seat), (other, _) = holding(HAND), holding(HAND)
    change(one, ["comet", "sky-whale"]), change(other, ["wisp", "wisp"])
    assert events_of(one, seat)[0] == told.Mulliganed(seat, 2, ("comet", "sky-whale"))
    for viewer in (1 - seat, None):
        assert one.view(viewer) == other.view(viewer)
        hidden = (told.Mulliganed(seat, 2, None), *[told.Drew(seat, None)] * 2)
        assert events_of(one, viewer) == events_of(other, viewer) == hidden


def cards_of(match, seat):
    """Returns a seat's hand after some more turns."""
    return Counter(played(match, *["end"] * 6).view(seat).hand)


@pytest.mark.parametrize("seed", range(4))
def test_a_seats_cards_do_not_depend_on_the_other_mulligan(seed):
    first = dealt(seed).view(None).first
    hands = {seat: dealt(seed).view(seat).hand for seat in (0, 1)}

    def duel(firsts, seconds):
        return change(change(dealt(seed), hands[first][:firsts]), hands[1 - first][:seconds])

    assert cards_of(duel(2, 0), first) == cards_of(duel(2, 5), first)
    assert cards_of(duel(0, 2), 1 - first) == cards_of(duel(5, 2), 1 - first)
    assert cards_of(duel(0, 0), first) == cards_of(dealt(seed, "original"), first)


def test_each_mulligan_has_a_clock_of_its_own_that_keeps_the_hand():
    match = dealt()
    first, clocks = match.to_act[0], []
    for _ in range(3):
        clocks.append(rules_of(match).clock())
        played(match, clocks[-1].move)
    assert clocks == [
        Clock(first, 120, -2, "keep"),
        Clock(1 - first, 120, -1, "keep"),
        Clock(first, 120, 1, "end"),
    ]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
@pytest.mark.parametrize(
    ("hand", "move"), [(HAND, "mulligan comet, sky-whale"), (["wisp", "fire-ant"], "keep")]
)
def test_a_bot_changes_its_dear_cards(level, hand, move):
    match, seat = holding(hand)
    assert bot("wizard", level, seed=1).choose(match.view(seat), match.legal(seat)) == move


def test_a_review_blames_no_mulligan_and_weighs_attack_all():
    match = dealt()
    seat = match.to_act[0]
    (_, mulligan) = decisions(change(match, match.view(seat).hand).record(), seat)
    assert judge(Coach(), mulligan).cost == 0
    view = position(mine=["tadpole 3/1"] * 2, life=(20, 6)).view(0)
    assert bot("wizard", "expert", seed=1).weigh(view, ["attack all"]) == [pytest.approx(1)]
