"""Defines Presidents' screen, which joins its input, prompts, drawing and animation."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.views import Event
from game.games.presidents.view import (
    Dealt,
    Gift,
    Played,
    PresidentsOptions,
    PresidentsView,
    RoundScored,
)
from game.screens.base.alerts import Alert
from game.screens.base.card_table import FELT, NAME_WIDTH, CardTableScreen
from game.screens.base.game_ui import GameUI, counted
from game.screens.base.lessons import Lesson, RulePage
from game.screens.base.screen import Beat
from game.screens.base.seat_names import Names
from game.screens.base.story import Moment
from game.screens.presidents import animation, board, hints, layout, panels, story, text
from game.screens.presidents.alerts import alerts
from game.screens.presidents.frame import Frame
from game.screens.presidents.input import PLAY, PresidentsInput, card_id, places_of
from game.screens.presidents.lessons import LESSONS, lessons_for
from game.screens.presidents.role_history import RoleHistory, draw_history
from game.screens.presidents.rule_pages import RULE_PAGES, rule_pages_for
from game.table.protocol.snapshot import Roster
from game.ui.graphics.sprites import background
from game.ui.playing_cards.fan import Mark, draw_row, grips
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint
from game.ui.widgets.move_sketch import Sketch

PLAY_KEY, PASS_KEY = "g", "x"


class PresidentsScreen(CardTableScreen[PresidentsView]):
    lessons = LESSONS
    rule_pages = RULE_PAGES
    coach = hints.PresidentsCoach()
    coach_area = layout.COACH
    review_area = layout.REVIEW

    def __init__(
        self, scene_stack: SceneStack, game_ui: GameUI, roster: Roster, view: PresidentsView
    ) -> None:
        super().__init__(scene_stack, game_ui, roster, view)
        self.input = PresidentsInput(view, ())
        self.history: RoleHistory | None = None
        """Once the game's result is known."""
        self.shows_history = False

    @classmethod
    def lessons_for(cls, options: PresidentsOptions) -> Sequence[Lesson]:
        return lessons_for(options)

    @classmethod
    def rule_pages_for(cls, options: PresidentsOptions) -> Sequence[RulePage]:
        return rule_pages_for(options)

    @property
    def is_out(self) -> bool:
        return self.view.seat in self.view.out and not (self.view.over or self.is_showing("sheet"))

    @property
    def is_choosing(self) -> bool:
        return bool(self.legal) and not self.sheet_open

    @property
    def is_dragging(self) -> bool:
        return self.is_choosing and self.scene_stack.focus.dragging

    @property
    def shows_sheet(self) -> bool:
        has_ended = self.view.over and self.view.resigned is None and not self.view.stopped
        return self.sheet_open or has_ended or self.is_showing("sheet")

    @property
    def gifts(self) -> Sequence[Gift]:
        """Returns this round's gifts, with the cards of any that open hands give away."""
        known = [view.gifts for view in self.open_views.values() if view.round == self.view.round]
        return [
            next((seen[n] for seen in known if n < len(seen) and seen[n].cards), gift)
            for n, gift in enumerate(self.view.gifts)
        ]

    def seat_panel(self, seat: int) -> Rect:
        order = self.view.order
        place = order.index(seat) - order.index(self.near)
        return layout.seat_panel(place % len(order), len(order))

    def hand(self, seat: int) -> Sequence[str] | None:
        if seat == self.view.seat:
            return self.view.hand
        known = self.open_views.get(seat)
        if known is None or known.round != self.view.round:
            return None
        # An open view catches up only when the step has been shown.
        if len(known.hand) > self.view.hand_sizes[seat]:
            played = next(event for event in reversed(self.log) if isinstance(event, Played))
            return animation.without(known.hand, played.cards)
        return known.hand

    def mark(self, index: int) -> Mark:
        if not self.is_choosing:
            is_leaving = self.sent and self.view is self.input.view
            return Mark.PICKED if is_leaving and index in self.input.picked else Mark.PLAIN
        if index in self.input.picked:
            return Mark.PICKED
        return Mark.PLAYABLE if self.input.is_usable(self.view.hand[index]) else Mark.DIMMED

    def frame(self) -> Frame:
        return Frame(
            view=self.view,
            beat=None if self.is_showing("wait") else self.beat,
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
            is_choosing=self.is_choosing,
            marks={index: self.mark(index) for index in range(len(self.view.hand))},
            dragged=tuple(self.input.picked) if self.is_dragging else (),
            gifts=self.gifts,
        )

    def draw(self, canvas: Surface) -> None:
        frame = self.frame()
        canvas.blit(background("felt"))
        board.draw_hands(canvas, frame)
        panels.draw_panels(canvas, frame)
        if self.history and self.shows_history:
            draw_history(canvas, frame, self.history)
            return
        if not self.shows_sheet:
            board.draw_pile(canvas, frame)
        if frame.shows_exchange and not self.shows_sheet:
            panels.draw_exchange(canvas, frame)
        if frame.beat:
            board.draw_beat(canvas, frame, frame.beat)
        if self.shows_sheet:
            panels.draw_sheet(canvas, frame)

    def draw_over(self, canvas: Surface) -> None:
        if self.is_dragging:
            faces = [self.deck.face(card) for card in self.input.cards]
            draw_row(canvas, faces, self.scene_stack.focus.position, layout.PILE_PITCH)
        elif not (self.by_touch or self.scene_stack.focus.by_gamepad):
            for button in self.buttons():
                if button.key:
                    paint.keycap(canvas, button.key, button.rect.move(5, 5).topleft)

    def controls(self) -> Sequence[Control]:
        controls = [FELT, *self.name_tips(NAME_WIDTH), *self._cards(), *self.buttons()]
        if self.view.sheet and not self.view.over:
            tip = "" if self.sheet_open else "Show the last round's finishing order."
            controls.append(Control("scores", layout.ROUND, self.toggle_sheet, tip=tip))
        elif self.history:
            tip = "Show the last round." if self.shows_history else "Show the roles of all rounds."
            controls.append(Control("scores", layout.ROUND, self._toggle_history, tip=tip))
        return controls

    def first_move_control(self) -> str:
        hand = self.view.hand if self.legal else ()
        usable = (index for index, card in enumerate(hand) if self.input.is_usable(card))
        return next(map(card_id, usable), "pass")

    def move_prompt(self) -> Text:
        view, picks = self.view, self.input
        can_trim = picks.wanted is None and len(picks.picked) > 1
        if self.by_touch and picks.lifted is not None:
            other = "Tap another to put it back." if can_trim else "Or pick other cards."
            return ["Tap it ", gold("again"), f" to {picks.label().lower()}. {other}"]
        if picks.is_ready:
            other = "press a card to put it back" if can_trim else "pick again"
            return ["Press ", gold(picks.label()), f", or {other}."]
        if due := view.gift_due:
            cards = gold(counted(due.count, "card"))
            return ["Pick any ", cards, f" to give to {self.names[due.receiver]}."]
        if view.top is None:
            return ["Your lead: pick cards of ", gold("one rank"), "."]
        lying = text.play_name(len(view.top.cards), view.top.rank or "")
        if len(self.legal) == 1:
            return [f"You can't beat {lying}, so ", gold("pass"), "."]
        if picks.needs_a_two:
            return ["Play ", gold("a two"), f" on {lying}, or pass."]
        return ["Beat or match ", gold(lying), ", or pass."]

    def key_hints(self) -> Sequence[KeyHint]:
        if self.is_choosing and self.input.picked:
            return [KeyHint("escape", "Put back", self.cancel)]
        return ()

    def beats(self, event: Event) -> Iterable[Beat]:
        if isinstance(event, RoundScored):
            return [self.sheet_beat("coin")]
        if isinstance(event, Dealt) and self.sheet_open:
            return [Beat("wait", 0.01, waits=True), *animation.beats(event)]
        return animation.beats(event)

    def after(self, event: Event) -> PresidentsView:
        if isinstance(event, RoundScored):
            self.sheet_open = False
            if self.coming.round != self.view.round:
                self.leave_sheet_open()
        return animation.apply_event(self.view, event, self.coming)

    def reset(self) -> None:
        self.input = PresidentsInput(self.view, self.legal)
        super().reset()

    def cancel(self) -> bool:
        if super().cancel():
            return True
        had_picked = self.is_choosing and bool(self.input.picked)
        if had_picked:
            self.input.picked = []
        return had_picked

    def next_move_control(self, move: str) -> str:
        return self.input.next_press(move)

    def sketch(self, move: str) -> Sketch:
        boxes = self.boxes_of(move, *map(card_id, places_of(self.view.hand, move)))
        return Sketch(boxes, label="" if boxes else "Pass")

    def alerts_in(self, view: PresidentsView) -> Iterable[Alert]:
        return alerts(view, [self.seat_panel(seat) for seat in self.seats])

    def story(self, names: Names) -> Iterable[Moment]:
        return story.moments(self.view, names)

    def ending(self) -> str:
        return text.ending(self.view)

    def sum_up(self, record: str) -> Iterator[object]:
        if not self.view.sheet:
            return iter(())
        self.history, self.shows_history = self.history or RoleHistory(self.view), True
        return self.history.read(record)

    def sheet_button_box(self) -> Rect:
        return layout.sheet_button(len(self.seats))

    def move_buttons(self) -> list[Control]:
        if not self.legal:
            return []
        picks, must_pass = self.input, list(self.legal) == ["pass"]
        label = "Nothing to play" if must_pass else picks.label()
        kind = "gold" if picks.is_ready else "off"
        play = Button(PLAY, layout.PLAY, self._play_picked, label, kind, key=PLAY_KEY)
        if self.view.gift_due:
            play.rect = layout.PLAY.move_to(centerx=layout.PILE[0])
            return [play]
        kind = "gold" if must_pass else "grey"
        stay_out = Button("pass", layout.PASS, self._pass, "Pass", kind, key=PASS_KEY)
        stay_out.refusal = "" if "pass" in self.legal else "You lead, so you can't pass."
        return [play, stay_out]

    def _toggle_history(self) -> None:
        self.shows_history = not self.shows_history

    def _cards(self) -> list[Control]:
        hand = self.view.hand
        marks = [self.mark(index) for index in range(len(hand))]
        controls = []
        for index, box in enumerate(grips(layout.hand(len(hand)), marks)):
            control = Control(card_id(index), box, partial(self._press, index))
            if marks[index] in (Mark.PLAYABLE, Mark.PICKED) and self.is_choosing:
                control.grab, control.drop = partial(self._grab, index), self._drop
            controls.append(control)
        return controls

    def _press(self, index: int) -> None:
        card = self.view.hand[index]
        if not self.legal:
            self.scene_stack.refuse(self.why_wait())
        elif not self.input.is_usable(card):
            self.scene_stack.refuse(self.input.why_unusable(card))
        elif self.by_touch and index == self.input.lifted and not self.sheet_open:
            self._play_picked()
        else:
            self.sheet_open = False
            self.input.press(index)
            self.scene_stack.sound("click")

    def _grab(self, index: int) -> None:
        if index not in self.input.picked:
            self.input.press(index)

    def _drop(self, target: str | None) -> None:
        if target in (FELT.id, PLAY):
            self._play_picked()
            self.note_drop()

    def _play_picked(self) -> None:
        if self.input.picked:
            self.play(self.input.move)
        else:
            self.scene_stack.refuse(self.prompt())

    def _pass(self) -> None:
        self.input.picked = []
        self.play("pass")
