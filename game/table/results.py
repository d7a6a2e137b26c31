"""Enters a finished game in this computer's history, and keeps it for guests who missed it."""

import time
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from game.core.errors import BadRecord
from game.core.game import Game
from game.core.views import places
from game.games import GAMES, find_game
from game.match import Match, events_of, game_of, replay, resigners_of, rules_of
from game.record import read_record
from game.store import Store
from game.store.history import Entrant, Standing, outcome
from game.store.ratings import Rating, fixed_rating, rate
from game.table.client_notices import Result
from game.table.errors import UNREADABLE, ProtocolError
from game.table.owner_habits import note_habits
from game.table.protocol.guest_audit import Progress
from game.table.protocol.messages import Dropped, GameOver, Missed, Owed, plain_text
from game.table.protocol.snapshot import HOST, TableSnapshot, other_players, roster_of
from game.table.server.saved_state import (
    FRIENDLY,
    HINTED,
    ONE_SCREEN,
    PRACTICE,
    UNDONE,
    UNWATCHED,
    WENT_BACK,
)

Scores = tuple[float, ...]

VERDICTS = {"win": "you won", "draw": "it was a draw", "loss": "you lost"}
STILL_COUNTED = (FRIENDLY, ONE_SCREEN, UNWATCHED)
"""A game that is unrated for one of these reasons still counts between friends."""
AS_PRACTICE = (PRACTICE, HINTED, UNDONE)
"""A game that is unrated for one of these reasons still counts against a rival."""


class FalseRecord(ProtocolError):
    """A game's record does not give the views that this guest was sent."""

    advice = (
        "The host's record of the game does not match what you were shown. "
        "So the game is unrated, and its result was not stored."
    )


def _counts_between_friends(unrated: str) -> bool:
    """Tell whether a game counts in its people's records, from why it is unrated, if it is."""
    return not unrated or unrated in STILL_COUNTED


def enter_result(
    store: Store,
    over: GameOver,
    member: int | None,
    progress: Progress | None = None,
    finished: float = 0,
) -> Result:
    """Store a game's result, after checking it against a guest's `progress` in that game."""
    if progress and progress.game_id == over.game_id:
        missed_a_takeback = bool(over.unrated) and over.epoch > progress.epoch
        try:
            if over.record and not missed_a_takeback and not progress.fits(over.record):
                raise FalseRecord
        except BadRecord as error:
            raise ProtocolError from error
        if progress.went_back:
            over = replace(over, unrated=WENT_BACK)
    if over.record:
        over = _as_recorded(over)
    if over.game not in GAMES or len(over.scores) != len(over.seats) or len(over.seats) < 2:
        raise ProtocolError
    # A host lacks the record only for a loss of its own that is counted before the game ends.
    is_final = bool(over.record) or member != HOST
    return _enter(store, GAMES[over.game], over, over.scores, member, is_final, finished)


def enter_missed(store: Store, missed: Missed, progress: Progress | None = None) -> str:
    """Store a result that the guest missed. Return a line for the player, if it is news."""
    over, was_known = missed.over, store.history.has(missed.over.game_id)
    seat = next((n for n, seat in enumerate(over.seats) if seat.member == missed.member), None)
    if seat is None:
        raise ProtocolError
    result = enter_result(store, over, missed.member, progress, missed.finished)
    if was_known:
        return ""
    game = f"{find_game(result.game).title} with {other_players(over.seats, missed.member)}"
    verdict, change = VERDICTS[outcome(result.standings, seat)], result.standings[seat].change
    line = f"{game} ended while you were away: {verdict}{f' ({change:+})' if change else ''}."
    return f"{line} It was not rated: {result.unrated.lower()}." if result.unrated else line


def dropped_line(dropped: Dropped) -> str:
    title = GAMES[dropped.game].title if dropped.game in GAMES else "another kind"
    return f"The host dropped your unfinished game of {title}. It has no result, and is unrated."


def enter_resignation(store: Store, snapshot: TableSnapshot, scores: Scores, member: int) -> None:
    """Store the loss of someone who leaves while others play on, without the secret record."""
    over = GameOver(snapshot.game_id, "", snapshot.seats, snapshot.unrated)
    _enter(store, snapshot.game_info, over, scores, member, is_final=False)


