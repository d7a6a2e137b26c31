"""Deck lists read alike however they are typed or saved, and a bad one says why."""

import pytest

from game.games.wizard.cards.decklist import (
    BadDeckList,
    load_deck_list,
    read_deck_list,
    write_deck_list,
)
from tests.games.wizard.positions import CARDS

NAMES = ["Ember Imp", "Moss Golem", "Night Owl", "Bog King", "Bone Page"]
NAMES += ["Sporeling", "Wisp", "Sky Drake", "Hex Doll", "Tonic"]
DECK = tuple(sorted(name.lower().replace(" ", "-") for name in NAMES * 2))


def listed(form="2 {}", names=NAMES):
    return "".join(form.format(name, name) + "\n" for name in names)


def refusal(source):
    with pytest.raises(BadDeckList) as error:
        read_deck_list(source, CARDS)
    return str(error.value)


@pytest.mark.parametrize(
    "form",
    [
        *("2 {}", "2x {}", "2 x {}", "2X {}", "x2 {}", "2× {}", "2x{}", "02 {}"),
        *("{} x2", "{} X 2", "{} ×2", "{} 2", "{} (2)", "{}: 2", "{} - 2", "{} 2x"),
        *("{}\n{}", "1 {}\n\n{} x1", "  2   {}  ", "2 {} # good", "2 {} // good", "- 2 {}"),
        *("2\t{}", "2,{}", '"2";"{}";', "{},2", "2\u00a0{}\u200b"),
    ],
)
def test_every_way_to_write_a_line_reads_alike(form):
    assert read_deck_list(listed(form), CARDS) == (None, DECK)


@pytest.mark.parametrize("respell", [str.upper, str.lower, lambda text: text.replace("\n", "\r")])
def test_case_and_line_endings_do_not_matter(respell):
    assert read_deck_list(respell(listed()), CARDS).deck == DECK


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_saved_file_reads_alike_in_any_encoding(encoding, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_bytes(f"Zoë\n\n{listed()}".replace("\n", "\r\n").encode(encoding))
    assert load_deck_list(path, CARDS) == ("Zoë", DECK)


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("My deck", "My deck"),
        ("# My deck", "My deck"),
        ("Deck: Bog, again", "Bog, again"),
        ("# saved today\nSwamp 2", "Swamp 2"),
        ("2 Fast", "2 Fast"),
        ("Wisps", "Wisps"),
        ("Fireball", "Fireball"),
        ("Wisp", "Wisp"),
        ("Swamp\n=====\nby me", "Swamp"),
        ("\x1b[31mRed", "[31mRed"),
        ("A" * 500, "A" * 40),
        ("# Deck: Fire", "Fire"),
        ("## Swamp", "Swamp"),
        ("# -----\n# ═════", None),
        ("# 🔥🔥🔥\n# Swamp", "Swamp"),
        ("# 🔥🔥", "🔥🔥"),
        ("🔥🔥", "🔥🔥"),
    ],
)
def test_a_title_is_not_a_card(heading, title):
    assert read_deck_list(f"{heading}\n{listed()}", CARDS) == (title, DECK)


@pytest.mark.parametrize(
    "header",
    [
        "Count,Card",
        "Qty; Card name;",
        '"Count","Card"',
        "card\tcopies",
        "sep=,\nCount,Card",
        "```csv",
    ],
)
def test_the_top_of_a_table_is_no_title(header):
    assert read_deck_list(f"{header}\n{listed('2,{}')}```", CARDS) == (None, DECK)
    assert read_deck_list(f"Swamp,\n{header}\n{listed('2,{}')}", CARDS) == ("Swamp", DECK)


def test_section_headings_are_passed_over():
    text = f"Creatures:\n{listed(names=NAMES[:8])}\nSpells (4)\n{listed(names=NAMES[8:])}"
    assert read_deck_list(text, CARDS) == (None, DECK)


@pytest.mark.parametrize("title", ["Swamp", "Wisp", "2 Wisp", "No. #1", "Count,Card", "Łódź 火"])
def test_a_written_list_reads_back(title):
    assert read_deck_list(write_deck_list(title, DECK, CARDS), CARDS) == (title, DECK)


