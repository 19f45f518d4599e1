from bot.matches.leagues import standings
from bot.matches.leagues.standings import Line
from bot.model.leagues import Entrant, Finish, Fixture

NAMES = "ABCDEFGHIJKL"


def entrants(count, gone=""):
    return [
        Entrant(number=n, user_id=n, name=NAMES[n], gone=NAMES[n] in gone) for n in range(count)
    ]


def table(left="", **scores):
    """The higher score wins, and those who left are last."""
    stayed = [score for name, score in scores.items() if name not in left]
    outcome = tuple(
        Finish(
            9 if name in left else 1 + sum(other > score for other in stayed), score, name in left
        )
        for name, score in scores.items()
    )
    seated = tuple(map(NAMES.index, scores))
    return Fixture(number=1, match_id=None, entrants=seated, outcome=outcome)


def ranked(count, *tables):
    return [(n.place, n.entrant.name, n.points) for n in standings.of(entrants(count), tables)]


def test_a_rival_beaten_is_two_points_and_a_tie_is_one():
    assert ranked(4, table(A=1, B=5, C=5, D=9)) == [
        (1, "D", 6),
        (2, "B", 3),
        (2, "C", 3),
        (4, "A", 0),
    ]


def test_head_to_head_comes_before_margin():
    tables = table(A=10, B=11), table(A=90, C=0), table(B=0, D=1), table(D=1, C=0)
    assert ranked(4, *tables) == [(1, "D", 4), (2, "B", 2), (3, "A", 2), (4, "C", 0)]


def test_margin_settles_a_circle():
    tables = table(A=2, B=1), table(B=9, C=1), table(C=3, A=1)
    assert ranked(3, *tables) == [(1, "B", 2), (2, "A", 2), (3, "C", 2)]


def test_a_leaver_is_last_and_keeps_no_lead():
    lines = standings.of(entrants(3), [table(A=20, B=10, C=25, left="A")])
    assert [(n.entrant.name, n.points, n.margin) for n in lines] == [
        ("C", 4, 20),
        ("B", 2, -15),
        ("A", 0, -5),
    ]


def test_a_table_with_no_result_is_played_and_gives_nothing():
    void = Fixture(number=1, match_id=None, entrants=(0, 1), outcome=())
    unfinished = Fixture(number=2, match_id=None, entrants=(1, 0))
    lines = standings.of(entrants(2), [void, unfinished])
    assert [(n.place, n.points, n.played, n.matches) for n in lines] == [(1, 0, 1, 2)] * 2
    assert standings.champions(lines) == []


def test_a_title_can_be_shared_but_not_won_by_someone_who_left():
    lines = standings.of(entrants(4, gone="D"), [table(A=1, B=5, C=5, D=9)])
    assert [each.name for each in standings.champions(lines)] == ["B", "C"]


def divisions(size, gone=""):
    people = entrants(12, gone)
    for each in people:
        each.division = each.number // size
    return [[Line(each) for each in people[at : at + size]] for at in range(0, 12, size)]


def ladder(lines):
    return ["".join(each.name for each in division) for division in standings.ladder(lines)]


def test_two_change_places_between_large_divisions_and_one_between_small():
    assert ladder(divisions(6)) == ["ABCDGH", "EFIJKL"]
    assert ladder(divisions(4)) == ["ABCE", "DFGI", "HJKL"]
    moves = standings.moves(divisions(6))
    assert {NAMES[n]: move for n, move in moves.items() if move} == {
        "E": -1,
        "F": -1,
        "G": 1,
        "H": 1,
    }


def test_a_leaver_goes_down_first_and_never_up():
    assert ladder(divisions(6, gone="AG")) == ["BCDEHI", "FAJKLG"]


def test_whoever_stood_aside_is_last_and_neither_champion_nor_promoted():
    people = entrants(3)
    people[0].aside = True
    lines = standings.of(people, [table(A=9, B=5, C=1)])
    assert [(n.entrant.name, n.place) for n in lines] == [("B", 1), ("C", 2), ("A", 3)]
    lower = divisions(6)
    lower[1][0].entrant.aside = True
    assert ladder(lower) == ["ABCDHI", "EFJKLG"]
    assert ladder(divisions(6, gone="GHIJKL")) == ["ABCDEF", "GHIJKL"]


def test_points_follow_what_was_earned_and_a_title_needs_a_move():
    outcome = Finish(1, 0, beat=(1,), moved=False), Finish(4, 9, True, ()), Finish(3, 5, True, ())
    lines = standings.of(
        entrants(3), [Fixture(number=1, match_id=None, entrants=(0, 1, 2), outcome=outcome)]
    )
    assert [(n.points, n.margin) for n in lines] == [(2, 0), (0, 0), (0, 0)]
    assert standings.champions(lines) == []
