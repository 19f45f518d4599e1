"""What every teacher promises. A game joins these tests by being in the registry with one."""

import re
from itertools import pairwise

import pytest

from bot.core.steps import follow
from bot.drawing.encoding import png
from bot.drawing.text import scene
from bot.games.registry import GAMES
from tests.games.test_contract import PLAIN, SAYS, VARIED, assert_said

TAUGHT = [game for game in GAMES.values() if game.teacher]
LESSONS = [(game, lesson) for game in TAUGHT for lesson in game.teacher.lessons()]

every_game = pytest.mark.parametrize("game", TAUGHT, ids=lambda game: game.name)
every_lesson = pytest.mark.parametrize(
    ("game", "lesson"), LESSONS, ids=[f"{game.name}-{lesson.name}" for game, lesson in LESSONS]
)
every_seat_count = pytest.mark.parametrize("match", [m for m in PLAIN if m.game.teacher], ids=str)
every_match = pytest.mark.parametrize(
    "match", [match for match in PLAIN + VARIED if match.game.teacher], ids=str
)


def most_words(phrase):
    return max(sum(any(map(str.isalnum, word)) for word in say(phrase).split()) for say in SAYS)


def assert_drawn(pictures):
    """Each is landscape and light, and no two are the same."""
    files = [png(picture) for picture in pictures]
    assert all(picture.width > picture.height for picture in pictures)
    assert max(map(len, files)) <= 200_000
    assert len(set(files)) == len(files)


def tapped(game, lesson, move):
    """The learner's draft once the move has been tapped in."""
    view = game.rules.view(lesson.state)
    return follow(game.composer, view, game.composer.picks_for(view, move))


@every_game
def test_there_are_six_to_ten_lessons_with_names_that_can_be_stored(game):
    names = [lesson.name for lesson in game.teacher.lessons()]
    assert 6 <= len(set(names)) == len(names) <= 10
    assert all(re.fullmatch("[a-z]{1,12}", name) for name in names)


@every_lesson
def test_the_panel_draws_a_lesson_and_its_answer(game, lesson):
    view, draft = game.rules.view(lesson.state), tapped(game, lesson, lesson.answer)
    setting = scene(["Ana", "Luis"], SAYS[len(lesson.name) % len(SAYS)])
    assert_said([lesson.title], 40)
    assert_drawn([game.painter.panel(view, setting, picks) for picks in ((), draft.picks)])


@every_match
def test_the_summary_is_under_a_hundred_words(match):
    for state in (None, match.positions[0].view):
        assert 30 < most_words(match.game.teacher.summary(state)) < 100


@every_game
@pytest.mark.parametrize("say", SAYS, ids=lambda say: say.language)
def test_the_summary_and_every_page_of_the_rules_have_a_picture(game, say):
    match = next(match for match in PLAIN if match.game is game)
    teacher, setting = game.teacher, scene((), say)
    # Each language takes one of the two cases, which halves the drawing.
    state = match.last.view if say is SAYS[0] else None
    pages = [chapter.picture for chapter in game.rulebook(state)]
    assert_drawn([teacher.summary_picture(setting)])
    assert_drawn([teacher.rules_picture(state, setting, page) for page in pages])


@every_match
def test_goals_are_told_in_short_pages_from_the_start_to_the_end(match):
    for position in (*(position for position, _ in match.turns(3)), match.last):
        pages = match.game.teacher.goals(position.view, match.seats - 1)
        assert pages
        assert_said([page.text for page in pages], 1500)
        assert_said([page.name for page in pages], 16)
        assert len({page.name for page in pages}) == len(pages)


@every_seat_count
def test_every_page_of_goals_has_a_picture(match):
    teacher, seat = match.game.teacher, match.seats - 1
    setting = scene(match.names, SAYS[seat % len(SAYS)])
    for view in (match.turns(4)[1][0].view, match.last.view):
        pages = range(len(teacher.goals(view, seat)))
        assert_drawn([teacher.goals_picture(view, setting, seat, page) for page in pages])


@every_match
def test_the_reasons_add_up_to_every_seats_change(match):
    for before, after in pairwise(match.positions):
        reasons = match.game.teacher.reasons(before.view, after.moves[-1])
        scores = list(before.verdict.scores)
        for reason in reasons:
            scores[reason.seat] += reason.points
        assert tuple(scores) == after.verdict.scores, after.moves
        assert_said([reason.cause for reason in reasons], 120)


@every_seat_count
def test_a_move_is_put_into_one_line_even_when_it_is_no_longer_legal(match):
    for position, move in match.turns(4):
        for view in (position.view, match.last.view):
            words = match.game.teacher.in_words(view, move)
            assert_said([words], 200)
            assert all("\n" not in say(words) for say in SAYS)
