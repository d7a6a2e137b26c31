from hypothesis import given
from hypothesis import strategies as st

from game.ui.text.measure_and_wrap import Span, fit, gold, measure, plain, wrap

SENTENCES = st.text("aiW. \n", max_size=60)


def test_spans_measure_as_their_words_do():
    assert measure(["Play the ", gold("queen")]) == measure("Play the queen") == 63


def test_text_that_fits_is_not_cut():
    assert fit("Mira", measure("Mira")) == "Mira"


def test_cut_text_ends_in_an_ellipsis_with_no_space_before_it():
    assert fit("Kitchen cards", measure("Kitchen …")) == "Kitchen…"


def test_ellipsis_takes_the_colour_of_what_it_cuts():
    cut = fit(["a ", gold("boosted link")], measure("a boo…"))
    assert cut == (Span("a ", None), gold("boo"), gold("…"))


def test_wrap_breaks_at_spaces_and_newlines():
    assert wrap("one two three\n\nfour", measure("one two")) == ["one two", "three", "", "four"]


def test_word_wider_than_the_line_is_broken():
    assert wrap("aaaaaaa", measure("aaa")) == ["aaa", "aaa", "a"]


def test_span_keeps_its_colour_across_lines():
    lines = wrap(["a ", gold("lit square")], measure("square"))
    assert lines == [(Span("a ", None), gold("lit")), (gold("square"),)]


@given(SENTENCES, st.integers(0, 80))
def test_fitted_text_is_never_too_wide(text, width):
    assert measure(fit(text, width)) <= width


@given(SENTENCES, st.integers(5, 80))
def test_wrapping_loses_no_letter_and_overflows_no_line(text, width):
    lines = wrap(text, width)
    assert "".join(plain(lines).split()) == "".join(text.split())
    assert max(measure(line) for line in lines) <= width
