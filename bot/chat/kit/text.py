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


def escape(text: str) -> str:
    """Text that can neither format a message, nor link, nor mention."""
    plain = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    # A backslash stops neither a mention nor an invite; a space of no width does.
    return plain.replace("@", "@\u200b").replace("/", "\u200b/")


class _Markdown(Words):
    def __call__(self, phrase: Phrase | str, /, **facts: Fact) -> str:
        return command_mentions.insert(super().__call__(phrase, **facts))


def markdown(language: str) -> Words:
    """For a message's text: what users wrote is escaped, and commands can be tapped."""
    return _Markdown(language, escape)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def clean_name(name: str) -> str:
    """A display name without what is invisible or could turn the text around it backwards."""
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in name if c == _JOINER or unicodedata.category(c) not in hidden)
    return " ".join("".join(kept).split())


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def relative(moment: int) -> str:
    """Shown to each reader as "in 3 hours" or "2 days ago", in their own language."""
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
