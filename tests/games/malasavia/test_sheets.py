import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.errors import Refusal, UnusableRecord
from bot.core.phrases import UserText
from bot.core.steps import MOST_CHOICES, PICKS_LENGTH
from bot.drawing.encoding import png
from bot.drawing.text import scene
from bot.games.malasavia import composer, dealer, narrator, rules, typist
from bot.games.malasavia.custom_sheet import LIMITS, MOST_BRANCHES, as_kept, read_file
from bot.games.malasavia.picture import painter
from bot.games.malasavia.sheet_format import SHEETS, written
from bot.games.malasavia.teaching.teacher import reasons
from bot.words import LANGUAGES, Words
from tests.games.malasavia.diagrams import LARGEST, SMALLEST, after, easy_game, fault, sheet, start

EXAMPLE = (Path(__file__).parents[3] / "docs/example-sheet.json").read_text("utf-8")
SIX = ["group 1"] * 6


def refusal(text):
    with pytest.raises(Refusal) as caught:
        as_kept(text.encode(errors="surrogatepass"))
    return [Words(language)(caught.value.phrase) for language in LANGUAGES]


def test_the_documented_example_is_read_in_full():
    assert written(read_file(EXAMPLE)) == json.loads(EXAMPLE)


@pytest.mark.parametrize(
    "text", ["\ufeff" + EXAMPLE, EXAMPLE.replace("\n", "\r\n"), EXAMPLE.upper()], ids=range(3)
)
def test_a_byte_order_mark_line_ends_and_letter_case_make_no_difference(text):
    assert read_file(as_kept(text.encode())) == read_file(EXAMPLE)


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"forest": "sss"}, "“forest”: this must be a list"),
        ({"forest": ["...", "ss"]}, "“forest”, entry 2: this row's length is 2"),
        ({"forest": ["." * 21, "s" * 21]}, "entry 1: a row must have 1 to 20 columns, not 21"),
        ({"forest": ["s"] * 13}, "1 to 12 entries, not 13"),
        ({"forest": ["..", "sx"]}, "entry 2: character 2 is “x”"),
        ({"forest": ["..", " s"]}, "entry 2: character 1 is “ ”"),
        ({"forest": [".", "s", ".", ".", "s"]}, "a4 is marked for sowing"),
        ({"forest": ["ss"]}, "“forest”: at least one cell"),
        ({"species": ["#", "#"]}, "“species”: the picture must have exactly one seed"),
        ({"species": ["+", "o"]}, "“species”: the cell above the seed"),
        ({"seeds": 11}, "“seeds”: the number must be a whole one from 1 to 10"),
        ({"seeds": True}, "“seeds”: the number"),
        ({"seeds": 2.5}, "“seeds”: the number"),
        ({"seeds": float("nan")}, "“seeds”: the number"),
        ({"groups": [1, "2"]}, "“groups”, entry 2: the number"),
        ({"groups": [5] * 8}, "could place 48 branches"),
        ({"boxes": ["up 1", "sideways 2"]}, "“boxes”, entry 2: “sideways 2” is not"),
        ({"boxes": ["up 6"]}, "“up 6” must have a number from 1 to 5"),
        ({"boxes": [3]}, "“boxes”, entry 1: this must be text"),
        ({"tables": {"group": SIX}}, "“tables”: the key “size” is missing"),
        ({"tables": {"group": SIX[1:], "size": SIX}}, "“group”: there must be exactly 6"),
        ({"tables": {"group": SIX, "size": SIX}}, "“size”, entry 1: this table holds only arrows"),
        ({"shapes": []}, "“shapes”: this must be a JSON object"),
        ({"shapes": {"stump": ["o"]}}, "“shapes”, “stump”: a shape needs"),
        ({"shapes": {"a\ud800": ["#", "o"]}}, "“a?”: a name must have"),
        ({"shapes": {"Elm": ["#", "o"], "elm": ["#", "o"]}}, "“elm” appears twice"),
        ({"missions": ["wide", "tall"]}, "“missions”, entry 2: “tall” is not"),
        ({"missions": ["wide", "WIDE"]}, "entry 2: “wide” appears twice"),
        ({"seed": 6}, "“seed” is not one of the keys"),
    ],
)
def test_a_fault_is_named_with_its_place(changes, named):
    english, spanish = refusal(json.dumps(sheet(**changes)))
    assert named in english
    assert spanish.startswith("Esta hoja no se puede usar")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("\ufeff\r\n", "is empty"),
        ('{\n"seeds": 6\n"groups": []}', "line 3, column 1"),
        ("[]", "JSON object"),
        ("[" * 60_000, "nested too deeply"),
        ('{"seeds": 1, "seeds": 2}', "“seeds” appears twice"),
        (EXAMPLE.replace('"seeds": 5', '"seeds": ' + "9" * 9000), "from 1 to 10"),
    ],
    ids=range(6),
)
def test_a_file_that_holds_no_sheet_is_refused_with_the_cause(text, named):
    assert named in refusal(text)[0]


