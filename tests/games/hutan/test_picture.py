from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import cycle
from random import Random

import pytest
from msgspec import structs
from PIL import Image, ImageChops

from bot.core.cells import Cell
from bot.core.steps import Tone, any_move
from bot.drawing import encoding, text
from bot.drawing.canvas import SIZE, Canvas
from bot.drawing.stamps import BUDGET, STAMPS
from bot.games.hutan import composer, dealer, rules
from bot.games.hutan.components import CELLS, Colour
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.forest import Forest, Growth, Plot
from bot.games.hutan.picture import forests, painter
from bot.games.hutan.picture.goals import ecosystem_cards
from bot.games.hutan.picture.inks import PALETTE, WATER
from bot.games.hutan.picture.players import Players
from bot.games.hutan.picture.signs import sign_of
from bot.words import LANGUAGES, Words
from tests.games.hutan import diagrams

MOST_BYTES = 200_000
MOST_BYTES_A_TURN = 120_000


@cache
def match(seats, variant="advanced"):
    """Every state of a match played at random, with its secrets."""
    rng = Random(seats)
    states = [dealer.start(dealer.deal({"variant": variant}, seats, rng), seats)]
    while not states[-1].over:
        states.append(rules.apply(states[-1], any_move(composer, states[-1], rng)))
    return states


def scene(state, language="en", name="Ana"):
    return text.scene([name] * state.seats, Words(language))


def pictures(state, seen):
    yield painter.table(state, seen)
    yield painter.board(state, seen, None)
    yield painter.board(state, seen, state.seats - 1)
    yield painter.score(state, seen)
    if state.market:
        yield painter.panel(state, seen, ())
        yield painter.panel(state, seen, (composer.compose(state, ()).choices[0].id,))


def difference(first, second):
    """The bounds of where two pictures differ; None if they do not."""
    return ImageChops.difference(first, second).getbbox()


def forest_alone(forest, side):
    canvas = Canvas(PALETTE, (forests.extent(side),) * 2)
    return canvas, forests.Drawn(canvas, forest, (0, 0), side)


@pytest.mark.parametrize(
    ("seats", "variant", "language"),
    [(1, "advanced", "es"), (2, "advanced", "en"), (3, "family", "es"), (4, "advanced", "es")],
)
def test_every_picture_is_landscape_and_light_from_first_turn_to_last(seats, variant, language):
    states = match(seats, variant)
    for state in map(rules.view, (states[0], states[-2], states[-1])):
        drawn = list(pictures(state, scene(state, language, "W" * 32)))
        assert drawn[0].size == SIZE
        assert len(encoding.png(drawn[0])) <= MOST_BYTES_A_TURN
        for picture in drawn:
            assert picture.width > picture.height
            assert len(encoding.png(picture)) <= MOST_BYTES
    assert STAMPS.weight <= BUDGET


def test_four_forests_with_no_cell_empty_are_still_light():
    state, rng = match(4)[-2], Random(1)
    plots = [Plot(colour, growth) for colour in Colour for growth in (Growth.TREE, Growth.ANIMAL)]
    full = tuple(
        Forest(state.layout, {cell: rng.choice(plots) for cell in state.layout.area_at})
        for _ in range(4)
    )
    state = structs.replace(state, forests=full)
    for picture in (painter.table(state, scene(state)), painter.board(state, scene(state), None)):
        assert len(encoding.png(picture)) <= MOST_BYTES


def test_pictures_show_nothing_that_a_view_hides():
    state = match(2)[5]
    hidden = pictures(rules.view(state), scene(state))
    for first, second in zip(pictures(state, scene(state)), hidden, strict=True):
        assert difference(first, second) is None


def test_a_market_that_is_still_secret_is_drawn_face_down():
    state = match(2)[4]
    secret = structs.replace(state, stacks=(None,) * 9)
    left, _, _, bottom = difference(*(painter.table(s, scene(s)) for s in (state, secret)))
    assert left > SIZE[0] // 2
    assert bottom < SIZE[1] // 3


def test_a_long_name_leaves_the_rest_of_the_table_alone():
    state = match(1)[3]
    short, long = (painter.table(state, scene(state, name=name)) for name in ("Al", "W" * 99))
    _, _, right, bottom = difference(short, long)
    assert right < 600
    assert bottom < 60


@pytest.mark.parametrize("side", [22, 98])
def test_no_two_pieces_look_alike_even_without_colour(side):
    layout = match(1)[0].layout
    cell = min(layout.area_at)
    looks = set()
    for plot in (Plot(colour, growth) for colour in Colour for growth in Growth):
        canvas, _ = forest_alone(Forest(layout, {cell: plot}), side)
        # Only what is nearly black or nearly white: outlines and shapes.
        looks.add(canvas.finish().convert("L").point(lambda v: (v > 70) + (v > 235)).tobytes())
    assert len(looks) == len(Colour) * len(Growth)


