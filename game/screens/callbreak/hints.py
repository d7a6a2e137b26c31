"""Tells a Callbreak player which cards may be played now, and what is good about a move."""

from collections.abc import Sequence

from game.core.cards import CARDS, RANK_WORDS, RANKS, SUIT_WORDS, SUITS, in_words
from game.games.callbreak.position import BEATERS, PLAYERS
from game.games.callbreak.view import CallbreakView, Trick
from game.screens.base.game_ui import counted
from game.ui.text.draw import Text, gold


def card_prompt(view: CallbreakView, legal: Sequence[str]) -> Text:
    trick = view.trick
    if trick is None:
        return ["Your lead: play ", gold("any card"), "."]
    led, to_beat = SUIT_WORDS[trick.cards[0][1]], RANK_WORDS[trick.winning_card[0]]
    follows, wins = legal[0][1] == trick.cards[0][1], _beats(view, trick, legal[0])
    if follows and wins:
        return [f"Follow {led} and beat the {to_beat}: play ", gold(_choices(legal)), "."]
    if follows:
        return ["You can't win this trick, but must follow ", gold(led), "."]
    if wins:
        return [f"You have no {led}, so you must ", gold("trump"), " it."]
    return [f"You have no {led} and can't win: throw ", gold("any card"), "."]


def reason(view: CallbreakView, move: str) -> str:
    match move.split():
        case ["pass"]:
            return f"Pass. You promise nothing, and {SUIT_WORDS[view.trump]} stay trump for now."
        case ["trump", suit, promise]:
            return f"Call {SUIT_WORDS[suit]} and promise {promise}: you hold {held(view, suit)}."
        case ["bid", tricks]:
            aces, kings = held(view, "A"), held(view, "K")
            strength = f"{counted(aces, 'ace')}, {counted(kings, 'king')}"
            return (
                f"Bid {tricks}: you hold {strength} and {counted(held(view, view.trump), 'trump')}."
            )
        case ["again"]:
            return "Play again: every deal adds to the totals."
        case ["stop"]:
            return "Stop: the totals become final."
    return _follow_reason(view, view.trick, move) if view.trick else _lead_reason(view, move)


def held(view: CallbreakView, rank_or_suit: str) -> int:
    return sum(rank_or_suit in card for card in view.hand)


def _beats(view: CallbreakView, trick: Trick, card: str) -> bool:
    return bool(BEATERS[SUITS.index(view.trump)][CARDS[trick.winning_card]] >> CARDS[card] & 1)


def _choices(legal: Sequence[str]) -> str:
    if len(legal) > 2:
        return "a lit card"
    return " or ".join(
        f"the {RANK_WORDS[card[0]]}" for card in sorted(legal, key=CARDS.__getitem__)
    )


def _lead_reason(view: CallbreakView, card: str) -> str:
    rank, suit = card[0], card[1]
    seen = {*view.hand, *(played for trick in view.tricks for played in trick.cards)}
    higher = RANKS[RANKS.index(rank) + 1 :]
    if all(other + suit in seen for other in higher):
        why = f"nobody holds higher {SUIT_WORDS[suit]}"
    elif suit == view.trump:
        why = "anyone who has a trump must spend one"
    elif held(view, suit) == 1 and held(view, view.trump):
        why = "it is your last, so you can trump them next"
    else:
        why = "whoever can beat it must spend a higher card"
    return f"Lead the {in_words(card)}: {why}."


def _follow_reason(view: CallbreakView, trick: Trick, card: str) -> str:
    if not _beats(view, trick, card):
        why = "nothing that you may play wins this trick"
    elif len(trick.cards) == PLAYERS - 1:
        why = "you play last, so it takes the trick"
    else:
        why = f"it beats the {in_words(trick.winning_card)}"
    return f"Play the {in_words(card)}: {why}."
