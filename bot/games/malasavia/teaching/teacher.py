"""Malasavia's teacher: the summary, a move in words, and why it changes the scores."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.core.errors import IllegalMove
from bot.core.phrases import Fact, Phrase
from bot.core.teaching import Reason
from bot.games.malasavia import rules
from bot.games.malasavia.forest import light_change
from bot.games.malasavia.notation import Branch, parse
from bot.games.malasavia.picture.goals import goals_picture as goals_picture
from bot.games.malasavia.picture.guide import rules_picture as rules_picture
from bot.games.malasavia.picture.guide import summary_picture as summary_picture
from bot.games.malasavia.sheet import Claim, Mission
from bot.games.malasavia.state import State, Turn
from bot.games.malasavia.teaching.goals import goals as goals
from bot.games.malasavia.teaching.lessons import lessons as lessons
from bot.games.malasavia.terms import (
    cell_names,
    claim_name,
    column_names,
    improvement_name,
    mission_goal,
)


def summary(state: State | None) -> Phrase:
    """How to play, without the boxes or the goals if a custom sheet has none."""
    return Phrase(
        "malasavia-how-to-play",
        boxes="none" if state and not state.sheet.boxes else "some",
        claims="none" if state and not state.sheet.claims else "some",
    )


def in_words(state: State, move: str) -> Phrase:
    """Word a move, which may be illegal by now. It names no trees if it is legal without them."""
    plan = parse(move)
    with suppress(IllegalMove):
        short = replace(plan, grow=tuple(Branch(each.cell) for each in plan.grow))
        rules.preview(state, short)
        plan = short
    parts: dict[str, Fact] = {}
    if plan.sow:
        parts["sow"] = plan.sow.name
    if plan.trade:
        gain = improvement_name(state.sheet.box(plan.trade))
        parts["trade"] = Phrase("malasavia-text-box", box=str(plan.trade), gain=gain)
    if plan.extend:
        parts["extend"] = cell_names(plan.extend)
    if plan.grow:
        parts["grow"] = tuple(map(str, plan.grow))
    opening = next(iter(parts), "done")
    what = parts.pop(opening, "")
    rest = {key: Phrase(f"malasavia-plan-{key}", cells=cells) for key, cells in parts.items()}
    extend, grow = rest.get("extend", ""), rest.get("grow", "")
    return Phrase("malasavia-plan", opening=opening, what=what, extend=extend, grow=grow)


def reasons(state: State, move: str) -> list[Reason]:
    """Each change of light, shade and claims: the mover's first, and then each rival's."""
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
