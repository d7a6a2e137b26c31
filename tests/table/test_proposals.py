"""Takebacks, agreed draws, and the ways in which a host ends a game."""

from random import Random

import pytest

from game import Match, bot
from game.games import GAMES
from game.match import events_of, steps_of
from game.record import Step
from game.store import Store
from game.table.protocol import messages as m
from game.table.results import enter_result
from game.table.server.live_match import LiveMatch
from game.table.server.proposals import SHOWED_A_CARD, TAKEBACK_SECONDS
from game.table.server.saved_state import ENDED_EARLY, FRIENDLY, WENT_BACK
from tests.table.in_memory import SHORT, MemoryTable, duel

DUELS = ["rainet", "bob9", "wizard"]


def friendly(game="rainet", bots=(), guests=("Bo",), **options):
    memory = MemoryTable(game, bots, **options)
    others = [memory.join(name) for name in guests]
    memory.host.send(m.SetPractice(True))
    memory.start()
    return memory, memory.host, *others


def propose(computer, kind):
    (seat,) = computer.seat_updates
    return m.Propose(computer.memory.table.state.epoch, seat, kind)


def answer(computer, accepts):
    computer.send(m.Answer(computer.snapshot.proposal.number, accepts))


def after_a_quiet_move():
    memory, ann, bo = friendly(quiet_limit=100)
    memory.make_first_moves()
    mover, other = (ann, bo) if ann.owed else (bo, ann)
    before = memory.match.record()
    mover.play()
    return memory, mover, other, before


def test_a_friendly_game_is_unrated_and_all_see_that():
    _, ann, bo = friendly()
    assert (ann.snapshot.unrated, bo.snapshot.unrated, bo.snapshot.practice) == (
        FRIENDLY,
        FRIENDLY,
        True,
    )
    ann.resign(0)
    assert "in the lobby" in ann.refusal_of(m.SetPractice(False))


def test_an_accepted_takeback_undoes_the_move_and_the_guest_still_trusts_the_record():
    memory, mover, other, before = after_a_quiet_move()
    mover.send(propose(mover, "takeback"))
    answer(mover, True)
    assert memory.match.record() != before, "its own word is not enough"
    answer(other, True)
    assert (memory.match.record(), len(mover.owed), other.owed) == (before, 1, [])
    memory.crash()
    guest = other if mover is memory.host else mover
    guest.connect()
    memory.step()
    guest.resign(1)
    over = guest.last(m.GameOver)
    assert enter_result(Store(), over, guest.member, guest.guest.progress).unrated == FRIENDLY


def test_a_declined_takeback_changes_nothing_and_cannot_be_asked_for_again():
    memory, mover, other, _ = after_a_quiet_move()
    played = memory.match.record()
    mover.send(propose(mover, "takeback"))
    answer(other, False)
    assert (memory.match.record(), mover.snapshot.proposal.status) == (played, "declined")
    assert "asked already" in mover.refusal_of(propose(mover, "takeback"))


def test_a_takeback_lapses_when_the_other_side_moves_and_a_late_yes_does_nothing():
    memory, mover, other, _ = after_a_quiet_move()
    mover.send(propose(mover, "takeback"))
    other.play()
    played = memory.match.record()
    answer(other, True)
    assert memory.match.record() == played
    assert "Only the latest move" in mover.refusal_of(propose(mover, "takeback"))


def test_there_is_no_takeback_in_a_rated_game_and_a_guest_notices_one():
    memory, ann, bo = duel()
    ann.play()
    assert "only in a friendly game" in ann.refusal_of(propose(ann, "takeback"))
    memory.table.state.practice, honest = True, memory.table.snapshot
    memory.table.snapshot = lambda: m.msgspec.structs.replace(honest(), practice=False)
    ann.send(propose(ann, "takeback"))
    answer(bo, True)
    assert bo.snapshot.unrated == WENT_BACK


