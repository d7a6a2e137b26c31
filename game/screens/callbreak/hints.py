"""Finds what a move of Callbreak wins or loses, from all that the play so far has proved."""

from collections.abc import Iterator
from functools import lru_cache

from game.coach import Coach, Fact, percent
from game.core.cards import (
    CARDS,
    NAMES,
    OF_SUIT,
    SUIT_WORDS,
    SUITS,
    Card,
    Cards,
    each,
    in_words,
    named,
)
from game.games.callbreak.bots.strong import ExpertBot
from game.games.callbreak.deal_in_play import LEAST_EARLY_PROMISE, LEAST_LATE_PROMISE, TENTHS, score
from game.games.callbreak.hidden_cards import KnownCards
from game.games.callbreak.position import BEATERS, PLAYERS, SUIT_MATES, TRICKS, playable
from game.games.callbreak.view import USUAL_DEALS, CallbreakView
from game.screens.base.game_ui import counted

CLOSE_BIDS = 0.6
"""A bid that is expected to score within so many points of the best is a fair one."""
LIKELY = 0.5


class CallbreakCoach(Coach[CallbreakView]):
    def facts(self, view: CallbreakView, move: str) -> Iterator[Fact]:
        match move.split():
            case ["bid", tricks]:
                yield _bid_fact(view, int(tricks))
                yield from _last_bid_facts(view, int(tricks))
            case ["trump", suit, promise]:
                yield from _call_facts(view, suit, int(promise))
            case ["pass"]:
                yield from _pass_facts(view)
            case [card] if card in CARDS:
                yield from _Play(view).facts(CARDS[card])

    def order(self, view: CallbreakView, move: str) -> str:
        match move.split():
            case ["trump", suit, promise]:
                return f"Call {SUIT_WORDS[suit]} and promise {promise}"
            case ["again"]:
                return "Play again"
            case [card] if card in CARDS:
                return f"{'Play' if view.trick else 'Lead'} the {in_words(card)}"
        return move.capitalize()

    def name(self, view: CallbreakView, move: str) -> str:
        match move.split():
            case ["trump", suit, promise]:
                return f"calling {promise} in {SUIT_WORDS[suit]}"
            case ["bid", tricks]:
                return f"a bid of {tricks}"
            case [card] if card in CARDS:
                return f"the {in_words(card)}"
        return {"pass": "passing", "again": "playing again", "stop": "stopping"}[move]

    def remark(self, view: CallbreakView, move: str) -> str:
        if view.phase == "again":
            return "Every deal adds to the totals, and you may stop when you like."
        if view.phase == "bid":
            odds = percent(_forecast(view)[1][int(move.split()[1])])
            return f"It has about {odds} odds. The expert bids to win the game, not just the deal."
        return super().remark(view, move)

    def when(self, view: CallbreakView) -> str:
        stage = f"trick {len(view.tricks) + 1}" if view.phase == "play" else view.phase
        return f"Deal {view.deal}, {'scored' if view.phase == 'again' else stage}"


def held(view: CallbreakView, suit: str) -> int:
    return sum(card[1] == suit for card in view.hand)


def beats(view: CallbreakView, card: str) -> bool:
    """Says whether a card would be winning the trick, as any lead is."""
    if view.trick is None:
        return True
    beaters = BEATERS[SUITS.index(view.trump)][CARDS[view.trick.winning_card]]
    return bool(beaters >> CARDS[card] & 1)


