"""Takes up a replayed game against bots."""

import secrets
from collections.abc import Callable, Sequence

from game.match import Match, game_of
from game.record import read_record, write_record
from game.store.history import Standing
from game.table.client.client import TableClient
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import owner, wants_practice
from game.table.server.seating import STAND_IN
from game.ui.scene_stack import SceneStack


def play_on(
    scene_stack: SceneStack,
    match: Match,
    seat: int,
    standings: Sequence[Standing],
    open_table: Callable[[TableClient], object],
) -> None:
    """Open a private table that goes on from the match, with the player in that seat."""
    view = match.view(seat)
    game = game_of(view)
    state = new_table(game, view.options)
    bots = {number: standing.bot for number, standing in enumerate(standings)}
    for other in set(range(len(view.scores))) - {seat}:
        is_built_in = bots.get(other) in game.bot_names
        state.seating.change(other, bot=bots[other] if is_built_in else STAND_IN)
    record = read_record(match.record())
    record.steps = [step for step in record.steps if step.forfeit is None]  # Everyone plays again.
    state.phase, state.game_id = "playing", secrets.token_hex(12)
    state.practice = wants_practice(scene_stack.store)  # For a rematch.
    state.spoiled = "It was played on from a replay"
    scene_stack.close_above(scene_stack.scenes[0])
    people, parts = [owner(scene_stack.store)], [write_record(record).encode()]
    client = LocalClient(
        scene_stack.store, state, scene_stack.settings.name, people, parts=parts, paced=True
    )
    open_table(client)
