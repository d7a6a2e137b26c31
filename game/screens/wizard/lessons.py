"""Defines Wizard Poker's lessons."""

from game.games.wizard.engine.opening import EXTRA_LIFE
from game.screens.base.lessons import Task
from game.screens.wizard import layout
from game.screens.wizard.lesson_setup import MulliganLesson, Position, PositionLesson
from game.ui.text.draw import gold

TEACHER = 1
PASS = [(TEACHER, "end")]
THEIR_WIZARD = layout.seat(False).move_to(height=71)

SUMMONING = PositionLesson(
    "creatures",
    "Creatures and energy",
    "Pay for a creature, and attack with it.",
    position=Position(2, hand=("grave-rat", "lava-hound", "banshee")),
    tasks=[
        Task(
            [
                "Two wizards duel. Bring the other one's ",
                gold("life"),
                " from 20 to 0, and you win.",
            ],
            point=THEIR_WIZARD,
        ),
        Task(
            [
                *("Cards cost ", gold("energy"), ": the number in their blue diamond. "),
                "You have 2 now. Each turn it is refilled, and grows by one.",
            ],
            point=layout.energy(True).inflate(2, 4),
        ),
        Task(
            [
                "Cards that you can pay for glow. Play ",
                gold("Grave Rat"),
                ": press it, or drag it to the table.",
            ],
            "play grave-rat",
            wrong="Don't end the turn yet. Play the glowing card in your hand first.",
        ),
        Task(
            [
                *(
                    "It has 2 ",
                    gold("attack"),
                    " (in gold, on the left) and 1 ",
                    gold("life"),
                    " (the heart). ",
                ),
                "A new creature sleeps until your next turn. Press End turn.",
            ],
            "end",
            then=PASS,
        ),
        Task(
            "You drew a card, and your rat is awake. Each creature may attack once a turn, for "
            "free: pick the rat, and then the other wizard's portrait.",
            "attack 1 opponent",
            wrong="That can wait. First pick the rat on the table, and then the other wizard.",
        ),
        Task(
            "That took 2 life. You still have 3 energy: spend it on the card that you can pay for.",
            "play lava-hound",
            wrong="Energy that you don't spend is lost. Lava Hound costs just 3.",
            quiz=True,
        ),
        Task(
            "With no energy and no attacks left, your turn ended by itself. So build an army, and "
            "attack with it every turn."
        ),
    ],
)

FIGHTING = PositionLesson(
    "fights",
    "Fights and guards",
    "Win a trade, and get past a guard.",
    position=Position(
        5, own=("banshee", "sky-drake", "ember-imp"), theirs=("gargoyle", "salamander")
    ),
    tasks=[
        Task(
            [
                *("Their Gargoyle has ", gold("guard"), ", shown by its steel frame. "),
                "While it stands, you can attack nothing else.",
            ],
            point=layout.slot(False, 0, 2),
        ),
        Task(
            "In a fight both creatures strike, and each loses life equal to the other's attack. "
            "The Gargoyle has 4 life: kill it in one blow.",
            "attack 2 4",
            wrong="That would leave the Gargoyle standing. Pick the creature with 4 attack.",
            quiz=True,
        ),
        Task(
            [
                *(
                    "It hit back for 2, and ",
                    gold("damage stays"),
                    ": a yellow figure means hurt. ",
                ),
                "Now the way is open.",
            ],
            point=layout.slot(True, 1, 3),
        ),
        Task(
            [
                *("Your Ember Imp cost 2, and their Salamander cost 3. ", gold("Trade"), " them: "),
                "pick the imp, then the Salamander. As you aim, the bottom bar foretells ",
                "the fight.",
            ],
            "attack 3 5",
            wrong="Keep your big creatures whole. Send the little Ember Imp at the Salamander.",
        ),
        Task(
            [
                "Both went to a ",
                gold("discard pile"),
                ". Press a pile at any time to look through it.",
            ],
            point=layout.discard(True),
        ),
    ],
)

