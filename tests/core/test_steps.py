from random import Random

import pytest

from bot.core.phrases import Phrase
from bot.core.steps import Choice, Step, any_move, follow

# The choices after each sequence of picks, and whether those picks make a move.
TREE = {
    "": ("ab", False),
    "a": ("c", False),
    "ac": ("de", False),
    "acd": ("", True),
    "ace": ("", True),
    "b": ("f", True),
    "bf": ("", True),
}


class Composer:
    def compose(self, state, picks):
        made, words = "".join(picks), Phrase("verbatim", text="")
        ids, finished = TREE[made]
        return Step(words, tuple(Choice(each, words) for each in ids), made if finished else None)


@pytest.mark.parametrize(
    ("picks", "reached", "back"),
    [("", "", None), ("a", "ac", ()), ("ac", "ac", ()), ("acd", "acd", ("a", "c"))],
)
def test_a_step_with_one_answer_is_skipped_both_ways(picks, reached, back):
    draft = follow(Composer(), None, tuple(picks))
    assert (draft.picks, draft.back) == (tuple(reached), back)


def test_a_lone_optional_choice_is_not_made_for_the_player():
    assert follow(Composer(), None, ("b",)).step.move == "b"


@pytest.mark.parametrize("picks", ["x", "ad", "acdd"])
def test_a_pick_that_was_never_offered_leads_nowhere(picks):
    assert follow(Composer(), None, tuple(picks)) is None


def test_random_picks_can_make_every_move():
    rng = Random(1)
    assert {any_move(Composer(), None, rng) for _ in range(50)} == {"acd", "ace", "b", "bf"}
