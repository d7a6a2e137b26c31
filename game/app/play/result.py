"""Shows how a game ended, beside the table with its cards turned up."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import Rect, Surface

from game.app.play.emotes import EmoteBubbles
from game.app.play.seat_playbacks import SeatPlaybacks
from game.app.table_context import TableContext
from game.screens.base import rivalry_text
from game.screens.base.game_text import STOPS
from game.screens.base.game_ui import figure
from game.screens.base.plain_text_view import verdict
from game.screens.base.screen import SIDE_PANEL
from game.screens.base.seat_names import names_for
from game.store.history import Standing, outcome
from game.table.client_notices import Result
from game.table.protocol import messages as m
from game.table.protocol.snapshot import COLOURS
from game.table.server.saved_state import FRIENDLY
from game.ui.dialogs import Choice
from game.ui.graphics.palette import CREAM, DUSK, GOLD, LIME, MIST, PAPER, PINK, SILVER, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import (
    BODY,
    BOLD,
    TITLE,
    Span,
    Text,
    gold,
    measure,
    paragraph,
    plain,
    title,
    wrap,
    write,
)
from game.ui.text.measure_and_wrap import fit, spans_of
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint

CASCADE_SECONDS = 1.4
CASCADE_CARDS = 28
BUTTON_PITCH = 25
FEWEST_BUTTONS = 3
"""There is always room for so many, which fewer buttons share out for a thumb."""
NOTE_GAP = 7
RECORD_WIDTH = 470
"""A longer prompt would push the key hints out of the bar."""
ROOMY_SEATS = 2
FULL_SEATS = 6
"""With so many rows the panel has no room for the record, which then goes in the prompt bar."""
WHY = Rect(SIDE_PANEL.x + 8, SIDE_PANEL.y + 41, SIDE_PANEL.width - 16, 33)
SOUNDS = {"win": "win", "draw": "draw", "loss": "lose"}


class ResultPanel(Scene):
    """Shows the standings, and offers a rematch, a review or leaving."""

    overlay = True

    def __init__(
        self,
        scene_stack: SceneStack,
        table: TableContext,
        playbacks: SeatPlaybacks,
        emotes: EmoteBubbles,
        result: Result,
        celebrate: bool,
    ) -> None:
        super().__init__(scene_stack)
        self.table, self.mirror, self.client = table, table.mirror, table.client
        self.result = result
        self.seat = None if playbacks.is_shared else playbacks.seat
        self._playbacks = playbacks
        self.names = names_for(self.seat, [standing.name for standing in result.standings])
        self.outcome = "win" if self.seat is None else outcome(result.standings, self.seat)
        cascades = (
            celebrate and self.outcome == "win" and not self.scene_stack.settings.reduced_motion
        )
        self._cascade = 0.0 if cascades else CASCADE_SECONDS
        self._emotes = emotes
        self._rivalries = rivalry_text.rivalries_in(scene_stack.store, result.standings)
        self._record = self._record_in_words()
        scores = (
            playback.screen.notes_score(self.mirror.seat_updates[seat].view)
            for seat, playback in playbacks.by_seat.items()
        )
        lines = "".join(f"{score}\n" for score in scores if score)
        self._note: Text = [lines, *spans_of(self._footnote())]
        if celebrate:
            self.scene_stack.sound(SOUNDS[self.outcome])

    def update(self, seconds: float) -> None:
        self._cascade += seconds

    @property
    def moving(self) -> bool:
        return self._cascade < CASCADE_SECONDS

    def controls(self) -> Sequence[Control]:
        choices, pitch = self._choices(), self._button_pitch
        first = Rect(SIDE_PANEL.x + 8, self._buttons_top, SIDE_PANEL.width - 16, pitch - 2)
        buttons = [
            Button(
                label,
                first.move(0, row * pitch),
                act,
                label,
                kind,
                icon=icon,
                refusal=refusal,
            )
            for row, (label, act, kind, icon, refusal) in enumerate(choices)
        ]
        last = buttons[-1].rect
        say = self._emotes.buttons(
            self._playbacks.seat, last.move_to(width=28).move_to(right=last.right)
        )
        last.width -= 31 * len(say)
        return [*buttons, *say, *self._record_tips()]

    def first_focus(self) -> str:
        return self._choices()[0].label

    def prompt(self) -> Text:
        snapshot, member = self.mirror.snapshot, self.mirror.member
        named = zip(snapshot.roster().names, snapshot.seats, strict=True)
        others = {name: s.wants_rematch for name, s in named if s.person and s.member != member}
        keen = [name for name, agrees in others.items() if agrees]
        if self.mirror.has_accepted_rematch and not self.mirror.is_closed:
            slow = " and ".join(name for name in others if name not in keen) or "the host"
            return ["You have accepted a rematch. Waiting for ", gold(slow), "."]
        if keen and not self.mirror.is_closed:
            return [gold(" and ".join(keen)), " would like a rematch."]
        if self.mirror.is_closed:
            return "The host has closed the table."
        if self._is_full and self._record[0]:
            return fit(". ".join(filter(None, self._record)), RECORD_WIDTH)
        if not self.table.navigation.review:
            return "The game is over."
        return "The game is over. Play again, or look back over it."

    def key_hints(self) -> Sequence[KeyHint]:
        say = self._emotes.key_hints(self._playbacks.seat)
        return [*say, KeyHint("escape", "See the table", self.back)]

    def draw(self, canvas: Surface) -> None:
        box, standings, names = SIDE_PANEL, self.result.standings, self.names
        paint.panel(canvas, box, style="active")
        paint.band(canvas, box, "gold", 34)
        style = "gold" if self.outcome == "win" else "paper"
        title(canvas, self.headline.upper(), (box.centerx, box.y + 10), style, align="centre")
        paragraph(canvas, self.why, WHY, CREAM, align="centre")
        rows = self._rows()
        for seat, row in rows.items():
            self._draw_standing(canvas, standings[seat], names[seat], row)
        top = max(row.bottom for row in rows.values()) + 6
        self._draw_notes(canvas, Rect(WHY.x, top, WHY.width, self._buttons_top - top - 2))
        if self.moving:
            _draw_cascade(canvas, self._cascade / CASCADE_SECONDS)

    @property
    def headline(self) -> str:
        places = [standing.place for standing in self.result.standings]
        if self._playbacks.screen.view.stopped == "early":
            return "Game over"
        words = verdict(places, self.names)
        if measure(words.upper(), TITLE) <= SIDE_PANEL.width - 12:
            return words
        if self.outcome == "loss":
            return "You lose"
        return "Shared win" if places.count(1) > 1 else "Game over"

    @property
    def why(self) -> str:
        screen, standings, names = self._playbacks.screen, self.result.standings, self.names
        ender = screen.view.resigned
        gone = [n for n, standing in enumerate(standings) if standing.resigned or n == ender]
        if screen.view.stopped:
            return STOPS[screen.view.stopped]
        if not gone:
            return screen.ending()
        who = names.listed(gone) if len(gone) <= 2 else f"{len(gone)} players"
        if ender is not None:
            return f"{who} resigned."
        return f"{who} resigned, which means last place."

    def row_of(self, seat: int) -> Rect:
        return self._rows()[seat]

    @property
    def _is_full(self) -> bool:
        return len(self.result.standings) >= FULL_SEATS

    def _record_in_words(self) -> tuple[str, str]:
        standings, own_id = self.result.standings, self.scene_stack.settings.player_id
        owners = (each.name for each in standings if each.player == own_id and self.seat is None)
        names = [each.name for each in standings]
        return rivalry_text.after_game(self._rivalries, names, next(owners, ""))

    @property
    def _button_pitch(self) -> int:
        if not self.scene_stack.focus.by_touch:
            return BUTTON_PITCH
        return max(BUTTON_PITCH, FEWEST_BUTTONS * BUTTON_PITCH // max(2, len(self._choices())))

    @property
    def _buttons_top(self) -> int:
        return SIDE_PANEL.bottom - 5 - len(self._choices()) * self._button_pitch

    def _rows(self) -> dict[int, Rect]:
        """Return each seat's row, in the order of their places."""
        standings = self.result.standings
        lines = min(len(wrap(self.why, WHY.width)), WHY.height // BODY.line_height)
        top = WHY.y + (lines - 1) * BODY.line_height + BODY.height + 9
        height, pitch = (36, 39) if len(standings) <= ROOMY_SEATS else (14, 15)
        first = Rect(SIDE_PANEL.x + 6, top, SIDE_PANEL.width - 12, height)
        placed = sorted(range(len(standings)), key=lambda seat: standings[seat].place)
        return {seat: first.move(0, index * pitch) for index, seat in enumerate(placed)}

    def _record_tips(self) -> list[Control]:
        rows, standings = self._rows(), self.result.standings
        return [
            Control(
                f"record {seat}",
                rows[seat],
                tip=rivalry_text.tip(rivalry, standings[seat].name),
                focusable=False,
            )
            for seat, rivalry in self._rivalries.items()
        ]

    def _draw_notes(self, canvas: Surface, room: Rect) -> None:
        """Draw the record and the footnote. Where room is short, the footnote keeps its own."""
        kept = len(wrap(self._note, room.width)) * BODY.line_height if plain(self._note) else 0
        top = room.y
        for text, ink in zip(self._record, (PAPER, SILVER), strict=True):
            area = room.move_to(top=top, height=room.bottom - kept - NOTE_GAP - top)
            if text and area.height >= BODY.height and not self._is_full:
                top = paragraph(canvas, text, area, ink, align="centre").bottom + NOTE_GAP
        rest = room.move_to(top=top, height=room.bottom - top)
        paragraph(canvas, self._note, rest, MIST, align="centre")

    def _draw_standing(self, canvas: Surface, standing: Standing, name: str, row: Rect) -> None:
        roomy = len(self.result.standings) <= ROOMY_SEATS
        paint.plate(canvas, row, DUSK)
        ink = GOLD if standing.place == 1 else PAPER
        change = Span(f"{standing.change:+}", LIME if standing.change > 0 else PINK)
        changes = [change] if standing.change else []
        if roomy:
            paint.portrait(canvas, standing.portrait, standing.colour, (row.x + 2, row.y + 2))
            write(canvas, name, (row.x + 39, row.y + 7), ink, BOLD, shadow=VOID, width=90)
            write(
                canvas, self._points(standing), (row.right - 5, row.y + 7), ink, BOLD, align="right"
            )
            # A spectator's computer does not rate a game, though the players' may.
            unrated = "Unrated" * bool(self.result.unrated)
            rating = unrated if standing.rating is None else f"Rating {standing.shown_rating} "
            write(canvas, [rating, *changes], (row.x + 39, row.y + 21), SILVER)
        else:
            write(canvas, str(standing.place), (row.x + 4, row.y + 4), MIST)
            write(canvas, name, (row.x + 13, row.y + 4), ink, width=76)
            write(
                canvas,
                figure(standing.score),
                (row.right - 34, row.y + 4),
                ink,
                BOLD,
                align="right",
            )
            write(canvas, changes, (row.right - 4, row.y + 4), align="right")

    def _points(self, standing: Standing) -> str:
        """Return a duellist's score, unless it is a 1 or a 0 that would pass for the evening's."""
        only_says_who_won = sum(each.score for each in self.result.standings) == 1
        return "" if self._rivalries and only_says_who_won else figure(standing.score)

    def _footnote(self) -> Text:
        if self.result.unrated == FRIENDLY and self._rivalries:
            return ""  # The record says what was at stake.
        if self.result.unrated:
            return f"Not rated: {self.result.unrated.lower()}."
        if self.seat is None:
            return ""
        wins = self.scene_stack.store.history.tally(self.result.game).wins
        reward = self._playbacks.screen.reward(wins) if self.outcome == "win" else ""
        own = self.result.standings[self.seat]
        crowded = len(self.result.standings) > ROOMY_SEATS
        news = f"Your rating is now {own.shown_rating} ({own.change:+})."
        return reward or (news if crowded and own.rating else "")

    def _next_level(self) -> str | None:
        levels = self._playbacks.screen.game_text.game.levels
        beaten = [levels.index(s.bot) for s in self.result.standings if s.bot in levels]
        if not (self.mirror.is_solo and self.outcome == "win" and beaten):
            return None
        return next(iter(levels[max(beaten) + 1 :]), None)

    def _choices(self) -> list[Choice]:
        choices = []
        if level := self._next_level():
            choices.append(
                Choice(f"Try the {level} bot", partial(self._play_level, level), "gold", "ui/up")
            )
        kind = "blue" if choices else "gold"
        refusal = "You have accepted. The others have yet to." * self.mirror.has_accepted_rematch
        again = partial(self.client.send, self.mirror.rematch_request())
        if self.mirror.is_host or (self.mirror.own_seats and not self.mirror.is_closed):
            choices.append(Choice("Rematch", again, kind, "ui/play", refusal))
        if self.mirror.is_host:
            lobby = partial(self.client.send, self.mirror.lobby_request())
            choices.append(Choice("Change game", lobby, icon="ui/gear"))
        too_long = "This game was too long for its record to be sent." * (not self.result.record)
        if open_review := self.table.navigation.review:
            review = partial(open_review, self.result, self._playbacks.seat)
            choices.append(Choice("Review", review, icon="ui/replay", refusal=too_long))
        return [*choices, Choice("Leave", self.table.leave, icon="ui/host")]

    def _play_level(self, level: str) -> None:
        snapshot = self.mirror.snapshot
        self.scene_stack.store.settings.change_game(snapshot.game, level=level)
        for number, seat in enumerate(snapshot.seats):
            if seat.bot:
                self.client.send(m.SetBot(number, level))
        self.client.send(m.Start())


def _draw_cascade(canvas: Surface, progress: float) -> None:
    rng = Random(0)
    for _ in range(CASCADE_CARDS):
        x, delay, drift = rng.uniform(0, 450), rng.uniform(0, 0.45), rng.uniform(-40, 40)
        fall = max(0, progress - delay) / 0.55
        card = sprite(f"ui/back_{rng.choice(COLOURS)}_22x30")
        paint.blit(canvas, card, (x + drift * fall, -34 + 400 * fall * fall), shadow=3)
