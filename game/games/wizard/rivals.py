"""Lists Wizard Poker's rivals with their decks, and says what pleases or rattles them."""

from dataclasses import dataclass

from game.core.rivals.rival import Decision, Moods, Rival, gain_in_a_duel
from game.core.views import Event
from game.games.wizard.moves import Attack, read_move
from game.games.wizard.view import Damaged, Died, WizardView

Choice = Decision[WizardView]

HEAVY_BLOW = 4
GREAT_CREATURE = 8
"""In attack and full life together."""


@dataclass(frozen=True)
class Brings:
    """Leans to a deck of its own, unless the duel's set lacks one of the cards."""

    pairs: str
    singles: str = ""

    def __call__(self, choice: Choice) -> str | None:
        copies = dict.fromkeys(self.pairs.split(), 2) | dict.fromkeys(self.singles.split(), 1)
        if choice.view.first is not None or not all(card in choice.view.cards for card in copies):
            return None
        return "deck " + ", ".join(f"{count} {card}" for card, count in copies.items())


def goes_for_the_wizard(choice: Choice) -> str | None:
    attack = _attack(choice)
    move = str(Attack(attack.attacker, "opponent")) if attack else None
    return move if move in choice.legal else None


def moods(event: Event) -> Moods:
    if isinstance(event, Damaged) and event.target.creature is None and event.amount >= HEAVY_BLOW:
        return gain_in_a_duel(1 - event.target.seat)
    if isinstance(event, Died):
        is_great = event.creature.attack + event.creature.full_life >= GREAT_CREATURE
        return gain_in_a_duel(1 - event.seat) if is_great else {}
    return {}


def _attack(choice: Choice) -> Attack | None:
    move = read_move(choice.move) if choice.move.startswith("attack") else None
    return move if isinstance(move, Attack) else None


NURSERY = Brings(
    "fire-ant hornet sporeling grave-rat spider crypt-bat snail salamander",
    "tadpole acorn sunflower thunderbolt",
)
SPRINT = Brings(
    "ember-imp war-boar phoenix lava-hound fireball thunderbolt salamander flytrap",
    "hornet war-drum anvil acorn",
)
SHELL = Brings(
    "snail gargoyle coffin powder-keg moss-golem mummy griffin sky-whale thunderbolt", "acorn tonic"
)
HEAVYWEIGHTS = Brings(
    "wisp snail sky-drake flytrap crocodile griffin phoenix sky-whale thunderbolt", "anvil acorn"
)
PANTRY = Brings(
    "grave-rat night-owl thunderbolt snail crocodile phoenix flytrap",
    "spellbook tonic acorn anvil shovel whirlwind",
)
AMBUSH = Brings(
    "snail salamander flytrap mummy crocodile thunderbolt phoenix",
    "fire-ant shovel acorn anvil whirlwind war-drum",
)
GRAVEYARD = Brings(
    "grave-rat coffin mummy phoenix shovel thunderbolt crocodile snail",
    "acorn tonic war-drum whirlwind",
)
STORM = Brings(
    "fireball matchstick thunderbolt shovel phoenix salamander snail",
    "grave-rat acorn anvil tonic war-drum whirlwind",
)

RIVALS = {
    "pip": Rival(
        "normal",
        "Brings a nursery of tiny creatures.",
        "One spell that hits them all will clear his table.",
        {NURSERY: 1},
        rating=430,
    ),
    "dash": Rival(
        "hard",
        "Brings haste, and goes straight for your wizard.",
        "Guards stop him dead.",
        {SPRINT: 1, goes_for_the_wizard: 1},
        slips=0.6,
        rating=610,
    ),
    "tuck": Rival(
        "normal",
        "Hides behind a wall of guards, and has nothing that hits your whole table.",
        "Take your time, and fill every place.",
        {SHELL: 1},
        slips=0.75,
        rating=790,
    ),
    "bruno": Rival(
        "normal",
        "Brings giants, and little to play before them.",
        "Hit early, and keep a spell for a giant.",
        {HEAVYWEIGHTS: 1},
        slips=0.35,
        rating=960,
    ),
    "hazel": Rival(
        "hard",
        "Draws card after card, so her deck runs out first.",
        "Hold on, and the long game is yours.",
        {PANTRY: 1},
        slips=0.7,
        rating=1230,
    ),
    "jinx": Rival(
        "hard",
        "Looks weak on purpose: her creatures strike when outnumbered.",
        "Don't crowd your table.",
        {AMBUSH: 1},
        rating=1460,
    ),
    "sable": Rival(
        "expert",
        "Digs up whatever you kill.",
        "Race her wizard, and leave her creatures be.",
        {GRAVEYARD: 1},
        slips=0.9,
        rating=1660,
    ),
    "octavia": Rival(
        "expert",
        "Keeps spells to finish you from afar.",
        "Below 10 life you are never safe, so heal early.",
        {STORM: 1},
        rating=1850,
    ),
}
