"""Presidents' lessons."""

from collections.abc import Callable

from game.match import Match
from game.screens.presidents import layout
from game.screens.presidents.picking import cards_of, ranks_of
from game.screens.teaching import Lesson, Moves, Task
from game.ui.text import gold

PASSES = ((1, "pass"), (2, "pass"), (3, "pass"))
PRESIDENTS_SEED = 15


def _made_of(*choices: str) -> Callable[[str], bool]:
    """Accepts these ranks, such as "Q3", in any suits."""
    return lambda move: ranks_of(cards_of(move)) in map(ranks_of, choices)


def _first_round(seed: int) -> Moves:
    """A whole round in which everyone makes their lowest play."""
    match, moves = Match("presidents", seed), []
    while not any(match.scores):
        (seat,) = match.to_act
        moves.append((seat, match.legal(seat)[0]))
        match.play(*moves[-1])
    return moves


SHEDDING = Lesson(
    "shedding",
    "Shedding cards",
    "Climb over the last play, or pass.",
    (
        Task(
            [
                "Be first to ",
                gold("run out of cards"),
                ". Suits mean nothing. Your hand is sorted, with the weakest cards on the left.",
            ]
        ),
        Task(
            "You start the trick. Low cards are hard to shed, so pick your five and press Play.",
            "5H",
            wrong="You could, but start with the five alone. Press a picked card to put it back.",
            then=((1, "7H"), (2, "8C"), (3, "TC")),
        ),
        Task(
            "Each play must be higher than the last. Beat the ten as cheaply as you can.",
            "JD",
            wrong="The jack is enough to beat a ten. Keep your better cards for later.",
            then=PASSES,
            quiz=True,
        ),
        Task(
            [
                "Everyone passed, so you lead again. Cards of one rank may go ",
                gold("together"),
                ". Lead both fours.",
            ],
            "4C 4D",
            wrong="Pick both fours, and nothing else.",
            then=((1, "pass"), (2, "TH TS"), (3, "KC KD")),
        ),
        Task(
            [
                "Only a pair beats a pair. But you may always ",
                gold("pass"),
                ", and play later in the same trick. Save your aces, and pass.",
            ],
            "pass",
            wrong="That works, but aces are worth more later on. Pass for now.",
        ),
    ),
    seed=4,
)

THREES = Lesson(
    "threes",
    "Wild threes",
    "A three stands in for any card.",
    (
        Task(
            [gold("Threes are wild"), ". A nine and a three are two nines. Threes alone are aces."]
        ),
        Task(
            "Two tens lie there, and you hold no higher pair. Make one, with your wild card.",
            "QD 3S",
            wrong="Pick the queen and the three. Together they count as two queens.",
            then=PASSES,
            quiz=True,
        ),
        Task("Two queens took it. Threes also make a set bigger, and so harder to beat."),
    ),
    seed=15,
    before=(
        *((0, "4C 4D"), (1, "9C 9D"), (2, "pass"), (3, "pass"), (0, "JC JH"), *PASSES),
        *((0, "7H 7S"), (1, "TC TD"), (2, "pass"), (3, "pass")),
    ),
)

WINNERS = Lesson(
    "winners",
    "Matches and twos",
    "Two ways to win a trick at once.",
    (
        Task(
            [
                "Play the very same rank, with no threes, and it is a ",
                gold("match"),
                ". It wins the trick at once. Match the sevens.",
            ],
            "7H 7S",
            wrong="That would do, but your two sevens win on the spot, and cost less.",
            quiz=True,
        ),
        Task(
            "Nobody could answer, and you lead. Shed your five.",
            "5S",
            wrong="Lead the five alone.",
            then=((1, "JS"), (2, "KH"), (3, "AH")),
        ),
        Task(
            [
                "An ace! But a single ",
                gold("two"),
                " wins any trick, whatever lies there. Play one.",
            ],
            "2C",
            wrong="You could pass, but try a two. They are at the right of your hand.",
            accepts=_made_of("2"),
        ),
        Task("Twos buy the lead. Spend them when you have low cards left to shed."),
    ),
    seed=15,
    before=((0, "4C 4D"), (1, "pass"), (2, "6C 6D"), (3, "7C 7D")),
)

ROLES = Lesson(
    "roles",
    "Roles and gifts",
    "The winner takes the loser's best cards.",
    (
        Task(
            [
                "You went out first, so you are ",
                gold("President"),
                " and score 2. The last player is the Ass, and loses 2.",
            ],
            point=layout.plate(0, 4).inflate(0, 12).move(0, -6),
        ),
        Task(
            "The Ass had to give you their best two cards. Give back any two: pick your four "
            "and your lone eight.",
            "give 4D 8C",
            wrong="Give away low cards, and keep your pairs: the four and the eight.",
            accepts=_made_of("46", "66"),
            then=((1, "give 4H"),),
        ),
        Task(
            "The two Vices swap one card, and then the President leads. Most points wins the game."
        ),
    ),
    seed=PRESIDENTS_SEED,
    before=_first_round(PRESIDENTS_SEED),
)

LESSONS = (SHEDDING, THREES, WINNERS, ROLES)
