from random import Random

import pytest

from bot.core.errors import IllegalMove
from bot.core.typed import Reading
from bot.games.hutan import rules
from bot.games.hutan.typist import read, suggest
from bot.words import LANGUAGES, Words
from tests.games.hutan.diagrams import CRAMPED, FULL, fault, table

STATE = table(
    """
    ~ R r y . .
    . . . . b .
    """,
    "RY YR WG RYB * GG RR",
    seats=4,
    mover=1,
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1 red b5 yellow c5", "1 red b5 yellow c5"),
        ("  1 RED B5,Yellow c5.", "1 red b5 yellow c5"),
        ("carta 1: roja en b5 y amarillo en c5", "1 red b5 yellow c5"),
        ("Pangolín gray c5", "pangolin grey c5"),
        ("1 b5 c5", "1 red b5 yellow c5"),
        ("2 b5 c5", "2 yellow b5 red c5"),
        ("1 d6 c6", "1 yellow d6 red c6"),
        ("5 e5", "5 blue e5"),
        ("7 red b5 c5", "7 red b5 red c5"),
        ("c6 d6", "1 red c6 yellow d6"),
        ("b5 c5 d5", "4 red b5 yellow c5 blue d5"),
        ("5 c6 orangután c6 d6 azul c5", "5 red c6 animal c6 yellow d6 blue c5"),
    ],
)
def test_a_short_form_is_played_at_once(typed, meant):
    assert read(STATE, typed) == Reading(meant)


@pytest.mark.parametrize(
    ("typed", "likeliest", "why"),
    [
        ("put 2 on b5 and c5", "2 yellow b5 red c5", "more than one"),
        ("planto 2 rojas en b5 y c5", "7 red b5 red c5", "more than one"),
        ("1 red on b5 and 1 yellow on c5", "1 red b5 yellow c5", "not sure"),
        ("card 7, 2 reds on b5 c5", "7 red b5 red c5", "not sure"),
        ("white on b5 and c5", "3 white b5 grey c5", "not sure"),
        ("4 b5-d5", "4 red b5 yellow c5 blue d5", "not sure"),
        ("4 e5 d5 c5", "4 blue e5 red d5 yellow c5", "more than one"),
        ("red c5", "5 red c5", "more than one"),
        ("1 b5 c5 ❤️", "1 red b5 yellow c5", "more than one"),
        ("1 b5-yellow c5", "1 red b5 yellow c5", "more than one"),
        ("1 b5 or c5", "1 red b5 yellow c5", "“or”"),
        ("Quizá tomo 1 b5 c5", "1 red b5 yellow c5", "“Quizá”"),
        ("Bea 2 took card 1 and planted red on b5, yellow on c5.", "1 red b5 yellow c5", "“Bea”"),
        ("took card 5, red c6. Bring the ape", "5 red c6", "“Bring” and “ape”"),
        ("5 c6 animal c6 c5 d6", "5 red c6 animal c6 yellow d6", "spread on c5"),
    ],
)
def test_a_guess_is_never_played_at_once(typed, likeliest, why):
    found = read(STATE, typed)
    assert found.move == likeliest
    assert why in Words("en")(found.doubt)


@pytest.mark.parametrize(
    ("typed", "code", "named"),
    [
        ("", "bad-notation", "`2 "),
        ("1 b5 z9", "bad-notation", "z9"),
        ("1 Pink a6 a5", "unknown-words", "Pink"),
        ("1 rojo Azul b5", "bad-notation", "Azul"),
        ("card 1, card 2, b5 c5", "two-cards", "2"),
        ("pangolin card 5 red c5", "two-cards", "5"),
        ("red b5 yellow c5 spread blue d5", "spread-without-animal", "animal"),
        ("1 a6 red a5 yellow", "lake", "a6"),
        ("1 b5 red", "bad-notation", "a1"),
        ("5 c6 animal", "bad-notation", "a1"),
        ("9 b5 c5", "card-unavailable", "9"),
        ("1 b5", "wrong-flowers", ","),
        ("blue b5 blue c5", "no-such-card", "."),
        ("1 a6 a5", "lake", "a6"),
        ("a6 a5", "lake", "a6"),
        ("1 b6 b5", "occupied", "b6"),
        ("3 c6 c5", "colour-mismatch", "c6"),
        ("1 d6 b5", "not-connected", "b5"),
        ("a1 b1", "not-touching", "a1"),
        ("1 d6 d5 animal d6", "not-a-habitat", "d6"),
        ("5 c6 animal c6 f1", "spread-not-adjacent", "f1"),
        ("5 c6 animal c6" + " c5" * 90, "same-cell", "c5"),
    ],
)
def test_an_illegal_short_form_names_the_real_rule_and_the_cell(typed, code, named):
    found = fault(read, STATE, typed)
    assert found.code == code
    assert all(named in Words(language)(found.phrase("hutan")) for language in LANGUAGES)


