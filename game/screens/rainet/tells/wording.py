"""Puts a player's habits, and what gave a card away, into words."""

from typing import TYPE_CHECKING

from game.core.habits import Habit
from game.games.rainet.tells.conduct import Conduct
from game.games.rainet.tells.habits import PLACES
from game.screens.rainet.text import move_name

if TYPE_CHECKING:
    from game.screens.rainet.tells.readings import Reading

_SPOTS = (
    *("Your far left card", "Your second card from the left", "Your third card from the left"),
    *("Your front left card", "Your front right card"),
    *("Your third card from the right", "Your second card from the right", "Your far right card"),
)
HABITS: dict[str, str] = {
    Conduct.LED: "You open with a {}",
    Conduct.SHIELDED: "You shield a {}",
    Conduct.BOOSTED: "You boost a {}",
    Conduct.FLED: "A card that you pull back is a {}",
    Conduct.DARED: "A card that you walk into reach is a {}",
    Conduct.STAYED: "A card that you leave in reach is a {}",
    **{place: f"{spot} is a {{}}" for place, spot in zip(PLACES, _SPOTS, strict=True)},
}
DEEDS = {
    Conduct.LED: "you opened with it",
    Conduct.SHIELDED: "you shielded it",
    Conduct.BOOSTED: "you boosted it",
    Conduct.FLED: "it fled",
    Conduct.DARED: "it walked into reach",
    Conduct.STAYED: "you left it in reach",
}


def habit_text(name: str, habit: Habit) -> str:
    kind = "link" if habit.share > 0.5 else "virus"
    tenths = round(10 * max(habit.share, 1 - habit.share))
    often = "every time" if habit.share in (0, 1) else f"{min(tenths, 9)} times in 10"
    return f"{HABITS[name].format(kind)} {often}."


def belief_text(belief: float) -> str:
    return f"{max(belief, 1 - belief):.0%} {'link' if belief >= 0.5 else 'virus'}"


def cause(reading: "Reading") -> str:
    """Says which move made the belief, or that none did."""
    if reading.verdict == "hidden":
        return "It could not tell."
    if not reading.shift:
        return "No one move did it. The bot counted, and added up small signs."
    history = reading.glance.view.history
    move = history[-1].move
    if reading.conduct:
        deed = DEEDS[reading.conduct]
    elif move.startswith("404"):
        deed = "your 404 touched it"
    else:
        deed = f"you played {move_name(move)}"
    return f"Turn {len(history)}: {deed}."


def summary(readings: "list[Reading]") -> str:
    verdicts = [reading.verdict for reading in readings]
    read, fooled = verdicts.count("read") or "none", verdicts.count("fooled") or "none"
    return f"A strong bot read {read} of your cards, and {fooled} fooled it."
