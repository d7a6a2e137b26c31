"""Takes in a deck list that was dropped on the window."""

from game.games.wizard.cards.decklist import BadDeckList, read_deck_list
from game.screens.wizard.decks.store import NotKept, Shelf
from game.ui.dialogs import Message
from game.ui.scene_stack import Stage


def take_text(stage: Stage, text: str) -> bool:
    """A text that names no card is left for whatever else may want it."""
    shelf, letters = Shelf(stage.store), text.casefold()
    if not any(card.name.casefold() in letters or card.id in letters for card in shelf.cards.all):
        return False
    try:
        _, news = shelf.take_in(read_deck_list(text, shelf.cards))
    except (BadDeckList, NotKept) as error:
        refuse_list(stage, error)
    else:
        stage.open(Message(stage, "Wizard Poker deck", news))
    return True


def refuse_list(stage: Stage, error: Exception) -> None:
    stage.open(Message(stage, "Can't import the deck", f"{error} Nothing was changed."))
