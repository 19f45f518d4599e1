"""Turns a command that a message names, in any language, into a mention that can be tapped.

Discord shows a mention in each reader's own language, which need not be the message's.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

_SUBCOMMAND = 1
# Such as `/new hutan daily:true`. What users wrote never fits, since its backticks are escaped.
_NAMED = re.compile(r"(?<!\\)`/([\w-]+(?: [\w-]+(?![\w:-]))?) ?([^`]*)`")

# By each name of a command. Empty until Discord has given the commands' ids.
_MENTIONS: dict[str, str] = {}


def learn(commands: Iterable[Mapping[str, Any]], ids: Mapping[str, int]) -> None:
    """Take the commands as they were sent to Discord, and the ids that it gave them."""
    _MENTIONS.clear()
    for command in commands:
        name, id_ = command["name"], ids[command["name"]]
        for called in _names(command):
            _MENTIONS[called] = f"</{name}:{id_}>"
            for option in command.get("options", ()):
                for sub in _names(option) if option["type"] == _SUBCOMMAND else ():
                    _MENTIONS[f"{called} {sub}"] = f"</{name} {option['name']}:{id_}>"


def insert(text: str) -> str:
    return _NAMED.sub(_mention, text) if "`/" in text else text


def _names(command: Mapping[str, Any]) -> Iterator[str]:
    yield command["name"]
    yield from command.get("name_localizations", {}).values()


def _mention(found: re.Match[str]) -> str:
    name, rest = found.groups()
    if name not in _MENTIONS:
        name, _, word = name.partition(" ")
        rest = f"{word} {rest}".strip()
    if name not in _MENTIONS:
        return found[0]
    return f"{_MENTIONS[name]} `{rest}`" if rest else _MENTIONS[name]
