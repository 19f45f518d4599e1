import pytest
from msgspec.structs import replace

from bot.core.phrases import UserText
from bot.drawing.text import scene
from bot.games.malasavia import claims, composer, narrator, rules, typist
from bot.games.malasavia.game import GAME
from bot.games.malasavia.sheet import Mission
from bot.games.malasavia.teaching import teacher
from bot.games.malasavia.teaching.goals import towards_mission
from bot.words import LANGUAGES, Words
from tests.games.malasavia.diagrams import (
    CRAMPED,
    EXAMPLE,
    LARGEST,
    ROOMY,
    SMALLEST,
    after,
    easy_game,
    sheet,
    start,
    table,
)
from tests.games.malasavia.test_composer import GAP
from tests.games.test_contract import assert_rules_fit, assert_said
from tests.games.test_teaching import assert_drawn

say = Words("en")
LESSONS = {lesson.name: lesson for lesson in teacher.lessons()}


def reasons(state, move):
    return [(r.seat, r.points, say(r.cause)) for r in teacher.reasons(state, move)]


def goals(state, seat=0):
    return "\n".join(say(page.text) for page in teacher.goals(state, seat))


def judged(lesson, move):
    return lesson.judge(lesson.state, rules.apply(lesson.state, move))


def test_light_shade_and_claims_each_have_a_reason_and_the_rivals_come_last():
    assert reasons(table(GAP, missions=["touching"]), "grow e3@d1 c3@b1") == [
        (0, 2, "light in columns c and e"),
        (0, 1, "Touching: two trees whose branches share a side"),
        (1, -1, "light lost in column e"),
        (1, -1, "tree at e1 left with no light"),
    ]


def test_a_tree_that_grows_out_of_the_shade_wins_its_point_back():
    state = table(". x x\n. a x\n. a X\n. A .")
    assert reasons(state, "grow a3") == [
        (0, 1, "light in column a"),
        (0, 1, "tree at b1 out of the shade"),
    ]


def test_a_random_trade_has_its_reason_before_the_die_is_known():
    assert reasons(rules.view(start()), "trade 9") == [(0, 1, "Gambler: trade for a random box")]


@pytest.mark.parametrize(
    ("name", "move", "why"),
    [
        ("trunk", "sow b2", "A bare seed"),
        ("shade", "grow c3@c1", "still has its light"),
        ("shade", "grow c4 e4", "your own tree at c1"),
        ("groups", "trade 1", "only once placed"),
        ("groups", "trade 2 extend d5", "no branches"),
        ("arrows", "grow d4", "as it was"),
        ("arrows", "trade 2 extend b4 grow d4", "only a branch scores"),
        ("missions", "sow c2", "Floor and Edges"),
    ],
)
def test_each_way_to_go_wrong_has_its_own_reason(name, move, why):
    feedback = judged(LESSONS[name], move)
    assert not feedback.passed
    assert why in say(feedback.why)


def test_goals_give_the_askers_progress_and_leave_out_what_is_claimed():
    state = after(start(), "sow a1 grow a2 a3", "sow h3 grow h4", "trade 4", "done")
    assert "seeds in the first and last columns. You have 1 of 2." in goals(state)
    assert "seeds in the first and last columns. You have 0 of 2." in goals(state, 1)
    assert "You reach row 4 of 7." in goals(state, 1)
    assert "Gambler" not in goals(state)
    assert "at a1 has 2 of its 4 branches. It does not fit your outline" in goals(state)
    # Its left arm would be outside the forest.
    assert "**Candelabra**: it takes a new tree.\n" in goals(state) + "\n"


def test_goals_open_on_the_one_that_the_seat_is_nearest_to():
    state = after(start(), "sow d1 grow d2 d3", "sow a1")
    state = after(state, "grow a2", "grow c3 e3")
    mine, theirs = (teacher.goals(state, seat) for seat in (0, 1))
    assert [say(page.name) for page in mine] == ["Shapes", "Missions", "Missions 2"]
    assert "has 4 of its" in say(mine[0].text).splitlines()[2]
    assert say(theirs[0].name) == "Missions"


