"""Defines the pages that explain Presidents' rules, and draws their pictures."""

from functools import partial

from game.screens.base.lessons import RulePage
from game.ui.playing_cards.examples import draw_examples
from game.ui.text.draw import gold

RULE_PAGES = (
    RulePage(
        "The aim",
        [
            "Be first to ",
            gold("run out of cards"),
            ". The whole pack is dealt, so hands may differ by one card. Suits mean nothing, "
            "except that whoever has the four of clubs leads the first round, with any cards.\n\n"
            "Play goes anticlockwise, and skips those who are out. The round ends when one player "
            "is left.\n\nOptions: 3 to 8 ",
            gold("Players"),
            "; one or two ",
            gold("Decks"),
            " (two from six players up, unless you choose); and the number of ",
            gold("Rounds"),
            ". The highest total wins, and ties are shared.",
        ],
        partial(
            draw_examples,
            (
                (
                    "From the worst card to the best",
                    "4C 5D 6S 7H 8C 9D TS JH QC KD AS 3H* 2C*",
                    "Threes are wild, and twos win the trick",
                ),
            ),
        ),
    ),
    RulePage(
        "Tricks",
        [
            "The leader plays any number of cards of ",
            gold("one rank"),
            ". Each player in turn plays ",
            gold("as many"),
            " cards of a higher rank, or passes.\n\nYou may always pass, and may still play when "
            "the turn comes round again. When all the others have passed, the last play wins the "
            "trick.\n\nThe winner leads next. If they are out, the next player with cards leads.",
        ],
        partial(
            draw_examples,
            (
                ("Lead", "6C 6H", "Two sixes"),
                ("Beat it", "JD* JS*", "Two of a higher rank"),
                ("Not allowed", "KC- KD- KH-", "Three cards, on two"),
            ),
        ),
    ),
    RulePage(
        "Special plays",
        [
            gold("Threes are wild"),
            ", and stand in for any of the cards of a play. Alone, they count as aces.\n\nA ",
            gold("match"),
            " is as many cards of the same rank, with no three among them. It wins the trick at "
            "once. A play that held threes can be matched.\n\nA single ",
            gold("two"),
            " wins the trick at once, whatever lies there. It never goes with another two, or "
            "with a three. It may be led, and may be your last card.",
        ],
        partial(
            draw_examples,
            (
                ("Wild three", "9C 3S*", "Two nines"),
                ("Match", "9C- 3S- 9D* 9H*", "Wins at once"),
                ("Two", "AC- AD- AH- 2S*", "Wins at once"),
            ),
        ),
    ),
    RulePage(
        "Roles and gifts",
        [
            "The order of going out gives the roles: ",
            gold("President"),
            " +2, Vice President +1, Citizens 0, Vice Ass -1 and ",
            gold("Ass"),
            " -2. Three players have no Vices. After the next deal comes the ",
            gold("Exchange"),
            ", and then the President leads.\n\n",
            gold("Classic"),
            ": the Ass hands the President their best two cards, and gets any two back. The Vices "
            "do the same with one.\n",
            gold("Fair"),
            ": the Ass hands over their best one, and gets any one back. The Vices each choose "
            "one.\n",
            gold("None"),
            ": nothing is exchanged.\nOnly the two who exchange see the cards. Settings can rename "
            "the last two roles.",
        ],
        partial(
            draw_examples,
            (
                ("From last to first", "3H 2S", "The best: twos, then threes, then aces"),
                ("From first to last", "4D 7C", "Any cards, even those just received"),
            ),
        ),
    ),
)
