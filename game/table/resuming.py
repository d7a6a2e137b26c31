"""Goes back to an unfinished game, whoever runs its table."""

from game.store import Store
from game.store.saves import Save
from game.table.hosting import Hosting
from game.table.sitting import Sitting


def resume_save(store: Store, save: Save, paced: bool) -> Sitting:
    """Raises `BadRecord` for a damaged save."""
    if save.kind == "table":
        return Hosting.resume(store, save.table, paced)
    from game.table.visiting import Visiting  # It loads the network's libraries.

    return Visiting.resume(store, save.table)
