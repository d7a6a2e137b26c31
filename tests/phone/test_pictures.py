"""What a phone is sent shows its own seat's view, and the sizes of its messages show nothing."""

from random import Random

import pygame
import pytest

from game import Match, bot
from game.app.phone import pacing
from game.app.phone.pictures import TILES, PictureEncoder
from game.games import GAMES
from game.ui.canvas import SIZE
from tests.phone.in_memory import OPTIONS, SEAT, MemoryPhone, position
from tools.loopback_phone import draw

MOVES_IN = {"bob9": 2, "callbreak": 14, "presidents": 5, "rainet": 4, "wizard": 12}
every_game = pytest.mark.parametrize("game", GAMES)


def rgb(surface):
    return pygame.image.tobytes(surface, "RGB")


def cards_of(phone):
    return [control for control in phone.app.router.controls().values() if control.grab]


def on_edge(card):
    return card.rect.x + 5, card.rect.centery


@pytest.mark.parametrize("colours", [2, 256, 257, 5000])
def test_the_changed_tiles_give_the_canvas_again(colours):
    rng, encoder = Random(1), PictureEncoder()
    canvas, copy = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 32)
    for number in range(colours):
        canvas.set_at(divmod(number * 41, SIZE[1]), rng.randbytes(3) if number else (0, 0, 0))
    whole = encoder.changes(canvas)
    canvas.fill((1, 2, 3), (31, 351, 2, 2))
    corner = encoder.changes(canvas)
    for picture in (whole, corner):
        draw(copy, picture.data)
    assert (whole.tiles, corner.tiles, encoder.changes(canvas).tiles) == (TILES, 4, 0)
    assert rgb(copy) == rgb(canvas)


def messages_of_a_turn(store, game, match):
    """All that the phone is sent as it sits down, looks at its cards, and makes a move."""
    phone = MemoryPhone(store, game, match)
    phone.settle()
    for card in cards_of(phone)[:2]:
        phone.hold(on_edge(card))
    legal = phone.computer.owed[0].legal
    phone.computer.play(legal[-1] if game != "wizard" else "end")
    phone.step(0.2, times=4)
    return phone.messages


@every_game
def test_twin_games_that_differ_in_other_seats_secrets_give_the_same_pictures(store, game):
    known = position(game, MOVES_IN[game]).view(SEAT)
    one, twin = (Match.from_view(known, seed) for seed in (1, 2))
    assert one.view(0) != twin.view(0)
    pictures = messages_of_a_turn(store, game, one)
    assert len(pictures) > 2
    assert messages_of_a_turn(store, game, twin) == pictures


@every_game
def test_sitting_down_and_touching_a_card_give_the_same_sizes_whatever_the_cards(store, game):
    public = position(game, MOVES_IN[game]).view(0)
    sizes, pictures = {"sit": set(), "down": set(), "hold": set(), "drag": set()}, set()

    def note(act):
        sizes[act].update(phone.sizes)
        pictures.update(phone.messages if act == "sit" else ())
        phone.sizes.clear()

    for seed in range(4):
        phone = MemoryPhone(store, game, Match.from_view(public, seed))
        phone.settle()
        phone.connect()
        phone.step()
        note("sit")
        for card in cards_of(phone)[-2:]:
            x, y = on_edge(card)
            phone.touch("down", (x, y))
            note("down")
            phone.step(0.6)
            note("hold")
            phone.touch("move", (x, y - 15))
            phone.sizes.clear()
            phone.touch("move", (x, y - 40))
            note("drag")
            phone.touch("cancel", (x, y))
            phone.sizes.clear()
    assert len(pictures) > 1, "The hands should differ."
    assert sizes["sit"] == {pacing.WHOLE}
    assert sizes["down"] | sizes["hold"] == {pacing.AT_REST}
    assert sizes["drag"] == {pacing.IN_MOTION}


def sizes_of_a_deal(store, game, seed):
    phone = MemoryPhone(store, game, Match(game, seed, **OPTIONS[game]))
    phone.step(0.1, times=16)
    return phone.messages, phone.sizes


@pytest.mark.parametrize("game", ["bob9", "callbreak", "presidents"])
def test_a_deal_gives_the_same_sizes_whatever_the_cards(store, game):
    first = Match(game, 0, **OPTIONS[game]).to_act
    alike = (seed for seed in range(99) if Match(game, seed, **OPTIONS[game]).to_act == first)
    (one, sizes), (other, other_sizes) = (sizes_of_a_deal(store, game, next(alike)) for _ in "ab")
    assert one != other
    assert sizes == other_sizes


