"""Keeping a match from waiting for ever on someone who does not answer, or does not move."""

from collections.abc import Iterator

from bot.core.errors import Refusal
from bot.matches.durations import DAY
from bot.matches.play import leaving, pings, votes
from bot.matches.table import Table
from bot.model.match import Status, Vote
from bot.model.notices import MatchNotice, PingReason, Topic

ANSWER_WITHIN = 3 * DAY


def set_timer(table: Table) -> None:
    """Bring the match's one timer forward, if something here is due first."""
    match = table.match
    for vote in match.votes:
        # The days count only while the question can be seen and answered.
        if match.obstacle or match.status is not Status.PLAYING:
            vote.asked_at = None
        elif vote.asked_at is None:
            vote.asked_at, vote.downtime = table.now, table.downtime
    answers = (when for vote in match.votes for _, when in _answers_due(table, vote))
    times = (match.due, _others_asked_at(table), *answers)
    match.due = min((time for time in times if time is not None), default=None)


def tick(table: Table) -> None:
    match = table.match
    for vote in list(match.votes):
        for user_id, when in list(_answers_due(table, vote)):
            if when <= table.now and vote in match.votes:
                votes.excuse(table, vote, user_id)
    if table.mover and (ask := _others_asked_at(table)) is not None and ask <= table.now:
        match.clock.patience = None
        silent = {seat.user_id for seat in leaving.silent_seats(table)}
        others = [user_id for user_id in table.user_ids if user_id not in silent]
        called = pings.call(table, others, PingReason.NEWS)
        table.tell(MatchNotice(Topic.STALLED, called, seq=match.seq, seat=table.mover.number))


def wait_longer(table: Table, user_id: int, seq: int) -> None:
    """Have the table asked again after another week of silence."""
    if table.player(user_id) is table.mover:
        raise Refusal("replace-yourself")
    if seq != table.match.seq or table.mover is None:
        raise Refusal("vote-closed")
    table.match.clock.patience = leaving.silence(table, table.mover) + leaving.SILENT_AFTER


def _answers_due(table: Table, vote: Vote) -> Iterator[tuple[int, int]]:
    """When each person stops counting. Neither their holiday nor the bot's downtime counts."""
    if vote.asked_at is not None:
        since = vote.asked_at + table.downtime - vote.downtime
        for user_id in vote.waiting:
            yield user_id, max(since, table.person(user_id).away_until) + ANSWER_WITHIN


def _others_asked_at(table: Table) -> int | None:
    """When a relaxed table is asked what to do about its mover. A deadline would see to that."""
    match, mover, patience = table.match, table.mover, table.match.clock.patience
    if mover is None or patience is None or match.pace or len(table.user_ids) < 2:
        return None
    if not table.running or table.computer_to_move or match.obstacle:
        return None
    left = max(patience, leaving.SILENT_AFTER) - leaving.silence(table, mover)
    return max(table.now, mover.away_until) + left
