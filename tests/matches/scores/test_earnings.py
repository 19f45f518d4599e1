"""What each person earns, with no Discord and no database."""

import json
from contextlib import suppress
from random import Random

import pytest

from bot.chat.scores import export
from bot.core import record
from bot.core.errors import Refusal
from bot.core.game import Level
from bot.core.steps import any_move
from bot.games.registry import GAMES
from bot.matches.durations import DAY
from bot.matches.play import leaving, turns, votes
from bot.matches.scores import earnings, ratings
from bot.model.events import By, Ending, Seating
from bot.model.match import Kind, Status
from bot.model.results import Skill, Unrated, Why
from tests.chat import oracle
from tests.games.tiny.game import TINY
from tests.matches.tables import ANA, BEN, CAI, DEE, seated, wait

# Each scores so much in Tiny, when the bonuses are 1 and then 2.
HIGH, MIDDLE, LOW = ("1", "2"), ("3", "2"), ("2", "1")
OWN_FAULTS = (Seating.RESIGNED, Seating.REPLACED, Seating.OUT_OF_TIME)


def play(table, *by_seat, moves=-1, late=()):
    """Play to the end, or so many moves. The clock makes the moves whose indexes are `late`."""
    while (seat := table.mover) and moves:
        position = table.position
        if by_seat:
            move = by_seat[seat.number][position.state.round]
        else:
            move = any_move(table.game.composer, position.view, Random(0))
        by = By.COMPUTER if seat.level else By.CLOCK if len(position.moves) in late else By.PERSON
        turns.submit(table, seat, move, by)
        moves -= 1
    return table


def resign(table, user):
    leaving.vacate(table, table.player(user.id), Seating.RESIGNED)


def earned(table):
    """By name: the place, the reason, whom they beat, and against whom they are rated."""
    placings = earnings.of(table).placings

    def initials(numbers):
        return "".join(sorted(placings[number].name[0] for number in numbers))

    return {
        p.name: (p.place, p.earned.why, initials(p.earned.beat), initials(p.earned.rated_against))
        for p in placings
    }


def winners(table):
    return earnings.of(table).result.verdict.winners


def test_those_who_play_a_match_out_are_placed_and_rated_by_their_scores():
    assert earned(play(seated(ANA, BEN, CAI), MIDDLE, HIGH, LOW)) == {
        "Ana": (2, None, "C", "BC"),
        "Ben": (1, None, "AC", "AC"),
        "Cai": (3, None, "", "AB"),
    }


def test_a_seat_that_the_computer_won_for_a_leaver_is_nobodys_win():
    table = play(seated(ANA, BEN, CAI), HIGH, MIDDLE, LOW, moves=3)
    resign(table, ANA)
    play(table, HIGH, MIDDLE, LOW)
    assert table.position.verdict.winners == (0,) and winners(table) == (1,)
    assert earned(table)["Ana"] == (4, Why.RESIGNED, "", "BC")


def test_whoever_left_half_of_their_moves_to_the_clock_is_last_and_sets_no_record():
    table = play(seated(ANA, BEN), HIGH, LOW, late=[0])
    assert earned(table) == {"Ana": (3, Why.FEW_MOVES, "", "B"), "Ben": (1, None, "A", "A")}
    assert [each.variant for each in earnings.of(table).placings] == [None, "standard"]


def test_one_move_by_the_clock_costs_a_record_but_no_place():
    table = play(seated(ANA, BEN, game=GAMES["malasavia"]), late=[0])
    ana = earnings.of(table).placings[0]
    assert (ana.earned.why, ana.variant) == (None, None)
    assert ana.place == table.position.verdict.places[0]


def test_a_match_in_which_nobody_moved_has_no_winner_and_is_not_rated():
    table = play(seated(ANA, BEN), HIGH, LOW, late=range(4))
    result = earnings.of(table).result
    assert (winners(table), result.rated, result.unrated) == ((), False, Unrated.NO_MOVES)


@pytest.mark.parametrize(("game", "half"), [("hutan", 9), ("malasavia", 6)])
@pytest.mark.parametrize("early", [True, False])
def test_an_early_forfeit_costs_the_leaver_and_gives_no_rating(game, half, early):
    table = seated(ANA, BEN, game=GAMES[game])
    while table.position.movers.count(1) < half - early:
        play(table, moves=1)
    resign(table, BEN)
    assert table.match.status is Status.FINISHED
    assert earned(table) == {
        "Ana": (1, None, "B", "" if early else "B"),
        "Ben": (3, Why.RESIGNED, "", "A"),
    }


def test_the_last_person_gains_nothing_from_a_seat_that_the_clock_played():
    table = play(seated(ANA, BEN), HIGH, LOW, moves=2, late=[0])
    resign(table, BEN)
    assert earned(table) == {"Ana": (1, Why.FEW_MOVES, "", ""), "Ben": (3, Why.RESIGNED, "", "A")}


