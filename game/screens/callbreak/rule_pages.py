"""Defines the pages that explain Callbreak's rules, and draws their pictures."""

from functools import partial

from game.screens.base.lessons import RulePage
from game.ui.playing_cards.examples import draw_examples
from game.ui.text.draw import gold

RULE_PAGES = (
    RulePage(
        "Tricks",
        [
            "Four play, each for themselves, with thirteen cards each. Ranks run from 2 up to the "
            "ace, and play goes anticlockwise.\n\nOne player leads any card, and the others each "
            "add one. That is a ",
            gold("trick"),
            ". The highest ",
            gold("trump"),
            " takes it, or else the highest card of the suit led. Its winner leads the next.\n\n"
            "Trump (kaat) is spades, unless someone calls another suit. The player after the "
            "dealer speaks first, and leads if nobody called. The deal then passes on.",
        ],
        partial(
            draw_examples,
            (
                ("Hearts led", "9H 4H AC JH*", "The highest heart takes it"),
                ("Hearts led, and trumped", "9H AH KH 2S*", "Any trump beats any other suit"),
            ),
        ),
    ),
    RulePage(
        "What to play",
        [
            gold("Follow suit, and beat the trick if you can."),
            "\n\nIf you hold the suit led, play it, with a card that would be winning if you have "
            "one. Once the trick is trumped, any card of the suit will do.\n\nIf you have none, "
            "play a trump that would be winning. If you have no such trump, play any card.\n\n"
            "Cards that you may not play are dimmed. Press one to see why.",
        ],
        partial(
            draw_examples,
            (
                ("Jack of hearts led", "7S- 6H- QH*", "Beat it if you can"),
                ("Ace of hearts led", "7S- 6H* QH*", "Or else follow suit"),
                ("Ace of hearts led", "9C- KD- 7S*", "With no hearts, trump"),
            ),
        ),
    ),
    RulePage(
        "Bids and scores",
        [
            "Before the first trick, each player ",
            gold("bids"),
            " 1 to 13 tricks. Win at least that many and you score your bid. Win fewer and you "
            "lose it.\n\nUnder the default rules, named plus-minus, everyone is asked after each "
            "deal whether to play again. One ",
            gold("Stop"),
            " ends the game, and the highest total wins. Ties are shared.\n\nThe ",
            gold("Deals"),
            " option fixes the length instead, with no question between deals.",
        ],
        partial(
            draw_examples,
            (
                ("Bid 3, won 2", "? ?", "Scores -3"),
                ("Bid 3, won 3", "? ? ?", "Scores +3"),
                ("Bid 3, won 5", "? ? ? ? ?", "Scores +3, or 3.2 in standard"),
            ),
        ),
    ),
    RulePage(
        "Calling trump",
        [
            "Plus-minus deals five cards each, and goes once round for the ",
            gold("early call"),
            ": pass, or name a trump and promise 6 to 13 tricks. The other eight cards follow, "
            "and then the ",
            gold("late call"),
            ", which must promise 10 to 13. Every promise must top the one before. The last call "
            "sets trump, its caller leads, and other promises lapse.\n\nAn early caller bids "
            "first, and at least their promise.\n\nAfter a late call nobody bids. The promise is "
            "the caller's bid, and the others score 1 for each trick.",
        ],
        partial(
            draw_examples,
            (
                ("An ordinary five", "8S KH 4H 9C JD", "Pass, and spades stay trump"),
                ("A strong suit", "9D AH* KH* QH* 8H*", "Call hearts, and promise 6"),
            ),
        ),
    ),
    RulePage(
        "Standard rules",
        [
            "For the Callbreak that most people know, set ",
            gold("Rules"),
            " to Standard before the game.\n\nAll thirteen cards are dealt at once, there are no "
            "calls, and spades are always trump. A made bid also scores 0.1 for each extra trick. "
            "The cards are dealt again if any hand has no spade, or no jack, queen, king or ace."
            "\n\nA game is five deals, unless the Deals option says otherwise.",
        ],
        partial(
            draw_examples, (("Spades are always trump", "2S 5S 8S TS JS QS KS AS", "No calls"),)
        ),
    ),
)
