"""Which slot each card of a stack lies in."""

from collections.abc import Sequence

from game.games.rainet.position import TO_END
from game.games.rainet.view import Stacked

ROWS = ("link", "virus")


def stack_places(stack: Sequence[Stacked]) -> list[tuple[int, int]]:
    """Each card's row and index. Unknown cards fill the free slots from the far end."""
    free = [[(row, index) for index in range(TO_END)] for row in range(len(ROWS))]
    places = {
        number: free[ROWS.index(card.kind)].pop(0) for number, card in enumerate(stack) if card.kind
    }
    spare = sorted(free[0] + free[1], key=lambda place: -place[1])
    return [places.get(number) or spare.pop(0) for number in range(len(stack))]
