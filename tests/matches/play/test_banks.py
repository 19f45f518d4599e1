"""Time banks, with no database and no Discord. Time begins at midnight, UTC."""

from random import Random

import pytest

from bot.core.errors import Refusal
from bot.core.steps import any_move
from bot.games.registry import GAMES
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.leagues import schedule
from bot.matches.log import Positions
from bot.matches.outbox import threads
from bot.matches.play import alarms, banks, clocks, turns, votes
from bot.matches.scores import earnings
from bot.matches.start import starting
from bot.matches.table import Table, User
from bot.model.leagues import League
from bot.model.match import Kind, Match, Obstacle, Seat, Status
from bot.model.notices import Ping, PingReason, TurnPost
from bot.model.people import Person
from bot.model.results import Why
from tests.games.tiny.game import TINY


class Banked:
    """A league's table. It does what the timers, the computer and the courier would."""

    def __init__(self, bank, seats=2, game=TINY, pace=3 * DAY, **settings):
        match = Match(
            id="m", game=game.name, options={}, language="en", pace=pace, host_id=1,
            kind=Kind.LEAGUE, created_at=0, guild_id=1, channel_id=2, thread_id=3,
        )  # fmt: skip
        seated = [Seat(number=n, user_id=n + 1) for n in range(seats)]
        for seat in seated:
            banks.add(seat, bank)
        people = {1: Person(1, **settings)}
        self.table = Table(game, match, seated, [], people, Positions(), now=0, downtime=0)
        self.rng, self.warned_at, self.with_board = Random(1), [], True
        clocks.read(self.table)
        starting.begin(self.table, game.dealer.deal({}, seats, self.rng))

    def wait(self, seconds):
        table, end = self.table, self.table.now + seconds
        while table.match.status.under_way:
            self._settle()
            if table.computer_to_move:
                turns.play_for_computer(table, table.match.seq, self._any(), at_random=False)
                continue
            due = end + 1 if table.match.due is None else table.match.due
            table.now = max(min(due, end), table.now)
            clocks.read(table)
            if due > end:
                break
            alarms.tick(table)
        return self

    def move(self):
        table = self.table
        turns.play(table, User(table.mover.user_id, ""), table.match.seq, self._any())

    @property
    def whys(self):
        return [placing.earned.why for placing in earnings.of(self.table).placings]

    def _any(self):
        return any_move(self.table.game.composer, self.table.position.view, self.rng)

    def _settle(self):
        table = self.table
        alarms.set_timer(table)
        notices, table.notices = table.notices, []
        for notice in notices:
            if isinstance(notice, Ping) and notice.call is PingReason.BANK:
                self.warned_at.append(table.now)
            if isinstance(notice, Ping | TurnPost):
                clocks.note_arrival(table, notice, with_board=self.with_board)
        alarms.set_timer(table)


def test_whoever_uses_up_their_bank_is_warned_twice_and_then_placed_last():
    played = Banked(2 * DAY).wait(9 * DAY)
    assert (played.warned_at, played.table.now) == ([36 * HOUR, 46 * HOUR], 2 * DAY)
    assert played.whys == [Why.OUT_OF_TIME, None]


def test_a_bank_runs_only_on_its_own_turns():
    played = Banked(2 * DAY).wait(5 * HOUR)
    played.move()
    played.wait(HOUR)
    assert [seat.bank for seat in played.table.seats] == [43 * HOUR, 47 * HOUR]


def test_the_others_play_on_and_nobody_can_take_a_seat_that_has_no_time():
    played = Banked(DAY, seats=3).wait(DAY)
    assert played.table.user_ids == [2, 3]
    with pytest.raises(Refusal):
        votes.ask_take_over(played.table, User(9, ""), 0)


def test_neither_time_away_nor_quiet_hours_hold_a_bank_and_its_warning_comes_before_the_night():
    played = Banked(30 * HOUR, away_until=9 * DAY, quiet=(22 * 60, 8 * 60)).wait(9 * DAY)
    assert (played.warned_at, played.table.now) == ([22 * HOUR - 5 * MINUTE], 30 * HOUR)


@pytest.mark.parametrize(("since_unknown", "left"), [(False, 23 * HOUR), (True, DAY)])
def test_a_bank_stands_still_while_the_thread_is_out_of_reach(since_unknown, left):
    played = Banked(DAY).wait(HOUR)
    threads.obstruct(played.table, Obstacle.LOCKED, since_unknown=since_unknown)
    assert banks.time_needed(played.wait(20 * HOUR).table) == 4 * HOUR
    assert banks.time_needed(played.wait(4 * HOUR).table) == 0
    played.table.match.obstacle = None
    assert banks.time_needed(played.table) == left + DAY


def test_neither_downtime_nor_a_turn_with_no_picture_costs_a_bank_anything():
    played = Banked(DAY).wait(0)
    played.table.now = played.table.downtime = 5 * DAY
    clocks.read(played.table)
    played.move()
    played.with_board = False
    assert [seat.bank for seat in played.wait(2 * DAY).table.seats] == [DAY, DAY]


@pytest.mark.parametrize("seed", range(12))
def test_however_its_players_dawdle_a_table_ends_within_the_sum_of_its_banks(seed):
    rng, seats = Random(seed), 2 + seed % 2
    played = Banked(2 * DAY, seats, pace=12 * HOUR, away_until=rng.randrange(9 * DAY))
    while played.wait(rng.randrange(3 * DAY)).table.match.status.under_way:
        played.move()
    assert played.table.match.status is Status.FINISHED
    assert played.table.now <= seats * 2 * DAY


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seats", schedule.SEATS)
def test_the_usual_bank_lasts_someone_who_takes_as_long_as_the_sign_up_says(game, seats):
    league = League(
        id="l", guild_id=1, channel_id=2, organiser_id=1,
        game=game.name, language="en", seats=seats, pace=DAY,
    )  # fmt: skip
    every = schedule.look_every(game, league)
    assert every >= 12 * HOUR
    played = Banked(schedule.bank(game, league), seats, game, pace=DAY)
    while played.table.match.status.under_way:
        played.wait(0 if played.table.position.verdict.turn_open else every).move()
    assert played.whys == [None] * seats
