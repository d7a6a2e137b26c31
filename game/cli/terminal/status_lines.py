"""Words what a terminal prints about a table: its code, its seats and its result."""

from collections.abc import Iterator

from game.screens.base import rivalry_text
from game.screens.base.game_ui import figure
from game.screens.base.plain_text_view import verdict
from game.screens.base.seat_names import names_for
from game.store import Store
from game.table.client.mirror import TableMirror
from game.table.client_notices import JoinInfo, Result
from game.table.protocol.snapshot import TableSnapshot
from game.table.server.saved_state import ENDED_EARLY, PRACTICE


def join_info_lines(before: JoinInfo | None, now: JoinInfo) -> Iterator[str]:
    if before is None or before.code != now.code:
        yield f"Table code: {now.code}"
    if before is None or before.addresses != now.addresses:
        yield f"Address: {', '.join(map(str, now.addresses)) or 'none yet'}"
    said = (before.lan_error, before.bluetooth_error) if before else ()
    yield from (t for t in (now.lan_error, now.bluetooth_error) if t and t not in said)


def claim_line(name: str) -> str:
    return (
        f"An unknown phone says that it belongs to {name}, who has played here before. "
        f"To give it their name, games and ratings, type: welcome {name}"
    )


def snapshot_lines(before: TableSnapshot | None, now: TableSnapshot) -> Iterator[str]:
    names = now.roster().names
    known = before and before.phase == "lobby" and before.roster().names == names
    if now.phase == "lobby" and not known:
        waiting = "" if now.can_start else " Waiting for players."
        yield f"{now.game_info.title}: {', '.join(names)}.{waiting}"
    if now.phase == "playing" and (before is None or before.phase != "playing") and now.unrated:
        yield f"This game is unrated: {now.unrated.lower()}."
    yield from now.news_since(before)


def result_lines(result: Result) -> Iterator[str]:
    standings = result.standings
    names = names_for(None, [standing.name for standing in standings])
    if result.unrated != ENDED_EARLY:
        yield f"{verdict([standing.place for standing in standings], names)}."
    for standing in sorted(standings, key=lambda standing: standing.place):
        kind = "provisional rating" if standing.provisional else "rating"
        rating = "" if standing.rating is None else f", {kind} {standing.rating}"
        change = f" ({standing.change:+})" if standing.change else ""
        yield f"{standing.place}. {standing.name}: {figure(standing.score)}{rating}{change}"
    if result.unrated and result.played:
        advice = " For a rated one, add --rated." * (result.unrated == PRACTICE)
        yield f"Not rated: {result.unrated.lower()}.{advice}"


def rivalry_lines_on_meeting(
    store: Store, before: TableSnapshot | None, now: TableSnapshot
) -> Iterator[str]:
    """Say the record against each friend who was not seated before."""
    met = {seat.person.id for seat in before.seats if seat.person} if before else set()
    new = [n for n, seat in enumerate(now.seats) if seat.person and seat.person.id not in met]
    for seat, rivalry in rivalry_text.rivalries_at(store, now).items() if new else ():
        if seat in new:
            yield rivalry_text.one_line(rivalry, now.roster().names[seat])


def rivalry_lines_after(store: Store, result: Result) -> Iterator[str]:
    for seat, rivalry in rivalry_text.rivalries_in(store, result.standings).items():
        yield rivalry_text.one_line(rivalry, result.standings[seat].name)


def request_lines(before: TableSnapshot | None, mirror: TableMirror) -> Iterator[str]:
    """Say how to answer a proposal that has just come, or how to take a seat back from a bot."""
    proposal, earlier = mirror.proposal_to_answer, before and before.open_proposal
    if proposal and not (earlier and earlier.number == proposal.number):
        yield f"Type {'draw' if proposal.kind == 'draw' else 'accept'} to agree, or decline."
    was_played_for = before and any(
        seat.bot for seat in before.seats if seat.member == mirror.member
    )
    if mirror.is_stood_in_for and not was_played_for:
        yield "Press Enter to take your seat back."
