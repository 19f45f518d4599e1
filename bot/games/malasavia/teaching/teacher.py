"""Malasavia's teacher, put together."""

from bot.core.phrases import Fact, Phrase
from bot.games.malasavia.notation import parse
from bot.games.malasavia.picture.goals import goals_picture as goals_picture
from bot.games.malasavia.picture.guide import rules_picture as rules_picture
from bot.games.malasavia.picture.guide import summary_picture as summary_picture
from bot.games.malasavia.state import State
from bot.games.malasavia.teaching.goals import goals as goals
from bot.games.malasavia.teaching.lessons import lessons as lessons
from bot.games.malasavia.teaching.reasons import reasons as reasons
from bot.games.malasavia.terms import cell_names, improvement_name


def summary(state: State | None) -> Phrase:
    """How to play, without the boxes or the goals if a custom sheet has none."""
    return Phrase(
        "malasavia-how-to-play",
        boxes="none" if state and not state.sheet.boxes else "some",
        claims="none" if state and not state.sheet.claims else "some",
    )


def in_words(state: State, move: str) -> Phrase:
    """Word a move from its text and the sheet alone, since a queued one may be illegal by now."""
    plan = parse(move)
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
