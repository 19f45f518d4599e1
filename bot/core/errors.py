"""The ways in which input is turned down."""

from bot.core.phrases import Fact, Phrase


class Refusal(Exception):
    """A request that is turned down, for a reason to show the person who made it."""

    def __init__(self, key: str, /, **facts: Fact) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, **facts)


class IllegalMove(Exception):
    """A move that cannot be read or that the rules forbid."""

    def __init__(self, code: str, /, **facts: Fact) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def phrase(self, game: str) -> Phrase:
        return Phrase(f"{game}-illegal-{self.code}", **self.facts)


class UnusableRecord(Exception):
    """A record or setup from which no match can be rebuilt."""

    def __init__(self, cause: str | Phrase) -> None:
        super().__init__(cause)
        self.cause = cause
