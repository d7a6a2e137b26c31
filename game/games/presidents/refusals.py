"""Reads a move, and says why it is illegal from the mover's own hand and public facts alone."""

from collections import Counter
from functools import lru_cache

from game.core.cards import RANK_WORDS, in_words, plural, read_card
from game.core.errors import IllegalMove, quoted
from game.games.presidents.moves import CACHE_SIZE, PASS, Give, Play, give_of, play_of
from game.games.presidents.packed_hands import (
    ACE,
    MOST_COPIES,
    ORIGINAL,
    RANKS,
    TWO,
    WILD,
    Hand,
    Pack,
    holds,
    names,
    ranks_in,
)


def read_play(text: str, hand: Hand, top: Play | None, pack: Pack) -> Play:
    if text == PASS.text:
        if top is None:
            raise IllegalMove("You lead, so you must play something.")
        return PASS
    play = _spelled_play(text, pack)
    _check_held(hand, play.cards)
    if top is not None and play.rank != TWO:
        _check_follows(play, top)
    return play


def read_give(text: str, hand: Hand, count: int, pack: Pack) -> Give:
    verb, *words = text.split(" ")
    if verb != "give":
        example = give_of(pack.hand_of(names(hand)[:count])).text
        raise IllegalMove(f"First choose {_cards(count)} to give away, as in '{example}'.")
    if len(words) != count:
        raise IllegalMove(f"Give exactly {_cards(count)}.")
    cards = _read_cards(words, pack)
    _check_held(hand, cards)
    return give_of(cards)


@lru_cache(maxsize=CACHE_SIZE)
def _spelled_play(text: str, pack: Pack) -> Play:
    words = text.split()
    if not words or words[0] == "give":
        raise IllegalMove("It is time to play cards, as in '9C 9H', or to pass.")
    cards = _read_cards(words, pack)
    ranks = set(ranks_in(cards))
    if TWO in ranks and len(words) > 1:
        raise IllegalMove("A two is always played alone.")
    if len(ranks - {WILD}) > 1:
        wilds = "Only threes are wild." if pack is ORIGINAL else "No card is wild."
        raise IllegalMove(f"Play cards of one rank. {wilds}")
    return play_of(cards)


def _read_cards(words: list[str], pack: Pack) -> Hand:
    cards: list[str] = []
    for word in words:
        card = read_card(word)
        if card is None:
            raise IllegalMove(f"{quoted(word)} is not a card. Cards look like 4C, TH or AS.")
        if cards.count(card) == MOST_COPIES:
            raise IllegalMove(f"You can't hold the {in_words(card)} that many times.")
        cards.append(card)
    return pack.hand_of(cards)


def _check_held(hand: Hand, cards: Hand) -> None:
    if holds(hand, cards):
        return
    missing, *_ = Counter(names(cards)) - Counter(names(hand))
    if missing in names(hand):
        raise IllegalMove(f"You hold only one {in_words(missing)}.")
    raise IllegalMove(f"You don't hold the {in_words(missing)}.")


def _check_follows(play: Play, top: Play) -> None:
    if play.count != top.count:
        raise IllegalMove(f"This trick takes {_cards(top.count)} at a time, or a single two.")
    if play.rank < top.rank:
        rank = RANKS[top.rank]
        lying = RANK_WORDS[rank] if top.count == 1 else plural(rank)
        ways = "match" if top.rank == ACE else "beat or match"
        raise IllegalMove(f"That is too low: {ways} the {lying}, play a two, or pass.")
    if play.rank == top.rank and play.wilds:
        raise IllegalMove("That only equals the last play, and a match can't use threes.")


def _cards(count: int) -> str:
    return "one card" if count == 1 else f"{count} cards"
