"""Several people at one terminal, in `Match.run`."""

import sys

import pytest

from game import Match, bot, console
from game.games import GAMES
from game.match import events_of
from game.screens.base import plain_text_view

MOVES = 12


@pytest.mark.parametrize("one_object", [False, True], ids=["a console each", "one for both"])
@pytest.mark.parametrize("game", GAMES)
def test_each_person_sees_only_their_own_behind_a_curtain(game, one_object, monkeypatch, capsys):
    match, typist = Match(game, seed=1), bot(game, "easy", seed=1)
    owed, moves, called = {0: [], 1: []}, [], []

    class Witness(plain_text_view.Console):
        def observe(self, view, events):
            names = plain_text_view.seat_names(view)
            owed[view.seat] += plain_text_view.narration(view, events_of(match, view.seat), names)
            super().observe(view, events)

    def answer(prompt=""):
        seat, shown = match.to_act[0], capsys.readouterr().out
        if not prompt:
            assert (
                shown == f"{plain_text_view.CLEAR_SCREEN}Pass to Seat {seat}, then press Enter.\n"
            )
            assert called[-1:] != [seat]
            called.append(seat)
            return ""
        view, legal = match.view(seat), match.legal(seat)
        own = (
            plain_text_view.position(view, plain_text_view.seat_names(view)),
            plain_text_view.offer(view, legal),
        )
        assert (called[-1], shown) == (seat, "\n".join([*owed[seat], *own, ""]))
        owed[seat].clear()
        moves.append(typist.choose(view, legal))
        return moves[-1] if len(moves) < MOVES else "resign"

    monkeypatch.setattr("builtins.input", answer)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    people = [Witness()] * 2 if one_object else [Witness(), Witness()]
    match.run([*people, *(bot(game, "easy", seed=1) for _ in match.scores[2:])])
    assert set(called) == {0, 1}
    last = match.view(called[-1])
    *told, _outcome = capsys.readouterr().out.splitlines()
    own = plain_text_view.position(last, plain_text_view.seat_names(last))
    assert "\n".join(told) == "\n".join([*owed[last.seat], own])


def test_a_console_that_is_alone_again_draws_no_curtain(monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda prompt="": "resign")
    person = console()
    Match("bob9", seed=1).run([person, console()])
    assert "Pass to" in capsys.readouterr().out
    Match("bob9", seed=1).run([person, bot("bob9", "easy")])
    assert "Pass to" not in capsys.readouterr().out
