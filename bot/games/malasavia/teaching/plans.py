"""A move that is yet to be played, in words."""

from bot.core.phrases import Fact, Phrase
from bot.games.malasavia.notation import parse
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import cell_names, improvement_name


def in_words(state: State, move: str) -> Phrase:
    """It reads only the move and the sheet, since a queued move may have become illegal."""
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
