"""Tests playing by typing: alone, on one screen, and as a spectator."""

import re
from itertools import cycle
from time import sleep

import pytest

from game import Match
from game.store import Store
from game.table.client.client import TableClient
from game.table.client_notices import GameUpdate
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from net.addresses import parse_address
from tests.cli.running import SHORT_DUEL, assert_one_line

SOLO = f"play {SHORT_DUEL} --text --seed 1 --bots mine:First"


def test_a_solo_game_helps_corrects_and_ends(run, folder):
    outcome = run(f"{SOLO} --record out", "?", "e2-e3", " SETUP llllvvvv\r", "resign", "n", "h1-h2")
    assert (outcome.status, outcome.err) == (0, "")
    for words in ("setup VVVVLLLL", "Resign this game?", "You moved h1-h2.", "A draw."):
        assert words in outcome.out
    assert Match.from_record((folder / "out").read_text()).winners == (0, 1)
    assert Store().saves.listed() == []


def test_a_game_that_was_quit_or_cut_off_is_continued(run):
    assert run(SOLO, "setup LLLLVVVV", "quit").status == 0
    assert run("continue --list").out.startswith("1. Rai-Net with First, move ")
    assert_one_line(run("continue 2 --text"), 2, "There is no game 2")
    assert_one_line(run("continue --text"), 1, "The input ended. The game is saved.")
    assert "A draw." in run("continue 1 --text", "h1-h2").out
    assert run("continue --list").out == ""


def test_resigning_is_a_rated_loss(run):
    shown = run("play rainet --text --bots easy --rated", "setup LLLLVVVV", "resign", "y").out
    assert "Easy bot wins.\n1. Easy bot: 1, rating 800\n" in shown
    assert Store().history.tally("rainet").losses == 1


def test_a_newcomer_practises_until_they_choose_rated_which_is_remembered(run):
    told = [
        "Not rated: it is a practice game." in run(command, "setup LLLLVVVV", "resign", "y").out
        for flag in ("", "--rated", "", "--practice", "")
        for command in [f"play rainet --text --bots easy {flag}"]
    ]
    assert (told, Store().history.tally("rainet").losses) == ([True, False, False, True, True], 2)


def test_a_bot_that_continues_a_rated_game_plays_it_unrated_and_stops_after_five_deals(run):
    run("play callbreak --text --bots easy --rated", "pass", "quit")
    assert "Not rated: an unrated bot is playing." in run("continue --as easy").out
    history = Store().history
    assert (
        Match.from_record(history.record(1)).view(0).deal,
        history.leaderboard("callbreak"),
    ) == (5, [])


def test_on_one_screen_each_player_reads_only_their_own_share(run):
    ann_sets_up = ["", "setup LLLLLLLL", "setup LLLLVVVV"]
    bo_sets_up = ["", "setup LVLVLVLV"]
    moves = {"Ann": ["404 a1 h1 swap", "a1-a2"], "Bo": ["404 a8 b8 keep", "a8-a7"]}
    first = Match("rainet", seed=1)
    first.play(0, "setup LLLLVVVV"), first.play(1, "setup LVLVLVLV")
    order = ["Bo", "Ann"] if first.to_act == (1,) else ["Ann", "Bo"]
    typed = [line for turn in (0, 1) for name in order for line in ("", moves[name][turn])]
    Store().settings.change(name="Ann")
    command = "play rainet -o quiet_limit=4 --text --seed 1 --with Bo"
    outcome = run(command, *ann_sets_up, *bo_sets_up, *typed[order[0] == "Bo" :])
    assert (outcome.status, outcome.err) == (0, "")
    read = {"Ann": "", "Bo": ""}
    for page in outcome.out.split("Pass to ")[1:]:
        read[page.partition(",")[0]] += page
    secrets = ["four links and four viruses", "and swapped them", "and left them"]
    assert [secret in read["Ann"] for secret in secrets] == [True, True, False]
    assert [secret in read["Bo"] for secret in secrets] == [False, False, True]
    assert outcome.out.count("Pass to ") == 6 - (order[0] == "Bo")


def test_a_spectator_reads_what_is_public_and_the_result(launch, loopback):
    ann, bo = loopback.duel()
    ann.play("setup LLLLVVVV")
    eve = launch("Eve", f"join {loopback.addresses[0]} --watch --text")
    eve.type("4071")
    eve.expect("Ann set out eight cards.")
    assert eve.expect(r"^1 .*")[0].split() == ["1", *"???==???"]
    ann.expect(TableSnapshot, lambda snapshot: snapshot.watchers)
    bo.send(m.Resign(bo.all(GameUpdate)[-1].epoch, 1))
    assert "Bo resigned." in eve.succeed()
    assert "Ann wins." in eve.shown


