"""Describes the people at this computer, as a table is to know them."""

from game.core.portraits import PORTRAITS
from game.store import Store
from game.store.player_ids import companion_id
from game.table.protocol.snapshot import COLOURS, MOST_FORMER_IDS, Person


def owner(store: Store, name: str | None = None, automatic: bool = False) -> Person:
    """Return the person whose profile this is. With `automatic`, a bot plays in their place."""
    settings = store.settings.now
    return Person(
        id=settings.player_id,
        name=name or settings.name,
        portrait=settings.portrait,
        colour=settings.colour if settings.colour in COLOURS else COLOURS[0],
        ratings=store.history.ratings_of(settings.player_id),
        automatic=automatic,
        former_ids=store.settings.former_ids()[-MOST_FORMER_IDS:],
    )


def wants_practice(store: Store) -> bool:
    """Tell whether the owner's solo games are practice. A newcomer's are."""
    settings = store.settings
    if settings.now.practice is None:
        settings.change(practice=not store.history.ratings_of(settings.now.player_id))
    return bool(settings.now.practice)


def companion(store: Store, name: str) -> Person:
    """Return someone else at this computer, who is known by name."""
    settings = store.settings.now
    portraits = [portrait for portrait in PORTRAITS if portrait != settings.portrait]
    portrait = portraits[sum(map(ord, name)) % len(portraits)]
    player = companion_id(settings.player_id, name)
    former = (companion_id(each, name) for each in store.settings.former_ids()[-MOST_FORMER_IDS:])
    ratings = store.history.ratings_of(player)
    return Person(player, name, portrait, ratings=ratings, former_ids=tuple(former))
