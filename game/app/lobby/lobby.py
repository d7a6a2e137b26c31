"""Before a game: who sits where, in which colour, and with which options."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.app import navigation
from game.app.lobby.last_options import remember_option, remembered_options
from game.app.lobby.seats import SEATS, LobbySeats
from game.app.widgets import host_panel
from game.app.widgets.disconnected import ADRIFT
from game.app.widgets.icons import cover
from game.core.options import Option, Value
from game.screens import FRONTS
from game.table.protocol import messages as m
from game.table.server.saved_state import PRACTICE
from game.table.server.seating import STAND_IN
from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import CYAN, DUSK, MIST, SILVER
from game.ui.graphics.sprites import sprite
from game.ui.scene import Page
from game.ui.text.draw import Text, gold, paragraph, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, stepper
from game.ui.widgets.controls import Action, Control, Hint

if TYPE_CHECKING:
    from game.app.table_scene import Session

GAME_CHOICE = Rect(456, 10, 176, 22)
INFO = Rect(416, 46, 216, 126)
STAKES = Rect(322, 10, 126, 22)
OPTIONS = Rect(416, 177, 216, 122)
START = Rect(416, 304, 216, 30)
OPTION_PITCH = 25
STAKES_TIP = "Practice has free hints and undo. Rated moves your rating, and its wins earn cards."
FAIR_PLAY = "Bots see only what a player in their seat could see. They never peek at your cards."


class Lobby(Page):
    def __init__(self, session: "Session") -> None:
        super().__init__(session.stage)
        self.session = session
        self.seats = LobbySeats(session)
        self._size = len(session.room.seats)

    def update(self, seconds: float) -> None:
        session, seats = self.session, self.session.room.seats
        if len(seats) > self._size and not session.sitting.is_public:
            # Nobody else is coming to a private table, so its new seats get bots.
            level = next((seat.bot for seat in seats if seat.bot), STAND_IN)
            for number in range(self._size, len(seats)):
                session.send(m.SetBot(number, level))
        self._size = len(seats)

    def page_controls(self) -> Sequence[Control]:
        session = self.session
        choose = self._choose_game if session.sitting.is_host else None
        games = stepper("game", GAME_CHOICE, list(FRONTS), session.room.game, choose, _title_of)
        door = host_panel.controls(session, INFO) if session.doorway else ()
        rest = *door, *self._stakes(), *self._options(), self._start_button()
        return [*self.seats.controls(), *games, *rest]

    def first_focus(self) -> str:
        return "start"

    def prompt(self) -> Text:
        session, room = self.session, self.session.room
        if session.adrift:
            return ADRIFT
        if not session.sitting.is_host:
            if not session.own_seats and any(seat.is_open for seat in room.seats):
                return "You are watching. To play, press the blue button of an open seat."
            own = "Pick your colour. " if session.own_seats else "You are watching. "
            return f"{own}The host starts the game."
        if room.can_start:
            what = "your opponents, colour" if session.own_seats else "the players"
            return [f"Choose {what} and options. Then press ", gold("Start"), "."]
        if away := [room.roster().names[n] for n, seat in enumerate(room.seats) if seat.away]:
            return ["Wait for ", gold(away[0]), " to come back, or press Remove."]
        if session.sitting.is_public:
            return ["Tell your friends to press ", gold("Join"), ", and give them the code."]
        return "Fill every seat with a bot or a person."

    def hints(self) -> Sequence[Hint]:
        rules = partial(navigation.rules, self.stage, self.session.front)
        return [Hint("f1", "Rules", rules), Hint("escape", "Leave", self.back)]

    def back(self) -> None:
        session = self.session
        members = {other.member for other in session.room.seats}
        members |= {watcher.member for watcher in session.room.watchers}
        if members <= {None, session.member}:
            session.leave()
            return
        text = (
            "Everyone will have to leave." if session.sitting.is_host else "Your seat is given up."
        )
        leave = Choice("Leave", session.leave, "red")
        self.stage.open(Message(self.stage, "Leave the table?", text, Choice("Stay"), leave))

    def draw(self, canvas: Surface) -> None:
        session = self.session
        self.heading = "NEW GAME"
        if session.sitting.is_public:
            self.heading = "YOUR TABLE" if session.sitting.is_host else "AT THE TABLE"
        super().draw(canvas)
        self.seats.draw(canvas)
        self._draw_summary(canvas)
        if session.doorway:
            host_panel.draw(canvas, session.doorway, INFO)
        else:
            self._draw_cover(canvas)
        unrated = "Unrated" if session.room.unrated else "Rated"
        paint.panel(canvas, OPTIONS, "Options", note=unrated)
        for row, option in enumerate(session.front.game.options.described().values()):
            label, _ = _option_boxes(row, option)
            write(canvas, option.label, (label.x, label.y + 6), SILVER, width=label.width)

    def _draw_summary(self, canvas: Surface) -> None:
        area = Rect(SEATS.x + 10, self.seats.bottom + 6, SEATS.width - 20, 0)
        area.height = SEATS.bottom - 6 - area.y
        if area.height >= 150:
            canvas.fill(DUSK, (area.x, area.y, area.width, 1))
            title(canvas, "HOW TO PLAY", (area.x + 1, area.y + 14), self.session.front.colour)
            area = Rect(area.x, area.y + 40, area.width, area.height - 40)
        if area.height >= 60:
            paragraph(canvas, self.session.front.summary, area.inflate(0, -4), SILVER)
        if area.height >= 12 and any(seat.bot for seat in self.session.room.seats):
            paint.blit(canvas, sprite("ui/bot"), (area.x, SEATS.bottom - 18))
            write(canvas, FAIR_PLAY, (area.x + 17, SEATS.bottom - 16), CYAN, width=area.width - 14)

    def _draw_cover(self, canvas: Surface) -> None:
        front = self.session.front
        paint.panel(canvas, INFO, front.game.title, style=front.colour)
        box = cover(canvas, front, (INFO.x + 9, INFO.y + 27))
        words = Rect(box.right + 9, box.y + 1, INFO.right - box.right - 15, box.height)
        below = paragraph(canvas, front.goal, words).bottom + 10
        rating = self.stage.store.history.ratings_of(self.stage.settings.player_id).get(
            front.game.id
        )
        unrated = self.session.room.unrated
        note = unrated or (f"Your rating: {rating.shown}" if rating else "")
        note = "Hints and undo are free." if unrated == PRACTICE else note
        paragraph(canvas, note, words.move_to(top=below), MIST)

    def _stakes(self) -> list[Control]:
        """Practice or Rated, for a solo game that could be either."""
        session = self.session
        if not session.is_solo or session.room.unrated not in ("", PRACTICE):
            return []
        caption = {True: "Practice", False: "Rated"}.__getitem__
        practice, choose = session.room.practice, self._choose_stakes
        return stepper("practice", STAKES, (True, False), practice, choose, caption, STAKES_TIP)

    def _choose_stakes(self, practice: bool) -> None:
        self.stage.store.settings.change(practice=practice)
        self.session.send(m.SetPractice(practice))

    def _options(self) -> list[Control]:
        session, controls = self.session, []
        for row, (name, option) in enumerate(session.front.game.options.described().items()):
            choose = partial(self._choose_option, name) if session.sitting.is_host else None
            (label, box), value = _option_boxes(row, option), session.room.options[name]
            controls.append(Control(f"{name}:label", label, tip=option.help, focusable=False))
            controls += stepper(
                name, box, option.choices, value, choose, option.caption, option.help
            )
        return controls

    def _start_button(self) -> Control:
        session, room = self.session, self.session.room
        label, refusal = "Start", ""
        if not session.sitting.is_host:
            label, refusal = "Waiting for the host", "Only the host can start the game."
        elif not room.can_start:
            refusal = "Every seat needs a player or a bot first."
            label = "Waiting for players" if session.sitting.is_public else label
        start = partial(session.send, m.Start())
        return Button("start", START, start, label, "gold", icon="ui/play", refusal=refusal)

    def _choose_game(self, game: str) -> None:
        described, people = FRONTS[game].game, len(self._people())
        options = remembered_options(self.stage, FRONTS[game], self.session.is_solo)
        if described.seats(options) < people:
            options = described.sized({}, people) or options
        configure = partial(self.session.send, m.Configure(game, options.values()))
        self._ask_if_it_unseats(described.seats(options), configure)

    def _choose_option(self, name: str, value: Value) -> None:
        session, game = self.session, self.session.front.game
        values = {**session.room.options, name: value}

        def configure() -> None:
            remember_option(self.stage, session.front, name, value, session.is_solo)
            session.send(m.Configure(game.id, values))

        self._ask_if_it_unseats(game.seats(game.options.of(values)), configure)

    def _people(self) -> list[str]:
        return [seat.person.name for seat in self.session.room.seats if seat.person]

    def _ask_if_it_unseats(self, seats: int, configure: Action) -> None:
        unseated = self._people()[seats:]
        if not unseated:
            configure()
            return
        text = f"That leaves {seats} seats, so {' and '.join(unseated)} would have to watch."
        choices = Choice("Keep everyone"), Choice("Change anyway", configure, "red")
        self.stage.open(Message(self.stage, "Too few seats", text, *choices))


def _title_of(game: str) -> str:
    return FRONTS[game].game.title


def _option_boxes(row: int, option: Option) -> tuple[Rect, Rect]:
    """Its label's and its choice's. Two choices side by side need more room."""
    width = 118 if len(option.choices) == 2 else 98
    choice = Rect(OPTIONS.right - 6 - width, OPTIONS.y + 21 + row * OPTION_PITCH, width, 20)
    return Rect(OPTIONS.x + 8, choice.y, choice.x - OPTIONS.x - 10, choice.height), choice
