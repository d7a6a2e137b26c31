from game.ui.graphics.image_cache import ImageCache, bytes_of
from game.ui.graphics.sprites import blank

SMALL = bytes_of(blank((10, 10)))


def album_for(count):
    album, made = ImageCache(count * SMALL), []

    @album.cached_image
    def square(name, side=10):
        made.append(name)
        return blank((side, side))

    return album, square, made


def frames(album, square, *listed):
    for frame in listed:
        for name in frame:
            square(name, 20) if name.isupper() else square(name)
        album.trim()


def test_the_picture_that_was_used_longest_ago_goes_first():
    album, square, made = album_for(2)
    frames(album, square, *"abacab")
    assert made == list("abcb")


def test_a_large_picture_pushes_out_several_small_ones():
    album, square, made = album_for(4)
    frames(album, square, *"abcdL")
    assert album.used == bytes_of(blank((20, 20))) + SMALL
    frames(album, square, "dc")
    assert made == list("abcdLc")


def test_a_frame_beyond_the_budget_keeps_its_pictures_for_as_long_as_it_is_shown():
    album, square, made = album_for(1)
    frames(album, square, "abc", "abc", "abc")
    assert made == list("abc")
    frames(album, square, "d")
    assert album.used == SMALL


def test_makers_and_keywords_do_not_share_pictures():
    album, square, _ = album_for(9)
    line = album.cached_image(lambda name: blank((5, 1)))
    sizes = [each.size for each in (square("a"), line("a"), square("a", side=3))]
    assert sizes == [(10, 10), (5, 1), (3, 3)]
