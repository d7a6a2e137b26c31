"""Works out what a view proves about the hidden hands, and deals hands that agree with it."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.games.presidents.packed_hands import Hand, Pack, best, holds, names, pack_of
from game.games.presidents.view import Gift, PresidentsView, Turn


def all_turns(view: PresidentsView) -> Iterator[Turn]:
    for trick in view.tricks:
        yield from trick.turns
    yield from view.trick


def played_cards(view: PresidentsView) -> list[Hand]:
    """Returns the cards that each seat has played in this round."""
    played, singles = [0] * view.options.players, pack_of(view.options).singles
    for turn in all_turns(view):
        for card in turn.cards:
            played[turn.seat] += singles[card]
    return played


def own_hand(view: PresidentsView) -> Hand:
    return pack_of(view.options).hand_of(view.hand)


def unplayed_cards(view: PresidentsView) -> Hand:
    return sum(pack_of(view.options).deck) * view.options.deck_count - sum(played_cards(view))


def unseen_cards(view: PresidentsView) -> Hand:
    """Returns all that the other seats still hold."""
    return unplayed_cards(view) - own_hand(view)


def known_cards(view: PresidentsView) -> list[Hand]:
    """Returns the cards that each seat must still hold. A pass proves nothing."""
    pack = pack_of(view.options)
    known: list[Counter[str]] = [Counter() for _ in view.hand_sizes]
    if view.round == 1:
        first_turn = next(all_turns(view), None)
        for opener in (first_turn.seat,) if first_turn else view.to_act:
            known[opener][pack.opening_card] = 1
    for gift in view.gifts:
        known[gift.giver] -= Counter(gift.cards)
        known[gift.receiver] += Counter(gift.cards)
    for seat, played in enumerate(played_cards(view)):
        known[seat] -= Counter(names(played))
    if view.seat is not None:
        known[view.seat] = Counter(view.hand)
    return [pack.hand_of(cards.elements()) for cards in known]


def ceilings(view: PresidentsView) -> dict[int, Hand]:
    """Returns, for a seat that gave the viewer its best cards, the best that it can have kept."""
    return {
        gift.giver: pack_of(view.options).singles[gift.cards[0]]
        for gift in view.gifts
        if gift.cards and not gift.chosen and gift.receiver == view.seat
    }


def imagine_round(view: PresidentsView, rng: Random) -> tuple[list[Hand], tuple[Gift, ...]]:
    """Returns what each seat may now hold, and gifts that may have led to it."""
    hands, played, pack = draw_hands(view, rng), played_cards(view), pack_of(view.options)
    tributes: dict[int, Hand] = {}
    for gift in view.gifts:
        if gift.cards is None and not gift.chosen:
            pair = sum(hands[seat] + played[seat] for seat in (gift.giver, gift.receiver))
            tributes[gift.giver] = best(pair, gift.count, pack)
            _move_to_receiver(gift, tributes[gift.giver], hands, rng, pack)
    exchanged = [hand + cards for hand, cards in zip(hands, played, strict=True)]
    return hands, _undo_exchange(view.gifts, exchanged, tributes, pack)


def draw_hands(view: PresidentsView, rng: Random) -> list[Hand]:
    hands, limits = known_cards(view), ceilings(view)
    singles = pack_of(view.options).singles
    pool = [singles[card] for card in names(unplayed_cards(view) - sum(hands))]
    # A seat with a ceiling draws first, while there are low cards enough.
    for seat in sorted(range(len(hands)), key=lambda seat: seat not in limits):
        allowed = [card for card in pool if card <= limits.get(seat, card)]
        for card in rng.sample(allowed, view.hand_sizes[seat] - len(names(hands[seat]))):
            pool.remove(card)
            hands[seat] += card
    return hands


def _move_to_receiver(gift: Gift, cards: Hand, hands: list[Hand], rng: Random, pack: Pack) -> None:
    """Swaps a pair's best cards to the seat that was owed them, as far as it holds others."""
    lesser = [card for card in names(hands[gift.receiver]) if card not in names(cards)]
    rng.shuffle(lesser)
    for card in names(cards):
        if lesser and holds(hands[gift.giver], pack.singles[card]):
            difference = pack.singles[card] - pack.singles[lesser.pop()]
            hands[gift.giver] -= difference
            hands[gift.receiver] += difference


def _undo_exchange(
    gifts: tuple[Gift, ...], hands: list[Hand], tributes: dict[int, Hand], pack: Pack
) -> tuple[Gift, ...]:
    """Names the hidden gifts' cards, working back from the hands that the exchange left.

    `tributes` has, by giver, the best cards that passed with the deal.
    """
    undone: list[Gift] = []
    for gift in reversed(gifts):
        if gift.cards is not None:
            cards = gift.cards
        elif gift.chosen:
            # Whatever of its tribute the giver lacks, it gave back. The rest are low cards.
            tribute = Counter(names(tributes.get(gift.receiver, 0)))
            returned = pack.hand_of((tribute - Counter(names(hands[gift.giver]))).elements())
            picks = names(returned) + names(hands[gift.receiver] - returned)
            cards = names(pack.hand_of(picks[: gift.count]))
        else:
            cards = names(tributes[gift.giver])
        hands[gift.receiver] -= pack.hand_of(cards)
        hands[gift.giver] += pack.hand_of(cards)
        undone.append(replace(gift, cards=cards))
    return tuple(reversed(undone))
