"""What a player has left to play: seeds, groups of branches and free slots."""

from collections import Counter

from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import MUTED, PLATE
from bot.games.malasavia.picture import signs
from bot.games.malasavia.state import Player

_LEAST_GROUP = 24
# A free slot, among the sizes of groups.
_SLOT = 0


def draw_supply(canvas: Canvas, player: Player, dealt: int, box: Box) -> None:
    """Draw a row of seeds, the spent ones dark, and below it the groups and the free slots."""
    seeds, groups = box.grid(1, 2)
    step = _step(seeds, dealt)
    row = seeds.cut_left(step * dealt)[0]
    canvas.stamp(signs.seeds, (player.seeds, dealt, step), row.at(0.5, 0.44), on=PLATE)
    sizes = [*player.groups, *[_SLOT] * player.free_slots]
    if len(sizes) * _LEAST_GROUP <= box.width:
        step, level = _step(groups, len(sizes)), groups.centre[1]
        for number, size in enumerate(sizes):
            _group(canvas, size, (groups.left + number * step + step // 2, level), step)
        return
    # Too many to read one by one: each size once, with how many there are of it.
    counts = Counter(sizes)
    for (size, count), room in zip(counts.items(), groups.grid(len(counts)), strict=True):
        sign, rest = room.cut_left(min(room.height, room.width * 3 // 5 + 1))
        _group(canvas, size, sign.centre, sign.width)
        canvas.text(
            f"×{count}", rest.at(0, 0.6), min(max(rest.width * 3 // 4, 8), 24), align="left"
        )


def _group(canvas: Canvas, size: int, centre: Point, width: int) -> None:
    if size == _SLOT:
        canvas.sprite("malasavia/slot", centre, width * 7 // 8 + 1, tint=MUTED, on=PLATE)
    else:
        canvas.stamp(signs.group, (str(size), width), centre, on=PLATE)


def _step(box: Box, count: int) -> int:
    return max(min(box.height, box.width // max(count, 1)), 1)
