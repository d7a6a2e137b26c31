"""Writes a table's game as a save that grows by its steps, and reads it back.

A save is the table's state and a list of parts. The first part is the record as it stood when the
game was dealt or continued, and each later one holds the steps since the part before.

While a guest is in the game, every part is encrypted under a key that the guests store and the
host holds in memory alone. A table that is continued is then locked until a guest brings the key.
"""

import hmac
import secrets
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from game.core.errors import BadRecord
from game.match import Match, steps_of
from game.record import Step, read_record, write_record
from game.store.saves import Part
from game.table.errors import UNREADABLE
from game.table.server.saved_state import TableState

DAMAGED = "That saved game is damaged, and can't be opened."
KEY_BYTES, NONCE_BYTES = 32, 12
PADDING = 512
"""Parts are encrypted in multiples of this many bytes, since a move's length would give it away."""


class GameSave:
    """Holds the key to a table's save, and knows how much of the game is on the disk."""

    def __init__(self, state: TableState, parts: Sequence[bytes] = ()) -> None:
        self.key = state.key
        self._state = state
        self._stored = parts
        self._parts_written = self._steps_written = self._steps_offered = 0

    @property
    def is_locked(self) -> bool:
        return bool(self._state.key_check) and not self.key

    def unlock(self, key: str) -> bool:
        """Take the key, if it is the right one."""
        if not hmac.compare_digest(self._key_check(key), self._state.key_check):
            return False
        self.key = key
        return True

    def take_record(self) -> str:
        """Return the game as it was saved. Raises `BadRecord`."""
        stored, self._stored = self._stored, ()
        if not stored:
            raise BadRecord(DAMAGED)
        first, *later = (self._decrypt(number, part) for number, part in enumerate(stored))
        try:
            record = read_record(first.decode())
            for part in later:
                record.steps += msgspec.json.decode(part, type=list[Step])
        except UNREADABLE as error:
            raise BadRecord(DAMAGED) from error
        if self._state.seed == "":
            self._state.seed = record.seed
        return write_record(record)

    def clear(self) -> None:
        """Forget the last game and its key."""
        state = self._state
        self.key = state.key = state.key_check = ""
        state.seed = state.seed or None
        self._stored = ()
        self.rewrite()

    def encrypt(self) -> None:
        """Draw a key, under which the whole game is written anew."""
        self.key = secrets.token_hex(KEY_BYTES)
        self.rewrite()

    def rewrite(self) -> None:
        self._parts_written = self._steps_written = self._steps_offered = 0

    def changes(self, match: Match | None) -> tuple[bytes, Part | None]:
        """Return the table's state, and all of the game that `note_written` has not yet covered."""
        state = self._state
        if self.key:
            state.key_check = self._key_check(self.key)
            if not state.key_holders():
                state.key = self.key
            if state.seed and not state.key:
                state = replace(state, seed="")
        return msgspec.json.encode(state), self._next_part(match) if match else None

    def note_written(self) -> None:
        """Note that the last `changes` are on the disk."""
        if self._steps_offered > self._steps_written:
            self._parts_written += 1
            self._steps_written = self._steps_offered

    def _next_part(self, match: Match) -> Part | None:
        steps, number = steps_of(match), self._parts_written
        self._steps_offered = 1 + len(steps)  # The record's heading counts as one.
        if self._steps_offered == self._steps_written:
            return None
        if number:
            content = msgspec.json.encode(steps[self._steps_written - 1 :])
        else:
            content = match.record().encode()
        return Part(number, self._encrypt(number, content))

    def _key_check(self, key: str) -> str:
        """Sign who sits where, so that no key opens a save whose seats were tampered with."""
        state = self._state
        keys = {number: member.public_key for number, member in state.seating.members.items()}
        seats = [
            (seat.member, keys.get(seat.member or -1), seat.is_given_up)
            for seat in state.seating.seats
        ]
        facts = msgspec.json.encode((state.game_id, state.public, state.ended, seats))
        return hmac.digest(f"check {key}".encode(), facts, "sha256").hex()

    def _encrypt(self, number: int, content: bytes) -> bytes:
        if not self.key:
            return content
        # Slow to load, and a solo game has no use for it.
        from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

        # A copy of the folder would count from the same number, so the nonce is drawn.
        nonce, padded = secrets.token_bytes(NONCE_BYTES), content + b" " * (-len(content) % PADDING)
        cipher = ChaCha20Poly1305(bytes.fromhex(self.key))
        return nonce + cipher.encrypt(nonce, padded, str(number).encode())

    def _decrypt(self, number: int, part: bytes) -> bytes:
        if not self.key:
            return part
        from cryptography.exceptions import InvalidTag
        from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

        try:
            cipher = ChaCha20Poly1305(bytes.fromhex(self.key))
            content = cipher.decrypt(part[:NONCE_BYTES], part[NONCE_BYTES:], str(number).encode())
        except (InvalidTag, ValueError) as error:
            raise BadRecord(DAMAGED) from error
        return content.rstrip()
