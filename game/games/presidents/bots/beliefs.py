"""Guesses the hidden hands, favouring those that fit the exchange, the plays and the passes."""

from collections.abc import Iterator
from math import comb
from random import Random
from statistics import fmean

from game.core.cards import SUITS
from game.games.presidents.bots.rank_counts import MOST_OF_A_RANK, ROW, RankCounts, rank_counts_of
from game.games.presidents.hidden_cards import ceilings, draw_hands, known_cards
from game.games.presidents.packed_hands import ACE, RANKS, TWO, counts_of, pack_of, ranks_in
from game.games.presidents.view import Gift, PresidentsOptions, PresidentsView, Turn

JACK = RANKS.index("J")
COUNTS = range(MOST_OF_A_RANK + 1)

# The odds that a seat did so, against 1 for the obvious move. A second figure is for jacks up.
MATCH_MISSED = 0.05
SET_HELD_BACK = (0.1, 0.3)
SET_BROKEN = (0.15, 0.5)
LOWER_SET_NOT_LED = 0.35
TWO_HELD_BACK = 0.6
LOW_CARD_NOT_GIVEN = 0.5
LOW_RANKS = range(RANKS.index("7"))

FIRST_RESAMPLES = 3


class Beliefs:
    """Holds the odds of what each seat has. With `reads` off, it uses only what is proved."""

    def __init__(self, view: PresidentsView, reads: bool) -> None:
        self.view = view
        self.pack = pack_of(view.options)
        self.odds = [[[1.0] * len(COUNTS) for _ in RANKS] for _ in view.hand_sizes]
        """By seat, rank and count: the odds that the seat now holds just so many of that rank."""
        self.known = known_cards(view)
        if reads:
            self._read_play()
            for gift in view.gifts:
                self._read_gift(gift)
        self._keep_under_ceilings()

    def guesses(self, rng: Random) -> Iterator[list[RankCounts]]:
        """Yields guesses without end. Each has what every seat may now hold."""
        guess = Guess(self, rng)
        for _ in range(FIRST_RESAMPLES):
            guess.resample()
        while True:
            guess.resample()
            yield guess.hands.copy()

    def _read_play(self) -> None:
        """Adjusts the odds for each turn of the round.

        It goes from the latest turn back, so that the cards which a seat played since are known.
        """
        since = [[0] * len(RANKS) for _ in self.odds]
        for turn, top in reversed([*_turns_and_tops(self.view)]):
            if turn.seat == self.view.seat or not self.view.hand_sizes[turn.seat]:
                continue
            for card in turn.cards:
                since[turn.seat][self.pack.ranks[card[0]]] += 1
            for rank, held, odds in _unlikely_holdings(turn, top, self.view.options):
                count = held - since[turn.seat][rank]
                if count >= 0:
                    # Once a seat has been seen to hold a set back, doing so again says little.
                    row = self.odds[turn.seat][rank]
                    row[count] = min(row[count], odds)

    def _read_gift(self, gift: Gift) -> None:
        if gift.cards is not None:
            return
        if gift.chosen:
            for rank in LOW_RANKS:
                self.odds[gift.giver][rank][1] *= LOW_CARD_NOT_GIVEN
            return
        for above, rank in enumerate(reversed(self.pack.ranks.values())):
            kept = self._chance_kept(above, gift.count)
            for count in COUNTS:
                self.odds[gift.giver][rank][count] *= kept**count
                self.odds[gift.receiver][rank][count] *= (2 - kept) ** count

    def _chance_kept(self, ranks_above: int, given: int) -> float:
        """Returns the chance that a card stayed with a seat which had to give up its best."""
        copies, share = len(SUITS) * self.view.options.deck_count, 1 / len(self.odds)
        better_cards = range(ranks_above * copies, (ranks_above + 1) * copies)
        return fmean(_at_least(given, better, share) for better in better_cards)

    def _keep_under_ceilings(self) -> None:
        for seat, ceiling in ceilings(self.view).items():
            known = counts_of(self.known[seat])
            for letter, rank in self.pack.ranks.items():
                allowed = sum(self.pack.singles[letter + suit] <= ceiling for suit in SUITS)
                most = known[rank] + allowed * self.view.options.deck_count
                for count in COUNTS[most + 1 :]:
                    self.odds[seat][rank][count] = 0


