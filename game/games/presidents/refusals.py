"""Reads a move, and says why it is illegal from the mover's own hand and public facts alone."""

from collections import Counter
from functools import lru_cache

from game.core.cards import RANK_WORDS, in_words, plural, read_card
from game.core.errors import IllegalMove, quoted
from game.games.presidents.hands import ACE, MOST_COPIES, RANKS, TWO, Hand, hand_of, holds, names
from game.games.presidents.moves import CACHE_SIZE, PASS, Give, Play, give_of, play_of


def read_play(text: str, hand: Hand, top: Play | None) -> Play:
    if text == PASS.text:
        if top is None:
            raise IllegalMove("You lead, so you must play something.")
        return PASS
    play = _spelled_play(text)
    _check_held(hand, play.cards)
    if top is not None and play.rank != TWO:
        _check_follows(play, top)
    return play


def read_give(text: str, hand: Hand, count: int) -> Give:
    verb, *words = text.split(" ")
    if verb != "give":
        example = give_of(hand_of(names(hand)[:count])).text
        raise IllegalMove(f"First choose {_cards(count)} to give away, as in '{example}'.")
    if len(words) != count:
        raise IllegalMove(f"Give exactly {_cards(count)}.")
    cards = _read_cards(words)
    _check_held(hand, cards)
    return give_of(cards)


@lru_cache(maxsize=CACHE_SIZE)
def _spelled_play(text: str) -> Play:
    words = text.split()
    if not words or words[0] == "give":
        raise IllegalMove("It is time to play cards, as in '9C 9H', or to pass.")
    cards = _read_cards(words)
    ranks = {card[0] for card in names(cards)}
    if "2" in ranks and len(words) > 1:
        raise IllegalMove("A two is always played alone.")
    if len(ranks - {"3"}) > 1:
        raise IllegalMove("Play cards of one rank. Only threes are wild.")
    return play_of(cards)


def _read_cards(words: list[str]) -> Hand:
    cards: list[str] = []
    for word in words:
        card = read_card(word)
        if card is None:
            raise IllegalMove(f"{quoted(word)} is not a card. Cards look like 4C, TH or AS.")
        if cards.count(card) == MOST_COPIES:
            raise IllegalMove(f"You can't hold the {in_words(card)} that many times.")
        cards.append(card)
    return hand_of(cards)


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
