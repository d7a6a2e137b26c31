"""BoB9's lessons."""

from game.screens.bob9 import layout
from game.screens.teaching import LEARNER, Lesson, Moves, Task
from game.ui.text import gold

TEACHER = 1
HAND = layout.hand(True, 9)[0].unionall(layout.hand(True, 9)).inflate(0, 20).move(0, 10)
OWN_TURNS = layout.NEAR_SEAT.move(4, 40).move_to(size=(122, 19))
ABOVE_THE_HAND = layout.COACH.move_to(y=6)


def turns(*pairs: tuple[str, str]) -> Moves:
    return [move for own, theirs in pairs for move in ((LEARNER, own), (TEACHER, theirs))]


def reply(move: str) -> Moves:
    return [(TEACHER, move)]


SCORING = Lesson(
    "scoring",
    "Black or blue",
    "What a card scores, and who wins a turn.",
    seed=3,
    tasks=[
        Task(
            [
                "Each turn a number is turned up. You both put one card face down, and the card ",
                *("that scores ", gold("fewer points"), " wins the turn."),
            ],
            point=layout.MIDDLE,
        ),
        Task(
            [
                *("A ", gold("blue"), " card scores its value plus the board. The board is low, "),
                "so play blue 2: 2 + 2 is only 4 points.",
            ],
            "blue2",
            wrong="That scores more. Low blue cards are best on a low board: play blue 2.",
            then=reply("blue3"),
        ),
        Task(
            [
                *("A ", gold("black"), " card scores 20 minus that sum, so high is good. "),
                "Play black 9: 20 - (9 + 5) is 6 points.",
            ],
            "black9",
            wrong="Among black cards, the highest scores least. Play black 9.",
            then=reply("black7"),
        ),
        Task(
            "No need to do sums: each card shows its points below it. Find your best card "
            "for this board.",
            "black7",
            wrong="Remember, fewer is better. Look for the smallest number under a card.",
            quiz=True,
            then=reply("black8"),
        ),
        Task(
            [
                "They had a better one this time. You still lead, two turns to one. ",
                *(gold("Five turns"), " win the set."),
            ],
            point=OWN_TURNS,
        ),
    ],
)

SAVING = Lesson(
    "saving",
    "Choose your moments",
    "Lose a turn cheaply, and count their cards.",
    seed=0,
    tasks=[
        Task(
            "Each card is played only once, and you can't win with them all. Throw away your "
            "worst card, blue 9, and hope that they spend a good one.",
            "blue9",
            wrong="Keep that one for later. Blue 9 never scores well, so let it go now.",
            then=reply("black9"),
        ),
        Task(
            [
                "They wasted black 9 on it. This panel shows the ",
                *(gold("values"), " that they still hold. Only the colours are secret."),
            ],
            point=layout.MAY_HOLD,
        ),
        Task(
            "Their 9 is gone, so one of your cards can't be beaten on this board. Which?",
            "black8",
            wrong="The best they can have now is an 8, in black. You hold that card yourself.",
            quiz=True,
            then=reply("black6"),
        ),
    ],
)

EXTRAS = Lesson(
    "extras",
    "Sets and extras",
    "A quick win pays off in the next set.",
    seed=3,
    before=turns(
        ("blue2", "black1"), ("black9", "blue2"), ("black7", "blue3"), ("black3", "blue4")
    ),
    tasks=[
        Task(
            "You have won four turns. One more takes the set, so play your best card.",
            "blue4",
            wrong="This is no time to save cards. Play the one with the fewest points.",
            quiz=True,
            then=reply("blue6"),
        ),
        Task(
            [
                "The winner of a set adds what was left of the stack to their next hand. These ",
                *(gold("extras"), " let you skip your worst cards."),
            ],
            point=HAND,
            area=ABOVE_THE_HAND,
        ),
        Task(
            "Each set earns a star. Fill your row of stars first, and you win the game.",
            point=OWN_TURNS.move(0, 18),
        ),
    ],
)

LESSONS = (SCORING, SAVING, EXTRAS)
