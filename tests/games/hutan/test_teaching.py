import pytest
from msgspec.structs import replace

from bot.drawing import text
from bot.games.hutan import rules, typist
from bot.games.hutan.components import Colour
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.teaching import rulebook, teacher
from bot.words import LANGUAGES, Words
from tests.games.hutan.diagrams import table

say = Words("en")
LESSONS = {lesson.name: lesson for lesson in teacher.lessons()}


def reasons(state, move):
    return [(reason.points, say(reason.cause)) for reason in teacher.reasons(state, move)]


def judged(name, move):
    lesson = LESSONS[name]
    return lesson.judge(lesson.state, rules.apply(lesson.state, move))


@pytest.mark.parametrize(
    ("diagram", "move", "expected"),
    [
        ("", "1 red b5 red c5", [(-6, "begins an area (+6 once filled)")]),
        ("", "1 red b6 red c6", [(2, "fills an area")]),
        ("", "2 red b6 yellow c6", [(-2, "begins an area in mixed colours")]),
        ("~ r . . . .", "1 red b6 red c6", [(2, "tree"), (4, "fills an area (−2 becomes +2)")]),
        ("~ r r . . .", "1 red b6 red c6 animal b6", [(2, "tree"), (3, "orangutan")]),
        ("~ r . . . .", "3 blue c6", []),
    ],
)
def test_each_change_of_score_has_its_reason(diagram, move, expected):
    assert reasons(table(diagram), move) == expected


def test_a_family_match_has_no_cost_to_win_back():
    state = table("~ r . . . .", family=True)
    assert reasons(state, "1 red c6 red d6") == [(2, "fills an area")]


def test_an_ecosystem_is_named_with_its_points():
    state = table("~ r r . . .", ecosystems=(6, 7))
    assert reasons(state, "1 red b6 red c6") == [(4, "trees ×2"), (4, "ecosystem: Red trees")]


@pytest.mark.parametrize(
    ("name", "move", "why"),
    [
        ("plant", "1 yellow b2 yellow c2", "cost 8 points"),
        ("fill", "2 blue b3 yellow a3", "the area of a3 can never pay"),
        ("fill", "2 blue c5 yellow d5", "a blue flower on c4"),
        ("trees", "2 yellow d6 yellow d5", "only one tree"),
        ("unfinished", "2 grey b5 grey c5", "costs you 6"),
        ("animal", "2 yellow f6", "6 points are gone"),
        ("animal", "1 blue e4 blue f4", "no animal came"),
        ("spread", "1 red c6 animal c6 red c5", "Mixed colours"),
        ("pangolin", "pangolin white b5", "The pangolin was right"),
    ],
)
def test_a_wrong_answer_is_told_its_own_fault(name, move, why):
    feedback = judged(name, move)
    assert not feedback.passed
    assert why in say(feedback.why)


def test_a_move_that_does_the_task_passes_and_is_told_what_else_it_cost():
    feedback = judged("spread", "1 red c6 animal c6 red c5 white d6")
    assert feedback.passed
    assert "no rhinoceros will ever come" in say(feedback.why)
    assert "Mixed colours" in say(feedback.why)


def test_goals_open_on_what_the_seat_most_needs():
    def names(diagram, **changes):
        return [say(page.name) for page in teacher.goals(table(diagram, **changes), 0)]

    assert names("~ r . . . .") == ["Areas", "Animals"]
    assert names("~ r r . . .") == ["Animals", "Areas"]
    assert names("~ r . . . .", ecosystems=(6,)) == ["Ecosystems", "Areas", "Animals"]


def test_goals_tell_what_each_area_and_animal_still_needs():
    supply = {**dict.fromkeys(Colour, 2), Colour.BLUE: 0}
    state = table("~ R r y . .\n. b . w g .\n. . . g . .", supply=supply, ecosystems=(6,))
    ecosystems, areas, animals = (say(page.text) for page in teacher.goals(state, 0))
    assert "yellow on e6 and f6: −4 becomes +4" in areas
    assert "Filled: 1 · Mixed: 1 · Untouched: 8" in areas
    assert "orangutan: 2 left. Your area b6 c6 needs 1 more flower, for **+3**." in animals
    assert "cassowary: none left.\n" in animals
    assert "rhinoceros: 2 left.\n" in animals
    assert "You have **2** so far" in ecosystems


def test_a_queued_move_is_put_in_words_even_if_it_has_become_illegal():
    said = teacher.in_words(table(), "7 red b6 animal b6 blue b5")
    assert say(said) == "Card 7: ❤️ red on b6, animal on b6, spread: 🔷 blue on b5"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_queued_moves_words_can_be_typed_back(language):
    for lesson in LESSONS.values():
        said = Words(language)(teacher.in_words(lesson.state, lesson.answer))
        assert typist.read(lesson.state, said).move == lesson.answer


def test_the_summary_speaks_of_this_matchs_variant():
    assert "loses as much" in say(teacher.summary(None))
    assert "cost nothing" in say(teacher.summary(table(family=True)))
    assert "ecosystem" in say(teacher.summary(table(ecosystems=(1, 2, 3, 4, 5))))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_note_on_a_teaching_picture_is_cut_short(language, monkeypatch):
    fit, drawn = text.fit, []
    monkeypatch.setattr(text, "fit", lambda *args: drawn.append(fit(*args)) or drawn[-1])
    state = replace(table("~ . . . . .\n. y . . . ."), ecosystems=(1, 2, 3, 4, 5))
    scene = text.scene(["Ana"], Words(language))
    teacher.summary_picture(scene)
    for chapter in rulebook.chapters(state):
        teacher.rules_picture(state, scene, chapter.picture)
    for card in ECOSYSTEMS:
        teacher.rules_picture(state, scene, f"ecosystem-{card}")
    for page in range(len(teacher.goals(state, 0))):
        teacher.goals_picture(state, scene, 0, page)
    assert drawn
    assert not [words for words in drawn if words.endswith("…")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_family_matchs_pictures_show_no_penalty_and_no_spread(language, monkeypatch):
    fit, drawn = text.fit, []
    monkeypatch.setattr(text, "fit", lambda *args: drawn.append(fit(*args)) or drawn[-1])
    state, scene = table(family=True), text.scene(["Ana"], Words(language))
    teacher.summary_picture(scene, state)
    for page in ("animals", "score"):
        teacher.rules_picture(state, scene, page)
    assert drawn
    assert not [w for w in drawn if any(bad in w for bad in ("−", "…", "spread", "expansión"))]
