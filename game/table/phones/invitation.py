"""Holds what lets a new phone in: the secret of the link, and the code of the typed address."""

import secrets
from collections.abc import Callable
from hmac import compare_digest

from game.table.phones.page_messages import Hello
from net.errors import NetError, WrongCode
from net.passwords import new_code, parse_code
from net.server.rate_limits import CodeGuessLimiter

SECRET_BYTES = 16
OLD_LINK = "That link is out of date. Scan the QR code again, or type the code beneath it."
WRONG_CODE = "Wrong code. Type the 4 digits beneath the QR code on the host's screen."


class Invitation:
    """Checks a newcomer's link or code. `on_change` says that one of them has changed."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.secret = secrets.token_urlsafe(SECRET_BYTES)
        self._guesses = CodeGuessLimiter(new_code(), on_change)

    @property
    def code(self) -> str:
        return self._guesses.code.digits

    def renew(self) -> None:
        self.secret = secrets.token_urlsafe(SECRET_BYTES)
        self._guesses.change()

    def has_link(self, hello: Hello) -> bool:
        return compare_digest(hello.link.encode(), self.secret.encode())

    async def check(self, peer: str, hello: Hello) -> None:
        """Raise a `NetError` that says what is wrong, unless the link or the code is right."""
        if self.has_link(hello):
            return
        if hello.link and not hello.code:
            raise NetError(OLD_LINK)
        code = self._guesses.code
        try:
            await self._guesses.check(peer, code, proven=parse_code(hello.code) == code)
        except WrongCode:
            raise NetError(WRONG_CODE) from None
