"""Votes and turns, with no Discord and no database."""

import pytest

from bot.core.errors import IllegalMove, Refusal
from bot.core.game import Level
from bot.matches.durations import DAY, HOUR
from bot.matches.play import alarms, clocks, leaving, turns, votes
from bot.model.events import Seating
from bot.model.match import Kind, Obstacle, Pause, Status
from bot.model.notices import MatchNotice, Topic, TurnPost
from bot.model.people import Person
from tests.matches.tables import ANA, BEN, CAI, DEE, move, seated, wait


def news(table, topic):
    return [each for each in table.notices if isinstance(each, MatchNotice) and each.topic is topic]


def refusal(key):
    return pytest.raises(Refusal, check=lambda error: error.phrase.key == key)


def test_a_computers_move_for_a_position_that_has_passed_is_dropped():
    table = seated(Level.EASY, Level.EASY, ANA)
    thought_at = table.match.seq
    turns.play_for_computer(table, thought_at, "1", at_random=False)
    assert table.computer_to_move
    turns.play_for_computer(table, thought_at, "2", at_random=False)
    assert table.position.moves == ("1",)


def test_a_move_out_of_turn_for_an_old_position_or_against_the_rules_changes_nothing():
    table = seated(ANA, BEN)
    with refusal("not-your-turn"):
        move(table, BEN)
    with refusal("stale"):
        turns.play(table, ANA, table.match.seq - 1, "1")
    with pytest.raises(IllegalMove):
        move(table, ANA, "4")
    assert table.position.moves == ()


def test_each_turn_pings_its_player_and_the_end_pings_everybody():
    table = seated(ANA, BEN)
    for user, said in zip((ANA, BEN, ANA, BEN), "1221", strict=True):
        move(table, user, said)
    pinged = [each.pings for each in table.notices if isinstance(each, TurnPost)]
    assert pinged == [(1,), (2,), (1,), (2,), (1, 2)]
    assert table.match.status is Status.FINISHED


def test_with_two_absentees_one_is_replaced_once_the_other_has_ignored_the_vote():
    table = seated(ANA, BEN, CAI)
    wait(table, 7 * DAY)
    assert not votes.ask_replace(table, CAI, 0)
    wait(table, 3 * DAY - 1)
    assert table.user_ids == [1, 2, 3]
    wait(table, 1)
    assert table.user_ids == [2, 3]
    assert news(table, Topic.UNANSWERED)


@pytest.mark.parametrize("excuse", ["holiday", "downtime", "locked thread"])
def test_days_on_which_nobody_could_be_expected_to_answer_do_not_count(excuse):
    table = seated(ANA, BEN)
    votes.ask_abandon(table, BEN)
    wait(table, 1)
    if excuse == "holiday":
        table.people[ANA.id] = Person(ANA.id, away_until=2 * DAY)
    elif excuse == "downtime":
        table.downtime += 2 * DAY
    else:
        table.match.obstacle = Obstacle.LOCKED
    wait(table, 2 * DAY - 1)
    table.match.obstacle = None
    wait(table, 3 * DAY - 1)
    assert table.match.votes
    wait(table, 1)
    assert not table.match.votes


@pytest.mark.parametrize("question", ["undo", "abandon", "clock", "take-over"])
@pytest.mark.parametrize("silent_for", [0, 7 * DAY])
def test_a_proposal_that_anyone_ignores_lapses(question, silent_for):
    table = seated(ANA, BEN, CAI)
    move(table, ANA)
    if question == "take-over":
        leaving.vacate(table, table.seats[2], Seating.RESIGNED)
    wait(table, silent_for)
    logged = len(table.events)
    {
        "undo": lambda: votes.ask_undo(table, ANA, table.match.seq),
        "abandon": lambda: votes.ask_abandon(table, ANA),
        "clock": lambda: votes.ask_clock(table, ANA, DAY),
        "take-over": lambda: votes.ask_take_over(table, DEE, 2),
    }[question]()
    if question != "take-over":
        votes.answer(table, CAI.id, table.match.votes[0].id, agree=True)
    wait(table, 3 * DAY)
    assert (len(table.events), table.match.pace, table.match.votes) == (logged, None, [])
    assert [each.vote for each in news(table, Topic.LAPSED)] == [question]


def test_a_seat_has_three_proposals_a_day_besides_those_that_are_agreed():
    table = seated(ANA, BEN)
    for agreed in (True, True, True, True, False, False, False):
        if not table.position.moves:
            move(table, ANA)
        votes.ask_undo(table, ANA, table.match.seq)
        votes.answer(table, BEN.id, table.match.votes[0].id, agree=agreed)
    wait(table, DAY - 1)
    with refusal("proposal-limit"):
        votes.ask_abandon(table, ANA)
    votes.ask_clock(table, BEN, DAY)
    wait(table, 1)
    votes.ask_abandon(table, ANA)
    assert len(table.match.votes) == 2


def test_a_last_person_who_was_still_to_claim_the_win_is_given_it():
    table = seated(ANA, BEN)
    table.seats[1].user_id, table.match.pause = None, Pause.ALONE
    wait(table, 0)
    assert (table.match.status, table.events[-1].seat) == (Status.FINISHED, 0)


def test_after_a_week_those_who_wait_are_asked_once_and_again_if_they_choose_to_wait():
    table = seated(ANA, BEN, CAI)
    wait(table, 7 * DAY - 1)
    assert not news(table, Topic.STALLED)
    wait(table, 20 * DAY)
    assert [each.pings for each in news(table, Topic.STALLED)] == [(2, 3)]
    alarms.wait_longer(table, BEN.id, table.match.seq)
    wait(table, 7 * DAY - 1)
    assert len(news(table, Topic.STALLED)) == 1
    wait(table, 1)
    assert len(news(table, Topic.STALLED)) == 2


def test_a_relaxed_table_takes_a_clock_and_its_mover_gets_a_whole_turn():
    table = seated(ANA, BEN)
    wait(table, 2 * DAY)
    votes.ask_clock(table, BEN, 12 * HOUR)
    assert table.match.pace is None
    votes.answer(table, ANA.id, table.match.votes[0].id, agree=True)
    assert clocks.deadline(table) == table.now + 12 * HOUR
    with refusal("clock-already"):
        votes.ask_clock(table, BEN, DAY)


@pytest.mark.parametrize(("ending", "lapses"), [("move", 1), ("yes", 0), ("no", 0)])
def test_only_a_vote_that_got_no_verdict_is_announced_as_lapsed(ending, lapses):
    table = seated(ANA, BEN, CAI)
    move(table, ANA)
    votes.ask_undo(table, ANA, table.match.seq)
    (vote,) = before = list(table.match.votes)
    vote.post_id = 99
    votes.answer(table, CAI.id, vote.id, agree=True)
    if ending == "move":
        move(table, BEN)
    else:
        votes.answer(table, BEN.id, vote.id, agree=ending == "yes")
    assert votes.note_closed(table, before) == [99]
    assert len(news(table, Topic.LAPSED)) == lapses


def test_nobody_is_asked_for_an_undo_that_could_never_be_granted():
    table = seated(ANA, Level.EASY, BEN)
    move(table, ANA)
    with refusal("undo-computer-moves"):
        votes.ask_undo(table, ANA, table.match.seq)
    table = seated(ANA, BEN, kind=Kind.LEAGUE)
    move(table, ANA)
    with refusal("no-undo"):
        votes.ask_undo(table, ANA, table.match.seq)
