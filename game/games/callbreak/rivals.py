"""Lists Callbreak's rivals, says what their leanings mean, and what pleases or rattles them."""

from game.core.cards import CARDS, rank_of
from game.core.rivals.rival import Decision, Moods, Rival
from game.core.views import Event
from game.games.callbreak.moves import TrickBid, read_move, write_move
from game.games.callbreak.view import CallbreakView, DealScored, Played

Choice = Decision[CallbreakView]

MANY_TRUMPS = 4


def plays_high(choice: Choice) -> str | None:
    """Follows with its highest card, whether that wins the trick or not."""
    return _highest(choice.legal) if choice.view.phase == "play" and choice.view.trick else None


def bids_one_less(choice: Choice) -> str | None:
    return _bid(choice, -1)


def bids_one_more(choice: Choice) -> str | None:
    return _bid(choice, 1)


def leads_trumps(choice: Choice) -> str | None:
    view = choice.view
    if view.phase != "play" or view.trick or choice.move.endswith(view.trump):
        return None
    trumps = [card for card in choice.legal if card.endswith(view.trump)]
    return _highest(trumps) if len(trumps) >= MANY_TRUMPS else None


def leads_aces(choice: Choice) -> str | None:
    """Cashes an ace outside trumps as soon as it has the lead."""
    view = choice.view
    if view.phase != "play" or view.trick:
        return None
    aces = [card for card in choice.legal if card[0] == "A" and card[1] != view.trump]
    return aces[0] if aces and choice.move not in aces else None


def moods(event: Event) -> Moods:
    if isinstance(event, Played) and event.trumped and event.winning:
        return {event.seat: "pleased"}
    if isinstance(event, DealScored):
        points = enumerate(event.result.points)
        return {seat: "pleased" if gain > 0 else "rattled" for seat, gain in points if gain}
    return {}


def _highest(cards: list[str]) -> str | None:
    return max(cards, key=lambda card: rank_of(CARDS[card]), default=None)


def _bid(choice: Choice, more: int) -> str | None:
    bid = read_move(choice.move.lower())
    if not isinstance(bid, TrickBid):
        return None
    move = write_move(TrickBid(bid.tricks + more))
    return move if move in choice.legal else None


RIVALS = {
    "pip": Rival(
        "easy",
        "Follows with his highest card, even when it can't win.",
        "Your middle cards will be good.",
        {plays_high: 0.8},
        rating=730,
    ),
    "tuck": Rival(
        "normal",
        "Bids a trick less than he holds.",
        "There are fewer tricks going spare than the bids say.",
        {bids_one_less: 0.9},
        slips=0.6,
        rating=980,
    ),
    "bruno": Rival(
        "hard",
        "Often bids a trick more than he holds.",
        "Take one off him, and his whole bid falls.",
        {bids_one_more: 0.4},
        rating=1140,
    ),
    "sable": Rival(
        "hard",
        "Leads trumps whenever she has four or more.",
        "If she doesn't, she is short of them.",
        {leads_trumps: 0.95},
        rating=1220,
    ),
    "octavia": Rival(
        "expert",
        "Cashes her aces as soon as she leads.",
        "If she leads anything else, she has few left.",
        {leads_aces: 0.8},
        rating=1260,
    ),
}
