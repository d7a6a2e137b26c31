"""Lists Rai-Net's rivals, says what their leanings mean, and what pleases or rattles them."""

from collections.abc import Iterable, Iterator

from game.core.rivals.rival import Decision, Moods, Rival, gain_in_a_duel
from game.core.views import Event
from game.games.rainet.board import NAMES, SERVER
from game.games.rainet.bots.levels import HardBot
from game.games.rainet.moves import Action, Move, read_move
from game.games.rainet.view import Card, Infiltrated, Kind, Moved, RaiNetView

Choice = Decision[RaiNetView]

TOLERANCE = 6
"""In log odds: a leaning gives way if the network likes its move so much less than the level's."""
OWN_RANKS = 4
"""Of the board's eight."""


def leads_with_links(choice: Choice) -> str | None:
    """Walks a link forward, unless the level has found a card to stack."""
    return _rather(choice, (move for move, card in _advances(choice) if card.kind == "link"))


def races_a_link(choice: Choice) -> str | None:
    return _races(choice, "link")


def races_a_virus(choice: Choice) -> str | None:
    return _races(choice, "virus")


def stays_at_home(choice: Choice) -> str | None:
    """Keeps to its own half, until it has stacked two cards or nothing has happened for long."""
    view = choice.view
    if _mover(choice) is None or _depth(view, read_move(choice.move).other) < OWN_RANKS:
        return None
    if len(view.sides[_seat(view)].stack) > 1 or view.quiet_turns > view.options.quiet_limit // 4:
        return None
    steps = _moves(choice, Action.STEP)
    return _rather(choice, (text for text, step in steps if _depth(view, step.other) < OWN_RANKS))


def captures_anything(choice: Choice) -> str | None:
    """Takes any card in reach that it has not seen to be a virus."""
    view = choice.view
    prey = {card.square for card in view.cards if card.owner != view.seat and card.kind != "virus"}
    captures = [move for move in choice.legal if move.partition("-")[2] in prey]
    return choice.rng.choice(captures) if captures and not _stacks(choice) else None


def links_on_the_wings(choice: Choice) -> str | None:
    return "setup LLVVVVLL" if choice.view.first is None else None


def links_in_front(choice: Choice) -> str | None:
    """Sets links on the two squares before its EXITs, and the other two anywhere."""
    return _any_setup(choice, middle="LL") if choice.view.first is None else None


def checks_the_first_comer(choice: Choice) -> str | None:
    """Spends Virus Checker on the first card to reach the middle of the board."""
    checks = _moves(choice, Action.CHECK)
    near = [text for text, check in checks if _depth(choice.view, check.square) <= OWN_RANKS]
    return choice.rng.choice(near) if near and not _stacks(choice) else None


def moods(event: Event) -> Moods:
    if isinstance(event, Moved) and event.captured:
        return gain_in_a_duel(event.seat if event.captured == "link" else 1 - event.seat)
    # What entered a server may be a secret, so any card that does counts as a gain.
    return gain_in_a_duel(event.seat) if isinstance(event, Infiltrated) else {}


def _races(choice: Choice, kind: Kind) -> str | None:
    """Boosts a card of that kind, and then runs it forward."""
    view = choice.view
    boosted = view.sides[_seat(view)].boost
    if boosted is None:
        own = {card.square for card in view.cards if card.owner == view.seat and card.kind == kind}
        boosts = _moves(choice, Action.BOOST)
        return _rather(choice, (text for text, boost in boosts if NAMES[boost.square] in own))
    runs = (move for move, card in _advances(choice) if (card.square, card.kind) == (boosted, kind))
    return _rather(choice, runs)


def _rather(choice: Choice, suiting: Iterable[str]) -> str | None:
    """Returns the network's favourite of some moves, unless the level's own matters much more."""
    moves = list(suiting)
    if not moves or choice.move in moves or _stacks(choice):
        return None
    assert isinstance(choice.level, HardBot)
    logits = choice.level.assess(choice.view).logits([choice.move, *moves])
    best = max(moves, key=logits.__getitem__)
    return best if logits[best] > logits[choice.move] - TOLERANCE else None


def _any_setup(choice: Choice, middle: str) -> str:
    return choice.rng.choice([move for move in choice.legal if move[-5:-3] == middle])


def _moves(choice: Choice, action: Action) -> Iterator[tuple[str, Move]]:
    if choice.view.first is not None:
        read = ((text, read_move(text)) for text in choice.legal)
        yield from ((text, move) for text, move in read if move.action is action)


def _advances(choice: Choice) -> Iterator[tuple[str, Card]]:
    """Yields each step up the board, with the card that makes it."""
    view, cards = choice.view, {card.square: card for card in choice.view.cards}
    for text, step in _moves(choice, Action.STEP):
        if step.other != SERVER and _depth(view, step.other) > _depth(view, step.square):
            yield text, cards[NAMES[step.square]]


def _mover(choice: Choice) -> Card | None:
    """Returns the card that the level would move, if its move is a step."""
    start = choice.move.partition("-")[0]
    return next((card for card in choice.view.cards if card.square == start), None)


def _stacks(choice: Choice) -> bool:
    """Tells whether the level's move is a capture, or enters the server."""
    end = choice.move.partition("-")[2]
    return end == "srv" or any(card.square == end for card in choice.view.cards)


def _depth(view: RaiNetView, square: int) -> int:
    """Returns a square's rank from the seat's own side, from 0. The enemy's server is at 8."""
    return 7 - square // 8 if view.seat and square != SERVER else square // 8


def _seat(view: RaiNetView) -> int:
    assert view.seat is not None
    return view.seat


RIVALS = {
    "pip": Rival(
        "easy",
        "Walks his links forward, and leaves his viruses at home.",
        "Capture whatever comes.",
        {leads_with_links: 0.8},
        rating=690,
    ),
    "dash": Rival(
        "easy",
        "Boosts a link and runs for your server.",
        "Keep a card near your EXITs to catch it.",
        {races_a_link: 0.8},
        slips=0.1,
        rating=830,
    ),
    "tuck": Rival(
        "normal",
        "Waits in his own half.",
        "You have all the time you need to bring your cards up together.",
        {stays_at_home: 0.85},
        slips=0.25,
        rating=960,
    ),
    "bruno": Rival(
        "hard",
        "Sooner or later, captures anything that stays in reach.",
        "Feed him your viruses.",
        {captures_anything: 0.25},
        slips=0.25,
        rating=1180,
    ),
    "hazel": Rival(
        "hard",
        "Tucks her links away on the wings.",
        "The four cards in the middle are usually viruses.",
        {links_on_the_wings: 0.8},
        rating=1490,
    ),
    "jinx": Rival(
        "expert",
        "Boosts a virus and runs it like a link.",
        "Let her fastest card go by.",
        {races_a_virus: 0.8},
        slips=0.35,
        rating=1580,
    ),
    "sable": Rival(
        "expert",
        "Spends Virus Checker on your first card to reach the middle.",
        "Send a virus ahead.",
        {checks_the_first_comer: 0.8},
        slips=0.25,
        rating=1780,
    ),
    "octavia": Rival(
        "expert",
        "Has one vanity: more often than not, both of her front cards start as links.",
        "Keep an eye on those two.",
        {links_in_front: 0.75},
        rating=2010,
    ),
}
