"""Draws the panels that ask for a call or a bid, and makes their buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.cards import SUIT_WORDS
from game.games.callbreak.position import TRICKS
from game.games.callbreak.view import CallbreakView
from game.screens.base.card_panels import signed
from game.screens.callbreak import layout
from game.screens.callbreak.hints import held
from game.screens.callbreak.input import CONFIRM, CallbreakInput
from game.ui.graphics.palette import PAPER, SILVER
from game.ui.graphics.sprites import outlined
from game.ui.playing_cards.deck import Deck
from game.ui.text.draw import BODY, Span, Text, gold, paragraph, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.control_base import Control

Play = Callable[[str], object]
PickNumber = Callable[[int], object]

LOWEST_PROMISE = {"early call": 6, "late call": 10}
ONLY_PASS = f"All {TRICKS} tricks have been promised, so you can only pass."


def call_controls(
    view: CallbreakView, picks: CallbreakInput, deck: Deck, play: Play, pick_number: PickNumber
) -> list[Control]:
    promises = range(LOWEST_PROMISE[view.phase], TRICKS + 1)
    suits = zip("SHCD", spread(layout.call_row(2), 4, gap=3), strict=True)
    call, stay_out = spread(layout.button_row(layout.CALL), 2)
    label = f"Call {SUIT_WORDS[picks.suit]}, {picks.number}" if picks.suit else "Call"
    pass_kind = "grey" if picks.move else "gold"
    return [
        *(_suit_button(view, picks, deck, suit, box) for suit, box in suits),
        *_number_buttons(
            picks, pick_number, promises, spread(layout.call_row(1), len(promises), gap=2)
        ),
        _confirm_button(
            picks.move, play, call, label, "Pick a suit first." if picks.numbers else ONLY_PASS
        ),
        Button("pass", stay_out, partial(play, "pass"), "Pass", pass_kind),
    ]


def bid_controls(
    picks: CallbreakInput, play: Play, pick_number: PickNumber, by_touch: bool
) -> list[Control]:
    number = picks.number
    box = spread(layout.button_row(layout.bid_panel(by_touch)), 2)[1]
    return [
        *_number_buttons(picks, pick_number, range(1, TRICKS + 1), layout.bid_numbers(by_touch)),
        _confirm_button(
            picks.move, play, box, f"Bid {number}" if number else "Bid", "Pick a number first."
        ),
    ]


def draw_call(canvas: Surface, view: CallbreakView, promises: Sequence[int]) -> None:
    """Draws the panel that asks for a call. `promises` are those that may still be made."""
    box = layout.CALL
    note = f"{len(view.hand)} of {TRICKS} cards dealt"
    paint.panel(canvas, box, view.phase.capitalize(), style="gold", note=note)
    paragraph(canvas, _call_text(view, promises), layout.question(box), SILVER)
    for rows_up, caption in ((2, "Trump"), (1, "Promise")):
        write(canvas, caption, layout.button_row(box, rows_up).move(0, 7).topleft)


def draw_bid(canvas: Surface, view: CallbreakView, number: int | None, by_touch: bool) -> None:
    """Draws the panel that asks for a bid, with what is at stake if a `number` is picked."""
    box = layout.bid_panel(by_touch)
    note = f"{SUIT_WORDS[view.trump].capitalize()} are trump"
    paint.panel(canvas, box, "Your bid", style="gold", note=note)
    advice = "Count aces and kings, and add one for each trump beyond three. Most bid 2 to 4."
    if view.call and view.call.seat == view.seat:
        advice = f"You promised {view.call.promise}, so that is the least you may bid."
    question = Span(f"How many of the {TRICKS} tricks will you win?\n", PAPER)
    paragraph(canvas, [question, advice], layout.question(box), SILVER)
    if number:
        stakes: Text = [f"Win {number} or more: ", signed(number), "\nWin fewer: ", signed(-number)]
        paragraph(canvas, stakes, layout.button_row(box).move(0, 2))


def _call_text(view: CallbreakView, numbers: Sequence[int]) -> Text:
    if not numbers:
        return ONLY_PASS
    promise = gold(f"{numbers[0]} or more tricks")
    stay = f" Most hands pass, which leaves {SUIT_WORDS[view.trump]} as trump."
    if view.phase == "late call":
        return ["Last chance to choose trump: promise ", promise, ", and nobody bids.", stay]
    stakes = ". You score what you promise, or lose it."
    return ["Strong in one suit? Make it trump by promising ", promise, stakes, stay]


def _suit_button(
    view: CallbreakView, picks: CallbreakInput, deck: Deck, suit: str, box: Rect
) -> Button:
    return Button(
        f"suit {suit}",
        box,
        partial(picks.pick_suit, suit),
        f"×{held(view, suit)}",
        "gold" if picks.suit == suit else "green",
        icon=outlined(deck.pip(suit), PAPER),
        font=BODY,
        refusal="" if picks.numbers else ONLY_PASS,
    )


def _number_buttons(
    picks: CallbreakInput, pick_number: PickNumber, numbers: range, boxes: Sequence[Rect]
) -> list[Button]:
    too_low = f"The least you may say now is {picks.numbers[0]}." if picks.numbers else ONLY_PASS
    return [
        Button(
            f"number {number}",
            box,
            partial(pick_number, number),
            str(number),
            "gold" if picks.number == number else "green",
            refusal="" if number in picks.numbers else too_low,
            key=str(number) if number < 10 else "",
        )
        for number, box in zip(numbers, boxes, strict=True)
    ]


def _confirm_button(move: str | None, play: Play, box: Rect, label: str, missing: str) -> Button:
    if move is None:
        return Button(CONFIRM, box, None, label, refusal=missing)
    return Button(CONFIRM, box, partial(play, move), label, "gold")
