"""The panels that ask for a call or a bid."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.core.cards import SUIT_WORDS
from game.games.callbreak.position import TRICKS
from game.screens.base.card_table import signed
from game.screens.callbreak import layout
from game.screens.callbreak.hints import held
from game.screens.callbreak.input import CONFIRM
from game.ui.graphics.palette import PAPER, SILVER
from game.ui.graphics.sprites import outlined
from game.ui.text.draw import BODY, Span, Text, gold, paragraph, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.controls import Control

if TYPE_CHECKING:
    from game.screens.callbreak.screen import CallbreakScreen

LOWEST_PROMISE = {"early call": 6, "late call": 10}
CAPTION_WIDTH = 44
ONLY_PASS = f"All {TRICKS} tricks have been promised, so you can only pass."


def call_controls(screen: "CallbreakScreen") -> list[Control]:
    form = screen.form
    promises = range(LOWEST_PROMISE[screen.view.phase], TRICKS + 1)
    suits = zip("SHCD", spread(_beside_caption(2), 4, gap=3), strict=True)
    call, stay_out = spread(layout.button_row(layout.CALL), 2)
    label = f"Call {SUIT_WORDS[form.suit]}, {form.number}" if form.suit else "Call"
    pass_kind = "grey" if form.move else "gold"
    return [
        *(_suit_button(screen, suit, box) for suit, box in suits),
        *_number_buttons(screen, promises, _beside_caption(1)),
        _confirm_button(screen, call, label, "Pick a suit first." if form.numbers else ONLY_PASS),
        Button("pass", stay_out, partial(screen.play, "pass"), "Pass", pass_kind),
    ]


def bid_controls(screen: "CallbreakScreen") -> list[Control]:
    number = screen.form.number
    box = spread(layout.button_row(layout.BID), 2)[1]
    return [
        *_number_buttons(screen, range(1, TRICKS + 1), layout.button_row(layout.BID, 1)),
        _confirm_button(screen, box, f"Bid {number}" if number else "Bid", "Pick a number first."),
    ]


def draw_call(canvas: Surface, screen: "CallbreakScreen") -> None:
    view, box = screen.view, layout.CALL
    note = f"{len(view.hand)} of {TRICKS} cards dealt"
    paint.panel(canvas, box, view.phase.capitalize(), style="gold", note=note)
    paragraph(canvas, _call_words(screen), _words_area(box), SILVER)
    for rows_up, caption in ((2, "Trump"), (1, "Promise")):
        write(canvas, caption, layout.button_row(box, rows_up).move(0, 7).topleft)


def draw_bid(canvas: Surface, screen: "CallbreakScreen") -> None:
    view, box, number = screen.view, layout.BID, screen.form.number
    note = f"{SUIT_WORDS[view.trump].capitalize()} are trump"
    paint.panel(canvas, box, "Your bid", style="gold", note=note)
    advice = "Count aces and kings, and add one for each trump beyond three. Most bid 2 to 4."
    if view.call and view.call.seat == view.seat:
        advice = f"You promised {view.call.promise}, so that is the least you may bid."
    question = Span(f"How many of the {TRICKS} tricks will you win?\n", PAPER)
    paragraph(canvas, [question, advice], _words_area(box), SILVER)
    if number:
        stakes: Text = [f"Win {number} or more: ", signed(number), "\nWin fewer: ", signed(-number)]
        paragraph(canvas, stakes, layout.button_row(box).move(0, 2))


def _call_words(screen: "CallbreakScreen") -> Text:
    view, numbers = screen.view, screen.form.numbers
    if not numbers:
        return ONLY_PASS
    promise = gold(f"{numbers[0]} or more tricks")
    stay = f" Most hands pass, which leaves {SUIT_WORDS[view.trump]} as trump."
    if view.phase == "late call":
        return ["Last chance to choose trump: promise ", promise, ", and nobody bids.", stay]
    stakes = ". You score what you promise, or lose it."
    return ["Strong in one suit? Make it trump by promising ", promise, stakes, stay]


def _words_area(panel: Rect) -> Rect:
    return Rect(panel.x + 8, panel.y + 23, panel.width - 16, 42)


def _beside_caption(rows_up: int) -> Rect:
    row = layout.button_row(layout.CALL, rows_up)
    return Rect(row.x + CAPTION_WIDTH, row.y, row.width - CAPTION_WIDTH, row.height)


def _suit_button(screen: "CallbreakScreen", suit: str, box: Rect) -> Button:
    form = screen.form
    return Button(
        f"suit {suit}",
        box,
        partial(form.pick_suit, suit),
        f"×{held(screen.view, suit)}",
        "gold" if form.suit == suit else "green",
        icon=outlined(screen.deck.pip(suit), PAPER),
        font=BODY,
        refusal="" if form.numbers else ONLY_PASS,
    )


def _number_buttons(screen: "CallbreakScreen", numbers: range, row: Rect) -> list[Button]:
    form = screen.form
    too_low = f"The least you may say now is {form.numbers[0]}." if form.numbers else ONLY_PASS
    return [
        Button(
            f"number {number}",
            box,
            partial(screen.pick_number, number),
            str(number),
            "gold" if form.number == number else "green",
            refusal="" if number in form.numbers else too_low,
            key=str(number) if number < 10 else "",
        )
        for number, box in zip(numbers, spread(row, len(numbers), gap=2), strict=True)
    ]


def _confirm_button(screen: "CallbreakScreen", box: Rect, label: str, missing: str) -> Button:
    move = screen.form.move
    if move is None:
        return Button(CONFIRM, box, None, label, refusal=missing)
    return Button(CONFIRM, box, partial(screen.play, move), label, "gold")
