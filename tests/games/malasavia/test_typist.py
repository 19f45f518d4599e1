import pytest

from bot.games.malasavia import rules, typist
from tests.games.malasavia.diagrams import after, fault, table

STATE = rules.view(
    table("""
        . . . . . .
        . . . . . .
        . a . b . .
        . a . b . x
        . A . B . X
    """)
)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Sow E1, grow E2, A3.", "sow e1 grow e2 a3"),
        ("siembro en e1 y poner ramas e2", "sow e1 grow e2"),
        ("CANJEA casilla 6; amplía d5", "trade 6 extend d5"),
        ("a3, a4", "grow a3 a4"),
        ("c3 @ d1", "grow c3@d1"),
        ("`canjear 9`", "trade 9"),
        ("canjear la casilla 9", "trade 9"),
        ("trade a seed for box #9", "trade 9"),
        ("9", "trade 9"),
        ("sow on e1 🌳", "sow e1"),
        ("pon una semilla en e1", "sow e1"),
        ("sow e1 grow a3 and grow e2, done", "sow e1 grow a3 e2"),
        ("trade 6 d5 a3", "trade 6 extend d5 grow a3"),
        ("c3 on tree d1", "grow c3@d1"),
    ],
)
def test_a_move_may_be_typed_loosely_in_either_language(typed, move):
    assert typist.read(STATE, typed) == move


def test_cells_alone_use_the_arrows_that_are_due():
    assert typist.read(after(table(". .\n. ."), "trade 9"), "d5 d6") == "extend d5 d6"


def test_arrows_may_be_typed_in_any_order():
    assert typist.read(after(table(". .\n. ."), "trade 9"), "d6 d5") == "extend d5 d6"


@pytest.mark.parametrize(
    "typed",
    ["sow a1 a2 a3", "a1 a2 a3", "sow a1 grow a3-a2", "grow 2 branches on a2 & a3; sow a1"],
)
def test_keywords_may_be_left_out_and_parts_may_come_in_any_order(typed):
    assert typist.read(table(". .\n. .\n. ."), typed) == "sow a1 grow a2 a3"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("sow e1 trade 1", "two-seeds"),
        ("sow e1 sow a1", "two-seeds"),
        ("sow e1 or a1", "bad-notation"),
        ("swo e1 and grew a3", "bad-notation"),
        ("no canjeo 9", "bad-notation"),
        ("sow e1 grow", "bad-notation"),
        ("grow c4 c3", "ambiguous-tree"),
        ("e1", "not-connected"),
    ],
)
def test_nothing_is_guessed(typed, code):
    assert fault(typist.read, STATE, typed).code == code


def test_a_dash_that_could_span_a_cell_or_skip_it_is_questioned():
    state = table(". . .\na a a\n. A .", species=["###", "###", "#o#"], groups=[2, 3])
    assert fault(typist.read, state, "a3-c3").facts == {
        "moves": ("`grow a3 c3`", "`grow a3 b3 c3`")
    }


def test_a_typed_move_is_held_to_the_rules():
    assert fault(typist.read, STATE, "poner c3").code == "ambiguous-tree"
    assert fault(typist.read, STATE, "listo").code == "turn-not-open"


@pytest.mark.parametrize(
    ("typed", "language", "first"),
    [
        ("", "en", ["sow a1", "trade 1", "grow a3"]),
        ("", "es", ["sembrar a1", "canjear 1", "poner a3"]),
        ("tr", "en", ["trade 1", "trade 2"]),
        ("sow e", "en", ["sow e1", "sow e2", "sow e3"]),
        ("grow c3", "en", ["grow c3@b1", "grow c3@d1"]),
        ("poner ramas c3@d", "es", ["poner c3@d1"]),
        ("Canjear 6, amp", "es", ["canjear 6 ampliar c5", "canjear 6 ampliar d5"]),
        ("sow on e1 e", "en", ["sow e1 grow e2"]),
        ("grow e2, sow e1", "es", ["sembrar e1 poner e2"]),
        ("a3 ", "en", ["grow a3", "grow a3 a4"]),
    ],
)
def test_suggestions_continue_the_text_in_the_users_language(typed, language, first):
    assert typist.suggest(STATE, typed, language)[: len(first)] == first


@pytest.mark.parametrize("typed", ["sow b1 ", "grow f3", "plant", "grow a3 a4 b4 "])
def test_nothing_is_suggested_for_text_that_no_move_continues(typed):
    assert typist.suggest(STATE, typed, "en") == []
