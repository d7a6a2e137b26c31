"""What holds of every step of random duels between random decks."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game import Match
from game.games.wizard import view as told
from game.games.wizard.apply_event import apply_event
from game.match import events_of, rules_of
from tests.games.wizard.positions import CARDS, random_duel

DUELS = 60
LONGEST_CHAIN = 300

HAS_A_TARGET = (told.Played, told.Attacked, told.Damaged, told.Healed, told.ShieldPopped)


@pytest.fixture(scope="module")
def steps():
    """Each move of each duel, as (view before, events, view after), for one viewer in turn."""
    found = []
    for seed in range(DUELS):
        viewer, before = (0, 1, None)[seed % 3], None
        for match in random_duel(seed):
            view = match.view(viewer)
            if before:
                found.append((before, events_of(match, viewer), view))
            before = view
    return found


def moments(steps):
    """Each event, with the view just before it."""
    for view, events, final in steps:
        for event in events:
            yield view, event
            view = apply_event(view, event, final)


def living(view):
    return {c.id for side in view.sides for c in side.creatures if c.life > 0}


def test_the_duels_play_every_card_and_show_every_event(steps):
    events = [event for _, events, _ in steps for event in events]
    assert {type(event) for event in events} == set(told.EVENTS)
    assert {event.card for event in events if isinstance(event, told.Played)} == set(CARDS.by_id)


def test_each_card_of_both_decks_is_in_exactly_one_place():
    for seed in range(DUELS):
        for match in random_duel(seed):
            rules, found = rules_of(match), Counter()
            for wizard in rules.duel.wizards:
                bodies = [creature.card for creature in wizard.table if not creature.summoned]
                found.update(c.id for c in wizard.deck + wizard.hand + wizard.discard + bodies)
                assert len(wizard.table) <= 7
            assert found == Counter(rules.deck_lists[0] + rules.deck_lists[1])


def test_nothing_at_zero_life_acts_or_is_chosen(steps):
    for view, event in moments(steps):
        involved = []
        if isinstance(event, HAS_A_TARGET) and event.target:
            involved.append(event.target.creature)
        if isinstance(event, told.Attacked):
            involved.append(event.attacker.creature)
        if isinstance(event, told.Triggered) and event.trigger != "on_death":
            involved.append(event.source.creature)
        if isinstance(event, told.Changed | told.Returned | told.Charmed):
            involved.append(event.creature.id)
        assert set(involved) - {None} <= living(view), event


def test_the_dead_are_gone_before_the_next_trigger_or_move(steps):
    settled = [view for view, event in moments(steps) if isinstance(event, told.Triggered)]
    for view in settled + [view for _, _, view in steps]:
        assert all(creature.life > 0 for side in view.sides for creature in side.creatures)


def test_nothing_resolves_after_a_loss(steps):
    late = [event for view, event in moments(steps) if min(view.life) <= 0]
    assert sum(isinstance(event, told.DuelEnded) for event in late) == DUELS
    for view, event in moments(steps):
        if min(view.life) <= 0 and not isinstance(event, told.DuelEnded):
            # One effect may strike both players, at the same moment.
            assert isinstance(event, told.Damaged)
            assert event.target == told.Spot(view.active)


def test_every_chain_ends(steps):
    assert max(len(events) for _, events, _ in steps) < LONGEST_CHAIN


def test_events_alone_take_a_view_to_the_next_one(steps):
    for view, events, real in steps:
        for event in events:
            view = apply_event(view, event, real)
        if real.over:
            pairs = zip(view.sides, real.sides, strict=True)
            view = replace(view, sides=tuple(replace(a, deck_list=b.deck_list) for a, b in pairs))
        assert replace(view, to_act=real.to_act, scores=real.scores) == real


def test_any_view_can_be_imagined_with_legal_decks(steps):
    for number, (_, _, view) in enumerate(steps[::9]):
        imagined = Match.from_view(view, seed=number)
        assert imagined.view(view.seat) == view
        for deck in filter(None, rules_of(imagined).deck_lists):
            assert len(deck) == 20
            assert max(Counter(deck).values()) <= 2


def test_duels_with_custom_decks_replay_from_their_records():
    for seed in range(10):
        *_, match = random_duel(seed)
        assert Match.from_record(match.record()).view(0) == match.view(0)