@pytest.mark.parametrize("cause", [Seating.RESIGNED, Seating.REMOVED])
def test_someone_who_gets_their_seat_back_stays_last(cause):
    table = seated(ANA, BEN, CAI)
    leaving.vacate(table, table.seats[0], cause)
    leaving.take_over(table, table.seats[0], ANA)
    play(table, HIGH, MIDDLE, LOW)
    assert (winners(table), earned(table)["Ana"][0]) == ((1,), 4)


@pytest.mark.parametrize(
    ("before", "expected"), [(0, (1, None, "ABC", "BC")), (1, (4, Why.FEW_MOVES, "", ""))]
)
def test_a_substitute_needs_most_of_the_seats_moves(before, expected):
    table = play(seated(ANA, BEN, CAI), HIGH, MIDDLE, LOW, moves=before)
    resign(table, ANA)
    leaving.take_over(table, table.seats[0], DEE)
    assert earned(play(table, HIGH, MIDDLE, LOW))["Dee"] == expected


def test_a_forfeit_stands_although_the_others_abandon_the_match():
    table = play(seated(ANA, BEN, CAI), HIGH, MIDDLE, LOW, moves=3)
    resign(table, CAI)
    leaving.abandon(table, Ending.AGREED)
    assert winners(table) is None
    assert [each[2:] for each in earned(table).values()] == [("C", "C"), ("C", "C"), ("", "AB")]


def test_a_removal_by_a_manager_who_is_not_playing_moves_nothing():
    table = play(seated(ANA, BEN), LOW, HIGH, moves=3)
    leaving.remove(table, table.seats[1], by=DEE.id)
    assert earned(table) == {"Ana": (1, None, "", ""), "Ben": (3, Why.REMOVED, "", "")}


@pytest.mark.parametrize("power", ["remove", "end"])
def test_a_manager_who_steps_into_their_own_match_loses_it(power):
    table = play(seated(ANA, BEN), LOW, HIGH, moves=3)
    if power == "remove":
        leaving.remove(table, table.seats[1], by=ANA.id)
    else:
        leaving.call_off(table, by=ANA.id)
    ana, ben = earned(table).values()
    assert (ana[1:], ben[2:]) == ((Why.STEPPED_IN, "", "B"), ("A", "A"))
    assert ana[0] > ben[0] and not winners(table)


def test_a_manager_may_replace_a_silent_rival_as_any_player_may():
    table = play(seated(ANA, BEN), LOW, HIGH, moves=3)
    wait(table, 7 * DAY)
    leaving.remove(table, table.seats[1], by=ANA.id)
    assert earned(table) == {"Ana": (1, None, "B", "B"), "Ben": (3, Why.SILENT, "", "A")}


@pytest.mark.parametrize(
    ("third", "kind", "why"),
    [(CAI, Kind.FRIENDLY, Unrated.FRIENDLY), (Level.EASY, Kind.ORDINARY, Unrated.COMPUTER)],
)
def test_a_match_says_why_it_is_not_rated(third, kind, why):
    table = play(seated(ANA, BEN, third, kind=kind), MIDDLE, LOW, HIGH)
    result = earnings.of(table).result
    assert (result.rated, result.unrated, winners(table)) == (False, why, (2,))


def anything(table, rng):
    """Do one thing at random, mostly a move."""
    user, seat = rng.choice([ANA, BEN, CAI, DEE]), rng.choice(table.seats)
    deeds = {
        lambda: play(table, moves=1): 3 * table.game.rules.turns(table.position.state),
        lambda: play(table, moves=1, late=[len(table.position.moves)]): 3,
        lambda: seat.user_id and leaving.vacate(table, seat, rng.choice(OWN_FAULTS)): 1,
        lambda: seat.user_id and leaving.remove(table, seat, by=user.id): 0.5,
        lambda: leaving.call_off(table, by=user.id): 0.3,
        lambda: leaving.resume(table, user.id): 1,
        lambda: votes.ask_take_over(table, user, seat.number): 8,
        lambda: votes.ask_undo(table, user, table.match.seq): 1,
        lambda: votes.ask_abandon(table, user): 0.5,
    }
    with suppress(Refusal):
        rng.choices([*deeds], [*deeds.values()])[0]()
    while table.match.votes:
        vote = table.match.votes[0]
        votes.answer(table, vote.waiting[0], vote.id, agree=True)


@pytest.mark.parametrize(
    ("game", "matches"), [(TINY, 600), (GAMES["malasavia"], 15)], ids=["tiny", "long"]
)
def test_the_record_of_any_match_shows_that_its_result_was_earned(game, matches):
    rng = Random(1)
    for _ in range(matches):
        players = rng.choice([(ANA, BEN), (ANA, BEN, CAI), (ANA, BEN, CAI), (ANA, Level.EASY, BEN)])
        table = seated(*players, game=game)
        while table.match.status.under_way:
            anything(table, rng)
        table.outcome = earnings.of(table)
        placed = table.outcome.placings
        skills = [Skill(rng.uniform(20, 30), 6, 1) for _ in placed]
        for placing, skill in zip(placed, skills, strict=True):
            placing.before, placing.after = skill, ratings.moved(placing, placed, skills)
        oracle.check_match(json.loads(record.write(export.record_of(table, "en"))))
