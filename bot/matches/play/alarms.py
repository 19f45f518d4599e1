"""A match's one timer, `due`, and all that happens to a match because time passes.

Each alarm is a function that says when it is next due, if ever, and a function that acts on it.
"""

from collections.abc import Callable, Iterator

from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.downtime import counts_from
from bot.matches.durations import DAY, MINUTE
from bot.matches.play import banks, clocks, leaving, lobby_clock, pace, pings, votes
from bot.matches.scores import earnings
from bot.matches.table import Table
from bot.model.events import Ending
from bot.model.match import Pause, Question, Status, Vote
from bot.model.notices import ArchiveThread, MatchNotice, PingReason, Topic

ANSWER_WITHIN = 3 * DAY
# Those who agree to go live must all be there at once.
_ANSWER_LIVE_WITHIN = 3 * MINUTE
SHELF_AFTER = 60 * DAY
# Long enough for everyone to see the result. A server may have only so many threads open.
_ARCHIVE_AFTER = DAY


def set_timer(table: Table) -> None:
    """Work out when a changed match next needs the timers, and whether it needs the computer."""
    match = table.match
    clocks.await_calls(table)
    for vote in match.votes:
        # The days count only while the question can be seen and answered.
        if match.obstacle or match.status is not Status.PLAYING:
            vote.asked_at = None
        elif vote.asked_at is None:
            vote.asked_at, vote.downtime = table.now, table.downtime
    match.due = min((at for when, _ in _ALARMS if (at := when(table)) is not None), default=None)
    match.deadline = clocks.deadline(table)
    match.think_at = table.now if table.computer_to_move else None


def tick(table: Table) -> None:
    """Do whatever is due by now. This is harmless at any time."""
    for when, act in _ALARMS:
        if (at := when(table)) is not None and at <= table.now:
            act(table)


def _concede_at(table: Table) -> int | None:
    return table.now if table.match.pause is Pause.ALONE else None


def _archive_at(table: Table) -> int | None:
    match = table.match
    moment = match.active_at + _ARCHIVE_AFTER
    ended = match.status in (Status.FINISHED, Status.ABANDONED)
    in_thread = match.thread_id not in (None, match.channel_id) and not kinds.in_dm(match)
    done = match.due is None and moment <= table.now
    return moment if ended and in_thread and not done else None


def _archive(table: Table) -> None:
    table.match.due = None
    table.tell(ArchiveThread())


def _shelve_at(table: Table) -> int | None:
    idles = table.match.status is Status.PLAYING and not table.has_banks
    return table.match.active_at + SHELF_AFTER if idles else None


def _shelve(table: Table) -> None:
    """Shelve an idle match, or end it if someone has left it and owes rating for that."""
    if earnings.of(table).result.rated:
        leaving.abandon(table, Ending.IDLE)
        return
    table.match.status = Status.SHELVED
    table.tell(MatchNotice(Topic.SHELVED))


def _answers_due(table: Table) -> Iterator[tuple[int, Vote, int]]:
    """Give the moment, vote and person of each awaited answer. A holiday puts the moment off."""
    for vote in table.match.votes:
        if vote.asked_at is not None and vote.question is Question.LIVE:
            yield vote.asked_at + _ANSWER_LIVE_WITHIN, vote, vote.waiting[0]
        elif vote.asked_at is not None:
            since = counts_from(vote.asked_at, vote.downtime, table.downtime)
            for user_id in vote.waiting:
                yield max(since, table.person(user_id).away_until) + ANSWER_WITHIN, vote, user_id


def _excuse_at(table: Table) -> int | None:
    return min((moment for moment, _, _ in _answers_due(table)), default=None)


def _excuse(table: Table) -> None:
    for moment, vote, user_id in list(_answers_due(table)):
        if moment <= table.now and vote in table.match.votes:
            votes.excuse(table, vote, user_id)


def _ask_others_at(table: Table) -> int | None:
    """Say when a relaxed table is asked what to do about its silent mover."""
    match, mover, patience = table.match, table.mover, table.match.clock.patience
    if mover is None or patience is None or match.pace or len(table.user_ids) < 2:
        return None
    if not clocks.ticking(table):
        return None
    left = max(patience, leaving.SILENT_AFTER) - leaving.silence(table, mover)
    return max(table.now, mover.away_until) + left


def _ask_others(table: Table) -> None:
    match = table.match
    match.clock.patience = None
    silent = {seat.user_id for seat in leaving.silent_seats(table)}
    others = [user_id for user_id in table.user_ids if user_id not in silent]
    called = pings.call(table, others, PingReason.NEWS)
    table.tell(MatchNotice(Topic.STALLED, called, seq=match.seq, seat=match.mover or 0))


def wait_longer(table: Table, user_id: int, seq: int) -> None:
    """Have the table asked again after another week of silence."""
    if table.player(user_id) is table.mover:
        raise Refusal("replace-yourself")
    if seq != table.match.seq or table.mover is None:
        raise Refusal("vote-closed")
    table.match.clock.patience = leaving.silence(table, table.mover) + leaving.SILENT_AFTER


# Of those that are due together, an earlier one may make a later one needless.
_ALARMS: tuple[tuple[Callable[[Table], int | None], Callable[[Table], None]], ...] = (
    (lobby_clock.due, lobby_clock.tick),
    (_concede_at, leaving.concede),
    (_archive_at, _archive),
    (_shelve_at, _shelve),
    (pace.interrupted_at, pace.go_slow),
    (clocks.bank_ends, banks.run_out),
    (clocks.turn_ends, clocks.expire),
    (clocks.post_again_at, clocks.post_again),
    (banks.warning_at, banks.warn),
    (clocks.warning_at, clocks.warn),
    (clocks.reminder_at, clocks.remind),
    (_excuse_at, _excuse),
    (_ask_others_at, _ask_others),
)
