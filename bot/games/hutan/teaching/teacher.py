"""Hutan's teacher: the summary, a move in words, and why it changes a score."""

from collections.abc import Iterator

from bot.core.phrases import Phrase
from bot.core.teaching import Reason
from bot.games.hutan import narrator, rules, wording
from bot.games.hutan.components import Area
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.effects import trees_grown
from bot.games.hutan.forest import Forest
from bot.games.hutan.notation import parse
from bot.games.hutan.picture.goals import goals_picture as goals_picture
from bot.games.hutan.picture.guide import rules_picture as rules_picture
from bot.games.hutan.picture.guide import summary_picture as summary_picture
from bot.games.hutan.scoring import TREE_POINTS, area_points
from bot.games.hutan.state import State, Turn
from bot.games.hutan.teaching.goals import goals as goals
from bot.games.hutan.teaching.lessons import lessons as lessons


def summary(state: State | None) -> Phrase:
    family = state is not None and state.family
    lines = [
        Phrase("hutan-how-to-play"),
        Phrase("hutan-how-areas-score-family" if family else "hutan-how-areas-score"),
    ]
    if state is not None and state.ecosystems:
        lines.append(Phrase("hutan-how-ecosystems-score"))
    return wording.lines(lines)


def in_words(_state: State, move: str) -> Phrase:
    """Word a move from its text alone, since a queued one may have become illegal."""
    parsed = parse(move)
    said = Phrase(
        "hutan-words-planting",
        slot=str(parsed.slot or "pangolin"),
        count=len(parsed.flowers),
        flowers=wording.flowers_on_cells(parsed.flowers),
    )
    if parsed.animal is not None:
        said = Phrase("hutan-words-animal", before=said, cell=parsed.animal.name)
    if parsed.spread:
        flowers = wording.flowers_on_cells(parsed.spread)
        said = Phrase("hutan-words-spread", before=said, flowers=flowers)
    return said


def reasons(state: State, move: str) -> list[Reason]:
    turn = rules.apply(state, move).turns[-1]
    return [Reason(turn.seat, points, cause) for points, cause in _parts(state, turn) if points]


def _parts(state: State, turn: Turn) -> Iterator[tuple[int, Phrase]]:
    before, after, move = turn.before, turn.after, turn.move
    # An animal stands where a flower stood before the turn, so no tree is ever lost.
    trees = len(trees_grown(before, after))
    yield TREE_POINTS * trees, Phrase("hutan-reason-trees", count=trees)
    area_at = state.layout.area_at
    if move.animal is not None:
        yield area_at[move.animal].footprint, wording.animal_name(after.plots[move.animal].colour)
    for area in dict.fromkeys(area_at[cell] for _, cell in move.flowers + move.spread):
        had, has = (area_points(each, area, family=state.family) for each in (before, after))
        yield has - had, _area_cause(after, area, had)
    for card in state.ecosystems:
        cause = Phrase("hutan-reason-ecosystem", name=narrator.ecosystem_name(card))
        yield ECOSYSTEMS[card](after) - ECOSYSTEMS[card](before), cause


def _area_cause(after: Forest, area: Area, had: int) -> Phrase:
    if after.is_complete(area):
        key = "hutan-reason-fills-begun" if had else "hutan-reason-fills"
        return Phrase(key, value=area.value)
    if len(after.colours_in(area)) > 1:
        return Phrase("hutan-reason-mixes")
    return Phrase("hutan-reason-begins", value=area.value)
