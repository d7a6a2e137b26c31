"""Defines Rai-Net's lessons."""

from game.screens.base.lessons import LEARNER, Lesson, Moves, Task
from game.screens.rainet import layout
from game.ui.text.draw import gold

TEACHER = 1
LEARNER_FIRST = 6
"""A seed with which chance lets the learner begin."""


def opening(own: str, theirs: str, moves: str = "") -> Moves:
    """Returns both setups, and then moves in turn, the learner's first."""
    played = [(number % 2, move) for number, move in enumerate(filter(None, moves.split(", ")))]
    return [(LEARNER, f"setup {own}"), (TEACHER, f"setup {theirs}"), *played]


def reply(move: str) -> Moves:
    return [(TEACHER, move)]


OWN_CARDS = layout.square("a2", LEARNER).union(layout.square("h1", LEARNER))
LINK_SLOTS = layout.stack_slot(True, 0, 0).union(layout.stack_slot(True, 0, 3))
VIRUS_SLOTS = layout.stack_slot(True, 1, 0).union(layout.stack_slot(True, 1, 3))
THEIR_VIRUS_SLOTS = layout.stack_slot(False, 1, 0).union(layout.stack_slot(False, 1, 3))

CAPTURING = Lesson(
    "capture",
    "Links and viruses",
    "Move, capture, and count to four.",
    seed=LEARNER_FIRST,
    # Both captures go sideways, since the arrow would hide a card that stood above the learner's.
    before=opening(
        "LVLVLVLV",
        "VLVLVLVL",
        "e2-e3, d7-d6, a1-a2, d6-d5, h1-h2, c8-c7, b1-b2, c7-c6, g1-g2, c6-c5",
    ),
    tasks=[
        Task(
            [
                *("These are your cards: four green ", gold("links"), " and four purple "),
                *(gold("viruses"), ". Your opponent has the same, but you see only their backs."),
            ],
            point=OWN_CARDS.union(layout.square("e3", LEARNER)),
        ),
        Task(
            "On your turn, one card steps up, down, left or right. Pick the link on e3, "
            "then the square above it.",
            "e3-e4",
            wrong="For now, follow the arrow: move e3 up to e4.",
            then=reply("d5-d4"),
        ),
        Task(
            ["An enemy card is next to yours. Step onto it to ", gold("capture"), " it."],
            "e4-d4",
            wrong="Go for the capture: move e4 onto the enemy card on d4.",
            then=reply("c5-c4"),
        ),
        Task(
            [
                "A link! What you capture is kept here. Collect ",
                gold("four links"),
                " and you win.",
            ],
            point=LINK_SLOTS,
        ),
        Task(
            "Here comes another. Capture it too.",
            "d4-c4",
            wrong="Pick your link on d4, then the enemy card on c4.",
            quiz=True,
        ),
        Task(
            [
                *("Ouch, a virus. Collect ", gold("four viruses"), " and you lose. "),
                "So every capture is a guess.",
            ],
            point=VIRUS_SLOTS,
        ),
    ],
)

INFILTRATING = Lesson(
    "server",
    "Line Boost and the server",
    "Race a link through the enemy's EXIT.",
    seed=LEARNER_FIRST,
    before=opening("LVLVLVLV", "VLVVLLVL", "e2-e3, e7-f7, e3-e4, f7-g7"),
    tasks=[
        Task(
            [
                *("Your own links count too, if you walk them into the ", gold("enemy server")),
                ". The way in is through one of its two EXITs.",
            ],
            point=layout.FAR_SERVER.union(layout.square("d8", LEARNER)),
        ),
        Task(
            [
                *("Instead of moving, you may use one of your four ", gold("terminal cards")),
                *(". It is a long walk, so pick ", gold("Line Boost"), ", then your link on e4."),
            ],
            "boost e4",
            wrong="Pick the Line Boost card first, and then e4.",
            then=reply("a8-a7"),
        ),
        Task(
            "A boosted card may take two steps, even round a corner. Run to e6.",
            "e4-e6",
            wrong="Take both steps: from e4 straight up to e6.",
            then=reply("a7-a6"),
        ),
        Task(
            [
                "Now onto the ",
                gold("EXIT"),
                ". Under the usual rules, nobody may step on their own EXITs, so you are safe "
                "there.",
            ],
            "e6-e8",
            wrong="The EXIT on e8 is two steps up from e6.",
            then=reply("a6-a5"),
        ),
        Task(
            "Pick the link, then the server above it.",
            "e8-srv",
            wrong="Pick e8, then the lit server at the very top.",
        ),
        Task(
            "One link of four, and Line Boost is ready again. Send only links in: your own "
            "virus would count against you.",
            point=LINK_SLOTS,
        ),
    ],
)

