"""Scoring a real table: what can be counted on a board must give the engine's result."""

from itertools import product
from random import Random

import pytest

from bot.core import scorer
from bot.core.cells import joined_groups
from bot.core.errors import Refusal
from bot.core.game import Level
from bot.core.phrases import Phrase
from bot.core.position import Position
from bot.core.scorer import Line, Terms
from bot.core.steps import any_move
from bot.games.hutan import scorer as hutan_scorer
from bot.games.hutan.components import CELLS, QUARTERS, TILES, Colour, lay_out
from bot.games.hutan.ecosystems import CARD_COLOURS, EDGE, LINES
from bot.games.hutan.forest import Growth
from bot.games.malasavia.sheet import Shape
from bot.games.registry import GAMES
from bot.matches.scores.scorecards import add_up
from bot.model.scorecards import Scorecard, Scored
from bot.words import LANGUAGES, Words

HUTAN, MALASAVIA = GAMES["hutan"], GAMES["malasavia"]
say = Words("en")


def sums(game, variant, *typed, picks=(), tie_order=()):
    card = Scorecard(
        id="", author_id=1, guild_id=1, game=game.name, variant=variant, tie_order=tie_order
    )
    card.picks = tuple(map(str, picks))
    forms = game.scorer.forms(Terms(variant, len(typed), card.picks))
    blank = {line.key: "" for form in forms for line in form.lines}
    card.players = [Scored(typed=blank | each) for each in typed]
    return add_up(game, card)


def played(game, options, seats, seed, level=None):
    """A finished match, played by the computer or at random."""
    rng = Random(seed)
    position = Position.start(game, game.dealer.deal(options, seats, rng), seats)
    while game.rules.to_move(position.state) is not None:
        if level:
            position = position.after(game.computer(position.view, level, seed))
        else:
            position = position.after(any_move(game.composer, position.view, rng))
    return position


def counted_in(forest):
    """Answer each question of Hutan's forms as its help puts it."""
    trees, animals = forest.holding(Growth.TREE), forest.holding(Growth.ANIMAL)
    layout, groves = forest.layout, [len(grove) for grove in joined_groups(trees)]
    complete = [area for area in layout.areas if forest.is_complete(area)]
    begun = [area for area in layout.areas if area.cells & forest.plots.keys()]
    size = {cell: len(layout.area_at[cell].cells) for cell in animals}
    shores = [lake.sides() + lake.corners() for lake in layout.lakes]
    covered = {*trees, *animals, *layout.lakes}
    of = {colour: [a for a in complete if colour in forest.colours_in(a)] for colour in Colour}
    full = [quarter for quarter in QUARTERS if quarter <= covered]
    return {
        "trees": [len(trees)],
        "animals": [layout.area_at[cell].footprint for cell in animals],
        "complete": [area.value for area in complete],
        "failed": [area.value for area in begun if area not in complete],
        **{n: [len(of[colour])] for n, colour in enumerate(CARD_COLOURS, 1)},
        **{n: [[*trees.values()].count(colour)] for n, colour in enumerate(CARD_COLOURS, 6)},
        11: [len(EDGE & trees.keys())],
        12: [10 if animals[cell] is Colour.BLUE else 6 for cell in EDGE & animals.keys()],
        13: [[*size.values()].count(2)],
        14: [11 if animals[cell] is Colour.YELLOW else 7 for cell in animals if size[cell] > 3],
        15: [max(groves, default=0)],
        16: [sum(grove >= 3 for grove in groves)],
        17: [len(trees.keys() & shore) for shore in shores],
        18: [6 if animals[c] is Colour.GREY else 4 for s in shores for c in animals.keys() & s],
        19: [
            len(trees.keys() & cell.corners())
            for cell, colour in animals.items()
            for _ in range(2 if colour is Colour.WHITE else 1)
        ],
        20: [len({*animals.values()})],
        21: [sum(bool(quarter & animals.keys()) for quarter in QUARTERS)],
        22: [max(sum(any(a.cells <= q for a in of[c]) for q in QUARTERS) for c in Colour)],
        23: [8] * len(full) + [4 for q in full for cell in q if animals.get(cell) is Colour.RED],
        24: [sum(line <= covered for line in LINES)],
    }


def as_typed(counts, joint):
    return {str(key): joint.join(map(str, numbers)) for key, numbers in counts.items()}


def hutan_by_hand(position, joint):
    """Enter the final forests, and answer the tie-break if it is asked."""
    state, variant = position.state, position.verdict.variant
    typed = [as_typed(counted_in(forest), joint) for forest in state.forests]
    found = sums(HUTAN, variant, *typed, picks=state.ecosystems)
    if found.orders:
        round_the_table = [(state.leader + step) % state.seats for step in range(state.seats)]
        order = tuple(tuple(sorted(group, key=round_the_table.index)) for group in found.orders[0])
        found = sums(HUTAN, variant, *typed, picks=state.ecosystems, tie_order=order)
    return found


def malasavia_by_hand(position):
    state, typed = position.state, []
    for seat in range(state.seats):
        claims = [claim for claim, owner in state.claimed.items() if owner == seat]
        counts = {
            "light": [1 for column in state.forest.lit if state.forest.lit_by(column) == seat],
            "shaded": [sum(map(state.forest.is_shaded, state.forest.trees_of(seat)))],
            "shapes": [sum(isinstance(claim, Shape) for claim in claims)],
            "missions": [sum(not isinstance(claim, Shape) for claim in claims)],
        }
        typed.append(as_typed(counts, "+"))
    return sums(MALASAVIA, "standard", *typed)


