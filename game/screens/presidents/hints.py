"""Explains what is good about a move in Presidents, for a hint."""

from game.core.cards import RANK_WORDS
from game.games.presidents.view import PresidentsView, match_wins
from game.screens.presidents.input import TWO, cards_of, ranks_of
from game.screens.presidents.text import play_name, rank_played, wild_rank


def reason(view: PresidentsView, move: str) -> str:
    cards = cards_of(move)
    if move == "pass":
        return "Pass: it costs no card, and you may play if the turn comes round."
    if view.gift_due:
        ranks = " and ".join(play_name(count, rank) for rank, count in ranks_of(cards).items())
        return f"Give {ranks}: {_gift_merit(view, cards)}."
    rank = rank_played(cards, view.options)
    return f"Play {play_name(len(cards), rank)}: {_play_merit(view, cards)}."


def _gift_merit(view: PresidentsView, cards: list[str]) -> str:
    if ranks_of(cards) == ranks_of(view.hand[: len(cards)]):
        return "you hold nothing lower"
    held = ranks_of(view.hand)
    if all(held[rank] == count for rank, count in ranks_of(cards).items()):
        return "it breaks up none of your sets"
    return "the exchange lets you choose any"


def _play_merit(view: PresidentsView, cards: list[str]) -> str:
    rank, played = rank_played(cards, view.options), ranks_of(cards)
    if len(cards) == len(view.hand):
        return "you go out"
    if rank == TWO:
        return "it wins the trick, and you lead"
    if view.top and view.top.rank == rank:
        if not match_wins(view):
            return "a match skips the next player"
        return "a match wins the trick, and you lead"
    if wild_rank(view.options) in played:
        return f"each wild three counts as {play_name(1, rank)}"
    if rank == "A":
        return "only a two or a match can take that"
    if not view.top and rank == view.hand[0][0]:
        return "a lead is your best chance to shed your lowest rank"
    if played[rank] == ranks_of(view.hand)[rank]:
        return f"that leaves no stray {RANK_WORDS[rank]} behind"
    return "it takes over the trick" if view.top else "the others must play as many, or a two"
