"""Hutan's teacher, put together."""

from bot.core.phrases import Phrase
from bot.games.hutan import wording
from bot.games.hutan.notation import parse
from bot.games.hutan.picture.goals import goals_picture as goals_picture
from bot.games.hutan.picture.guide import rules_picture as rules_picture
from bot.games.hutan.picture.guide import summary_picture as summary_picture
from bot.games.hutan.state import State
from bot.games.hutan.teaching.goals import goals as goals
from bot.games.hutan.teaching.lessons import lessons as lessons
from bot.games.hutan.teaching.reasons import reasons as reasons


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
