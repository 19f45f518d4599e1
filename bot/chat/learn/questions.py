"""Finds the ruling that a question asks for, in either language, however loosely it is typed.

A question is reduced to a set of *terms*, by the synonyms in `assets/data/questions.toml`. Each
ruling has *cues*: its title, and the sets of terms listed for it there. A ruling is the answer only
if the question holds one of its cues, says little that the ruling does not, and fits no other
ruling nearly as well. Anything less is offered as a near topic.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import chain, groupby, product, zip_longest
from math import log
from typing import Any, NamedTuple, TypeAlias

from bot.assets import ASSETS
from bot.chat.kit import describe
from bot.core.game import AnyGame
from bot.core.phrases import Phrase
from bot.core.rulebook import Ruling
from bot.core.typed import plain
from bot.words import LANGUAGES, Words

# The most characters in a question.
LONGEST = 200
# How alike, by difflib's ratio, a word must be to a known one to suggest its topics, and to be
# trusted in an answer. Between the two lie real words, such as "scare" beside "spare".
_ALIKE, _SURELY_ALIKE = 0.8, 0.85
# What a term counts for, against one in the ruling's best cue, if it is only in another cue, or
# only in the ruling's text.
_IN_A_CUE, _IN_THE_TEXT = 0.5, 0.25
# The shares of a question that an answer knows, and that its cue holds.
_UNDERSTOOD, _CUED = 0.7, 0.5
# An answer scores this many times as much as a ruling with a cue of other terms.
_LEAD = 1.35
# How much more the game that is played here counts.
_AT_HOME = 1.5
# The term of words that mean nothing.
_FILLER = "_"

Terms: TypeAlias = frozenset[str]


@dataclass(frozen=True)
class Topic:
    """A ruling, with its game and the page of the rules that has it."""

    game: str
    page: int
    ruling: Ruling

    @property
    def key(self) -> str:
        return f"{self.game}/{self.ruling.name}"

    @property
    def label(self) -> Phrase:
        return Phrase("rules-topic", game=describe.title(self.game), title=self.ruling.title)


class Found(NamedTuple):
    answer: Topic | None
    # The other topics that share something with the question, best first.
    nearest: list[Topic]


class _Entry(NamedTuple):
    """What is known of a topic, in every language."""

    labels: list[str]
    cues: list[Terms]
    cued: Terms
    terms: Terms


class _Fit(NamedTuple):
    topic: Topic
    score: float
    # The weightiest of its cues that the question holds, if any.
    cue: Terms
    # Whether the topic would do as the answer, if no other were near.
    answers: bool


def topics_of(game: AnyGame, view: Any) -> list[Topic]:
    chapters = enumerate(game.rulebook(view))
    return [Topic(game.name, page, each) for page, chapter in chapters for each in chapter.rulings]


def search(question: str, topics: Sequence[Topic], played: str | None = None) -> Found:
    """The answer, if there is a clear one, and the nearest topics. `played` is the game here."""
    fits = _fits(question, topics, played)
    answer = next((topic for topic in topics if plain(question) in _entry(topic).labels), None)
    if not answer and fits and _is_clear(*fits):
        answer = fits[0].topic
    return Found(answer, [fit.topic for fit in fits if fit.topic is not answer])


def suggest(typed: str, topics: Sequence[Topic], played: str | None = None) -> list[Topic]:
    """The topics for a question whose last word may be unfinished, best first."""
    words = _words(typed)
    if not words:
        return []
    found = search(" ".join([*words[:-1], _finished(words[-1])]), topics, played)
    titled = [
        topic
        for topic in sorted(topics, key=lambda topic: topic.game != played)
        if any(_has_words(words, _words(label)) for label in _entry(topic).labels)
    ]
    return list(dict.fromkeys([*filter(None, [found.answer]), *titled, *found.nearest]))


def to_begin_with(topics: Sequence[Topic], played: str | None) -> list[Topic]:
    """The topics in order, with those of the game here first. Other games take turns."""
    games = ([*group] for _, group in groupby(topics, lambda topic: topic.game))
    mixed = filter(None, chain.from_iterable(zip_longest(*games)))
    return sorted(mixed, key=lambda topic: topic.game != played)


def _is_clear(best: _Fit, *others: _Fit) -> bool:
    """Whether the best fit would do, and is either more exact than each other or well ahead."""
    return best.answers and all(o.cue < best.cue or best.score >= _LEAD * o.score for o in others)


def _has_words(typed: Sequence[str], label: Sequence[str]) -> bool:
    """Whether a label has every typed word, the last of them perhaps unfinished."""
    *whole, last = typed
    return {*whole} <= {*label} and any(word.startswith(last) for word in label)


def _fits(question: str, topics: Sequence[Topic], played: str | None) -> list[_Fit]:
    """The topics that share something with the question, best first."""
    entries = {topic: _entry(topic) for topic in topics}
    games = {topic.game for topic in topics}
    known = games.union(*(entry.terms for entry in entries.values()))
    asked, surely_asked = (
        _terms(" ".join(_corrected(word, known, alike) for word in _phrased(question)))
        for alike in (_ALIKE, _SURELY_ALIKE)
    )
    guessed = asked != surely_asked
    named, asked = asked & games, asked - games
    # A term weighs more, the fewer topics it is a cue for. One that no topic knows weighs most.
    uses = Counter(term for entry in entries.values() for term in entry.cued & asked)
    weights = {term: log(1 + len(entries) / (1 + uses[term])) for term in asked}
    fits = [
        _fit(topic, entry, weights, None if named else played)
        for topic, entry in entries.items()
        if asked & entry.terms and (not named or topic.game in named)
    ]
    if guessed:
        fits = [fit._replace(answers=False) for fit in fits]
    return sorted(fits, key=lambda fit: -fit.score)


def _fit(topic: Topic, entry: _Entry, weights: Mapping[str, float], played: str | None) -> _Fit:
    def weight(terms: Iterable[str]) -> float:
        return sum(weights.get(term, 0) for term in sorted(terms))

    cue = max((cue for cue in entry.cues if cue <= weights.keys()), key=weight, default=frozenset())
    score = (
        weight(cue)
        + _IN_A_CUE * weight(entry.cued - cue)
        + _IN_THE_TEXT * weight(entry.terms - entry.cued)
    )
    if topic.game == played:
        score *= _AT_HOME
    # In a match, another game's ruling must know every term.
    share = _UNDERSTOOD if played in (None, topic.game) else 1
    understood = weight(entry.terms) >= share * weight(weights)
    return _Fit(topic, score, cue, understood and weight(cue) >= _CUED * weight(weights))


@lru_cache(256)
def _entry(topic: Topic) -> _Entry:
    says, ruling = [Words(language) for language in LANGUAGES], topic.ruling
    # "Mission: Floor" is also asked for as "floor", and "Ecosystem 12: …" as "card 12".
    titles = [say(ruling.title).split(": ", 1) for say in says]
    cues = [_terms(part) for title in titles for part in (title[-1], " ".join(title))]
    cues += [_terms(title[0]) for title in titles if title[0][-1].isdigit()]
    for cue in _data().get(topic.game, {}).get(ruling.name, "").split(","):
        choices = (_data()["kinds"].get(word, word).split("/") for word in cue.split())
        cues += map(frozenset, product(*choices))
    cued = frozenset().union(*cues)
    terms = cued.union(*(_terms(say(ruling.text)) for say in says))
    return _Entry([plain(say(topic.label)) for say in says], cues, cued, terms)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+|[^\w\s\x00-\u2069]", re.sub("['’]", "", plain(text)))


def _phrased(text: str) -> list[str]:
    """A text's words, with those of a listed phrase joined by hyphens."""
    spaced = " ".join(_words(text))
    return _phrases().sub(lambda phrase: phrase[0].replace(" ", "-"), spaced).split()


