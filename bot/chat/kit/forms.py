"""Forms: showing one, reading its answers, and fetching a file that somebody attached."""

import asyncio
from collections.abc import Iterable
from typing import Any, cast

from discord.ui import Label, Modal

from bot.chat import library_patches
from bot.chat.kit.ask import Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.core.errors import Refusal
from bot.core.options import FileRule

_DOWNLOAD_SECONDS = 10


async def show(ask: Ask, title: str, custom_id: str, fields: Iterable[Label[Modal]]) -> None:
    """Answer with a form of up to five fields. Its action must be declared with `Ack.OWN`."""
    form = Modal(title=title, custom_id=custom_id)
    for field in fields:
        form.add_item(field)
    # Like a view, a stopped form is not kept in memory; its answer is routed by its id.
    form.stop()
    await ask.interaction.response.send_modal(form)


def typed(ask: Ask) -> dict[str, str]:
    """What each field holds, by its id. Several ticked values are joined by spaces."""
    rows = cast(dict[str, Any], ask.interaction.data)["components"]
    fields = (row["component"] for row in rows if "component" in row)
    return {
        field["custom_id"]: field.get("value") or " ".join(field.get("values") or ())
        for field in fields
    }


async def read_upload(ask: Ask, rule: FileRule) -> str:
    """Read the one file that was sent with a form. Raises Refusal."""
    (file,) = cast(dict[str, Any], ask.interaction.data)["resolved"]["attachments"].values()
    return await read_file(ask, file["url"], file["size"], rule)


async def read_file(ask: Ask, url: str, size: int, rule: FileRule) -> str:
    """Fetch an attached file, and give the text that its rule keeps of it. Raises Refusal."""
    if size > rule.most_bytes:
        raise Refusal("file-too-large", kilobytes=rule.most_bytes // 1024)
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            return rule.read(await library_patches.download(ask.interaction.client, url))
    except FAULTS:
        raise Refusal("file-not-fetched") from None
