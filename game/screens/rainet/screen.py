"""Joins Rai-Net's input, drawing and animation into one screen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from pygame import Rect, Surface

from game.core.views import Event
from game.games.rainet.board import NAMES
from game.games.rainet.view import Card, RaiNetView
from game.screens.base.alerts import Alert
from game.screens.base.errors import BadPick
from game.screens.base.game_ui import GameUI
from game.screens.base.screen import Beat, GameScreen
from game.screens.base.seat_names import Names
from game.screens.base.story import Moment
from game.screens.rainet import animation, hints, layout, prompts, story, text
from game.screens.rainet.alerts import alerts
from game.screens.rainet.board import draw_board, draw_dragged
from game.screens.rainet.card_tracking import trails
from game.screens.rainet.frame import Frame
from game.screens.rainet.input import Arrangement, RaiNetInput, as_seen, terminal_of
from game.screens.rainet.lessons import LESSONS
from game.screens.rainet.memory_aids.kept_setups import KeptSetups, setup_buttons, setup_prompt
from game.screens.rainet.memory_aids.notes import Notes, why_not_mark
from game.screens.rainet.panels import draw_panels
from game.screens.rainet.rule_pages import RULE_PAGES
from game.screens.rainet.terminal_cards import TERMINALS, Terminal, lies_on
from game.table.protocol.snapshot import Roster
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import SECONDARY_KEY, Control, KeyHint
from game.ui.widgets.move_sketch import Sketch


class RaiNetScreen(GameScreen[RaiNetView]):
    """Shows one seat's view of Rai-Net, and offers its controls."""

    lessons = LESSONS
    rule_pages = RULE_PAGES
    coach = hints.RaiNetCoach()
    coach_area = layout.LOG

    def __init__(
        self, scene_stack: SceneStack, game_ui: GameUI, roster: Roster, view: RaiNetView
    ) -> None:
        super().__init__(scene_stack, game_ui, roster, view)
        self.arrangement = Arrangement(self.near)
        self.input = RaiNetInput(view, ())
        self.dropped = False
        """The card that was sent is already where it is going."""
        self.notes = Notes()
        self._squares = [
            Control(name, layout.square(name, self.near), self._pressing(name)) for name in NAMES
        ]

    @cached_property
    def setups(self) -> KeptSetups | None:
        return KeptSetups(self.scene_stack.store.documents, self.person) if self.person else None

    @property
    def arranging(self) -> bool:
        return self.view.first is None and bool(self.legal)

    @property
    def held(self) -> str | None:
        if not self.legal:
            return None
        return self.arrangement.held if self.arranging else self.input.held

    def cards(self) -> list[Card]:
        """Returns the cards on the board, with an unfinished setup and any open hands."""
        known = {
            card.square: card
            for seat, view in self.open_views.items()
            for card in view.cards
            if card.owner == seat
        }
        cards = [known.get(card.square, card) for card in self.view.cards]
        unsent = (self.legal or self.sent) and not self.view.sides[self.near].ready
        return cards + (self.arrangement.cards() if unsent else [])

    def frame(self) -> Frame:
        """Gathers what the drawing and the prompts need."""
        can_move = bool(self.legal)
        return Frame(
            view=self.view,
            coming=self.coming,
            open_views=self.open_views,
            cards=self.cards(),
            roster=self.roster,
            names=self.names,
            near=self.near,
            beat=self.beat,
            banner_progress=self.banner_progress,
            calm=self.calm,
            can_move=can_move,
            arranging=self.arranging,
            sent=self.sent,
            dropped=self.dropped,
            by_touch=self.by_touch,
            attention=self.attention,
            dragged=self.scene_stack.focus.dragged,
            held=self.held,
            terminal=self.input.terminal if can_move else None,
            pair=tuple(self.input.pair) if can_move else (),
            targets=self.input.targets() if can_move else set(),
            marks=self.notes.marks(self.view) if self._shows_marks else {},
            trail=self._trail(),
        )

    def draw(self, canvas: Surface) -> None:
        frame = self.frame()
        draw_board(canvas, frame)
        draw_panels(canvas, frame)
        animation.draw_beat(canvas, frame)

    def draw_over(self, canvas: Surface) -> None:
        focus = self.scene_stack.focus
        if focus.dragged:
            draw_dragged(canvas, self.frame(), focus.position)

    def controls(self) -> Sequence[Control]:
        own = {card.square for card in self.cards() if card.owner == self.view.seat}
        movable = own if self.legal and not self.input.terminal else ()
        controls = [self._draggable(s) if s.id in movable else s for s in self._squares]
        markable = {card.square for card in self.view.cards} - own if self._takes_notes else ()
        controls = [self._markable(s) if s.id in markable else s for s in controls]
        controls.append(Control(layout.SERVER, layout.FAR_SERVER, self._pressing(layout.SERVER)))
        for index, terminal in enumerate(TERMINALS):
            controls += self._terminal_controls(index, terminal)
        controls += self.name_tips(layout.NAME_WIDTH)
        if self.view.first is not None:
            tip = text.draw_rule(self.view)
            controls.append(Control("quiet turns", layout.BANNER, tip=tip, focusable=False))
        log = layout.LOG if self.by_touch else layout.FULL_LOG
        controls.append(Control("log", log, self.open_log, sound="click"))
        return self._with_buttons(controls)

    def first_focus(self) -> str | None:
        if self.arranging:
            return "ready"
        return next((move[:2] for move in self.legal if "-" in move), None)

    def prompt(self) -> Text:
        if not self.legal:
            return self.waiting_for()
        if (
            self.arranging
            and self.setups
            and (words := setup_prompt(self.setups, self.attention, self.by_touch))
        ):
            return words
        has_news = self.log and prompts.is_news(self.log[-1])
        news = self.game_text.tell(self.log[-1], self.names) if has_news else None
        return prompts.prompt(self.frame(), news)

    def key_hints(self) -> Sequence[KeyHint]:
        if self.held or (self.legal and self.input.terminal):
            return [KeyHint("escape", "Cancel", self.cancel)]
        if self._takes_notes and not why_not_mark(self.view, self.attention or ""):
            mark = partial(self._mark, self.attention or "") if self.by_touch else None
            return [KeyHint(SECONDARY_KEY, "Mark", mark)]
        return ()

    def beats(self, event: Event) -> Iterable[Beat]:
        return animation.beats(event, self.frame())

    def after(self, event: Event) -> RaiNetView:
        return animation.apply_event(self.view, event, self.coming)

    def last_beats(self) -> Iterable[Beat]:
        return [Beat("turn up", 0.9, "reveal")]

    def reset(self) -> None:
        self.input, self.dropped = RaiNetInput(self.view, self.legal), False
        setup = self.view.sides[self.near].setup
        # The host may share a guest's data folder, so a guest's setup waits until it is no secret.
        if setup and self.setups and (self.view.over or not self.is_guest):
            self.setups.note_last(as_seen(setup, self.near))

    def restore_notes(self, text: str) -> None:
        self.notes = Notes(text)
        self.notes.forget_undone(self.view)
        self.keep_notes(self.notes.text)  # An undo after the end makes a new save.

    def notes_score(self, final: RaiNetView) -> str:
        right, made = self.notes.score(final)
        return f"{self.names.possessive(self.near)} guesses: {right} of {made} right." * bool(made)

    def only_shows(self, control: str) -> bool:
        return control == "log"

    def cancel(self) -> bool:
        held, self.arrangement.held = self.arrangement.held, None
        return (self.input.cancel() or bool(held)) and bool(self.legal)

    def next_control(self, move: str) -> str:
        if self.arranging:
            return self.arrangement.next_square(move) or "ready"
        return self.input.next_press(move)

    def sketch(self, move: str) -> Sketch:
        if self.view.first is None:
            letters = zip(self.arrangement.squares, move.split()[1], strict=True)
            return Sketch(self.boxes_of(*(square for square, kind in letters if kind == "L")))
        if "-" in move:
            start, end = self.boxes_of(*move.split("-"))
            return Sketch([start], end)
        word, *rest = move.split()
        terminal = terminal_of(word)
        assert terminal
        squares = self.boxes_of(*rest[:2] or [lies_on(terminal, self.view.sides[self.near]) or ""])
        label = {"swap": "Swap", "keep": "Pretend"}.get(move[-4:], text.move_name(word))
        if not self.legal:  # The review covers the terminal cards.
            return Sketch(squares, label=label)
        return Sketch([*squares[1:], *self.boxes_of(terminal.id)], squares[0])

    def seat_area(self, seat: int) -> Rect:
        return layout.portrait(seat == self.near)

    def alerts_in(self, view: RaiNetView) -> Iterable[Alert]:
        return alerts(view, self.names, self.near)

    def story(self, names: Names) -> Iterable[Moment]:
        return story.moments(self.view, names)

    def ending(self) -> str:
        return text.ending(self.view, self.names)

    @property
    def _takes_notes(self) -> bool:
        return self.view.seat is not None and self.view.first is not None and not self.view.over

    @property
    def _shows_marks(self) -> bool:
        """Returns False with open hands, and as a shared screen's game ends, when both look."""
        return not self.open_views and (self.says_you or not self.coming.over)

    def _trail(self) -> Sequence[str]:
        if self.beat or self.attention not in NAMES:
            return ()
        trail = trails(self.view).get(self.attention)
        return trail.squares if trail and trail.owner != self.view.seat else ()

    def _markable(self, square: Control) -> Control:
        is_aiming = self.legal and (self.input.held or self.input.terminal)
        return replace(square, secondary=partial(self._mark, square.id), lifts=not is_aiming)

    def _mark(self, square: str) -> None:
        if objection := why_not_mark(self.view, square):
            self.scene_stack.refuse(objection)
            return
        self.notes.mark_next(self.view, square)
        self.keep_notes(self.notes.text)
        self.scene_stack.sound("click")

    def _draggable(self, square: Control) -> Control:
        name = square.id
        return replace(square, grab=partial(self._grab, name), drop=partial(self._drop, name))

    def _terminal_controls(self, index: int, terminal: Terminal) -> list[Control]:
        tip: Text = [gold(f"{terminal.name}. "), terminal.help]
        press = partial(self.attempt, self._press_terminal, terminal)
        own = Control(terminal.id, layout.terminal(index), press, key=str(index + 1))
        if self.input.terminal is not terminal:
            own.tip, own.grab = tip, press
        own.drop = partial(self._drop_terminal, terminal)
        theirs = layout.far_terminal(index)
        return [own, Control(f"their {terminal.id}", theirs, tip=tip, focusable=False)]

    def _with_buttons(self, controls: list[Control]) -> list[Control]:
        def uncovered(panel: Rect) -> list[Control]:
            return [control for control in controls if not control.rect.colliderect(panel)]

        if self.arranging:
            shuffle, ready = self.arrangement.shuffle, lambda: self.play(self.arrangement.move)
            return [
                *uncovered(layout.SETUP),
                *(setup_buttons(self.setups, self.arrangement) if self.setups else ()),
                Button("shuffle", layout.SHUFFLE, shuffle, "Shuffle", icon="ui/dice", sound="deal"),
                Button("ready", layout.READY, ready, "Ready", "gold", icon="ui/tick"),
            ]
        if self.legal and len(self.input.pair) == 2:
            swap, keep = (partial(self.play, self.input.bluff(word)) for word in ("swap", "keep"))
            return [
                *uncovered(layout.BLUFF),
                Button("swap", layout.SWAP, swap, "Swap them", "violet"),
                Button("keep", layout.KEEP, keep, "Only pretend", "violet"),
            ]
        return controls

    def _pressing(self, place: str) -> Callable[[], None]:
        return partial(self.attempt, self._press, place)

    def _press(self, place: str) -> None:
        if self.arranging:
            self.arrangement.press(place)
            self.scene_stack.sound("click" if self.held else "move")
        elif move := self.input.press(place):
            self.play(move)
        else:
            self.scene_stack.sound("click")
            if len(self.input.pair) == 2:
                self.scene_stack.focus.focused = "swap"

    def _press_terminal(self, terminal: Terminal) -> None:
        if self.arranging:
            raise BadPick("Terminal cards come into play once both sides have set out.")
        self.input.press_terminal(terminal)
        self.scene_stack.sound("click")

    def _grab(self, square: str) -> None:
        self.arrangement.held, self.input.held = (
            (square, None) if self.arranging else (None, square)
        )

    def _drop(self, square: str, target: str | None) -> None:
        if target != square and (target in NAMES or target == layout.SERVER):
            if self.arranging:
                self._pressing(target)()
            else:
                self.play(f"{square}-{target}")
                self.dropped = bool(self.sent)

    def _drop_terminal(self, terminal: Terminal, target: str | None) -> None:
        if self.input.terminal is terminal and target and target in NAMES:
            self._pressing(target)()
