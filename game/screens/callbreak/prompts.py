"""Tells a Callbreak player which cards may be played now."""

from collections.abc import Sequence

from game.core.cards import CARDS, RANK_WORDS, SUIT_WORDS
from game.games.callbreak.view import CallbreakView
from game.screens.callbreak.hints import beats
from game.ui.text.draw import Text, gold


def card_prompt(view: CallbreakView, legal: Sequence[str]) -> Text:
    trick = view.trick
    if trick is None:
        return ["Your lead: play ", gold("any card"), "."]
    led, to_beat = SUIT_WORDS[trick.cards[0][1]], RANK_WORDS[trick.winning_card[0]]
    follows, wins = legal[0][1] == trick.cards[0][1], beats(view, legal[0])
    if follows and wins:
        return [f"Follow {led} and beat the {to_beat}: play ", gold(_choices(legal)), "."]
    if follows:
        return ["You can't win this trick, but must follow ", gold(led), "."]
    if wins:
        return [f"You have no {led}, so you must ", gold("trump"), " it."]
    return [f"You have no {led} and can't win: throw ", gold("any card"), "."]


def _choices(legal: Sequence[str]) -> str:
    if len(legal) > 2:
        return "a lit card"
    return " or ".join(
        f"the {RANK_WORDS[card[0]]}" for card in sorted(legal, key=CARDS.__getitem__)
    )
