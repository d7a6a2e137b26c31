"""Defines BoB9's screen, which joins its input, prompts, drawing and animation."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.views import Event
from game.games.bob9.position import SEATS
from game.games.bob9.view import BoB9View, Revealed, SetEnded
from game.screens.base.alerts import Alert
from game.screens.base.game_ui import GameUI
from game.screens.base.screen import Beat, GameScreen
from game.screens.base.seat_names import Names
from game.screens.base.story import Moment
from game.screens.bob9 import animation, hints, layout, story, text
from game.screens.bob9.alerts import alerts
from game.screens.bob9.animation import draw_effects
from game.screens.bob9.board import draw_table
from game.screens.bob9.frame import Frame
from game.screens.bob9.input import BoB9Input
from game.screens.bob9.layout import card_id
from game.screens.bob9.lessons import LESSONS
from game.screens.bob9.panels import draw_panels
from game.screens.bob9.rule_pages import RULE_PAGES
from game.table.protocol.snapshot import Roster
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold
from game.ui.widgets.control_base import Control, KeyHint
from game.ui.widgets.move_sketch import Sketch

SLOT = "slot"


class BoB9Screen(GameScreen[BoB9View]):
    lessons = LESSONS
    rule_pages = RULE_PAGES
    coach = hints.BoB9Coach()
    coach_area = layout.COACH
    review_area = layout.MAY_HOLD.union(layout.LAST_TURN)

    def __init__(
        self, scene_stack: SceneStack, game_ui: GameUI, roster: Roster, view: BoB9View
    ) -> None:
        super().__init__(scene_stack, game_ui, roster, view)
        self.input = BoB9Input()

    @property
    def considered_move(self) -> str | None:
        return self.input.considered_move(self.view, self.attention) if self.legal else None

    def hand(self, seat: int) -> list[str | None]:
        """Returns a seat's cards, with None for each that is hidden."""
        view, size = self.view, self.view.sides[seat].hand_size
        known = self._own_view(seat)
        if known is None or known.set_number != view.set_number:
            return [None] * size
        cards: list[str | None] = list(known.hand)
        event = self.beat and self.beat.event
        turn = event.turn if isinstance(event, Revealed) else view.last_turn
        # An open view catches up only when the step has been shown.
        if turn and len(cards) > size:
            cards.remove(turn.played[seat].card)
        return cards

    def frame(self) -> Frame:
        focus = self.scene_stack.focus
        return Frame(
            view=self.view,
            final=self.coming,
            beat=self.beat,
            roster=self.roster,
            names=self.names,
            near=self.near,
            hands=[self.hand(seat) for seat in SEATS],
            face_down=[own.face_down if own else None for own in map(self._own_view, SEATS)],
            can_move=bool(self.legal),
            banner_progress=self.banner_progress,
            attention=self.attention,
            held=self.input.held,
            dragged_to=focus.position if focus.dragged else None,
            considered_move=self.considered_move,
        )

    def draw(self, canvas: Surface) -> None:
        frame = self.frame()
        draw_table(canvas, frame)
        draw_panels(canvas, frame)

    def draw_over(self, canvas: Surface) -> None:
        if self.beat or self.input.held is not None:
            draw_effects(canvas, self.frame())

    def controls(self) -> Sequence[Control]:
        controls = [
            Control(SLOT, layout.TABLE, self._press_table, is_backdrop=True, focusable=False)
        ]
        for colour, box in layout.BOARD_CARDS.items():
            press = partial(self._press_board, colour)
            controls.append(Control(colour, box, press, focusable=self.input.held is not None))
        for index, box in enumerate(layout.hand(True, len(self.view.hand))):
            card = Control(card_id(index), box, partial(self._press_card, index))
            if self.legal:
                card.lifts = not self.view.options.free_choice
                card.grab, card.drop = partial(self.input.hold, index), partial(self._drop, index)
            controls.append(card)
        tip = text.start_colour_rule(self.view)
        controls.append(Control("may hold", layout.MAY_HOLD, tip=tip, focusable=False))
        return controls + self.name_tips(layout.NAME_WIDTH)

    def first_focus(self) -> str:
        return card_id(0)

    def prompt(self) -> Text:
        if self.beat and isinstance(self.beat.event, Revealed):
            is_turning = self.beat.name == "flip"
            turn = self.beat.event.turn
            return "Fewer points win the turn." if is_turning else text.outcome(turn, self.names)
        if self.beat and isinstance(self.beat.event, SetEnded):
            return self.game_text.tell(self.beat.event, self.names) or ""
        if not self.legal:
            return self.waiting_for()
        if self.input.held is not None and self.view.options.free_choice:
            moves = text.moves_of(self.view, self.view.hand[self.input.held])
            black, blue = (f" ({self.view.points(move)} points)" for move in moves)
            return ["Pick a board card: ", gold("black"), black, " or ", gold("blue"), blue, "."]
        if move := self.considered_move:
            card, on = text.card_in(move), move.split()[-1].rstrip("123456789")
            total = text.formula(on, text.value(card), self.view.board)
            points = gold(f"{self.view.points(move)} points")
            return [
                gold(text.move_name(move).capitalize()),
                f" would score {total} = ",
                points,
                ". Tap it again to play it." if self.lifted else ".",
            ]
        return ["Put one card face down. ", gold("Fewer points"), " win the turn."]

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint("escape", "Cancel", self.cancel)] if self.input.held is not None else ()

    def beats(self, event: Event) -> Iterable[Beat]:
        return animation.beats(event)

    def after(self, event: Event) -> BoB9View:
        if not self.legal:
            self.input.clear()
        return animation.apply_event(self.view, event, self.coming)

    def reset(self) -> None:
        self.input.clear()

    def cancel(self) -> bool:
        return self.input.clear()

    def next_control(self, move: str) -> str:
        return self.input.next_press(self.view, move)

    def sketch(self, move: str) -> Sketch:
        card = self.boxes_of(card_id(self.view.hand.index(text.card_in(move))))
        return Sketch(card, layout.BOARD_CARDS.get(move.split()[-1]))

    def seat_area(self, seat: int) -> Rect:
        return layout.portrait(seat == self.near)

    def alerts_in(self, view: BoB9View) -> Iterable[Alert]:
        return alerts(view, self.names, self.near)

    def story(self, names: Names) -> Iterable[Moment]:
        return story.moments(self.view, self.log, names)

    def ending(self) -> str:
        most, fewest = sorted(self.view.scores, reverse=True)
        return f"The sets ended {most:g} to {fewest:g}."

    def _own_view(self, seat: int) -> BoB9View | None:
        """Returns the seat's own view, if the viewer may see it."""
        return self.view if seat == self.view.seat else self.open_views.get(seat)

    def _press_card(self, index: int) -> None:
        if not (self.legal and self.view.options.free_choice):
            self.play(self.view.hand[index])
            return
        self.input.toggle(index)
        self.scene_stack.sound("click")
        if self.input.held is not None:
            best = min(text.moves_of(self.view, self.view.hand[index]), key=self.view.points)
            self.scene_stack.focus.focused = best.split()[-1]

    def _press_board(self, colour: str) -> None:
        if self.input.held is not None and self.legal and self.view.options.free_choice:
            self.play(f"{self.view.hand[self.input.held]} on {colour}")
        else:
            self._press_table()

    def _press_table(self) -> None:
        wanted = (
            "one of the two board cards" if self.input.held is not None else "a card in your hand"
        )
        self.scene_stack.refuse(f"Pick {wanted}." if self.legal else self.why_wait())

    def _drop(self, index: int, target: str | None) -> None:
        if not self.view.options.free_choice:
            self.input.clear()
            if target == SLOT or target in layout.BOARD_CARDS:
                self.play(self.view.hand[index])
        elif target in layout.BOARD_CARDS:
            self._press_board(target)
