"""Shows the lobby's list of seats."""

from functools import partial

from pygame import Rect, Surface

from game.app.lobby.colour_picker import ColourPicker, swatches
from game.app.lobby.portrait_picker import PortraitButton, PortraitPicker
from game.app.widgets.name_prompt import ask_name
from game.core.rivals.cast import CAST
from game.screens.base import rivalry_text
from game.store.rivalries.read_totals import Rivalry
from game.table.client.client import TableClient
from game.table.client.local_players import companion, owner
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.table.protocol.snapshot import (
    COLOURS,
    HOST,
    MOST_SEATS,
    Person,
    Seat,
    TableSnapshot,
    bot_title,
)
from game.ui.graphics.palette import GOLD, MIST, PAPER, PINK, SILVER, VOID
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, BOLD, Span, Text, measure, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, stepper
from game.ui.widgets.control_base import Control

SEATS = Rect(8, 46, 400, 288)
ROOMY_SEATS = 5
SWATCH = 13
ALL_BOTS = Rect(SEATS.right - 107, SEATS.y + 2, 94, 17)
ALL_BOTS_TIP = "Set every bot's level at once."
LEVEL_NOTES = {
    "random": "Plays anything",
    "easy": "A beginner",
    "normal": "A casual player",
    "hard": "Thinks ahead",
    "expert": "Plays to win",
}


