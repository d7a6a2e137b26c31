"""Says where things are on Presidents' screen. Places count anticlockwise from the near seat."""

from pygame import Rect

from game.ui.playing_cards.fan import fan

ROUND = Rect(6, 6, 116, 40)
LAST_ROUND_TAG = (ROUND.centerx, ROUND.bottom - 4)
LAST_TRICK = Rect(518, 6, 116, 40)
OWN_GIFTS = Rect(518, 214, 116, 38)
COACH = Rect(468, 6, 166, 118)
REVIEW = Rect(467, 4, 170, 125)
HAND = Rect(6, 272, 628, 60)
PILE = (320, 146)
PLAY = Rect(218, 226, 166, 24)
PASS = Rect(390, 226, 70, 24)
CENTRE = (320, 152)

SEAT_PANEL_SIZE = (112, 38)
NEAR = (6, 214)
LOW_RIGHT, HIGH_RIGHT, HIGH_LEFT, LOW_LEFT = (522, 136), (522, 62), (6, 62), (6, 136)
FAR_RIGHT, FAR, FAR_LEFT = (388, 9), (264, 9), (140, 9)
PLACES = {
    3: (NEAR, HIGH_RIGHT, HIGH_LEFT),
    4: (NEAR, LOW_RIGHT, FAR, LOW_LEFT),
    5: (NEAR, LOW_RIGHT, FAR_RIGHT, FAR_LEFT, LOW_LEFT),
    6: (NEAR, LOW_RIGHT, FAR_RIGHT, FAR, FAR_LEFT, LOW_LEFT),
    7: (NEAR, LOW_RIGHT, HIGH_RIGHT, FAR_RIGHT, FAR_LEFT, HIGH_LEFT, LOW_LEFT),
    8: (NEAR, LOW_RIGHT, HIGH_RIGHT, FAR_RIGHT, FAR, FAR_LEFT, HIGH_LEFT, LOW_LEFT),
}
SHEET_ROW = 16
SHEET_BUTTON_ROOM = 28
STATISTICS_ROW = 20
GIFT_ROW = 27
SHORT_NAME_WIDTH = 54
HIDDEN_HAND_WIDTH = 80
PILE_PITCH = 16
PILE_CAPTION, ANNOUNCEMENT, NEW_ROLE = ((PILE[0], PILE[1] + below) for below in (36, 60, 82))


def seat_panel(place: int, players: int) -> Rect:
    return Rect(PLACES[players][place], SEAT_PANEL_SIZE)


def hand_centre(seat_panel: Rect) -> tuple[int, int]:
    """Returns the middle of the seat's hand."""
    return (
        HAND.center if seat_panel.topleft == NEAR else (seat_panel.centerx, seat_panel.bottom + 4)
    )


def speech(seat_panel: Rect) -> tuple[int, int]:
    """Returns the top middle of what a seat says, on the side of its panel that faces the pile."""
    if seat_panel.y == FAR[1]:
        return seat_panel.centerx, seat_panel.bottom + 27
    return (
        seat_panel.right + 26 if seat_panel.x == NEAR[0] else seat_panel.left - 26
    ), seat_panel.y + 13


def card_count(seat_panel: Rect) -> Rect:
    return Rect(seat_panel.x + 37, seat_panel.y + 17, 26, 19)


def last_card_tag(seat_panel: Rect) -> tuple[int, int]:
    return seat_panel.right - 26, seat_panel.bottom + 1


def hand(count: int) -> list[Rect]:
    return fan(count, HAND)


def exchange(gifts: int) -> Rect:
    return Rect(0, 0, 236, 22 + gifts * GIFT_ROW).move_to(center=CENTRE)


def sheet(players: int) -> Rect:
    return Rect(0, 0, 280, 68 + players * SHEET_ROW).move_to(center=CENTRE)


def sheet_button(players: int) -> Rect:
    return Rect(0, 0, 130, 24).move_to(midbottom=sheet(players).move(0, -7).midbottom)


def statistics(players: int) -> Rect:
    """Returns the panel that lies between the seats on the left and the result on the right."""
    return Rect(0, 0, 340, 43 + players * STATISTICS_ROW).move_to(center=(293, 164))
