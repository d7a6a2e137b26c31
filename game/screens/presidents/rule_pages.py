"""Defines the pages that explain Presidents' rules, as a table's options have them."""

from functools import partial

from game.games.presidents.view import PresidentsOptions
from game.screens.base.lessons import RulePage
from game.ui.playing_cards.examples import draw_examples
from game.ui.text.draw import gold

TRICKS = RulePage(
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
)

A_TWO = (
    "A single ",
    gold("two"),
    " wins the trick at once, whatever lies there. It is always played alone. It may be led, "
    "and may be your last card.",
)
TWO_EXAMPLE = ("Two", "AC- AD- AH- 2S*", "Wins at once")

ORIGINAL_PLAYS = RulePage(
    "Special plays",
    [
        gold("Threes are wild"),
        ", and stand in for any of the cards of a play. Alone, they count as aces.\n\nA ",
        gold("match"),
        " is as many cards of the same rank, with no three among them. It wins the trick at "
        "once. A play that held threes can be matched.\n\n",
        *A_TWO,
        "\n\nThese are the original rules. The ",
        gold("Rules"),
        " option also has the common ones, where threes are lowest and a match skips the next "
        "player.",
    ],
    partial(
        draw_examples,
        (
            ("Wild three", "9C 3S*", "Two nines"),
            ("Match", "9C- 3S- 9D* 9H*", "Wins at once"),
            TWO_EXAMPLE,
        ),
    ),
)

COMMON_PLAYS = RulePage(
    "Special plays",
    [
        "A ",
        gold("match"),
        " is as many cards of the same rank. It ",
        gold("skips"),
        " the next player, which counts as their pass, and the trick goes on. A match can be "
        "matched. If it skips your only rival, you win the trick.\n\n",
        *A_TWO,
        "\n\nThese are the common rules, and no card is wild. The ",
        gold("Rules"),
        " option also has the original ones, where threes are wild and a match wins the trick.",
    ],
    partial(draw_examples, (("Match", "9C- 9S- 9D* 9H*", "Skips the next player"), TWO_EXAMPLE)),
)

EXCHANGES = {
    "classic": "the Ass hands the President their best two cards, and gets any two back. The "
    "Vices do the same with one. Only the two who exchange see the cards.",
    "fair": "the Ass hands the President their best card, and gets any one back. The Vices each "
    "choose one for the other. Only the two who exchange see the cards.",
    "none": "everyone keeps the cards that they were dealt.",
}
SEATINGS = {
    "fixed": "everyone keeps their seat.",
    "finish": "everyone moves, so that the turns go round in the finishing order.",
}


def _aim(options: PresidentsOptions) -> RulePage:
    lowest, cards = "four", "4C 5D 6S 7H 8C 9D TS JH QC KD AS 3H* 2C*"
    if options.is_common:
        lowest, cards = "three", "3H 4C 5D 6S 7H 8C 9D TS JH QC KD AS 2C*"
    caption = f"Threes are {'lowest' if options.is_common else 'wild'}, and twos win the trick"
    return RulePage(
        "The aim",
        [
            "Be first to ",
            gold("run out of cards"),
            ". The whole pack is dealt, so hands may differ by one card. Suits mean nothing, "
            f"except that whoever has the {lowest} of clubs leads the first round, with any cards."
            "\n\nPlay goes anticlockwise, and skips those who are out. The round ends when one "
            "player is left.\n\nOptions: 3 to 8 ",
            gold("Players"),
            "; one or two ",
            gold("Decks"),
            " (two from six players up, unless you choose); and the number of ",
            gold("Rounds"),
            ". The highest total wins, and ties are shared.",
        ],
        partial(draw_examples, (("From the worst card to the best", cards, caption),)),
    )


def _roles(options: PresidentsOptions) -> RulePage:
    best, order = "3H 2S", "twos, then threes, then aces"
    if options.is_common:
        best, order = "AH 2S", "twos, then aces, then kings"
    examples = [
        ("From last to first", best, f"The best: {order}"),
        ("From first to last", "4D 7C", "Any cards, even those just received"),
    ]
    if options.exchange == "fair":
        examples = [(heading, cards[-2:], caption) for heading, cards, caption in examples]
    elif options.exchange == "none":
        examples = [("No exchange", "? ? ? ? ?", "Every round begins with a fresh deal")]
    described = options.described()
    return RulePage(
        "Roles and gifts",
        [
            "The order of going out gives the roles: ",
            gold("President"),
            " +2, Vice President +1, Citizens 0, Vice Ass -1 and ",
            gold("Ass"),
            " -2. Three players have no Vices. Settings can rename the last two roles. The "
            "President leads the next round.\n\n",
            gold("Exchange"),
            f" is set to {described['exchange'].caption(options.exchange)}: after the deal, "
            f"{EXCHANGES[options.exchange]}\n\n",
            gold("Seats"),
            f" is set to {described['seating'].caption(options.seating)}: after a round, "
            f"{SEATINGS[options.seating]}",
        ],
        partial(draw_examples, tuple(examples)),
    )


def rule_pages_for(options: PresidentsOptions) -> tuple[RulePage, ...]:
    special = COMMON_PLAYS if options.is_common else ORIGINAL_PLAYS
    return _aim(options), TRICKS, special, _roles(options)


RULE_PAGES = rule_pages_for(PresidentsOptions())
