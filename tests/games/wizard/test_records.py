"""A record outlives changes to the card set."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from game import Match, bot
from game.core.errors import BadRecord
from game.games.wizard.cards.deck_move import Bring
from game.games.wizard.cards.definitions import CardSet
from game.games.wizard.cards.text import card_text
from game.match import events_of, replay
from game.record import cut_record, read_record
from tests.games.wizard.positions import CARDS, FIRST_CARDS, FIRST_RELEASE, played


@pytest.fixture
def rebalance(monkeypatch):
    """Installs a later set: other costs and figures, no effects, fewer cards, other starters."""
    cards = [replace(card, cost=4, attack=1, life=9, on_play=()) for card in CARDS.all[::-2]]
    starter = replace(CARDS.starters[0], pairs=tuple(card.id for card in cards[:10]), singles=())
    later = CardSet(tuple(cards), (starter,))
    return lambda: monkeypatch.setattr("game.games.wizard.rules.card_set", lambda: later)


def duel_with_a_random_summon():
    others = Random(1).sample([card.id for card in CARDS.all if card.id != "cauldron"], 9)
    deck = Bring(tuple(sorted(["cauldron", *others] * 2)))
    for seed in range(20):
        match = played(Match("wizard", seed=seed), str(deck), "deck wildfire")
        match.run([bot("wizard", "easy", seed=seat) for seat in (0, 1)])
        if "play cauldron" in match.record():
            return match
    raise AssertionError("No duel used the cauldron.")


def story(record):
    return [(match.view(0), events_of(match, 0)) for match in replay(record)]


def test_a_record_replays_alike_after_the_set_is_rebalanced(rebalance):
    record = duel_with_a_random_summon().record()
    before = story(record)
    rebalance()
    assert Match("wizard").view(0).cards != CARDS
    assert story(record) == before
    assert Match.from_record(record).record() == record


def test_an_old_view_shows_the_old_cards_and_can_be_played_from(rebalance):
    record = played(Match("wizard", seed=1), "deck wildfire", "deck stargazer").record()
    rebalance()
    view = Match.from_record(record).view(0)
    drake = view.cards["sky-drake"]
    assert (drake.cost, drake.attack, drake.life) == (4, 4, 3)
    assert card_text(drake) == "When played: deal 2 damage to a chosen enemy creature."
    imagined = Match.from_view(view, seed=1)
    assert imagined.view(0) == view
    imagined.run([bot("wizard", "normal", seed=seat) for seat in (0, 1)])
    assert Match.from_record(imagined.record()).winners == imagined.winners != ()


@pytest.mark.parametrize(
    ("appendix", "cause"),
    [
        (None, "Expected `object`"),
        ({"all": [], "starters": []}, "needs a starter deck"),
        ({"all": [{"id": "dud", "realm": "sky", "cost": 1}], "starters": []}, "'dud', on_play"),
        ({"all": [], "starters": [{"id": "a", "plan": "", "pairs": ["b"]}]}, "no card called 'b'"),
    ],
)
def test_damaged_definitions_are_refused(appendix, cause):
    record = json.loads(Match("wizard").record()) | {"appendix": appendix}
    with pytest.raises(BadRecord, match=f"card definitions are damaged.*{cause}"):
        Match.from_record(json.dumps(record))


def test_a_duel_of_the_first_release_goes_on_with_its_own_cards_from_any_move():
    record = (FIRST_RELEASE / "wizard.json").read_text()
    whole, actions = Match.from_record(record), read_record(record).actions
    assert whole.view(None).cards["mummy"].life == 6 != CARDS["mummy"].life
    for done in range(0, len(actions), 10):
        match = Match.from_record(cut_record(record, done))
        match.run([bot("wizard", "easy", seed=seat) for seat in (0, 1)])
        view = Match.from_record(match.record()).view(0)
        assert (view, view.cards, view.options.opening) == (match.view(0), FIRST_CARDS, "original")