CASTING = PositionLesson(
    "spells",
    "Spells and effects",
    "Aim a spell, pop a shield, turn the tide.",
    position=Position(
        7,
        hand=("thunderbolt", "salamander", "fireball"),
        own=("grave-rat",),
        theirs=("bone-page", "sky-drake", "ember-imp"),
    ),
    tasks=[
        Task(
            [
                "Point at or tap any card, theirs too, and it is shown ",
                gold("large"),
                " here, with its text.",
            ],
            point=layout.LARGE_CARD,
        ),
        Task(
            [
                *("A violet card is a ", gold("spell"), ": it acts once, and is gone. "),
                "Pick Thunderbolt, and then their Sky Drake.",
            ],
            "play thunderbolt 3",
            wrong="Aim Thunderbolt at the blue Sky Drake, their strongest creature.",
        ),
        Task(
            [
                *(
                    "The bubble on Bone Page is a ",
                    gold("shield"),
                    ", which ignores the next damage, ",
                ),
                "however great. Grave Rat draws a card when it dies, so let it pop the shield.",
            ],
            "attack 1 2",
            wrong="Pop the shield first: pick Grave Rat, and then the creature in the bubble.",
        ),
        Task(
            [
                *("They have more creatures than you, so you are ", gold("outnumbered"), ". "),
                "A card that does more then is lit in green. It will clear their whole side.",
            ],
            "play salamander",
            wrong="Salamander, if played outnumbered, deals 2 damage to every enemy creature.",
            quiz=True,
        ),
        Task("Many creatures do more when you are behind, so a duel is never lost early."),
    ],
)

FINISHING = PositionLesson(
    "finish",
    "The last blow",
    "Find the win in a single turn.",
    position=Position(
        8,
        hand=("ember-imp", "thunderbolt", "fireball", "sky-whale"),
        own=("banshee", "grave-rat"),
        theirs=("gargoyle",),
        their_life=12,
    ),
    tasks=[
        Task(
            [
                *("Duels are short: with an ", gold("empty deck"), " you lose 5 life a turn. "),
                "So always look for a way to finish.",
            ],
            point=layout.deck(True),
        ),
        Task(
            "They have 12 life left, and you can take it all in this one turn.",
            point=THEIR_WIZARD,
        ),
        Task(
            "The guard must go, but save your attacks. Kill it with your cheapest spell.",
            "play thunderbolt 3",
            wrong="Aim Thunderbolt at the Gargoyle. You will need all the rest for the wizard.",
            quiz=True,
        ),
        Task(
            [
                "Ember Imp has ",
                gold("haste"),
                ": it may attack on the turn that it arrives. Play it.",
            ],
            "play ember-imp",
            wrong="That comes soon. Play Ember Imp first.",
        ),
        Task(
            [
                "7 from your creatures and 5 from Fireball make 12. Press ",
                *(gold("Attack with all"), " to send all three at the wizard."),
            ],
            "attack all",
            wrong="One press is enough: Attack with all is above End turn.",
        ),
        Task(
            "They have 5 life left. End it!",
            "play fireball opponent",
            wrong="Fireball can be aimed at a player. Pick it, and then the other wizard.",
            quiz=True,
        ),
        Task(
            [
                "You won! In a real duel you first pick a ready-made deck. A rated win earns a ",
                *(gold("new card"), ", for decks of your own."),
            ]
        ),
    ],
)

OPENING = MulliganLesson(
    "opening",
    "Your first hand",
    "Change the cards that would come too late.",
    hand=("grave-rat", "ember-imp", "bone-page", "sky-whale", "sky-whale"),
    draws=("grave-rat", "thunderbolt", "gargoyle", "lava-hound", "salamander") * 2,
    tasks=[
        Task(
            [
                "A coin says who starts, and that is a real advantage. You go second, so you get ",
                *(gold(f"{EXTRA_LIFE} more life"), " to make up for it."),
            ],
            point=layout.wizard(True),
        ),
        Task(
            [
                *("Before the first turn, you may each change cards once: a ", gold("mulligan")),
                ". Mark the two that you can't pay for until turn 8, then press Change.",
            ],
            "mulligan sky-whale, sky-whale",
            wrong="Keep the cheap cards for your first turns. Mark just the two Sky Whales.",
            quiz=True,
        ),
        Task(
            "The whales went back into your deck, so you may still draw them later. The other "
            "wizard learns only how many cards you changed.",
            point=layout.deck(True),
        ),
    ],
)

LESSONS = (SUMMONING, FIGHTING, CASTING, FINISHING, OPENING)
