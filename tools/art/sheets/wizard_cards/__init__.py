"""The picture on each card of Wizard Poker: a subject in front of a backdrop.

To add one, type its subject into `grids/wizard_REALM.txt` and give the card a line in `SCENES`.
"""

import random
from typing import NamedTuple

from tools.art.grid import grid
from tools.art.picture import Named, Picture
from tools.art.sheets.wizard_cards import backdrops
from tools.art.sheets.wizard_cards.backdrops import HEIGHT, WIDTH, Backdrop


class Scene(NamedTuple):
    subject: str  # the name of a grid
    backdrop: Backdrop
    floats: bool = False  # in mid-air, rather than on the ground


SCENES = {
    "fire-ant": Scene("wizard_ember/fire-ant", backdrops.LAVA_FIELD),
    "matchstick": Scene("wizard_ember/matchstick", backdrops.WINE_RAYS, floats=True),
    "anvil": Scene("wizard_ember/anvil", backdrops.FORGE),
    "dragon-egg": Scene("wizard_ember/dragon-egg", backdrops.LAVA_CAVE),
    "ember-imp": Scene("portraits/imp", backdrops.DUNES),
    "powder-keg": Scene("wizard_ember/powder-keg", backdrops.CELLAR),
    "salamander": Scene("wizard_ember/salamander", backdrops.LAVA_CAVE),
    "war-drum": Scene("wizard_ember/war-drum", backdrops.AMBER_RAYS, floats=True),
    "lava-hound": Scene("wizard_ember/lava-hound", backdrops.CINDER_PEAKS),
    "fireball": Scene("wizard/fireball", backdrops.WINE_RAYS, floats=True),
    "war-boar": Scene("wizard_ember/war-boar", backdrops.NIGHT_PEAKS),
    "phoenix": Scene("wizard_ember/phoenix", backdrops.ROOFTOPS, floats=True),
    "volcano": Scene("wizard_ember/volcano", backdrops.CINDER_PEAKS),
    "hornet": Scene("wizard_fen/hornet", backdrops.MEADOW, floats=True),
    "sporeling": Scene("portraits/mushroom", backdrops.FOREST),
    "tadpole": Scene("wizard_fen/tadpole", backdrops.POND, floats=True),
    "acorn": Scene("wizard_fen/acorn", backdrops.GREEN_RAYS, floats=True),
    "snail": Scene("wizard_fen/snail", backdrops.FOREST),
    "tonic": Scene("wizard_fen/tonic", backdrops.TEAL_RAYS, floats=True),
    "beehive": Scene("wizard_fen/beehive", backdrops.FOREST, floats=True),
    "cauldron": Scene("wizard_fen/cauldron", backdrops.VIOLET_RAYS),
    "bog-king": Scene("portraits/frog", backdrops.MARSH),
    "sunflower": Scene("wizard_fen/sunflower", backdrops.MEADOW),
    "moss-golem": Scene("portraits/golem", backdrops.FOREST),
    "crocodile": Scene("wizard_fen/crocodile", backdrops.MARSH),
    "flytrap": Scene("wizard_fen/flytrap", backdrops.MARSH),
    "elder-oak": Scene("wizard_fen/elder-oak", backdrops.MEADOW),
    "candle": Scene("wizard_barrow/candle", backdrops.VIOLET_RAYS, floats=True),
    "grave-rat": Scene("wizard_barrow/grave-rat", backdrops.CRYPT),
    "crypt-bat": Scene("wizard_barrow/crypt-bat", backdrops.GHOST_YARD, floats=True),
    "cursed-dice": Scene("wizard_barrow/cursed-dice", backdrops.GREEN_RAYS, floats=True),
    "hex-doll": Scene("wizard_barrow/hex-doll", backdrops.VIOLET_RAYS, floats=True),
    "spider": Scene("wizard_barrow/spider", backdrops.CELLAR, floats=True),
    "bone-page": Scene("portraits/knight", backdrops.GRAVEYARD),
    "coffin": Scene("wizard_barrow/coffin", backdrops.CRYPT),
    "banshee": Scene("wizard_barrow/banshee", backdrops.GHOST_YARD, floats=True),
    "poison-vial": Scene("wizard_barrow/poison-vial", backdrops.VIOLET_RAYS, floats=True),
    "shovel": Scene("wizard_barrow/shovel", backdrops.GHOST_YARD),
    "mummy": Scene("wizard_barrow/mummy", backdrops.CRYPT),
    "scythe": Scene("wizard_barrow/scythe", backdrops.WINE_RAYS, floats=True),
    "lich": Scene("wizard_barrow/lich", backdrops.GHOST_YARD),
    "vampire": Scene("wizard_barrow/vampire", backdrops.GRAVEYARD),
    "moonstone": Scene("wizard_sky/moonstone", backdrops.VIOLET_RAYS, floats=True),
    "wisp": Scene("portraits/wisp", backdrops.NIGHT_PEAKS, floats=True),
    "thunderbolt": Scene("wizard_sky/thunderbolt", backdrops.BLUE_RAYS, floats=True),
    "whirlwind": Scene("wizard_sky/whirlwind", backdrops.TEAL_RAYS, floats=True),
    "gargoyle": Scene("wizard_sky/gargoyle", backdrops.ROOFTOPS),
    "magpie": Scene("wizard_sky/magpie", backdrops.DAY_CLOUDS, floats=True),
    "night-owl": Scene("portraits/owl", backdrops.ROOFTOPS),
    "spellbook": Scene("wizard_sky/spellbook", backdrops.BLUE_RAYS, floats=True),
    "sky-drake": Scene("portraits/drake", backdrops.CINDER_PEAKS),
    "hourglass": Scene("wizard_sky/hourglass", backdrops.TEAL_RAYS, floats=True),
    "griffin": Scene("wizard_sky/griffin", backdrops.HIGH_PEAKS),
    "tempest": Scene("wizard_sky/tempest", backdrops.STORM_CLOUDS, floats=True),
    "sky-whale": Scene("wizard_sky/sky-whale", backdrops.DAWN_CLOUDS, floats=True),
    "comet": Scene("wizard_sky/comet", backdrops.NIGHT_PEAKS, floats=True),
    "unknown": Scene("wizard_sky/unknown", backdrops.GREY_RAYS, floats=True),
}


def _picture(card: str, scene: Scene) -> Picture:
    # Seeded by the card, so that two cards with one backdrop show different parts of it.
    picture = scene.backdrop(random.Random(card))
    subject = grid(scene.subject).trimmed()
    spare = HEIGHT - subject.height
    picture.paste(subject, (WIDTH - subject.width) // 2, spare // 2 if scene.floats else spare - 2)
    return picture


def sprites() -> Named:
    for card, scene in SCENES.items():
        yield card, _picture(card, scene)