@pytest.mark.parametrize(
    "typed",
    [
        *("1. b5 c5", "1 b5-c5", "#1 – b5/c5!", "1b5c5", "1 b 5 c 5", "1️⃣ b5\u200b c5 👍🏽"),
        *("1 b5 red c5 yellow", "1 c5 yellow b5 red", "1 b5 (red), c5 (yellow)", "b5 c5 card 1"),
        *(
            "1 yellow red c5 b5",
            "1 c5 b5 amarillo rojo",
            "1 ⭐ c5 ❤️ b5",
            "1 b5 c5 <3",
            "1 b5 c5 ⭐",
        ),
        "I'll take card 1 and plant 2 flowers on b5 & c5, please",
        "¡Tomo la carta 1 y pongo las flores en b5 y c5!",
    ],
)
def test_one_move_can_be_typed_in_many_ways(typed):
    meant = rules.apply(STATE, "1 red b5 yellow c5").forests
    assert rules.apply(STATE, read(STATE, typed).move).forests == meant


@pytest.mark.parametrize(
    "typed",
    [
        "5 c6 🦧 c6, c5 blue",
        "animal c6, card 5 red c6, spread blue c5",
        "5 c6 spread blue c5 animal c6",
    ],
)
def test_the_animal_and_its_spread_may_come_in_any_order(typed):
    assert read(STATE, typed) == Reading("5 red c6 animal c6 blue c5")


def test_short_forms_work_when_no_card_fits():
    state = table(CRAMPED, "YB RR WG")
    assert read(state, "1 b6") == Reading("1 red b6")
    assert fault(read, state, "1 c6 d6").code == "occupied"
    assert read(table(FULL), "2") == Reading("2")
    assert suggest(table(FULL), "", "en") == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("typed", "language"),
    [
        ("3", "en"),
        ("1 y", "en"),
        ("1 yellow d", "en"),
        ("4 blue e5 r", "en"),
        ("4 amarillo d6 ", "es"),
        ("5 red c6 an", "en"),
        ("5 red c6 animal c6 bl", "en"),
        ("5 rojo c6 animal c6 azul c5 ", "es"),
        ("pangolín ro", "es"),
    ],
)
def test_suggestions_continue_the_full_form(typed, language):
    found = suggest(STATE, typed, language)
    assert found
    assert all(f"{text} ".startswith(typed) for text in found)


def test_suggestions_fill_in_a_short_form():
    assert suggest(STATE, "2 b5 c5", "es") == ["2 amarillo b5 rojo c5", "2 rojo b5 amarillo c5"]


def test_the_first_suggestions_show_every_card_at_its_best():
    found = suggest(STATE, "", "en")
    assert found[0] == "1 red c6 yellow d6 animal c6"
    assert {text.split()[0] for text in found} == {*"1234567", "pangolin"}


@pytest.mark.parametrize("typed", ["9", "1 a6", "1 blue", "hello", "1 b5 c5 d5"])
def test_nothing_is_suggested_where_no_legal_move_follows(typed):
    assert suggest(STATE, typed, "en") == []


def test_any_jumble_of_words_is_read_as_a_legal_move_or_turned_down():
    rng = Random(1)
    words = f"1 3 5 0 pangolin red azul animal c6 c6 d6 c5 b5 a6 g7 y , ² İ @ {10**30}".split()
    legal = 0
    for _ in range(400):
        typed = " ".join(rng.choices(words, k=rng.randrange(6)))
        try:
            move = read(STATE, typed).move
        except IllegalMove as refused:
            assert " " in Words("es")(refused.phrase("hutan"))
        else:
            legal += len(rules.apply(STATE, move).turns)
    assert legal > 0
