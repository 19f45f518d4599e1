"""A message as plain data, which can be sent again, and its parts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any, TypeAlias

import discord

from bot.chat.kit.text import MESSAGE_LENGTH, shorten

MESSAGE_ROWS = 5
ROW_BUTTONS = 5
MENU_OPTIONS = 25
_ALT_LENGTH = 1024

Row: TypeAlias = Sequence[discord.ui.Item[discord.ui.View]]


class _File(discord.File):
    def close(self) -> None:
        """Close the buffer too. The library leaves it in a cycle, where pictures pile up."""
        super().close()
        self.fp.close()


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes
    alt: str | None = None

    def file(self) -> discord.File:
        alt = self.alt and shorten(self.alt, _ALT_LENGTH)
        return _File(BytesIO(self.data), self.name, description=alt)


@dataclass(frozen=True)
class Message:
    text: str
    rows: Sequence[Row] = ()
    attachments: Sequence[Attachment] = ()
    # The only people whom it may notify.
    pings: Sequence[int] = ()
    # It sends no notification, even to those who follow every message of its channel.
    silent: bool = False

    def without_files(self, note: str) -> "Message":
        """The same message as text, with a note in the place of its files."""
        text = shorten(self.text, MESSAGE_LENGTH - len(note) - 2)
        return replace(self, text=lines(text, note), attachments=())

    def to_send(self) -> dict[str, Any]:
        """The arguments for a new message."""
        files = [each.file() for each in self.attachments]
        return self._common() | {"files": files, "silent": self.silent}

    def to_edit(self) -> dict[str, Any]:
        """The arguments for replacing the whole of a message."""
        return self._common() | {"attachments": [each.file() for each in self.attachments]}

    def _common(self) -> dict[str, Any]:
        message, view = self, discord.ui.View(timeout=None)
        for change in FILTERS:
            message = change(message)
        for number, row in enumerate(row for row in message.rows if row):
            for item in row:
                item.row = number
                view.add_item(item)
        # discord.py does not keep a stopped view. Presses are routed by their ids, in `actions`.
        view.stop()
        users = [discord.Object(user_id) for user_id in self.pings]
        return {
            "content": shorten(message.text, MESSAGE_LENGTH),
            "view": view,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users
            ),
        }


# They change the text and buttons of every message on its way out. Only the demo has one.
FILTERS: list[Callable[[Message], Message]] = []


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def in_rows(buttons: Iterable[discord.ui.Item[discord.ui.View]]) -> list[Row]:
    listed = list(buttons)
    return [listed[at : at + ROW_BUTTONS] for at in range(0, len(listed), ROW_BUTTONS)]


def option(
    label: str, value: object, *, chosen: bool = False, emoji: str | None = None
) -> discord.SelectOption:
    return discord.SelectOption(
        label=shorten(label, 100), value=str(value), default=chosen, emoji=emoji
    )
