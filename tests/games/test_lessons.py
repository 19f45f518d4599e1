"""Every screen and every legal move of every lesson.

Each task's sentence has a test here that knows only the words and the rules, never the judge.
"""

from functools import cache
from types import SimpleNamespace

import pytest

from bot.chat.kit.choices import choice_rows
from bot.chat.kit.message import MESSAGE_ROWS
from bot.chat.kit.text import markdown
from bot.chat.learn.lessons import LessonPage
from bot.core.cells import Cell
from bot.core.steps import Draft, Tone, follow
from bot.games.hutan.forest import Growth
from bot.games.registry import GAMES
from bot.words import LANGUAGES, Words

LESSONS = [lesson for game in GAMES.values() if game.teacher for lesson in game.teacher.lessons()]
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda it: f"{it.game}-{it.name}")


class Tried:
    """A move of a lesson, and the position that it leads to."""

    def __init__(self, lesson, move):
        self.rules, self.before = GAMES[lesson.game].rules, lesson.state
        self.text, self.words = move, move.split()
        self.after, self.seat = self.rules.apply(self.before, move), self.before.mover
        self.feedback = lesson.judge(self.before, self.after)

    def gain(self, over=None):
        old, new = (self.rules.verdict(each).scores for each in (over or self.before, self.after))
        return new[self.seat] - old[self.seat]

    @property
    def cells(self):
        return [cell for word in self.words if (cell := Cell.parse(word.partition("@")[0]))]

    @property
    def plots(self):
        return self.after.forests[self.seat].plots

    def area_colours(self):
        areas = self.before.layout.areas
        return [{self.plots[c].colour for c in area.cells if c in self.plots} for area in areas]

    def all_in(self, colour, names):
        plots = [self.plots.get(Cell.parse(name)) for name in names.split()]
        return all(plot and plot.colour == colour for plot in plots)

    def trees(self, own):
        return [tree for tree in self.after.forest.trees if (tree.seat == self.seat) == own]

    def in_shade(self, tree):
        branches = [cell for each in self.after.forest.trees for cell in each.branches]
        return all(any(over(other, cell) for other in branches) for cell in tree.branches)

    @property
    def grown(self):
        return [branch.cell for branch in self.after.turns[-1].move.grow]


def over(high, low):
    return high.column == low.column and high.row > low.row


def scored_by_spreading(move):
    if "animal" not in move.words:
        return False
    unspread = " ".join(move.words[: move.words.index("animal") + 2])
    return move.gain(over=move.rules.apply(move.before, unspread)) > 0


def has_a_shape(move):
    (tree,) = move.trees(own=True)
    form = {(x - tree.seed.column, y - tree.seed.row) for x, y in tree.branches}
    mirrored = {(-x, y) for x, y in form}
    return any(set(shape.branches) in (form, mirrored) for shape in move.before.sheet.shapes)


def traded_for(move, *kinds):
    return move.words[0] == "trade" and move.before.sheet.box(int(move.words[1])).kind in kinds


DOES_THE_TASK = {
    "Take any card and plant both flowers in one area.": lambda move: any(
        area.cells >= set(move.cells) for area in move.before.layout.areas
    ),
    "Grow two trees with one card.": lambda move: (
        sum(move.plots[cell].growth is not Growth.FLOWER for cell in set(move.cells)) >= 2
    ),
    "Plant a card without mixing any area.": lambda move: max(map(len, move.area_colours())) == 1,
    "Fill the blue area, in blue.": lambda move: move.all_in("blue", "b4 b5 c4 c5"),
    "End with no area that costs points.": lambda move: all(
        not colours or (len(colours) == 1 and area.cells <= move.plots.keys())
        for area, colours in zip(move.before.layout.areas, move.area_colours(), strict=True)
    ),
    "Grow the last yellow tree, then welcome the tiger.": lambda move: (
        "yellow f6 animal f6" in move.text
    ),
    "Welcome an animal, then score with its spread.": scored_by_spreading,
    "Fill the white area, in white.": lambda move: move.all_in("white", "b4 b5 c4 c5"),
    "Find an opening that gains points at once.": lambda move: move.gain() > 0,
    "Sow a seed with an empty cell above it.": lambda move: (
        move.cells[0].shifted(0, 1) not in move.after.forest.tree_at
    ),
    "Sow, then grow a trunk.": lambda move: move.words[::2] == ["sow", "grow"],
    "Place your group of 2 to gain 2 points.": lambda move: move.gain() == 2,
    "Steal a column by growing above your rival.": lambda move: any(
        over(cell, branch)
        for cell in move.grown
        for tree in move.trees(own=False)
        for branch in tree.branches
    ),
    "Leave your rival's tree in the shade, and none of yours.": lambda move: (
        all(map(move.in_shade, move.trees(own=False)))
        and not any(map(move.in_shade, move.trees(own=True)))
    ),
    "Trade for a group, and place it to score.": lambda move: (
        traded_for(move, "group") and bool(move.grown) and move.gain() > 0
    ),
    "Trade for an arrow, then grow into a new column.": lambda move: (
        traded_for(move, "up", "left", "right")
        and any(cell.name[0] not in "cde" for cell in move.grown)
    ),
    "Claim both with one seed.": lambda move: (
        {tree.seed.name for tree in move.trees(own=True)} == {"a1", "g1"}
    ),
    "Turn your tree into one of the two shapes under the forest, with either group.": has_a_shape,
}

