"""Drawing, off the event loop."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from PIL.Image import Image

from bot.chat.kit import describe
from bot.chat.kit.message import Attachment
from bot.chat.kit.seat_names import SeatNames
from bot.core.errors import Refusal
from bot.core.game import Scene
from bot.core.phrases import Phrase
from bot.core.position import Position
from bot.drawing import chart, encoding, text
from bot.drawing.text import figure
from bot.matches.log import moves_in_force
from bot.matches.table import Table
from bot.words import Words

# How many replays may be queued, counting the one being drawn.
MOST_REPLAYS = 4


class Studio:
    def __init__(self) -> None:
        # One thread: more would only share the GIL, and each would hold memory of its own.
        self._easel = ThreadPoolExecutor(1, "drawing")
        # A replay is dozens of pictures, and no turn should wait behind it.
        self._reel = ThreadPoolExecutor(1, "replays")
        self._replays = 0

    async def picture(
        self,
        table: Table,
        language: str,
        paint: Callable[[Scene], Image],
        alt: Phrase,
        suffix: str = "",
    ) -> Attachment:
        """Draw a match, named after those who are playing or, once it has ended, all who played."""
        called = SeatNames(table.seats, table.events, Words(language))
        names = called.drawn(credited=not table.match.status.live)
        return await self.draw(f"{table.game.name}{suffix}", names, language, paint, alt)

    async def draw(
        self,
        name: str,
        names: Sequence[str],
        language: str,
        paint: Callable[[Scene], Image],
        alt: Phrase,
    ) -> Attachment:
        """Draw and encode any picture, whether or not it is of a match."""
        say = Words(language)
        data = await self.run(lambda: encoding.png(paint(text.scene(names, say))))
        return Attachment(f"{name}.png", data, say(alt))

    async def run(self, make_file: Callable[[], bytes]) -> bytes:
        """Make a file on the drawing thread."""
        return await asyncio.get_running_loop().run_in_executor(self._easel, make_file)

    async def table(
        self, table: Table, position: Position, language: str, *, replay: bool = False
    ) -> Attachment:
        game, view = table.game, position.view
        alt = game.narrator.caption(view, describe.names(table, Words(language)))

        def paint(scene: Scene) -> Image:
            if replay:
                return game.painter.table(view, _in_replay(table, position, language))
            return game.painter.table(view, replace(scene, places=_places(table, position)))

        return await self.picture(table, language, paint, alt)

    async def score(self, table: Table, language: str) -> Attachment:
        painter, view = table.game.painter, table.position.view
        alt = Phrase("scores-alt", scores=_scores(table, language))
        places = _places(table, table.position)

        def paint(scene: Scene) -> Image:
            return painter.score(view, replace(scene, places=places))

        return await self.picture(table, language, paint, alt, "-score")

    async def chart(self, table: Table, language: str) -> Attachment:
        positions = _positions(table, table.position)
        alt = Phrase("scores-chart-alt", scores=_scores(table, language))

        def paint(scene: Scene) -> Image:
            return chart.scores([position.verdict.scores for position in positions], scene)

        return await self.picture(table, language, paint, alt, "-chart")

    def require_room_for_replay(self) -> None:
        if self._replays >= MOST_REPLAYS:
            raise Refusal("replay-busy")

    async def replay(self, table: Table, language: str) -> Attachment:
        say, painter = Words(language), table.game.painter
        positions = _positions(table, table.position)

        def film() -> bytes:
            return encoding.gif(
                painter.table(position.view, _in_replay(table, position, language))
                for position in positions
            )

        self._replays += 1
        try:
            data = await asyncio.get_running_loop().run_in_executor(self._reel, film)
        finally:
            self._replays -= 1
        alt = say("replay-alt", scores=_scores(table, language))
        return Attachment(f"{table.game.name}.gif", data, alt)

    def close(self) -> None:
        for thread in (self._easel, self._reel):
            thread.shutdown(wait=False, cancel_futures=True)


def _places(table: Table, position: Position) -> tuple[int, ...] | None:
    """The seats' places, if the match ended at this position with others than its rules give."""
    if table.outcome is None or len(position.moves) < len(moves_in_force(table.events)):
        return None
    earned = table.outcome.result.verdict.places
    return None if earned == position.verdict.places else earned


def _in_replay(table: Table, position: Position, language: str) -> Scene:
    """The scene of one frame, with each seat named after whoever was playing it then."""
    say = Words(language)
    called = SeatNames(table.seats, table.events, say, len(position.moves))
    scene = text.scene(called.drawn(credited=False), say, replay=True)
    return replace(scene, places=_places(table, position))


def _positions(table: Table, last: Position) -> Iterator[Position]:
    """Each position up to the last, worked out only when the drawing thread asks for it."""
    position = Position.start(table.game, table.match.setup or {}, len(table.seats))
    yield position
    for move in last.moves:
        position = position.after(move)
        yield position


def _scores(table: Table, language: str) -> tuple[str, ...]:
    names = describe.credited(table, Words(language))
    return tuple(
        f"{name} {figure(seat.score)}" for name, seat in zip(names, table.seats, strict=True)
    )