def test_a_takeback_needs_every_person_and_holds_the_bots_until_it_lapses():
    memory, *people = friendly("callbreak", ["easy"], ("Bo", "Cy"), rules="standard")
    while not people[2].owed:
        memory.step()
    people[2].play()
    moves = memory.table.state.moves
    people[2].send(propose(people[2], "takeback"))
    answer(people[0], True)
    memory.answer_a_bot()
    memory.wait(TAKEBACK_SECONDS - 1)
    assert (memory.table.state.moves, people[0].snapshot.proposal.awaited) == (moves, (1,))
    memory.wait(1)
    assert memory.table.state.moves == moves + 1


def test_a_card_that_was_played_cannot_be_taken_back():
    _, ann, bo = friendly("bob9")
    ann.play(), bo.play()
    assert bo.refusal_of(propose(bo, "takeback")) == SHOWED_A_CARD


def kind_of(match):
    return tuple(sorted({type(event).__name__ for event in events_of(match, None)}))


def could_have_foreseen(before, viewer, mover, move, seen, rng):
    """Whether the viewer sees the same after the move, whatever the cards that it can't see."""
    seed = rng.getrandbits(32)
    others = [] if viewer == mover else Match.from_view(before, seed).legal(mover)
    for candidate in [move, *others]:
        trial = Match.from_view(before, seed)
        try:
            trial.play(mover, candidate)
        except ValueError:
            continue
        if trial.view(viewer) == seen:
            return True
    return False


@pytest.mark.parametrize("game", GAMES)
def test_no_move_that_can_be_taken_back_shows_anyone_a_secret(game):
    """After each kind of move, the table's answer is checked against imagined deals."""
    rng, verdicts = Random(1), {}
    options = {
        **SHORT[game],
        **{"rainet": {"quiet_limit": 30}, "presidents": {"players": 3, "rounds": 2}}.get(game, {}),
    }
    for seed in range(6):
        live = LiveMatch(1, Match(game, seed, **options).record())
        match, player = live.match, bot(game, "easy" if seed % 2 else "random", seed)
        while match.to_act:
            mover = rng.choice(match.to_act)
            before = [match.view(seat) for seat in range(len(match.scores))]
            move = player.choose(before[mover], match.legal(mover))
            live.take(Step(mover, move))
            allowed = live.last_step_shows_nothing()
            tried = verdicts[kind_of(match), allowed] = (
                verdicts.get((kind_of(match), allowed), 0) + 1
            )
            assert not (allowed and steps_of(match)[-1].chance is not None)
            for viewer, view in enumerate(before) if allowed and tried <= 4 else ():
                for _ in range(3):
                    assert could_have_foreseen(
                        view, viewer, mover, move, match.view(viewer), rng
                    ), move
    assert {allowed for _, allowed in verdicts} == {True, False}


@pytest.mark.parametrize("game", DUELS)
@pytest.mark.parametrize("word", ["accepts", "offers too"])
def test_an_agreed_draw_is_rated_and_replays_as_a_draw(game, word):
    memory, ann, bo = duel(game, **{"sets_to_win": 3} if game == "bob9" else {})
    memory.make_first_moves()
    while game == "bob9" and len(set(memory.match.scores)) == 1:
        memory.step()
    ann.send(propose(ann, "draw"))
    ann.send(propose(ann, "draw"))
    assert ann.snapshot.phase == "playing"
    answer(bo, True) if word == "accepts" else bo.send(propose(bo, "draw"))
    result = enter_result(Store(), bo.last(m.GameOver), bo.member, bo.guest.progress)
    match = Match.from_record(result.record)
    assert (match.winners, match.view(0).stopped, result.unrated) == ((0, 1), "draw", "")
    assert [(s.place, s.rating) for s in result.standings] == [(1, 1000)] * 2


