"""Draws what lies on Presidents' felt: the hands, the pile, and whatever is moving."""

from collections.abc import Sequence
from itertools import takewhile

from pygame import Rect, Surface

from game.games.presidents.view import Dealt, Gave, Gift, Played, Skipped, TrickWon, WentOut
from game.screens.base.screen import Beat
from game.screens.presidents import layout, text
from game.screens.presidents.frame import Frame
from game.screens.presidents.input import card_id
from game.screens.presidents.panels import badge
from game.ui.graphics import tween
from game.ui.graphics.palette import CRIMSON, GOLD, NIGHT, PAPER, SILVER, VOID
from game.ui.graphics.sprites import dimmed
from game.ui.playing_cards import flights
from game.ui.playing_cards.deck import back, small_back
from game.ui.playing_cards.fan import Mark, draw_held, draw_row
from game.ui.text.draw import BODY, BOLD, measure, title, write
from game.ui.widgets import paint

BEATEN_PLAYS = 2
"""How many earlier plays show beneath the top one."""
WIN_HEADLINES = {"two": "TWO WINS!", "match": "MATCH!"}


def draw_hands(canvas: Surface, frame: Frame) -> None:
    for seat in frame.seats:
        if seat == frame.near:
            _near_hand(canvas, frame)
        elif (hand := frame.hands[seat]) is not None:
            _rank_tiles(canvas, hand, frame.seat_panels[seat], text.wild_rank(frame.view.options))
        elif count := frame.held_count(seat):
            backs = [small_back(frame.roster.colours[seat])] * count
            draw_row(
                canvas,
                backs,
                layout.hand_centre(frame.seat_panels[seat]),
                min(6, layout.HIDDEN_HAND_WIDTH // count),
            )


def draw_pile(canvas: Surface, frame: Frame) -> None:
    view = frame.view
    for turn in takewhile(lambda turn: not turn.cards, reversed(view.trick)):
        _say(canvas, frame, turn.seat, "Pass")
    if view.skipped is not None:
        _say(canvas, frame, view.skipped, "Skipped")
    if not view.top or frame.is_showing("sweep"):
        return
    beaten = [turn for turn in view.trick if turn.cards][-BEATEN_PLAYS - 1 : -1]
    x, y = layout.PILE
    for depth, turn in zip(range(len(beaten), 0, -1), beaten, strict=True):
        faces = [dimmed(frame.deck.face(card)) for card in turn.cards]
        draw_row(canvas, faces, (x - 15 * depth, y - 12 * depth), layout.PILE_PITCH)
    draw_row(canvas, [frame.deck.face(card) for card in view.top.cards], (x, y), layout.PILE_PITCH)
    play = text.cards_name(view.top.cards, view.top.rank or "")
    caption = f"{frame.short_names[view.top.seat]}: {play}"
    paint.tag(canvas, caption, layout.PILE_CAPTION, PAPER, VOID, align="centre", font=BODY)


def draw_beat(canvas: Surface, frame: Frame, beat: Beat) -> None:
    match beat.event:
        case Dealt(_, hand_sizes, _, _):
            for seat, count in enumerate(hand_sizes):
                picture, end = (
                    small_back(frame.roster.colours[seat]),
                    layout.hand_centre(frame.seat_panels[seat]),
                )
                flights.deal_to(canvas, picture, end, count, beat.progress)
        case Gave(gift):
            _give(canvas, frame, gift, beat.progress)
        case Played(seat, cards, _):
            faces = [frame.deck.face(card) for card in cards]
            start = frame.dropped_at if seat == frame.view.seat else None
            _fly(
                canvas,
                faces,
                start or layout.hand_centre(frame.seat_panels[seat]),
                layout.PILE,
                beat.progress,
            )
        case Skipped():
            _announce(canvas, frame, "SKIP!", beat.progress)
        case WentOut(seat, _, role):
            _announce(canvas, frame, "OUT!", beat.progress)
            badge(canvas, frame, role, layout.NEW_ROLE, BOLD)
        case TrickWon(_, by) if beat.name == "hold":
            _announce(canvas, frame, WIN_HEADLINES.get(by, "ALL PASS"), beat.progress)
        case TrickWon(seat, _) if top := frame.view.top:
            faces = [frame.deck.small(card) for card in top.cards]
            _fly(canvas, faces, layout.PILE, frame.seat_panels[seat].center, beat.progress)


def _say(canvas: Surface, frame: Frame, seat: int, word: str) -> None:
    where = layout.speech(frame.seat_panels[seat])
    paint.tag(canvas, word, where, NIGHT, SILVER, align="centre", font=BODY)


def _near_hand(canvas: Surface, frame: Frame) -> None:
    hand, beat = frame.hands[frame.near], frame.beat
    places = layout.hand(frame.held_count(frame.near))
    if beat and isinstance(beat.event, Dealt) and beat.event.cards:
        hand, places = beat.event.cards, layout.hand(len(beat.event.cards))[: len(places)]
    if hand is None:
        for place in places:
            paint.blit(canvas, back(frame.roster.colours[frame.near]), place.topleft, shadow=2)
        return
    away = _moving_cards(frame, hand)
    for index, (card, place) in enumerate(zip(hand, places, strict=False)):
        if index not in away:
            mark = frame.marks.get(index, Mark.PLAIN)
            draw_held(canvas, frame.deck.face(card), place, mark, frame.attention == card_id(index))


def _moving_cards(frame: Frame, hand: Sequence[str]) -> Sequence[int]:
    """Returns the places of the near hand whose cards are in the air."""
    match frame.beat and frame.beat.event:
        case Played(frame.near, cards, _) | Gave(Gift(frame.near, _, _, _, tuple(cards))):
            return [
                hand.index(card) + cards[:n].count(card)
                for n, card in enumerate(cards)
                if card in hand
            ]
    return frame.dragged


def _rank_tiles(canvas: Surface, hand: Sequence[str], seat_panel: Rect, wild: str | None) -> None:
    """Draws an open hand. Suits mean nothing, so a tile has only a rank."""
    x, y = seat_panel.x, seat_panel.bottom + 2
    for rank in (card[0] for card in hand):
        figure = rank.replace("T", "10")
        width = max(9, measure(figure) + 3)
        if x + width > seat_panel.right:
            x, y = seat_panel.x, y + 12
        paint.plate(canvas, (x, y, width, 11), GOLD if rank in (wild, "2") else PAPER)
        write(
            canvas,
            figure,
            (x + width // 2, y + 2),
            CRIMSON if rank == "2" else NIGHT,
            align="centre",
        )
        x += width + 1


def _give(canvas: Surface, frame: Frame, gift: Gift, progress: float) -> None:
    pictures = [small_back(frame.roster.colours[gift.giver])] * gift.count
    if gift.cards:
        pictures = [frame.deck.face(card) for card in gift.cards]
    start, end = (
        layout.hand_centre(frame.seat_panels[seat]) for seat in (gift.giver, gift.receiver)
    )
    _fly(canvas, pictures, start, end, progress)


def _fly(
    canvas: Surface,
    pictures: Sequence[Surface],
    start: tuple[int, int],
    end: tuple[int, int],
    progress: float,
) -> None:
    draw_row(canvas, pictures, tween.between(start, end, progress, flights.ARC), layout.PILE_PITCH)


def _announce(canvas: Surface, frame: Frame, headline: str, progress: float) -> None:
    drop = 0 if frame.calm else round(8 * (1 - tween.ease_out(tween.within(progress, 0, 0.3))))
    x, y = layout.ANNOUNCEMENT
    title(canvas, headline, (x, y - drop), align="centre")
