"""Shows the lobby, where seats, colours and options are chosen before a game."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.lobby.last_options import remember_options, remembered_options
from game.app.lobby.options_panel import OptionsPanel
from game.app.lobby.seats import SEATS, LobbySeats
from game.app.play.emotes import EmoteBubbles
from game.app.table_context import TableContext
from game.app.widgets import host_panel, phone_panel
from game.app.widgets.disconnected import RECONNECTING
from game.app.widgets.icons import cover
from game.core.options import Value
from game.screens import GAME_UIS
from game.screens.base import rivalry_text
from game.table.client.local import LocalClient
from game.table.protocol import messages as m
from game.table.server.saved_state import PRACTICE
from game.table.server.seating import STAND_IN
from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import CYAN, DUSK, MIST, PAPER, SILVER
from game.ui.graphics.sprites import sprite
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold, paragraph, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, stepper
from game.ui.widgets.control_base import Action, Control, KeyHint

GAME_CHOICE = Rect(456, 10, 176, 22)
INFO = Rect(416, 46, 216, 126)
PHONES = Rect(INFO.topleft, phone_panel.SIZE)
PHONES_SWITCH = Rect(238, 10, 76, 22)
STAKES = Rect(322, 10, 126, 22)
START = Rect(416, 304, 216, 30)
SAY = Rect(602, 304, 30, 30)
STAKES_TIP = "Practice has free hints and undo. Rated moves your rating, and its wins earn cards."
FRIENDLY_TIP = (
    "Friendly allows takebacks, and still counts between friends. Rated moves ratings too."
)
PHONES_TIP = "Friends can play on their phones, with no app and no internet."
FAIR_PLAY = "Bots see only what a player in their seat could see. They never peek at your cards."


class Lobby(Page):
    """Shows the table between games, and sends the player's changes to it."""

    def __init__(self, scene_stack: SceneStack, table: TableContext) -> None:
        super().__init__(scene_stack)
        self.table, self.mirror, self.client = table, table.mirror, table.client
        self.seats = LobbySeats(scene_stack, table.mirror, table.client)
        self.options = OptionsPanel(scene_stack, table.mirror, self._choose_options)
        self.emotes = EmoteBubbles(scene_stack, table.mirror, table.client)
        self._size = len(self.mirror.snapshot.seats)
        self.phones: phone_panel.PhonePanel | None = None
        """While it is shown, in place of the table code and the options."""

    def update(self, seconds: float) -> None:
        seats = self.mirror.snapshot.seats
        if len(seats) > self._size and not self.mirror.is_public:
            # Nobody else is coming to a private table, so its new seats get bots.
            level = next((seat.bot for seat in seats if seat.bot), STAND_IN)
            for number in range(self._size, len(seats)):
                if seats[number].is_open:
                    self.client.send(m.SetBot(number, self.table.game_ui.game.level_of(level)))
        self._size = len(seats)
        self.emotes.update()

    def page_controls(self) -> Sequence[Control]:
        choose = self._choose_game if self.mirror.is_host else None
        games = stepper(
            "game", GAME_CHOICE, list(GAME_UIS), self.mirror.snapshot.game, choose, _title_of
        )
        if self.phones:
            column = self.phones.controls(PHONES)
        else:
            column = host_panel.controls(self.scene_stack, self.client, self.mirror.join_info, INFO)
            column += self.options.controls()
        rest = *self._phones_switch(), *self._stakes(), *column, self._start_button()
        return [*self.seats.controls(), *games, *rest, *self.emotes.buttons(self._speaker, SAY)]

    def first_focus(self) -> str:
        return "start"

    def prompt(self) -> Text:
        snapshot = self.mirror.snapshot
        if self.mirror.is_reconnecting:
            return RECONNECTING
        if not self.mirror.is_host:
            if not self.mirror.own_seats and any(seat.is_open for seat in snapshot.seats):
                return "You are watching. To play, press the blue button of an open seat."
            own = (
                "Pick your portrait and colour. " if self.mirror.own_seats else "You are watching. "
            )
            return f"{own}The host starts the game."
        if snapshot.can_start:
            what = "your opponents, colour" if self.mirror.own_seats else "the players"
            return [f"Choose {what} and options. Then press ", gold("Start"), "."]
        if away := [
            snapshot.roster().names[n] for n, seat in enumerate(snapshot.seats) if seat.away
        ]:
            return ["Wait for ", gold(away[0]), " to come back, or press Remove."]
        if self.phones:
            return phone_panel.PROMPT
        if self.mirror.is_public:
            return ["Tell your friends to press ", gold("Join"), ", and give them the code."]
        return "Fill every seat with a bot or a person."

    def key_hints(self) -> Sequence[KeyHint]:
        return [
            KeyHint("f1", "Rules", self.table.open_rules),
            *self.emotes.key_hints(self._speaker),
            # As a button, this would lie right under Start. Back does the same.
            KeyHint("escape", "Leave", None if self.scene_stack.focus.by_touch else self.back),
        ]

    def back(self) -> None:
        members = {other.member for other in self.mirror.snapshot.seats}
        members |= {watcher.member for watcher in self.mirror.snapshot.watchers}
        if members <= {None, self.mirror.member}:
            self.table.leave()
            return
        text = "Everyone will have to leave." if self.mirror.is_host else "Your seat is given up."
        leave = Choice("Leave", self.table.leave, "red")
        self.scene_stack.open(
            Message(self.scene_stack, "Leave the table?", text, Choice("Stay"), leave)
        )

    def draw(self, canvas: Surface) -> None:
        self.heading = "NEW GAME"
        if self.mirror.is_public:
            self.heading = "YOUR TABLE" if self.mirror.is_host else "AT THE TABLE"
        super().draw(canvas)
        self.seats.draw(canvas, with_records=not self._shows_record)
        self._draw_summary(canvas)
        if self.phones:
            self.phones.draw(canvas, PHONES)
            return
        if self.mirror.join_info:
            host_panel.draw(canvas, self.mirror.join_info, INFO)
        else:
            self._draw_cover(canvas)
        unrated = "Unrated" if self.mirror.snapshot.unrated else "Rated"
        self.options.draw(canvas, unrated)

    def draw_over(self, canvas: Surface) -> None:
        self.emotes.draw(canvas, self.seats.face)

    def show_phones(self) -> None:
        """Let phones in, and show their QR code."""
        assert isinstance(self.client, LocalClient)
        self.client.open_phones()
        self.phones = phone_panel.PhonePanel(self.scene_stack, self.mirror, self.client)

    @property
    def _speaker(self) -> int | None:
        return next(iter(self.mirror.own_seats), None)

    @property
    def _shows_record(self) -> bool:
        """Tell whether this is a duel with a friend, at a game that the two know already."""
        snapshot, rivalries = self.mirror.snapshot, self.seats.rivalries.values()
        known = [snapshot.game in rivalry.friend.by_game for rivalry in rivalries]
        return len(snapshot.seats) == 2 and known == [True]

    def _draw_record(self, canvas: Surface, area: Rect) -> None:
        """Draw the record against the one friend here, in place of the game's summary."""
        ((seat, rivalry),) = self.seats.rivalries.items()
        summary, *parts = rivalry_text.details(rivalry, self.mirror.snapshot.roster().names[seat])
        top = paragraph(canvas, summary, area, PAPER).bottom + 8
        paragraph(
            canvas, "\n".join(parts), area.move_to(top=top, height=area.bottom - top - 14), SILVER
        )

    def _draw_summary(self, canvas: Surface) -> None:
        area = Rect(SEATS.x + 10, self.seats.bottom + 6, SEATS.width - 20, 0)
        area.height = SEATS.bottom - 6 - area.y
        has_record = self._shows_record
        if area.height >= 150:
            canvas.fill(DUSK, (area.x, area.y, area.width, 1))
            heading = "YOUR RECORD" if has_record else "HOW TO PLAY"
            title(canvas, heading, (area.x + 1, area.y + 14), self.table.game_ui.colour)
            area = Rect(area.x, area.y + 40, area.width, area.height - 40)
        if has_record:
            self._draw_record(canvas, area.inflate(0, -4))
        elif area.height >= 60:
            summary = self.table.game_ui.how_to_play(self.mirror.snapshot.typed_options)
            paragraph(canvas, summary, area.inflate(0, -4), SILVER)
        if area.height >= 12 and any(seat.bot for seat in self.mirror.snapshot.seats):
            paint.blit(canvas, sprite("ui/bot"), (area.x, SEATS.bottom - 18))
            write(canvas, FAIR_PLAY, (area.x + 17, SEATS.bottom - 16), CYAN, width=area.width - 14)

    def _draw_cover(self, canvas: Surface) -> None:
        game_ui = self.table.game_ui
        paint.panel(canvas, INFO, game_ui.game.title, style=game_ui.colour)
        box = cover(canvas, game_ui, (INFO.x + 9, INFO.y + 27))
        words = Rect(box.right + 9, box.y + 1, INFO.right - box.right - 15, box.height)
        below = paragraph(canvas, game_ui.goal, words).bottom + 10
        rating = self.scene_stack.store.history.ratings_of(self.scene_stack.settings.player_id).get(
            game_ui.game.id
        )
        unrated = self.mirror.snapshot.unrated
        note = unrated or (f"Your rating: {rating.shown}" if rating else "")
        note = "Hints and undo are free." if unrated == PRACTICE else note
        paragraph(canvas, note, words.move_to(top=below), MIST)

    def _phones_switch(self) -> list[Control]:
        if not (self.mirror.is_host and self.mirror.is_public):
            return []
        if self.phones:
            hide = partial(setattr, self, "phones", None)
            return [Button("phones", PHONES_SWITCH, hide, "Options", "blue")]
        return [Button("phones", PHONES_SWITCH, self.show_phones, "Phones", "blue", tip=PHONES_TIP)]

    def _stakes(self) -> list[Control]:
        """Return the switch between Rated and Practice or Friendly, if the game could be either."""
        snapshot, is_public = self.mirror.snapshot, self.mirror.is_public
        if not (is_public or (self.mirror.is_solo and snapshot.unrated in ("", PRACTICE))):
            return []
        caption = {True: "Friendly" if is_public else "Practice", False: "Rated"}.__getitem__
        choose = self._choose_stakes if self.mirror.is_host else None
        tip = FRIENDLY_TIP if is_public else STAKES_TIP
        return stepper("practice", STAKES, (True, False), snapshot.practice, choose, caption, tip)

    def _choose_stakes(self, practice: bool) -> None:
        if not self.mirror.is_public:
            self.scene_stack.store.settings.change(practice=practice)
        self.client.send(m.SetPractice(practice))

    def _start_button(self) -> Control:
        snapshot = self.mirror.snapshot
        label, refusal = "Start", ""
        if not self.mirror.is_host:
            label, refusal = "Waiting for the host", "Only the host can start the game."
        elif not snapshot.can_start:
            refusal = "Every seat needs a player or a bot first."
            label = "Waiting for players" if self.mirror.is_public else label
        start = partial(self.client.send, m.Start())
        box = START.move_to(width=SAY.x - 4 - START.x) if self.emotes.are_offered else START
        return Button("start", box, start, label, "gold", icon="ui/play", refusal=refusal)

    def _choose_game(self, game: str) -> None:
        game_info = GAME_UIS[game].game
        people = len(self._people()) + self.mirror.snapshot.sitting_out
        options = remembered_options(self.scene_stack, GAME_UIS[game], self.mirror.is_solo)
        if game_info.seats(options) < people:
            options = game_info.sized({}, people) or options
        configure = partial(self.client.send, m.Configure(game, options.values()))
        self._ask_if_it_unseats(game_info.seats(options), configure)

    def _choose_options(self, chosen: Mapping[str, Value]) -> None:
        game = self.table.game_ui.game
        values = {**self.mirror.snapshot.options, **chosen}

        def configure() -> None:
            remember_options(self.scene_stack, self.table.game_ui, chosen, self.mirror.is_solo)
            self.client.send(m.Configure(game.id, values))

        self._ask_if_it_unseats(game.seats(game.options.of(values)), configure)

    def _people(self) -> list[str]:
        return [seat.person.name for seat in self.mirror.snapshot.seats if seat.person]

    def _ask_if_it_unseats(self, seats: int, configure: Action) -> None:
        unseated = self._people()[seats:]
        if not unseated:
            configure()
            return
        text = f"That leaves {seats} seats, so {' and '.join(unseated)} would have to watch."
        choices = Choice("Keep everyone"), Choice("Change anyway", configure, "red")
        self.scene_stack.open(Message(self.scene_stack, "Too few seats", text, *choices))


def _title_of(game: str) -> str:
    return GAME_UIS[game].game.title
