"""Turns a finished game into standings, and enters it in this computer's history."""

from game.core.errors import BadRecord
from game.core.views import places
from game.match import Match, game_of
from game.store import Store
from game.store.history import Entrant, Standing
from game.store.ratings import Rating, fixed_rating
from game.table.guest import NONSENSE
from game.table.messages import GameOver, plain_text
from game.table.notices import Result
from game.table.room import roster_of
from net.errors import BadPeer


def enter_result(store: Store, over: GameOver, member: int | None) -> Result:
    try:
        view = Match.from_record(over.record).view(None)
    except BadRecord as error:
        raise BadPeer(NONSENSE) from error
    if not view.over or len(view.scores) != len(over.seats):
        raise BadPeer(NONSENSE)
    game, roster = game_of(view), roster_of(over.seats)
    resigned = tuple(number for number, seat in enumerate(over.seats) if seat.resigned)
    entrants = []
    for number, place in enumerate(places(view.scores, resigned)):
        seat = over.seats[number]
        standing = Standing(
            name=roster.names[number],
            portrait=roster.portraits[number],
            colour=seat.colour,
            place=place,
            score=view.scores[number],
            resigned=seat.resigned,
            bot=None if seat.person else seat.bot,
        )
        if seat.person:
            player, rating = seat.person.id, seat.person.ratings.get(game.id, Rating())
        else:
            player, rating = f"bot:{seat.bot}", fixed_rating(game.ratings.get(seat.bot or "", 0))
        entrants.append(Entrant(player, standing, rating, here=seat.member == member))

    owner = store.settings.now.player_id
    own_seat = next((n for n, e in enumerate(entrants) if e.here and e.player == owner), None)
    posing = any(entrant.player == owner and not entrant.here for entrant in entrants)
    rated = not over.unrated and not posing and any(entrant.here for entrant in entrants)
    standings = store.history.add(over.game_id, game.id, over.record, entrants, own_seat, rated)
    return Result(game.id, standings, plain_text(over.unrated), over.record)