def test_a_rematch_waits_until_the_guest_has_answered(launch, loopback):
    ann = launch("Ann", "host rainet --text --port 0 --code 4071", at_terminal=True)
    bo = loopback.visit("Bo", [parse_address(ann.address())])
    bo.send(m.Resign(bo.expect(GameUpdate).epoch, 1))
    ann.expect("2. Bo")
    ann.type("y")
    bo.expect(TableSnapshot, lambda snapshot: snapshot.seats[0].wants_rematch)
    bo.send(m.Emote(1, "thinking"))
    ann.expect("Bo: Hmm...")
    bo.expect(m.Emote)
    assert bo.all(TableSnapshot)[-1].phase == "over"
    bo.send(m.WantRematch())
    bo.send(m.Resign(bo.expect(GameUpdate).epoch, 1))
    ann.expect("2. Bo")
    bo.close()
    ann.type("y")
    ann.expect("Open seat. Waiting for players.")
    ann.type("quit")
    ann.succeed()


def test_a_guest_who_sits_down_after_a_game_waits_for_the_next(launch, loopback, folder):
    ann, bo = loopback.duel()
    bo.send(m.Resign(1, 1))
    bo.close()
    ann.expect(TableSnapshot, lambda snapshot: snapshot.seats[1].is_open)
    cy = launch("Cy", f"join {loopback.addresses[0]} --code 4071 --as easy --record out")
    ann.expect(TableSnapshot, lambda snapshot: snapshot.seats[1].wants_rematch)
    ann.send(m.Start())
    ann.send(m.Resign(2, 0))
    cy.succeed()
    assert Match.from_record((folder / "out").read_text()).winners == (1,)


@pytest.mark.parametrize(("seconds", "warned"), [(10, True), (3600, False)])
def test_a_clock_that_is_running_out_is_announced(run, seconds, warned):
    command = f"host wizard -o turn_seconds={seconds} --port 0 --name Ann --as random --bots random"
    outcome = run(command)
    assert (outcome.status, bool(re.search(r"Ann has \d+ seconds left", outcome.out))) == (
        0,
        warned,
    )


def test_a_host_whose_opponent_has_gone_can_only_wait_or_drop_the_game(launch, run):
    ann = launch("Ann", f"host {SHORT_DUEL} --text --port 0 --code 4071")
    assert run(f"join {ann.address()} --code 4071 --text --name Bo", "quit").status == 0
    ann.expect("The game waits for Bo.")
    ann.type("bot")
    ann.expect("only while another guest")
    ann.type("open")
    ann.expect("In a duel")
    ann.type("drop", "y")
    assert "The game was dropped." in ann.succeed()


def test_a_guest_lets_a_bot_finish_by_typing_however_slowly_news_comes(launch, run, monkeypatch):
    poll, beats = TableClient.poll, cycle([True, *[False] * 5])
    monkeypatch.setattr(TableClient, "poll", lambda *a: poll(*a) if next(beats) else sleep(0.01))
    ann = launch("Ann", f"host {SHORT_DUEL} --text --port 0 --code 4071 --seed 1")
    joining = f"join {ann.address()} --code 4071 --text --name Bo"
    assert run(joining, "bot", "y").status == 0
    ann.expect("Bo lets a bot finish.")
    ann.type("setup LLLLVVVV", "h1-h2")
    assert "A draw." in ann.succeed()


@pytest.mark.parametrize(
    ("word", "news"), [("bot", "A bot plays on"), ("open", "Bo left the seat")]
)
def test_a_host_fills_an_away_seat_by_typing_while_another_guest_is_there(
    launch, loopback, word, news
):
    ann = launch("Ann", "host presidents -o players=3 --text --port 0 --code 4071")
    places = [parse_address(ann.address())]
    bo = loopback.visit("Bo", places)
    bo.expect(TableSnapshot)
    loopback.visit("Cy", places).reach(0)
    bo.close()
    ann.expect("Bo is away")
    ann.type(word)
    ann.expect(news)


def test_callbreaks_last_card_is_not_asked_for(run, folder):
    match, typed = Match("callbreak", seed=1, rules="standard", deals=1), []
    while match.to_act:
        seat = match.to_act[0]
        typed += [match.legal(seat)[0]] * (seat == 0)
        match.play(seat, match.legal(seat)[0])
    command = "play callbreak --text --seed 1 --bots mine:First -o rules=standard -o deals=1"
    assert run(f"{command} --record out", *typed[:-1]).status == 0
    assert Match.from_record((folder / "out").read_text()).view(0) == match.view(0)
