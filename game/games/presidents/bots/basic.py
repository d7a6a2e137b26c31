"""Holds Presidents' `easy` and `normal` bots, which play by rules of thumb."""

from game.core.player_interfaces import Bot
from game.games.presidents.bots.heuristics import match_wins, merit, strength
from game.games.presidents.hidden_cards import own_hand, unseen_cards
from game.games.presidents.moves import gives, plays, top_of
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
        hand = own_hand(view)
        if view.gift_due:
            gifts = gives(hand, view.gift_due.count)
            return max(gifts, key=lambda gift: strength(hand - gift.cards)).text
        top, unseen, wins = top_of(view), unseen_cards(view), match_wins(view)
        return max(plays(hand, top), key=lambda play: merit(play, hand, top, unseen, wins)).text
