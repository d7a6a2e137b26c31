"""Defines BoB9's lessons."""

from game.screens.base.lessons import LEARNER, Lesson, Moves, Task
from game.screens.bob9 import layout
from game.ui.text.draw import gold

TEACHER = 1
HAND = layout.hand(True, 9)[0].unionall(layout.hand(True, 9)).inflate(0, 20).move(0, 10)
OWN_TURNS = layout.NEAR_SEAT.move(4, 40).move_to(size=(122, 19))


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
                *("Each turn a number is turned up: the ", gold("board"), ". Now it is 2. "),
                "You both put one card face down, and the card that scores ",
                *(gold("fewer points"), " wins the turn."),
            ],
            point=layout.MIDDLE,
        ),
        Task(
            [
                *("A ", gold("blue"), " card scores its number plus the board, so low is good. "),
                "Play blue 2: 2 + 2 is only 4 points.",
            ],
            "blue2",
            wrong="That scores more, and fewer is better. Play blue 2.",
            then=reply("blue3"),
        ),
        Task(
            [
                *("You won, 4 points to 5. Now the board is 5. A ", gold("black")),
                " card scores 20 minus its number and the board, so high is good. ",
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
                "They had a better one this time. Each turn won is a tick, and a tie gives you ",
                *("both one. Get five ticks first, and you win this hand, or ", gold("set"), "."),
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
                "They wasted black 9 on it. You both start with 1 to 9, so this panel can show ",
                *("the ", gold("numbers"), " that they still hold. Only the colours are secret."),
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
        Task(
            [
                *("Yours! Boards come from this ", gold("stack"), ", each number once. See what "),
                "is left: keep low blues for low boards, and high blacks for high ones.",
            ],
            point=layout.STACK_PANEL,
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
                "A new set, and new hands. As the winner you also get the boards that were left ",
                *("in the stack: 1, 3, 4 and 9. These ", gold("extras")),
                " let you skip your worst cards.",
            ],
            point=HAND,
        ),
        Task(
            "Each set earns a star. Fill your row of stars first, and you win the game.",
            point=OWN_TURNS.move(0, 18),
        ),
    ],
)

LESSONS = (SCORING, SAVING, EXTRAS)
