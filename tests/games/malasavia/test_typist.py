from random import Random

import pytest

from bot.core.position import Position
from bot.core.typed import Reading
from bot.games.malasavia import rules, typist
from bot.games.registry import GAMES
from bot.words import Words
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
        ("canjeo la mejora 1", "trade 1"),
        ("spend a seed on box 9", "trade 9"),
        ("put 2 on a3 and a4", "grow a3 a4"),
        ("coloco 2 en a3 y a4", "grow a3 a4"),
        ("pongo a3 e a4", "grow a3 a4"),
        ("pongo dos ramas en a3 e a4", "grow a3 a4"),
        ("hago crecer a3 e a4", "grow a3 a4"),
        ("planto una rama en a3", "grow a3"),
        ("plant e1", "sow e1"),
        ("🌰 a3", "sow a3"),
        ("sow on e1 🌳", "sow e1"),
        ("pon una semilla en e1", "sow e1"),
        ("sow e1 grow a3 and grow e2, done", "sow e1 grow a3 e2"),
        ("trade 6 extend d5 and put a3", "trade 6 extend d5 grow a3"),
        ("c3 on tree d1", "grow c3@d1"),
    ],
)
def test_a_move_may_be_typed_loosely_in_either_language(typed, move):
    assert typist.read(STATE, typed) == Reading(move)


def test_cells_alone_use_the_arrows_that_are_due():
    assert typist.read(after(table(". .\n. ."), "trade 9"), "d5 d6") == Reading("extend d5 d6")


def test_arrows_may_be_typed_in_any_order():
    assert typist.read(after(table(". .\n. ."), "trade 9"), "d6 d5") == Reading("extend d5 d6")


@pytest.mark.parametrize(
    "typed",
    ["sow a1 a2 a3", "a1 a2 a3", "sow a1 grow a3-a2", "grow 2 branches on a2 & a3; sow a1"],
)
def test_keywords_may_be_left_out_and_parts_may_come_in_any_order(typed):
    assert typist.read(table(". .\n. .\n. ."), typed).move == "sow a1 grow a2 a3"


@pytest.mark.parametrize("typed", ["put 2 on g3 and i3", "coloco 2 en g3 y i3"])
def test_a_count_of_branches_costs_no_seed_where_its_box_is_free(typed):
    game = GAMES["malasavia"]
    start = Position.start(game, game.dealer.deal({}, 2, Random(1)), 2)
    position = start.through(["sow h1 grow h2 h3", "sow a1", "sow b1"])[-1]
    assert typist.read(position.view, typed).move == "grow g3 i3"


def test_passing_ends_a_turn_after_a_roll():
    state = after(table(". .\n. ."), "trade 4")
    assert typist.read(state, "paso") == Reading("done")


@pytest.mark.parametrize(
    ("typed", "likeliest", "why"),
    [
        ("9", "trade 9", "not sure"),
        ("2 a3 a4", "grow a3 a4", "more than one"),
        ("take 2 on a3 and a4", "trade 2 grow a3 a4", "not sure"),
        ("take 2 branches a3 a4", "trade 2 grow a3 a4", "not sure"),
        ("put 3 on a3 and a4", "grow a3 a4", "more than one"),
        ("sow e1 and e2", "sow e1 grow e2", "not sure"),
        ("trade 6 d5 a3", "trade 6 extend d5 grow a3", "not sure"),
        ("put e1", "sow e1", "not sure"),
        ("coloco 1 en a3", "grow a3", "more than one"),
        ("plant a3", "sow a3", "more than one"),
        ("no canjeo 9", "trade 9", "“no”"),
        ("Inés puso una rama en a4 y a3", "grow a3 a4", "“Inés”"),
        ("grow a3. Then I claimed something else", "grow a3", "“claimed”"),
        ("poner c3", "grow c3@b1", "joins the tree at b1"),
        ("grow c4 c3", "grow c3@b1 c4", "could take c"),
    ],
)
def test_a_guess_is_never_played_at_once(typed, likeliest, why):
    found = typist.read(STATE, typed)
    assert found.move == likeliest
    assert why in Words("en")(found.doubt)


def test_a_dash_that_could_span_a_cell_or_skip_it_is_questioned():
    state = table(". . .\na a a\n. A .", species=["###", "###", "#o#"], groups=[2, 3])
    assert typist.read(state, "a3-c3").doubt.key == "typed-several"


@pytest.mark.parametrize(
    ("typed", "language", "cause"),
    [
        ("sow e1 trade 1", "en", "one seed at most"),
        ("sow e1 sow a1", "en", "one seed at most"),
        ("Swo e1", "en", "I did not understand “Swo”"),
        ("sow e1 grow", "en", "“grow” needs a cell"),
        ("Canjeó", "es", "Después de «Canjeó» falta el número"),
        ("planto una semilla", "es", "Después de «planto» falta una celda"),
        ("grow c3@", "en", "“c3@”"),
        ("please", "en", "A move looks like"),
        ("e1", "en", "e1 is not connected"),
        ("paso", "es", "No puedes pasar. `listo`"),
        ("ampliar a3", "es", "celdas del dibujo de la especie"),
        ("canjear 6 ampliar a1", "es", "celdas del dibujo de la especie"),
    ],
)
def test_a_refusal_names_its_cause_in_the_words_that_were_typed(typed, language, cause):
    assert cause in Words(language)(fault(typist.read, STATE, typed).phrase("malasavia"))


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
