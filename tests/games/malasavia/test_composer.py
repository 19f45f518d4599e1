import pytest
from msgspec import structs

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.steps import Tone, follow
from bot.games.malasavia import composer, rules
from bot.games.malasavia.composer import Zone
from bot.words import Words
from tests.games.malasavia.diagrams import CRAMPED, EXAMPLE, after, easy_game, start, table

say = Words("en")
CELLS = [f"{column}{row}" for column in "abcd" for row in range(1, 5)]
GAP = """
    . . . . . .
    . . . . . .
    . a . b . .
    . a . b x .
    . A . B X .
"""


def code(state, words):
    """Why the rules refuse a move; None if they allow it."""
    try:
        rules.meaning(state, " ".join(words))
    except IllegalMove as error:
        return error.code
    return None


def with_arrows(state, words):
    if (found := code(state, words or ["done"])) != "arrows-unused":
        return [words] if found in (None, "turn-not-open") else []
    opened = words if "extend" in words else [*words, "extend"]
    return [done for cell in CELLS for done in with_arrows(state, [*opened, cell])]


def with_branches(state, words, seeds):
    # With a group of every size, the rules judge the first branches of a larger group too.
    lenient = state.with_player(structs.replace(state.player, groups=(1, 2, 3)))
    yield words or ["done"]
    opened = words if "grow" in words else [*words, "grow"]
    for branch in (f"{cell}@{seed}" for cell in CELLS for seed in seeds):
        if code(lenient, [*opened, branch]) is None:
            yield from with_branches(state, [*opened, branch], seeds)


def by_brute_force(state):
    """Every legal move, found by putting every cell and box to the rules."""
    seeds = [tree.seed.name for tree in state.trees]
    actions = [[], *(["sow", cell] for cell in CELLS), *(["trade", box] for box in "12345")]
    return {
        " ".join(words)
        for action in actions
        for extended in with_arrows(state, action)
        for words in with_branches(state, extended, seeds + action[1:] * ("sow" in action))
        if code(state, words) is None
    }


def by_tapping(state, picks=()):
    step = composer.compose(state, picks)
    assert step.move or step.choices, f"{picks} is a dead end"
    if step.move:
        assert composer.picks_for(state, step.move) == picks
        yield rules.meaning(state, step.move)
    for choice in step.choices:
        yield from by_tapping(state, (*picks, choice.id))


def labels(state, *picks):
    return [say(choice.label) for choice in composer.compose(state, picks).choices]


def notes(state, *picks):
    return [say(note) for note in composer.compose(state, picks).notes]


@pytest.mark.parametrize("seed", range(2))
def test_taps_reach_every_legal_move_and_nothing_else(seed):
    turns = easy_game(CRAMPED, 2, seed)
    for state, _ in turns:
        view = rules.view(state)
        assert sorted(by_tapping(view)) == sorted(by_brute_force(view))
    last = structs.replace(rules.apply(*turns[-1]), over=False)
    assert not any(by_brute_force(structs.replace(last, mover=seat)) for seat in range(2))


def test_the_tree_is_asked_for_only_when_two_could_take_the_branch():
    state = table(GAP)
    assert labels(state, "grow", "c3") == ["Tree b1 (+1)", "Tree d1 (+1)"]
    assert composer.compose(state, ("grow", "c3", "@d1")).move == "grow c3@d1"
    assert composer.compose(state, ("grow", "a3")).move == "grow a3"


def test_a_tree_that_would_leave_the_group_unfinished_is_not_offered():
    # Either tree could take b3, but only tree A could go on from there.
    diagram = """
        x . y
        a . b
        A Z b
        X Y B
    """
    state = table(diagram, species=["###", ".##", ".o."], groups=[2])
    assert follow(composer, state, ("grow",)).step.move == "grow b3@a2 b4"


def test_a_group_may_end_or_go_on():
    step = composer.compose(table(GAP), ("grow", "a3"))
    assert (step.move, bool(step.choices)) == ("grow a3", True)
    assert composer.compose(table(GAP), ("grow", "a3", "a4")).choices == ()


def test_a_choice_shows_what_it_adds_to_the_score():
    assert labels(table(GAP), "grow") == ["a3 (+1)", "b4", "c3 (+1)", "d4", "e3 (+1)"]


def test_the_preview_gives_the_total_and_leaves_its_parts_to_the_reasons():
    assert notes(table(GAP, missions=["touching"]), "grow", "e3", "c3", "@b1") == [
        "Branches on e3 and c3.",
        "Score: 2 → **5** (+3)",
    ]


def test_a_seed_with_no_room_for_a_trunk_carries_a_warning():
    state = table(". .\nX .\n. .")
    [first, *_] = composer.compose(state, ("sow",)).choices
    assert (say(first.label), first.tone) == ("a1 (no room)", Tone.COSTLY)
    assert "never grow" in notes(state, "sow", "a1")[1]


def test_lost_arrows_carry_a_warning():
    state = start(species=["+#.", ".o."], boxes=["left 3"])
    assert "⚠️ 2 arrows have no room and are lost." in notes(state, "trade", "1", "a2")


def test_after_a_roll_with_no_choice_left_the_turn_only_needs_confirming():
    draft = follow(composer, rules.view(after(start(), "trade 4")), ())
    assert draft.step.move == "done"
    assert say(draft.step.notes[0]) == "🎲 You rolled a 3: group of 2."


def test_the_sketch_shows_the_zone_that_each_choice_needs():
    state = after(start(), *EXAMPLE[:4])
    picks = composer.picks_for(state, EXAMPLE[4])
    sketches = [composer.sketch(state, picks[:made]) for made in range(len(picks) + 1)]
    forest, boxes, species = Zone
    assert [each.zone for each in sketches] == [forest, boxes, species, species, *[forest] * 3]
    assert sketches[1].offered_boxes == (2, 3, 4, 5, 6, 7, 8, 9)
    assert sketches[2].offered_cells == (Cell.parse("b3"), Cell.parse("b4"))
    assert sketches[-1].placed == (Cell.parse("h5"), Cell.parse("g5"))
    assert sketches[-1].state.forest == rules.apply(state, EXAMPLE[4]).forest


def test_a_cell_lies_where_its_picture_has_it():
    def places(*picks):
        return {choice.id: choice.at for choice in composer.compose(start(), picks).choices}

    assert (places("sow")["a1"], places("sow")["h3"]) == ((6, 0), (4, 7))
    assert places("sow", "h3") == {"h4": (3, 7)}
    # The species picture has six rows, and the forest seven.
    assert places("trade", "7") == {"b3": (3, 1), "b4": (2, 1)}
    assert set(places("trade").values()) == {None}


def test_a_button_shows_the_cost_of_the_picks_that_it_forces():
    # The only branch that can be placed is the trunk, in a rival's shade.
    state = table("x x\n. x\nA X", groups=[1])
    [grow] = [each for each in composer.compose(state, ()).choices if each.id == "grow"]
    assert (say(grow.label), grow.tone) == ("Grow branches (−1)", Tone.COSTLY)


def test_a_box_and_a_blocked_seed_show_the_mission_that_they_meet():
    assert labels(start(), "trade")[3] == "4: random group (+1)"
    assert labels(table(". x\n. X\nA .", missions=["floor"]), "sow")[-1] == "b1 (no room) (+1)"
