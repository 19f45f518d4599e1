"""Why a move changes the scores: light, shade and claims."""

from collections.abc import Iterator

from bot.core.phrases import Phrase
from bot.core.teaching import Reason
from bot.games.malasavia import rules
from bot.games.malasavia.light import light_change
from bot.games.malasavia.notation import parse
from bot.games.malasavia.sheet import Claim, Mission
from bot.games.malasavia.state import State, Turn
from bot.games.malasavia.terms import claim_name, column_names, mission_goal


def reasons(state: State, move: str) -> list[Reason]:
    """The mover's come first, and then each rival's."""
    turn = rules.preview(state, parse(move)).turns[-1]
    claims = (Reason(turn.seat, 1, _claim(claim)) for claim in turn.claims)
    found = [*_light(turn, state.seats), *claims]
    return sorted(found, key=lambda reason: (reason.seat != turn.seat, reason.seat))


def _light(turn: Turn, seats: int) -> Iterator[Reason]:
    before, after = turn.before, turn.after
    change = light_change(before, after)
    if won := column_names(change.won):
        cause = Phrase("malasavia-reason-light", count=len(won), columns=won)
        yield Reason(turn.seat, len(won), cause)
    for seat in range(seats):
        if lost := column_names(c for c in change.stolen if before.lit_by(c) == seat):
            cause = Phrase("malasavia-reason-light-lost", count=len(lost), columns=lost)
            yield Reason(seat, -len(lost), cause)
    for tree in change.shaded:
        yield Reason(tree.seat, -1, Phrase("malasavia-reason-shaded", seed=tree.seed.name))
    for tree in before.trees_of(turn.seat):
        if before.is_shaded(tree) and not after.is_shaded(after.tree_at[tree.seed]):
            yield Reason(tree.seat, 1, Phrase("malasavia-reason-unshaded", seed=tree.seed.name))


def _claim(claim: Claim) -> Phrase:
    if isinstance(claim, Mission):
        return Phrase("malasavia-reason-mission", name=claim_name(claim), goal=mission_goal(claim))
    return Phrase("malasavia-reason-shape", name=claim_name(claim))
