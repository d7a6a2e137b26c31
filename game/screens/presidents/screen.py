"""Presidents' screen: its controls, its prompts and its beats."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.views import Event
from game.games.presidents.view import Dealt, Gift, Played, PresidentsView, RoundScored
from game.screens.base.card_table import FELT, NAME_WIDTH, CardTableScreen
from game.screens.base.game_ui import GameUI, counted
from game.screens.base.screen import Beat
from game.screens.base.seat_names import Names
from game.screens.presidents import animation, board, hints, layout, panels, text
from game.screens.presidents.input import PLAY, Picking, card_id
from game.screens.presidents.lessons import LESSONS
from game.screens.presidents.rule_pages import RULE_PAGES
from game.table.protocol.snapshot import Roster
from game.ui.graphics.sprites import background
from game.ui.playing_cards import flights
from game.ui.playing_cards.fan import Mark, draw_row, grips
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, fit, gold
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.controls import Control, KeyHint

SHORT_NAME = 54
PLAY_KEY, PASS_KEY = "g", "x"


class PresidentsScreen(CardTableScreen[PresidentsView]):
    lessons = LESSONS
    rule_pages = RULE_PAGES
    coach_area = layout.COACH
    review_area = layout.COACH

    def __init__(
        self, scene_stack: SceneStack, game_ui: GameUI, roster: Roster, view: PresidentsView
    ) -> None:
        super().__init__(scene_stack, game_ui, roster, view)
        self.picking = Picking(view, ())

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
        has_ended = self.view.over and self.view.resigned is None
        return self.sheet_open or has_ended or self.is_showing("sheet")

    @property
    def shows_exchange(self) -> bool:
        view = self.view
        return bool(view.gifts) and not (view.trick or view.tricks or self.is_showing("play"))

    @property
    def short_names(self) -> Names:
        return self.names.changed(lambda name: fit(name, SHORT_NAME))

    @property
    def gifts(self) -> Sequence[Gift]:
        """This round's, with the cards of those that open hands give away."""
        known = [view.gifts for view in self.open_views.values() if view.round == self.view.round]
        return [
            next((seen[n] for seen in known if n < len(seen) and seen[n].cards), gift)
            for n, gift in enumerate(self.view.gifts)
        ]

    def plate(self, seat: int) -> Rect:
        players = len(self.seats)
        return layout.plate((seat - self.near) % players, players)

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

    def held_count(self, seat: int) -> int:
        """How many cards the seat is seen to hold, while some may be arriving."""
        if self.beat and isinstance(self.beat.event, Dealt):
            return flights.landed(self.beat.progress, self.beat.event.hand_sizes[seat])
        return self.view.hand_sizes[seat]

    def mark(self, index: int) -> Mark:
        if not self.is_choosing:
            is_leaving = self.sent and self.view is self.picking.view
            return Mark.PICKED if is_leaving and index in self.picking.picked else Mark.PLAIN
        if index in self.picking.picked:
            return Mark.PICKED
        return Mark.PLAYABLE if self.picking.is_usable(self.view.hand[index]) else Mark.DIMMED

    def draw(self, canvas: Surface) -> None:
        canvas.blit(background("felt"))
        board.draw_hands(canvas, self)
        panels.draw_panels(canvas, self)
        if not self.shows_sheet:
            board.draw_pile(canvas, self)
        if self.shows_exchange and not self.shows_sheet:
            panels.draw_exchange(canvas, self)
        if self.beat:
            board.draw_beat(canvas, self, self.beat)
        if self.shows_sheet:
            panels.draw_sheet(canvas, self)

    def draw_over(self, canvas: Surface) -> None:
        if self.is_dragging:
            faces = [self.deck.face(card) for card in self.picking.cards]
            draw_row(canvas, faces, self.scene_stack.focus.position, board.PILE_PITCH)
        elif not self.scene_stack.focus.by_gamepad:
            for button in self.buttons():
                if button.key:
                    paint.keycap(canvas, button.key, button.rect.move(5, 5).topleft)

    def controls(self) -> Sequence[Control]:
        controls = [FELT, *self.name_tips(NAME_WIDTH), *self._cards(), *self.buttons()]
        if self.view.sheet and not self.view.over:
            tip = "" if self.sheet_open else "Show the last round's finishing order."
            controls.append(Control("scores", layout.ROUND, self.toggle_sheet, tip=tip))
        return controls

    def first_move_control(self) -> str:
        hand = self.view.hand if self.legal else ()
        usable = (index for index, card in enumerate(hand) if self.picking.is_usable(card))
        return next(map(card_id, usable), "pass")

    def move_prompt(self) -> Text:
        view, picking = self.view, self.picking
        if picking.is_ready:
            return ["Press ", gold(picking.label()), ", or pick again."]
        if due := view.gift_due:
            cards = gold(counted(due.count, "card"))
            return ["Pick any ", cards, f" to give to {self.names[due.receiver]}."]
        if view.top is None:
            return ["Your lead: pick cards of ", gold("one rank"), "."]
        lying = text.play_name(len(view.top.cards), view.top.rank or "")
        if len(self.legal) == 1:
            return [f"You can't beat {lying}, so ", gold("pass"), "."]
        if picking.needs_a_two:
            return ["Play ", gold("a two"), f" on {lying}, or pass."]
        return ["Beat or match ", gold(lying), ", or pass."]

    def key_hints(self) -> Sequence[KeyHint]:
        if self.is_choosing and self.picking.picked:
            return [KeyHint("escape", "Put back", self.cancel)]
        return ()

    def beats(self, event: Event) -> Iterable[Beat]:
        return (
            [self.sheet_beat("coin")] if isinstance(event, RoundScored) else animation.beats(event)
        )

    def after(self, event: Event) -> PresidentsView:
        if isinstance(event, RoundScored):
            self.sheet_open = False
            if self.coming.round != self.view.round:
                self.leave_sheet_open()
        return animation.apply_event(self.view, event, self.coming)

    def reset(self) -> None:
        self.picking = Picking(self.view, self.legal)
        super().reset()

    def cancel(self) -> bool:
        if super().cancel():
            return True
        had_picked = self.is_choosing and bool(self.picking.picked)
        if had_picked:
            self.picking.picked = []
        return had_picked

    def next_move_control(self, move: str) -> str:
        return self.picking.next_press(move)

    def reason(self, move: str) -> str:
        return hints.reason(self.view, move)

    def move_name(self, move: str) -> str:
        return text.move_name(move)

    def ending(self) -> str:
        return text.ending(self.view)

    def sheet_button_box(self) -> Rect:
        return layout.sheet_button(len(self.seats))

    def move_buttons(self) -> list[Control]:
        if not self.legal:
            return []
        picking, must_pass = self.picking, list(self.legal) == ["pass"]
        label = "Nothing to play" if must_pass else picking.label()
        kind = "gold" if picking.is_ready else "off"
        play = Button(PLAY, layout.PLAY, self._play_picked, label, kind, key=PLAY_KEY)
        if self.view.gift_due:
            play.rect = layout.PLAY.move_to(centerx=layout.PILE[0])
            return [play]
        kind = "gold" if must_pass else "grey"
        stay_out = Button("pass", layout.PASS, self._pass, "Pass", kind, key=PASS_KEY)
        stay_out.refusal = "" if "pass" in self.legal else "You lead, so you can't pass."
        return [play, stay_out]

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
        elif not self.picking.is_usable(card):
            self.scene_stack.refuse(self.picking.why_unusable(card))
        else:
            self.sheet_open = False
            self.picking.press(index)
            self.scene_stack.sound("click")

    def _grab(self, index: int) -> None:
        if index not in self.picking.picked:
            self.picking.press(index)

    def _drop(self, target: str | None) -> None:
        if target in (FELT.id, PLAY):
            self._play_picked()
            self.note_drop()

    def _play_picked(self) -> None:
        if self.picking.picked:
            self.play(self.picking.move)
        else:
            self.scene_stack.refuse(self.prompt())

    def _pass(self) -> None:
        self.picking.picked = []
        self.play("pass")
