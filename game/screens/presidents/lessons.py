"""Defines Presidents' lessons, as a table's options have them."""

from collections.abc import Callable

from game.games.presidents.bots.basic import NormalBot
from game.games.presidents.view import PresidentsOptions
from game.match import Match
from game.screens.base.lessons import LEARNER, Lesson, Task
from game.screens.presidents import layout, text
from game.screens.presidents.input import cards_of, ranks_of
from game.ui.text.draw import gold

PASSES = ((1, "pass"), (2, "pass"), (3, "pass"))
PRESIDENTS_SEEDS = {"original": 15, "common": 68}
"""By rules: a deal in which the learner goes out first."""
LOW_RANKS = {"original": "45678", "common": "345678"}


def _made_of(*choices: str) -> Callable[[str], bool]:
    """Returns a test that accepts a move of these ranks, such as "Q3", in any suits."""
    return lambda move: ranks_of(cards_of(move)) in map(ranks_of, choices)


def _shedding(rules: str) -> Lesson:
    lowest, special, card, name = "Fours", "Threes and twos", "5H", "five"
    if rules == "common":
        lowest, special, card, name = "Threes", "Twos", "3C", "three"
    return Lesson(
        "shedding",
        "Shedding cards",
        "Beat the last play, or pass.",
        (
            Task(
                [
                    "Be first to ",
                    gold("run out of cards"),
                    f". Suits mean nothing. {lowest} are lowest and aces highest. {special} are "
                    "special: more on them soon.",
                ]
            ),
            Task(
                [
                    "You play first, or ",
                    gold("lead"),
                    f". Get rid of low cards early. Keep the fours as a pair: pick your {name}, "
                    "and press Play.",
                ],
                card,
                wrong=f"Start with the {name} alone. Press a picked card to put it back.",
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
                    ", and lead again. Equal cards may go together: one press picks both "
                    "fours. Lead them.",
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
        options={"rules": rules},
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

A_TWO = (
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
        *A_TWO,
    ),
    seed=15,
    before=((0, "4C 4D"), (1, "pass"), (2, "6C 6D"), (3, "7C 7D")),
)

SKIPS = Lesson(
    "skips",
    "Matches and twos",
    "Skip a player, or win a trick at once.",
    (
        Task(
            [
                "Play the same numbers as the last play, and it is a ",
                gold("match"),
                ". The next player loses their turn. Match the six.",
            ],
            "6C",
            wrong="Pick your six. It costs little, and skips the next player.",
            then=((2, "AD"), (3, "pass")),
            quiz=True,
        ),
        *A_TWO,
    ),
    seed=24,
    options={"rules": "common"},
    before=((0, "3C"), (1, "pass"), (2, "4D"), (3, "6H")),
)

PRESIDENT = Task(
    [
        "Last round you ran out of cards first, so you are ",
        gold("President"),
        " and score 2. The last player is the Ass, and loses 2.",
    ],
    point=layout.seat_panel(0, 4).inflate(0, 12).move(0, -6),
)
NEW_SEATS = Task(
    [
        "After each round the players ",
        gold("change seats"),
        ". The turns now go round in the order in which they went out.",
    ]
)


def _roles(options: PresidentsOptions) -> Lesson:
    """Returns a lesson that begins after a round in which everyone made their lowest play."""
    values = {"rules": options.rules, "seating": options.seating, "exchange": options.exchange}
    seed, before = PRESIDENTS_SEEDS[options.rules], []
    match = Match("presidents", seed, **values)
    while not any(match.scores):
        before.append(_play_lowest(match))
    title, about = "Roles and gifts", "The winner takes the loser's best cards."
    vices = "Second and second to last, the Vices, swap one card. Then the President leads."
    if options.exchange == "none":
        title, about = "Roles", "The order of going out gives the points."
        vices, task = "Second and second to last, the Vices, score 1 and lose 1.", _lead(match)
    else:
        task = _gift(match, LOW_RANKS[options.rules])
    last = Task(f"{vices} After the last round, the highest score wins.", point=layout.ROUND)
    tasks = (PRESIDENT, *[NEW_SEATS] * (options.seating == "finish"), task, last)
    return Lesson("roles", title, about, tasks, seed=seed, options=values, before=before)


def _gift(match: Match, low_ranks: str) -> Task:
    move = NormalBot(0).choose(match.view(LEARNER), match.legal(LEARNER))
    cards, then = cards_of(move), []
    match.play(LEARNER, move)
    while match.view(None).gift_due:
        then.append(_play_lowest(match))
    best, back = ("two cards", "two") if len(cards) == 2 else ("card", "one")
    return Task(
        f"The Ass had to give you their best {best}. Give back any {back}: pick "
        f"{text.each_rank(cards)}.",
        move,
        wrong=f"Give away low cards, and keep your pairs: {text.each_rank(cards)}.",
        accepts=lambda gift: all(card[0] in low_ranks for card in cards_of(gift)),
        then=then,
    )


def _lead(match: Match) -> Task:
    move = match.legal(LEARNER)[0]
    lowest = text.each_rank(cards_of(move))
    return Task(
        f"At this table no cards are exchanged, but the President leads. Lead {lowest}.",
        move,
        wrong=f"Get rid of your lowest cards first: {lowest}.",
    )


def _play_lowest(match: Match) -> tuple[int, str]:
    (seat,) = match.to_act
    move = match.legal(seat)[0]
    match.play(seat, move)
    return seat, move


def lessons_for(options: PresidentsOptions) -> tuple[Lesson, ...]:
    special = (SKIPS,) if options.is_common else (THREES, WINNERS)
    return _shedding(options.rules), *special, _roles(options)


LESSONS = lessons_for(PresidentsOptions())
