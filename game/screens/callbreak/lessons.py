"""Defines Callbreak's lessons."""

from game.screens.base.lessons import Lesson, Task
from game.screens.callbreak import layout
from game.ui.text.draw import gold

STANDARD = {"rules": "standard"}
OWN_PLATE = layout.SEAT_PANELS[layout.NEAR].inflate(0, 8).move(0, -4)
BIDS = ((0, "bid 4"), (1, "bid 2"), (2, "bid 3"), (3, "bid 1"))
PASSES = ((1, "pass"), (2, "pass"), (3, "pass"))

TRICKS = Lesson(
    "tricks",
    "Taking tricks",
    "Follow suit, and beat the trick if you can.",
    (
        Task(
            [
                "Everyone plays one card. That is a ",
                gold("trick"),
                ". The highest card of the suit that was played first takes it.",
            ]
        ),
        Task(
            ["You play first, or ", gold("lead"), ". Aces are high, so lead the ace of hearts."],
            "AH",
            wrong="Any card may be led, but let's start with the ace of hearts.",
            then=((1, "2H"), (2, "7H"), (3, "4H")),
        ),
        Task(
            "You took it, and it is counted here. You will be scored on the tricks that you win.",
            point=OWN_PLATE,
        ),
        Task(
            "The winner leads the next trick. Lead a low diamond, and watch each player beat it.",
            "3D",
            wrong="Keep that one for now. Lead a diamond.",
            accepts=lambda card: card.endswith("D"),
            then=((1, "TD"), (2, "JD"), (3, "QD"), (3, "TH")),
        ),
        Task(
            [
                "Dial won, and led a heart. If you can, you must play that ",
                gold("same suit"),
                ", and ",
                gold("beat"),
                " the best card so far. A dim card says why not, if you press it. Play a lit one.",
            ],
            "QH",
            accepts=lambda card: card == "KH",
            then=((1, "3H"), (2, "JH")),
        ),
    ),
    seed=2,
    options=STANDARD,
    before=BIDS,
)

TRUMPS = Lesson(
    "trumps",
    "Trumps",
    "One suit beats all the others.",
    (
        Task(
            [
                "One suit is ",
                gold("trump"),
                " (or kaat): here, spades. Even the lowest trump beats any other suit.",
            ],
            point=layout.TRUMP,
        ),
        Task(
            "Clubs were led and you have none, so you must play a trump. You are last to play: "
            "win as cheaply as you can.",
            "4S",
            wrong="That would win, but so does your lowest spade. Save the high ones.",
            quiz=True,
        ),
        Task(
            "Your four took a king! With none of the suit led, and no trump that would be "
            "winning, you may throw any card."
        ),
    ),
    seed=2,
    options=STANDARD,
    before=(
        *BIDS,
        *((0, "AC"), (1, "3C"), (2, "4C"), (3, "2C")),
        *((0, "3D"), (1, "AD"), (2, "4D"), (3, "6D")),
        *((1, "QC"), (2, "KC"), (3, "9C")),
    ),
)

BIDDING = Lesson(
    "bidding",
    "Bidding",
    "Say how many tricks you will win.",
    (
        Task(
            [
                "Before the tricks, you ",
                gold("bid"),
                " how many you will win. Bid 3 and win 3 or more: you score 3. Win fewer: you "
                "lose 3.",
            ]
        ),
        Task(
            "Count your likely tricks: two aces, the king of hearts, and a trump or two once "
            "your clubs run out. Now bid.",
            "bid 4",
            wrong="Two aces, a king and a trump make 4. Less wastes points, and much more loses "
            "them.",
            accepts=lambda move: move == "bid 5",
            then=BIDS[1:],
            quiz=True,
        ),
        Task(
            "Each hollow chip is a trick that you still need. Tricks beyond your bid are worth "
            "little or nothing.",
            point=OWN_PLATE,
        ),
        Task(
            [
                "After 13 tricks the bids are scored, and you may deal again. When the game "
                "stops, the ",
                gold("highest total"),
                " wins.",
            ]
        ),
    ),
    seed=2,
    options=STANDARD,
)

CALLING = Lesson(
    "calling",
    "Calling trump",
    "Choose the trump suit, at a price.",
    (
        Task(
            [
                "The default rules, named plus-minus, deal five cards first. If one suit is "
                "strong, you may ",
                gold("call"),
                " it as trump, by promising 6 or more tricks.",
            ]
        ),
        Task(
            "Four hearts, with the ace, king and queen! Call hearts, and promise 6.",
            "trump H 6",
            wrong="Most hands should pass, but not this one. Pick hearts, then 6, then Call.",
            then=PASSES,
        ),
        Task(
            [
                "Now you hold all 13. A ",
                gold("late call"),
                " can still change trump, but must promise 10. That is too many, so pass.",
            ],
            "pass",
            wrong="Ten tricks is too risky, and hearts are trump already. Pass.",
            then=PASSES,
        ),
        Task(
            "Hearts are trump. You bid first, and at least what you promised. Bid 6 or 7.",
            "bid 6",
            wrong="That is a lot to lose. Bid 6 or 7.",
            accepts=lambda move: move == "bid 7",
            then=((1, "bid 2"), (2, "bid 2"), (3, "bid 1")),
        ),
        Task(
            "You called, so you lead. With most hands, just pass twice and bid. If nobody calls, "
            "spades are trump.",
            point=layout.TRUMP,
        ),
    ),
    seed=110,
)

LESSONS = (TRICKS, TRUMPS, BIDDING, CALLING)
