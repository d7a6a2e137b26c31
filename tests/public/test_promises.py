"""Nothing in promised.txt is ever removed or renamed. Add to that file, and take nothing out."""

from pathlib import Path

import pytest

import game
from tests.public.surface import public, surface
from tools.environment import ROOT

LINES = Path(__file__).with_name("promised.txt").read_text(encoding="utf-8").splitlines()
PROMISED = {
    owner: set(names.split(", ")) for owner, names in (line.split(": ") for line in LINES if line)
}


@pytest.fixture(scope="module")
def today():
    return {owner: set(names) for owner, names in surface().items()}


def test_all_that_was_promised_is_still_there(today):
    lost = {owner: names - today.get(owner, set()) for owner, names in PROMISED.items()}
    assert {owner: names for owner, names in lost.items() if names} == {}


@pytest.mark.parametrize("owner", ["game", "Match", "report", "report.bots", "BotError"])
def test_nothing_becomes_public_by_accident_or_without_a_word_in_the_manual(today, owner):
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8").replace("`Match.", "`")
    assert today[owner] == PROMISED[owner]
    assert {name for name in PROMISED[owner] if f"`{name}" not in page} == set()


def test_completion_offers_only_the_public_names():
    assert public(game) == sorted(game.__all__)
