"""The lessons: a position each, a test of the move, and some answers. `diagrams` has the key."""

from collections.abc import Callable
from functools import cache, partial

from bot.core.phrases import Phrase
from bot.core.teaching import Feedback, Lesson
from bot.games.hutan import rules
from bot.games.hutan.state import State, Turn
from bot.games.hutan.teaching import judges
from bot.games.hutan.teaching.diagrams import position

_BEGUN = """
    ~ . . . . .
    . b b . . .
    . b . . . .
"""
_TWO_COLOURS = """
    ~ . . r . .
    . . . y . .
"""
_NEARLY_A_HABITAT = """
    ~ . . Y Y y
"""
_ROOM_TO_SPREAD = """
    ~ R r w w .
    . b . . . .
    . b b . . .
"""
_NEEDS_WHITE = """
    ~ r r . . .
    . w w . . .
    . w . . . .
"""


@cache
def lessons() -> tuple[Lesson[State], ...]:
    return (
        _lesson(
            "plant",
            position("~ r r . . .", "YY BB WW", in_round=3),
            judges.plant,
            answer="1 yellow b5 yellow c5",
            other_answer="2 blue d6 blue e6",
            mistake="1 yellow c5 yellow d5",
        ),
        _lesson(
            "fill",
            position(_BEGUN, "RR BY WG", in_round=3),
            judges.fill,
            answer="2 blue c4 yellow d4",
            other_answer="2 blue c4 yellow c3",
            mistake="1 red c4 red d4",
        ),
        _lesson(
            "trees",
            position("~ r r y y y", "RR YY BW", in_round=4),
            judges.trees,
            answer="2 yellow d6 yellow e6",
            other_answer="2 yellow e6 yellow f6",
            mistake="3 blue b5 white a5",
        ),
        _lesson(
            "mixed",
            position(_TWO_COLOURS, "RY RB YW", in_round=2),
            judges.mixed,
            answer="2 red e6 blue e5",
            other_answer="3 yellow d4 white e4",
            mistake="1 red e6 yellow f6",
        ),
        _lesson(
            "unfinished",
            position("~ R R Y Y Y", "RBW GG BW", in_round=18),
            judges.unfinished,
            answer="2 grey e5 grey f5",
            other_answer="2 grey d5 grey d4",
            mistake="1 red c5 blue d5 white e5",
        ),
        _lesson(
            "animal",
            position(_NEARLY_A_HABITAT, "BB * RW", in_round=5),
            judges.animal,
            answer="2 yellow f6 animal f6",
            other_answer="2 yellow f6 animal f6 blue f5",
            mistake="2 yellow f6",
        ),
        _lesson(
            "spread",
            position(_ROOM_TO_SPREAD, "* YY GG", in_round=6),
            judges.spread,
            answer="1 red c6 animal c6 blue c5 white d6",
            other_answer="1 red c6 animal c6 white d6",
            mistake="1 red c6 animal c6",
        ),
        _lesson(
            "pangolin",
            # The pangolin lies in the market only once the leader has moved.
            rules.apply(position(_NEEDS_WHITE, "RR YB GG", seats=2, in_round=3), "1 red b6 red c6"),
            judges.pangolin,
            answer="pangolin white c4",
            mistake="3 grey d5 grey d4",
        ),
        _lesson(
            "opening",
            position("", "RYB WW YG"),
            judges.opening,
            answer="2 white b6 white c6",
            other_answer="2 white e5 white f5",
            mistake="1 red c5 yellow d5 blue d6",
        ),
    )


def _lesson(
    name: str,
    state: State,
    test: Callable[[Turn], Feedback],
    *,
    answer: str,
    mistake: str,
    other_answer: str | None = None,
) -> Lesson[State]:
    return Lesson(
        name=name,
        title=Phrase(f"hutan-lesson-{name}"),
        task=Phrase(f"hutan-lesson-{name}-task"),
        state=state,
        seats=state.seats,
        judge=partial(judges.judge, test),
        answer=answer,
        mistake=mistake,
        other_answer=other_answer,
    )
