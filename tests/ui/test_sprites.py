import pytest

from game.ui.graphics import palette, sprites
from game.ui.graphics.palette import AMBER, GOLD, PAPER, PLAYER_RAMPS, RED
from tests.ui.pixels import colours, pixels


def dot(colour):
    picture = sprites.blank((1, 1))
    picture.fill(colour)
    return picture


def test_sprite_keeps_its_transparency_with_no_display_mode():
    card = sprites.sprite("cards/TS")
    assert card.size == (42, 58)
    assert card.get_at((0, 0)).a == 0
    assert card.get_at((30, 5)) == PAPER


@pytest.mark.parametrize("name", ["ui/nothing", "nothing/play", "play"])
def test_unknown_sprite_is_named(name):
    with pytest.raises(KeyError, match=f"no sprite called '{name}'"):
        sprites.sprite(name)


def test_background_fills_the_canvas():
    assert sprites.background("swirl").size == (640, 360)


@pytest.mark.parametrize(
    ("variant", "steps"),
    [
        (sprites.darkened, palette.DARKER),
        (sprites.dimmed, palette.DIMMER),
        (sprites.greyed, palette.GREYER),
    ],
)
def test_variant_moves_each_colour_exactly_one_step(variant, steps):
    strip = sprites.blank((len(steps) + 1, 1))
    for x, colour in enumerate(steps):
        strip.set_at((x, 0), colour)
    before = pixels(strip)
    result = variant(strip)
    assert [tuple(result.get_at((x, 0)))[:3] for x in range(len(steps))] == list(steps.values())
    assert result.get_at((len(steps), 0)).a == 0
    assert pixels(strip) == before


def test_variants_are_made_once():
    assert sprites.greyed(sprites.sprite("ui/play")) is sprites.greyed(sprites.sprite("ui/play"))


def test_silhouette_is_one_colour():
    assert colours(sprites.silhouette(sprites.sprite("portraits/fox"), RED)) == {RED}


def test_outlines_go_from_the_inside_out_and_round_their_corners():
    ringed = sprites.outlined(dot(RED), GOLD, AMBER)
    assert [ringed.get_at((x, 2)) for x in range(5)] == [AMBER, GOLD, RED, GOLD, AMBER]
    assert ringed.get_at((0, 0)).a == 0


def test_scaling_adds_no_colours():
    fox = sprites.sprite("portraits/fox")
    large = sprites.scaled(fox, 3)
    assert large.size == (fox.width * 3, fox.height * 3)
    assert colours(large) == colours(fox)


def test_nine_slice_keeps_its_corners():
    source = sprites.sprite("ui/panel_gold")
    large = sprites.nine_slice("ui/panel_gold", (100, 60))
    assert pixels(large.subsurface(95, 55, 5, 5)) == pixels(source.subsurface(10, 10, 5, 5))


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (3, 40), (40, 2)])
def test_nine_slice_can_be_smaller_than_its_corners(size):
    assert sprites.nine_slice("ui/panel_plain", size).size == size


def test_no_two_player_colours_share_a_main_or_a_text_shade():
    assert len({ramp.mid for ramp in PLAYER_RAMPS.values()}) == 8
    assert len({ramp.high for ramp in PLAYER_RAMPS.values()}) == 8
