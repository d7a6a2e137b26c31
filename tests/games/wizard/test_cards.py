"""Each card does what its text says."""

from functools import partial

import pytest

from game.games.wizard.cards.text import card_text
from tests.games.wizard import positions
from tests.games.wizard.positions import CARDS, played, side, table

position = partial(positions.position, cards=CARDS)

TRIALS = {}
"""By card: its text, the position around it, the moves, and what is then so."""

GIANT = "tadpole 9/9"


def trial(card, text, given, moves, **then):
    TRIALS[card] = text, given, moves.split(", "), then


def cast(card, text, target="", *, mine=(), theirs=(), **then):
    """The card is played from the hand, with 10 energy."""
    given = {"hand": [card], "mine": mine, "theirs": theirs, **then.pop("given", {})}
    trial(card, text, given, f"play {card} {target}", **then)


def dies(card, text, *, mine=(), theirs=(), **then):
    """The card is on the table, and attacks a giant."""
    given = {"mine": [f"{card} 1/1", *mine], "theirs": [GIANT, *theirs]}
    trial(card, text, given, f"attack 1 {len(mine) + 2}", **then)


def waits(card, text, *, mine=(), **then):
    """The card is on the table as its player's next turn begins."""
    trial(card, text, {"mine": [card, *mine], **then.pop("given", {})}, "end, end", **then)


def outcome(match):
    view = match.view(0)
    return {
        "life": view.life,
        "energy": view.energy,
        "hand": list(view.hand),
        "their_hand": list(match.view(1).hand),
        "ours": table(match, 0),
        "enemies": table(match, 1),
        "discard": list(side(match, 0).discard),
        "their_discard": list(side(match, 1).discard),
    }


# Ember

cast(
    "fire-ant",
    "If played outnumbered: deal 2 damage to a random enemy creature.",
    theirs=[GIANT],
    ours=["fire-ant 2/1"],
    enemies=["tadpole 9/7"],
)
cast("matchstick", "Deal 3 damage to a chosen creature or player.", "opponent", life=(20, 17))
cast(
    "anvil",
    "Give a chosen creature of yours +3 attack and shield.",
    1,
    mine=["wisp", "wisp"],
    ours=["wisp 4/2 shield", "wisp 1/2"],
)
dies("dragon-egg", "On death: summon a Sky Drake.", ours=["sky-drake 4/3"], enemies=["tadpole 9/8"])
trial(
    "ember-imp",
    "Haste: may attack at once.",
    {"hand": ["ember-imp"]},
    "play ember-imp, attack 1 opponent",
    life=(20, 18),
)
dies(
    "powder-keg",
    "Guard. On death: deal 2 damage to every enemy creature.",
    mine=["wisp"],
    theirs=["wisp"],
    ours=["wisp 1/2"],
    enemies=["tadpole 9/6"],
)
cast(
    "salamander",
    "If played outnumbered: deal 2 damage to every enemy creature.",
    mine=["wisp"],
    theirs=[GIANT, "wisp"],
    ours=["wisp 1/2", "salamander 3/2"],
    enemies=["tadpole 9/7"],
)
trial(
    "war-drum",
    "Give your creatures +1 attack and haste.",
    {"hand": ["wisp", "war-drum"], "mine": ["tadpole"]},
    "play wisp, play war-drum, attack 2 opponent",
    ours=["tadpole 2/2 haste", "wisp 2/2 haste"],
    life=(20, 18),
)
dies("lava-hound", "On death: deal 3 damage to the opponent.", life=(20, 17))
cast(
    "fireball",
    "Deal 5 damage to a chosen creature or player.",
    1,
    theirs=[GIANT],
    enemies=["tadpole 9/4"],
)
cast(
    "war-boar",
    "Haste. If played outnumbered: gain shield.",
    theirs=["wisp"],
    ours=["war-boar 3/2 shield haste"],
)
dies("phoenix", "Haste. On death: summon an Ember Imp.", ours=["ember-imp 2/1 haste"])
cast(
    "volcano",
    "Deal 5 damage to every creature, then 3 to both players.",
    mine=[GIANT],
    theirs=[GIANT],
    ours=["tadpole 9/4"],
    enemies=["tadpole 9/4"],
    life=(17, 17),
)

# Fen