@pytest.mark.parametrize("seats", HUTAN.seats)
def test_counting_hutans_forests_gives_the_engines_result(seats):
    variants = [{}, {"variant": "family"}, {"variant": "advanced"}, {"scenario": "AEJN"[seats - 1]}]
    for seed, options in enumerate(variants):
        position = played(HUTAN, options, seats, seed)
        assert hutan_by_hand(position, "+ ,"[seed % 3]).verdict == position.verdict


def test_counting_gives_the_engines_points_for_every_ecosystem_card():
    scored = set()
    for seed in range(6):
        forest = played(HUTAN, {}, 1, seed, Level.EASY).state.forests[0]
        typed = as_typed(counted_in(forest), " ")
        for card, points in hutan_scorer.ECOSYSTEMS.items():
            (found,) = sums(HUTAN, "advanced", typed, picks=[card]).verdict.breakdown
            assert found["ecosystems"] == {str(card): points(forest)}
            scored |= {card} if points(forest) else set()
    assert len(scored) >= 20


@pytest.mark.parametrize("seats", MALASAVIA.seats)
def test_counting_malasavias_sheet_gives_the_engines_result(seats):
    for seed in range(5):
        position = played(MALASAVIA, {}, seats, seed)
        assert malasavia_by_hand(position).verdict == position.verdict


def test_the_published_example_comes_to_15():
    typed = {"trees": "5", "animals": "4", "complete": "3", "failed": "2"}
    assert sums(HUTAN, "standard", typed).verdict.scores == (15,)


def test_hutans_limits_are_those_of_its_tiles():
    colours = ("pink", "red", "blue", "white")
    sides = product(*([(name, 0) for name in TILES if name.startswith(c)] for c in colours))
    layouts = [lay_out(tiles) for tiles in sides]
    assert {len(CELLS) - len(each.lakes) for each in layouts} == {hutan_scorer.LAND}
    assert max(len(each.areas) for each in layouts) == hutan_scorer.MOST_AREAS
    points = (sum(area.value for area in each.areas) for each in layouts)
    assert max(points) == hutan_scorer.MOST_AREA_POINTS


def test_only_a_tie_asks_for_the_tie_break_and_it_orders_every_place():
    def table(*trees, **more):
        return sums(HUTAN, "family", *({"trees": str(each)} for each in trees), **more)

    assert table(1, 2, 3).orders == []
    assert table(5, 2, 2).verdict is None
    assert len(table(2, 2, 2, 2).orders) == 24
    assert table(1, 5, 1, 5, tie_order=((3, 1), (0, 2))).verdict.places == (3, 2, 4, 1)
    # An answer about other players does not settle this tie.
    assert table(5, 5, 1, tie_order=((2, 1),)).verdict is None
    assert sums(MALASAVIA, "standard", {}, {}).verdict.places == (1, 1)


LINE = Line("failed", Phrase("done"), Phrase("done"), loses=True)


@pytest.mark.parametrize(
    "typed",
    [
        "12",
        "4+6+2",
        " 4 + 6 + 2 ",
        "4 6 2",
        "4, 6, 2.",
        "4+8+",
        "3x2 6",
        "2 × 6",
        "-4 -8",
        "−12",
        "１２",
    ],
)
def test_numbers_are_read_as_people_type_them(typed):
    assert sum(scorer.read(LINE, typed)) == 12


@pytest.mark.parametrize("typed", ["4.5", "six", "8-2", "4²", "12345", "2x", "1e3", "2x3x2"])
def test_what_could_be_misread_is_refused(typed):
    with pytest.raises(Refusal):
        scorer.read(LINE, typed)


@pytest.mark.parametrize(
    ("game", "typed", "cause"),
    [
        (HUTAN, {"trees": "34"}, "34 trees do not fit: a forest has 33 cells"),
        (HUTAN, {"trees": "-3"}, "Trees: I cannot read “-3”"),
        (HUTAN, {"trees": "33", "animals": "3", "complete": "2"}, "and an animal do not fit"),
        (HUTAN, {"complete": "40", "failed": "8"}, "come to 48"),
        (HUTAN, {"complete": "2 " * 14}, "14 areas"),
        (HUTAN, {"animals": "6", "complete": "2"}, "also counts as complete"),
        (HUTAN, {"trees": "3", "6": "4"}, "Red trees: 4 is too many"),
        (HUTAN, {"animals": "3 3", "complete": "4", "12": "2"}, "6 or 10 at a time"),
        (MALASAVIA, {"light": "30"}, "30 lit branches"),
        (MALASAVIA, {"shaded": "7"}, "at most 6 seeds"),
        (MALASAVIA, {"missions": "11"}, "there are 10"),
    ],
)
def test_an_impossible_figure_is_refused_with_its_cause(game, typed, cause):
    variant = "advanced" if game is HUTAN else "standard"
    found = sums(game, variant, typed, {}, picks=[6, 12])
    assert cause in say(found.entries[0].fault)
    assert found.verdict is None


def test_figures_that_are_impossible_together_are_refused():
    assert "12 missions" in say(sums(MALASAVIA, "custom", *[{"missions": "6"}] * 2).fault)
    six = {"animals": "3 " * 6, "complete": "12"}
    assert "the supply has 10" in say(sums(HUTAN, "standard", six, six).fault)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_forms_fit_discords_limits(game, language):
    label = Words(language)
    assert len(game.scorer.variants) <= 25
    for variant in game.scorer.variants:
        choice = game.scorer.choice(variant)
        for pick in choice.options if choice else ["1"]:
            for form in game.scorer.forms(Terms(variant, 2, (pick,) if choice else ())):
                assert 1 <= len(form.lines) <= 5
                assert max(len(label(line.label)) for line in form.lines) <= 45
                assert max(len(label(line.help)) for line in form.lines) <= 100