class _Play:
    """Holds what the seat knows as it plays to a trick."""

    def __init__(self, view: CallbreakView) -> None:
        self.view, self.seat = view, view.to_act[0]
        self.known, self.hand = KnownCards(view), named(view.hand)
        self.trump = SUITS.index(view.trump)
        on_table = len(view.trick.cards) if view.trick else 0
        self.later = [(self.seat + turn) % PLAYERS for turn in range(1, PLAYERS - on_table)]
        self.legal = self.hand
        if trick := view.trick:
            beaters = BEATERS[self.trump][CARDS[trick.winning_card]]
            self.legal = playable(self.hand, SUIT_MATES[CARDS[trick.cards[0]]], beaters)

    def facts(self, card: Card) -> Iterator[Fact]:
        view, suit = self.view, SUIT_WORDS[NAMES[card][1]]
        lower = [other for other in each(self.legal & SUIT_MATES[card]) if other < card]
        if not beats(view, NAMES[card]):
            yield from self._thrown(card, lower)
        elif self._is_sure(card):
            yield from self._taken(card, [other for other in lower if self._is_sure(other)])
        else:
            yield from self._contested(card, lower)
        is_last = self.hand & SUIT_MATES[card] == 1 << card and NAMES[card][1] != view.trump
        may_come_again = self.known.unseen & SUIT_MATES[card] and len(view.hand) > 2
        if is_last and may_come_again and held(view, view.trump) and self._needs:
            yield Fact("voids", 8, f"is your last {suit[:-1]}, so you can trump {suit} later")

    @property
    def _needs(self) -> int:
        """Returns how many more tricks make the bid. A seat without one wants them all."""
        bid = self.view.bids[self.seat]
        return TRICKS if bid is None else max(0, bid - self.view.won[self.seat])

    def _thrown(self, card: Card, lower: list[Card]) -> Iterator[Fact]:
        suit = SUIT_WORDS[NAMES[card][1]]
        if lower and self._differ(lower[0], card):
            words = f"can't win this trick, and the {in_words(NAMES[lower[0]])} would do"
            yield Fact("wastes", -6 - card + lower[0], words, NAMES[lower[0]])
        elif not lower and self.hand & SUIT_MATES[card] != 1 << card:
            yield Fact("throws low", 5, f"is your lowest {suit[:-1]}, and you can't win this trick")

    def _taken(self, card: Card, cheaper: list[Card]) -> Iterator[Fact]:
        if cheaper and self._differ(cheaper[0], card):
            words = f"is more than it takes: the {in_words(NAMES[cheaper[0]])} is as sure to win"
            yield Fact("overpays", -10, words, NAMES[cheaper[0]])
        bid = ", which makes your bid" * (self._needs == 1)
        higher = [other for other in each(self.legal & SUIT_MATES[card]) if other > card]
        if higher and not cheaper and self.view.trick:
            yield Fact("takes", 21, f"is your lowest card that is sure to take the trick{bid}")
        else:
            yield Fact("takes", 20, f"is sure to take the trick{bid}")

    def _contested(self, card: Card, lower: list[Card]) -> Iterator[Fact]:
        view, known, mates = self.view, self.known, SUIT_MATES[card]
        suit, higher = SUIT_WORDS[NAMES[card][1]], self._may_hold(_above(card))
        is_plain = NAMES[card][1] != view.trump
        trumpers = [
            seat
            for seat in self.later
            if not known.unseen & mates & ~known.lacks[seat]
            and known.unseen & OF_SUIT[self.trump] & ~known.lacks[seat]
        ]
        if is_plain and trumpers:
            if not higher:
                words = f"may be trumped, since a player after you has no {suit}"
                yield Fact("may be trumped", -14, words)
            elif not lower and not view.trick:
                words = f"is your lowest {suit[:-1]}, and draws any trump from a player with none"
                yield Fact("draws a trump", 6, words)
        elif not higher:
            has_failed = any(lacks & mates == mates for lacks in known.lacks)
            if not has_failed and not known.unseen & _above(card):
                words = f"is the highest {suit[:-1]} out, and nobody has failed to follow {suit}"
                yield Fact("highest", 15, words)
        elif higher.bit_count() <= 2 and lower and self._differ(lower[0], card):
            top = NAMES[higher.bit_length() - 1]
            yield Fact("may be beaten", -7, f"may fall to the {in_words(top)}", top)
        if view.trick and not lower and self.legal & _above(card):
            words = f"is your lowest card that beats the {in_words(view.trick.winning_card)}"
            yield Fact("beats cheaply", 4, words)

    def _is_sure(self, card: Card) -> bool:
        return beats(self.view, NAMES[card]) and not self._may_hold(BEATERS[self.trump][card])

    def _may_hold(self, cards: Cards) -> Cards:
        """Returns those of the cards that a seat which has yet to play to the trick may hold."""
        possible = 0
        for seat in self.later:
            possible |= cards & self.known.unseen & ~self.known.lacks[seat]
        return possible

    def _differ(self, low: Card, high: Card) -> bool:
        """Says whether someone else holds a card between two of a suit. If not, they are equals."""
        return bool(self.known.unseen & _above(low) & ~_above(high))


