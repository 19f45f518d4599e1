"""Malasavia at a real table: what to count on the sheet, and which figures are impossible."""

from collections.abc import Sequence

from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.core.scorer import Counts, Form, Line, Scorer, Terms
from bot.core.verdict import Verdict, shared_places
from bot.games.malasavia.custom_sheet import LIMITS
from bot.games.malasavia.scoring import Score
from bot.games.malasavia.sheet import Mission
from bot.games.malasavia.sheet_format import SHEETS

_FORM = Form(
    [
        Line(
            item,
            Phrase(f"malasavia-item-{item}"),
            Phrase("malasavia-count", item=item),
            loses=item == "shaded",
        )
        for item in ("light", "shaded", "shapes", "missions")
    ]
)


def _require_room(terms: Terms, item: str, count: int) -> None:
    """Refuse more of a thing than the sheet has: ours, or else the largest that can be made."""
    columns, seeds, shapes = LIMITS.forest[0], LIMITS.seeds, LIMITS.shapes
    if terms.variant == "standard":
        sheet = SHEETS[terms.seats]
        columns, seeds, shapes = sheet.columns, sheet.seeds, len(sheet.shapes)
    most = {"light": columns, "shaded": seeds, "shapes": shapes, "missions": len(Mission)}[item]
    if count > most and not terms.kept:
        ours = terms.variant == "standard" and item != "missions"
        raise Refusal("malasavia-count-over", item=item, count=count, most=most, ours=int(ours))


def _score(terms: Terms, counts: Counts) -> Score:
    counted = {line.key: sum(counts.get(line.key, ())) for line in _FORM.lines}
    for item, count in counted.items():
        _require_room(terms, item, count)
    return Score(**counted | {"shaded": -counted["shaded"]})


def _verdict(terms: Terms, counts: Sequence[Counts]) -> Verdict:
    # A column's light, a shape and a mission each go to one player.
    for item in ("light", "shapes", "missions"):
        _require_room(terms, item, sum(sum(each[item]) for each in counts))
    scores = [_score(terms, each) for each in counts]
    totals = tuple(each.total for each in scores)
    return Verdict(totals, tuple(map(vars, scores)), shared_places(totals), terms.variant)


SCORER = Scorer(
    variants=("standard", "custom"),
    forms=lambda terms: [_FORM],
    score=lambda terms, counts: vars(_score(terms, counts)),
    verdict=_verdict,
)
