"""Defines Presidents' lessons."""

from collections.abc import Callable

from game.match import Match
from game.screens.base.lessons import Lesson, Moves, Task
from game.screens.presidents import layout
from game.screens.presidents.input import cards_of, ranks_of
from game.ui.text.draw import gold

PASSES = ((1, "pass"), (2, "pass"), (3, "pass"))
PRESIDENTS_SEED = 15


def _made_of(*choices: str) -> Callable[[str], bool]:
    """Returns a test that accepts a move of these ranks, such as "Q3", in any suits."""
    return lambda move: ranks_of(cards_of(move)) in map(ranks_of, choices)


def _first_round(seed: int) -> Moves:
    """Returns a whole round in which everyone makes their lowest play."""
    match, moves = Match("presidents", seed), []
    while not any(match.scores):
        (seat,) = match.to_act
        moves.append((seat, match.legal(seat)[0]))
        match.play(*moves[-1])
    return moves


SHEDDING = Lesson(
    "shedding",
    "Shedding cards",
    "Beat the last play, or pass.",
    (
        Task(
            [
                "Be first to ",
                gold("run out of cards"),
                ". Suits mean nothing. Fours are lowest and aces highest. Threes and twos are "
                "special: more on them soon.",
            ]
        ),
        Task(
            [
                "You play first, or ",
                gold("lead"),
                ". Get rid of low cards early. Keep the fours as a pair: pick your five, and "
                "press Play.",
            ],
            "5H",
            wrong="Start with the five alone. Press a picked card to put it back.",
            then=((1, "7H"), (2, "8C"), (3, "TC")),
        ),
        Task(
            "Each player beats the last play, or passes. Beat the ten as cheaply as you can.",
            "JD",
            wrong="The jack is enough to beat a ten. Keep your better cards for later.",
            then=PASSES,
            quiz=True,
        ),
        Task(
            [
                "Everyone passed, so you won that pile, or ",
                gold("trick"),
                ", and lead again. Equal cards may go together. Lead both fours.",
            ],
            "4C 4D",
            wrong="Pick both fours, and nothing else.",
            then=((1, "pass"), (2, "TH TS"), (3, "KC KD")),
        ),
        Task(
            [
                "A pair was led, so it takes a higher pair. But you may always ",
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
            "To beat two tens you need a higher pair. Make one with your wild three, and leave "
            "the twos for later.",
            "QD 3S",
            wrong="Pick the queen and the three. Together they count as two queens.",
            then=PASSES,
            quiz=True,
        ),
        Task(
            "Two queens took it. When you lead, a three can also turn a pair into three of a "
            "kind, which few can beat."
        ),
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
                "Play the same numbers as the last play, with no wild three, and it is a ",
                gold("match"),
                ". It wins the trick at once. Match the sevens.",
            ],
            "7H 7S",
            wrong="Pick your two sevens: they win on the spot, and cost little.",
            quiz=True,
        ),
        Task(
            "The trick is yours at once, so you lead. Get rid of your five.",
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
        Task(
            "A lone two beats even a pair, and gives you the lead. Spend it when you have "
            "low cards to get rid of."
        ),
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
                "Last round you ran out of cards first, so you are ",
                gold("President"),
                " and score 2. The last player is the Ass, and loses 2.",
            ],
            point=layout.seat_panel(0, 4).inflate(0, 12).move(0, -6),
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
            "Second and second to last, the Vices, swap one card. Then the President leads. "
            "After the last round, the highest score wins.",
            point=layout.ROUND,
        ),
    ),
    seed=PRESIDENTS_SEED,
    before=_first_round(PRESIDENTS_SEED),
)

LESSONS = (SHEDDING, THREES, WINNERS, ROLES)
