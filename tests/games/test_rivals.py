from dataclasses import replace

import pytest

from game import Match, bot
from game.bot_lookup import rival_bot
from game.core.habits import Habit
from game.core.player_interfaces import Bot
from game.core.rivals.cast import CAST
from game.core.rivals.rival import Rival, RivalBot
from game.games import GAMES
from game.games.wizard.cards.collection import unearned
from game.match import events_of
from tools.benchmarks.ladder.rivals import LADDERS, Estimate, Style, chained, style_shows

EVERY_RIVAL = [(game, name) for game in GAMES for name in GAMES[game].rivals]
ODD_OPTIONS = {
    "rainet": {"secret_server": True, "exits": "open", "quiet_limit": 20},
    "bob9": {"free_choice": True, "sets_to_win": 1},
    "wizard": {"strict_energy": True, "opening": "even"},
    "callbreak": {"deals": 1},
    "presidents": {"rules": "common", "rounds": 2, "players": 3},
}


class First(Bot):
    def choose(self, view, legal):
        self.seen_deadline = self.deadline
        return legal[0]

    def game_over(self, view):
        self.last_view = view


class Last(First):
    def choose(self, view, legal):
        return legal[-1]


def share_of(move, rival):
    player = RivalBot(rival, First, Last, seed=1)
    return sum(player.choose(None, ["a", "b", "c"]) == move for _ in range(1000)) / 1000


@pytest.mark.parametrize("slips", [0, 0.3, 1])
def test_slips_are_the_share_of_moves_from_the_level_below(slips):
    assert share_of("c", Rival("hard", "", "", slips=slips)) == pytest.approx(slips, abs=0.04)


def test_a_leaning_has_its_share_of_the_decisions_and_may_let_one_stand():
    leanings = {lambda decision: "b": 0.6, lambda decision: None: 1}
    assert share_of("b", Rival("hard", "", "", leanings)) == pytest.approx(0.6, abs=0.04)


def test_a_rival_that_slips_still_remembers_the_players_habits():
    player = RivalBot(Rival("hard", "", "", slips=1), First, Last, seed=1)
    player.habits = {"boosted": Habit(9, 10)}
    player.choose(None, ["a"])
    assert player.below.habits == player.level.habits == player.habits


def test_the_level_gets_the_deadline_and_sees_the_end():
    player = RivalBot(Rival("hard", "", ""), First, Last, seed=1)
    player.deadline = 5
    player.choose(None, ["a"])
    player.game_over("the end")
    assert (player.level.seen_deadline, player.level.last_view) == (5, "the end")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_ladder_rises_from_below_easy_to_expert_in_the_order_of_the_cast(game):
    names, rivals = list(game.rivals), list(game.rivals.values())
    assert names == [name for name in CAST if name in names] == list(LADDERS[game.id])
    assert len(names) == len(CAST) or game.sizes({})[1] > 2
    assert rivals[0].rating < game.ratings["easy"]
    assert (rivals[-1].level, rivals[-1].slips) == ("expert", 0)
    ratings = [rival.rating for rival in rivals]
    assert ratings == sorted(set(ratings))
    assert not set(names) & set(game.bots)


@pytest.mark.parametrize(("game", "name"), EVERY_RIVAL)
def test_every_leaning_changes_moves_and_keeps_to_the_rules(game, name):
    rival, changed = GAMES[game].rivals[name], set()

    def watched(leaning):
        def lean(decision):
            move = leaning(decision)
            if move not in (None, decision.move):
                changed.add(leaning)
            return move

        return lean

    # The leanings are what is tried here, so the quickest level will do.
    quick = replace(rival, level="easy", leanings=dict.fromkeys(map(watched, rival.leanings), 1))
    for seed in range(12):
        match = Match(game, seed, **(ODD_OPTIONS[game] if seed % 2 == 0 else {}))
        players = [bot(game, "random", seed) for _ in match.scores]
        players[seed % 2] = rival_bot(GAMES[game], quick, seed)
        for _ in range(80):
            if match.to_act:
                seat = match.to_act[0]
                match.play(seat, players[seat].choose(match.view(seat), match.legal(seat)))
        if seed and changed == set(rival.leanings):
            break
    assert changed == set(rival.leanings)


def test_each_rival_brings_its_own_deck_of_cards_that_a_newcomer_owns():
    match = Match("wizard", 1)
    view, legal = match.view(0), match.legal(0)
    decks = [bot("wizard", name, 1).choose(view, legal) for name in CAST]
    assert len({frozenset(deck[5:].split(", ")) for deck in decks}) == len(CAST)
    assert not set(decks) & set(legal)
    assert [unearned(view, deck, 0) for deck in decks] == [None] * len(CAST)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_moods_follow_from_what_a_spectator_sees(game):
    felt = set()
    for seed in range(2):
        match = Match(game.id, seed, **ODD_OPTIONS[game.id])
        player = bot(game.id, "easy", seed)
        while match.to_act:
            seat = match.to_act[0]
            match.play(seat, player.choose(match.view(seat), match.legal(seat)))
            public, *private = (
                [moods for event in events_of(match, viewer) if (moods := game.moods(event))]
                for viewer in (None, *range(len(match.scores)))
            )
            assert private == [public] * len(private)
            felt |= {mood for moods in public for mood in moods.values()}
    assert felt == {"pleased", "rattled"}


def test_a_rival_that_is_not_on_a_games_ladder_is_refused_with_those_that_are():
    with pytest.raises(ValueError, match=r"Unknown bot 'jinx'.* pip, tuck"):
        bot("callbreak", "jinx")


def test_a_style_shows_only_if_the_intervals_lie_apart_on_its_side():
    high, near, low = Estimate(5, 4, 6), Estimate(3.5, 2.5, 4.5), Estimate(2, 1, 3)
    more, fewer = Style("", ""), Style("", "", is_higher=False)
    assert style_shows(more, high, low)
    assert style_shows(fewer, low, high)
    assert not style_shows(more, high, near)
    assert not style_shows(fewer, high, low)


def test_the_steps_add_up_to_ratings_that_never_pass_the_strongest_level():
    assert chained([100, 200, 300, 100], 900, 2000) == [600, 700, 900, 1200, 1300]
    assert chained([100, 200, 300, 100], 900, 1100) == [600, 700, 900, 1050, 1100]
