"""A turn's clock, with no database and no Discord. Time begins on 1 January 2026, at 0:00 UTC."""

from random import Random

import pytest

from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.log import Positions
from bot.matches.outbox import threads
from bot.matches.play import alarms, clocks, pings
from bot.matches.start import starting
from bot.matches.table import Table
from bot.model.match import Match, Obstacle, Seat
from bot.model.notices import Ping, PingReason, TurnPost
from bot.model.people import Person, Reminders
from tests.games.tiny.game import TINY

MIDNIGHT = 1767225600
ANA, BEN = 1, 2


class Turn:
    """Ana's first turn. It does what the timers and the courier would, and times it from 0:00."""

    def __init__(self, pace=12 * HOUR, at=0, *, ping=True, posts="whole", **settings):
        now = MIDNIGHT + at
        match = Match(
            id="m", game="tiny", options={}, language="en", pace=pace, host_id=ANA,
            created_at=now, guild_id=1, channel_id=2, thread_id=3,
        )  # fmt: skip
        self.person = Person(ANA, **settings)
        seats = [Seat(number=0, user_id=ANA), Seat(number=1, user_id=BEN)]
        self.table = Table(TINY, match, seats, [], {ANA: self.person}, Positions(), now, 0)
        self.match, self.posts = match, posts
        self.outbox, self.pings, self.lost_at = [], [], None
        clocks.read(self.table)
        starting.begin(self.table, TINY.dealer.deal({}, 2, Random(1)), ping=ping)
        self._save()
        self.until(at)

    def until(self, moment):
        table = self.table
        while not self.match.clock.expired:
            self._deliver()
            held = [pings.nudge_at(table, n) for n in self.outbox if isinstance(n, Ping)]
            times = [MIDNIGHT + moment, self.match.due, *(held if self.posts else ())]
            if table.now >= MIDNIGHT + moment and self.match.due > table.now:
                break
            table.now = max(min(times), table.now)
            clocks.read(table)
            alarms.tick(table)
            self._save()
            self.lost_at = table.now - MIDNIGHT if self.match.clock.expired else None
        return self

    def down_for(self, seconds):
        self.table.now += seconds
        self.table.downtime += seconds
        return self.changed()

    def changed(self):
        clocks.read(self.table)
        self._save()
        return self

    def _save(self):
        alarms.set_timer(self.table)
        for notice in self.table.notices:
            if isinstance(notice, Ping):
                self.outbox = [each for each in self.outbox if not isinstance(each, Ping)]
            self.outbox.append(notice)
        self.table.notices = []

    def _deliver(self):
        table = self.table
        for notice in sorted(self.outbox, key=lambda each: isinstance(each, Ping)):
            nudge = isinstance(notice, Ping)
            if not self.posts or (nudge and pings.nudge_at(table, notice) > table.now):
                continue
            self.outbox.remove(notice)
            if nudge or (isinstance(notice, TurnPost) and notice.pings):
                self.pings.append((table.now - MIDNIGHT, notice.call if nudge else PingReason.TURN))
            clocks.note_arrival(table, notice, with_board=self.posts == "whole")
            self._save()

    @property
    def pinged_at(self):
        return [moment for moment, _ in self.pings]


@pytest.mark.parametrize(("pace", "warning"), [(12 * HOUR, 2 * HOUR), (DAY, 4 * HOUR)])
def test_a_turn_is_warned_of_and_then_lost(pace, warning):
    turn = Turn(pace).until(9 * DAY)
    assert turn.pings == [(0, PingReason.TURN), (pace - warning, PingReason.DEADLINE)]
    assert turn.lost_at == pace


@pytest.mark.parametrize(
    ("reminders", "days"),
    [
        (Reminders.OFTEN, [0.25, 1, 2, 3, 5, 7]),
        (Reminders.USUAL, [1, 3, 7]),
        (Reminders.SELDOM, [3, 7]),
        (Reminders.NEVER, []),
    ],
)
def test_a_relaxed_turn_has_the_reminders_that_its_player_chose_and_no_deadline(reminders, days):
    turn = Turn(None, reminders=reminders).until(59 * DAY)
    assert turn.pinged_at == [day * DAY for day in (0, *days)]
    assert turn.lost_at is None


@pytest.mark.parametrize("ping", [True, False])
def test_the_clock_starts_when_the_post_arrives(ping):
    turn = Turn(ping=ping, posts=None).until(5 * DAY)
    assert (turn.match.deadline, turn.pings) == (None, [])
    turn.posts = "whole"
    assert turn.until(9 * DAY).lost_at == 5 * DAY + 12 * HOUR


def test_a_post_names_the_deadline_that_its_arrival_will_set():
    turn = Turn(posts=None).until(HOUR)
    shown = clocks.as_it_arrives(turn.table, turn.outbox[-1], with_board=True)
    assert (shown.match.deadline, turn.match.clock.unposted) == (MIDNIGHT + 13 * HOUR, True)


