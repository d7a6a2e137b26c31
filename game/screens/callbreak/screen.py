"""Defines Callbreak's screen, which joins its input, prompts, drawing and animation."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.views import Event
from game.games.callbreak.view import CallbreakView, DealScored, Played
from game.screens.base.alerts import Alert
from game.screens.base.card_table import FELT, NAME_WIDTH, CardTableScreen
from game.screens.base.game_ui import GameUI
from game.screens.base.screen import Beat
from game.screens.base.seat_names import Names
from game.screens.base.story import Moment
from game.screens.callbreak import (
    animation,
    bid_panels,
    board,
    hints,
    layout,
    prompts,
    score_sheet,
    story,
    text,
)
from game.screens.callbreak.alerts import alerts
from game.screens.callbreak.frame import Frame
from game.screens.callbreak.input import BACK, CONFIRM, CallbreakInput
from game.screens.callbreak.lessons import LESSONS
from game.screens.callbreak.panels import draw_panels
from game.screens.callbreak.played_cards import GRID, draw_grid, draw_last_tricks, played
from game.screens.callbreak.rule_pages import RULE_PAGES
from game.table.protocol.snapshot import Roster
from game.ui.graphics.sprites import background
from game.ui.playing_cards.fan import Mark, fan, grips
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, Text, gold
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint
from game.ui.widgets.move_sketch import Sketch

KAAT = "Kaat is the players' word for trump: the suit that beats any other."
TRUMP = Control("trump", layout.TRUMP, tip=KAAT, focusable=False)


class CallbreakScreen(CardTableScreen[CallbreakView]):
    lessons = LESSONS
    rule_pages = RULE_PAGES
    coach = hints.CallbreakCoach()
    coach_area = layout.COACH
    review_area = layout.REVIEW

    def __init__(
        self, scene_stack: SceneStack, game_ui: GameUI, roster: Roster, view: CallbreakView
    ) -> None:
        super().__init__(scene_stack, game_ui, roster, view)
        self.input = CallbreakInput(())
        self.grid_open = False

    @property
    def asking(self) -> str | None:
        """Returns the phase whose move is being asked for, unless the sheet is in the way."""
        return self.view.phase if self.legal and not self.sheet_open else None

    @property
    def shows_sheet(self) -> bool:
        between_deals = self.view.phase in ("again", "over")
        return self.sheet_open or between_deals or self.is_showing("sheet")

    @property
    def offers_grid(self) -> bool:
        return self.view.phase == "play" and not self.shows_sheet

    def seat_panel(self, seat: int) -> Rect:
        return layout.SEAT_PANELS[layout.side(seat, self.near)]

    def hand(self, seat: int) -> Sequence[str] | None:
        if seat == self.view.seat:
            return layout.hand_order(self.view.hand)
        if seat not in self.open_views:
            return None
        # An open view catches up only when the step has been shown.
        known = self.open_views[seat]
        gone, is_current = played(self.view), known.deal == self.view.deal
        return layout.hand_order([card for card in known.hand if is_current and card not in gone])

    def mark(self, card: str) -> Mark:
        if self.asking == "play" and card == self.lifted:
            return Mark.PICKED
        if self.asking == "play":
            return Mark.PLAYABLE if card in self.legal else Mark.DIMMED
        return Mark.PLAYABLE if self.asking and card[1] == self.input.suit else Mark.PLAIN

    def frame(self) -> Frame:
        return Frame(
            view=self.view,
            beat=self.beat,
            roster=self.roster,
            names=self.names,
            deck=self.deck,
            near=self.near,
            seat_panels=[self.seat_panel(seat) for seat in self.seats],
            hands=[self.hand(seat) for seat in self.seats],
            attention=self.attention,
            dropped_at=self.dropped_at,
            sheet_open=self.sheet_open,
            calm=self.calm,
            can_move=bool(self.legal),
            final_hand=layout.hand_order(self.coming.hand),
            marks={card: self.mark(card) for card in self.view.hand},
            dragged=self.scene_stack.focus.dragged if self.legal else None,
            stopping=bool(self.legal) and self.input.stopping,
        )

    def draw(self, canvas: Surface) -> None:
        frame = self.frame()
        canvas.blit(background("felt"))
        board.draw_hands(canvas, frame, with_clues=self.puzzle_start is not None)
        board.draw_trick(canvas, frame)
        draw_panels(canvas, frame)
        score_sheet.draw_scores(canvas, frame)
        if self.beat and not self.sheet_open:
            board.draw_beat(canvas, frame, self.beat)
        if self.grid_open and self.offers_grid:
            draw_grid(canvas, frame)
        if self.puzzle_start:
            if self.puzzle_is_over and not (self.grid_open and self.offers_grid):
                draw_last_tricks(canvas, frame, self.view.tricks[len(self.puzzle_start.tricks) :])
        elif self.shows_sheet:
            score_sheet.draw_sheet(canvas, frame)
        elif self.asking == "bid":
            bid_panels.draw_bid(canvas, self.view, self.input.number, self.by_touch)
        elif self.asking and self.input.is_call:
            bid_panels.draw_call(canvas, self.view, self.input.numbers)

    def draw_over(self, canvas: Surface) -> None:
        focus = self.scene_stack.focus
        if focus.dragged and focus.dragged in self.legal:
            paint.blit(canvas, self.deck.face(focus.dragged), focus.position, shadow=4, centre=True)

    def controls(self) -> Sequence[Control]:
        view = self.view
        controls = [FELT, TRUMP, *self.name_tips(NAME_WIDTH), *self._cards(), *self.buttons()]
        if self.offers_grid:
            controls.append(self._grid_control())
        if view.tricks and view.phase == "play":
            controls.append(Control("last trick", layout.LAST_TRICK))
        if view.sheet and view.phase not in ("again", "over"):
            controls.append(Control("scores", layout.SCORES, self.toggle_sheet, sound="click"))
        return controls

    def first_move_control(self) -> str:
        match self.asking:
            case "play":
                return next(
                    card for card in layout.hand_order(self.view.hand) if card in self.legal
                )
            case "bid":
                return f"number {self.input.numbers[0]}"
            case "again":
                return BACK if self.input.stopping else "again"
        return "pass"

    def move_prompt(self) -> Text:
        picks = self.input
        match self.asking:
            case "play" if self.lifted:
                return ["Tap it ", gold("again"), " to play it, or pick another card."]
            case "play":
                return prompts.card_prompt(self.view, self.legal)
            case "again" if picks.stopping:
                return ["End the game for ", gold("everyone"), "?"]
            case "again":
                return [gold("Play again"), ", or stop and end the game?"]
            case "bid" if picks.move:
                return ["Press ", gold(f"Bid {picks.number}"), ", or pick another number."]
            case "bid":
                return ["Pick how many ", gold("tricks"), " you will win."]
        if picks.move:
            return ["Press ", gold("Call"), " to make that promise, or pass."]
        if picks.number:
            return ["Now pick the ", gold("suit"), " to make trump, or pass."]
        return [gold("Pass"), ", or pick a suit to make it trump." if picks.numbers else "."]

    def key_hints(self) -> Sequence[KeyHint]:
        if self.asking and (self.input.suit or self.input.number or self.input.stopping):
            return [KeyHint("escape", "Cancel", self.cancel)]
        if self.offers_grid and (self.grid_open or not self.by_touch):
            return [KeyHint("g", "Close" if self.grid_open else "Cards played", self._toggle_grid)]
        return ()

    def only_shows(self, control: str) -> bool:
        return control == GRID

    def beats(self, event: Event) -> Iterable[Beat]:
        is_scored = isinstance(event, DealScored) and not self.puzzle_start
        return [self.sheet_beat("coin")] if is_scored else animation.beats(event)

    def after(self, event: Event) -> CallbreakView:
        if isinstance(event, DealScored) and self.coming.deal != self.view.deal:
            self.leave_sheet_open()
        elif isinstance(event, DealScored) or (isinstance(event, Played) and not self.view.tricks):
            self.sheet_open = False
        return animation.apply_event(self.view, event, self.coming)

    def reset(self) -> None:
        self.input = CallbreakInput(self.legal)
        super().reset()

    def cancel(self) -> bool:
        if super().cancel():
            return True
        if self.grid_open and self.offers_grid:
            self.grid_open = False
            return True
        had_chosen = self.input.clear() and bool(self.legal)
        if had_chosen:  # The focus may be on a button that is now off.
            self.scene_stack.focus.focused = self.first_focus()
        return had_chosen

    def next_move_control(self, move: str) -> str:
        return self.input.next_press(move)

    def sketch(self, move: str) -> Sketch:
        words = move.split()
        boxes = self.boxes_of(move, *(f"suit {w}" for w in words), f"number {words[-1]}")
        return Sketch(boxes, label="" if boxes else self.coach.name(self.view, move))

    def alerts_in(self, view: CallbreakView) -> Iterable[Alert]:
        return alerts(view, [self.seat_panel(seat) for seat in self.seats])

    def story(self, names: Names) -> Iterable[Moment]:
        return story.moments(self.view, names)

    def ending(self) -> str:
        return text.ending(self.view)

    def sheet_button_box(self) -> Rect:
        return layout.CLOSE_SHEET

    def move_buttons(self) -> list[Control]:
        match self.asking:
            case "early call" | "late call":
                return bid_panels.call_controls(
                    self.view, self.input, self.deck, self.play, self._pick_number
                )
            case "bid":
                return bid_panels.bid_controls(
                    self.input, self.play, self._pick_number, self.by_touch
                )
            case "again":
                return score_sheet.again_controls(self.input, self.play)
        return []

    def _grid_control(self) -> Control:
        if self.grid_open:
            return Control(GRID, layout.GRID, self._toggle_grid, sound="click")
        return Button(GRID, layout.GRID_BUTTON, self._toggle_grid, "Cards played", font=BODY)

    def _toggle_grid(self) -> None:
        self.grid_open = not self.grid_open

    def _cards(self) -> list[Control]:
        hand = layout.hand_order(self.view.hand)
        boxes = grips(fan(len(hand), layout.HAND), [self.mark(card) for card in hand])
        controls = []
        for card, box in zip(hand, boxes, strict=True):
            control = Control(card, box, partial(self._press, card))
            control.focusable = self.view.phase == "play"
            if card in self.legal:
                control.lifts = True
                control.grab, control.drop = super().cancel, partial(self._drop, card)
            controls.append(control)
        return controls

    def _pick_number(self, number: int) -> None:
        self.input.number = number
        if self.input.move:
            self.scene_stack.focus.focused = CONFIRM

    def _press(self, card: str) -> None:
        if self.legal and self.view.phase != "play":
            self.scene_stack.refuse("Cards are played once everyone has bid.")
        else:
            self.sheet_open &= not self.legal
            self.play(card)

    def _drop(self, card: str, target: str | None) -> None:
        if target in (FELT.id, card):
            self.play(card)
            self.note_drop()
