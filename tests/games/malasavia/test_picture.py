import json
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest
from msgspec import structs
from PIL import ImageChops, ImageColor

from bot.core.cells import Cell
from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.encoding import png
from bot.drawing.palette import BACKDROP, GOLD, PAPER
from bot.games.malasavia import composer, dealer, rules
from bot.games.malasavia.custom_sheet import LIMITS
from bot.games.malasavia.forest import Forest, Tree
from bot.games.malasavia.half_move import HalfMove
from bot.games.malasavia.picture import foliage, painter, points, signs, woods
from bot.games.malasavia.picture.claims import name_of
from bot.games.malasavia.picture.inks import BEAM_CORE, COSTLY, PALETTE, SHADE
from bot.games.malasavia.picture.limbs import SEED, forks
from bot.games.malasavia.picture.players import Players
from bot.games.malasavia.picture.trees import offsets
from bot.games.malasavia.sheet import Shape
from bot.games.malasavia.sheet_format import EARLIER_SHEETS, RECORD_LIMITS, SHEETS, written
from bot.words import Words

NAMES = ("Ana", "W" * 40, "木", "Zoë 🌳")
OPENING = ("sow d1 grow d2 d3", "sow h3", "grow h4", "trade 1 grow c3 e3 d4")
# The first seat's tree spreads over the second's.
OVERSHADOWED = ("sow d1 grow d2 d3", "sow c1 grow c2", "sow j1", "grow c3")


