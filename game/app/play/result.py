"""Shows how a game ended and tells its story, beside the table with its cards turned up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

import msgspec
from pygame import Rect, Surface

from game.app.play.emotes import EmoteBubbles
from game.app.play.result_parts import celebration, drawing, layout
from game.app.play.result_parts.rival_verdict import rival_verdict
from game.app.play.seat_playbacks import SeatPlaybacks
from game.app.table_context import TableContext
from game.app.widgets.medals import medal_picture
from game.core.rivals.cast import CAST
from game.screens.base import rivalry_text
from game.screens.base.game_text import STOPS
from game.screens.base.game_ui import AfterGameScene, figure
from game.screens.base.plain_text_view import verdict
from game.screens.base.screen import SIDE_PANEL
from game.screens.base.seat_names import names_for
from game.screens.base.story import best_moments
from game.store.history import Standing, outcome
from game.table.client_notices import Result
from game.table.protocol import messages as m
from game.table.server.saved_state import FRIENDLY, PRACTICE
from game.ui.dialogs import Choice
from game.ui.graphics.palette import (
    CREAM,
    MIST,
    PAPER,
    SILVER,
    Colour,
)
from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import (
    BOLD,
    TITLE,
    Text,
    gold,
    measure,
    paragraph,
    plain,
    title,
)
from game.ui.text.measure_and_wrap import fit
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint

MOMENT_SECONDS = 0.45
"""The story's moments appear so far apart."""
STORY_NAME_WIDTH = 56
SAY_WIDTH = 28
SPARKLE_ROOM = 20
ICON_ROOM = 24
RECORD_WIDTH = 470
"""A longer prompt would push the key hints out of the bar."""
FULL_SEATS = 6
"""With so many rows the panel has no room for the record, which then goes in the prompt bar."""
SOUNDS = {"win": "win", "draw": "draw", "loss": "lose"}


