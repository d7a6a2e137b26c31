"""Checks each kind of reason that Rai-Net's coach gives against the position."""

from itertools import chain, islice

from game import bot
from game.coach import NO_REASON
from game.games.rainet.moves import read_move
from game.match import rules_of
from game.screens.rainet.hints import RaiNetCoach
from tests.games.rainet.positions import match_with, opening
from tests.screens.claims import after, check_facts, deals, games, hinted

COACH = RaiNetCoach()
EXITS = (("d1", "e1"), ("d8", "e8"))


def truth(match, square):
    """What a card really is, by its owner's view."""
    cards = (card for seat in (0, 1) for card in match.view(seat).cards if card.owner == seat)
    return next((card.kind for card in cards if card.square == square), None)


def stacked(match, seat, kind):
    return sum(card.kind == kind for card in match.view(seat).sides[seat].stack)


def steps(match):
    return [move for seat in match.to_act for move in match.legal(seat) if "-" in move]


def idle(match):
    """The match with the other side to move. Even Line Boost would change what can be captured."""
    twin = after(match)
    rules_of(twin).position.turn ^= 1
    return twin


def winning_steps(match):
    seat = match.to_act[0]
    ends = [s for s in steps(match) if s.endswith("srv") or truth(match, s[3:])]
    return [step for step in ends if after(match, step).winners == (seat,)]


def can_take(match, square):
    return any(step.endswith(square) for step in steps(match))


def can_get_in(match, square):
    goals = [goal for seat in match.to_act for goal in (*EXITS[1 - seat], "srv")]
    return any(f"{square}-{goal}" in steps(match) for goal in goals)


def wins_next(match, seat, move, fact):
    def holds(deal):
        moved = after(deal, move)
        replies = [*steps(moved), *moved.legal(1 - seat)[::9]]
        answered = (after(moved, reply) for reply in replies)
        return all(each.winners == (seat,) or winning_steps(each) for each in answered)

    return all(map(holds, deals(match, 1)))


def stacks(kind):
    def check(match, seat, move, fact):
        count = stacked(match, seat, kind) + 1
        grew = all(stacked(after(deal, move), seat, kind) == count for deal in deals(match))
        return grew and f"{kind} {count} of 4" in fact.words

    return check


def believes(match, seat, square):
    return bot("rainet", "expert").assess(match.view(seat)).links()[square]


def could_win(matches, square):
    going_on = (match for match in matches if match.to_act)
    return any(step.startswith(square) for match in going_on for step in winning_steps(match))


def in_sight(match, move):
    """The mover's steps after a move, if the enemy then stays as it is."""
    return idle(after(match, move))


def threatens_exit(kind):
    def check(match, seat, move, fact):
        later = in_sight(match, move)
        return truth(later, fact.about) == kind and can_get_in(later, fact.about)

    return check


def links_in_reach(match):
    return {s[3:] for s in steps(match) if truth(match, s[3:]) == "link"} if match.to_act else set()


def allows_a_trap(match, seat, move, fact):
    sprung = after(match, move, fact.about)
    answers = [
        *steps(sprung),
        *(m for m in sprung.legal(seat) if m.endswith("swap") or "fire" in m),
    ]
    return all(not (later := after(sprung, a)).to_act or links_in_reach(later) for a in answers)


def can_prowl(match, square):
    """Whether the card can step to where it is safe, and has an EXIT in reach."""
    quiet = (step for step in steps(match) if step[:2] == square and not truth(match, step[3:]))
    moved = ((after(match, step), step[3:]) for step in quiet)
    return any(not can_take(later, end) and can_get_in(idle(later), end) for later, end in moved)


def baits(match, seat, move, fact):
    later = after(match, move)
    captures = [after(later, step) for step in steps(later) if step.endswith(fact.about)]
    count = stacked(match, 1 - seat, "virus") + 1
    grows = all(stacked(each, 1 - seat, "virus") == count for each in captures)
    return grows and f"virus {count} of" in fact.words and (captures or not later.to_act)


