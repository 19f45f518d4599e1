"""Drawing, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from PIL.Image import Image

from bot.chat import seating
from bot.chat.message import Attachment
from bot.core.game import Scene
from bot.core.phrases import Phrase
from bot.core.position import Position
from bot.drawing import encoding, text
from bot.matches.table import Table
from bot.words import Words


class Studio:
    def __init__(self) -> None:
        # One thread: more would only share the GIL, and each would hold memory of its own.
        self._easel = ThreadPoolExecutor(1, "drawing")

    async def picture(
        self, table: Table, language: str, paint: Callable[[Scene], Image], alt: Phrase
    ) -> Attachment:
        say = Words(language)
        names = seating.names(table, say)
        data = await asyncio.get_running_loop().run_in_executor(
            self._easel, lambda: encoding.png(paint(text.scene(names, say)))
        )
        return Attachment(f"{table.game.name}.png", data, say(alt))

    async def table(self, table: Table, position: Position, language: str) -> Attachment:
        game, view = table.game, position.view
        alt = game.narrator.caption(view, seating.names(table, Words(language)))
        return await self.picture(
            table, language, lambda scene: game.painter.table(view, scene), alt
        )

    def close(self) -> None:
        self._easel.shutdown(wait=False, cancel_futures=True)
