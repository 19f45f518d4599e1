"""What a player has left to play: seeds, groups of branches and free slots."""

from collections import Counter

from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import MUTED, PLATE
from bot.games.malasavia.picture import signs
from bot.games.malasavia.state import Player

_LEAST_GROUP = 24
# A free slot, among the sizes of groups.
_SLOT = 0


def draw_supply(canvas: Canvas, player: Player, dealt: int, box: Box) -> None:
    """A row of seeds, the spent ones dark; below it the groups, then the free slots."""
    seeds, groups = box.grid(1, 2)
    step = _step(seeds, dealt)
    row = seeds.cut_left(step * dealt)[0]
    canvas.stamp(signs.seeds, (player.seeds, dealt, step), row.at(0.5, 0.44), on=PLATE)
    sizes = [*player.groups, *[_SLOT] * player.free_slots]
    if len(sizes) * _LEAST_GROUP <= box.width:
        for size, room in zip(sizes, _row(groups, len(sizes)), strict=True):
            _group(canvas, size, room)
        return
    # Too many to read one by one: each size once, with how many there are of it.
    counts = Counter(sizes)
    for (size, count), room in zip(counts.items(), groups.grid(len(counts)), strict=True):
        sign, rest = room.cut_left(min(room.height, room.width * 3 // 5 + 1))
        _group(canvas, size, sign)
        canvas.text(
            f"×{count}", rest.at(0, 0.6), min(max(rest.width * 3 // 4, 8), 24), align="left"
        )


def _group(canvas: Canvas, size: int, room: Box) -> None:
    if size == _SLOT:
        canvas.sprite("malasavia/slot", room.centre, room.width * 7 // 8 + 1, tint=MUTED)
    else:
        canvas.stamp(signs.group, (str(size), room.width), room.centre)


def _step(box: Box, count: int) -> int:
    return max(min(box.height, box.width // max(count, 1)), 1)


def _row(box: Box, count: int) -> list[Box]:
    step = _step(box, count)
    return [Box(box.left + number * step, box.top, step, box.height) for number in range(count)]