class LobbySeats:
    """Draws a row for each seat, with the controls that this computer may use on it."""

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror, client: TableClient) -> None:
        self.scene_stack = scene_stack
        self.mirror = mirror
        self.client = client
        self._rivalries: tuple[TableSnapshot | None, dict[int, Rivalry]] = (None, {})

    @property
    def rivalries(self) -> dict[int, Rivalry]:
        """Return the owner's record against each friend here, by seat."""
        if (snapshot := self.mirror.snapshot) is not self._rivalries[0]:
            self._rivalries = snapshot, rivalry_text.rivalries_at(self.scene_stack.store, snapshot)
        return self._rivalries[1]

    def face(self, number: int) -> Rect:
        row = self._row(number)
        return Rect(row.x + 4, row.centery - 16, 32, 32)

    @property
    def bottom(self) -> int:
        return self._row(len(self.mirror.snapshot.seats) - 1).bottom

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        snapshot = self.mirror.snapshot
        for number, (seat, name) in enumerate(
            zip(snapshot.seats, snapshot.roster().names, strict=True)
        ):
            row = self._row(number)
            if rivalry := self.rivalries.get(number):
                tip, plate = rivalry_text.tip(rivalry, name), row.move_to(width=250)
                controls.append(Control(f"name {number}", plate, tip=tip, focusable=False))
            elif measure(name, BOLD) > self._room_for_words(seat):
                plate = row.move_to(width=140)
                controls.append(Control(f"name {number}", plate, tip=name, focusable=False))
            if seat.member == self.mirror.member:
                controls += [self._portrait_button(number), *self._swatches(number, row)]
            controls += self._choices(
                number, seat, Rect(row.right - 128, row.centery - 11, 122, 22)
            )
        return [*controls, *self._all_bots()]

    def draw(self, canvas: Surface, with_records: bool) -> None:
        snapshot, roster = self.mirror.snapshot, self.mirror.snapshot.roster()
        watching = ", ".join(watcher.name for watcher in snapshot.watchers)
        # The fullest table leaves no room below for the longer promise.
        fair_play = "Bots never see your cards" * (len(snapshot.seats) == MOST_SEATS)
        note = f"Watching: {watching}" if watching else fair_play
        paint.panel(canvas, SEATS, "Seats", note=None if self._all_bots() else note)
        if self._all_bots():
            label = write(canvas, "All bots", (ALL_BOTS.x - 5, SEATS.y + 6), SILVER, align="right")
            write(canvas, note, (SEATS.x + 50, SEATS.y + 6), MIST, width=label.x - SEATS.x - 60)
        for number, seat in enumerate(snapshot.seats):
            row = self._row(number)
            paint.row(canvas, row)
            if seat.is_open:
                paint.dashes(canvas, self.face(number).inflate(-4, -4), MIST)
            elif seat.member != self.mirror.member:
                paint.portrait(
                    canvas, roster.portraits[number], seat.colour, self.face(number).topleft
                )
            ink, left = MIST if seat.is_open else PAPER, row.x + 42
            name, width = roster.names[number], self._room_for_words(seat)
            write(canvas, name, (left, row.centery - 10), ink, BOLD, shadow=VOID, width=width)
            about = self._note(seat, self.rivalries.get(number) if with_records else None)
            write(canvas, about, (left, row.centery + 3), SILVER, width=width)

    def _room_for_words(self, seat: Seat) -> int:
        """Return the width left for a seat's name.

        One's own seat also holds the colours to pick.
        """
        return 102 if seat.member == self.mirror.member else 210

    def _row(self, number: int) -> Rect:
        roomy = len(self.mirror.snapshot.seats) <= ROOMY_SEATS
        pitch, height = (44, 40) if roomy else (33, 33)
        return Rect(SEATS.x + 7, SEATS.y + 22 - 2 * (not roomy) + number * pitch, 386, height)

    def _note(self, seat: Seat, rivalry: Rivalry | None) -> Text:
        game = self.mirror.snapshot.game_info
        if seat.person is None and seat.bot:
            rating, about = game.rating_of(seat.bot), LEVEL_NOTES.get(seat.bot, bot_title(seat.bot))
            about = CAST[seat.bot].title.capitalize() if seat.bot in CAST else about
            return about if rating is None else f"{about} · rated {rating}"
        if seat.person is None:
            return "Waiting for a guest..." if self.mirror.is_public else "Needs a player"
        if seat.away:
            return Span("Away: reconnecting...", PINK)
        role = "Guest"
        if seat.member == HOST:
            role = (
                "Host"
                if len(self.mirror.snapshot.seats_of(HOST)) == 1
                else "At the host's computer"
            )
        if seat.member == self.mirror.member:
            role = "You" if self._is_owner(seat.person) else "At this computer"
        known = seat.person.ratings.get(game.id)
        note = f"{role} · rated {known.shown}" if known and len(role) < 6 else role
        if rivalry and seat.member != self.mirror.member:
            return [f"{note} · ", Span(rivalry_text.lead(rivalry.friend.overall), GOLD)]
        return note

    def _portrait_button(self, number: int) -> Control:
        roster, pick = self.mirror.snapshot.roster(), partial(self._pick_portrait, number)

        def choose() -> None:
            self.scene_stack.open(PortraitPicker(self.scene_stack, self.mirror, number, pick))

        portrait, colour = roster.portraits[number], roster.colours[number]
        name, tip = f"portrait {number}", "Change your portrait."
        return PortraitButton(
            name, self.face(number), choose, portrait, colour, tip=tip, sound="click"
        )

    def _all_bots(self) -> list[Control]:
        """Return the host's control for every bot's level, if there are several bots."""
        snapshot = self.mirror.snapshot
        bots = {
            n: seat.bot for n, seat in enumerate(snapshot.seats) if seat.bot and not seat.person
        }
        if len(bots) < 2 or not self.mirror.is_host:
            return []

        def choose(level: str) -> None:
            for number in bots:
                self._set_bot(number, level)

        def caption(level: str) -> str:
            return _bot_caption(level) if len(set(bots.values())) == 1 else "Mixed"

        levels, first = snapshot.game_info.levels, bots[min(bots)]
        return stepper("bots", ALL_BOTS, levels, first, choose, caption, ALL_BOTS_TIP)

    def _swatches(self, number: int, row: Rect) -> list[Control]:
        pick = partial(self._pick_colour, number)
        box = Rect(row.x + 148, row.centery - 9, len(COLOURS) * SWATCH, 18)
        if not self.scene_stack.focus.by_touch:
            return swatches(self.mirror.snapshot.seats, number, box, 0, pick)

        def choose() -> None:
            self.scene_stack.open(ColourPicker(self.scene_stack, self.mirror, number, pick))

        return [Button(f"colour {number}", box.inflate(-24, 8), choose, "Colour", "violet")]

    def _choices(self, number: int, seat: Seat, box: Rect) -> list[Control]:
        is_host = self.mirror.is_host
        small = box.move_to(width=70).move_to(right=box.right)
        if seat.member == self.mirror.member:
            stand = partial(self.client.send, m.Stand(number))
            tip = "Give up the seat, and watch."
            return [Button(f"stand {number}", small, stand, "Stand up", font=BODY, tip=tip)]
        if seat.member is not None:
            remove = partial(self.client.send, m.Remove(seat.member))
            return [Button(f"remove {number}", small, remove, "Remove", "red", font=BODY)] * is_host
        if self.scene_stack.is_phone:  # It holds one seat at most.
            here = Button(f"sit {number}", small, partial(self._sit, number), "Sit down", "blue")
            return [here] * (seat.is_open and not self.mirror.own_seats)
        controls: list[Control] = []
        if is_host or seat.is_open:
            sit, tip = partial(self._sit, number), "Seat someone who is at this computer."
            rect = box.move_to(width=24).move(0 if is_host else 98, 0)
            controls.append(
                Button(f"sit {number}", rect, sit, icon="ui/people", kind="blue", tip=tip)
            )
        if is_host:
            game, seats = self.mirror.snapshot.game_info, self.mirror.snapshot.seats
            elsewhere = {other.bot for other in seats} - {seat.bot}
            bots = [*game.levels, *(rival for rival in game.rivals if rival not in elsewhere)]
            choices = [None, *bots] if self.mirror.is_public or seat.is_open else [*bots]
            rect, choose = (
                box.move_to(width=94).move_to(right=box.right),
                partial(self._set_bot, number),
            )
            controls += stepper(f"bot {number}", rect, choices, seat.bot, choose, _bot_caption)
        return controls

    def _is_owner(self, person: Person) -> bool:
        return person.id == self.scene_stack.settings.player_id

    def _pick_colour(self, number: int, colour: str) -> None:
        person = self.mirror.snapshot.seats[number].person
        if person and self._is_owner(person):
            self.scene_stack.store.settings.change(colour=colour)
        self.client.send(m.PickColour(number, colour))

    def _pick_portrait(self, number: int, portrait: str) -> None:
        if number not in self.mirror.own_seats:
            return  # The host has changed the table since the picker opened.
        person = self.mirror.snapshot.seats[number].person
        if person and self._is_owner(person):
            self.scene_stack.store.settings.change(portrait=portrait)
        self.client.send(m.PickPortrait(number, portrait))

    def _set_bot(self, number: int, bot: str | None) -> None:
        if bot in self.mirror.snapshot.game_info.levels:
            self.scene_stack.store.settings.change_game(self.mirror.snapshot.game, level=bot)
        self.client.send(m.SetBot(number, bot))

    def _sit(self, number: int) -> None:
        store = self.scene_stack.store

        def seat(person: Person) -> None:
            if self.mirror.is_host:
                self.client.send(m.SetBot(number, None))
            self.client.send(m.Sit(person))

        seated = [self.mirror.snapshot.seats[own].person for own in self.mirror.own_seats]
        if not any(person and self._is_owner(person) for person in seated):
            seat(owner(store))
            return
        text, name = (
            "Who takes this seat? You will take turns behind a curtain.",
            f"Player {len(seated) + 1}",
        )
        ask_name(
            self.scene_stack,
            "Another player",
            text,
            name,
            lambda name: seat(companion(store, name)),
        )


def _bot_caption(bot: str | None) -> str:
    return "Open" if bot is None else bot_title(bot).removesuffix(" bot")
