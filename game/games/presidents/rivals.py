"""Lists Presidents' rivals, says what their leanings mean, and what pleases or rattles them."""

from game.core.rivals.rival import Decision, Moods, Rival
from game.core.views import Event
from game.games.presidents.bots.dominated_moves import is_whole
from game.games.presidents.hidden_cards import own_hand
from game.games.presidents.moves import PASS, Play, plays
from game.games.presidents.packed_hands import ACE, TWO
from game.games.presidents.view import PresidentsView, RoundScored, TrickWon, WentOut

Choice = Decision[PresidentsView]

LAST_CARDS = 4
"""With so few cards left, a rival plays to go out, and its leanings have no say."""
FULL_HAND = 9


def leads_singles(choice: Choice) -> str | None:
    return next((play.text for play in _leads(choice) if play.count == 1), None)


def spends_twos(choice: Choice) -> str | None:
    return next(filter(_is_two, choice.legal), None) if _follows(choice) else None


def hoards_twos(choice: Choice) -> str | None:
    return PASS.text if _follows(choice) and _is_two(choice.move) else None


def leads_high(choice: Choice) -> str | None:
    """Leads its best set below the aces, as if it had nothing worse."""
    sets = [play for play in _whole_sets(choice) if play.rank < ACE]
    return sets[-1].text if sets else None


def leads_sets(choice: Choice) -> str | None:
    """Leads its lowest set of two or more where the level would lead one card, early in a round."""
    if len(choice.view.hand) < FULL_HAND or " " in choice.move:
        return None
    sets = (play for play in _whole_sets(choice) if play.count > 1 and play.rank < ACE)
    return next((play.text for play in sets), None)


def moods(event: Event) -> Moods:
    if isinstance(event, TrickWon) and event.by == "match":
        return {event.seat: "pleased"}
    if isinstance(event, WentOut) and event.place == 1:
        return {event.seat: "pleased"}
    return {event.result.order[-1]: "rattled"} if isinstance(event, RoundScored) else {}


def _is_two(move: str) -> bool:
    return move.startswith("2")


def _follows(choice: Choice) -> bool:
    return choice.view.top is not None and len(choice.view.hand) > LAST_CARDS


def _leads(choice: Choice) -> list[Play]:
    """Returns its leads without twos or wild cards, the lowest first, if it is to lead."""
    view = choice.view
    if view.gift_due or view.top or len(view.hand) <= LAST_CARDS:
        return []
    plain = (play for play in plays(own_hand(view), None) if play.rank != TWO and not play.wilds)
    return [play for play in plain if play.text in choice.legal]


def _whole_sets(choice: Choice) -> list[Play]:
    return [play for play in _leads(choice) if is_whole(play, own_hand(choice.view))]


RIVALS = {
    "pip": Rival(
        "easy",
        "Leads one card at a time, even from a pair.",
        "Slip your own odd cards in behind him.",
        {leads_singles: 0.9},
        rating=580,
    ),
    "dash": Rival(
        "normal",
        "Slams down a two at the first chance.",
        "Once they are gone, your high cards rule.",
        {spends_twos: 0.8},
        slips=0.6,
        rating=700,
    ),
    "hazel": Rival(
        "normal",
        "Hoards her twos until her last four cards.",
        "Until then, your aces will hold.",
        {hoards_twos: 1},
        rating=960,
    ),
    "jinx": Rival(
        "hard",
        "Now and then leads high, as if she had nothing worse.",
        "She has. Don't be scared off.",
        {leads_high: 0.15},
        slips=0.3,
        rating=1240,
    ),
    "octavia": Rival(
        "expert",
        "Likes to lead her pairs and triples first.",
        "Keep a good pair back for her.",
        {leads_sets: 0.7},
        rating=1360,
    ),
}
