"""The card set is whole and fits its frames, and a bad definition is refused at load."""

import textwrap
from importlib import resources
from typing import get_args

import pytest

from game.games.wizard.cards import catalog
from game.games.wizard.cards.catalog import BadDefinition, read_card_set
from game.games.wizard.cards.definitions import Action, Aim, Keyword, Trigger
from game.games.wizard.cards.text import card_text, passages
from tests.games.wizard.positions import CARDS
from tools import wizard_cards

SOURCE = (
    resources.files("game.games.wizard.cards").joinpath("cards.toml").read_text(encoding="utf-8")
)
BODY = "cost = 2\nattack = 1\nlife = 1\n"


def with_card(fields):
    return read_card_set(f'{SOURCE}\n[cards.newt]\nrealm = "fen"\n{fields}')


def test_the_set_uses_the_whole_vocabulary():
    effects = [e for card in CARDS.all for effects in card.triggers.values() for e in effects]
    assert {effect.do for effect in effects} == set(get_args(Action))
    assert {effect.to for effect in effects} == {None, *get_args(Aim)}
    assert {trigger for card in CARDS.all for trigger in card.triggers} == set(get_args(Trigger))
    assert {word for card in CARDS.all for word in card.keywords} == set(get_args(Keyword))


def test_the_set_has_enough_cards_and_every_cost():
    assert len(CARDS.all) >= 48
    assert {card.cost for card in CARDS.all} == set(range(1, 11))


def test_each_text_fits_four_lines_of_the_enlarged_card():
    for card in CARDS.all:
        lines = [line for passage in passages(card) for line in textwrap.wrap(str(passage), 24)]
        assert 1 <= len(lines) <= 4, card.id


def test_the_card_list_in_the_docs_is_current():
    assert wizard_cards.PAGE.read_text(encoding="utf-8") == wizard_cards.page()


def test_a_new_card_takes_a_few_lines():
    newt = with_card(BODY + 'on_turn = [{ do = "heal", amount = 2, to = "both players" }]')["newt"]
    assert (newt.name, card_text(newt)) == ("Newt", "Start of your turn: heal both players by 2.")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("cost = 0\nlife = 1", r">= 1 - at `\$.cost`"),
        ("life = 1", "missing required field `cost`"),
        (BODY + "atack = 1", "unknown field `atack`"),
        (BODY + 'keywords = ["flying"]', r"'flying' - at `\$.keywords"),
        (BODY + 'on_play = [{ do = "zap" }]', r"'zap' - at `\$.on_play\[0\].do`"),
        ("cost = 1", "on_play: a spell needs an effect"),
        ("cost = 1\nattack = 2", "attack: a card without life is a spell"),
        (BODY + 'on_play = [{ do = "damage", amount = 1 }]', "on_play: damage needs `to`"),
        (BODY + 'on_play = [{ do = "change", to = "itself" }]', "change needs `attack`"),
        (BODY + 'on_turn = [{ do = "draw", amount = 1, to = "you" }]', "draw takes no `to`"),
        (BODY + 'on_play = [{ do = "destroy", to = "opponent" }]', "can't be aimed at a player"),
        (BODY + 'on_play = [{ do = "charm", to = "random creature" }]', "only an enemy"),
        (BODY + 'on_death = [{ do = "destroy", to = "chosen creature" }]', "only in on_play"),
        (BODY + 'on_death = [{ do = "return", to = "itself" }]', "only a creature on the table"),
        (BODY + 'on_play = [{ do = "summon", card = "tonic" }]', "no creature 'tonic'"),
        (BODY + 'on_play = [{ do = "conjure", amount = 11 }]', "no creature costs 11"),
        (BODY + 'on_death = [{ do = "summon", card = "newt" }]', "on_death: a death can't"),
        (BODY + 'on_death = [{ do = "revive", amount = 1 }]', "on_death: a death can't"),
        (
            BODY + 'on_play = [{ do = "destroy", to = "chosen creature" },'
            '{ do = "return", to = "chosen enemy creature" }]',
            "only one chosen target",
        ),
    ],
)
def test_a_bad_definition_names_its_card_and_field(fields, cause):
    with pytest.raises(BadDefinition, match=f"Card 'newt'.*{cause}"):
        with_card(fields)


def test_a_name_too_long_for_a_card_is_refused():
    with pytest.raises(BadDefinition, match=r"'marsh-lizard'.*length <= 11"):
        read_card_set(f'[cards.marsh-lizard]\nrealm = "fen"\n{BODY}')


def test_the_edition_follows_the_definitions_but_not_the_comments(monkeypatch):
    editions = []
    for source in (SOURCE, f"# Hello\n{SOURCE}", SOURCE.replace("cost = 10", "cost = 9")):
        monkeypatch.setattr(catalog, "_source", source.__str__)
        editions.append(catalog.edition())
    assert editions[0] == editions[1] != editions[2]