DEFENDING = Lesson(
    "defend",
    "Firewall and Virus Checker",
    "Look before you capture, and block the way.",
    seed=LEARNER_FIRST,
    before=opening(
        "LVLVLVLV",
        "VLVVLLVL",
        "e2-f2, e7-e6, a1-a2, e6-e5, a2-a3, e5-e4, h1-h2, e4-e3",
    ),
    tasks=[
        Task(
            [
                *(
                    "A card is nearing your EXIT. Link or virus? Once a game, ",
                    gold("Virus Checker"),
                ),
                " will tell you. Pick it, then that card.",
            ],
            "check e3",
            wrong="Find out first: pick Virus Checker, then the card on e3.",
            then=reply("e3-e2"),
        ),
        Task(
            "It is a link, and it is one step from your EXIT. Stop it!",
            "d2-e2",
            accepts=lambda move: move.endswith("-e2"),
            wrong="On the EXIT it would be safe. Capture it now, from d2 or f2.",
            quiz=True,
            then=reply("d7-d6"),
        ),
        Task(
            [
                *("Here comes another. No card can enter a square with a ", gold("Firewall")),
                ". Put yours in its way, on d5.",
            ],
            "firewall d5",
            wrong="Pick the Firewall card, then the square d5.",
            then=reply("d6-c6"),
        ),
        Task(
            "It has to go round. You can also put the firewall under a card of your own, "
            "which then can't be captured.",
            point=layout.square("d5", LEARNER),
        ),
        Task(
            "To use Firewall or Line Boost somewhere else, first pick it and take it back. "
            "That costs a turn.",
            point=layout.terminal(1),
        ),
    ],
)

BLUFFING = Lesson(
    "bluff",
    "404 and the bluff",
    "Make them capture a virus.",
    seed=LEARNER_FIRST,
    before=opening("LVLVLVLV", "VLVVLLVL", "e2-e3, e7-e6, e3-e4, check e4"),
    tasks=[
        Task(
            "They have checked your card on e4: the eye shows that they know it is a link. "
            "They will come for it.",
            point=layout.square("e4", LEARNER).inflate(6, 8),
        ),
        Task(
            [
                *("Once a game, ", gold("404 Not Found"), " swaps two of your cards, or only "),
                "pretends to. Pick it, then d2 and e4, and swap them.",
            ],
            "404 d2 e4 swap",
            wrong="Really swap this time: 404, d2, e4, and then Swap them.",
            then=reply("e6-e5"),
        ),
        Task(
            "They saw which cards you touched, but not if you swapped. Now e4 is a virus. "
            "Leave it as bait, and move your link from d2 to d3.",
            "d2-d3",
            wrong="Leave the bait where it is. Move d2 up to d3.",
            then=reply("e5-e4"),
        ),
        Task(
            [
                *("They took it! That is the ", gold("bluff"), ": move viruses boldly, "),
                "as if they were links. If they collect four, you win.",
            ],
            point=THEIR_VIRUS_SLOTS,
        ),
        Task(
            [
                *("A turn in which no card leaves the board is ", gold("quiet")),
                ". 100 in a row are a draw. When one is near, the turns are counted down here.",
            ],
            point=layout.BANNER,
        ),
        Task(
            [
                *("You can ", gold("mark"), " an enemy card with your guess: "),
                "right-click it, press X on it, or hold a finger on it. Only you see the mark.",
            ]
        ),
        Task("In a real game, you first choose in secret where your links and viruses start."),
    ],
)

READING = Lesson(
    "read",
    "Reading an opponent",
    "See what their moves give away.",
    seed=LEARNER_FIRST,
    before=opening("LVLVLVLV", "VLVLVLVL", "d2-d3, d7-d6, d3-d4, e7-e6"),
    tasks=[
        Task(
            "You can't see their cards, but you can see how they treat them. Threaten the "
            "one on d6: move your virus up to d5.",
            "d4-d5",
            wrong="Step next to it: move d4 up to d5.",
            then=reply("d6-d7"),
        ),
        Task(
            [
                "It ran away. People keep their links out of reach, so that is a ",
                *(gold("tell"), ". Remember it, and bring e2 up to e3."),
            ],
            "e2-e3",
            wrong="Let them move again first: e2 to e3.",
            then=reply("e6-e5"),
        ),
        Task(
            "This one walked right up to you, as if it wants to be taken. Leave it, and go "
            "after the card that ran.",
            "d5-d6",
            wrong="The bold one is likely a virus. Follow the card that ran: d5 to d6.",
            quiz=True,
            then=reply("firewall d7"),
        ),
        Task(
            "They spent a whole turn to shield it: a second tell. Test your reading with "
            "Virus Checker.",
            "check d7",
            wrong="Pick Virus Checker, then the shielded card on d7.",
        ),
        Task(
            "A link, as you thought. A tell is only a guess, though: a good player sometimes "
            "runs with a virus, to fool you.",
            point=layout.square("d7", LEARNER),
        ),
        Task(
            [
                "The strong bots read you in the same way. After a game, press ",
                *(gold("Your tells"), " to see what gave your cards away."),
            ]
        ),
    ],
)

LESSONS = (CAPTURING, INFILTRATING, DEFENDING, BLUFFING, READING)