@pytest.mark.parametrize("name", ["a1", "f1", "c4", "a6"])
def test_an_offered_cell_is_named_in_its_own_place(name):
    forest, cell = match(1)[0].forest, Cell.parse(name)
    if cell in forest.layout.lakes:
        cell = next(side for side in cell.sides() if side in forest.layout.area_at)
    (plain, _), (marked, drawn) = forest_alone(forest, 96), forest_alone(forest, 96)
    drawn.offer({cell: Tone.COSTLY})
    left, top, right, bottom = (edge - 6 for edge in difference(plain.finish(), marked.finish()))
    assert left // 96 == right // 96 == cell.column
    assert top // 96 == bottom // 96 == 5 - cell.row


@pytest.mark.parametrize("side", [62, 98])
def test_no_sign_touches_a_piece(side):
    for forest in (*match(4)[-1].forests, *match(4)[30].forests):
        (canvas, drawn), (plain, _) = forest_alone(forest, side), forest_alone(forest, side)
        drawn.values(family=False)
        signed, plain = canvas.finish(), plain.finish()
        signs = ImageChops.difference(signed, plain).point([0] + [255] * 255, "1")
        under = Image.composite(plain.convert("RGB"), Image.new("RGB", plain.size, WATER), signs)
        # Every piece has a dark outline, which is darker than any land or water.
        assert signs.getbbox()
        assert under.convert("L").getextrema()[0] > 60


@pytest.mark.parametrize(
    ("row", "family", "value", "footprint"),
    [
        ("~ . . . . .", False, "4", "6"),
        ("~ . . r . .", False, "−4", "6"),
        ("~ . . r . .", True, "4", "6"),
        ("~ . . r r R", False, "+4", "6"),
        ("~ . . r y .", False, "−4", ""),
    ],
)
def test_a_sign_shows_what_its_area_does_to_the_score(row, family, value, footprint):
    forest = diagrams.forest(row)
    sign = sign_of(forest, forest.layout.area_at[Cell.parse("d6")], family=family)
    assert (sign.value, sign.footprint) == (value, footprint)


def test_a_named_winner_is_crowned_and_shown_large_though_behind_and_unfinished():
    state = match(3)[20]
    scores = rules.verdict(state).scores
    last = scores.index(min(scores))
    seen = replace(scene(state), places=tuple(2 - (seat == last) for seat in range(state.seats)))
    players = Players(state, seen)
    assert (players.in_focus, list(players.crowned)) == (last, [last])
    assert not Players(state, scene(state)).crowned
    assert painter.table(state, seen).size == SIZE


def test_the_marks_are_on_what_the_others_planted_since_the_movers_turn():
    state = match(4)[6]
    players = Players(state, scene(state))
    assert not players.changed(state.mover)
    for turn in state.turns[3:]:
        changed = {c for c in CELLS if turn.before.plots.get(c) != turn.after.plots.get(c)}
        assert set(players.changed(turn.seat)) == changed


def test_the_large_forest_is_the_movers_and_in_the_end_the_winners():
    *_, playing, over = match(4)
    assert Players(playing, scene(playing)).in_focus == playing.mover
    assert (Players(over, scene(over)).in_focus,) == rules.verdict(over).winners


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ecosystem_has_its_picture_and_room_for_its_name(language, monkeypatch):
    fit, cut = text.fit, []
    monkeypatch.setattr(text, "fit", lambda *args: cut.append(fit(*args)) or cut[-1])
    cards = cycle(ECOSYSTEMS)
    for _ in range(5):
        state = structs.replace(match(2)[0], ecosystems=tuple(next(cards) for _ in range(5)))
        seen = scene(state, language)
        painter.score(state, seen)
        painter.board(state, seen, 0)
        painter.panel(state, seen, ())
        ecosystem_cards(state, seen)
    assert len(cut) > len(ECOSYSTEMS)
    assert not [words for words in cut if words.endswith("…")]


def test_the_longest_match_is_replayed_at_full_size():
    states = match(4)
    file = encoding.gif(painter.table(rules.view(state), scene(state)) for state in states)
    replay = Image.open(BytesIO(file))
    assert len(file) < 5_000_000
    assert (replay.size, replay.n_frames) == (SIZE, 73)


def test_a_replay_shows_the_forest_of_whoever_has_just_played_large():
    state = match(3)[1]
    seen = scene(state)
    assert Players(state, seen).in_focus == 1
    assert Players(state, replace(seen, replay=True)).in_focus == 0
