import pytest
from msgspec.structs import replace

from game import Match, bot
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import rewards
from game.games.wizard.cards.deck_move import Bring
from game.match import events_of
from game.screens.base.seat_names import names_for
from game.screens.wizard import layout, prompts, text
from game.screens.wizard.cards import card_faces
from game.screens.wizard.cards.card_grid import PileDialog
from game.screens.wizard.cards.card_positions import CardPositions
from game.screens.wizard.text import describe
from game.table.protocol.messages import ClockReading
from game.ui.text.draw import plain
from tests.screens.reading import words_on
from tests.screens.wizard.positions import match_with

COST_GEM = 16


def moves_made(screen):
    made = []
    screen.submit = made.append
    return made


def test_a_card_and_an_attacker_can_be_dragged(app):
    made = moves_made(app.show(match_with(2, hand=["grave-rat"], own=["banshee"]), 0))
    app.drag("hand 0 0", "table")
    app.drag("creature 1", "wizard 1")
    assert made == ["play grave-rat", "attack 1 opponent"]


def test_a_refused_press_says_why_and_escape_drops_the_choice(app):
    screen = app.show(match_with(2, hand=["fireball"], own=["banshee"], theirs=["gargoyle"]), 0)
    app.press("hand 0 0")
    assert app.prompt == "Fireball costs 4 energy, and you have 2."
    app.press("creature 1", "wizard 1")
    assert app.prompt == "Gargoyle has guard and must be attacked first."
    app.tap("escape")
    assert screen.held is None


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_double_click_on_end_turn_throws_no_turn_away(app, speed):
    app.store.settings.change(animation_speed=speed)
    app.start("wizard", seed=1)
    app.until_my_turn()
    app.make("deck stargazer")
    app.until(lambda: app.screen.view.first is not None and app.screen.legal)
    app.make("end")
    app.until(lambda: app.screen.view.sides[0].turns == 2 and app.screen.legal)
    app.press("end")
    assert app.prompt.startswith("A new turn has just begun.")
    assert (app.screen.view.sides[0].turns, app.screen.sent) == (2, None)


def test_the_last_seconds_warn_and_tick_once_each(app, monkeypatch):
    screen, heard = app.show(match_with(1), 0), []
    monkeypatch.setattr(app.scene_stack, "sound", heard.append)
    for left in (11.5, 9.9, 9.2, 8.9):
        screen.clock = ClockReading(0, left, 30, True)
        app.top.playback.update(0)
    assert heard == ["tick", "tick"]
    assert app.prompt.startswith("Time is nearly up!")


def test_a_discard_pile_opens_to_be_read(app):
    match = match_with(4, own=["banshee"], theirs=["salamander"])
    match.play(0, "attack 1 2")
    app.show(match, 0)
    app.press("discard 1")
    assert isinstance(app.top, PileDialog)
    assert list(app.controls())[:2] == ["card salamander", "close"]


def test_a_discard_pile_opens_in_a_replay_too(app):
    match = match_with(4, own=["banshee"], theirs=["salamander"])
    match.play(0, "attack 1 2")
    app.open_replay(match.record(), seat=0)
    app.tap("end")
    app.press("discard 1")
    assert app.top.heading.endswith("discard pile: 1 card")


@pytest.mark.parametrize("cards", range(1, 41))
def test_every_card_of_a_hand_shows_its_cost_and_can_be_pressed(cards):
    boxes = layout.hand(True, cards)
    for index, box in enumerate(boxes):
        assert layout.HAND.contains(box)
        assert box.move_to(size=(COST_GEM, 40)).collidelist(boxes[index + 1 :]) == -1


def test_every_card_has_room_for_its_text():
    assert [
        c.id for c in card_set().all if len(card_faces.rules_lines(c)) > card_faces.RULES_LINES
    ] == []


def test_cards_are_drawn_as_the_view_defines_them_and_their_hand_is_face_down():
    view = match_with(1, hand=["banshee"]).view(0)
    old = replace(view.cards["banshee"], attack=9)
    view = replace(view, cards=replace(view.cards, all=(old,)))
    assert [piece.card for piece in CardPositions(view, {}).pieces.values()] == [None] * 4 + [old]


def test_the_result_names_the_card_that_a_win_earned(app):
    screen, earned = app.show(Match("wizard"), 0), rewards(card_set())
    assert card_set()[earned[0]].name in plain(screen.reward(1))
    assert screen.reward(len(earned) + 1) == ""


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("attack 1 opponent", "Attack the opponent with Sky Whale: that wins the duel."),
        ("attack 1 3", "Attack Salamander with Sky Whale: theirs dies, and yours has 5 life left."),
        (
            "attack 2 3",
            "Attack Salamander with Bone Page: theirs dies, and yours loses its shield.",
        ),
    ],
)
def test_the_prompt_foretells_the_fight(move, reason):
    match = match_with(1, own=["sky-whale", "bone-page"], theirs=["salamander"], their_life=8)
    assert prompts.forecast(match.view(0), move) == reason


def test_a_hint_turns_experts_own_deck_into_the_starter_most_like_it(app):
    match = Match("wizard")
    screen = app.show(match, 0)
    almost = ("lich", *card_set().starters[2].cards[1:])
    assert screen.coach.order(screen.view, str(Bring(almost))) == "Bring Last Rites"
    assert screen.next_control(str(Bring(almost))) == screen.next_control("deck last-rites")
    assert screen.next_control(bot("wizard", "expert").choose(match.view(0), match.legal(0)))


def test_a_chain_is_told_in_the_order_that_it_resolves():
    match = match_with(1, own=["sky-whale"], theirs=["lava-hound"])
    match.play(0, "attack 1 2")
    assert [
        text.narrate(event, names_for(0, ["Robin", "Sam"])) for event in events_of(match, 0)
    ] == [
        "Your Sky Whale attacked Sam's Lava Hound.",
        "Sam's Lava Hound took 8 damage.",
        "Your Sky Whale took 3 damage.",
        "Sam's Lava Hound died.",
        "Sam's Lava Hound took effect (on death).",
        "You took 3 damage.",
    ]


@pytest.mark.parametrize(
    ("left", "warning"),
    [(4, ""), (1, "1 card left to draw, then -5 life a turn"), (0, "Empty deck: -5 life a turn")],
)
def test_a_low_deck_is_warned_of(left, warning):
    view = match_with(1).view(0)
    view = replace(view, sides=(replace(view.sides[0], deck_size=left), view.sides[1]))
    assert text.deck_warning(view, 0) == warning


def test_their_hand_and_their_guards_are_labelled(app):
    match = match_with(2, own=["gargoyle"], theirs=["gargoyle", "banshee"])
    match.play(0, "end")
    app.show(match, 0)
    words = words_on(app)
    assert f"{match.view(0).sides[1].hand_size} in hand" in words
    assert words.count("Guard") == 1


def test_a_new_turn_does_not_push_their_attack_out_of_the_latest_lines(app):
    match, log = match_with(2, theirs=["salamander"]), []
    for seat, move in ((0, "end"), (1, "attack 1 opponent"), (1, "end")):
        match.play(seat, move)
        log += events_of(match, 0)
    app.show(match, 0).log = log
    assert "Salamander attacked you." in " ".join(words_on(app))


def test_the_terminal_offers_no_decks_once_a_player_has_resigned():
    match = Match("wizard")
    match.resign(0)
    assert describe(match.view(1), ("A", "B")) == "The duel ended before the decks were chosen."
