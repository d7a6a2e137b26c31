"""Shows the player's ratings, results and rivals, game by game."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.widgets.icons import game_icon, name_plate
from game.app.widgets.line_graph import draw_graph
from game.screens import GAME_UIS
from game.screens.base.game_ui import GameUI, counted
from game.store.history import Rival
from game.store.ratings import Rating
from game.table.client.local_players import owner
from game.table.protocol.snapshot import bot_portrait
from game.ui.graphics.palette import DUSK, GOLD, LIME, MIST, PAPER, PINK, SILVER, SLATE, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, paragraph, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Scroll, spread
from game.ui.widgets.controls import Control

RECORD = Rect(150, 46, 276, 288)
GRAPH = Rect(RECORD.x + 36, RECORD.y + 62, RECORD.width - 46, 122)
LEADERS = Rect(432, 46, 200, 288)
GAMES_GRAPHED = 100
LEADERS_SHOWN = 8
GRID = 50


class Profile(Page):
    """Shows one game's rating graph and leaderboard, with a tab for each game."""

    heading = "PROFILE"

    def __init__(self, scene_stack: SceneStack, game_ui: GameUI) -> None:
        super().__init__(scene_stack)
        self.person = owner(scene_stack.store)
        self._show(game_ui)

    def page_controls(self) -> Sequence[Control]:
        tabs = [
            Control(game_ui.game.id, _tab(number), partial(self._show, game_ui), sound="click")
            for number, game_ui in enumerate(GAME_UIS.values())
        ]
        bar = Rect(LEADERS.right - 22, LEADERS.y + 21, 16, 260)
        return [*tabs, *self.scrollbar.controls(len(self.leaders), bar)]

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
        paint.panel(canvas, LEADERS, "Leaderboard")
        width = LEADERS.width - (12 if len(self.leaders) <= LEADERS_SHOWN else 30)
        for row, number in enumerate(self.scrollbar.shown(len(self.leaders))):
            box = Rect(LEADERS.x + 6, LEADERS.y + 21 + row * 33, width, 31)
            self._draw_leader(canvas, number, self.leaders[number], box)
        if not self.leaders:
            words = "The people and bots that you meet in rated games will be here."
            paragraph(canvas, words, LEADERS.inflate(-40, -240), MIST, align="centre")

    def _show(self, game_ui: GameUI) -> None:
        history, game = self.scene_stack.store.history, game_ui.game.id
        self.game_ui = game_ui
        self.rating = self.person.ratings.get(game, Rating())
        self.tally = history.tally(game)
        self.ratings = history.ratings_over_time(game, GAMES_GRAPHED)
        if len(self.ratings) < GAMES_GRAPHED:
            self.ratings.insert(0, Rating().points)
        self.leaders = history.leaderboard(game)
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
        tally = self.tally
        counts = (
            ("Won", tally.wins, LIME),
            ("Drawn", tally.draws, SILVER),
            ("Lost", tally.losses, PINK),
        )
        boxes = spread(Rect(RECORD.x + 10, GRAPH.bottom + 10, RECORD.width - 20, 42), len(counts))
        for box, (label, count, ink) in zip(boxes, counts, strict=True):
            paint.plate(canvas, box, DUSK)
            title(canvas, str(count), (box.centerx, box.y + 7), "paper", align="centre")
            write(canvas, label, (box.centerx, box.y + 29), ink, align="centre")
        best, top = tally.best_beaten, boxes[0].bottom + 10
        write(canvas, "Strongest bot beaten", (RECORD.x + 50, top + 6), MIST)
        write(canvas, (best or "None yet").capitalize(), (RECORD.x + 50, top + 19), GOLD, BOLD)
        if best:
            paint.portrait(canvas, bot_portrait(best), self.game_ui.colour, (RECORD.x + 10, top))
        else:
            paint.dashes(canvas, (RECORD.x + 10, top, 32, 32), SLATE)
            paint.blit(canvas, sprite("ui/trophy"), (RECORD.x + 26, top + 16), centre=True)

    def _draw_leader(self, canvas: Surface, number: int, rival: Rival, box: Rect) -> None:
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
