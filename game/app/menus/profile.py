"""Shows the player's ratings, and their record against friends and bots, game by game."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.widgets.icons import game_icon, name_plate
from game.app.widgets.line_graph import draw_graph
from game.core.portraits import bot_portrait
from game.screens import GAME_UIS
from game.screens.base import rivalry_text
from game.screens.base.game_ui import GameUI, counted
from game.store.history import RatedPlayer
from game.store.ratings import Rating
from game.store.rivalries.read_totals import Friend, Score, total
from game.table.client.local_players import owner
from game.ui.graphics.palette import DUSK, GOLD, LIME, MIST, PAPER, PINK, SILVER, SLATE, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, Text, gold, paragraph, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Scroll, spread, stepper
from game.ui.widgets.control_base import Control

RECORD = Rect(150, 46, 276, 288)
GRAPH = Rect(RECORD.x + 36, RECORD.y + 62, RECORD.width - 46, 110)
LEADERS = Rect(432, 46, 200, 288)
SWITCH = Rect(LEADERS.x + 6, LEADERS.y + 5, LEADERS.width - 12, 20)
NO_FRIENDS = "Your record against each friend will be here, once you have played one."
NO_BOTS = "The bots that you meet in rated games will be here."
GAMES_GRAPHED = 100
LEADERS_SHOWN = 8
PITCH = 32
GRID = 50


class Profile(Page):
    """Shows one game's rating graph, and its results against friends or against bots."""

    row_height = PITCH
    heading = "PROFILE"

    def __init__(self, scene_stack: SceneStack, game_ui: GameUI) -> None:
        super().__init__(scene_stack)
        self.person = owner(scene_stack.store)
        self.friends = [
            friend for friend in scene_stack.store.rivalries.friends() if friend.by_game
        ]
        self.shows_friends = bool(self.friends)
        self._show(game_ui)

    def page_controls(self) -> Sequence[Control]:
        tabs = [
            Control(game_ui.game.id, _tab(number), partial(self._show, game_ui), sound="click")
            for number, game_ui in enumerate(GAME_UIS.values())
        ]
        bar = Rect(LEADERS.right - 22, SWITCH.bottom + 4, 16, 250)
        caption = {True: "Friends", False: "Bots"}.__getitem__
        switch = stepper(
            "against", SWITCH, (True, False), self.shows_friends, self._switch, caption
        )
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
        self._draw_rating(canvas)
        self._draw_tally(canvas)
        paint.panel(canvas, LEADERS)
        for number, box in self._rows():
            if self.shows_friends:
                self._draw_friend(canvas, self.friends[number], box)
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
    def score(self) -> Score:
        """Return this game's results against all friends, or against bots."""
        if not self.shows_friends:
            return self._against_bots
        return total(friend.by_game.get(self.game_ui.game.id, Score()) for friend in self.friends)

    @property
    def _row_count(self) -> int:
        return len(self.friends if self.shows_friends else self.leaders)

    def _rows(self) -> list[tuple[int, Rect]]:
        width = LEADERS.width - (12 if self._row_count <= LEADERS_SHOWN else 30)
        first = Rect(LEADERS.x + 6, SWITCH.bottom + 4, width, 30)
        shown = enumerate(self.scrollbar.shown(self._row_count))
        return [(number, first.move(0, row * PITCH)) for row, number in shown]

    def _switch(self, shows_friends: bool) -> None:
        self.shows_friends, self.scrollbar.top = shows_friends, 0

    def _show(self, game_ui: GameUI) -> None:
        history, game = self.scene_stack.store.history, game_ui.game.id
        self.game_ui = game_ui
        self.rating = self.person.ratings.get(game, Rating())
        self.tally = history.tally(game)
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

    def _draw_tab(self, canvas: Surface, game_ui: GameUI, box: Rect) -> None:
        paint.row(canvas, box, game_ui is self.game_ui)
        game_icon(canvas, game_ui.game.id, (box.x + 4, box.y + 3))
        ink = GOLD if self.scene_stack.focus.attention == game_ui.game.id else PAPER
        write(canvas, game_ui.game.title, (box.x + 46, box.y + 9), ink, BOLD, shadow=VOID)
        rating = self.person.ratings.get(game_ui.game.id)
        write(canvas, rating.shown if rating else "Unrated", (box.x + 46, box.y + 23), SILVER)

    def _draw_rating(self, canvas: Surface) -> None:
        ratings, played = self.ratings, len(self.ratings) - 1
        end = title(canvas, self.rating.shown, (RECORD.x + 12, RECORD.y + 32)).right
        words = f"graphed over {counted(played, 'game')}" if played else "where everyone starts"
        kind = "Provisional" if self.rating.provisional else "Your rating"
        write(canvas, f"{kind}, {words}", (end + 10, RECORD.y + 38), SILVER)
        low, high = (min(ratings) - 1) // GRID * GRID, (max(ratings) // GRID + 1) * GRID
        points = [(n / max(1, played), (r - low) / (high - low)) for n, r in enumerate(ratings)]
        draw_graph(canvas, GRAPH, points, level=(ratings[0] - low) / (high - low))
        write(canvas, str(high), (GRAPH.x - 4, GRAPH.y + 1), MIST, align="right")
        write(canvas, str(low), (GRAPH.x - 4, GRAPH.bottom - 8), MIST, align="right")

    def _draw_tally(self, canvas: Surface) -> None:
        tally = self.score
        against = "Against friends" if self.shows_friends else "Against bots, in rated games"
        write(canvas, against, (RECORD.x + 11, GRAPH.bottom + 9), MIST)
        counts = (
            ("Won", tally.wins, LIME),
            ("Drawn", tally.draws, SILVER),
            ("Lost", tally.losses, PINK),
        )
        boxes = spread(Rect(RECORD.x + 10, GRAPH.bottom + 22, RECORD.width - 20, 42), len(counts))
        for box, (label, count, ink) in zip(boxes, counts, strict=True):
            paint.plate(canvas, box, DUSK)
            title(canvas, str(count), (box.centerx, box.y + 7), "paper", align="centre")
            write(canvas, label, (box.centerx, box.y + 29), ink, align="centre")
        best, top = self.tally.best_beaten, boxes[0].bottom + 10
        write(canvas, "Strongest bot beaten", (RECORD.x + 50, top + 6), MIST)
        write(canvas, (best or "None yet").capitalize(), (RECORD.x + 50, top + 19), GOLD, BOLD)
        if best:
            paint.portrait(canvas, bot_portrait(best), self.game_ui.colour, (RECORD.x + 10, top))
        else:
            paint.dashes(canvas, (RECORD.x + 10, top, 32, 32), SLATE)
            paint.blit(canvas, sprite("ui/trophy"), (RECORD.x + 26, top + 16), centre=True)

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
