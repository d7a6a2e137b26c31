"""Checks each kind of reason that Callbreak's coach gives against the position."""

from itertools import chain
from statistics import fmean

from game import Match, bot
from game.core.cards import RANKS
from game.games.callbreak.deal_in_play import score
from game.screens.callbreak.hints import CallbreakCoach
from tests.screens.claims import after, check_facts, deals, games

COACH = CallbreakCoach()


def rank(card):
    return RANKS.index(card[0])


def trick_winners(match, card):
    """Whoever can take the trick after this card, by any legal play."""
    later = after(match, card)
    view = later.view(None)
    if view.trick is None:
        return {view.tricks[-1].winner if view.tricks else None}
    replies = later.legal(later.to_act[0])
    best = max(replies, key=lambda reply: (reply[1] == view.trump, rank(reply)))
    return trick_winners(later, best)


def is_sure(match, seat, card):
    return all(trick_winners(deal, card) == {seat} for deal in deals(match, 2))


def is_winning(match, seat, card):
    view = after(match, card).view(seat)
    return (view.trick or view.tricks[-1]).winner == seat


def suit_mates(cards, card):
    return [other for other in cards if other[1] == card[1]]


def is_lowest(cards, card):
    return card == min(suit_mates(cards, card), key=rank)


def later_hands(match, seat):
    trick = match.view(seat).trick
    return [
        match.view((seat + n) % 4).hand for n in range(1, 4 - len(trick.cards if trick else ()))
    ]


def takes(match, seat, card, fact):
    view = match.view(seat)
    makes_bid = view.won[seat] + 1 == view.bids[seat]
    lower = [other for other in suit_mates(match.legal(seat), card) if rank(other) < rank(card)]
    is_cheapest = not any(
        ("takes", 20) <= f[:2] < ("takes", 22) for c in lower for f in COACH.facts(view, c)
    )
    return (
        is_sure(match, seat, card)
        and ("makes your bid" in fact.words) == makes_bid
        and (is_cheapest or "lowest" not in fact.words)
    )


def highest(match, seat, card, fact):
    view = match.view(seat)
    tricks = [trick.cards for trick in (*view.tricks, view.trick) if trick]
    of_suit = [cards for cards in tricks if cards[0][1] == card[1]]
    held = [other for s in range(4) if s != seat for other in suit_mates(match.view(s).hand, card)]
    return all(rank(other) < rank(card) for other in held) and all(
        other[1] == card[1] for cards in of_suit for other in cards
    )


def someone_later_has_none(match, seat, card, fact):
    return all(
        any(not suit_mates(hand, card) for hand in later_hands(deal, seat)) for deal in deals(match)
    )


def longest(match, seat):
    hand = match.view(seat).hand
    return max(len(suit_mates(hand, card)) for card in hand)


def has_odds(match, seat, move, fact):
    """The odds themselves are checked over many deals, below."""
    return 0 <= fact.about[1] <= 1


def last_bid(match, seat, move, fact):
    """The bid that is called too low loses, even with every trick that nobody has bid."""
    view = match.view(seat)
    made = [bid for bid in view.bids if bid]
    assert view.scores == (0, 0, 0, 0)

    def can_win(bid):
        return score(bid, 13 - sum(made), view.options.standard) >= 10 * max(made)

    return not can_win(fact.about) and can_win(int(move[4:])) == (fact.weight > 0)


CHECKS = {
    "last bid": last_bid,
    "takes": takes,
    "overpays": lambda m, s, card, f: rank(f.about) < rank(card) and is_sure(m, s, f.about),
    "wastes": lambda m, s, card, f: (
        not is_winning(m, s, card) and f.about in m.legal(s) and rank(f.about) < rank(card)
    ),
    "throws low": lambda m, s, card, f: (
        is_lowest(m.view(s).hand, card) and not any(is_winning(m, s, c) for c in m.legal(s))
    ),
    "highest": highest,
    "may be trumped": someone_later_has_none,
    "draws a trump": lambda m, s, card, f: (
        is_lowest(m.view(s).hand, card) and someone_later_has_none(m, s, card, f)
    ),
    "may be beaten": lambda m, s, card, f: (
        rank(f.about) > rank(card)
        and any(f.about in hand for deal in deals(m, 15) for hand in later_hands(deal, s))
    ),
    "beats cheaply": lambda m, s, card, f: is_winning(m, s, card) and is_lowest(m.legal(s), card),
    "voids": lambda m, s, card, f: (
        suit_mates(m.view(s).hand, card) == [card]
        and any(other[1] == m.view(s).trump for other in after(m, card).view(s).hand)
    ),
    "short suit": lambda m, s, move, f: (
        len(suit_mates(m.view(s).hand, f"A{f.about}")) < longest(m, s)
    ),
    "too short": lambda m, s, move, f: f.about == longest(m, s),
    "bid": has_odds,
    "call": has_odds,
    "too rash": has_odds,
}


def test_every_kind_of_fact_holds_in_play():
    played = chain(
        games("callbreak", [1, 2], slips=0.05, deals=1),
        games("callbreak", [3], deals=1, rules="standard"),
    )
    check_facts(COACH, played, CHECKS, each=8)


def test_the_odds_of_bids_are_borne_out_by_play():
    foretold, made = [], []
    for seed in range(12):
        match, player = (
            Match("callbreak", seed, deals=1, rules="standard"),
            bot("callbreak", "normal", 1),
        )
        claims = {}
        while match.to_act:
            seat = match.to_act[0]
            view = match.view(seat)
            if view.phase == "bid":
                claims[seat] = {next(COACH.facts(view, f"bid {n}")).about for n in range(1, 7)}
            match.play(seat, player.choose(view, match.legal(seat)))
        for seat, odds in claims.items():
            foretold += [chance for _, chance in odds]
            made += [match.view(0).won[seat] >= tricks for tricks, _ in odds]
    for is_likely in (True, False):
        pairs = [(p, m) for p, m in zip(foretold, made, strict=True) if (p > 0.5) == is_likely]
        assert abs(fmean(p - m for p, m in pairs)) < 0.15


def test_the_top_card_of_a_suit_that_is_being_trumped_is_never_praised():
    seen = 0
    for match in games("callbreak", range(4), slips=0, deals=1, rules="standard"):
        view = match.view(match.to_act[0])
        if view.phase == "play" and not view.trick:
            for card in view.hand:
                kinds = {fact.kind for fact in COACH.facts(view, card)}
                was_trumped = any(
                    trick.cards[0][1] == card[1] != trick.winning_card[1] for trick in view.tricks
                )
                seen += was_trumped and "may be trumped" in kinds
                assert not (was_trumped and "highest" in kinds)
    assert seen
