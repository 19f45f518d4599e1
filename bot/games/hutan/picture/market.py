"""What lies in the middle of the table: the round, the cards and the animals."""

from collections.abc import Collection, Sequence
from math import ceil

from bot.core.game import Scene
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, LINE, MUTED, PAPER, PLATE
from bot.drawing.seats import SEATS
from bot.games.hutan.components import ANIMALS, WILD, Card, Colour, flowers_of
from bot.games.hutan.notation import PANGOLIN
from bot.games.hutan.picture.inks import PANGOLIN_CARD
from bot.games.hutan.rules import slots
from bot.games.hutan.state import State

# For each number of flowers: their width, and their places, as fractions of the card.
_BUNCHES = {
    1: (0.66, [(0.53, 0.56)]),
    2: (0.50, [(0.31, 0.66), (0.69, 0.34)]),
    3: (0.45, [(0.27, 0.70), (0.60, 0.28), (0.74, 0.70)]),
}
_LATER_HEADING = 34


def draw_round(canvas: Canvas, state: State, scene: Scene, box: Box) -> None:
    """Draw the round in words, and as a row of pips."""
    rounds, over = len(state.stacks), state.over or scene.places is not None
    words = (
        scene.say("hutan-picture-over")
        if over
        else scene.say("hutan-picture-round", round=state.round + 1, rounds=rounds)
    )
    taken = canvas.text(words, box.at(0, 0.5), 32, align="left")
    step = min(20, (box.width - taken - 16) // rounds)
    for number in range(rounds):
        ink = GOLD if number == state.round else MUTED if number < state.round else LINE
        centre = (box.right - (rounds - number) * step + step // 2, box.centre[1])
        canvas.plate(Box.around(centre, step * 2 // 3, 16), ink, step // 3)


def rows_of_cards(state: State, most_in_a_row: int) -> int:
    return ceil(len(_places(state)) / most_in_a_row)


def draw_market(
    canvas: Canvas, state: State, box: Box, rows: int, chosen: Collection[int | None] = ()
) -> None:
    """Draw each slot in its place: its card, or who took it, or a leaf if it is secret."""
    places = _places(state)
    on_offer, takers = slots(state), _takers(state)
    for slot, card in zip(places, box.grid(ceil(len(places) / rows), rows, gap=8), strict=False):
        if slot in chosen:
            canvas.plate(card.inset(-6), GOLD, 18)
        if slot not in on_offer:
            _empty_place(canvas, card, slot, takers.get(slot))
        elif slot is PANGOLIN:
            _pangolin(canvas, card)
        else:
            _card(canvas, card, state.market[slot])
            canvas.text(str(slot), (card.left + 17, card.top + 20), 32, DARK, on=PAPER)


def draw_later_stacks(canvas: Canvas, state: State, scene: Scene, column: Box, height: int) -> Box:
    """A puzzle's later cards, in a row of this height for each round. Returns the room below."""
    for round_, stack in state.later_stacks.items():
        heading, column = column.cut_top(_LATER_HEADING, 2)
        words = scene.say("hutan-picture-later", last=int(round_ + 1 == len(state.stacks)))
        canvas.text(words, heading.at(0, 0.5), 28, MUTED, align="left")
        row, column = column.cut_top(height, 8)
        for card, box in zip(stack, row.grid(len(stack), gap=8), strict=True):
            _card(canvas, box, card)
    return column


def draw_supply(canvas: Canvas, state: State, box: Box) -> None:
    """Draw the animals that are left."""
    canvas.plate(box, PLATE, 14)
    for colour, room in zip(Colour, box.inset(5).grid(len(Colour)), strict=True):
        left, size = state.supply[colour], min(room.height, room.width - 24)
        centre = (room.centre[0] - 11, room.centre[1])
        name, tint = (f"animal-{colour}", None) if left else (ANIMALS[colour], LINE)
        canvas.sprite(f"hutan/{name}", centre, size, tint=tint, on=PLATE)
        at = (centre[0] + size // 2 + 11, centre[1])
        canvas.text(str(left), at, 30, PAPER if left else MUTED, on=PLATE)


def draw_pending(canvas: Canvas, colours: Sequence[Colour], scene: Scene, box: Box) -> None:
    """Draw the flowers still to plant, with the next one large."""
    canvas.plate(box, PLATE, 14)
    heading, row = box.inset(12).cut_top(30)
    canvas.text(scene.say("hutan-picture-pending"), heading.at(0, 0.5), 28, MUTED, align="left")
    for number, (colour, room) in enumerate(zip(colours, row.grid(3), strict=False)):
        canvas.sprite(f"hutan/bloom-{colour}", room.at(0.5, 0.54), 48 if number else 76, on=PLATE)


def _places(state: State) -> list[int | None]:
    return [1, 2, 3] if state.solo else [*range(1, 2 * state.seats), PANGOLIN]


def _takers(state: State) -> dict[int | None, int]:
    """Who emptied each place in this round. The leader holds the pangolin until it is put down."""
    count = len(state.taken) + (state.next_leader is not None)
    takers = {turn.move.slot: turn.seat for turn in state.turns[len(state.turns) - count :]}
    return {PANGOLIN: state.leader, **takers}


def _card(canvas: Canvas, box: Box, card: Card) -> None:
    canvas.plate(box, PAPER, 12)
    blooms = ("any",) if card == WILD else flowers_of(card)
    width, places = _BUNCHES[len(blooms)]
    face = Box.around(box.centre, min(box.width, box.height * 9 // 8), box.height)
    size = round(width * min(box.width, box.height))
    for bloom, place in zip(blooms, places, strict=True):
        canvas.sprite(f"hutan/bloom-{bloom}", face.at(*place), size, on=PAPER)


def _pangolin(canvas: Canvas, box: Box) -> None:
    size = min(box.width, box.height)
    canvas.plate(box, PANGOLIN_CARD, 12)
    canvas.sprite("hutan/pangolin", box.at(0.5, 0.57), size * 15 // 16, on=PANGOLIN_CARD)
    canvas.sprite("hutan/bloom-any", box.at(0.8, 0.2), size // 3, on=PANGOLIN_CARD)


def _empty_place(canvas: Canvas, box: Box, slot: int | None, taker: int | None) -> None:
    size = min(box.width, box.height)
    canvas.plate(box, PLATE, 12)
    if slot is PANGOLIN:
        canvas.sprite("hutan/pangolin", box.at(0.5, 0.57), size * 15 // 16, tint=LINE, on=PLATE)
    else:
        canvas.text(str(slot), (box.left + 17, box.top + 20), 32, LINE)
    if taker is None:
        canvas.sprite("hutan/undergrowth-1", box.centre, size, tint=LINE, on=PLATE)
    else:
        canvas.sprite(SEATS[taker].sprite, box.at(0.5, 0.53), size * 3 // 8, on=PLATE)
