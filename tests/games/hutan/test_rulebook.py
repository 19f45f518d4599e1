"""Hutan's rulings say what the engine does."""

import re
from collections import Counter

import pytest

from bot.games.hutan import rules
from bot.games.hutan.components import ANIMALS, DECK, SCENARIOS, Colour
from bot.games.hutan.ecosystems import ECOSYSTEMS, EDGE
from bot.games.hutan.scoring import STARS, STARS_WITH_ECOSYSTEMS
from bot.games.hutan.teaching.rulebook import chapters
from bot.words import LANGUAGES, Words
from tests.games.hutan.diagrams import fault, forest, table

each_language = pytest.mark.parametrize("language", LANGUAGES)
# One yellow flower short of a habitat on e5 and f5, and one blue short of another on e4 and f4.
TWO_HOMES = "~ . . . . .\n. . . . Y y\n. . . . B b"


def texts(language="en", state=None):
    return {r.name: Words(language)(r.text) for c in chapters(state) for r in c.rulings}


def figures(text):
    return [int(figure) for figure in re.findall(r"\d+", text.replace("3×3", ""))]


def test_both_languages_give_the_same_figures():
    english, spanish = ({k: figures(v) for k, v in texts(each).items()} for each in LANGUAGES)
    assert english == spanish


def test_the_figures_are_the_engines():
    said, cards = texts(), Counter(DECK)
    assert figures(said["stars"]) == [*STARS, *STARS_WITH_ECOSYSTEMS]
    assert figures(said["scenarios"]) == [SCENARIOS["A"].target, SCENARIOS["N"].target]
    assert figures(said["deck"]) == [cards.total(), cards["*"], cards["RR"], cards["RYB"]]
    assert figures(said["terms"]) == [len(EDGE)]
    supplies = [table(market="RR " * (2 * n - 1), seats=n).supply[Colour.RED] for n in (3, 2)]
    assert figures(said["supply"]) == supplies
    assert all(f"{colour}: {animal}" in said["species"] for colour, animal in ANIMALS.items())


@pytest.mark.parametrize(
    ("card", "diagram", "figure"),
    [
        *((n, f"~ {c} {c} . . .", 0) for n, c in enumerate("rybgw", 1)),
        *((n, f"~ {c} . . . .", 0) for n, c in enumerate("RYBGW", 6)),
        (11, "~ R . . . .", 0),
        (12, "~ R! R . . .", 0),
        (12, "~ B! B . . .", 1),
        (13, "~ R! R . . .", 1),
        (14, "~ . . . . .\n. R! R . . .\n. R R . . .", 2),
        (14, "~ . . . . .\n. Y! Y . . .\n. Y Y . . .", 3),
        (15, "~ R R! . . .", 0),
        (16, "~ R Y B . .", 0),
        (17, "~ . . . . .\n. R . . . .", 0),
        (18, "~ R! R . . .", 0),
        (18, "~ G! G . . .", 1),
        (19, "~ R! R . . .\n. . Y . . .", 0),
        (19, "~ W! W . . .\n. . Y . . .", 1),
        (20, "~ R! R . . .", 0),
        (21, "~ R! R . . .", 0),
        (22, "~ r r . . .", 0),
        (23, "~ Y Y! . . .\nB B B . . .\nB B B . . .", 0),
        (24, "~ R R! Y Y Y", 0),
    ],
)
def test_an_ecosystems_figure_is_what_one_case_of_it_scores(card, diagram, figure):
    assert figures(texts()[f"ecosystem-{card}"])[figure] == ECOSYSTEMS[card](forest(diagram))


@each_language
def test_every_ecosystem_has_its_own_ruling(language):
    assert len({texts(language)[f"ecosystem-{card}"] for card in ECOSYSTEMS}) == 24


def test_a_ruling_speaks_of_the_match():
    said = texts(state=table(family=True, ecosystems=(1, 2, 3, 4, 5)))
    assert "is in this match" in said["ecosystem-5"]
    assert "is not in this match" in said["ecosystem-6"]
    assert "family match" in said["partial-spread"]
    assert "family match" not in texts()["partial-spread"]


def test_of_two_habitats_only_one_gets_its_animal():
    after = rules.apply(table(TWO_HOMES, "YB * *"), "1 yellow f5 blue f4 animal f5")
    assert fault(rules.apply, after, "2 red f6 animal f4").code == "not-a-habitat"


def test_a_spread_may_be_partial_and_brings_no_animal_later():
    after = rules.apply(table(TWO_HOMES, "* * *"), "1 yellow f5 animal f5 blue f4")
    assert rules.verdict(after).breakdown[0] == {
        "trees": 6,
        "animals": 3,
        "complete": 4,
        "failed": 0,
        "ecosystems": {},
    }
    assert fault(rules.apply, after, "2 red f6 animal f4").code == "not-a-habitat"


@each_language
def test_the_first_page_credits_the_designers(language):
    page = "".join(map(Words(language), chapters(None)[0].paragraphs))
    assert "Asger Harding Granerud" in page
    assert "Daniel Skjold Pedersen" in page
