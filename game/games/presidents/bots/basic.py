"""Holds Presidents' `easy` and `normal` bots, which play by rules of thumb."""

from game.core.players import Bot
from game.games.presidents.bots.heuristics import merit, strength
from game.games.presidents.hands import hand_of
from game.games.presidents.hidden_cards import unseen_cards
from game.games.presidents.moves import gives, play_of, plays
from game.games.presidents.view import PresidentsView


class EasyBot(Bot[PresidentsView]):
    """Plays low whenever it can, whatever set or wild card that costs, and sometimes slips."""

    SLIPS = 0.15

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        if not view.gift_due and self.rng.random() < self.SLIPS:
            return self.rng.choice(legal)
        return legal[0]


class NormalBot(Bot[PresidentsView]):
    """Keeps its sets whole and its best cards for when they count, and sees a sure way out."""

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        hand = hand_of(view.hand)
        if view.gift_due:
            gifts = gives(hand, view.gift_due.count)
            return max(gifts, key=lambda gift: strength(hand - gift.cards)).text
        top = play_of(hand_of(view.top.cards)) if view.top else None
        unseen = unseen_cards(view)
        return max(plays(hand, top), key=lambda play: merit(play, hand, top, unseen)).text
