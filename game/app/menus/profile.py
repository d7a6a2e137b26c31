"""Shows the player's ratings, figures and record against rivals, friends and bots, by game."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.widgets.icons import game_icon, name_plate
from game.app.widgets.line_graph import draw_graph
from game.app.widgets.medals import medal_picture, record_text, records_at
from game.core.habits import strongest
from game.core.rivals.cast import CAST
from game.core.statistics import Measure
from game.screens import GAME_UIS
from game.screens.base import rivalry_text
from game.screens.base.game_ui import GameUI, counted
from game.store.history import RatedPlayer
from game.store.ratings import Rating
from game.store.rivalries.read_totals import Friend, Score, total
from game.table.client.local_players import owner
from game.table.owner_habits import stored_habits
from game.ui.graphics.palette import (
    DUSK,
    GOLD,
    LIME,
    MIST,
    PAPER,
    PINK,
    SILVER,
    SLATE,
    VOID,
    Colour,
)
from game.ui.graphics.sprites import sprite
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, BOLD, Span, Text, gold, paragraph, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, Scroll, spread
from game.ui.widgets.control_base import Control

RECORD = Rect(150, 46, 276, 288)
GRAPH = Rect(RECORD.x + 36, RECORD.y + 54, RECORD.width - 46, 0)
"""It takes the height that the rows below it leave."""
COLUMN = Rect(RECORD.x + 10, 0, RECORD.width - 20, 0)
NUMBERS_HEIGHT = 55
HABITS = Rect(COLUMN.x + 1, RECORD.bottom - 51, COLUMN.width - 2, 33)
MOST_HABITS = 3
LEADERS = Rect(432, 46, 200, 288)
SWITCH = Rect(LEADERS.x + 6, LEADERS.y + 5, LEADERS.width - 12, 20)
NO_FRIENDS = "Your record against each friend will be here, once you have played one."
NO_BOTS = "The bots that you meet in rated games will be here."
NO_HABITS = "None yet. Habits that a rival could use against you show here after a few games."
AGAINST = {
    "Rivals": "Against rivals",
    "Friends": "Against friends",
    "Bots": "Against bots, in rated games",
}
GAMES_GRAPHED = 100
GAMES_COUNTED = 20
LEADERS_SHOWN = 8
PITCH = 32
GRID = 50


class Profile(Page):
    """Shows one game's rating graph and figures, and its results against one kind of opponent."""

    row_height = PITCH
    heading = "PROFILE"

    def __init__(self, scene_stack: SceneStack, game_ui: GameUI) -> None:
        super().__init__(scene_stack)
        self.person = owner(scene_stack.store)
        self.friends = [
            friend for friend in scene_stack.store.rivalries.friends() if friend.by_game
        ]
        self.against = "Friends" if self.friends else "Rivals"
        self._show(game_ui)

    def page_controls(self) -> Sequence[Control]:
        tabs = [
            Control(game_ui.game.id, _tab(number), partial(self._show, game_ui), sound="click")
            for number, game_ui in enumerate(GAME_UIS.values())
        ]
        bar = Rect(LEADERS.right - 22, SWITCH.bottom + 4, 16, 250)
        switch = [
            Button(
                kind,
                box,
                partial(self._switch, kind),
                kind if kind == self.against else Span(kind, MIST),
                "teal" if kind == self.against else "grey",
                font=BODY,
            )
            for kind, box in zip(AGAINST, spread(SWITCH, len(AGAINST), 2), strict=True)
        ]
        rows = [Control(f"friend {n}", box) for n, box in self._rows() if self.shows_friends]
        return [*tabs, *switch, *rows, *self.scrollbar.controls(self._row_count, bar)]

    def first_focus(self) -> str:
        return self.game_ui.game.id

    def prompt(self) -> str:
        if self.rating.provisional:
            return "Pick a game. A rating has a ? until about ten close games have settled it."
        return "Pick a game. Beating a stronger player raises your rating the most."

    def scroll(self, rows: int) -> None:
        self.scrollbar.move(rows)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        person = self.person
        name_plate(canvas, "Playing as", person.name, person.portrait, person.colour)
        for number, game_ui in enumerate(GAME_UIS.values()):
            self._draw_tab(canvas, game_ui, _tab(number))
        paint.panel(canvas, RECORD, self.game_ui.game.title, style=self.game_ui.colour)
        bottom = HABITS.top if self.game_ui.habit_text else RECORD.bottom - 2
        if self.game_ui.habit_text:
            self._draw_habits(canvas)
        if self.game_ui.game.statistics.PROFILE:
            self._draw_figures(canvas, bottom := bottom - NUMBERS_HEIGHT)
        self._draw_tally(canvas, bottom := bottom - NUMBERS_HEIGHT)
        self._draw_rating(canvas, GRAPH.move_to(height=bottom - 8 - GRAPH.top))
        paint.panel(canvas, LEADERS)
        for number, box in self._rows():
            if self.shows_friends:
                self._draw_friend(canvas, self.friends[number], box)
            elif self.against == "Rivals":
                self._draw_rival(canvas, list(self.rivals)[number], box)
            else:
                self._draw_leader(canvas, number, self.leaders[number], box)
        if not self._row_count:
            words = NO_FRIENDS if self.shows_friends else NO_BOTS
            paragraph(canvas, words, LEADERS.inflate(-40, -240), MIST, align="centre")

    def draw_over(self, canvas: Surface) -> None:
        """Draw the whole record against the friend in focus. No other friend's is read."""
        for number, box in self._rows():
            if self.shows_friends and self.scene_stack.focus.attention == f"friend {number}":
                friend = self.friends[number]
                rivalry = self.scene_stack.store.rivalries.rivalry(friend)
                paint.tooltip(canvas, rivalry_text.tip(rivalry, friend.name), box)

    @property
    def shows_friends(self) -> bool:
        return self.against == "Friends"

    @property
    def score(self) -> Score:
        """Return this game's results against all rivals, all friends or all bots."""
        if self.against == "Rivals":
            return total(record.score for record in self.rivals.values())
        if not self.shows_friends:
            return self._against_bots
        return total(friend.by_game.get(self.game_ui.game.id, Score()) for friend in self.friends)

    @property
    def _row_count(self) -> int:
        if self.against == "Rivals":
            return len(self.rivals)
        return len(self.friends if self.shows_friends else self.leaders)

    def _rows(self) -> list[tuple[int, Rect]]:
        width = LEADERS.width - (12 if self._row_count <= LEADERS_SHOWN else 30)
        first = Rect(LEADERS.x + 6, SWITCH.bottom + 4, width, 30)
        shown = enumerate(self.scrollbar.shown(self._row_count))
        return [(number, first.move(0, row * PITCH)) for row, number in shown]

    def _switch(self, against: str) -> None:
        self.against, self.scrollbar.top = against, 0

    def _show(self, game_ui: GameUI) -> None:
        history, game = self.scene_stack.store.history, game_ui.game.id
        self.game_ui = game_ui
        self.rating = self.person.ratings.get(game, Rating())
        self.tally = history.tally(game)
        self.figures = history.figures(game, GAMES_COUNTED)
        self.rivals = records_at(self.scene_stack.store, game_ui.game)
        self.habits = self._habits_in_words(game_ui)
        self.ratings = history.ratings_over_time(game, GAMES_GRAPHED)
        if len(self.ratings) < GAMES_GRAPHED:
            self.ratings.insert(0, Rating().points)
        self._against_bots = self.scene_stack.store.rivalries.against_bots(game)
        rated = history.leaderboard(game)
        self._rated = {rival.player: rival.rating for rival in rated}
        bots = [rival for rival in rated if rival.player.startswith("bot:")]
        self.leaders = [
            each for each in rated if each in bots or (bots and each.player == self.person.id)
        ]
        self.scrollbar = Scroll(LEADERS_SHOWN)

    def _habits_in_words(self, game_ui: GameUI) -> list[str]:
        if not game_ui.habit_text:
            return []
        habits = stored_habits(self.scene_stack.store, game_ui.game.id)
        told = (game_ui.habit_text(name, habits[name]) for name in strongest(habits)[:MOST_HABITS])
        return [game_ui.worded(text, self.scene_stack.settings) for text in told]

    def _draw_tab(self, canvas: Surface, game_ui: GameUI, box: Rect) -> None:
        paint.row(canvas, box, game_ui is self.game_ui)
        game_icon(canvas, game_ui.game.id, (box.x + 4, box.y + 3))
        ink = GOLD if self.scene_stack.focus.attention == game_ui.game.id else PAPER
        write(canvas, game_ui.game.title, (box.x + 46, box.y + 9), ink, BOLD, shadow=VOID)
        rating = self.person.ratings.get(game_ui.game.id)
        write(canvas, rating.shown if rating else "Unrated", (box.x + 46, box.y + 23), SILVER)

    def _draw_rating(self, canvas: Surface, graph: Rect) -> None:
        ratings, played = self.ratings, len(self.ratings) - 1
        end = title(canvas, self.rating.shown, (RECORD.x + 12, RECORD.y + 28)).right
        words = f"graphed over {counted(played, 'game')}" if played else "where everyone starts"
        kind = "Provisional" if self.rating.provisional else "Your rating"
        write(canvas, f"{kind}, {words}", (end + 10, RECORD.y + 34), SILVER)
        low, high = (min(ratings) - 1) // GRID * GRID, (max(ratings) // GRID + 1) * GRID
        points = [(n / max(1, played), (r - low) / (high - low)) for n, r in enumerate(ratings)]
        draw_graph(canvas, graph, points, level=(ratings[0] - low) / (high - low))
        write(canvas, str(high), (graph.x - 4, graph.y + 1), MIST, align="right")
        write(canvas, str(low), (graph.x - 4, graph.bottom - 8), MIST, align="right")

    def _draw_tally(self, canvas: Surface, top: int) -> None:
        tally, best = self.score, self.tally.best_beaten
        write(canvas, AGAINST[self.against], (COLUMN.x + 1, top), MIST)
        if best and self.against == "Bots":
            write(canvas, f"Best win: {best}", (COLUMN.right - 1, top), GOLD, align="right")
        counts = zip(("Won", "Drawn", "Lost"), map(str, tally), (LIME, SILVER, PINK), strict=True)
        _draw_numbers(canvas, top, list(counts))

    def _draw_figures(self, canvas: Surface, top: int) -> None:
        write(canvas, f"In your last {GAMES_COUNTED} games", (COLUMN.x + 1, top), MIST)
        measures = self.game_ui.game.statistics.PROFILE.items()
        numbers = [
            (name, _shown(self.figures.get(name), each), SILVER) for name, (_, each) in measures
        ]
        _draw_numbers(canvas, top, numbers)

    def _draw_habits(self, canvas: Surface) -> None:
        write(canvas, "Your tells", (HABITS.x, HABITS.y), MIST)
        lines = HABITS.move(0, 12)
        if not self.habits:
            paragraph(canvas, NO_HABITS, lines, SILVER)
        for number, habit in enumerate(self.habits):
            write(canvas, habit, (lines.x, lines.y + number * BODY.line_height), width=lines.width)

    def _draw_rival(self, canvas: Surface, name: str, box: Rect) -> None:
        record, character = self.rivals[name], CAST[name]
        paint.plate(canvas, box, DUSK)
        face = sprite(f"portraits/{character.portrait()}")
        paint.blit(canvas, face, (box.x + 17, box.centery), centre=True)
        write(canvas, character.name, (box.x + 35, box.y + 5), PAPER, BOLD)
        ink = SILVER if record.score.games else MIST
        write(canvas, record_text(record), (box.x + 35, box.y + 18), ink, width=box.width - 40)
        if record.medal:
            paint.blit(canvas, medal_picture(record.medal), (box.right - 15, box.y + 3))

    def _draw_friend(self, canvas: Surface, friend: Friend, box: Rect) -> None:
        paint.plate(canvas, box, DUSK)
        paint.blit(
            canvas, sprite(f"portraits/{friend.portrait}"), (box.x + 17, box.centery), centre=True
        )
        rating, left, right = self._rated.get(friend.player), box.x + 35, box.right - 5
        write(canvas, friend.name, (left, box.y + 5), PAPER, BOLD, width=right - left - 34)
        write(canvas, rating.shown if rating else "", (right, box.y + 5), MIST, align="right")
        here = friend.by_game.get(self.game_ui.game.id)
        overall = f"{rivalry_text.figures(friend.overall)} in all"
        words: Text = [gold(rivalry_text.figures(here)), f" · {overall}"] if here else overall
        write(canvas, words, (left, box.y + 18), SILVER, width=right - left)

    def _draw_leader(self, canvas: Surface, number: int, rival: RatedPlayer, box: Rect) -> None:
        is_own = rival.player == self.person.id
        paint.plate(canvas, box, SLATE if is_own else DUSK)
        write(canvas, str(number + 1), (box.x + 9, box.y + 12), MIST, align="centre")
        paint.blit(
            canvas, sprite(f"portraits/{rival.portrait}"), (box.x + 31, box.centery), centre=True
        )
        ink = GOLD if is_own else PAPER
        write(canvas, rival.name, (box.x + 48, box.y + 6), ink, BOLD, width=box.width - 52)
        write(canvas, counted(rival.games, "game"), (box.x + 48, box.y + 19), MIST)
        write(canvas, rival.rating.shown, (box.right - 5, box.y + 19), ink, BOLD, align="right")


def _tab(number: int) -> Rect:
    return Rect(8, 47 + number * min(46, 290 // len(GAME_UIS)), 136, 40)


def _draw_numbers(canvas: Surface, top: int, numbers: Sequence[tuple[str, str, Colour]]) -> None:
    """Draw a row of boxes under a caption at `top`, each with a number over its label."""
    boxes = spread(COLUMN.move_to(top=top + 11, height=36), len(numbers), gap=3)
    for box, (label, number, ink) in zip(boxes, numbers, strict=True):
        paint.plate(canvas, box, DUSK)
        title(canvas, number, (box.centerx, box.y + 5), "paper", align="centre")
        write(canvas, label, (box.centerx, box.y + 25), ink, align="centre", width=box.width - 2)


def _shown(value: float | None, measure: Measure) -> str:
    if value is None:
        return "-"
    return f"{value:.0%}" if measure.share else f"{value:.1f}"