def test_a_shape_is_followed_in_its_mirror_image_but_not_through_a_rivals_branch():
    shapes = {"hook": ["###", "#..", "o.."]}
    assert "at c1 has 3 of its 4" in goals(table(". a a\n. . a\n. . A", shapes=shapes))
    assert "takes a new tree" in goals(table("x a a\nX . a\n. . A", shapes=shapes))


@pytest.mark.parametrize("seed", range(3))
def test_progress_is_complete_just_when_the_rules_grant_the_mission(seed):
    for state, _ in easy_game(sheet(), 2, seed):
        due = claims.due(replace(state, claimed={}))
        for mission in Mission:
            have, need = towards_mission(state, state.mover, mission)
            assert (have == need) == (mission in due)


@pytest.mark.parametrize("data", [SMALLEST, CRAMPED, LARGEST], ids=["least", "cramped", "largest"])
def test_a_custom_sheet_is_taught_too(data):
    turns = easy_game(data, 2, 0)
    for state, move in turns:
        scores = list(rules.verdict(state).scores)
        for reason in teacher.reasons(state, move):
            scores[reason.seat] += reason.points
        assert tuple(scores) == rules.verdict(rules.apply(state, move)).scores
    state, setting = turns[len(turns) // 3][0], scene(["Ana", "Luis"], Words(LANGUAGES[-1]))
    pages = teacher.goals(state, 1)
    assert_said([*(page.text for page in pages), teacher.summary(state)], 1899)
    assert_rules_fit(GAME, state)
    assert_drawn([teacher.goals_picture(state, setting, 1, page) for page in range(len(pages))])
    assert_drawn(
        [teacher.rules_picture(state, setting, page) for page in ("boxes", "claims", "sheet")]
    )


def test_the_summary_leaves_out_what_the_sheet_lacks():
    full, bare = (say(teacher.summary(state)) for state in (None, start(**SMALLEST)))
    assert "trade" in full and "goal" in full
    assert "trade" not in bare and "goal" not in bare


def test_the_boxes_are_explained_before_one_is_taken():
    def told(state):
        return " ".join(map(say, composer.compose(state, ("trade",)).notes))

    assert all(word in told(start()) for word in ("**group**", "3 free", "**arrow**", "**random**"))
    assert "**group**" not in told(start(group_slots=0))


def test_a_move_says_why_its_player_moves_again():
    state = after(start(seeds=2, groups=[1]), "sow a1 grow a2", "sow b1", "sow c1", "sow d1")
    told = [say(narrator.played(state, at, UserText("Ana"))) for at in range(4)]
    assert told[0] == "Ana sowed a1 and grew a branch on a2."
    assert told[1] == "Ana sowed b1; the order reverses after round 1, so they move again."
    assert told[2:] == ["Ana sowed c1.", "Ana sowed d1."]
    alone = after(start(seeds=1, groups=[1, 1]), "sow a1", "trade 1", "grow a2")
    assert "nobody else can move" in say(narrator.played(alone, 2, UserText("Ana")))


def test_a_queued_move_is_told_even_once_it_is_illegal():
    told = teacher.in_words(after(start(), "trade 1"), "trade 1 grow c3@d1 e3")
    assert say(told) == "Trade box 1 (group of 3) and grow c3@d1 and e3"


def test_a_move_in_words_names_a_tree_only_if_it_must():
    state = table(". . .\na . b\nA . B", species=ROOMY)
    told = [teacher.in_words(state, move) for move in ("grow b2@a1", "grow a3@a1")]
    assert [*map(say, told)] == ["Grow b2@a1", "Grow a3"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_move_in_words_can_be_typed_back(language):
    state = start()
    for move in (*EXAMPLE, "trade 4", "done"):
        typed = typist.read(state, Words(language)(teacher.in_words(state, move))).move
        assert rules.meaning(state, typed) == rules.meaning(state, move)
        state = rules.apply(state, move)