ANY_JSON = st.recursive(
    st.none() | st.integers(-1, 12) | st.text(".so#+ up1", max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=5,
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(sorted(sheet())), ANY_JSON)
def test_any_value_under_any_key_is_refused_in_words_or_can_be_played(key, value):
    try:
        setup = dealer.deal({"sheet": json.dumps(sheet(**{key: value}))}, 2, Random(0))
    except Refusal as refused:
        assert key in Words("es")(refused.phrase)
    else:
        assert composer.compose(dealer.start(setup, 2), ()).choices


def test_a_shapes_name_is_a_users_text():
    state = start(shapes={"@everyone": ["#", "o"]})
    say = Words("en", escape=lambda text: f"<{text}>")
    assert "<@everyone>" in " ".join(say(each.cause) for each in reasons(state, "sow a1 grow a2"))


def test_only_our_sheet_for_that_many_players_sets_records():
    assert rules.verdict(start(2)).variant == "standard"
    assert rules.verdict(start(3)).variant is None
    assert rules.verdict(start(2, seeds=5)).variant is None


def test_a_match_on_our_earlier_sheet_keeps_it_and_still_sets_records():
    earlier = after(start(), "sow h3")
    dealt = dealer.start(dealer.deal({}, 2, Random(0)), 2)
    assert fault(rules.apply, dealt, "sow h3").code == "not-sowable"
    assert dealer.setup_of(earlier)["sheet"]["forest"][4:6] == [".......s..", "..s..s...s"]
    assert rules.verdict(earlier).variant == rules.verdict(dealt).variant == "standard"


@pytest.mark.parametrize("seats", SHEETS)
def test_a_deal_has_a_die_for_each_random_box(seats):
    assert len(dealer.deal({}, seats, Random(0))["dice"]) == (2 if seats == 2 else 4)


def test_a_record_may_have_a_sheet_too_large_to_attach():
    state = start(forest=["." * 26] * 19 + ["s" * 26], seeds=20, groups=[8])
    assert after(state, "sow z1").forest.trees[0].seed.name == "z1"


@pytest.mark.parametrize(
    "setup", [{}, {"sheet": sheet(), "dice": [7]}, {"sheet": sheet(seeds=-1), "dice": []}]
)
def test_a_broken_setup_makes_a_record_unusable(setup):
    with pytest.raises(UnusableRecord):
        dealer.start(setup, 2)


def test_the_limits_keep_every_move_within_a_panel():
    cells = ["t12"] * LIMITS.arrows + ["t12", "@t3"] * LIMITS.group_size
    assert len(",".join(["trade", str(LIMITS.boxes), *cells])) <= PICKS_LENGTH
    assert 2 * (MOST_BRANCHES - 1) + LIMITS.seeds <= MOST_CHOICES


@pytest.mark.parametrize("data", [LARGEST, SMALLEST], ids=["largest", "smallest"])
def test_an_extreme_sheet_can_be_played_typed_told_and_drawn(data):
    turns = easy_game(data, 4, seed=1)
    names, say = [UserText("W" * 32)] * 4, Words("es")
    state, move = max(turns, key=lambda turn: len(turn[1]))
    assert all(len(text) <= 100 for text in typist.suggest(state, move, "es"))
    last = rules.apply(*turns[-1])
    for shown in (turns[0][0], last):
        pages = narrator.position(shown, names)
        assert max(len(say(page)) for page in pages) < 1900
    assert len(png(painter.table(last, scene(names, say)))) <= 200_000
