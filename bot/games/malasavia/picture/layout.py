"""Where the forest, the goals and the cards go in the turn's picture."""

from typing import NamedTuple

from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import PLATE
from bot.games.malasavia.picture import cards, woods
from bot.games.malasavia.picture.grid import Grid
from bot.games.malasavia.picture.players import CARD, Players, draw_card, shows_species
from bot.games.malasavia.picture.species import draw_species
from bot.games.malasavia.picture.strip import STRIP, draw_strip
from bot.games.malasavia.state import State

# A little taller than other pictures, so that the goals do not shrink the forest.
TABLE = (1100, 760)

_MARGIN = 10
# Between cards, and above them: room for the tab that says whose turn it is.
_GAP = 20
_BESIDE = 262
_OUTLINE = 104


class _Layout(NamedTuple):
    forest: Box
    # For the goals and, if the cards have no room for it, the mover's outline.
    strip: Box
    cards: list[Box]


def draw_table(canvas: Canvas, players: Players) -> Grid:
    """Draw the forest, the goals and the players' cards. Returns the forest's cells."""
    state, layout = players.state, _layout(players.state, canvas.box.inset(_MARGIN))
    strip = layout.strip
    if not players.over and not shows_species(layout.cards[0]):
        strip, outline = strip.cut_left(strip.width - _OUTLINE - cards.GAP, cards.GAP)
        canvas.stamp(cards.plate, ((outline.width, outline.height), 12, PLATE), outline.centre)
        draw_species(canvas, state, state.mover, outline.inset(3))
    if state.sheet.claims:
        draw_strip(canvas, players, strip)
    for seat, place in zip(players.order(), layout.cards, strict=True):
        draw_card(canvas, players, seat, place)
    return woods.draw_forest(canvas, state, layout.forest)


def _layout(state: State, room: Box) -> _Layout:
    """Put the cards below the forest or beside it, whichever leaves its cells larger."""
    above, below = room.cut_top(room.height - CARD - _GAP, _GAP)
    left, right = room.cut_left(room.width - _BESIDE - _MARGIN, _MARGIN)
    ways = []
    for rest, places in (
        (above, below.grid(state.seats, 1, cards.GAP)),
        (left, right.cut_top(_GAP // 2)[1].grid(1, state.seats, _GAP)),
    ):
        strip = STRIP + cards.GAP if state.sheet.claims or not shows_species(places[0]) else 0
        ways.append(_Layout(*rest.cut_top(rest.height - strip, cards.GAP), places))
    return max(ways, key=lambda way: woods.fit(state.sheet, way.forest).side)
