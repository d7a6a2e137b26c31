from game.ui.album import Album, bytes_of
from game.ui.sprites import blank

SMALL = bytes_of(blank((10, 10)))


def album_for(count):
    album, made = Album(count * SMALL), []

    @album.kept
    def square(name, side=10):
        made.append(name)
        return blank((side, side))

    return album, square, made


def test_the_picture_that_was_used_longest_ago_goes_first():
    _, square, made = album_for(2)
    for name in "abacab":
        square(name)
    assert made == list("abcb")


def test_a_large_picture_pushes_out_several_small_ones():
    album, square, made = album_for(4)
    for name in "abcd":
        square(name)
    square("large", 20)
    assert album.used == bytes_of(blank((20, 20))) + SMALL
    square("d"), square("c")
    assert made == ["a", "b", "c", "d", "large", "c"]


def test_a_picture_beyond_the_budget_is_given_but_not_kept():
    album, square, _ = album_for(1)
    assert square("huge", 100).size == (100, 100)
    assert album.used == 0


def test_makers_and_keywords_do_not_share_pictures():
    album, square, _ = album_for(9)
    line = album.kept(lambda name: blank((5, 1)))
    sizes = [each.size for each in (square("a"), line("a"), square("a", side=3))]
    assert sizes == [(10, 10), (5, 1), (3, 3)]
