"""Lists the eight characters that the games' ladders draw on, with their faces and their lines."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Mood = Literal["calm", "pleased", "rattled"]
Occasion = Literal["greeting", "pleased", "rattled", "won", "lost", "drew"]
"""The last three are the rival's own result, and `drew` is also for a game that a third won."""

MOODS: dict[Occasion, Mood] = {
    "greeting": "calm",
    "pleased": "pleased",
    "rattled": "rattled",
    "won": "pleased",
    "lost": "rattled",
    "drew": "calm",
}


class Character(NamedTuple):
    """Holds what a rival is like in every game."""

    name: str
    title: str
    colour: str
    lines: Mapping[Occasion, tuple[str, ...]]
    reminder: str = ""
    """What it says before it names a habit of yours. A rival without one remembers none."""

    def portrait(self, mood: Mood = "calm") -> str:
        return self.name.lower() if mood == "calm" else f"{self.name.lower()}_{mood}"


_CHARACTERS = (
    Character(
        "Pip",
        "the beginner",
        "teal",
        {
            "greeting": ("I hatched on Tuesday. Go easy!", "I read nearly all the rules!"),
            "pleased": ("Was that good? That was good!", "I meant to do that!", "Peep peep!"),
            "rattled": ("Wait, is that allowed?", "Oh. Oh no.", "Back in my shell, please."),
            "won": ("I won? I have to tell Mum!", "So that's what winning is like!"),
            "lost": ("That was fun! Who won?", "Teach me that one day?"),
            "drew": ("Does that mean we go again?",),
        },
    ),
    Character(
        "Dash",
        "the racer",
        "red",
        {
            "greeting": ("Ready? Too late, I've started.", "Make it quick. I always do."),
            "pleased": ("Blink and you missed it.", "Keep up!", "Eat my dust."),
            "rattled": ("Who put that there?", "Brakes! Brakes!", "Just a stitch. I'm fine."),
            "won": ("And I wasn't even out of breath.", "First again. Another lap?"),
            "lost": ("I may have peaked early.", "Not a word of this to Tuck."),
            "drew": ("Call that a warm-up lap.",),
        },
    ),
    Character(
        "Tuck",
        "the turtle",
        "amber",
        {
            "greeting": ("No hurry. I brought sandwiches.", "After you. I insist."),
            "pleased": ("All in good time.", "Slow and steady.", "Worth the wait."),
            "rattled": ("That was rather sudden.", "I felt that through the shell.", "Oh, bother."),
            "won": ("Is it over? I had only just sat down.", "Patience, my dear. Patience."),
            "lost": ("I was about to make my move, too.", "Cracked, at my age. Well played."),
            "drew": ("Well, it passed the time.",),
        },
    ),
    Character(
        "Bruno",
        "the bold",
        "green",
        {
            "greeting": ("Careful is for squirrels!", "Whatever you've got, I want it."),
            "pleased": ("Ha! More!", "Fortune loves a bear.", "Never in doubt!"),
            "rattled": ("Ow. Bees in that one.", "Bit off too much.", "Grrr. Lucky."),
            "won": ("Go big or go hibernate!", "Ha! Honey for everyone!"),
            "lost": ("I regret nothing! Well, one thing.", "A fine fight! I need a lie-down."),
            "drew": ("That settles nothing. Again!",),
        },
    ),
    Character(
        "Hazel",
        "the hoarder",
        "blue",
        {
            "greeting": ("I'm saving my best for later.", "Don't touch anything. It's all mine."),
            "pleased": ("One for the winter.", "Mine, mine, mine.", "Glad I kept that."),
            "rattled": ("I was saving that!", "Oh, nuts.", "Who's been in my pantry?"),
            "won": ("Waste not, want not.", "I'll keep this win with the others."),
            "lost": ("And I had such good things left!", "I saved it all for nothing."),
            "drew": ("I'll put that one by for later.",),
        },
        reminder="I've been saving this up.",
    ),
    Character(
        "Jinx",
        "the bluffer",
        "pink",
        {
            "greeting": ("Would this face lie to you?", "I never bluff. Ask anyone."),
            "pleased": ("Made you look.", "Oops. Did I do that?", "Trust me next time."),
            "rattled": ("All part of the plan. Honest.", "Who told you?", "That's my trick!"),
            "won": ("No hard feelings. Here's your watch.", "You believed me. That's sweet."),
            "lost": ("I let you win. Would I lie?", "Caught with my paw in the bin."),
            "drew": ("Just as I planned. Mostly.",),
        },
        reminder="I've been peeking.",
    ),
    Character(
        "Sable",
        "the watcher",
        "silver",
        {
            "greeting": ("Carry on. I am only watching.", "I have heard how you play."),
            "pleased": ("As foreseen.", "I saw that coming.", "Noted."),
            "rattled": ("That was not in my notes.", "Curious.", "You ruffle me."),
            "won": ("You told me everything I needed.", "It is all in the little things."),
            "lost": ("I misread you. It won't happen twice.", "I shall need a new notebook."),
            "drew": ("Inconclusive. Another, please.",),
        },
        reminder="It is in my notes.",
    ),
    Character(
        "Octavia",
        "the champion",
        "amber",
        {
            "greeting": ("Eight arms, darling. All winning.", "So you are the one. Do sit."),
            "pleased": ("Naturally.", "Do try to keep afloat.", "Exquisite, if I say so."),
            "rattled": ("I very nearly inked.", "How dare you. Do go on.", "Well! Really!"),
            "won": ("Come back with the tide, darling.", "Closer than most. Not very close."),
            "lost": ("The crown is yours. It is a loan.", "Bravo. I applaud with all eight."),
            "drew": ("We shall not speak of this one.",),
        },
        reminder="I never forget, darling.",
    ),
)

CAST = {character.name.lower(): character for character in _CHARACTERS}
"""By the name that a seat gives as its bot. Every ladder keeps this order."""
