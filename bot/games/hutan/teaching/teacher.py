"""Hutan's teacher, put together."""

from bot.core.phrases import Phrase
from bot.games.hutan import wording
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
