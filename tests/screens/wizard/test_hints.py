"""Checks each kind of reason that Wizard Poker's coach gives against the position."""

from itertools import chain, islice

from game import bot
from game.games.wizard.bots.lethal import lethal_line
from game.match import rules_of
from game.screens.wizard.hints import WizardCoach
from tests.games.wizard.positions import FIRST_CARDS, position
from tests.screens.claims import after, check_facts, deals, games, hinted

COACH = WizardCoach()


def acted(match, move):
    """The real duel after a move, before a spent turn passes by itself."""
    duel = rules_of(after(match)).duel
    duel.act(next(each for each in duel.moves() if str(each) == move))
    return duel


def in_every_deal(check):
    return lambda match, seat, move, fact: all(
        check(rules_of(deal).duel, acted(deal, move), fact) for deal in deals(match, 2)
    )


def creatures_can_win(match, seat, *moves):
    """Whether the opponent, by attacks alone, wins the turn that follows."""
    later = after(match, *moves)
    if later.to_act == (seat,):
        later.play(seat, "end")
    if later.to_act:
        duel = rules_of(later).duel.copy()
        duel.mover.hand.clear()
        for move in lethal_line(duel) or ():
            if later.to_act == (1 - seat,):
                later.play(1 - seat, str(move))
    return later.winners == (1 - seat,)


def lethal(match, seat, move, fact):
    def wins(deal):
        deal = after(deal, move)
        for step in fact.about:
            if deal.to_act == (seat,):
                deal.play(seat, step)
        return deal.winners == (seat,)

    return all(map(wins, deals(match, 2)))


def wins_next(match, seat, move, fact):
    later, turn = after(match, move), match.view(seat).sides[seat].turns
    players = {seat: bot("wizard", "expert", 1), 1 - seat: bot("wizard", "normal", 1)}
    while later.to_act and later.view(seat).sides[seat].turns <= turn + 1:
        mover = later.to_act[0]
        later.play(mover, players[mover].choose(later.view(mover), later.legal(mover)))
    return later.winners == (seat,)


def fight(now, later, fact):
    sides = zip((now.defender, now.mover), (later.defender, later.mover), strict=True)
    gone = [{c.id for c in old.table} - {c.id for c in new.table} for old, new in sides]
    return gone == list(map(set, fact.about))


def figures(duel):
    return sum(c.attack for c in duel.mover.table), sum(c.life for c in duel.mover.table)


def idle_attacks(match, seat, move, fact):
    duel = rules_of(after(match)).duel
    for attack in duel.all_out_attack():
        duel.act(attack)
    return match.view(seat).life[1 - seat] - duel.defender.life == fact.about


def outnumbered(match, seat, move, fact):
    events = (news.public for news in rules_of(after(match, move)).news)
    return any(getattr(event, "trigger", None) == "on_rally" for event in events)


CHECKS = {
    "wins": lambda m, s, move, f: all(after(d, move).winners == (s,) for d in deals(m, 2)),
    "loses": lambda m, s, move, f: all(after(d, move).winners == (1 - s,) for d in deals(m, 2)),
    "lethal": lethal,
    "wins next": wins_next,
    "allows lethal": lambda m, s, move, f: creatures_can_win(m, s, move),
    "stops lethal": lambda m, s, move, f: (
        creatures_can_win(m, s) and not creatures_can_win(m, s, move)
    ),
    "fight": in_every_deal(fight),
    "damage": in_every_deal(
        lambda now, later, f: now.defender.life > later.defender.life == f.about
    ),
    "life": in_every_deal(lambda now, later, f: later.mover.life - now.mover.life == f.about),
    "draws": in_every_deal(
        lambda now, later, f: len(now.mover.deck) - len(later.mover.deck) == f.about
    ),
    "builds": in_every_deal(
        lambda now, later, f: (
            f.about == tuple(b - a for a, b in zip(figures(now), figures(later), strict=True))
        )
    ),
    "outnumbered": outnumbered,
    "idle attacks": idle_attacks,
    "idle energy": lambda m, s, move, f: any(o.startswith(f"play {f.about}") for o in m.legal(s)),
}


def rare_positions():
    yield position(["fireball"], life=(1, 20))
    yield position(["fireball"], ["wisp 3/3"], ["wisp 5/1"], life=(4, 20))
    yield position([], ["wisp 3/3", "wisp 3/3"], life=(20, 6))
    yield position([], ["wisp 3/3"], life=(20, 12), their_deck=[], energy=1)
    yield position([], ["wisp 9/9"] * 4, ["tadpole 1/1"], life=(20, 37), their_deck=[])
    draws = (card for card in FIRST_CARDS.all if any(e.do == "draw" for e in card.on_play))
    yield position([next(draws).id])


def test_every_kind_of_fact_holds_in_play():
    played = islice(games("wizard", [1, 2]), 0, None, 2)
    check_facts(COACH, chain(rare_positions(), played), CHECKS, each=3)


def test_a_hint_names_the_threat_that_it_meets():
    match = position([], ["wisp 3/3"], ["tadpole 5/1"], life=(4, 20))
    assert hinted(COACH, match, "attack 1 2") == (
        "Attack their Tadpole with Wisp: it stops their creatures from winning next turn."
    )
