"""The lessons: a position each, a test of the move, and an answer. `diagrams` has the key."""

from collections.abc import Callable
from functools import cache, partial

from bot.core.teaching import Feedback, Lesson
from bot.games.hutan import rules
from bot.games.hutan.state import State, Turn
from bot.games.hutan.teaching import judges
from bot.games.hutan.teaching.diagrams import position

# Each cell that is offered for the first flower has a partner in its own area.
_BOTTOM_ROW = """
    ~ . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    ~ . . . ~ .
    r r . w w w
"""
# Two trees make no perfect habitat here, since animals are still to be taught.
_FLOWER_BED = """
    ~ . . y y y
"""
_TWO_COLOURS = """
    ~ . . r . .
    . . . y . .
"""
_BEGUN = """
    ~ . . . . .
    . b b . . .
    . b . . . .
"""
# The tiger has no room to spread, since that is the next lesson.
_NEARLY_A_HABITAT = """
    ~ . . Y Y y
    . . . . G G!
"""
# Either animal can come, and its spread can waste the other's habitat.
_ROOM_TO_SPREAD = """
    ~ R r w W W
    . b . . . .
    . b b y . .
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
            position(_BOTTOM_ROW, "YY BB GG", in_round=3),
            judges.plant,
            "1 yellow b2 yellow b3",
        ),
        _lesson(
            "trees",
            position(_FLOWER_BED, "RR YY BB", in_round=3),
            judges.trees,
            "2 yellow d6 yellow e6",
        ),
        _lesson(
            "mixed",
            position(_TWO_COLOURS, "RY RB YW", in_round=2),
            judges.mixed,
            "2 red e6 blue e5",
        ),
        _lesson(
            "fill", position(_BEGUN, "RR BY WG", in_round=3), judges.fill, "2 blue c4 yellow d4"
        ),
        _lesson(
            "unfinished",
            position("~ R r y Y y", "GBW GG BW", in_round=18),
            judges.unfinished,
            "2 grey e5 grey f5",
        ),
        _lesson(
            "animal",
            position(_NEARLY_A_HABITAT, "BB * RW", in_round=5),
            judges.animal,
            "2 yellow f6 animal f6",
        ),
        _lesson(
            "spread",
            position(_ROOM_TO_SPREAD, "* YY GG", in_round=6),
            judges.spread,
            "1 red c6 animal c6 blue c5",
        ),
        _lesson(
            "pangolin",
            # The pangolin lies in the market only once the leader has moved.
            rules.apply(position(_NEEDS_WHITE, "RR YB GG", seats=2, in_round=3), "1 red b6 red c6"),
            judges.pangolin,
            "pangolin white c4",
        ),
        _lesson("opening", position("", "RYB WW YG"), judges.opening, "2 white b6 white c6"),
    )


def _lesson(
    name: str, state: State, test: Callable[[Turn], Feedback], answer: str
) -> Lesson[State]:
    return Lesson("hutan", name, state, partial(judges.judge, test), answer)
