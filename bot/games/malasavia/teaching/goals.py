"""The shapes and missions that are still to be won, in pages, with a seat's progress."""

from math import ceil

from bot.core.phrases import Phrase
from bot.games.malasavia.sheet import Claim, Mission, Shape
from bot.games.malasavia.state import State
from bot.games.malasavia.teaching.progress import towards_mission, towards_shape
from bot.games.malasavia.terms import claim_name, lines, mission_goal

# As many cards as can be read in one picture on a phone.
_PAGE = 6


def pages(state: State) -> list[list[Claim]]:
    """The open missions and then the open shapes. With none, there is one empty page."""
    found = []
    for kind in (Mission, Shape):
        claims: list[Claim] = [claim for claim in state.unclaimed if isinstance(claim, kind)]
        if claims and not state.over:
            each = ceil(len(claims) / ceil(len(claims) / _PAGE))
            found += [claims[first : first + each] for first in range(0, len(claims), each)]
    return found or [[]]


def goals(state: State, seat: int) -> list[Phrase]:
    return [_page(state, seat, claims) for claims in pages(state)]


def _page(state: State, seat: int, claims: list[Claim]) -> Phrase:
    if not claims:
        return Phrase("malasavia-goals-over" if state.over else "malasavia-goals-none")
    kind = "missions" if isinstance(claims[0], Mission) else "shapes"
    return lines([Phrase(f"malasavia-goals-{kind}"), *(_line(state, seat, c) for c in claims)])


def _line(state: State, seat: int, claim: Claim) -> Phrase:
    name = claim_name(claim)
    if isinstance(claim, Mission):
        have, need = towards_mission(state, seat, claim)
        kind = "once" if need == 1 else "height" if claim is Mission.CEILING else "count"
        goal = mission_goal(claim)
        return Phrase(
            "malasavia-goal-mission", name=name, goal=goal, kind=kind, have=have, need=need
        )
    attempt = towards_shape(state, seat, claim)
    return Phrase(
        "malasavia-goal-shape",
        name=name,
        seed=attempt.tree.seed.name if attempt.tree else "none",
        have=attempt.progress.have,
        need=attempt.progress.need,
        arrows="needed" if attempt.needs_arrows else "none",
    )