def owe_result(store: Store, player: str, public_key: str, result: Owed) -> None:
    if isinstance(result, Missed):
        result = replace(result, finished=time.time())
    store.undelivered.keep(player, public_key, result.game_id, msgspec.json.encode(result))


def owed_results(store: Store, player: str, public_key: str) -> list[Owed]:
    results = []
    for data in store.undelivered.load(player, public_key):
        with suppress(*UNREADABLE):
            results.append(msgspec.json.decode(data, type=Owed))
    return results


def ratings_after(game: Game, over: GameOver, scores: Scores) -> dict[str, Rating]:
    """Return the new ratings by player id, or none for an unrated game."""
    if over.unrated:
        return {}
    entrants = _entrants(game, over, scores, None)
    moved = rate([e.rating for e in entrants], [e.standing.place for e in entrants])
    return {entrant.player: rating for entrant, rating in zip(entrants, moved, strict=True)}


def _as_recorded(over: GameOver) -> GameOver:
    """Fill in the game, the scores and the resignations that the record gives."""
    try:
        if read_record(over.record).view is not None:
            raise BadRecord("A table's game begins with a deal.")
        match = Match.from_record(over.record)
    except BadRecord as error:
        raise ProtocolError from error
    if match.to_act:
        raise ProtocolError
    gone = resigners_of(match)
    seats = tuple(replace(s, resigned=s.resigned or n in gone) for n, s in enumerate(over.seats))
    return replace(
        over,
        seats=seats,
        game=game_of(match.view(None)).id,
        scores=match.scores,
        stopped=rules_of(match).stopped,
    )


def _enter(
    store: Store,
    game: Game,
    over: GameOver,
    scores: Scores,
    member: int | None,
    is_final: bool,
    finished: float = 0,
) -> Result:
    counts = is_final and _counts_between_friends(over.unrated)
    entrants = _entrants(game, over, scores, member, counts)
    owner = store.settings.now.player_id
    own_seat = next((n for n, e in enumerate(entrants) if e.here and e.player == owner), None)
    posing = any(entrant.player == owner and not entrant.here for entrant in entrants)
    played = any(entrant.here for entrant in entrants)
    rated = played and not over.unrated and not posing
    if own_seat is not None and not store.history.has(over.game_id):
        note_habits(store, game, over.record, own_seat)
    standings = store.history.add(
        over.game_id, game.id, over.record, entrants, own_seat, rated, finished
    )
    return Result(game.id, standings, plain_text(over.unrated), over.record, played)


def _figures(game: Game, record: str) -> dict[int, list[tuple[str, float, float]]]:
    """Count, by seat, the figures that the profile shows."""
    statistics = game.statistics()
    for match in replay(record):
        for event in events_of(match, None):
            if type(event) in statistics.EVENTS:
                statistics.note(event)
    statistics.finish(match.view(None))
    return {seat: statistics.profile(seat) for seat in range(len(match.scores))}


def _entrants(
    game: Game, over: GameOver, scores: Scores, member: int | None, counts: bool = False
) -> list[Entrant]:
    seats = over.seats
    roster = roster_of(seats)
    resigned = tuple(number for number, seat in enumerate(seats) if seat.resigned)
    is_seated = member is not None and any(seat.member == member for seat in seats)
    figures = _figures(game, over.record) if is_seated and over.record else {}
    entrants = []
    for number, place in enumerate(places(scores, resigned, over.stopped)):
        seat = seats[number]
        here = seat.person is not None and seat.member == member
        standing = Standing(
            name=roster.names[number],
            portrait=roster.portraits[number],
            colour=seat.colour,
            place=place,
            score=scores[number],
            resigned=seat.resigned,
            bot=None if seat.person else seat.bot,
            player=seat.person.id if seat.person else "",
            former_ids=seat.person.former_ids if seat.person else (),
            counts=counts,
            ended_early=over.stopped == "early",
            practice=over.unrated in AS_PRACTICE,
            figures=tuple(figures.get(number, ())) if seat.person else (),
        )
        if seat.person:
            player, rating = seat.person.id, seat.person.ratings.get(game.id, Rating())
        else:
            player, rating = f"bot:{seat.bot}", fixed_rating(game.rating_of(seat.bot or "") or 0)
        entrants.append(Entrant(player, standing, rating, here))
    return entrants