cast(
    "hornet",
    "Haste. If played outnumbered: summon a Hornet.",
    theirs=["wisp"] * 4,
    ours=["hornet 1/1 haste"] * 2,
)
dies(
    "sporeling",
    "On death: give a random creature of yours +1/+1.",
    mine=["wisp"],
    ours=["wisp 2/3"],
)
waits("tadpole", "Start of your turn: gain +1 attack.", ours=["tadpole 2/2"])
cast("acorn", "Give a chosen creature +3/+3 and guard.", 1, mine=["wisp"], ours=["wisp 4/5 guard"])
cast(
    "snail", "Guard. If played outnumbered: gain +2/+1.", theirs=["wisp"], ours=["snail 4/5 guard"]
)
cast("tonic", "Gain 6 life, then draw a card.", life=(26, 20), hand=["fire-ant"])
waits("beehive", "Start of your turn: summon a Hornet.", ours=["beehive 0/7", "hornet 1/1 haste"])
# Which creature comes is down to the seed.
cast("cauldron", "Summon a random creature that costs 4.", ours=["war-boar 3/2 haste"])
waits("bog-king", "Start of your turn: summon a Tadpole.", ours=["bog-king 3/5", "tadpole 1/2"])
cast(
    "sunflower",
    "When played: give your other creatures +1/+1.",
    mine=["wisp", "tadpole"],
    theirs=["wisp"],
    ours=["wisp 2/3", "tadpole 2/3", "sunflower 3/3"],
    enemies=["wisp 1/2"],
)
cast(
    "flytrap",
    "If played outnumbered: destroy a random enemy creature.",
    theirs=[GIANT, GIANT],
    enemies=["tadpole 9/9"],
    their_discard=["tadpole"],
)
cast(
    "moss-golem",
    "Guard. If played outnumbered: summon a Sporeling.",
    theirs=["wisp"],
    ours=["moss-golem 3/5 guard", "sporeling 1/2"],
)
cast(
    "crocodile",
    "If played outnumbered: deal 2 damage to every enemy creature.",
    theirs=[GIANT, "wisp"],
    ours=["crocodile 5/5"],
    enemies=["tadpole 9/7"],
)
waits(
    "elder-oak",
    "Guard. Start of your turn: heal your other creatures by 3.",
    mine=["sky-whale 8/1", "crocodile 6/4"],
    ours=["elder-oak 5/8 guard", "sky-whale 8/4 guard", "crocodile 6/5"],
)

# Barrow

cast(
    "candle",
    "Destroy a chosen creature of yours, then gain 4 energy, then draw a card.",
    1,
    mine=[GIANT],
    ours=[],
    energy=13,
    hand=["fire-ant"],
)
dies("grave-rat", "On death: draw a card.", hand=["fire-ant"])
cast(
    "crypt-bat",
    "If played outnumbered: summon a Crypt Bat, then gain 2 life.",
    theirs=["wisp"],
    ours=["crypt-bat 2/2"] * 2,
    life=(22, 20),
)
cast(
    "cursed-dice",
    "Destroy a random creature, then draw a card.",
    mine=[GIANT],
    ours=[],
    hand=["fire-ant"],
)
cast("hex-doll", "Give a chosen creature -3/-3.", 1, theirs=[GIANT], enemies=["tadpole 6/6"])
cast(
    "spider",
    "If played outnumbered: give a random enemy creature -2/-2.",
    theirs=[GIANT],
    enemies=["tadpole 7/7"],
)
trial(
    "bone-page",
    "Shield: ignores the next damage.",
    {"mine": ["bone-page"], "theirs": [GIANT]},
    "attack 1 2",
    ours=["bone-page 2/2"],
    enemies=["tadpole 9/7"],
)
dies("coffin", "Guard. On death: summon a Bone Page.", ours=["bone-page 2/2 shield"])
cast(
    "banshee",
    "When played: make the opponent discard a random card.",
    given={"their_hand": ["comet", "comet"]},
    their_hand=["comet"],
    their_discard=["comet"],
)
cast(
    "poison-vial",
    "Give every enemy creature -2/-2.",
    mine=["wisp"],
    theirs=[GIANT, "bone-page"],
    ours=["wisp 1/2"],
    enemies=["tadpole 7/7"],
)
cast(
    "shovel",
    "Revive 2 random creatures from your discard pile.",
    given={"discard": ["wisp", "comet", "wisp"]},
    ours=["wisp 1/2"] * 2,
    discard=["comet", "shovel"],
)
cast(
    "mummy",
    "Guard. If played outnumbered: revive a random creature from your discard pile.",
    theirs=["wisp"],
    given={"discard": ["wisp"]},
    ours=["mummy 4/4 guard", "wisp 1/2"],
    discard=[],
)
cast("scythe", "Destroy a chosen creature.", 1, theirs=["griffin", "wisp"], enemies=["wisp 1/2"])
waits(
    "lich",
    "Start of your turn: revive a random creature from your discard pile.",
    given={"discard": ["wisp", "wisp"]},
    ours=["lich 5/7", "wisp 1/2"],
    discard=["wisp"],
)
cast(
    "vampire",
    "When played: take control of a chosen enemy creature.",
    1,
    theirs=[GIANT],
    ours=["vampire 2/2", "tadpole 9/9"],
    enemies=[],
)

