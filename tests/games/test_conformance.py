"""What holds of every listed game, with every option."""

import copy
from itertools import islice
from random import Random

import msgspec
import pytest

from game import IllegalMove, Match, bot
from game.core.views import Resigned
from game.games import GAMES
from game.match import events_of
from tests.games.playing import VARIANTS, everything, positions, random_move, variant_id, viewers

TWIN_TRIES = 8
MOVE_BOUND = 50_000
JUNK = [
    "",
    " ",
    "resign",
    "nonsense",
    "pass pass",
    "e9-e10",
    "bid 99",
    "\x00",
    "é" * 50,
    "9" * 1999,
]

every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=variant_id)


def sample(variant, seed, every=17, most=14):
    """A spread of unfinished positions. Each is a copy, to be changed at will."""
    going = (match for match in positions(*variant, seed, every) if match.to_act)
    return map(copy.deepcopy, islice(going, most))


def attempt(match, seat, move):
    """The match after a move, or the reason that it was refused."""
    after = copy.deepcopy(match)
    try:
        after.play(seat, move)
    except IllegalMove as error:
        return str(error)
    return after


@every_variant
def test_games_end_with_the_highest_scores_winning(variant):
    for seed in range(3):
        for played, match in enumerate(positions(*variant, seed)):
            assert played < MOVE_BOUND
            assert list(match.to_act) == sorted(set(match.to_act))
            assert bool(match.winners) != bool(match.to_act)
        best = max(match.scores)
        assert match.winners == tuple(s for s, score in enumerate(match.scores) if score == best)


@every_variant
def test_only_seats_that_owe_a_move_have_legal_moves(variant):
    for match in positions(*variant, seed=1, every=5):
        for seat in range(len(match.scores)):
            legal = match.legal(seat)
            assert bool(legal) == (seat in match.to_act)
            assert len(set(legal)) == len(legal)


@every_variant
def test_each_legal_move_plays_in_any_case_and_spacing(variant):
    for match in sample(variant, seed=2, most=4):
        for seat in match.to_act:
            for move in match.legal(seat):
                after = attempt(match, seat, f"  {move.swapcase().replace(' ', '  ')} ")
                assert isinstance(after, Match), (move, after)
                assert move in after.record()


@every_variant
def test_an_illegal_move_changes_nothing(variant):
    seen_elsewhere = set(JUNK)
    for match in sample(variant, seed=3):
        before = everything(match), match.record(), events_of(match, None)
        for seat in range(len(match.scores)):
            for move in sorted(seen_elsewhere - set(match.legal(seat))):
                if seat in match.to_act and move not in JUNK and not _refused(match, seat, move):
                    continue  # A game may take more spellings than it lists.
                with pytest.raises(IllegalMove, match=r"\w"):
                    match.play(seat, move)
            seen_elsewhere.update(match.legal(seat)[::25])
        assert (everything(match), match.record(), events_of(match, None)) == before


def _refused(match, seat, move):
    return isinstance(attempt(match, seat, move), str)


@every_variant
def test_a_record_replays_to_the_same_views_and_plays_on_the_same(variant):
    for match in sample(variant, seed=4, every=41, most=5):
        again, rng = Match.from_record(match.record()), Random(0)
        assert everything(again) == everything(match)
        for _ in range(60):
            if match.to_act:
                move = random_move(match, rng)
                match.play(*move)
                again.play(*move)
        assert everything(again) == everything(match)
        assert again.record() == match.record()


@every_variant
def test_from_view_gives_back_the_view_and_its_legal_moves(variant):
    for number, match in enumerate(positions(*variant, seed=5, every=7)):
        for viewer in viewers(match):
            imagined = Match.from_view(match.view(viewer), seed=number)
            assert imagined.view(viewer) == match.view(viewer)
            if viewer is not None:
                assert imagined.legal(viewer) == match.legal(viewer)


@every_variant
def test_an_imagined_match_plays_on_and_has_a_record(variant):
    for match in sample(variant, seed=6, most=4):
        imagined, rng = Match.from_view(match.view(0), seed=1), Random(1)
        for _ in range(80):
            if imagined.to_act:
                imagined.play(*random_move(imagined, rng))
        assert everything(Match.from_record(imagined.record())) == everything(imagined)


@every_variant
def test_resigning_ends_the_game_with_that_seat_last(variant):
    for number, match in enumerate(sample(variant, seed=7, most=6)):
        seat = number % len(match.scores)
        match.resign(seat)
        others = {s: score for s, score in enumerate(match.scores) if s != seat}
        assert match.to_act == ()
        assert match.winners == tuple(s for s in others if others[s] == max(others.values()))
        assert events_of(match, None) == (Resigned(seat),)
        assert everything(Match.from_record(match.record())) == everything(match)
        assert Match.from_view(match.view(0)).view(0) == match.view(0)
        with pytest.raises(IllegalMove, match="over"):
            match.resign(seat)


@every_variant
def test_unknown_cards_change_nothing_that_a_seat_is_told(variant):
    """Twins differ only in what one seat can't see. It must not be able to tell them apart."""
    twins_that_differ = moves_compared = 0
    rng = Random(8)
    for match in sample(variant, seed=8, every=11):
        for viewer in viewers(match)[-3:]:
            for _ in range(TWIN_TRIES):  # With little hidden, a guess may well be right.
                twin = Match.from_view(match.view(viewer), seed=rng.getrandbits(32))
                if everything(twin) != everything(match):
                    twins_that_differ += 1
                    break
            assert twin.view(viewer) == match.view(viewer)
            seat, move = random_move(match, rng)
            if viewer in match.to_act:
                for wrong in match.legal(seat)[::20] + JUNK:
                    ours, theirs = attempt(match, viewer, wrong), attempt(twin, viewer, wrong)
                    assert ours == theirs or (isinstance(ours, Match) and isinstance(theirs, Match))
            ours = attempt(match, seat, move)
            for other in [move, *rng.choices(twin.legal(seat), k=2)]:
                theirs = attempt(twin, seat, other)
                if isinstance(theirs, Match) and theirs.view(viewer) == ours.view(viewer):
                    assert events_of(theirs, viewer) == events_of(ours, viewer)
                    moves_compared += 1
    assert twins_that_differ
    assert moves_compared


@every_variant
def test_views_and_events_are_frozen_and_survive_the_wire(variant):
    game = GAMES[variant[0]]
    for match in positions(*variant, seed=9, every=3):
        view = match.view(0)
        assert hash(view) == hash(msgspec.json.decode(msgspec.json.encode(view), type=game.view))
        for event in events_of(match, 0):
            assert type(event) in game.events
            assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event


@every_variant
def test_one_seed_gives_one_game(variant):
    first, second, other = (list(positions(*variant, seed))[-1] for seed in (1, 1, 2))
    assert first.record() == second.record() != other.record()


@pytest.mark.parametrize(
    ("game", "name"), [(game.id, name) for game in GAMES.values() for name in game.bots]
)
def test_a_seeded_bot_repeats_its_legal_move(game, name):
    for match in sample((game, {}), seed=10, most=5):
        seat = match.to_act[0]
        view, legal = match.view(seat), match.legal(seat)
        move = bot(game, name, seed=1).choose(view, legal)
        # Of Wizard Poker's decks, only the starters are listed.
        assert move in legal or move.startswith("deck ")
        Match.from_record(match.record()).play(seat, move)
        assert move == bot(game, name, seed=1).choose(view, legal)
