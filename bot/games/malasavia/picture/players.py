"""The players' cards: name, score, what is left, and whose turn it is."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from bot.core.cells import Cell
from bot.core.game import Scene
from bot.core.position import recent
from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, LINE, MUTED, PAPER, PLATE
from bot.drawing.seats import SEATS
from bot.games.malasavia import rules
from bot.games.malasavia.picture import signs
from bot.games.malasavia.picture.species import draw_species
from bot.games.malasavia.scoring import Score, score
from bot.games.malasavia.state import Player, State

# The least height of a card. One that is much higher shows the species too.
CARD = 138
_NAME = 50
_SUPPLY = 76
_PADDING = 10
_LEAST_SPECIES = 70
_LEAST_GROUP = 24
# A free slot, among the sizes of groups.
_SLOT = 0


@dataclass(frozen=True)
class Players:
    """What several parts of one picture need to know, worked out once."""

    state: State
    scene: Scene

    @cached_property
    def scores(self) -> list[Score]:
        return [score(self.state, seat) for seat in range(self.state.seats)]

    @property
    def over(self) -> bool:
        return self.state.over or bool(self.scene.winners)

    def has_won(self, seat: int) -> bool:
        if self.scene.winners:
            return seat in self.scene.winners
        return self.state.over and self.scores[seat].total == max(s.total for s in self.scores)

    def is_to_move(self, seat: int) -> bool:
        return not self.over and self.state.mover == seat

    def changed(self) -> list[Cell]:
        """The seeds and branches that are new since the mover's last turn."""
        turns = self.state.turns
        unseen = recent([turn.seat for turn in turns], rules.to_move(self.state))
        moves = [turns[at].move for at in unseen]
        sown = [move.sow for move in moves if move.sow]
        return sown + [branch.cell for move in moves for branch in move.grow]


def draw_card(canvas: Canvas, players: Players, seat: int, box: Box) -> None:
    rest = draw_card_head(canvas, players, seat, box)
    if rest.height >= _LEAST_SPECIES:
        draw_species(canvas, players.state, seat, rest)


def draw_card_head(canvas: Canvas, players: Players, seat: int, box: Box) -> Box:
    """A card with its name, score and supply. Returns the room left on it."""
    won = players.has_won(seat)
    if won or players.is_to_move(seat):
        canvas.plate(box, GOLD, 16)
        canvas.plate(box.inset(4), PLATE, 12, on=GOLD)
        words = players.scene.say("malasavia-picture-winner" if won else "malasavia-picture-turn")
        canvas.stamp(signs.label, (words, 24, GOLD, DARK), (box.centre[0], box.top - 3))
    else:
        canvas.plate(box, PLATE, 16)
    name, rest = box.inset(_PADDING).cut_top(_NAME - 4)
    draw_name(canvas, players, seat, name)
    supply, rest = rest.cut_top(_SUPPLY - 4, gap=6)
    draw_supply(canvas, players.state.players[seat], players.state.sheet.seeds, supply)
    return rest


def draw_name(canvas: Canvas, players: Players, seat: int, box: Box) -> None:
    """A seat's shape, name and score on one line, with a crown for a winner."""
    y, right = box.centre[1], box.right - 2
    canvas.sprite(SEATS[seat].sprite, (box.left + 19, y), 38)
    right -= canvas.text(
        text.figure(players.scores[seat].total), (right, y), 44, GOLD, align="right"
    )
    if players.has_won(seat):
        canvas.sprite("common/crown", (right - 20, y), 36)
        right -= 36
    name, left = players.scene.names[seat], box.left + 44
    size = 32 if text.width_of(name, 32) <= right - left - 6 else 26
    canvas.text(name, (left, y), size, PAPER, align="left", width=right - left - 6)


def draw_supply(canvas: Canvas, player: Player, dealt: int, box: Box) -> None:
    """A row of seeds, the spent ones dark; below it the groups, then the free slots."""
    seeds, groups = box.grid(1, 2)
    for number, room in enumerate(_row(seeds, dealt)):
        tint = None if number < player.seeds else LINE
        canvas.sprite("malasavia/seed", room.at(0.5, 0.44), room.width * 7 // 8 + 1, tint=tint)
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


def _row(box: Box, count: int) -> list[Box]:
    step = max(min(box.height, box.width // max(count, 1)), 1)
    return [Box(box.left + number * step, box.top, step, box.height) for number in range(count)]
