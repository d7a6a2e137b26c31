"""Keeps what a guest was shown of its game, so that it can check on the table."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.views import View
from game.match import replay
from game.table.protocol.messages import Key

_encode = msgspec.json.Encoder(order="deterministic").encode


class Progress(Struct, frozen=True):
    """Holds the steps that a guest was shown, as one digest. It is stored in the ticket."""

    game_id: str = ""
    key: Key = ""
    """To the host's save."""
    seats: tuple[int, ...] = ()
    epoch: int = 0
    """It rises with each takeback."""
    step: int = -1
    """The latest that was shown."""
    gave_up: bool = False
    went_back: bool = False
    """The table has been at an earlier step than it had shown, which makes the game unrated."""
    spans: tuple[tuple[int, int], ...] = ()
    """The first and last step of each stretch that the digest covers."""
    digest: str = ""
    latest_digest: str = ""
    """Of the views at `step` alone."""
    release: str = ""
    """That made the digests. Another's views may have other fields."""

    def in_epoch(self, epoch: int, is_friendly: bool) -> Self:
        """Move on to an update's epoch. Only a friendly game may go back, to a new one."""
        if epoch == self.epoch or self.step < 0:
            return replace(self, epoch=epoch)
        went_back = self.went_back or epoch < self.epoch or not is_friendly
        return replace(self._without_digests(), epoch=epoch, step=-1, went_back=went_back)

    def after(self, step: int, views: Iterable[View]) -> Self:
        """Return the progress after an update, which holds the views of all the guest's seats."""
        if self.release != _release():
            return self._without_digests().after(step, views)
        latest = _digest(views)
        if step == self.step and latest == self.latest_digest:
            return self
        if step < self.step or (step == self.step and self.latest_digest):
            return replace(self._without_digests(), went_back=True)._noting(step, latest)
        return self._noting(step, latest)

    def fits(self, record: str) -> bool:
        """Tell whether the record gives each view that was shown. Raises `BadRecord`."""
        spans = self.spans if self.release == _release() else ()
        digest, last = "", -1
        for last, match in enumerate(replay(record)):
            if any(first <= last <= end for first, end in spans):
                if max(self.seats, default=0) >= len(match.scores):
                    return False
                digest = _chain(digest, _digest(_as_received(match.view(n)) for n in self.seats))
        return last >= self.step and (not spans or digest == self.digest)

    def _without_digests(self) -> Self:
        return replace(self, spans=(), digest="", latest_digest="", release=_release())

    def _noting(self, step: int, latest: str) -> Self:
        spans = (*self.spans, (step, step))
        if self.spans and self.spans[-1][1] == step - 1:
            spans = (*self.spans[:-1], (self.spans[-1][0], step))
        digest = _chain(self.digest, latest)
        return replace(self, step=step, spans=spans, digest=digest, latest_digest=latest)


def _as_received(view: View) -> View:
    """Encode and decode a view, which turns a whole score into a float, for instance."""
    return msgspec.json.decode(msgspec.json.encode(view), type=type(view))


def _digest(views: Iterable[View]) -> str:
    return sha256(_encode(list(views))).hexdigest()


def _chain(digest: str, latest: str) -> str:
    return sha256(f"{digest}{latest}".encode()).hexdigest()


@cache
def _release() -> str:
    return version("facedown")
