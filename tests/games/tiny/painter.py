"""One small picture, which serves for all four."""

from bot.drawing.canvas import Canvas
from bot.drawing.palette import GOLD, PLATE, Palette

_PALETTE = Palette()
_SIZE = (240, 144)
_ROWS = 6


class Painter:
    def table(self, state, scene, *_):
        canvas = Canvas(_PALETTE, _SIZE)
        rows = canvas.box.grid(1, _ROWS, gap=2)
        for row, name, said in zip(rows, scene.names, state.said, strict=False):
            canvas.fill(row, PLATE)
            canvas.text(name, row.at(0.03, 0.5), 16, align="left", width=170)
            canvas.text(" ".join(said), row.at(0.97, 0.5), 16, GOLD, align="right")
        return canvas.finish()

    board = panel = score = table
