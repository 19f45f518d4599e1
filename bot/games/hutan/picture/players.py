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
from bot.drawing.palette import BACKDROP, GOLD, LINE, MUTED, PLATE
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
    def places(self) -> Sequence[int]:
        """Each seat's place; none, until the game is over or the scene gives them."""
        return self.scene.places or (self.state.over and rules.verdict(self.state).places) or ()

    @cached_property
    def ranking(self) -> list[int]:
        """The seats from first to last, once they have places."""
        seats = range(len(self.places))
        return sorted(seats, key=lambda seat: (self.places[seat], -self.scores[seat].total))

    @property
    def crowned(self) -> Sequence[int]:
        return [seat for seat in self.ranking if self.places[seat] == 1 and not self.state.solo]

    @property
    def in_focus(self) -> int:
        """The seat to show large: the winner, the mover or, in a replay, who has just played."""
        if self.ranking:
            return self.ranking[0]
        turns = self.state.turns
        return turns[-1].seat if self.scene.replay and turns else self.state.mover

    def after(self, seat: int) -> list[int]:
        """The other seats, in the order in which they follow this one."""
        return [(seat + step) % self.state.seats for step in range(1, self.state.seats)]

    def changed(self, seat: int) -> list[Cell]:
        """Where a seat has planted since the mover's last turn."""
        if self.scene.places:
            return []
        turns = self.state.turns
        unseen = recent([turn.seat for turn in turns], rules.to_move(self.state))
        moves = [turns[at].move for at in unseen if turns[at].seat == seat]
        return [cell for move in moves for _, cell in move.flowers + move.spread]


def draw_name(canvas: Canvas, players: Players, seat: int, box: Box) -> None:
    """Draw a plate with a seat's shape, name and score."""
    canvas.plate(box, PLATE, 14)
    size, y = box.height * 3 // 4, box.centre[1]
    emblem, rest = box.cut_left(size + size // 2)
    canvas.sprite(SEATS[seat].sprite, emblem.centre, size, on=PLATE)
    total = text.figure(players.scores[seat].total)
    taken = canvas.text(total, (box.right - 12, y), size + 4, GOLD, align="right", on=PLATE)
    if seat in players.crowned:
        canvas.sprite("common/crown", (box.right - taken - 20 - size // 2, y), size, on=PLATE)
        taken += size + 8
    name, room = players.scene.names[seat], rest.width - taken - 22
    canvas.text(name, (rest.left, y), size, align="left", width=room, on=PLATE)


def draw_others(canvas: Canvas, players: Players, seats: Sequence[int], box: Box) -> Box:
    """Draw small forests in a row. Returns the room below them."""
    rooms = box.grid(len(seats), gap=_GAP)
    # Three abreast leave no room for a score beside a name.
    narrow = len(seats) > 2
    above, below = (30, 32) if narrow else (42, 0)
    side = forests.side_for(min(rooms[0].width, box.height - above - below))
    extent = forests.extent(side)
    for seat, room in zip(seats, rooms, strict=True):
        corner = (room.centre[0] - extent // 2, box.top + above)
        forest = forests.Drawn(canvas, players.state.forests[seat], corner, side, signs=False)
        forest.mark(players.changed(seat))
        if narrow:
            _name_above_and_score_below(canvas, players, seat, room.cut_top(above + extent)[0])
        else:
            draw_name(canvas, players, seat, room.cut_top(above - 4)[0])
    return box.cut_top(above + extent + below, _GAP)[1]


def draw_result(canvas: Canvas, players: Players, box: Box) -> None:
    """Draw the players by place or, in a solo game, the score."""
    if players.state.solo:
        canvas.plate(box, PLATE, 14)
        points = players.scores[0].total
        words = players.scene.say("hutan-picture-points", points=points, size=abs(points))
        canvas.text(words, box.centre, 56, GOLD)
        return
    rows = box.grid(1, len(players.ranking), gap=6)
    for seat, row in zip(players.ranking, rows, strict=True):
        number, plate = row.cut_left(32)
        ink = GOLD if seat in players.crowned else MUTED
        canvas.text(str(players.places[seat]), number.at(0.4, 0.5), 36, ink, on=BACKDROP)
        draw_name(canvas, players, seat, Box.around(plate.centre, plate.width, min(row.height, 48)))


def _name_above_and_score_below(canvas: Canvas, players: Players, seat: int, box: Box) -> None:
    x, y = box.centre[0], box.bottom + 22
    canvas.text(players.scene.names[seat], (x, box.top + 13), 24, width=box.width, on=BACKDROP)
    canvas.sprite(SEATS[seat].sprite, (x - 26, y), 28, on=BACKDROP)
    total = text.figure(players.scores[seat].total)
    canvas.text(total, (x - 6, y), 32, GOLD, align="left", on=BACKDROP)


def draw_stars(canvas: Canvas, players: Players, box: Box) -> Box:
    """Draw the solo game's stars and a scenario's target. Returns the room below them."""
    verdict = rules.verdict(players.state)
    steps = STARS_WITH_ECOSYSTEMS if players.state.ecosystems else STARS
    plate, rest = box.cut_top(124 if verdict.target is None else 168, _GAP)
    canvas.plate(plate, PLATE, 14)
    row, foot = plate.inset(10).cut_top(104)
    if verdict.target is not None:
        canvas.text(
            players.scene.say("hutan-picture-target", points=verdict.target), foot.centre, 30
        )
    for number, (step, room) in enumerate(zip(steps, row.grid(len(steps)), strict=True)):
        earned = number < (verdict.stars or 0)
        canvas.sprite("hutan/shape-yellow", room.at(0.5, 0.33), 68, tint=None if earned else LINE)
        canvas.text(str(step), room.at(0.5, 0.86), 28, GOLD if earned else MUTED)
    return rest