# The lesson that teaches each thing, and the words or signs by which a screen would show it.
TAUGHT_IN = {
    "hutan": {
        "trees": ["tree", "🌳"],
        "mixed": ["mix", "⚠️"],
        "animal": ["habitat", "welcome", "🏡", "✨"],
        "spread": ["spread"],
        "pangolin": ["pangolin"],
    },
    "malasavia": {
        "sow": ["outline"],
        "trunk": ["group", "frame"],
        "shade": ["shade", "no light", "🌑"],
        "groups": ["trade", "box", "slot"],
        "missions": ["mission", "⭐"],
    },
}


@cache
def _explored(index):
    lesson = LESSONS[index]
    game, steps, waiting = GAMES[lesson.game], {}, [()]
    view = game.rules.view(lesson.state)
    for picks in waiting:
        steps[picks] = game.composer.compose(view, picks)
        waiting += [(*picks, choice.id) for choice in steps[picks].choices]
    return steps, {step.move: Tried(lesson, step.move) for step in steps.values() if step.move}


def steps_in(lesson):
    """Every step that a learner can reach, by its picks."""
    return _explored(LESSONS.index(lesson))[0]


def moves_in(lesson):
    return _explored(LESSONS.index(lesson))[1]


def first_step(lesson):
    game = GAMES[lesson.game]
    return follow(game.composer, game.rules.view(lesson.state), ())


def ways_to_pass(lesson):
    """All the picks from which the lesson can still be passed."""
    moves = moves_in(lesson)
    ends = [
        p for p, step in steps_in(lesson).items() if step.move and moves[step.move].feedback.passed
    ]
    return {picks[:length] for picks in ends for length in range(len(picks) + 1)}


async def screens(lesson, language):
    """The text of every panel and every verdict, as the chat would send it."""
    ask = SimpleNamespace(
        say=markdown(language), label=Words(language), store=SimpleNamespace(games=GAMES)
    )
    number = GAMES[lesson.game].teacher.lessons().index(lesson)
    page, first = await LessonPage.find(ask, lesson.game, number), first_step(lesson)
    drafts = [
        Draft(picks, step, back=())
        for picks, step in steps_in(lesson).items()
        if picks != first.picks and not step.forced
    ]
    verdicts = [page.verdict(text, move.feedback) for text, move in moves_in(lesson).items()]
    return [*map(page.text, [first, *drafts]), *verdicts]


def test_the_names_under_which_progress_was_stored_are_all_still_lessons():
    released = {
        "hutan": "plant fill trees mixed unfinished animal spread pangolin opening",
        "malasavia": "sow trunk light outline shade groups arrows missions shapes",
    }
    stored = {(game, name) for game, names in released.items() for name in names.split()}
    assert stored <= {(lesson.game, lesson.name) for lesson in LESSONS}


@every_lesson
def test_a_move_passes_just_when_it_does_what_the_task_says(lesson):
    does_the_task, moves = DOES_THE_TASK[Words("en")(lesson.task)], moves_in(lesson)
    passed = {text for text, move in moves.items() if move.feedback.passed}
    assert passed == {text for text, move in moves.items() if does_the_task(move)}
    assert set() < passed < set(moves)
    assert Tried(lesson, lesson.answer).feedback.passed


@every_lesson
def test_a_move_that_scores_best_passes(lesson):
    best = max(move.gain() for move in moves_in(lesson).values())
    assert any(move.feedback.passed for move in moves_in(lesson).values() if move.gain() == best)


@every_lesson
def test_the_green_buttons_are_never_all_wrong(lesson):
    hopeful, moves = ways_to_pass(lesson), moves_in(lesson)
    for picks in hopeful:
        step = steps_in(lesson)[picks]
        green = {(*picks, choice.id) for choice in step.choices if choice.tone is Tone.GOOD}
        done = step.move and moves[step.move].feedback.passed
        assert done or not green or green & hopeful, picks


def test_hutans_first_lesson_can_be_passed_from_any_card_and_any_first_cell():
    lesson = GAMES["hutan"].teacher.lessons()[0]
    assert {picks for picks in steps_in(lesson) if len(picks) <= 2} <= ways_to_pass(lesson)


@every_lesson
@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_screen_has_under_seventy_words(lesson, language):
    for text in await screens(lesson, language):
        assert sum(any(map(str.isalnum, word)) for word in text.split()) < 70, text


@every_lesson
def test_the_first_screen_has_room_for_the_menu_of_lessons(lesson):
    rows = choice_rows(first_step(lesson).step.choices, Words("en"), lambda _: "button", None)
    assert len(rows) <= MESSAGE_ROWS - 2


@pytest.mark.parametrize("game", TAUGHT_IN)
async def test_nothing_is_shown_before_the_lesson_that_teaches_it(game):
    say, untaught = Words("en"), dict(TAUGHT_IN[game])
    for lesson in GAMES[game].teacher.lessons():
        if signs := untaught.pop(lesson.name, None):
            assert any(
                sign in say(lesson.idea) + say(lesson.task) + say(lesson.title).lower()
                for sign in signs
            )
        if not untaught:
            break
        choices = {choice for step in steps_in(lesson).values() for choice in step.choices}
        labels = [f"{choice.emoji} {say(choice.label)}" for choice in choices]
        shown = "\n".join([*await screens(lesson, "en"), *labels]).lower()
        early = [sign for signs in untaught.values() for sign in signs if sign in shown]
        assert not early, lesson.name
    assert not untaught


@pytest.mark.parametrize(
    ("game", "name", "rule"),
    [
        ("hutan", "plant", "one must touch what you have"),
        ("hutan", "spread", "never brings a second animal"),
        ("hutan", "pangolin", "two turns"),
        ("malasavia", "missions", "order of play reverses"),
    ],
)
def test_a_rule_that_surprises_newcomers_is_taught_even_to_those_who_skip(game, name, rule):
    (lesson,) = (each for each in LESSONS if (each.game, each.name) == (game, name))
    assert rule in Words("en")(lesson.idea)
