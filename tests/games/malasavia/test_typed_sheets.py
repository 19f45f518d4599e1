import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageOps

from bot.core.errors import Refusal
from bot.drawing import paper
from bot.drawing.encoding import png
from bot.games.malasavia.custom_sheet import as_kept, read_file
from bot.games.malasavia.sheets import SHEETS
from bot.words import LANGUAGES, Words
from tests.games.malasavia.diagrams import LARGEST, SMALLEST, sheet

OURS = SHEETS.ours[2]
BLANKS = [blank.name for blanks in SHEETS.parts.values() for blank in blanks]
ODD_NAMES = sheet(shapes={name: ["#", "o"] for name in ("#", "ox", "a/b:", "árbol 🌳")})
EXTREMES = [as_kept(json.dumps(data).encode()) for data in (LARGEST, SMALLEST, ODD_NAMES)]
FOREST = ["....", ".s..", "ss.s"]


def read(name, typed):
    data = json.loads(SHEETS.revised(OURS, {name: typed}))
    return (data | data["tables"])[name]


@pytest.mark.parametrize("language", LANGUAGES)
def test_forms_that_are_sent_unchanged_give_the_same_sheet(language):
    for text in (*SHEETS.ours.values(), *EXTREMES):
        assert SHEETS.revised(OURS, SHEETS.typed(text, Words(language))) == text
        assert SHEETS.file.read(SHEETS.as_file(text)) == text


@pytest.mark.parametrize(
    "typed",
    [
        "….\n.S..\nSs.s",
        "…. \r\n. S. . \n\n Ss. S\u00a0\n",
        "——\n-s—\nss_s",
        "..../.s../ss.s",
        '```\n["....",\n “.s..”,\n "ss.s"]\n```',
        "⬜\ufe0f⬜⬜⬜\n⬜🌱⬜⬜\n🟫🟫⬜⬛",
        "⬛⬛⬛⬛\n⬛🟩⬛⬛\n🌰🌰⬛🌰",
    ],
)
def test_a_forest_is_read_as_a_phone_types_it(typed):
    assert read("forest", typed) == FOREST


@pytest.mark.parametrize(
    ("name", "typed", "expected"),
    [
        ("species", "➕#\ufe0f\u20e3+\n… \n.X.\n.0.", ["+#+", "...", ".#.", ".o."]),
        ("seeds", " Cinco. ", 5),
        ("group_slots", "0", 0),
        ("groups", "3, 1. 2 y 2", [1, 2, 2, 3]),
        ("groups", "", []),
        ("group", "Grupo de 1, 2 2 3 3 4", [f"group {size}" for size in (1, 2, 2, 3, 3, 4)]),
        ("boxes", "1. Group of 3\n2) 2 up arrows\nLeft2. ", ["group 3", "up 2", "left 2"]),
        ("boxes", "Tamaño al azar, una flecha a la derecha", ["random size", "right 1"]),
        ("boxes", "⬆\ufe0f⬆\ufe0f; ← 3; 🎲 grupo", ["up 2", "left 3", "random group"]),
        ("shapes", "CIPRES\n#\nO\nL\n##\nO.", {"cypress": ["#", "o"], "l": ["##", "o."]}),
        ("shapes", "Box\nX\nO\n\nOso\n#\n0", {"box": ["#", "o"], "oso": ["#", "o"]}),
        ("missions", "", []),
    ],
)
def test_a_field_is_read_in_either_language(name, typed, expected):
    assert read(name, typed) == expected


@pytest.mark.parametrize(
    ("name", "typed", "named"),
    [
        (
            "forest",
            "..\n...\nsss",
            "Forest, row 1 from the top: its length is 2",
        ),
        ("forest", "...\ns🐸s", "Forest, row 2 from the top: character 2 is “🐸”"),
        ("forest", " ", "Forest: there must be 1 to 12 rows, not 0"),
        ("species", "#\n#", "Species: the picture must have exactly one seed"),
        ("seeds", "1 0", "Seeds: there must be one whole number from 1 to 10"),
        ("groups", "1 2.5", "Starting groups, entry 2: there must be one whole number from 1 to 5"),
        ("groups", "1 -2", "Starting groups, entry 2"),
        ("boxes", "up 1\ngroup 3 group 2", "Boxes, entry 2: I cannot read “group 3 group 2”"),
        ("boxes", "up left 2", "Boxes, entry 1: I cannot read"),
        ("boxes", "up", "Boxes, entry 1: I cannot read"),
        ("boxes", "up 6", "Boxes, entry 1: there must be one whole number from 1 to 5"),
        ("group", "1 2 3", "Random group: there must be exactly 6"),
        ("size", "up 1\ngroup 2", "Random arrows, entry 2: this table holds only arrows"),
        ("shapes", "Elm\n#q\n.o", "Shapes, “elm”, row 1 from the top: character 2 is “q”"),
        ("shapes", "#\no", "Shapes: write each shape's name"),
        ("shapes", "Roble\n###\n # \n.o.", "Shapes, “Oak”, row 2 from the top: its length is 1"),
        ("shapes", "Elm\n#\no\nelm:\n#\no", "Shapes: “elm” appears twice"),
    ],
)
def test_a_fault_is_named_with_its_place_in_the_form(name, typed, named):
    with pytest.raises(Refusal) as caught:
        read(name, typed)
    assert Words("en")(caught.value.phrase).startswith(named)
    assert "malasavia" not in Words("es")(caught.value.phrase)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(BLANKS), st.text("so#+.…:/\n up12²٣↑🎲-", max_size=12) | st.text(max_size=5))
def test_any_text_is_refused_in_words_or_gives_a_sheet_that_a_file_could_hold(name, typed):
    try:
        revised = SHEETS.revised(OURS, {name: typed})
    except Refusal as refused:
        assert Words("es")(refused.phrase).startswith(Words("es")(f"malasavia-blank-{name}"))
    else:
        assert read_file(revised).seeds


@pytest.mark.parametrize("text", [OURS, *EXTREMES[:2]], ids=["ours", "largest", "smallest"])
def test_a_sheet_is_drawn_and_is_printed_within_the_margins_of_one_page(text):
    say = Words("es")
    assert len(png(SHEETS.picture(text, say))) < 250_000
    page = SHEETS.page(text, say)
    left, top, right, bottom = ImageOps.invert(page).getbbox()
    assert min(left, top, page.width - right, page.height - bottom) >= 90
    file = paper.pdf(page)
    assert file.count(b"/MediaBox [ 0 0 595.") == 1
    assert len(file) < 100_000