@pytest.mark.parametrize("ping", [True, False])
def test_a_turn_that_begins_in_quiet_hours_ends_two_hours_after_its_one_ping(ping):
    turn = Turn(at=20 * HOUR + 30 * MINUTE, ping=ping, quiet=(20 * 60, 9 * 60))
    assert turn.match.deadline == MIDNIGHT + DAY + 11 * HOUR
    turn.until(9 * DAY)
    assert (turn.pinged_at, turn.lost_at) == ([DAY + 9 * HOUR], DAY + 11 * HOUR)


@pytest.mark.parametrize("pace", [12 * HOUR, DAY, 3 * DAY])
@pytest.mark.parametrize("quiet", [(20 * 60, 9 * 60), (23 * 60, 7 * 60), (60, 0)])
def test_whenever_a_turn_begins_its_deadline_is_fair_and_no_later_than_it_must_be(pace, quiet):
    for at in range(0, DAY, 50 * MINUTE):
        turn = Turn(pace, at, quiet=quiet).until(9 * DAY)
        assert turn.lost_at == max(at + pace, turn.pinged_at[0] + 2 * HOUR)


def test_a_ping_that_cannot_be_sent_keeps_the_deadline_two_hours_off():
    turn = Turn(by_dm=True, posts=None)
    clocks.note_arrival(turn.table, turn.outbox.pop())
    turn.changed().until(3 * DAY).posts = "whole"
    assert turn.until(9 * DAY).lost_at == 3 * DAY + 2 * HOUR


def test_a_warning_that_would_be_held_past_the_deadline_comes_before_the_night():
    turn = Turn(at=12 * HOUR, quiet=(20 * 60, 8 * 60)).until(9 * DAY)
    assert turn.pings[1:] == [(20 * HOUR - 5 * MINUTE, PingReason.DEADLINE)]


def test_a_turn_with_no_picture_has_no_deadline_and_is_posted_once_more():
    turn = Turn(posts="text").until(50 * DAY)
    assert turn.pinged_at == [0, 12 * HOUR, DAY, 3 * DAY, 7 * DAY]
    assert turn.lost_at is None
    # Its player's silence still counts, so the others can replace them.
    assert turn.match.clock.used == 50 * DAY


def test_a_turn_has_all_its_time_from_when_its_picture_arrives():
    turn = Turn(posts="text").until(HOUR)
    turn.posts = "whole"
    assert turn.until(9 * DAY).lost_at == DAY


def test_downtime_is_given_back():
    assert Turn().until(5 * HOUR).down_for(3 * DAY).until(9 * DAY).lost_at == 3 * DAY + 12 * HOUR


def test_reminders_do_not_pile_up_during_downtime():
    turn = Turn(None).down_for(4 * DAY).until(9 * DAY)
    assert turn.pinged_at == [0, 4 * DAY, 7 * DAY]


def test_a_turn_that_ran_out_while_no_move_could_be_saved_is_given_back_with_a_warning():
    turn = Turn().until(12 * HOUR).down_for(HOUR).until(9 * DAY)
    assert (turn.pings[-1], turn.lost_at) == ((13 * HOUR, PingReason.DEADLINE), 15 * HOUR)


def test_someone_who_is_away_is_pinged_on_their_return_and_has_a_whole_turn():
    turn = Turn(away_until=MIDNIGHT + 2 * DAY).until(9 * DAY)
    assert (turn.pinged_at[0], turn.lost_at) == (2 * DAY, 2 * DAY + 12 * HOUR)


def test_away_holds_a_clock_for_21_days_in_all_and_the_warning_still_comes():
    turn = Turn(3 * DAY, away_until=MIDNIGHT + 14 * DAY).until(13 * DAY)
    turn.person.away_until = MIDNIGHT + 34 * DAY
    turn.changed().until(50 * DAY)
    assert (turn.pings, turn.lost_at) == ([(23 * DAY + 12 * HOUR, PingReason.DEADLINE)], 24 * DAY)


def test_a_warning_is_given_again_after_an_absence():
    turn = Turn().until(11 * HOUR)
    turn.person.away_until = MIDNIGHT + 11 * HOUR + DAY
    assert turn.changed().until(9 * DAY).pinged_at == [0, 10 * HOUR, DAY + 11 * HOUR]


@pytest.mark.parametrize(("since_unknown", "left"), [(False, HOUR), (True, 12 * HOUR)])
def test_a_thread_out_of_reach_stops_the_clock_and_a_warning_follows(since_unknown, left):
    turn = Turn().until(11 * HOUR)
    threads.obstruct(turn.table, Obstacle.LOCKED, since_unknown=since_unknown)
    turn.changed().until(5 * DAY).match.obstacle = None
    turn.changed().until(9 * DAY)
    assert (len(turn.pings), turn.lost_at) == (3, 5 * DAY + left)