def test_drawing_a_card_gives_the_same_sizes_whatever_the_card(store):
    match, drawn, sizes = position("wizard", MOVES_IN["wizard"]), set(), set()
    match.play(SEAT, "end")
    for seed in range(3):
        phone = MemoryPhone(store, "wizard", Match.from_view(match.view(0), seed))
        phone.settle()
        phone.memory.host.play("end")
        phone.step(0.1, times=12)
        drawn.add(str(phone.computer.owed[0].events))
        sizes.add(tuple(phone.sizes))
    assert (len(drawn), len(sizes)) == (3, 1)


def before_the_phones_turn(game):
    """The host's view, and its move after which the phone owes one."""
    match, player = position(game, MOVES_IN[game]), bot(game, "easy", 1)
    while True:
        seat = match.to_act[0]
        view = match.view(seat)
        match.play(seat, move := player.choose(view, match.legal(seat)))
        if seat == 0 and SEAT in match.to_act:
            return view, move


@every_game
def test_a_turn_begins_with_the_same_sizes_whatever_can_be_played(store, game):
    (view, move), sent, sizes = before_the_phones_turn(game), set(), set()
    for seed in range(3):
        phone = MemoryPhone(store, game, Match.from_view(view, seed))
        phone.settle()
        phone.memory.host.play(move)
        phone.step(0.2, times=15)
        sent.add(tuple(phone.messages))
        sizes.add(tuple(phone.sizes))
    assert (len(sent), len(sizes)) == (3, 1)


def test_picking_a_starter_deck_gives_the_same_sizes_whichever_it_is(store):
    phone, sizes = MemoryPhone(store, "wizard"), []
    phone.memory.start()
    phone.settle()
    for number in (1, 2, 3, 0):
        phone.sizes.clear()
        phone.tap(phone.app.router.controls()[f"deck {number}"].rect.center)
        sizes.append(phone.sizes.copy())
    assert sizes == [[pacing.AT_REST] * 2] * 4


def test_no_cards_art_tips_a_picture_of_a_duel_over_its_size(store):
    phone, sent = MemoryPhone(store, "wizard", position("wizard", 14, seed=3)), []
    phone.app.show_on(lambda message, least: sent.append((len(message), least)))
    for _ in range(20):
        phone.memory.step()
        phone.step(0.15, times=8)
    assert {least for _, least in sent} == {pacing.IN_MOTION, pacing.AT_REST, pacing.WHOLE}
    assert max(length / least for length, least in sent) < 0.9


def leaves_energy_to_spare(seed):
    """Whether the phone's seat has moves, and still has its turn when they are used up."""
    duel = position("wizard", MOVES_IN["wizard"], seed)
    has_a_choice = len(duel.legal(SEAT)) > 1
    while SEAT in duel.to_act and (moves := [move for move in duel.legal(SEAT) if move != "end"]):
        duel.play(SEAT, moves[0])
    return has_a_choice and SEAT in duel.to_act


def test_a_phone_waits_for_a_touch_even_when_it_has_no_choice(store):
    seed = next(filter(leaves_energy_to_spare, range(20)))
    phone = MemoryPhone(store, "wizard", position("wizard", MOVES_IN["wizard"], seed))
    phone.app.show_on(None)
    phone.settle()
    while moves := [move for move in phone.computer.owed[0].legal if move != "end"]:
        phone.computer.play(moves[0])
    phone.step(1, times=30)
    assert phone.computer.owed
    phone.tap(phone.app.router.controls()["end"].rect.center)
    assert not phone.computer.owed


def test_a_phone_that_lags_skips_frames_and_then_gets_the_latest(store):
    phone = MemoryPhone(store, "presidents", Match("presidents", 1, **OPTIONS["presidents"]))
    for _ in range(40):
        phone.app.step(0.1)
    assert len(phone.messages) == pacing.MOST_UNDRAWN
    phone.step(times=2)
    shown, fresh = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 32)
    for message in phone.messages:
        draw(shown, message.partition(b"\n")[2])
    phone.app.router.draw(fresh)
    assert len(phone.messages) == pacing.MOST_UNDRAWN + 1
    assert rgb(shown) == rgb(fresh)


def test_an_endless_animation_keeps_to_the_allowance_but_a_touch_is_answered_at_once():
    pacer, sent = pacing.Pacer(), 0
    for _ in range(30 * 60):
        pacer.update(1 / 30)
        if pacer.allows(answers_a_touch=False):
            pacer.note_sent(pacing.IN_MOTION)
            pacer.note_drawn()
            sent += pacing.IN_MOTION
        assert pacer.allows(answers_a_touch=True)
    assert 120_000 < sent / 60 < 130_000
