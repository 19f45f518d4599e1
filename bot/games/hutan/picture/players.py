"""The players: names and scores, forests side by side, and the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.core.cells import Cell
from bot.core.game import Scene
from bot.core.position import recent
from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GOLD, LINE, MUTED, PAPER, PLATE
from bot.drawing.seats import SEATS
from bot.games.hutan import rules
from bot.games.hutan.picture import forests
from bot.games.hutan.scoring import STARS, STARS_WITH_ECOSYSTEMS, Score, score
from bot.games.hutan.state import State

_GAP = 8


@dataclass(frozen=True)
class Players:
    """What several parts of one picture need to know, worked out once."""

    state: State
    scene: Scene

    @cached_property
    def scores(self) -> list[Score]:
        state = self.state
        return [score(forest, state.ecosystems, family=state.family) for forest in state.forests]

    @cached_property
    def ranking(self) -> list[int]:
        """The seats from first to last; none, until the game is over."""
        places = rules.verdict(self.state).places if self.state.over else None
        return sorted(range(self.state.seats), key=places.__getitem__) if places else []

    @property
    def in_focus(self) -> int:
        """The mover, or the winner."""
        return self.ranking[0] if self.ranking else self.state.mover

    def after(self, seat: int) -> list[int]:
        """The other seats, in the order in which they follow this one."""
        return [(seat + step) % self.state.seats for step in range(1, self.state.seats)]

    def changed(self, seat: int) -> set[Cell]:
        """Where a seat has planted since the mover's last turn."""
        turns = self.state.turns
        unseen = recent([turn.seat for turn in turns], rules.to_move(self.state))
        moves = [turns[at].move for at in unseen if turns[at].seat == seat]
        return {cell for move in moves for _, cell in move.flowers + move.spread}

    def emblem(self, seat: int) -> str:
        won = not self.state.solo and self.ranking[:1] == [seat]
        return "common/crown" if won else SEATS[seat].sprite


def draw_name(canvas: Canvas, players: Players, seat: int, box: Box) -> None:
    """A seat's shape, name and score, on one line as high as the box."""
    size, y = box.height * 3 // 4, box.centre[1]
    canvas.sprite(players.emblem(seat), (box.left + size // 2, y), size)
    total = text.figure(players.scores[seat].total)
    taken = canvas.text(total, (box.right - 2, y), size + size // 8, GOLD, align="right")
    _, rest = box.cut_left(size, gap=size // 6)
    name = players.scene.names[seat]
    canvas.text(name, rest.at(0, 0.5), size, align="left", width=rest.width - taken - 8)


def draw_others(canvas: Canvas, players: Players, seats: Sequence[int], box: Box) -> None:
    """Small forests, in a row or in two if that makes them larger."""
    heading = 32 if len(seats) > 2 else 38
    grids = [box.grid(len(seats), 1, _GAP), box.grid(2, 2, _GAP)]
    rooms = max(grids, key=lambda rooms: min(rooms[0].width, rooms[0].height - heading))
    side = forests.side_for(min(rooms[0].width, rooms[0].height - heading))
    extent = forests.extent(side)
    for seat, room in zip(seats, rooms, strict=False):
        name, rest = Box.around(room.centre, extent, extent + heading).cut_top(heading)
        draw_name(canvas, players, seat, name)
        drawn = forests.Drawn(canvas, players.state.forests[seat], (rest.left, rest.top), side)
        drawn.mark(players.changed(seat))


def draw_result(canvas: Canvas, players: Players, box: Box) -> None:
    """Who has won, in the place where the market lay."""
    canvas.plate(box, PLATE, 14)
    say, winner = players.scene.say, players.ranking[0]
    if players.state.solo:
        words = say("hutan-picture-points", points=players.scores[winner].total)
        canvas.text(words, box.centre, 56, GOLD)
        return
    size = min(box.height - 16, 120)
    crown, rest = box.cut_left(size + 32)
    canvas.sprite("common/crown", crown.centre, size)
    x, y = rest.at(0, 0.5)
    canvas.text(say("hutan-picture-winner"), (x, y - 24), 28, MUTED, align="left")
    name = players.scene.names[winner]
    canvas.text(name, (x, y + 18), 44, GOLD, align="left", width=rest.width - 12)


def draw_stars(canvas: Canvas, players: Players, box: Box) -> None:
    """The solo game's stars, with the score that each needs, and a scenario's target."""
    verdict = rules.verdict(players.state)
    steps = STARS_WITH_ECOSYSTEMS if players.state.ecosystems else STARS
    canvas.plate(box, PLATE, 14)
    row = Box.around(box.centre, box.width - 16, 104)
    if verdict.target is not None:
        row = row.shifted(0, -22)
        words = players.scene.say("hutan-picture-target", points=verdict.target)
        canvas.text(words, (row.centre[0], row.bottom + 24), 30, PAPER)
    for number, (step, room) in enumerate(zip(steps, row.grid(len(steps)), strict=True)):
        earned = number < (verdict.stars or 0)
        canvas.sprite("hutan/shape-yellow", room.at(0.5, 0.33), 68, tint=None if earned else LINE)
        canvas.text(str(step), room.at(0.5, 0.86), 28, GOLD if earned else MUTED)
