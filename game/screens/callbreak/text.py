"""Puts Callbreak into words, for the terminal, the log and the result."""

from game.core.cards import SUIT_WORDS, in_words
from game.core.views import Event
from game.games.callbreak.dealing_and_sorting import names as card_names
from game.games.callbreak.hidden_cards import narrowed_cards
from game.games.callbreak.position import PLAYERS, SEATS, TRICKS
from game.games.callbreak.view import (
    Answered,
    Bid,
    CallbreakView,
    Called,
    DealBegan,
    DealScored,
    Dealt,
    Played,
    Result,
    Trick,
    TrickWon,
    TrumpSettled,
)
from game.screens.base.game_ui import counted, figure
from game.screens.base.seat_names import Names

MOVE_HELP = (
    "Type a card as its rank and suit: QH, TS, 2C. 'trump H 7' makes hearts trump and promises "
    "7 tricks; or 'pass'. 'bid 3' bids 3 tricks. After a deal, 'again' plays on, and 'stop' ends "
    "the game for everyone."
)
PHASES = {
    "early call": "Early call: pass, or name a trump and promise 6 or more tricks.",
    "late call": "Late call: pass, or name a trump and promise 10 or more tricks.",
    "bid": "Bids: make yours and score it, or fall short and lose it.",
    "play": "Follow suit, and beat the trick if you can.",
    "again": "Play again? One 'stop' ends the game for everyone.",
    "over": "The game is over.",
}


def describe(view: CallbreakView, names: Names) -> str:
    lines = [f"{deal_title(view)}. Trump: {SUIT_WORDS[view.trump]} ({_call(view, names)})."]
    width = max(map(len, names))
    lines.append(f"  {'':{width}}  bid  won  total")
    for seat in SEATS:
        bid, total = view.bids[seat] or "-", figure(view.scores[seat])
        dealer = "  dealer" if seat == view.dealer else ""
        lines.append(f"  {names[seat]:{width}}  {bid:>3}  {view.won[seat]:>3}  {total:>5}{dealer}")
    if view.tricks and view.phase == "play":
        last = view.tricks[-1]
        lines.append(f"Last trick: {_plays(last, names)}. {names[last.winner]} took it.")
    if view.trick:
        lines.append(f"On the table: {_plays(view.trick, names)}.")
    if view.hand:
        suits = (" ".join(card for card in view.hand if card[1] == suit) for suit in "SHCD")
        lines.append(f"Your hand: {'   '.join(filter(None, suits))}")
    return "\n".join([*lines, PHASES["over" if view.over else view.phase]])


def narrate(event: Event, names: Names) -> str | None:
    match event:
        case DealBegan(deal, dealer):
            return f"Deal {deal}: {names.inline(dealer)} dealt."
        case Dealt(count, cards):
            return f"Everyone got {count} cards." + f" Yours: {' '.join(cards)}." * bool(cards)
        case Called(seat, _, None, _):
            return f"{names[seat]} passed."
        case Called(seat, late, str(suit), promise):
            when = "late" if late else "early"
            return f"{names[seat]} called {SUIT_WORDS[suit]} {when}, promising {promise} tricks."
        case TrumpSettled(suit, _):
            return f"{SUIT_WORDS[suit].capitalize()} became trump."
        case Bid(seat, tricks):
            return f"{names[seat]} bid {tricks}."
        case Played(seat, card, led, winning, trumped):
            verb = "led" if led else "trumped with" if trumped and winning else "played"
            return f"{names[seat]} {verb} the {in_words(card)}."
        case TrickWon(trick, won, bid):
            tally = f"{won} of {bid} bid" if bid else f"{won} so far"
            return f"{names[trick.winner]} took the trick: {tally}."
        case DealScored(result, _):
            return _scored(result, names)
        case Answered(seat, again):
            return f"{names[seat]} {'chose to play again' if again else 'stopped the game'}."
    return None


def deal_title(view: CallbreakView) -> str:
    deals = view.deal_count
    return f"Deal {view.deal} of {deals}" if deals else f"Deal {view.deal}"


def ending(view: CallbreakView) -> str:
    return f"Highest total after {counted(view.deal, 'deal')}."


def puzzle_goal(puzzle: object, view: CallbreakView) -> str:
    seat, left = view.seat or 0, TRICKS - len(view.tricks)
    needed = (view.bids[seat] or 0) - view.won[seat]
    share = "both of" if needed == left == 2 else "all of" if needed == left else f"{needed} of"
    tricks = "the last trick" if left == 1 else f"{share} the last {left} tricks"
    rule = "Everyone must follow suit, and beat the trick if they can."
    return f"Make your bid: win {tricks}, however the cards lie.\n{rule}"


def puzzle_shortfall(puzzle: object, view: CallbreakView, names: Names) -> str:
    return f"With the cards lying like this, you miss your bid of {view.bids[view.seat or 0]}."


def puzzle_clues(view: CallbreakView, names: Names) -> str:
    return "\n".join(
        f"{names[seat]} holds {view.hand_sizes[seat]} of: {' '.join(card_names(cards))}"
        for seat, cards in enumerate(narrowed_cards(view))
        if seat != view.seat and view.hand_sizes[seat]
    )


def played_by(trick: Trick) -> dict[int, str]:
    """Returns each card by its seat, in the order played."""
    return {(trick.leader + turn) % PLAYERS: card for turn, card in enumerate(trick.cards)}


def _plays(trick: Trick, names: Names) -> str:
    return ", ".join(f"{names.inline(seat)} {card}" for seat, card in played_by(trick).items())


def _call(view: CallbreakView, names: Names) -> str:
    if view.call:
        return f"{names.inline(view.call.seat)} promised {view.call.promise}"
    return "always" if view.options.standard else "nobody has called"


def _scored(result: Result, names: Names) -> str:
    points = (f"{names.inline(seat)} {points:+g}" for seat, points in enumerate(result.points))
    return f"Deal {result.deal} scored: {', '.join(points)}."
