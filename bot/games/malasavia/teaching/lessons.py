"""The lessons, in order. Their words are in `malasavia-teaching.ftl`, under each one's name."""

from functools import cache, partial

from bot.core.teaching import Lesson
from bot.games.malasavia.sheet import Improvement, Kind, Mission
from bot.games.malasavia.state import State
from bot.games.malasavia.teaching import judges
from bot.games.malasavia.teaching.positions import position

_ONE_RIVAL = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . x x .
    . _ . . . x .
    _ . _ . . X .
"""
_RIVAL_OVER_A_MOUND = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . x x .
    . _ . . _ x .
    _ . _ . . X .
"""
_YOUNG_TREE = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . a . . .
    . . . a . . x
    _ . . A . _ X
"""
# No first branch scores, so no green button leads away from the answer.
_LOW_AND_HIGH = """
    . . . . . . .
    . . . . . . .
    a a x x b b .
    . a . x b . .
    . a . x B . .
    . A . X . . _
"""
_BETWEEN_SAPLINGS = """
    . . . . . . .
    . . . . . . .
    . . . a . . .
    . . . a . . .
    . . b a x . .
    _ . B A X . _
"""
_FULL_WIDTH = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . a a a . .
    . . . a . . x
    _ . . A . _ X
"""
_ON_THE_EDGE = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    a . _ x . . .
    A _ . X _ . _
"""
_GROUP, _UP = Improvement(Kind.GROUP, 2), Improvement(Kind.UP, 1)
_SIDEWAYS = Improvement(Kind.LEFT, 1), Improvement(Kind.RIGHT, 1)


_lesson = partial(Lesson[State], "malasavia")


@cache
def lessons() -> tuple[Lesson[State], ...]:
    return (
        _lesson("sow", position(_RIVAL_OVER_A_MOUND, seeds=1), judges.sow, "sow b2"),
        _lesson(
            "trunk", position(_ONE_RIVAL, seeds=1, groups=(1,)), judges.trunk, "sow b2 grow b3"
        ),
        _lesson("light", position(_YOUNG_TREE, groups=(2,)), judges.light, "grow c3 e3"),
        _lesson("outline", position(_LOW_AND_HIGH, groups=(2,)), judges.outline, "grow e5 d5"),
        _lesson("shade", position(_BETWEEN_SAPLINGS, groups=(1, 2)), judges.shade, "grow e4"),
        _lesson(
            "groups",
            position(_YOUNG_TREE, seeds=1, boxes=(_GROUP, _UP)),
            judges.groups,
            "trade 1 grow c3 e3",
        ),
        _lesson(
            "arrows",
            position(_FULL_WIDTH, seeds=1, groups=(1, 2), boxes=(_UP, *_SIDEWAYS)),
            judges.arrows,
            "trade 2 extend b3 grow b3",
        ),
        _lesson(
            "missions",
            position(_ON_THE_EDGE, seeds=1, missions=(Mission.FLOOR, Mission.EDGES)),
            judges.missions,
            "sow g1",
        ),
        _lesson(
            "shapes",
            position(_FULL_WIDTH, groups=(2, 3), shapes=("candelabra", "oak")),
            judges.shapes,
            "grow c4 e4",
        ),
    )
