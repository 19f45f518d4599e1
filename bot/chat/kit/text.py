"""Discord's text: escaping what users wrote, mentions, times, and fitting a message."""

import re
import unicodedata
from collections.abc import Iterable

from bot.chat.kit import command_mentions
from bot.core.phrases import Fact, Phrase
from bot.words import Words

MESSAGE_LENGTH = 2000
NAME_LENGTH = 24

_MARKUP = re.compile(r"[\\*_~`|<>#\[\]:]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_JOINER = "\u200d"
# Between these two, text has a direction of its own, which does not reach what is around it.
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_ISOLATED = re.compile(f"{_ISOLATE}[^{_ISOLATE}{_END_ISOLATE}]*{_END_ISOLATE}")


def escape(text: str) -> str:
    """Make a user's text safe: it cannot format, link, mention or reverse the message."""
    plain = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    # A backslash stops neither a mention nor an invite; a space of no width does.
    return isolate(plain.replace("@", "@\u200b").replace("/", "\u200b/"))


def isolate(text: str) -> str:
    """Fence off right-to-left text, so that it does not move the score next to it."""
    if text.isascii():
        return text
    loose = _ISOLATED.sub("", text)
    turns = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in loose)
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if turns else text


class _Markdown(Words):
    def __call__(self, phrase: Phrase | str, /, **facts: Fact) -> str:
        return command_mentions.insert(super().__call__(phrase, **facts))


def markdown(language: str) -> Words:
    """Words for a message's text: what users wrote is escaped, and commands can be tapped."""
    return _Markdown(language, escape)


def shorten(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    kept = text[: length - 1].rstrip()
    if kept.count(_ISOLATE) > kept.count(_END_ISOLATE):
        return kept[:-1] + "…" + _END_ISOLATE * (kept[-1] != _ISOLATE)
    return kept + "…"


def clean_name(name: str) -> str:
    """A display name without what is invisible or could turn the text around it backwards."""
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in name if c == _JOINER or unicodedata.category(c) not in hidden)
    return " ".join("".join(kept).split())


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def relative(moment: int) -> str:
    """A time that each reader sees as "in 3 hours" or "2 days ago", in their own language."""
    return f"<t:{moment}:R>"


def date(moment: int) -> str:
    return f"<t:{moment}:f>"


def pack(paragraphs: Iterable[str]) -> list[str]:
    """Join paragraphs into as few messages as will hold them."""
    messages: list[str] = []
    for paragraph in paragraphs:
        if messages and len(messages[-1]) + len(paragraph) + 2 <= MESSAGE_LENGTH:
            messages[-1] += f"\n\n{paragraph}"
        else:
            messages.append(paragraph)
    return messages