class Guess:
    """Holds one set of hands that the view allows. `resample` makes it another likely one."""

    def __init__(self, beliefs: Beliefs, rng: Random) -> None:
        self.odds = beliefs.odds
        self.random = rng.random
        hands = draw_hands(beliefs.view, rng)
        hidden = [ranks_in(hand - known) for hand, known in zip(hands, beliefs.known, strict=True)]
        self.holders = [seat for seat, cards in enumerate(hidden) for _ in cards]
        self.ranks = [rank for cards in hidden for rank in cards]
        self.counts = list(map(counts_of, hands))
        self.hands = list(map(rank_counts_of, hands))

    def resample(self) -> None:
        """Offers a swap for each hidden card, and takes it by its odds (Metropolis sampling)."""
        random, holders, ranks, size = self.random, self.holders, self.ranks, len(self.ranks)
        for here, one in enumerate(holders):
            there = int(random() * size)
            other, given, taken = holders[there], ranks[here], ranks[there]
            if one == other or given == taken:
                continue
            if self._odds_of(one, given, taken) * self._odds_of(other, taken, given) > random():
                ranks[here], ranks[there] = taken, given
                self._trade(one, given, taken)
                self._trade(other, taken, given)

    def _odds_of(self, seat: int, given: int, taken: int) -> float:
        """Returns how much likelier a seat's hand would be after a trade."""
        counts, odds = self.counts[seat], self.odds[seat]
        after = odds[given][counts[given] - 1] * odds[taken][counts[taken] + 1]
        return after / (odds[given][counts[given]] * odds[taken][counts[taken]])

    def _trade(self, seat: int, given: int, taken: int) -> None:
        counts = self.counts[seat]
        counts[given] -= 1
        self.hands[seat] ^= 1 << ROW * counts[given] + given | 1 << ROW * counts[taken] + taken
        counts[taken] += 1


def _turns_and_tops(view: PresidentsView) -> Iterator[tuple[Turn, Turn | None]]:
    """Yields each turn of the round, with the play that it faced."""
    for turns in (*(trick.turns for trick in view.tricks), view.trick):
        top = None
        for turn in turns:
            yield turn, top
            top = turn if turn.cards else top


def _unlikely_holdings(
    turn: Turn, top: Turn | None, options: PresidentsOptions
) -> Iterator[tuple[int, int, float]]:
    """Yields each rank and count that would have made a turn an odd choice, with its odds."""
    ranks = pack_of(options).ranks
    played = ranks[turn.rank] if turn.rank else TWO
    if turn.cards and ranks[turn.cards[0][0]] <= ACE:
        naturals = sum(card[0] == turn.rank for card in turn.cards)
        for held in COUNTS[naturals + 1 :]:
            yield played, held, SET_BROKEN[top is not None and played >= JACK]
    if top is None or top.rank is None:
        for rank in range(played if played != TWO else 0):
            for held in COUNTS[1 : len(turn.cards) + 1]:
                yield rank, held, LOWER_SET_NOT_LED
        return
    lying = ranks[top.rank]
    for rank in range(lying, min(played, ACE + 1)):
        would_win = rank == lying and not options.is_common
        yield rank, len(top.cards), MATCH_MISSED if would_win else SET_HELD_BACK[rank >= JACK]
    if not turn.cards:
        for held in COUNTS[1:]:
            yield TWO, held, TWO_HELD_BACK


def _at_least(successes: int, tries: int, chance: float) -> float:
    fewer = range(min(successes, tries + 1))
    return max(0, 1 - sum(comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in fewer))
