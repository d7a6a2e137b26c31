"""Puts Presidents into words, for the terminal, the log and the result."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from game.core.cards import RANK_WORDS, plural
from game.core.options import Option, Value
from game.core.views import Event
from game.games.presidents.view import (
    Dealt,
    Gave,
    Gift,
    Passed,
    Played,
    PresidentsOptions,
    PresidentsView,
    Result,
    RoundScored,
    Skipped,
    TrickWon,
    WentOut,
)
from game.screens.base.game_ui import counted, figure
from game.screens.base.seat_names import Names

MOVE_HELP = (
    "Type the cards of a play, each as its rank and suit: 9C 9H, or 9C 3S where threes "
    "are wild. 'pass' passes. In the exchange, 'give 4C 5D' gives those cards."
)
PREFERENCES = {
    "last_role": Option(
        "Last in Presidents",
        "What the last two roles are called: Vice Beggar and Beggar, or Vice Ass and Ass.",
        ("Beggar", "Ass"),
    )
}
LAST_ROLE = re.compile(r"\bAss\b")
NUMBER_WORDS = {1: "one", **{int(rank): RANK_WORDS[rank] for rank in "23456789"}}
WINS = {"two": "with a two", "match": "with a match", "passes": "as the others passed"}


def reword(text: str, preferences: Mapping[str, Value]) -> str:
    """Returns a role, or other text that has nobody's name in it, with the last role renamed."""
    return LAST_ROLE.sub(str(preferences.get("last_role", "Beggar")), text)


def summary(options: PresidentsOptions) -> str:
    special = "Threes are wild, and a two or an exact match wins the trick at once."
    if options.is_common:
        special = "Threes are lowest, a two wins the trick, and a match skips the next player."
    prize = ", and takes the loser's best cards in the next round" * (options.exchange != "none")
    return (
        "Play the same number of cards as the last player, but of a higher rank, or pass. "
        f"{special} The first to run out is President{prize}."
    )


def describe(view: PresidentsView, names: Names) -> str:
    lines = [f"Round {view.round} of {view.round_count}."]
    width = max(map(len, names))
    for seat in view.order:
        name, size = names[seat], view.hand_sizes[seat]
        role = reword(view.roles[seat], names.preferences) if view.roles else ""
        cards = counted(size, "card") if size else "out"
        line = f"  {name:{width}}  {cards:>8}  total {figure(view.scores[seat]):>3}  {role}"
        lines.append(line.rstrip())
    if view.top and not view.over:
        play = play_name(len(view.top.cards), view.top.rank or "")
        lines.append(
            f"To beat: {play} ({' '.join(view.top.cards)}), from {names.inline(view.top.seat)}."
        )
    elif due := view.gift_due:
        gift = f"{counted(due.count, 'card')} for {names.inline(due.receiver)}"
        lines.append(f"{names[due.giver]} must choose {gift}.")
    elif not view.over:
        lines.append(f"{names[view.to_act[0]]} may lead any number of cards of one rank.")
    if view.hand:
        ranks = (" ".join(cards) for _, cards in groupby(view.hand, key=lambda card: card[0]))
        lines.append(f"Your hand: {'  '.join(ranks)}")
    return "\n".join(lines)


def narrate(event: Event, names: Names) -> str | None:
    match event:
        case Dealt(number, _, _, _):
            return f"Round {number} was dealt."
        case Gave(gift):
            cards = each_rank(gift.cards) if gift.cards else counted(gift.count, "card")
            return f"{gift_heading(gift, names)} {cards}."
        case Played(seat, cards, rank):
            return f"{names[seat]} played {cards_name(cards, rank)}."
        case Skipped(seat):
            return f"{names[seat]} lost a turn to the match."
        case Passed(seat):
            return f"{names[seat]} passed."
        case WentOut(seat, place, role):
            return f"{names[seat]} went out {ordinal(place)}, as {reword(role, names.preferences)}."
        case TrickWon(seat, by):
            return f"{names[seat]} won the trick {WINS[by]}."
        case RoundScored(result, _):
            return _scored(result, names)
    return None


def gift_heading(gift: Gift, names: Names) -> str:
    verb = "gave" if gift.chosen else "had to give"
    return f"{names[gift.giver]} {verb} {names.inline(gift.receiver)}"


def wild_rank(options: PresidentsOptions) -> str | None:
    return None if options.is_common else "3"


def rank_played(cards: Sequence[str], options: PresidentsOptions) -> str:
    """Returns what cards that go together count as."""
    return next((card[0] for card in cards if card[0] != wild_rank(options)), "A")


def play_name(count: int, rank: str) -> str:
    """Returns the name of a play, such as "an eight" or "two nines"."""
    if count == 1:
        return f"{'an' if rank in '8A' else 'a'} {RANK_WORDS[rank]}"
    return f"{NUMBER_WORDS.get(count, count)} {plural(rank)}"


def cards_name(cards: Sequence[str], rank: str) -> str:
    """Returns the name of cards that count as `rank`, such as "two nines (1 wild)"."""
    wilds = sum(card[0] != rank for card in cards)
    return play_name(len(cards), rank) + f" ({wilds} wild)" * bool(wilds)


def ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def ending(view: PresidentsView) -> str:
    return f"Highest total after {counted(view.round, 'round')}."


def each_rank(cards: Sequence[str]) -> str:
    """Names cards by rank alone, such as "a ten and a jack" or "two tens"."""
    ranks = Counter(card[0] for card in cards)
    return " and ".join(play_name(count, rank) for rank, count in ranks.items())


def _scored(result: Result, names: Names) -> str:
    places = (
        f"{names.inline(seat)} ({reword(result.roles[seat], names.preferences)}, "
        f"{result.points[seat]:+})"
        for seat in result.order
    )
    return f"Round {result.round} ended: {', '.join(places)}."
