"""Makes the QR code of the phones' link."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from segno import QRCode


def qr_code(link: str) -> "QRCode":
    import segno  # Slow to load, and only a table with phones has a use for it.

    return segno.make_qr(link)
