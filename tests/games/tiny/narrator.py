"""The game in phrases, whose words are in `locales`."""

from bot.core.phrases import Phrase
from tests.games.tiny.state import ROUNDS


def verbatim(text):
    return Phrase("verbatim", text=text)


class Narrator:
    def options(self, options):
        return [Phrase("tiny-option-bonus-value", value=value) for value in options.values()]

    def progress(self, state):
        return Phrase("tiny-progress", round=min(state.round + 1, ROUNDS))

    def played(self, state, index, name):
        turn, seat = divmod(index, len(state.said))
        return Phrase("tiny-played", name=name, number=state.said[seat][turn])

    def caption(self, state, names):
        said = tuple("".join(numbers) or "-" for numbers in state.said)
        return Phrase("tiny-table", names=tuple(names), said=said)

    def position(self, state, names):
        return [self.caption(state, names)]

    def items(self, breakdown):
        return [(verbatim(key), points) for key, points in breakdown.items()]

    def outcome(self, state, names):
        return []