# Sky

cast("moonstone", "Gain 3 energy.", energy=12)
waits("wisp", "Start of your turn: gain 1 energy.", energy=11)
cast(
    "thunderbolt", "Deal 5 damage to a chosen creature.", 1, theirs=[GIANT], enemies=["tadpole 9/4"]
)
cast(
    "whirlwind",
    "Return a chosen creature to its player's hand.",
    1,
    theirs=[GIANT],
    enemies=[],
    their_hand=["tadpole"],
)
cast(
    "gargoyle",
    "Guard. If played outnumbered: gain shield.",
    theirs=["wisp"],
    ours=["gargoyle 2/4 guard shield"],
)
cast(
    "magpie",
    "When played: steal a random card from the opponent's hand.",
    given={"their_hand": ["comet"]},
    hand=["comet"],
    their_hand=[],
)
cast(
    "night-owl",
    "When played: draw a card. If played outnumbered: gain 2 energy.",
    theirs=["wisp"],
    hand=["fire-ant"],
    energy=9,
)
cast("spellbook", "Draw 2 cards.", hand=["fire-ant"] * 2)
cast(
    "sky-drake",
    "When played: deal 2 damage to a chosen enemy creature.",
    1,
    theirs=[GIANT],
    ours=["sky-drake 4/3"],
    enemies=["tadpole 9/7"],
)
cast(
    "hourglass",
    "Return every creature to its player's hand.",
    mine=["wisp"],
    theirs=[GIANT, "snail"],
    hand=["wisp"],
    their_hand=["tadpole", "snail"],
    ours=[],
    enemies=[],
)
trial(
    "griffin",
    "Guard: must be attacked first. Shield: ignores the next damage.",
    {"mine": [GIANT], "theirs": ["griffin"]},
    "attack 1 2",
    enemies=["griffin 4/4 guard"],
)
cast(
    "tempest",
    "Deal 4 damage to every enemy creature.",
    mine=["wisp"],
    theirs=[GIANT, "wisp"],
    ours=["wisp 1/2"],
    enemies=["tadpole 9/5"],
)
cast("sky-whale", "Guard: must be attacked first.", ours=["sky-whale 8/8 guard"])
cast(
    "comet",
    "Deal 6 damage to the opponent, then 2 to every enemy creature.",
    theirs=["crocodile"],
    life=(20, 14),
    enemies=["crocodile 5/3"],
)


@pytest.mark.parametrize("card", CARDS.by_id)
def test_a_card_does_what_its_text_says(card):
    text, given, moves, then = TRIALS[card]
    assert card_text(CARDS[card]) == text
    found = outcome(played(position(**given), *moves))
    assert {name: found[name] for name in then} == then


def test_the_cauldron_brings_any_creature_of_its_cost():
    matches = (played(position(["cauldron"], seed=seed), "play cauldron") for seed in range(40))
    brought = {creature.card for match in matches for creature in side(match, 0).creatures}
    assert brought == {"war-boar", "bog-king", "sunflower", "flytrap", "banshee", "sky-drake"}


def test_the_cursed_dice_fall_on_either_side():
    duels = (position(["cursed-dice"], ["wisp"], ["wisp"], seed=seed) for seed in range(10))
    after = (played(match, "play cursed-dice") for match in duels)
    assert {(len(table(match, 0)), len(table(match, 1))) for match in after} == {(0, 1), (1, 0)}