CHECKS = {
    "allows a trap": allows_a_trap,
    "leaves a way in": lambda m, s, move, f: (
        not (later := after(m, move)).to_act or can_prowl(later, f.about)
    ),
    "guards": lambda m, s, move, f: (
        can_prowl(idle(m), f.about) and not can_prowl(after(m, move), f.about)
    ),
    "gambles": lambda m, s, move, f: (
        {truth(d, f.about) for d in deals(m, 12)} == {"link", "virus"}
        and stacked(m, s, "virus") < 3
    ),
    "wins": lambda m, s, move, f: all(after(d, move).winners == (s,) for d in deals(m)),
    "loses": lambda m, s, move, f: all(after(d, move).winners == (1 - s,) for d in deals(m)),
    "wins next": wins_next,
    "stacks a link": stacks("link"),
    "stacks a virus": stacks("virus"),
    "takes a likely link": lambda m, s, move, f: believes(m, s, move[3:]) > 0.5,
    "takes a likely virus": lambda m, s, move, f: believes(m, s, move[3:]) < 0.5,
    "risks the game": lambda m, s, move, f: all(
        (after(d, move).winners == (1 - s,)) == (truth(d, f.about) == "virus") for d in deals(m)
    ),
    "checks": lambda m, s, move, f: can_take(m, f.about),
    "checks in vain": lambda m, s, move, f: len({truth(d, f.about) for d in deals(m, 8)}) == 1,
    "allows a win": lambda m, s, move, f: all(
        winning_steps(later) for d in deals(m) if (later := after(d, move)).to_act
    ),
    "may allow a win": lambda m, s, move, f: could_win(
        (after(d, move) for d in deals(m, 20)), f.about
    ),
    "stops a win": lambda m, s, move, f: (
        could_win(map(idle, deals(m, 20)), f.about)
        and not could_win((after(d, move) for d in deals(m)), "")
    ),
    "exposes a link": lambda m, s, move, f: (
        not (later := after(m, move)).to_act or f.about in links_in_reach(later)
    ),
    "saves a link": lambda m, s, move, f: (
        f.about in links_in_reach(idle(m))
        and len(links_in_reach(after(m, move))) < len(links_in_reach(idle(m)))
    ),
    "lets in": lambda m, s, move, f: (
        not (later := after(m, move)).to_act or can_get_in(later, f.about)
    ),
    "keeps out": lambda m, s, move, f: (
        can_get_in(idle(m), f.about) and not can_get_in(after(m, move), f.about)
    ),
    "attacks": lambda m, s, move, f: (
        not can_take(m, f.about)
        and (not after(m, move).to_act or can_take(in_sight(m, move), f.about))
    ),
    "baits": baits,
    "on the exit": lambda m, s, move, f: (
        f.about in EXITS[1 - s]
        and truth(after(m, move), f.about) == "link"
        and not can_take(after(m, move), f.about)
    ),
    "nears the exit": threatens_exit("link"),
    "bluffs": threatens_exit("virus"),
}


def leaping(ours, theirs):
    """Seat 0 to move, after the sides take turns to leap, so that the view can be imagined."""
    match = match_with()
    for turn in zip(ours.split(), theirs.split(), strict=True):
        for seat, leap in enumerate(turn):
            rules_of(match).apply(seat, read_move(leap))
    return match


def rare_positions():
    waiting = "h8-h7 h7-h6 h6-h5 h5-h6"
    yield leaping("a1-srv b1-srv c1-srv d2-d8", waiting)
    yield leaping("a1-srv b1-srv c1-srv d2-b7 b7-b6 b6-c8", "c8-a6 d7-a5 " + waiting)
    yield leaping("a1-a2 a2-a3 a3-a2 d2-d8", waiting)
    yield leaping("a1-a2 a2-a3 a3-a2 d2-d6", "d7-a5 a5-a6 a6-a5 a5-a6")
    yield leaping("h1-a8 a8-b8 b8-c8 c8-e7", "d7-srv h8-h7 h7-h6 h6-h5")
    yield leaping("a1-a2 a2-a3 a3-a2 h1-g8", "f8-a6 g8-a5 e7-b5 a5-a4")
    yield leaping("f1-srv g1-srv h1-srv d2-d6", waiting)
    yield leaping("f1-srv g1-srv h1-srv e2-e8", waiting)
    yield leaping("h1-h2 h2-h3 h3-h2 d2-d4", "a8-srv b8-srv c8-srv e7-d5")
    yield leaping("h1-h2 h2-h3 h3-h2 d2-a4", "a8-srv b8-srv c8-srv d7-d1")


def some(legal):
    return [move for move in legal if not move.startswith(("404", "firewall"))] + legal[-70::23]


def test_every_kind_of_fact_holds_in_play():
    played = islice(games("rainet", [1, 3]), 2, None, 3)
    opened = islice(games("rainet", [2], exits="open", secret_server=True), 2, None, 5)
    check_facts(COACH, chain(rare_positions(), played, opened), CHECKS, each=3, moves=some)


def test_cards_that_are_read_as_links_are_links_more_often_than_the_others():
    found = {"takes a likely link": {}, "takes a likely virus": {}}
    for seed in range(3, 13):
        for match in islice(games("rainet", [seed], slips=0), 2, None):
            view = match.view(match.to_act[0])
            for square, move in ((s[3:], s) for s in steps(match) if truth(match, s[3:])):
                for fact in COACH.facts(view, move):
                    # A card that stays in reach counts once.
                    found.get(fact.kind, {})[seed, square] = truth(match, square) == "link"
    assert min(map(len, found.values())) >= 10
    links, viruses = (sum(each.values()) / len(each) for each in found.values())
    assert links > 0.5 > viruses


def test_a_sideways_step_is_given_no_reason():
    assert hinted(COACH, opening(), "d2-c2").endswith(f" d2 to c2. {NO_REASON}")


def test_a_hint_names_the_threat_that_it_meets():
    assert hinted(COACH, match_with("d2-d4 e7-d5"), "d4-c4") == (
        "Move the link on d4 to c4: it meets the threat to capture your link on d4."
    )


def test_an_exit_is_called_safe_only_when_it_is():
    closed, opened = (match_with("c8-c6 a1-c8", exits=exits) for exits in ("closed", "open"))
    assert hinted(COACH, closed, "c8-d8").endswith("where they can't capture it.")
    assert "can't capture" not in hinted(COACH, opened, "c8-d8")