def largest(limits):
    (columns, rows), (across, high) = limits.forest, limits.species
    seed_row = "#" * (across // 2) + "o" + "#" * (across - across // 2 - 1)
    species = ["#" * across] * (high - 3) + [seed_row, "#" * across]
    return {
        "forest": ["." * columns] * (rows - 3) + ["s" * columns] * 3,
        "species": ["+" * across, *species],
        "seeds": limits.seeds,
        "groups": [1 + number % 5 for number in range(limits.groups)],
        "group_slots": limits.group_slots,
        "boxes": (["group 2", "random size", "up 5"] * limits.boxes)[: limits.boxes],
        "shapes": {
            f"{n:w<{limits.name}}": ["#", "o"] if n else species for n in range(limits.shapes)
        },
    }


CUSTOM = {
    "largest": largest(LIMITS),
    "smallest": {
        "forest": [".", "s"],
        "species": ["#", "o"],
        "seeds": 1,
        "groups": [],
        "group_slots": 0,
        "boxes": [],
        "shapes": {},
        "missions": [],
    },
    "narrow": {"forest": ["."] * (LIMITS.forest[1] - 1) + ["s"], "shapes": {"木": ["#", "o"]}},
    "low": {"forest": ["." * LIMITS.forest[0], "s" * LIMITS.forest[0]], "shapes": {}},
}


def scene(state, language="en"):
    return text.scene(NAMES[: state.seats], Words(language))


def after(*moves):
    state = dealer.start({"sheet": written(EARLIER_SHEETS[2]), "dice": [3, 3]}, 2)
    for move in moves:
        state = rules.apply(state, move)
    return state


def fullest_move(state, rng):
    half = HalfMove(state)
    while half.offers:
        half = rng.choice(list(half.offers.values()))
    return str(half.move)


@cache
def match(seats, custom=None):
    options = {"sheet": json.dumps(written(SHEETS[seats]) | CUSTOM[custom])} if custom else {}
    rng = Random(seats)
    states = [dealer.start(dealer.deal(options, seats, rng), seats)]
    while not states[-1].over:
        states.append(rules.apply(states[-1], fullest_move(states[-1], rng)))
    return states


def forest_of(state):
    canvas = Canvas(PALETTE)
    grid = woods.draw_forest(canvas, state, canvas.box)
    return canvas.finish().convert("RGB"), grid


def crop(image, box):
    return image.crop((box.left, box.top, box.right, box.bottom)).convert("RGB")


def shows(image, box, ink):
    """Whether the ink covers more of the box than soft edges could."""
    counts = {rgb: count for count, rgb in crop(image, box).getcolors()}
    return counts.get(ImageColor.getrgb(ink), 0) > box.width * box.height / 50


def differ(one, other):
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getbbox() is not None


@pytest.fixture
def stamped(monkeypatch):
    """The facts of each stamp made from a given art, and where it went."""
    calls, stamp = [], Canvas.stamp

    def noting(canvas, art, facts, centre, **options):
        calls.append((art, facts, centre))
        stamp(canvas, art, facts, centre, **options)

    monkeypatch.setattr(Canvas, "stamp", noting)
    return lambda art: [(facts, centre) for made, facts, centre in calls if made is art]


@pytest.mark.parametrize(
    ("seats", "custom", "language"),
    [(2, None, "es"), (3, None, "en"), (4, None, "es"), *((4, name, "en") for name in CUSTOM)],
)
def test_every_picture_of_any_sheet_is_landscape_light_and_clear_of_its_edges(
    seats, custom, language
):
    first, *_, last = match(seats, custom)
    setting = scene(first, language)
    tables = [painter.table(state, setting) for state in (first, last)]
    actions = composer.compose(first, ()).choices
    pictures = [
        *(painter.panel(first, setting, (action.id,)) for action in actions),
        *(painter.board(last, setting, seat) for seat in (None, 0)),
        painter.score(last, setting),
    ]
    assert tables[0].size == tables[1].size
    for picture in tables + pictures:
        width, height = picture.size
        assert width > height
        assert len(png(picture)) <= 200_000
        edges = Box(0, 0, 3, height), Box(width - 3, 0, 3, height), Box(0, height - 3, width, 3)
        for edge in edges:
            assert [rgb for _, rgb in crop(picture, edge).getcolors()] == [
                ImageColor.getrgb(BACKDROP)
            ]


def test_a_record_may_have_a_sheet_too_large_to_read_but_it_is_still_drawn():
    state = dealer.start({"sheet": written(SHEETS[2]) | largest(RECORD_LIMITS), "dice": []}, 2)
    grown = rules.apply(state, "sow a1 grow a2 a3")
    for seat in (None, 0):
        assert differ(*(painter.board(each, scene(state), seat) for each in (state, grown)))
    for paint in (painter.table, painter.score):
        assert differ(*(paint(each, scene(state)) for each in (state, grown)))


def test_a_beam_falls_on_each_lit_branch_and_on_no_empty_column():
    state = after(*OPENING)
    image, grid = forest_of(state)
    top = [grid[Cell(column, grid.rows - 1)] for column in range(grid.columns)]
    assert [n for n, box in enumerate(top) if shows(image, box, BEAM_CORE)] == [2, 3, 4, 7]
    assert shows(image, grid[Cell.parse("c2")], SHADE.hill)
    assert not shows(image, grid[Cell.parse("b2")], SHADE.hill)


def test_only_lit_branches_bear_gold():
    state = after(*OPENING)
    image, grid = forest_of(state)
    golden = {cell.name for cell in state.forest.tree_at if shows(image, grid[cell], GOLD)}
    assert golden == {"c3", "d4", "e3", "h4"}


def test_a_shaded_tree_is_dark_and_shows_its_loss_but_a_bare_seed_does_not():
    state = after(*OVERSHADOWED)
    image, grid = forest_of(state)
    assert [t.seed.name for t in state.forest.trees if shows(image, grid[t.seed], COSTLY)] == ["c1"]
    in_the_sun, branch = forest_of(after(*OVERSHADOWED[:-1]))[0], grid[Cell.parse("c2")]
    assert shows(in_the_sun, branch, foliage.KINDS[1].deep)
    assert not shows(image, branch, foliage.KINDS[1].deep)


def test_limbs_reach_every_branch_and_meet_at_one_thickness():
    for tree in match(4, "largest")[-1].forest.trees:
        wood = forks(offsets(tree))
        assert set(wood) == {SEED, *offsets(tree)}
        fed = []
        for cell, fork in wood.items():
            for (across, up), radius in fork.outlets:
                fed.append(cell.shifted(across, up))
                assert wood[fed[-1]].inlet == ((-across, -up), radius)
        assert sorted(fed) == sorted(offsets(tree))


def test_a_branch_between_two_trees_of_one_player_is_joined_only_to_its_own():
    left = Tree(0, Cell(1, 0), (Cell(1, 1), Cell(1, 2)))
    right = Tree(0, Cell(3, 0), (Cell(3, 1), Cell(3, 2)))
    image, grid = forest_of(
        structs.replace(after(), forest=Forest((left, right)).grown(left, Cell(2, 2)))
    )
    joined, apart = (Box.around(grid[Cell(2, 2)].at(side, 0.45), 2, 40) for side in (0, 1))
    assert shows(image, joined, "#ff9f3d")
    assert not shows(image, apart, "#ff9f3d")


def test_the_seats_differ_in_the_shape_of_their_leaves_and_blossoms():
    for shapes in (
        [foliage.clump(seat, foliage.Look.PLAIN, (58, 58)) for seat in range(4)],
        [foliage.blossom(seat, PAPER, 28) for seat in range(4)],
    ):
        for one, other in combinations(shapes, 2):
            unlike = ImageChops.difference(one.getchannel("A"), other.getchannel("A"))
            assert sum(unlike.histogram()[128:]) > one.width * one.height / 50


def test_what_was_played_since_the_movers_last_turn_is_marked():
    state = after(*OPENING[:3])
    assert [cell.name for cell in Players(state, scene(state)).changed()] == ["h3", "h4"]


def test_the_mover_has_a_tab_and_at_the_end_each_winner(stamped):
    state = after()
    painter.table(state, scene(state))
    painter.table(structs.replace(state, over=True), scene(state, "es"))
    assert [facts[0] for facts, _ in stamped(signs.label)] == ["To move", "Gana", "Gana"]


@pytest.mark.parametrize("picks", [("sow",), ("grow",), ("trade", "7"), ("trade", "7", "b3")])
def test_the_panel_names_the_offered_cells_as_the_buttons_do(stamped, picks):
    state = after(*OPENING)
    painter.panel(state, scene(state), picks)
    labels = {facts[0]: centre for facts, centre in stamped(signs.label) if facts[2] == PAPER}
    assert set(labels) == {choice.id for choice in composer.compose(state, picks).choices}
    assert len(set(labels.values())) == len(labels) > 0


def test_the_panel_shows_the_light_as_it_would_be(stamped):
    state = after(*OVERSHADOWED[:-1])
    painter.panel(state, scene(state), ("grow", "c3"))
    suns = sorted(stamped(signs.sun), key=lambda sun: sun[1])
    assert [seat for (seat, _), _ in suns] == [0, 0]


def test_a_branch_that_two_trees_could_take_is_queried_and_their_seeds_are_named(stamped):
    state = after("sow b1 grow b2 b3", "sow j1", "sow i1", "sow d1 grow d2 d3", "sow h1")
    painter.panel(state, scene(state), ("grow", "c3"))
    assert {facts[0] for facts, _ in stamped(signs.label)} == {"To move", "?", "b1", "d1"}


def test_the_board_shows_who_took_a_box_and_who_made_a_claim():
    state = after()
    shape, *_, mission = state.sheet.claims
    states = [
        *(structs.replace(state, taken={1: seat}) for seat in (0, 1)),
        *(structs.replace(state, claimed={shape: seat, mission: 1 - seat}) for seat in (0, 1)),
    ]
    boards = [painter.board(each, scene(state), None) for each in states]
    assert differ(*boards[:2])
    assert differ(*boards[2:])


def test_the_longest_score_sheet_is_still_landscape():
    state = match(4, "largest")[0]
    # Trunks along the floor, under a ceiling of the first player's.
    shaded = [
        Tree(n % 3 + 1, Cell(n % 20, n // 20 * 2), (Cell(n % 20, n // 20 * 2 + 1),))
        for n in range(30)
    ]
    roof = Tree(0, Cell(10, 2), (Cell(10, 3), *(Cell(column, 4) for column in range(20))))
    claimed = dict.fromkeys(state.sheet.claims, 0)
    state = structs.replace(state, forest=Forest((*shaded, roof)), claimed=claimed)
    picture = painter.score(state, scene(state, "es"))
    assert picture.width > picture.height > 1100


def test_the_score_sheet_names_each_column_tree_and_claim():
    state = after(*OVERSHADOWED)
    players = Players(state, scene(state, "es"))
    assert points.line_of(players, 0).entries == [(2, "c d"), (0, ""), (0, "")]
    assert points.line_of(players, 1).entries == [(0, ""), (-1, "c1"), (1, "Suelo")]


@pytest.mark.parametrize(
    ("name", "drawn"), [("old elm", "Old elm"), ("pine 🌲", "Pine"), ("木の形", "Shape 1")]
)
def test_a_shape_goes_by_what_the_font_can_draw_of_its_name(name, drawn):
    state, shape = after(), Shape(name, frozenset())
    assert name_of(shape, replace(state.sheet, shapes=(shape,)), scene(state)) == drawn


def test_winners_are_crowned_in_an_unfinished_game_and_come_first(stamped):
    state = after(*OPENING)
    ended = replace(scene(state), places=tuple(2 - (seat == 1) for seat in range(state.seats)))
    painter.table(state, ended)
    assert [facts[0] for facts, _ in stamped(signs.label)] == ["Winner"]
    assert Players(state, ended).order() == [1, 0]
    assert Players(state, replace(ended, replay=True)).order() == [0, 1]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_table_and_the_panel_carry_the_open_goals_and_the_movers_outline(seats):
    state = match(seats)[0]
    wider = state.with_player(structs.replace(state.player, outline=state.sheet.species.limit))
    # Without the shape, as opposed to with it claimed, which would change a score too.
    fewer = structs.replace(state, sheet=replace(state.sheet, shapes=state.sheet.shapes[1:]))
    for paint in (
        painter.table,
        lambda state, setting: painter.panel(state, setting, ("sow",)),
        lambda state, setting: painter.panel(state, setting, ("trade",)),
    ):
        plain, *others = (paint(each, scene(state)) for each in (state, wider, fewer))
        assert all(differ(plain, other) for other in others)


def test_the_panel_lays_the_outline_over_the_movers_trees_while_they_grow(stamped):
    state = after()
    painter.panel(state, scene(state), ("sow",))
    assert not stamped(signs.reach)
    painter.panel(state, scene(state), ("sow", "a1"))
    # Of the outline's seven cells, two would be left of column a.
    assert len(stamped(signs.reach)) == 5
