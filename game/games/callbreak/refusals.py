"""Says why a move is illegal, from the mover's own hand and public facts alone."""

from game.core.cards import NAMES, RANK_WORDS, SUIT_WORDS, Card, in_words
from game.games.callbreak.deal_in_play import Deal
from game.games.callbreak.moves import Move, TrickBid, TrumpCall, Word
from game.games.callbreak.position import TRICKS
from game.games.callbreak.view import Phase

WANTED: dict[Phase, str] = {
    "early call": "This is the early call: pass, or name a trump, as in 'trump H 6'.",
    "late call": "This is the late call: pass, or name a trump, as in 'trump H 10'.",
    "bid": "It is time to bid the tricks that you will win, as in 'bid 3'.",
    "play": "It is time to play a card, such as 'TS' or '2H'.",
    "again": "The deal is over. Answer 'again' or 'stop'.",
}


def refusal(deal: Deal, phase: Phase, move: Move) -> str | None:
    """Returns why a seat that owes a move may not play `move`, or None if it may."""
    match phase, move:
        case ("early call" | "late call", Word.PASS) | ("again", Word.AGAIN | Word.STOP):
            return None
        case "early call" | "late call", TrumpCall(_, promise):
            return _promise(deal, promise)
        case "bid", TrickBid(tricks):
            return _bid(deal, tricks)
        case "play", int(card):
            return _card(deal, card)
    return WANTED[phase]


def _promise(deal: Deal, promise: int) -> str | None:
    allowed = deal.promises()
    if promise in allowed:
        return None
    if not allowed:
        return f"All {TRICKS} tricks have been promised, so you can only pass."
    if deal.call and promise <= deal.call.promise:
        return f"{deal.call.promise} tricks have been promised. Promise {allowed[0]} or more."
    return f"Your {deal.phase} must promise {_span(allowed)} tricks."


def _bid(deal: Deal, tricks: int) -> str | None:
    allowed = deal.possible_bids()
    if tricks in allowed:
        return None
    if deal.turn == deal.caller:
        return f"You promised {allowed[0]} tricks, so bid {_span(allowed)}."
    return f"A bid is {_span(allowed)} tricks."


def _span(numbers: range) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _card(deal: Deal, card: Card) -> str | None:
    position, trick = deal.position, deal.trick
    hand = deal.hand(deal.turn)
    if not hand >> card & 1:
        return f"You don't hold the {in_words(NAMES[card])}."
    if trick is None or position.playable() >> card & 1:
        return None
    led = SUIT_WORDS[trick.cards[0][1]]
    to_beat = RANK_WORDS[trick.winning_card[0]]
    if position.led >> card & 1:
        return f"You can beat the {to_beat} of {led}, so you must."
    if hand & position.led:
        return f"{led.capitalize()} were led, so you must follow with one of your {led}."
    if trick.winning_card.endswith(deal.trump):
        return f"You have no {led}, so you must beat the {to_beat} with a higher trump."
    return f"You have no {led}, so you must play a trump: {SUIT_WORDS[deal.trump]}."
