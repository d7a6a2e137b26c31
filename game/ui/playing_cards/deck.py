"""Makes the pictures of playing cards."""

from dataclasses import dataclass

from pygame import Surface

from game.ui.graphics.sprites import sprite

CARD_SIZE = (42, 58)
RECOLOURED_SUITS = "CD"


@dataclass(frozen=True)
class Deck:
    """Gives the picture of each card. Cards are named by rank and suit, as `TH`."""

    four_colours: bool = False

    def face(self, card: str) -> Surface:
        return self._picture(card)

    def small(self, card: str) -> Surface:
        return self._picture(f"small_{card}")

    def index(self, card: str) -> Surface:
        """Return a picture of a card that is just wide enough for its rank and suit."""
        return self._picture(f"index_{card}")

    def pip(self, suit: str) -> Surface:
        return self._picture(f"suit_{suit}")

    def _picture(self, name: str) -> Surface:
        recoloured = self.four_colours and name[-1] in RECOLOURED_SUITS
        return sprite(f"cards/four_colour_{name}" if recoloured else f"cards/{name}")


def back(colour: str) -> Surface:
    return sprite(f"ui/back_{colour}_42x58")


def small_back(colour: str) -> Surface:
    return sprite(f"ui/back_{colour}_22x30")
