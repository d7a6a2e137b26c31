"""Hands and deck lists stay secret, and what was shown is remembered."""

from game import Match, bot
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.view import DeckChosen, Drew
from game.match import events_of
from tests.games.wizard.positions import played, position, side


def told(match, viewer):
    return match.view(viewer), events_of(match, viewer)


def test_twins_with_other_decks_look_alike_until_a_card_is_shown():
    twins = [Match("wizard", seed=3) for _ in range(2)]
    for match, deck in zip(twins, ("wildfire", "stargazer"), strict=True):
        match.play(1, f"deck {deck}")
    for move in ["deck overgrowth", *["end"] * 8]:
        for viewer in (0, None):
            assert told(twins[0], viewer) == told(twins[1], viewer)
        assert told(twins[0], 1) != told(twins[1], 1)
        for match in twins:
            played(match, move)


def test_only_its_player_is_told_a_deck_or_a_draw():
    match = played(Match("wizard"), "deck wildfire")
    assert events_of(match, 0) == (DeckChosen(0, card_set().starters[0].cards),)
    assert events_of(match, 1) == events_of(match, None) == (DeckChosen(0, None),)
    match = played(position(their_deck=["comet"]), "end")
    assert [events_of(match, viewer)[-1] for viewer in (1, 0, None)] == [
        Drew(1, "comet"),
        Drew(1, None),
        Drew(1, None),
    ]


def test_deck_lists_are_shown_when_the_game_ends():
    match = played(Match("wizard"), "deck wildfire", "deck overgrowth")
    assert match.view(0).sides[1].deck_list is None
    match.resign(0)
    assert match.view(0).sides[1].deck_list == card_set().starters[1].cards


def test_playing_a_returned_card_does_not_betray_its_twin():
    twins = [
        played(position(["whirlwind", *hand], ["wisp"]), "play whirlwind 1", "play wisp")
        for hand in (["wisp", "comet"], ["tonic", "comet"], ["comet", "wisp"])
    ]
    assert told(twins[0], 1) == told(twins[1], 1) == told(twins[2], 1)


def test_returned_and_stolen_cards_are_remembered():
    match = position(["whirlwind", "magpie"], [], ["snail"], their_hand=["snail"])
    assert side(played(match, "play whirlwind 1"), 1).known == ("snail",)
    played(match, "play magpie")
    assert (side(match, 0).known, side(match, 1).known) == (("snail",), ())


def test_an_imagined_opponent_has_varied_decks_that_hold_what_it_has_shown():
    match = played(Match("wizard", seed=2), "deck wildfire", "deck stargazer")
    player = bot("wizard", "normal", seed=1)
    while len(side(match, 1).seen) < 3:
        seat = match.to_act[0]
        match.play(seat, player.choose(match.view(seat), match.legal(seat)))
    imagined = [Match.from_view(match.view(0), seed).view(1) for seed in range(30)]
    decks = [view.sides[1].deck_list for view in imagined]
    assert all(set(side(match, 1).seen) <= set(deck) for deck in decks)
    assert 15 < decks.count(card_set().starters[3].cards) < 30
    assert len({view.hand for view in imagined}) > 20
