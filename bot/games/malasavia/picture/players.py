"""The players' cards: name, score, what is left, and whose turn it is."""

from dataclasses import dataclass
from functools import cached_property

from bot.core.cells import Cell
from bot.core.game import Scene
from bot.core.position import recent
from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GAIN, GOLD, LOSS, MUTED, PAPER, PLATE
from bot.drawing.seats import SEATS
from bot.games.malasavia import rules
from bot.games.malasavia.picture import cards, signs
from bot.games.malasavia.picture.species import draw_species
from bot.games.malasavia.picture.supply import draw_supply
from bot.games.malasavia.scoring import Score, score
from bot.games.malasavia.state import State

# The least height of a card. One that is much higher shows the species too.
CARD = 138
_NAME = 50
_SUPPLY = 76
_PADDING = 10
_LEAST_SPECIES = 70
_LEAST_RESULT = 150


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
        return self.state.over or self.scene.places is not None

    def has_won(self, seat: int) -> bool:
        if self.scene.places:
            return self.scene.places[seat] == 1
        return self.state.over and self.scores[seat].total == max(s.total for s in self.scores)

    def is_to_move(self, seat: int) -> bool:
        return not self.over and self.state.mover == seat

    def order(self) -> list[int]:
        """The seats in their order; in the picture of a result, by place."""
        seats = list(range(self.state.seats))
        if self.over and not self.scene.replay:
            places = self.scene.places or [1] * len(seats)
            seats.sort(key=lambda seat: (places[seat], -self.scores[seat].total))
        return seats

    def changed(self) -> list[Cell]:
        """The seeds and branches that are new since the mover's last turn."""
        turns = self.state.turns
        unseen = recent([turn.seat for turn in turns], rules.to_move(self.state))
        moves = [turns[at].move for at in unseen]
        sown = [move.sow for move in moves if move.sow]
        return sown + [branch.cell for move in moves for branch in move.grow]


def shows_species(card: Box) -> bool:
    return card.height >= CARD + 6 + _LEAST_SPECIES


def draw_card(canvas: Canvas, players: Players, seat: int, box: Box) -> None:
    """Draw a player's card, with what is left to play or, at the end, the parts of the score."""
    if players.over:
        _result(canvas, players, seat, _draw_frame(canvas, players, seat, box))
        return
    rest = draw_card_head(canvas, players, seat, box)
    if shows_species(box):
        draw_species(canvas, players.state, seat, rest)


def draw_card_head(canvas: Canvas, players: Players, seat: int, box: Box) -> Box:
    """Draw a card with its name, score and supply. Returns the room left on it."""
    supply, rest = _draw_frame(canvas, players, seat, box).cut_top(_SUPPLY - 4, gap=6)
    draw_supply(canvas, players.state.players[seat], players.state.sheet.seeds, supply)
    return rest


def _draw_frame(canvas: Canvas, players: Players, seat: int, box: Box) -> Box:
    """Draw a card with its name and score. Returns the room left on it."""
    won = players.has_won(seat)
    rimmed = won or players.is_to_move(seat)
    canvas.stamp(cards.card, ((box.width, box.height), rimmed), box.centre, on=PLATE)
    if rimmed:
        words = players.scene.say("malasavia-picture-winner" if won else "malasavia-picture-turn")
        canvas.stamp(signs.label, (words, 24, GOLD, DARK), (box.centre[0], box.top - 3))
    if won:
        # On the card's rim, where it takes no room from the name.
        canvas.sprite("common/crown", (box.left + 32, box.top - 2), 40, on=DARK)
    name, rest = box.inset(_PADDING).cut_top(_NAME - 4)
    draw_name(canvas, players, seat, name)
    return rest


def _result(canvas: Canvas, players: Players, seat: int, box: Box) -> None:
    """Draw the points for light, shade and claims: as named lines if they fit, or else abreast."""
    score, tall = players.scores[seat], box.height >= _LEAST_RESULT
    parts = (
        ("light", "sun", score.light),
        ("shaded", "cloud", score.shaded),
        ("goals", "star", score.shapes + score.missions),
    )
    places = box.grid(1, len(parts)) if tall else box.grid(len(parts))
    for (key, icon, points), place in zip(parts, places, strict=True):
        figure, ink = text.signed(points), GAIN if points > 0 else LOSS if points else MUTED
        if tall:
            words, (x, y) = players.scene.say(f"malasavia-picture-{key}"), place.at(0, 0.5)
            canvas.sprite(f"malasavia/{icon}", (x + 19, y), 38)
            taken = canvas.text(figure, (place.right - 2, y), 32, ink, align="right")
            canvas.text(words, (x + 44, y), 28, align="left", width=place.width - 52 - taken)
        else:
            canvas.sprite(f"malasavia/{icon}", place.at(0.5, 0.26), 38)
            canvas.text(figure, place.at(0.5, 0.8), 32, ink)


def draw_name(canvas: Canvas, players: Players, seat: int, box: Box) -> None:
    """Draw a seat's shape, name and score on one line."""
    y, right = box.centre[1], box.right - 2
    canvas.sprite(SEATS[seat].sprite, (box.left + 19, y), 38)
    right -= canvas.text(
        text.figure(players.scores[seat].total), (right, y), 44, GOLD, align="right"
    )
    name, left = players.scene.names[seat], box.left + 44
    canvas.text(name, (left, y), 32, PAPER, align="left", width=right - left - 6)