class ResultPanel(Scene):
    """Shows the standings and the story, and offers a rematch, a review or leaving."""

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
        self._age = 0.0 if celebrate else celebration.SECONDS
        self._emotes = emotes
        self._rivalries = rivalry_text.rivalries_in(scene_stack.store, result.standings)
        self._record = self._record_in_words()
        game, deal_id = table.game_ui.game, self.mirror.snapshot.deal_id
        self.rival = rival_verdict(scene_stack.store, game, result.standings, self.seat, deal_id)
        self._notes = self._gather_notes()
        short = self.names.short().changed(lambda name: plain(fit(name, STORY_NAME_WIDTH)))
        story_names = replace(short, preferences=playbacks.screen.names.preferences)
        self.story = best_moments(playbacks.screen.story(story_names))
        if celebrate:
            self.scene_stack.sound(SOUNDS[self.outcome])

    def update(self, seconds: float) -> None:
        self._age += seconds

    @property
    def moving(self) -> bool:
        story_seconds = MOMENT_SECONDS * len(self.story)
        seconds = celebration.SECONDS if self._celebrates else story_seconds
        return self._age < seconds and not self.scene_stack.settings.reduced_motion

    def controls(self) -> Sequence[Control]:
        boxes = self._button_boxes()
        say = self._emotes.buttons(
            self._playbacks.seat, boxes[-1].move_to(width=SAY_WIDTH).move_to(right=boxes[-1].right)
        )
        boxes[-1].width -= (SAY_WIDTH + 3) * len(say)
        buttons = [_button(*each) for each in zip(self._choices(), boxes, strict=True)]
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
        paint.panel(canvas, SIDE_PANEL, style="active")
        paint.band(canvas, SIDE_PANEL, "gold", layout.HEADING_HEIGHT)
        style = "gold" if self.outcome == "win" else "paper"
        words = title(canvas, self.headline.upper(), layout.HEADLINE, style, align="centre")
        if self._celebrates and words.left - SIDE_PANEL.left >= SPARKLE_ROOM:
            for x in (words.left - 10, words.right + 9):
                paint.sparkle(canvas, (x, words.centery), size=3)
        paragraph(canvas, self.why, layout.WHY, CREAM, align="centre")
        for seat, row in self._rows().items():
            self._draw_standing(canvas, seat, row)
        if self.rival and self.rival.medal and self.seat is not None:
            row = self.row_of(self.seat)
            spot = (
                row.right - (22 if len(self.names) <= layout.ROOMY_SEATS else 62),
                row.bottom - 1,
            )
            picture = medal_picture(self.rival.medal)
            canvas.blit(picture, picture.get_rect(midbottom=spot))
        self._draw_story_and_notes(canvas)
        if self.moving and self._celebrates:
            winners = [each.colour for each in self.result.standings if each.place == 1]
            celebration.draw_celebration(canvas, self._age, winners)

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
    def _has_winner(self) -> bool:
        """Tell whether anyone finished ahead, in a game that was not cut short."""
        is_cut_short = self._playbacks.screen.view.stopped == "early"
        return not is_cut_short and any(each.place > 1 for each in self.result.standings)

    @property
    def _celebrates(self) -> bool:
        return self.outcome == "win" and self._has_winner

    def _button_boxes(self) -> list[Rect]:
        return layout.buttons(len(self._choices()), self.scene_stack.focus.by_touch)

    def _rows(self) -> dict[int, Rect]:
        return layout.standings([each.place for each in self.result.standings], self.why)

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

    def _gather_notes(self) -> list[tuple[Text, Colour]]:
        """Return the lines below the story, which gives way to them. The last matters least."""
        scores = (
            playback.screen.notes_score(self.mirror.seat_updates[seat].view)
            for seat, playback in self._playbacks.by_seat.items()
        )
        evening, overall = ("", "") if self._is_full else self._record
        notes: list[tuple[Text, Colour]] = [
            *self._rival_notes(),
            (self._footnote(), MIST),
            ("\n".join(filter(None, scores)), MIST),
            (evening, PAPER),
            (overall, SILVER),
        ]
        return [note for note in notes if plain(note[0])]

    def _rival_notes(self) -> list[tuple[Text, Colour]]:
        if not self.rival:
            return []
        name, medal = CAST[self.rival.name].name, self.rival.medal
        line = f'{name}: "{self.rival.line}"' * self.scene_stack.settings.rivals_talk
        return [(gold(f"You win {name}'s {medal} medal!") if medal else "", PAPER), (line, CREAM)]

    def _draw_story_and_notes(self, canvas: Surface) -> None:
        top = max(row.bottom for row in self._rows().values()) + layout.GAP + 1
        room = layout.WHY.move_to(top=top, height=self._button_boxes()[0].top - 1 - top)
        boxes = layout.notes([text for text, _ in self._notes], room)
        for (text, ink), box in zip(self._notes, boxes, strict=False):
            paragraph(canvas, text, box, ink, align="centre")
        if boxes:
            room.height = boxes[0].top - layout.GAP - top
        due = int(self._age / MOMENT_SECONDS) if self.moving else None
        shown = dict(islice(layout.story(self.story, room).items(), due))
        drawing.draw_story(canvas, shown, [each.colour for each in self.result.standings])

    def _draw_standing(self, canvas: Surface, seat: int, row: Rect) -> None:
        standing, name = self.result.standings[seat], self.names[seat]
        if self.rival and self.rival.seat == seat:
            portrait = CAST[self.rival.name].portrait(self.rival.mood)
            standing = msgspec.structs.replace(standing, portrait=portrait)
        has_won = standing.place == 1 and self._has_winner
        if len(self.result.standings) <= layout.ROOMY_SEATS:
            drawing.draw_duellist(canvas, row, standing, name, self._points(standing), has_won)
            drawing.draw_rating(canvas, row, standing, bool(self.result.unrated))
        else:
            drawing.draw_line(canvas, row, standing, name, figure(standing.score), has_won)

    def _points(self, standing: Standing) -> str:
        """Return a duellist's score, unless it is a 1 or a 0 that would pass for the evening's."""
        only_says_who_won = sum(each.score for each in self.result.standings) == 1
        return "" if self._rivalries and only_says_who_won else figure(standing.score)

    def _footnote(self) -> Text:
        if self.result.unrated == FRIENDLY and self._rivalries:
            return ""  # The record says what was at stake.
        if self.result.unrated == PRACTICE and self.rival:
            return ""  # Its line needs the room, and the player has just chosen Practice.
        if self.result.unrated:
            return f"Not rated: {self.result.unrated.lower()}."
        if self.seat is None:
            return ""
        wins = self.scene_stack.store.history.tally(self.result.game).wins
        reward = self._playbacks.screen.reward(wins) if self.outcome == "win" else ""
        own = self.result.standings[self.seat]
        crowded = len(self.result.standings) > layout.ROOMY_SEATS
        news = f"Your rating is now {own.shown_rating} ({own.change:+})."
        return reward or (news if crowded and own.rating else "")

    def _next_level(self) -> str | None:
        levels = self._playbacks.screen.game_text.game.levels
        beaten = [levels.index(s.bot) for s in self.result.standings if s.bot in levels]
        if not (self.mirror.is_solo and self.outcome == "win" and beaten) or self.rival:
            return None
        return next(iter(levels[max(beaten) + 1 :]), None)

    def _choices(self) -> list[Choice]:
        choices = []
        if self.rival and self.rival.opens_next and self.mirror.is_solo:
            choices.append(Choice("Next rival", self._meet_next_rival, "gold", "ui/up"))
        elif level := self._next_level():
            choices.append(Choice("Harder bot", partial(self._play_level, level), "gold", "ui/up"))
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
            if (extra := self.table.game_ui.after_game) and self.seat is not None:
                show = partial(self._open_after_game, extra, self.seat)
                choices.append(Choice(extra.label, show, refusal=too_long))
        return [*choices, Choice("Leave", self.table.leave, icon="ui/host")]

    def _open_after_game(self, extra: AfterGameScene, seat: int) -> None:
        colours = [each.colour for each in self.result.standings]
        self.scene_stack.open(extra.scene(self.scene_stack, self.result.record, seat, colours))

    def _meet_next_rival(self) -> None:
        game_ui, open_ladder = self.table.game_ui, self.table.navigation.rivals
        self.table.leave()
        if open_ladder:
            open_ladder(game_ui)

    def _play_level(self, level: str) -> None:
        snapshot = self.mirror.snapshot
        self.scene_stack.store.settings.change_game(snapshot.game, level=level)
        for number, seat in enumerate(snapshot.seats):
            if seat.bot:
                self.client.send(m.SetBot(number, level))
        self.client.send(m.Start())


def _button(choice: Choice, box: Rect) -> Button:
    label, act, kind, icon, refusal = choice
    has_room = measure(label, BOLD) + ICON_ROOM <= box.width
    return Button(label, box, act, label, kind, icon=icon if has_room else None, refusal=refusal)
