"""English and Spanish, from the Fluent files in `assets/locales`."""

import logging
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.assets import ASSETS
from bot.core.phrases import Fact, Phrase, UserText

log = logging.getLogger(__name__)

LANGUAGES = ("en", "es")
# Spanish has another word for "and" before this sound.
_I_SOUND = re.compile(r"h?[ií](?![aeou\d])", re.IGNORECASE)
# Most of a turn's labels and phrases were in the turns before it.
_TEXTS_KEPT = 2048
_NEGATIVE = re.compile(r"-[0-9][0-9.,]*")


def _with_minus(fact: str | int) -> str | int:
    """Give a negative number the true minus sign that the pictures have."""
    text = str(fact)
    return f"−{text[1:]}" if _NEGATIVE.fullmatch(text) else fact


@cache
def bundle(language: str) -> FluentBundle:
    """All the messages of a language."""
    # Isolating marks would end up inside mentions and pictures.
    messages = FluentBundle([language], use_isolating=False)
    # Each node's place in its file would double the memory that a message takes.
    parser = FluentParser(with_spans=False)
    for path in sorted((ASSETS / "locales" / language).glob("*.ftl")):
        messages.add_resource(parser.parse(path.read_text(encoding="utf-8")))
    return messages


@lru_cache(_TEXTS_KEPT)
def _format(language: str, key: str, facts: tuple[tuple[str, str | int], ...]) -> tuple[str, str]:
    """The text, and what went wrong in making it, if anything did."""
    messages = bundle(language)
    pattern = messages.get_message(key).value if messages.has_message(key) else None
    if pattern is None:
        return key, f"No message {key} in {language}"
    text, faults = messages.format_pattern(pattern, dict(facts))
    return str(text), f"Message {key} in {language}: {faults}" if faults else ""


@dataclass(frozen=True)
class Words:
    """Says phrases in one language, passing what users wrote through `escape`."""

    language: str
    escape: Callable[[str], str] = str

    def __call__(self, phrase: Phrase | str, /, **facts: Fact) -> str:
        if isinstance(phrase, Phrase):
            return self._fill(phrase.key, phrase.facts)
        return self._fill(phrase, facts.items())

    def _fill(self, key: str, facts: Iterable[tuple[str, Fact]]) -> str:
        filled = [(name, self._fact(f)) for name, f in facts]
        text, fault = _format(self.language, key, tuple(filled))
        # A gap in the words must not cost anyone a turn. The tests fail on any logged error.
        if fault:
            log.error("%s", fault)
        return text

    def _fact(self, fact: Fact) -> str | int:
        match fact:
            case UserText():
                return self.escape(fact)
            case str() | int():
                return _with_minus(fact)
            case Phrase():
                return self._fill(fact.key, fact.facts)
            case (*rest, last) if rest:
                first = ", ".join(str(self._fact(item)) for item in rest)
                key = "list-before-i" if _I_SOUND.match(str(self._fact(last))) else "list"
                return self._fill(key, (("first", first), ("last", last)))
            case _:
                return self._fact(fact[0]) if fact else ""
