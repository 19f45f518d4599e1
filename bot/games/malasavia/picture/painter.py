"""Malasavia's four pictures, and where each part goes in them."""

from PIL.Image import Image

from bot.core.game import Scene
from bot.core.steps import Picks
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, PAPER, PLATE
from bot.drawing.seats import SEATS
from bot.games.malasavia import dealer
from bot.games.malasavia.composer import Sketch, Zone, sketch
from bot.games.malasavia.picture import cards, claims, gallery, points, signs, woods
from bot.games.malasavia.picture.boxes import draw_improvements
from bot.games.malasavia.picture.claims import STRIP, draw_strip, draw_won
from bot.games.malasavia.picture.inks import PALETTE
from bot.games.malasavia.picture.players import Players, draw_card, draw_card_head
from bot.games.malasavia.picture.species import draw_named_species
from bot.games.malasavia.picture.woods import TABLE, draw_table
from bot.games.malasavia.state import State

_MARGIN = 10
# Between cards, and above them: room for the tab that says whose turn it is.
_GAP = 20
_ASIDE = 330
_BOARD_WIDTH = 1800
# As on the table when the cards are below it, so that the same stamps serve.
_FOREST = (1080, 490)
_SPECIES = 420


def table(state: State, scene: Scene) -> Image:
    canvas, players = Canvas(PALETTE, TABLE), Players(state, scene)
    grid = draw_table(canvas, players)
    if scene.replay or not players.over:
        grid.mark(canvas, players.changed())
    return canvas.finish()


def board(state: State, scene: Scene, seat: int | None) -> Image:
    players = Players(state, scene)
    return _whole_sheet(players) if seat is None else _one_seat(players, seat)


def panel(state: State, scene: Scene, picks: Picks) -> Image:
    draft = sketch(state, picks)
    canvas, players = Canvas(PALETTE, TABLE), Players(draft.state, scene)
    if draft.zone is Zone.FOREST:
        _in_the_forest(canvas, players, draft)
        return canvas.finish()
    room = canvas.box.inset(_MARGIN)
    if state.sheet.claims:
        room, strip = room.cut_top(room.height - STRIP - _MARGIN, _MARGIN)
        draw_strip(canvas, players, strip)
    room, aside = room.cut_left(room.width - _ASIDE - _GAP, _GAP)
    card, aside = aside.cut_top(_GAP // 2)[1].cut_top(_SPECIES, _GAP)
    woods.draw_small_forest(canvas, draft.state, aside)
    if draft.zone is Zone.BOXES:
        offered = draft.offered_boxes or None
        draw_improvements(canvas, draft.state, scene, room, offered=offered, picked=draft.box)
        draw_card(canvas, players, state.mover, card)
    else:
        _extending(canvas, players, draft, room, card)
    return canvas.finish()


def score(state: State, scene: Scene) -> Image:
    players = Players(state, scene)
    lines = [points.line_of(players, seat) for seat in range(state.seats)]
    height = _FOREST[1] + points.height_of(lines)
    # Long lists of claims make a tall sheet, which must still be landscape.
    width = max(_FOREST[0], height + _GAP)
    canvas = Canvas(PALETTE, (width + 2 * _MARGIN, height + 2 * _MARGIN))
    forest, sheet = canvas.box.inset(_MARGIN).cut_top(_FOREST[1], 4)
    woods.draw_forest(canvas, state, forest)
    points.draw_sheet(canvas, players, lines, sheet)
    return canvas.finish()


def _in_the_forest(canvas: Canvas, players: Players, draft: Sketch) -> None:
    grid = draw_table(canvas, players)
    if draft.growing:
        woods.draw_reach(canvas, draft.state, grid)
    grid.mark(canvas, draft.placed)
    grid.offer(canvas, draft.offered_cells)
    if draft.contested:
        grid.mark(canvas, [draft.contested])
        query = ("?", grid.side // 2 + 6, GOLD, DARK)
        canvas.stamp(signs.label, query, grid[draft.contested].centre)


def _extending(canvas: Canvas, players: Players, draft: Sketch, room: Box, card: Box) -> None:
    state = draft.state
    canvas.plate(room, PLATE, 16)
    room = cards.draw_title(
        canvas, players.scene.say("malasavia-picture-outline"), room.inset(_MARGIN)
    )
    grid = draw_named_species(canvas, state, state.mover, room)
    grid.mark(canvas, draft.extended)
    grid.offer(canvas, draft.offered_cells)
    if not state.arrows:
        draw_card(canvas, players, state.mover, card)
    else:
        rest = draw_card_head(canvas, players, state.mover, card)
        canvas.text(players.scene.say("malasavia-picture-arrows"), rest.at(0.5, 0.25), 32)
        canvas.stamp(signs.improvement, (state.arrows, 112, PAPER), rest.at(0.5, 0.6))


def _whole_sheet(players: Players) -> Image:
    state, scene = players.state, players.scene
    height = _FOREST[1] + claims.height_of(state.sheet) + _SPECIES + 5 * _GAP
    canvas = Canvas(PALETTE, (_BOARD_WIDTH, height))
    top, rest = canvas.box.inset(_GAP).cut_top(_FOREST[1], _GAP // 2)
    forest, boxes = top.cut_left(_FOREST[0], _GAP)
    woods.draw_forest(canvas, state, forest).mark(canvas, players.changed())
    draw_improvements(canvas, state, scene, boxes)
    middle, rest = rest.cut_top(claims.height_of(state.sheet), _GAP * 3 // 2)
    claims.draw_claims(canvas, state, scene, middle)
    order, rest = rest.cut_left(150, _GAP // 2)
    _turn_order(canvas, players, order)
    for seat, card in enumerate(rest.grid(state.seats, 1, _GAP // 2)):
        draw_named_species(canvas, state, seat, draw_card_head(canvas, players, seat, card))
    return canvas.finish()


def _turn_order(canvas: Canvas, players: Players, box: Box) -> None:
    """Draw this round's seats from first to last, and beside them those of the next."""
    state = players.state
    canvas.plate(box, PLATE, 16)
    title, rest = box.inset(_MARGIN).cut_top(72)
    words = players.scene.say("malasavia-picture-order")
    cards.draw_words(canvas, words, title, 24, PAPER, centred=True)
    for round_, column in enumerate(rest.grid(1 if state.over else 2), state.round):
        number, *places = column.grid(1, dealer.SEATS[-1] + 1)
        canvas.text(str(round_ + 1), number.centre, 32)
        for seat, place in zip(state.order(round_), places, strict=False):
            if round_ == state.round and players.is_to_move(seat):
                canvas.frame(Box.around(place.centre, 60, 60), GOLD, 14, 4)
            canvas.sprite(SEATS[seat].sprite, place.centre, 44)


def _one_seat(players: Players, seat: int) -> Image:
    canvas, state = Canvas(PALETTE, TABLE), players.state
    room = canvas.box.inset(_GAP)
    if won := [claim for claim, owner in state.claimed.items() if owner == seat]:
        room, strip = room.cut_top(room.height - STRIP - _MARGIN, _MARGIN)
        draw_won(canvas, players, won, strip)
    card, room = room.cut_left(400, _GAP // 2)
    draw_named_species(canvas, state, seat, draw_card_head(canvas, players, seat, card))
    gallery.draw_trees(canvas, state.forest, seat, players.scene, room)
    return canvas.finish()
