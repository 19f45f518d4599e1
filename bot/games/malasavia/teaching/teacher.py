"""Malasavia's teacher, put together."""

from bot.core.phrases import Phrase
from bot.games.malasavia.picture.goals import goals_picture as goals_picture
from bot.games.malasavia.picture.guide import rules_picture as rules_picture
from bot.games.malasavia.picture.guide import summary_picture as summary_picture
from bot.games.malasavia.state import State
from bot.games.malasavia.teaching.goals import goals as goals
from bot.games.malasavia.teaching.lessons import lessons as lessons
from bot.games.malasavia.teaching.plans import in_words as in_words
from bot.games.malasavia.teaching.reasons import reasons as reasons


def summary(state: State | None) -> Phrase:
    """A custom sheet may have no boxes, or nothing to claim."""
    return Phrase(
        "malasavia-how-to-play",
        boxes="none" if state and not state.sheet.boxes else "some",
        claims="none" if state and not state.sheet.claims else "some",
    )
