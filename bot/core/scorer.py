"""Scoring a game that was played at a real table, from what its players count and type."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, permutations, product
from typing import NamedTuple, TypeAlias

from bot.core.errors import Refusal
from bot.core.phrases import Phrase, UserText
from bot.core.verdict import Breakdown, Verdict

# By a line's key: the text that was typed for it, and the numbers in that text, all above zero.
Typed: TypeAlias = Mapping[str, str]
Counts: TypeAlias = Mapping[str, Sequence[int]]
# Seats with equal scores, in groups, each in the order of its places.
Order: TypeAlias = tuple[tuple[int, ...], ...]

_TERM = r"\d{1,4}(?:\s*[x×*]\s*\d{1,4})?"
_MINUS = "[-−–]"
_ADDED = re.compile(rf"[\s+,;]*(?:{_TERM}(?:[\s+,;]+|\.?$))*")
_TAKEN = re.compile(rf"(?:[\s+,;]*{_MINUS}\s*{_TERM})+[\s+,;]*")


class Terms(NamedTuple):
    variant: str
    seats: int
    # The answer to the variant's `Choice`.
    picks: tuple[str, ...] = ()
    # The figures were accepted once, so none is refused, whatever the limits are now.
    kept: bool = False


class Choice(NamedTuple):
    """What must be known of a variant before it can be scored: `needed` of up to 25 options."""

    question: Phrase
    options: Mapping[str, Phrase]
    needed: int


class Line(NamedTuple):
    """One thing to count. Its label has up to 45 characters, and its help up to 100."""

    key: str
    label: Phrase
    help: Phrase
    # It costs points, so people may type it with minus signs.
    loses: bool = False


class Form(NamedTuple):
    lines: Sequence[Line]
    # A word that tells a player's second form from their first.
    name: Phrase | None = None


@dataclass(frozen=True)
class Scorer:
    """A game's part in scoring a real table. It does not know whose figures it is given."""

    # The usual one comes first. Each is named by the message `<game>-variant`.
    variants: Sequence[str]
    # One or two forms for each player, of up to five lines each.
    forms: Callable[[Terms], Sequence[Form]]
    # One player's points. Lines may be missing. Raises Refusal if the figures are impossible.
    score: Callable[[Terms, Counts], Breakdown]
    # The result, with equal scores sharing a place. Raises Refusal if the figures are impossible
    # together.
    verdict: Callable[[Terms, Sequence[Counts]], Verdict]
    choices: Mapping[str, Choice] | None = None
    # Asks for the order of tied players. Without it they share their place.
    tie_break: Phrase | None = None
    # What the scores do not tell, as the narrator's `outcome`.
    outcome: Callable[[Verdict, Sequence[UserText]], list[Phrase]] = lambda verdict, names: []

    def choice(self, variant: str) -> Choice | None:
        return (self.choices or {}).get(variant)


class Entry(NamedTuple):
    """How far one player's forms have come."""

    # How many forms, from the first, are filled in and possible.
    done: int
    counts: Counts
    # What is wrong with the next form, if it has been filled in.
    fault: Phrase | None = None
    # The player's points, once every form is done.
    breakdown: Breakdown | None = None


def read(line: Line, typed: str) -> list[int]:
    """Read numbers as people type them: `4+6+2`, `4 6 2`, `3x2` or nothing. Raises Refusal."""
    text = typed.strip()
    nothing = re.fullmatch(_MINUS, text)
    if not (nothing or _ADDED.fullmatch(text) or (line.loses and _TAKEN.fullmatch(text))):
        raise Refusal("scorecard-unreadable", line=line.label, typed=UserText(text))
    terms = ([*map(int, re.findall(r"\d+", term)), 1] for term in re.findall(_TERM, text))
    return [first * second for first, second, *_ in terms if first * second]


def enter(scorer: Scorer, terms: Terms, typed: Typed) -> Entry:
    """Read and check a player's forms in turn, as far as they are filled in."""
    counts: Counts = {}
    forms = scorer.forms(terms)
    for done, form in enumerate(forms):
        if any(line.key not in typed for line in form.lines):
            return Entry(done, counts)
        try:
            counts = {**counts, **{line.key: read(line, typed[line.key]) for line in form.lines}}
            breakdown = scorer.score(terms, counts)
        except Refusal as refusal:
            return Entry(done, counts, refusal.phrase)
    return Entry(len(forms), counts, breakdown=breakdown)


def orders(verdict: Verdict) -> list[Order]:
    """List each way in which a tie-break could order the tied seats: none, if nobody is tied."""
    scores = verdict.scores
    groups = [
        [seat for seat, each in enumerate(scores) if each == score]
        for score in sorted({*scores}, reverse=True)
        if scores.count(score) > 1
    ]
    return list(product(*map(permutations, groups))) if groups else []


def in_order(verdict: Verdict, order: Order) -> Verdict:
    """Give tied seats their own places, in one of the `orders`."""
    ahead = dict(chain.from_iterable(((s, n) for n, s in enumerate(group)) for group in order))
    places = (place + ahead.get(seat, 0) for seat, place in enumerate(verdict.places or ()))
    return replace(verdict, places=tuple(places))
