"""Joins Wizard Poker's input, drawing and animation into one screen."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial

from pygame import Rect, Surface

from game.core.views import Event
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import rewards
from game.games.wizard.cards.definitions import name_of
from game.games.wizard.cards.text import card_text
from game.games.wizard.moves import ATTACK_ALL, END
from game.games.wizard.view import WizardView
from game.screens.base.alerts import Alert
from game.screens.base.game_ui import GameUI, counted
from game.screens.base.screen import Beat, GameScreen
from game.screens.base.seat_names import Names
from game.screens.base.story import Moment
from game.screens.wizard import animation, hints, layout, prompts, story, text
from game.screens.wizard.alerts import alerts
from game.screens.wizard.board import draw_aim, draw_carried, draw_pieces
from game.screens.wizard.cards.card_grid import PileDialog
from game.screens.wizard.cards.card_positions import CardPositions, Piece
from game.screens.wizard.decks.deck_list_panel import ROW_PITCH
from game.screens.wizard.decks.picker import DeckPicker
from game.screens.wizard.frame import Frame
from game.screens.wizard.input import (
    ATTACK_WITH_ALL,
    END_TURN,
    SEVERAL,
    TABLE,
    EndTurnGuard,
    MulliganInput,
    WizardInput,
    in_order,
    is_guarded,
    places_of,
    wizard_place,
)
from game.screens.wizard.lessons import LESSONS
from game.screens.wizard.panels import draw_panels
from game.screens.wizard.rule_pages import RULE_PAGES
from game.table.protocol.snapshot import Roster
from game.ui.graphics.sprites import background
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint
from game.ui.widgets.move_sketch import Sketch


class WizardScreen(GameScreen[WizardView]):
    """Shows one seat's view of a duel, and offers its controls."""

    lessons = LESSONS
    rule_pages = RULE_PAGES
    coach = hints.WizardCoach()
    coach_area = layout.COACH
    review_area = layout.RIGHT_COLUMN

    def __init__(
        self, scene_stack: SceneStack, game_ui: GameUI, roster: Roster, view: WizardView
    ) -> None:
        super().__init__(scene_stack, game_ui, roster, view)
        self.input = WizardInput(view, ())
        self.mulligan = MulliganInput(view)
        self.dropped_at: tuple[int, int] | None = None
        """Where the card that was sent was let go, if it was dragged."""
        self._playable: list[str] = []
        self._attackers: list[str] = []
        self._guard = EndTurnGuard()
        self._now = CardPositions(view, self.open_views)
        self._later: tuple[Beat | None, CardPositions] = (None, self._now)

    @cached_property
    def picker(self) -> DeckPicker:
        return DeckPicker(self.scene_stack, self.view, is_shared=not self.says_you)

    @property
    def is_choosing(self) -> bool:
        return self.view.first is None and bool(self.legal)

    @property
    def plays_forced_move(self) -> bool:
        return str(END) in self.legal

    @property
    def now(self) -> CardPositions:
        if self._now.view is not self.view or self._now.open_views is not self.open_views:
            self._now = CardPositions(self.view, self.open_views)
        return self._now

    @property
    def later(self) -> CardPositions:
        """Returns the positions after the beat.

        Figures come from them, so they change with the blow.
        """
        if self.beat is None or self.beat.event is None:
            return self.now
        if self._later[0] is not self.beat:
            self._later = (self.beat, self.now.after(self.beat.event, self.coming))
        return self._later[1]

    @property
    def held(self) -> str | None:
        return self.input.held if self.legal else None

    @property
    def targets(self) -> dict[str, str]:
        return self.input.targets(self.held)

    @property
    def usable(self) -> Sequence[str]:
        """Returns the cards that can be played and the creatures that can attack."""
        return self._playable + self._attackers if self.legal else ()

    @property
    def carried(self) -> str | None:
        """Returns the dragged card, if it takes no target and so follows the pointer."""
        dragged = self.scene_stack.focus.dragged
        return dragged if self.legal and dragged in self.input.hand and not self.held else None

    def frame(self) -> Frame:
        """Gathers what the drawing and the prompts need."""
        can_move = bool(self.legal)
        return Frame(
            view=self.view,
            now=self.now,
            later=self.later,
            roster=self.roster,
            names=self.names,
            near=self.near,
            beat=self.beat,
            log=self.log,
            tell=self.game_text.tell,
            clock=self.clock,
            says_you=self.says_you,
            calm=self.calm,
            can_move=can_move,
            sent=self.sent,
            dropped_at=self.dropped_at,
            by_touch=self.by_touch,
            lifted=self.lifted,
            attention=self.attention,
            held=self.held,
            carried=self.carried,
            targets=self.targets,
            playable=self._playable if can_move else (),
            attackers=self._attackers if can_move else (),
            marked=self.mulligan.marked if can_move else (),
            is_asking=self._is_asking,
        )

    def draw(self, canvas: Surface) -> None:
        if self.is_choosing:
            self.picker.draw(
                canvas, None if self.names.is_reader(self.near) else self.names[self.near]
            )
            return
        frame = self.frame()
        canvas.blit(background("arena"))
        draw_panels(canvas, frame)
        draw_pieces(canvas, frame)
        animation.draw_beat(canvas, frame)

    def draw_over(self, canvas: Surface) -> None:
        focus = self.scene_stack.focus
        if self.carried:
            draw_carried(canvas, self.frame(), focus.position, over_table=focus.hovered == TABLE)
        elif self.held:
            has_pointer = focus.dragging if focus.by_touch else not focus.by_keys
            draw_aim(canvas, self.frame(), focus.position if has_pointer else None)

    def controls(self) -> Sequence[Control]:
        if self.is_choosing:
            return self.picker.controls(self.play)
        controls = [Control(TABLE, layout.BOARD, self.cancel, is_backdrop=True, focusable=False)]
        for seat in (1 - self.near, self.near):
            controls += self._seat_controls(seat)
        controls += [self._control(piece) for piece in self.now.pieces.values() if piece.card]
        controls.append(Control("log", layout.LOG_BUTTON, self.open_log, sound="click"))
        if self.view.seat is not None and not self.view.over:
            controls += self._buttons()
        return controls

    def first_focus(self) -> str | None:
        if self.is_choosing:
            return self.picker.first_focus()
        return next(iter(self.usable), END_TURN) if self.legal else None

    def prompt(self) -> Text:
        if self.is_choosing:
            return self.picker.prompt()
        if self.legal:
            return prompts.prompt(self.frame())
        event = self.beat and self.beat.event
        return (event and self.game_text.tell(event, self.names)) or self.waiting_for()

    def key_hints(self) -> Sequence[KeyHint]:
        has_picked = self.held or (self.legal and self.mulligan.marked)
        return [KeyHint("escape", "Cancel", self.cancel)] if has_picked else ()

    def beats(self, event: Event) -> Iterable[Beat]:
        return animation.beats(event, self.view, self.sent)

    def after(self, event: Event) -> WizardView:
        later = self.now.after(event, self.coming)
        self.open_views = later.open_views
        return later.view

    def reset(self) -> None:
        self.input, self.dropped_at = WizardInput(self.view, self.legal), None
        self.mulligan = MulliganInput(self.view)
        self._playable, self._attackers = self.input.playable(), self.input.attackers()

    def cancel(self) -> bool:
        if self.legal and self.mulligan.marked:
            self.mulligan.marked.clear()
            return True
        held, self.input.held = self.held, None
        if held:
            self.scene_stack.focus.focused = held
        return bool(held)

    def play(self, move: str) -> None:
        turn = self._turn
        super().play(move)
        if self.sent:
            self._guard.note_move(turn, self.scene_stack.time)
            self.scene_stack.focus.focused = None  # It comes back on the next thing to do.

    def only_shows(self, control: str) -> bool:
        return control.startswith(("discard ", "deck ", "log"))

    @property
    def row_height(self) -> int:
        return ROW_PITCH if self.is_choosing else 0

    def scroll(self, rows: int) -> None:
        if self.is_choosing:
            self.picker.scroll(rows)

    def next_control(self, move: str) -> str:
        if self.is_choosing:
            return self.picker.next_control(hints.listed_move(self.view, move))
        return (self.mulligan if self.view.in_mulligan else self.input).next_press(move)

    def sketch(self, move: str) -> Sketch:
        if self.view.first is None:
            return Sketch()
        sources, target = places_of(self.view, move)
        boxes, aim = self.boxes_of(*sources), self.boxes_of(target or "")
        if sources == [END_TURN] and not self.legal:  # The review covers the button.
            return Sketch(label=self.coach.order(self.view, move))
        return Sketch(boxes, aim[0] if aim else None)

    @property
    def shows_seats(self) -> bool:
        return not self.is_choosing

    def seat_area(self, seat: int) -> Rect:
        return layout.wizard(seat == self.near)

    def alerts_in(self, view: WizardView) -> Iterable[Alert]:
        return alerts(view, self.names, self.near)

    def story(self, names: Names) -> Iterable[Moment]:
        return story.moments(self.view, self.log, names)

    def ending(self) -> str:
        return text.ending(self.view, self.names)

    def reward(self, wins: int) -> Text:
        earned = rewards(card_set())
        if not 0 < wins <= len(earned):
            return ""
        card = earned[wins - 1]
        return ["You earned a card: ", gold(name_of(card)), "! Add it to a deck under Decks."]

    def _buttons(self) -> list[Control]:
        refusal = "" if self.legal else self.why_wait()
        press, label, kind = self._end, "End turn", "blue" if self.usable else "gold"
        if self.view.in_mulligan:
            count = len(self.mulligan.marked)
            press, label = self._send_mulligan, f"Change {count}" if count else "Keep hand"
        elif self._is_asking:
            label, kind = "End anyway", "red"
        label = self._with_key(label, "E")
        end = Button(END_TURN, layout.LOWER_BUTTON, press, label, kind, key="e", refusal=refusal)
        if not self.legal or len(self._attackers) < SEVERAL:
            return [end]
        # With a guard in the way, the rules refuse the move and name the guard.
        attack = partial(self.play, str(ATTACK_ALL))
        label, kind = (
            self._with_key("Attack with all", "A"),
            "off" if is_guarded(self.view) else "teal",
        )
        return [
            Button(
                ATTACK_WITH_ALL,
                layout.UPPER_BUTTON,
                attack,
                label,
                kind,
                key="a",
                lifts=kind != "off",
            ),
            end,
        ]

    def _with_key(self, label: str, key: str) -> str:
        return label if self.by_touch or self.scene_stack.focus.by_gamepad else f"{label} ({key})"

    def _control(self, piece: Piece) -> Control:
        control = Control(piece.place, piece.rect, partial(self.attempt, self._press, piece.place))
        if piece.card and not (self.says_you or self.legal):
            # A replay's review covers the large card.
            control.tip = [gold(f"{piece.card.name}. "), card_text(piece.card)]
        if self.by_touch:  # A first tap only shows a card large, unless it marks, aims or hits it.
            is_picked = self.legal and (self.view.in_mulligan or self.input.takes(piece.place))
            control.lifts, control.shown_at = not is_picked, layout.LARGE_TEXT
        if piece.place in self.usable:
            control.grab = partial(self._grab, piece.place)
            control.drop = partial(self._drop, piece.place)
        return control

    def _seat_controls(self, seat: int) -> list[Control]:
        is_near, side, place = seat == self.near, self.view.sides[seat], wizard_place(seat)
        name_plate = layout.name_plate(is_near)
        whose, pile = self.names.possessive(seat), side.discard[::-1]
        discard = Control(f"discard {seat}", layout.discard(is_near), sound="click")
        discard.press = partial(self._look_through, f"{whose} discard pile", pile)
        discard.tip = text.listed(pile) if self.attention == discard.id else ""
        discard.refusal = "" if pile else "Nothing has been discarded there yet."
        deck = Control(f"deck {seat}", layout.deck(is_near), sound="click")
        deck.tip = text.deck_warning(self.view, seat) or f"{counted(side.deck_size, 'card')} left"
        if self.view.over and side.deck_list:
            deck.press = partial(self._look_through_deck, f"{whose} deck list", side.deck_list)
        elif seat == self.view.seat and self.view.deck:
            deck.press = partial(self._look_through_deck, "Still in your deck", self.view.deck)
        return [
            Control(f"name {seat}", name_plate, tip=self.roster.names[seat], focusable=False),
            Control(place, layout.wizard(is_near), partial(self.attempt, self._press, place)),
            deck,
            discard,
        ]

    def _look_through(self, heading: str, cards: Sequence[str]) -> None:
        self.scene_stack.open(PileDialog(self.scene_stack, heading, cards, self.view.cards))

    def _look_through_deck(self, heading: str, deck: Sequence[str]) -> None:
        self._look_through(heading, in_order(deck, self.view.cards))

    def _press(self, place: str) -> None:
        if self.view.in_mulligan:
            self.mulligan.press(place)
            self.scene_stack.sound("click")
        elif move := self.input.press(place):
            self.play(move)
        else:
            self.scene_stack.sound("click")
            self.scene_stack.focus.focused = next(iter(self.targets), place)

    def _grab(self, place: str) -> None:
        self.input.held = place if self.input.targets(place) else None

    def _drop(self, source: str, place: str | None) -> None:
        if move := self.input.drop(source, place):
            self.dropped_at = None if self.held else self.scene_stack.focus.position
            self.play(move)

    def _end(self) -> None:
        now = self.scene_stack.time
        if not self._guard.allows(self._turn, self.turn_began, now, bool(self.usable)):
            self.scene_stack.refuse("A new turn has just begun. Press End turn again to pass it.")
        elif self._attackers and self._guard.asks(self._turn, now):
            self.input.held, self.scene_stack.focus.focused = None, END_TURN
        else:
            self.play(str(END))

    def _send_mulligan(self) -> None:
        self.play(self.mulligan.move)

    @property
    def _turn(self) -> int:
        return self.view.sides[self.near].turns

    @property
    def _is_asking(self) -> bool:
        return bool(self.legal and self._attackers) and self._guard.is_asking(self._turn)
