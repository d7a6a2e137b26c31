"""Finds what a move of Presidents wins or loses, whoever holds the cards that are still out."""

from collections.abc import Iterator

from game.coach import Coach, Fact
from game.core.cards import plural
from game.games.presidents.bots.forced_wins import is_forced_win
from game.games.presidents.hidden_cards import own_hand, unseen_cards
from game.games.presidents.moves import PASS, Play, play_of, plays, top_of
from game.games.presidents.packed_hands import RANKS, TWO, WILD, Hand, counts_of, pack_of
from game.games.presidents.view import PresidentsView, match_wins, next_holder
from game.screens.base.game_ui import counted
from game.screens.presidents.input import cards_of
from game.screens.presidents.text import cards_name, each_rank, ordinal, play_name, rank_played


class PresidentsCoach(Coach[PresidentsView]):
    def facts(self, view: PresidentsView, move: str) -> Iterator[Fact]:
        cards = pack_of(view.options).hand_of(cards_of(move))
        if view.gift_due:
            return _gift_facts(view, cards)
        return _play_facts(view, play_of(cards)) if cards else _pass_facts(view)

    def order(self, view: PresidentsView, move: str) -> str:
        verb = "Give" if view.gift_due else "Play"
        return "Pass" if move == "pass" else f"{verb} {_cards_in(view, move)}"

    def name(self, view: PresidentsView, move: str) -> str:
        verb = "giving" if view.gift_due else "playing"
        return "passing" if move == "pass" else f"{verb} {_cards_in(view, move)}"

    def when(self, view: PresidentsView) -> str:
        stage = "exchange" if view.gift_due else f"trick {len(view.tricks) + 1}"
        return f"Round {view.round}, {stage}"


def _cards_in(view: PresidentsView, move: str) -> str:
    cards = cards_of(move)
    return (
        each_rank(cards) if view.gift_due else cards_name(cards, rank_played(cards, view.options))
    )


def _play_facts(view: PresidentsView, play: Play) -> Iterator[Fact]:
    if play.cards == own_hand(view):
        place = len(view.out) + 1
        yield Fact("goes out", 60, f"takes you out {ordinal(place)}", place)
    elif is_forced_win(view, play):
        yield Fact("out next", 50, "starts a sure way to be the next one out")
    else:
        yield from _control(view, play)
        yield from _shape(view, play)


def _control(view: PresidentsView, play: Play) -> Iterator[Fact]:
    """Says who gets the lead, and whether a player who holds one card can go out."""
    seat, top = view.to_act[0], top_of(view)
    is_match = top is not None and play.rank == top.rank
    sizes = [size for other, size in enumerate(view.hand_sizes) if size and other != seat]
    answers = [
        answer
        for answer in plays(unseen_cards(view), play)
        if answer is not PASS and answer.count <= max(sizes)
    ]
    lead, weight = "so you lead", 12
    if 1 in sizes and top:
        lead, weight = "before a player with one card can go out", 25
    if play.rank == TWO or (is_match and match_wins(view)):
        yield Fact("wins the trick", weight, f"wins the trick at once, {lead}")
    elif not answers:
        yield Fact("unbeatable", weight, "can't be beaten by the cards still out, so you lead next")
    elif is_match:
        yield Fact("skips", 8, "is a match, so the next player loses a turn")
    elif 1 in sizes and not top and play.count > 1:
        yield Fact("blocks", 20, "shuts out a player with one card, unless that is a two")
    elif view.hand_sizes[next_holder(view, seat)] == play.count == 1:
        words = "may let the next player go out with their last card"
        yield Fact("may let out", -10 - len(answers), words)


def _shape(view: PresidentsView, play: Play) -> Iterator[Fact]:
    """Says what the play does to the hand."""
    held, left = counts_of(own_hand(view)), counts_of(own_hand(view) - play.cards)
    if play.rank == TWO:
        yield Fact("spends a two", -13, "spends a two, which could win a later trick")
    elif play.wilds:
        words = f"spends {counted(play.wilds, 'wild three')}"
        yield Fact("spends a wild", -5 - 3 * play.wilds, words, play.wilds)
    elif left[play.rank]:
        words = f"breaks up your {play_name(held[play.rank], RANKS[play.rank])}"
        yield Fact("breaks a set", -9, words, RANKS[play.rank])
    elif not any(held[: play.rank]):
        yield Fact("sheds lowest", 14, "gets rid of your lowest rank, the hardest to play later")
    elif view.top and play == next(iter(_clean_plays(view)), None):
        yield Fact("cheapest", 7, "is your lowest play here that breaks up no set")


def _pass_facts(view: PresidentsView) -> Iterator[Fact]:
    if len(plays(own_hand(view), top_of(view))) == 1:
        return
    if not (clean := _clean_plays(view)):
        best = "a two" if view.options.is_common else "a two or a three"
        yield Fact("keeps", 10, f"saves you from breaking up a set, or spending {best}")
    elif all(play.rank >= RANKS.index("K") for play in clean):
        rank = RANKS[clean[0].rank]
        high = plural(rank) if clean[0].count > 1 else play_name(1, rank).split()[-1]
        yield Fact("keeps high", 4, f"keeps your {high} for a later trick", rank)


def _gift_facts(view: PresidentsView, cards: Hand) -> Iterator[Fact]:
    given, left = counts_of(cards), counts_of(own_hand(view) - cards)
    ranks = [rank for rank, count in enumerate(given) if count]
    if ranks[-1] >= WILD:
        best = "a two" if ranks[-1] == TWO else "a wild three"
        yield Fact("gives the best", -20, f"hands them {best}", RANKS[ranks[-1]])
    elif split := [rank for rank in ranks if left[rank]]:
        name = RANKS[split[0]]
        yield Fact("breaks a set", -9, f"breaks up your {plural(name)}", name)
    elif not any(left[: ranks[-1]]):
        yield Fact("gives lowest", 14, "rids you of your lowest cards, and breaks up no set")
    else:
        words = f"leaves you {counted(len(ranks), 'rank')} fewer to get rid of, and every set whole"
        yield Fact("gives whole", 4 * len(ranks), words, len(ranks))


def _clean_plays(view: PresidentsView) -> list[Play]:
    """Returns the plays that break no set and spend no two or wild three, the lowest first."""
    hand = own_hand(view)
    held = counts_of(hand)
    return [
        play
        for play in plays(hand, top_of(view))
        if play is not PASS and play.rank != TWO and not play.wilds
        if play.count == held[play.rank]
    ]
