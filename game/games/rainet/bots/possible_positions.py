"""Lists the positions that a view may stand for."""

from game.games.rainet.board import SQUARES, mask
from game.games.rainet.hidden_cards import follow, possible_secrets
from game.games.rainet.position import Position
from game.games.rainet.view import RaiNetView


def possible_positions(view: RaiNetView) -> list[Position]:
    """Returns a position for each way in which the enemy's links may lie, after the setup."""
    visible = visible_position(view)
    enemy = 1 - visible.turn
    secrets = list(possible_secrets(view, enemy))
    trails = {swapped: follow(view, enemy, swapped) for swapped in {s.swapped for s in secrets}}
    positions = {}
    for setup, swapped in secrets:
        trail, position = trails[swapped], visible.copy()
        position.links |= sum(1 << at for at, card in trail.on_board.items() if setup[card] == "L")
        secret_links = sum(setup[card] == "L" for card in trail.in_secret)
        position.stacked_links[enemy] += secret_links
        position.stacked_viruses[enemy] += len(trail.in_secret) - secret_links
        positions[position.links] = position
    return list(positions.values())


def visible_position(view: RaiNetView) -> Position:
    """Returns the position without the links and the stacked cards that the view hides."""
    position = Position(view.options)
    position.turn = view.to_act[0]
    position.quiet_turns = view.quiet_turns
    for card in view.cards:
        square = SQUARES[card.square]
        position.cards[card.owner] |= 1 << square
        position.links |= (card.kind == "link") << square
        position.face_up |= card.face_up << square
    for seat, side in enumerate(view.sides):
        position.boost[seat] = mask(side.boost) if side.boost else 0
        position.firewall[seat] = mask(side.firewall) if side.firewall else 0
        position.checker_used[seat] = side.checker_used
        position.not_found_used[seat] = side.not_found_used
        position.stacked_links[seat] = sum(card.kind == "link" for card in side.stack)
        position.stacked_viruses[seat] = sum(card.kind == "virus" for card in side.stack)
    return position