def _terms(text: str) -> Terms:
    """What a text speaks of. "Card 12" is the one term `#12`."""
    terms: list[str] = []
    for word in _phrased(text):
        if word.isdigit() and terms and terms[-1] in _data()["numbered"]:
            terms[-1] = f"#{word}"
        else:
            terms.append(_term(word) or word.rstrip("s") or _FILLER)
    return frozenset(terms) - {_FILLER}


def _term(word: str) -> str | None:
    """The term that lists a word, its singular, or the start of it."""
    starts = (f"{word[:length]}*" for length in range(len(word), 2, -1))
    forms = word, word.removesuffix("s"), word.removesuffix("es"), *starts
    return next((_synonyms()[form] for form in forms if form in _synonyms()), None)


def _finished(word: str) -> str:
    """The word or, if it is only a start, the shortest listed word that has that start."""
    if len(word) < 3 or _term(word):
        return word
    longer = (each.rstrip("*") for each in _synonyms() if each.startswith(word))
    return min(longer, key=len, default=word)


def _corrected(word: str, known: set[str], alike: float) -> str:
    """The word, or the known one that it is a slip of the thumb for."""
    if len(word) < 5 or _term(word) or word.rstrip("s") in known:
        return word
    # A slip keeps the first letter, and adds or drops one at most, so "weather" is not "water".
    spellings = {
        each.rstrip("*")
        for each in (*_synonyms(), *known)
        if each[0] == word[0] and (abs(len(each) - len(word)) <= 1 or each.endswith("*"))
    }
    return next(iter(get_close_matches(word, spellings, 1, alike)), word)


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "data" / "questions.toml").read_text("utf-8"))


@cache
def _synonyms() -> dict[str, str]:
    terms = _data()["terms"].items()
    return {word: term for term, words in terms for word in (term, *words.split())}


@cache
def _phrases() -> re.Pattern[str]:
    """Finds the synonyms of several words, which are listed with hyphens."""
    phrases = sorted((word for word in _synonyms() if "-" in word), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(phrases).replace('-', ' ')})\b")
