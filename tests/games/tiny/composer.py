"""A move by taps. Here it takes one."""

from bot.core.phrases import Phrase
from bot.core.steps import Choice, Step
from tests.games.tiny.narrator import verbatim


class Composer:
    def compose(self, state, picks):
        if picks:
            return Step(Phrase("tiny-prompt"), move=picks[0], notes=(verbatim(f"→ {picks[0]}"),))
        choices = tuple(Choice(number, verbatim(number)) for number in state.open_numbers)
        return Step(Phrase("tiny-prompt"), choices)

    def picks_for(self, state, move):
        return (move,)