def _above(card: Card) -> Cards:
    return SUIT_MATES[card] & ~((2 << card) - 1)


def _bid_fact(view: CallbreakView, bid: int) -> Fact:
    chances = _forecast(view)[1]
    least = view.call.promise if view.call and view.call.seat == view.seat else 1
    points = {tricks: tricks * (2 * chances[tricks] - 1) for tricks in range(least, TRICKS + 1)}
    best = max(points, key=points.__getitem__)
    loss, odds = points[best] - points[bid], percent(chances[bid])
    if loss <= CLOSE_BIDS:
        more = f", and {bid + 1} has {percent(chances[bid + 1])}" if bid < TRICKS else ""
        words = f"has about {odds} odds by the expert's forecast{more}"
        return Fact("bid", 10 - loss, words, (bid, chances[bid]))
    if bid > best:
        words = f"has only about {odds} odds, and a miss costs {counted(bid, 'point')}"
        return Fact("bid", -10 - loss, words, (bid, chances[bid]))
    words = f"is too modest: a bid of {best} has about {percent(chances[best])} odds"
    return Fact("bid", -10 - loss, words, (best, chances[best]))


def _last_bid_facts(view: CallbreakView, bid: int) -> Iterator[Fact]:
    """Says whether a bid in the last deal could overtake those made before it."""
    targets = [
        round(TENTHS * total) + score(other, other, view.options.standard)
        for total, other in zip(view.scores, view.bids, strict=True)
        if other
    ]
    if view.deal != view.options.deal_count or not targets:
        return
    own, spare = round(TENTHS * view.scores[view.to_act[0]]), TRICKS - sum(filter(None, view.bids))
    enough = [
        n
        for n in range(1, spare + 1)
        if own + score(n, spare, view.options.standard) >= max(targets)
    ]
    if enough and bid < enough[0]:
        yield Fact("last bid", -25, "is too low to win the game if the bids so far are made", bid)
    elif enough and bid == enough[0] > 1:
        words = "is the least that can win the game if the bids so far are made"
        yield Fact("last bid", 25, words, bid - 1)


def _call_facts(view: CallbreakView, suit: str, promise: int) -> Iterator[Fact]:
    best_suit, chances = _forecast(view)
    if held(view, suit) < held(view, best_suit):
        words = f"names a suit of which you hold {held(view, suit) or 'none'}, not your longest"
        yield Fact("short suit", -20, words, suit)
    elif suit == best_suit and (chance := chances[promise]) >= 0:
        is_likely = chance >= LIKELY
        odds = f"{'about' if is_likely else 'only about'} {percent(chance)} odds"
        words = f"has {odds}, with {counted(held(view, suit), 'trump')} in your hand"
        yield Fact("call", 40 * (chance - LIKELY), words, (promise, chance))


def _pass_facts(view: CallbreakView) -> Iterator[Fact]:
    suit, chances = _forecast(view)
    lowest = LEAST_LATE_PROMISE if view.phase == "late call" else LEAST_EARLY_PROMISE
    least = max(lowest, view.call.promise + 1 if view.call else 0)
    if least > TRICKS:
        return
    if chances[least] < 0:
        words = f"avoids a promise of {least} tricks, with only {held(view, suit)} of any one suit"
        yield Fact("too short", 10, words, held(view, suit))
    elif chances[least] < LIKELY:
        words = f"avoids a promise of {least} that has only about {percent(chances[least])} odds"
        yield Fact("too rash", 10, words, (least, chances[least]))


@lru_cache(1)
def _forecast(view: CallbreakView) -> tuple[str, list[float]]:
    """Returns the suit that the expert would play in, and its odds of each number of tricks.

    The odds are below 0 if the suit is too short for it to think of a call.
    """
    # These load numpy, which the window's process must do without.
    from game.games.callbreak.bots.bidding import declarations
    from game.games.callbreak.bots.decision import Decision

    decision = Decision(view, [0] * PLAYERS, USUAL_DEALS - 1)
    rated = declarations(decision.deal, decision.networks, ExpertBot.EDGE * (view.phase == "bid"))
    return SUITS[rated.suits[0]], rated.chances[0].tolist()
