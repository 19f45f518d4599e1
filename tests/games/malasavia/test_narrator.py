from bot.core.phrases import UserText
from bot.games.malasavia import narrator, rules
from bot.words import Words
from tests.games.malasavia.diagrams import EXAMPLE, after, start

NAMES = [UserText("Ana"), UserText("Luis")]
STATE = rules.view(after(start(), *EXAMPLE))
english, spanish = Words("en"), Words("es")


def test_a_random_trade_is_told_with_its_roll_and_result():
    told = narrator.played(STATE, 5, NAMES[0])
    assert english(told) == (
        "Ana took box 9 (random arrows), rolled 🎲 3 for **2 up arrows**; "
        "they move again to finish the turn."
    )
    assert "🎲 3 (**2 flechas arriba**)" in spanish(told)


def test_a_turn_that_ends_with_nothing_more_is_told_too():
    told = narrator.played(after(start(), "trade 4", "done"), 1, NAMES[0])
    assert english(told) == "Ana ended the turn without growing."


def test_the_position_in_words_has_what_a_move_depends_on():
    text = "\n".join(map(english, narrator.position(STATE, NAMES)))
    for fact in (
        "To move: Ana.",
        "Cells free for sowing: a1, b1, c1, c2, e1,",
        "**Luis**. Score: 3. Seeds: 4. Group sizes: 2 and 2. Free slots: 3.",
        "Lit branches: c3, d5 and e3. Shapes and missions: Gambler.",
        "- Tree at h3, with branches on h4, h5, g5 and f5.",
        "the seed is d1: a3, b3, c3, c4, d2, d3, d4, e3 and e4.",
        "Boxes still free: 2 (group of 2),",
        "**Cypress**: with the seed at a1, branches on a2, a3, a4 and a5",
    ):
        assert fact in text
    assert "**Gambler**" not in text


def test_a_shared_win_is_explained():
    tied = after(start(seeds=1, groups=[]), "sow a1", "sow b1")
    assert ["Ana and Luis have" in english(line) for line in narrator.outcome(tied, NAMES)] == [
        True
    ]
