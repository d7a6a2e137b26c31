"""Leaves out the moves that throw something away for nothing, before a bot chooses."""

from game.games.presidents.hidden_cards import own_hand
from game.games.presidents.moves import PASS, Give, Move, Play, gives, plays, top_of
from game.games.presidents.packed_hands import ACE, TWO, Hand, by_rank, ranks_in
from game.games.presidents.view import PresidentsView, match_wins


def sensible_moves(view: PresidentsView) -> list[Move]:
    """Returns the legal moves in their order, less those that another move plainly betters."""
    hand = own_hand(view)
    if view.gift_due:
        gifts = gives(hand, view.gift_due.count)
        fewest = _best_cards_in(gifts[0])
        return [gift for gift in gifts if _best_cards_in(gift) == fewest]
    top = top_of(view)
    legal = plays(hand, top)
    wasteful = [
        play for play in legal if _wastes_a_three(play, hand) or _leads_a_two_early(play, hand, top)
    ]
    if match := winning_match(view):
        wasteful += [play for play in legal if play.rank == TWO]
        if is_whole(match, hand):
            wasteful.append(PASS)
    return [play for play in legal if play not in wasteful]


def winning_match(view: PresidentsView) -> Play | None:
    """Returns the seat's match of the top play, if it has one and that wins the trick."""
    if not (top := top_of(view)) or not match_wins(view):
        return None
    lowest = plays(own_hand(view), top)[0]
    return lowest if lowest is not PASS and lowest.rank == top.rank else None


def sets_in(hand: Hand) -> int:
    """Counts a hand's ranks, without twos, which win the lead back, or wild threes."""
    return ACE + 1 - by_rank(hand).count(0, 0, ACE + 1)


def is_whole(play: Play, hand: Hand) -> bool:
    """Returns whether a play leaves none of its rank behind."""
    return not by_rank(hand - play.cards)[play.rank]


def _leads_a_two_early(play: Play, hand: Hand, top: Play | None) -> bool:
    """Returns whether a two is led that could still be used to win the lead back."""
    return top is None and play.rank == TWO and sets_in(hand) > 1


def _wastes_a_three(play: Play, hand: Hand) -> bool:
    """Returns whether a three stands in for a card, below an ace, that stays in the hand."""
    return play.wilds > 0 and play.rank < ACE and not is_whole(play, hand)


def _best_cards_in(gift: Give) -> int:
    return sum(rank > ACE for rank in ranks_in(gift.cards))
