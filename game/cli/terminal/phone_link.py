"""Prints the link for phones, with its QR code."""

import io

from game.table.client_notices import JoinInfo, PhoneInfo
from game.table.phones.qr_code import qr_code

ADVICE = (
    "Phones need the same Wi-Fi as this computer, or a hotspot that it is on too. "
    "If that has no internet, a phone may leave it for mobile data: tell it to stay."
)


class PhoneLinkPrinter:
    """Prints the way in for phones, at first and whenever it changes."""

    def __init__(self) -> None:
        self._printed: PhoneInfo | None = None

    def follow(self, join_info: JoinInfo) -> None:
        info = join_info.phones._replace(claims=()) if join_info.phones else None
        before, self._printed = self._printed, info
        if info is None or info == before:
            return
        if not info.places:
            print(f"Phones: {info.error or 'this computer is on no network.'}")
            return
        link = info.link(info.places[0])
        if not (before and before.places and before.link(before.places[0]) == link):
            _print_qr_code(link)
            print(f"Phones: {link}")
        print(f"Or open {' or '.join(info.places)} in a browser, and type the code {info.code}.")
        if before is None:
            print(ADVICE)


def _print_qr_code(link: str) -> None:
    from rich.console import Console  # Slow to load, and most tables have no use for it.

    blocks = io.StringIO()
    qr_code(link).terminal(blocks, compact=True)
    # The blocks are the light parts, whatever colours the terminal has.
    Console().out(blocks.getvalue().rstrip("\n"), style="bright_white on black", highlight=False)