def test_an_offer_of_a_draw_stands_until_the_other_side_moves():
    memory, ann, bo = duel(quiet_limit=100)
    memory.make_first_moves()
    first, second = (ann, bo) if ann.owed else (bo, ann)
    first.send(propose(first, "draw"))
    first.play()
    assert second.snapshot.open_proposal
    second.play()
    answer(second, True)
    assert (second.snapshot.open_proposal, second.snapshot.phase) == (None, "playing")


@pytest.mark.parametrize(
    "table",
    [
        {"game": "rainet", "bots": ["easy"], "guests": ()},
        {"game": "callbreak", "bots": ["easy"] * 2},
    ],
)
def test_only_a_duel_between_people_can_be_drawn(table):
    ann = friendly(**table)[1]
    assert "only in a duel" in ann.refusal_of(propose(ann, "draw"))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_the_host_ends_early_is_unrated_and_replays_to_that_result(game):
    seats = len(MemoryTable(game).host.snapshot.seats)
    memory, ann, bo = duel(game, bots=["easy"] * (seats - 2))
    memory.make_first_moves()
    ann.send(m.End(1, after_round=False))
    result = enter_result(Store(), bo.last(m.GameOver), bo.member, bo.guest.progress)
    match = Match.from_record(result.record)
    assert (result.unrated, match.to_act, match.view(1).stopped) == (ENDED_EARLY, (), "early")
    assert match.winners == tuple(n for n, s in enumerate(result.standings) if s.place == 1)
    assert Match.from_view(match.view(1)).view(1) == match.view(1)


def test_a_host_cannot_end_a_game_unseen_or_to_escape_bots():
    _, ann, bo = duel()
    bo.drop()
    assert "until a guest" in ann.refusal_of(m.End(1, False))
    solo = MemoryTable("rainet", ["easy"], public=False)
    solo.start()
    assert "played to its end" in solo.host.refusal_of(m.End(1, False))
    assert "no rounds" in duel()[1].refusal_of(m.End(1, True))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("presidents", {"players": 4, "rounds": 20}),
        ("callbreak", {"deals": 10}),
        ("callbreak", {"deals": 0}),
    ],
)
def test_the_last_round_is_played_out_and_the_game_stays_rated(game, options):
    memory, ann, bo = duel(game, bots=["easy"] * 2, **options)
    memory.make_first_moves()
    ann.send(m.End(1, after_round=True))
    memory.crash()
    assert bo.connect().snapshot.last_round
    memory.play_out()
    over = bo.last(m.GameOver)
    assert (len(Match.from_record(over.record).view(None).sheet), over.unrated) == (1, "")


def test_a_bot_plays_for_someone_idle_until_they_are_back_and_all_are_told():
    memory, ann, bo, cy = friendly("callbreak", ["easy"], ("Bo", "Cy"))
    before = cy.snapshot
    ann.send(m.SetBot(1, "normal"))
    assert list(cy.snapshot.news_since(before)) == ["A bot plays for Bo until they are back."]
    while not bo.seat_updates[1].has_moved:
        memory.step()
    before = cy.snapshot
    bo.send(m.BackAtScreen())
    assert (list(cy.snapshot.news_since(before)), cy.snapshot.seats[1].bot) == (
        ["Bo is back."],
        None,
    )
    assert duel()[1].refusal_of(m.SetBot(1, "normal")) == "Bo is in that seat."


def test_someone_who_sat_out_a_duel_is_seated_again_for_the_next_big_game():
    memory, ann, *_ = friendly("callbreak", ["easy"], ("Bo", "Cy"))
    ann.send(m.End(1, False))
    ann.send(m.Configure("bob9", {}))
    assert (ann.snapshot.roster().names, ann.snapshot.sitting_out) == (("Ann", "Bo"), 1)
    memory.start()
    memory.play_out()
    ann.send(m.Configure("presidents", {"players": 3}))
    assert (ann.snapshot.roster().names, ann.snapshot.sitting_out) == (("Ann", "Bo", "Cy"), 0)