def test_a_title_is_labelled_only_where_it_would_be_misread():
    rows = [write_deck_list(title, (), CARDS) for title in ("🔥🔥", "#1 deck", "Deck: Fire")]
    assert rows == ["# 🔥🔥\n", "# Name: #1 deck\n", "# Name: Deck: Fire\n"]


def test_a_list_is_written_with_the_cheapest_cards_first():
    text = write_deck_list("Two\nlines", ["moss-golem", "wisp", "wisp"], CARDS)
    assert text == "# Two lines\n2 Wisp\n1 Moss Golem\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            listed().replace("2 Wisp", "3 Wisp"),
            "Line 7: 3 copies of Wisp are too many: the limit is 2.",
        ),
        (listed() + "Wisp", "Line 11: 3 copies of Wisp are too many: the limit is 2."),
        (listed().replace("2 Wisp", "Wisp"), "A deck needs 20 cards, and this one has 19. Add 1."),
        (listed() + "Comet", "A deck needs 20 cards, and this one has 21. Remove 1."),
        (
            "Title\n\n" + listed().replace("Night Owl", "Nite Owl"),
            "Line 5: There is no card called 'Nite Owl'. The nearest is Night Owl.",
        ),
        (
            listed().replace("Ember Imp", "Amber Imp"),
            "Line 1: There is no card called 'Amber Imp'. The nearest is Ember Imp.",
        ),
        (
            listed("{}\n{}").replace("Ember Imp", "Ember Impp", 1),
            "Line 1: There is no card called 'Ember Impp'. The nearest is Ember Imp.",
        ),
        (
            listed().replace("2 Wisp", "-2 Wisp"),
            "Line 7: There is no card called '-2 Wisp'. The nearest is Wisp.",
        ),
        ("", "The deck list has no cards. Write one a line, as in: 2 Ember Imp"),
        ("Just a title", "The deck list has no cards. Write one a line, as in: 2 Ember Imp"),
        ("2 Wisp\n" * 1_500_000, "This is too large for a deck list: the limit is 64 kB."),
        (
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
            "This is not a text file, or it is damaged. Save it as plain text and try again.",
        ),
    ],
    ids=range(12),
)
def test_a_bad_list_is_refused_with_its_cause(text, message):
    assert refusal(text) == message


def test_a_huge_number_is_refused_in_a_short_message():
    assert len(refusal(listed() + "9" * 5000 + " Wisp")) < 120
    assert len(refusal(listed() + "9" * 150 + " Wisp")) < 120


@pytest.mark.parametrize("separator", [",", ";", "\t", " | "])
@pytest.mark.parametrize(
    ("header", "row", "footer"),
    [
        ("Count,Card,Cost", "2,{},3", "20,,30"),
        ("Cost,Card name,Qty", "1,{},2.0", ",Total,20.0"),
        (",Name,Number,Quantity", "0,{},1,2", ",Comet,1,"),
        ("Note,Copies,Card", '"good, and\ncheap",2,"{}"', "Note,Copies,Card"),
        ("Cost,How many,Card", "3,2,{}", "Saved on Monday,,"),
        ("#,Card", "2,{}", "0,Comet"),
        ("Card,Cost", "{0},1\n{0},1", ""),
    ],
)
def test_a_table_is_read_by_its_column_names(separator, header, row, footer):
    text = f"{header}\n{listed(row)}{footer}".replace(",", separator)
    assert read_deck_list(text, CARDS) == (None, DECK)


def test_a_markdown_table_reads_alike():
    text = f"```\n| Card | Cost | Count |\n|---|---|--:|\n{listed('| {} | 1 | 2 |')}```"
    assert read_deck_list(text, CARDS) == (None, DECK)


def test_a_fault_in_a_table_is_reported_with_its_line():
    text = "Note,Card,Count\n" + listed('"a\nb",{},2').replace("Wisp", "Whisp")
    assert refusal(text) == "Line 14: There is no card called 'Whisp'. The nearest is Wisp."


@pytest.mark.parametrize(
    "form", ["2.0 {}", "{},2.00", "2,0;{}", "2 {} (AB1) 17", "2x {} [AB1]", "2 [AB1] {}"]
)
def test_set_codes_and_empty_fractions_say_nothing(form):
    assert read_deck_list(listed(form), CARDS) == (None, DECK)


@pytest.mark.parametrize(
    "row",
    [
        *("Deck", "Main deck (20)", "Mainboard:", "12 Creatures", "Spell (8)", "== Spells =="),
        *("[Creatures]", "20 cards", "Total: 20 cards", "Total cards,20.0", "Creatures x12"),
    ],
)
def test_headings_and_totals_say_nothing(row):
    assert read_deck_list(f"{row}\n{listed()}{row}\n20,\nSideboard (0)\n", CARDS) == (None, DECK)


@pytest.mark.parametrize("title", ["Deck 2", "Spell deck", "1984", "Sideboard", "Bog (old)"])
def test_a_title_that_is_like_a_heading_is_kept(title):
    assert read_deck_list(f"{title}\n{listed()}", CARDS) == (title, DECK)


@pytest.mark.parametrize(
    "text",
    [
        f"{listed()}Sideboard:\n1 Comet",
        f"{listed()}// Sideboard\n1 Comet",
        f"{listed()}\nSB: 1 Comet",
        f"Count,Card,Board\n{listed('2,{},main')}1,Comet,sideboard",
    ],
    ids=range(4),
)
def test_a_sideboard_with_cards_is_refused(text):
    assert refusal(text).startswith("Line 12: Wizard Poker has no sideboard.")


def test_a_card_is_suggested_only_when_it_is_near():
    assert refusal(listed().replace("Wisp", "Lizard")) == (
        "Line 7: There is no card called 'Lizard'."
    )


@pytest.mark.parametrize(
    "form",
    [
        *("2 **{}**", "> 2 {}", "7. 2x {}", "1) {}\n2) {}", "2 {}s", "2x (3) {}", "2 {} (3 mana)"),
        *(
            "2 {} (AB1) 17 *F*",
            "2E+00,{}",
            "\uff12,{},3",
            "2,{},3",
            "{}\t3\t2",
            "3;{};2;cheap",
            '{},3,"a, b",2',
        ),
    ],
)
def test_markup_remarks_and_other_columns_say_nothing(form):
    assert read_deck_list(listed(form), CARDS) == (None, DECK)


@pytest.mark.parametrize(
    ("top", "form", "title"),
    [
        ("Anzahl;Karte", "2;{}", None),
        ("Moor;;\nKosten;Karte;Anzahl", "3;{};2", "Moor"),
        ("Qty  Card name", "2 {}", None),
        ("Name", "{}\n{}", None),
        ("Exported: 2031-04-05\n# Source: Sheets\nCount,Card", "2,{}", None),
        ('"Bog, ""again""",\nCount,Card', "2,{}", 'Bog, "again"'),
        ("Name,Bog\nCount,Card", "2,{}", "Bog"),
        ("Deck name,Bog", "2,{}", "Bog"),
        ("Cards, my best", "2 {}", "Cards, my best"),
        ("About\nName Bog\n\nDeck", "2 {} (AB1) 17", "Bog"),
        ("**Bog**", "- 2 {}", "Bog"),
        ("## Creatures (12)", "2 {}\n## Spells", None),
        ("# Creatures", "2 {}", "Creatures"),
    ],
)
def test_only_a_title_names_the_deck(top, form, title):
    assert read_deck_list(f"{top}\n{listed(form)}", CARDS) == (title, DECK)


def test_a_table_with_no_header_that_lacks_a_card_says_so():
    text = listed("2,{},3").replace("2,Wisp", "1,Wisp")
    assert refusal(text) == "A deck needs 20 cards, and this one has 19. Add 1."


def test_a_column_of_costs_is_never_taken_for_copies():
    text = "Card,Cost\n" + listed("{},2")
    assert refusal(text) == "A deck needs 20 cards, and this one has 10. Add 10."
